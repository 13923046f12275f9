"""What all the pages of one table would otherwise each work out."""

import copy
import threading
from collections.abc import Iterator

from farmwidgets.analysis import coach
from farmwidgets.classroom.room import Room
from farmwidgets.classroom.table import Table
from farmwidgets.core.match import Match
from farmwidgets.i18n import translate

_ONE_REVIEW = threading.Lock()  # a class's reviews take turns, and leave a core for the server


class Shared:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.reviews: dict[int, coach.Review] = {}
        self._history: tuple[object, dict[int, list[int]]] = (None, {})

    def history(self, table: Table) -> dict[int, list[int]]:
        """The same object until a turn ends."""
        moment = len(table.starts), None if table.position.movers else self.match._revision
        if self._history[0] != moment:
            self._history = moment, table.history()
        return self._history[1]

    def reviewing(self, seat: int) -> Iterator[float | coach.Review]:
        """Of a finished game. It yields nothing while it holds the lock, since its reader may stop."""
        yield 0.0
        with _ONE_REVIEW:
            if seat not in self.reviews:
                *_, done = coach.reviewing(copy.copy(self.match), seat)
                assert isinstance(done, coach.Review)
                self.reviews[seat] = done
        yield self.reviews[seat]


def pupil_names(room: Room, lang: str) -> dict[int | None, str]:
    """As others may see them. None is a robot."""
    hidden = room.settings.hidden
    return {None: translate(lang, "bot.greedy")} | {
        pupil.id: translate(lang, "room.farm", number=number) if hidden else pupil.name
        for number, pupil in enumerate(room.pupils.values(), 1)
    }
