"""Where each seat of a room's game stands, and what its player is called."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from farmwidgets import games
from farmwidgets.analysis.reviews import Review
from farmwidgets.classes.sources import Class, PlayedTable
from farmwidgets.core.game import move_of
from farmwidgets.i18n import translate

Names = Mapping[int | None, str]


class Standing(NamedTuple):
    table: PlayedTable
    number: int  # the table's, from 1
    seat: int
    pupil: int | None  # None for a robot, which also stands in the place of a removed pupil
    score: int
    rank: int | None  # among all the seats of its table, once that has finished
    review: Review | None

    @property
    def has_won(self) -> bool:
        """Whether this seat has won. A race has its winner while the others still play for places."""
        match = self.table.match
        return self.rank == 1 or self.seat in games.of(match.layout).finishers(match.position)[:1]

    @property
    def was_left_to_robot(self) -> bool:
        return is_left_to_robot(self.table, self.seat)


def is_left_to_robot(table: PlayedTable, seat: int) -> bool:
    """Whether a robot has made every move of this seat."""
    prefix = move_of(seat, "")
    return table.robot_moves()[seat] == sum(move.startswith(prefix) for move in table.match.timeline.moves)


def standings(tables: Sequence[PlayedTable]) -> list[Standing]:
    return [
        Standing(table, number, seat, pupil, score, table.rank(seat), table.reviews.get(seat))
        for number, table in enumerate(tables, 1)
        for seat, (pupil, score) in enumerate(zip(table.seats, table.match.scores, strict=True))
    ]


def pupil_names(room: Class, lang: str) -> Names:
    """Return each pupil's name as the class may see it. The key None stands for a robot."""
    hidden = room.hides_names
    return {None: translate(lang, "bot.greedy")} | {
        id: translate(lang, "room.farm", number=pupil.farm_number) if hidden else pupil.name
        for id, pupil in room.pupils.items()
    }
