"""What a pupil does on one screen of a lesson."""

import json
import random
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from farmwidgets.core.errors import FarmError
from farmwidgets.core.game import FACES
from farmwidgets.lessons.terms import Terms, Version
from farmwidgets.ui import messages, sync
from farmwidgets.ui.states import Json


class Activity:
    """It holds nothing of any pupil. Their work is `data`, plain JSON that a browser or a room keeps.

    The message `{"verb": "roll"}` calls `on_roll(data, ...)`, which changes `data`. A slow one is a
    generator of the share done so far.
    """

    kind: str  # the function in static/lessons that draws it
    minutes = 4
    game: str | None = None  # the game that the pupil plays, if any
    needs_engines: ClassVar[bool] = False  # acting on it runs compiled code
    is_sealed: ClassVar[bool] = False  # its marks wait for the teacher
    counts_drafts: ClassVar[bool] = False  # a draft is entered as it is typed, and not only in a hand-in

    def under(self, terms: Terms, data: Json) -> "Activity":
        """The activity that draws this screen now, and takes its messages."""
        return self

    def dealt(self, data: Json, version: Version) -> Json:
        """`data`, with this pupil's own question in it."""
        return data

    def left(self, data: Json) -> Json:
        """`data`, once the pupil has gone to another screen."""
        return data

    def subject(self) -> Any:
        """What a pupil's data depends on, as JSON. Data made for another subject does not belong here."""
        return None

    def start(self) -> Json:
        return {}

    def check(self, data: Json) -> None:
        """Raises, in any way, if stored data cannot be used."""
        json.dumps(sync.plain(self.view(data), "en"), allow_nan=False)
        self.done(data)

    def merged(self, older: Json, newer: Json) -> Json:
        """One pupil's data from two tabs."""
        return newer

    def stamp(self, data: Json, now: float) -> None:
        """Give the time `now` to each try in `data` that has no time yet."""

    def boxes(self, data: Json) -> list[str]:
        """Name the boxes in which the pupil can type now. The page keeps a draft for each of them."""
        return []

    def question_on_show(self, data: Json) -> str:
        """Name the question on show, if the screen asks several in turn."""
        return ""

    def read_box(self, data: Json, box: str, text: str, lang: str) -> object:
        """Read what is typed in a box. Raises FarmError if it would be refused as an answer."""
        return text

    def enter(self, data: Json, box: str, text: str, lang: str) -> None:
        """Take what is typed in a box as the pupil's answer, even if it cannot be read."""

    def act(self, data: Json, verb: str, args: Json, lang: str) -> Iterator[float] | None:
        if (handler := messages.handler_of(self, verb)) is None:
            raise FarmError("room.not_allowed")
        return messages.deliver(handler, args, data=data, lang=lang)

    def view(self, data: Json) -> Mapping[str, Any]:
        raise NotImplementedError

    def done(self, data: Json) -> bool:
        raise NotImplementedError


def throw(dice: int) -> tuple[int, ...]:
    return tuple(random.choices(FACES, k=dice))
