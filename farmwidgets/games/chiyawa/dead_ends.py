"""Finds the boards on which a herd can never be fed."""

from itertools import combinations

from farmwidgets.i18n import Message, say


def warnings(grass_by_seat: list[frozenset[str]], animals: int) -> list[Message]:
    """The smallest groups of gates that have too little grass; or else the gates that others may starve."""
    reach = dict(enumerate(grass_by_seat, 1))

    def grass(gates: tuple[int, ...]) -> frozenset[str]:
        return frozenset().union(*(reach[gate] for gate in gates))

    for size in range(1, len(reach) + 1):
        needed = size * animals
        if short := [gates for gates in combinations(reach, size) if len(grass(gates)) < needed]:
            return [
                say("warning.endless", count=size, gates=gates, grass=len(grass(gates)), needed=needed)
                for gates in short
            ]

    def left_for(gate: int) -> int:
        others = tuple(other for other in reach if other != gate)
        taken = sum(min(animals, len(reach[gate] & reach[other])) for other in others)
        return len(reach[gate]) - min(taken, len(reach[gate] & grass(others)))

    return [say("warning.starved", gate=gate) for gate in reach if left_for(gate) < animals]
