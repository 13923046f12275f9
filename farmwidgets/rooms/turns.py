"""How a room seats and paces each kind of game: all together at one table, or in turn at small ones."""

import math
import random
import time
from collections.abc import Sequence

from farmwidgets import games
from farmwidgets.core.contract import Turns
from farmwidgets.core.errors import whole
from farmwidgets.core.game import Layout
from farmwidgets.rooms.table import RoomTable, Seats

ROBOT_SECONDS = 0.8


class TogetherTable(RoomTable):
    """The whole class, on one set of dice that the teacher or the room rolls."""

    shares_dice = True

    @staticmethod
    def groups(pupils: Sequence[int], layout: Layout, size: int) -> list[Seats]:
        return [list(pupils)]

    @property
    def turn_began(self) -> float:
        return self.rolled

    def robots_may_play(self, for_pupils: bool) -> bool:
        """Not for absent pupils before anybody has played this roll: those who are here are only watching."""
        return not (for_pupils and self.match.timeline.moves[-1].seat is None)

    def watchers(self, seat: int, turn_changed: bool) -> Seats:
        """The others see nothing of a move until it ends the turn."""
        return self.seats if turn_changed else [self.seats[seat]]

    def seat_latecomer(self, pupil: int) -> bool:
        """A new seat, which a robot has played up to now, if that changes nobody else's game."""
        timeline, layout = self.match.timeline, self.match.layout
        if not self.position.finished and len(self.seats) + 1 in layout.players:
            rounds = games.of(layout).catch_up(timeline.positions, timeline.moves)
            if rounds is not None:
                self.add_seat(pupil, rounds)
                return True
        return super().seat_latecomer(pupil)


class InTurnTable(RoomTable):
    """A few players, who each roll for themselves."""

    shares_dice = False

    @staticmethod
    def groups(pupils: Sequence[int], layout: Layout, size: int) -> list[Seats]:
        """Shuffled, and filled up with robots."""
        size = whole(size, "size", layout.players[0], layout.players[-1])
        shuffled, count = random.sample(pupils, len(pupils)), math.ceil(len(pupils) / size)
        groups = [shuffled[first::count] for first in range(count)]
        return [[*group, *[None] * (size - len(group))] for group in groups]

    @property
    def turn_began(self) -> float:
        return self.moved

    def robots_may_play(self, for_pupils: bool) -> bool:
        """Slowly enough to follow."""
        return time.monotonic() - self.moved >= ROBOT_SECONDS

    def watchers(self, seat: int, turn_changed: bool) -> Seats:
        return self.seats

    def overflow(self, pupil: int) -> Seats | None:
        return self.groups([pupil], self.match.layout, self.match.layout.players[0])[0]


_TABLES: dict[Turns, type[RoomTable]] = {"together": TogetherTable, "in turn": InTurnTable}


def kind_of_table(layout: Layout) -> type[RoomTable]:
    return _TABLES[games.of(layout).turns]
