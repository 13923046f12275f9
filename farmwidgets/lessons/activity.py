"""What a pupil does on one screen of a lesson."""

import random
from typing import ClassVar

from farmwidgets.core.game import FACES
from farmwidgets.pages.page import Json


class Activity:
    """It holds nothing of any pupil. Their work is `data`, plain JSON that a browser or a room keeps.

    The message `{"verb": "roll"}` calls `on_roll(data, ...)`, which changes `data`. A slow one is a
    generator of the share done so far.
    """

    kind: ClassVar[str]  # the function in static/lessons that draws it
    minutes: ClassVar[int] = 4

    def start(self) -> Json:
        return {}

    def view(self, data: Json) -> Json:
        raise NotImplementedError

    def done(self, data: Json) -> bool:
        raise NotImplementedError


def throw(dice: int) -> tuple[int, ...]:
    return tuple(random.choices(FACES, k=dice))
