"""Lesson records of version 2, in which a diagram stored each try as its cell, its text and its language."""

from farmwidgets.lessons.screens.fill import Fill
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.screens.settings import Version
from farmwidgets.ui.states import Json


def upgraded(screen: Screen, data: Json) -> Json:
    """Return a screen's data in today's form.

    It goes by the data's shape, since work that was set aside keeps its old form inside a newer record.
    """
    if isinstance(screen, Fill) and data["typed"] and isinstance(data["typed"][0], list):
        return screen.restored(data["typed"], [], Version())[0]
    return data
