"""The moves of a game so far, with the position after each."""

from itertools import pairwise

from farmwidgets.core.game import Move, State


class Timeline:
    """Only its match changes it. A round is a chance move and what follows it, up to the next.

    Taking a move back makes a new timeline, so a reader who holds the old one is not disturbed.
    """

    def __init__(self, start: State) -> None:
        self.moves: list[Move] = []
        self.positions = [start]  # `positions[n]` is the position after n moves
        self.starts: list[int] = []  # where each round begins, among the moves
        self.rolls = 0

    def __len__(self) -> int:
        return len(self.moves)

    def __copy__(self) -> "Timeline":
        return self.until(len(self))

    def rounds(self) -> list[tuple[int, int]]:
        """Where each begins and ends. The last may still be going on."""
        return list(pairwise([*self.starts, len(self)]))

    def add(self, text: str, after: State | None = None) -> Move:
        """Add a move, with the position `after` it if that is known. An illegal one raises IllegalMove."""
        after, move = after or self.positions[-1].play(text), Move(" ".join(text.split()))
        if move.seat is None:
            self.starts.append(len(self))
        if move.startswith("roll"):
            self.rolls += 1
        self.positions.append(after)
        self.moves.append(move)
        return move

    def until(self, count: int) -> "Timeline":
        """A new timeline, of the first `count` moves."""
        earlier = Timeline(self.positions[0])
        earlier.moves, earlier.positions = self.moves[:count], self.positions[: count + 1]
        earlier.starts = [start for start in self.starts if start < count]
        earlier.rolls = sum(earlier.moves[start].startswith("roll") for start in earlier.starts)
        return earlier
