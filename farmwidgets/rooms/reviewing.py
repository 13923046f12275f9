"""The luck and skill of every pupil at a table, worked out round by round while they play."""

from collections.abc import Callable
from functools import partial
from typing import Any

from farmwidgets.analysis.coach import Review
from farmwidgets.games import part
from farmwidgets.rooms.table import Table


def unreviewed(table: Table) -> list[int]:
    return [seat for seat, pupil in enumerate(table.seats) if pupil and seat not in table.reviews]


class Reviewing:
    """`next_task` and `store` need the table to stand still. A task does not: it reads only closed rounds."""

    def __init__(self, table: Table) -> None:
        self.table, self.match = table, table.match
        self._audits: dict[int, Any] = {}
        self._rounds: dict[int, int] = {}  # how many each seat's audit has followed

    @property
    def _closed(self) -> int:
        """Until the next roll, a move of the latest round can be taken back."""
        rounds = len(self.table.starts)
        return rounds if self.table.position.finished else max(rounds - 1, 0)

    @property
    def share_done(self) -> float:
        seats = unreviewed(self.table)
        total = len(seats) * len(self.table.starts)
        return sum(self._rounds.get(seat, 0) for seat in seats) / total if total else 1.0

    def next_task(self) -> Callable[[], None] | None:
        """One round for the seat that is furthest behind, since seats share the work on a round."""
        table = self.table
        if table.match is not self.match:  # a latecomer's farm is a rival in every round so far
            self.match, self._audits, self._rounds = table.match, {}, {}
        done, seat = min(((self._rounds.get(seat, 0), seat) for seat in unreviewed(table)), default=(0, None))
        if seat is None or done >= self._closed:
            return None
        begin, end = [*table.starts, len(self.match._moves)][done : done + 2]
        return partial(self._follow, seat, begin, end)

    def _follow(self, seat: int, begin: int, end: int) -> None:
        if seat not in self._audits:
            self._audits[seat] = part(self.match.game, "coach").Audit(self.match._states[0], seat)
        self._audits[seat].follow(self.match._states, self.match._moves, begin, end)
        self._rounds[seat] = self._rounds.get(seat, 0) + 1

    def store(self) -> None:
        """Once the game is finished and no task is left."""
        self.table.keep_reviews(
            {seat: Review("", self._audits[seat].steps) for seat in unreviewed(self.table)}
        )


def review_now(tables: list[Table]) -> None:
    for table in tables:
        if table.position.finished:
            reviewing = Reviewing(table)
            while task := reviewing.next_task():
                task()
            reviewing.store()
