"""The luck and skill of every pupil at a table, worked out round by round while they play."""

from collections.abc import Callable
from functools import partial

from farmwidgets import games
from farmwidgets.analysis.reviews import Review
from farmwidgets.core.contract import Audit
from farmwidgets.core.timeline import Timeline
from farmwidgets.rooms.table import RoomTable


def unreviewed(table: RoomTable) -> list[int]:
    if games.of(table.match.layout).coach is None:
        return []
    return [seat for seat, pupil in enumerate(table.seats) if pupil and seat not in table.reviews]


class Reviewing:
    """`next_task` and `store` need the table to stand still. A task does not: it reads only closed rounds."""

    def __init__(self, table: RoomTable) -> None:
        self.table, self.match = table, table.match
        self._audits: dict[int, Audit] = {}
        self._rounds: dict[int, int] = {}  # how many each seat's audit has followed

    @property
    def _closed(self) -> int:
        """Until the next roll, a move of the latest round can be taken back."""
        rounds = len(self.table.match.timeline.starts)
        return rounds if self.table.position.finished else max(rounds - 1, 0)

    @property
    def share_done(self) -> float:
        seats = unreviewed(self.table)
        total = len(seats) * len(self.table.match.timeline.starts)
        return sum(self._rounds.get(seat, 0) for seat in seats) / total if total else 1.0

    def next_task(self) -> Callable[[], None] | None:
        """One round for the seat that is furthest behind, since seats share the work on a round."""
        table = self.table
        if table.match is not self.match:  # a latecomer's farm is a rival in every round so far
            self.match, self._audits, self._rounds = table.match, {}, {}
        done, seat = min(((self._rounds.get(seat, 0), seat) for seat in unreviewed(table)), default=(0, None))
        if seat is None or done >= self._closed:
            return None
        timeline = self.match.timeline
        return partial(self._follow, timeline, seat, *timeline.rounds()[done])

    def _follow(self, timeline: Timeline, seat: int, begin: int, end: int) -> None:
        if seat not in self._audits:
            self._audits[seat] = games.coach_of(self.match.layout).Audit(timeline.positions[0], seat)
        self._audits[seat].follow(timeline.positions, timeline.moves, begin, end)
        self._rounds[seat] = self._rounds.get(seat, 0) + 1

    def store(self) -> None:
        """Once the game is finished and no task is left."""
        self.table.keep_reviews(
            {seat: Review("", self._audits[seat].steps) for seat in unreviewed(self.table)}
        )


def review_now(tables: list[RoomTable]) -> None:
    for table in tables:
        if table.position.finished:
            reviewing = Reviewing(table)
            while task := reviewing.next_task():
                task()
            reviewing.store()
