"""Boards and positions in which a herd can never be fed."""

from __future__ import annotations

from itertools import combinations
from typing import TYPE_CHECKING

from farmwidgets.games.chiyawa.rules import GRASS, Position
from farmwidgets.i18n import Message, say

if TYPE_CHECKING:
    from farmwidgets.games.chiyawa.layout import Pasture


def grass_in_reach(pasture: Pasture, gate: str) -> frozenset[str]:
    """It counts every square of a straight line, however far, since a move may jump other animals."""
    met, origins = set[str](), [gate]
    while origins:
        ahead = {square for line in pasture.lines[origins.pop()] for square in line} - met
        met |= ahead
        origins += [square for square in ahead if pasture.ground[square] != GRASS]
    return frozenset(square for square in met if pasture.ground[square] == GRASS)


def warnings(pasture: Pasture) -> list[Message]:
    """The smallest groups of gates that have too little grass; or else the gates that others may starve."""
    reach = dict(enumerate(pasture.grass_by_seat[: pasture.players[-1]], 1))

    def grass(gates: tuple[int, ...]) -> frozenset[str]:
        return frozenset().union(*(reach[gate] for gate in gates))

    for size in range(1, len(reach) + 1):
        needed = size * pasture.animals
        if short := [gates for gates in combinations(reach, size) if len(grass(gates)) < needed]:
            return [
                say("warning.endless", count=size, gates=gates, grass=len(grass(gates)), needed=needed)
                for gates in short
            ]

    def left_for(gate: int) -> int:
        others = tuple(other for other in reach if other != gate)
        taken = sum(min(pasture.animals, len(reach[gate] & reach[other])) for other in others)
        return len(reach[gate]) - min(taken, len(reach[gate] & grass(others)))

    return [say("warning.starved", gate=gate) for gate in reach if left_for(gate) < pasture.animals]


def is_stuck(position: Position) -> bool:
    """Whether the game is not over, though nobody can feed another animal."""
    eaten = frozenset().union(*(herd.fed for herd in position.herds))
    hungry = [seat for seat in range(len(position.herds)) if seat not in position.finishers]
    return bool(hungry) and all(position.layout.grass_by_seat[seat] <= eaten for seat in hungry)
