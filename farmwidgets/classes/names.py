"""The check of a pupil's name, in a room and in a hand-in."""

import re

from farmwidgets.core.errors import FarmError
from farmwidgets.core.match import MAX_NAME, player_name
from farmwidgets.core.plain_text import visible

# Letters and symbols that draw nothing, and the controls that turn text around.
_UNSEEN = re.compile("[\u115f\u1160\u3164\uffa0\u2800\U0001d159\u202a-\u202e\u2066-\u2069]")

_JOINER = "\u200d"  # holds an emoji of several parts together


def pupil_name(typed: object) -> str:
    """Return a typed name on one line, without characters that cannot be seen. Raises FarmError if none is left."""
    if isinstance(typed, str) and len(typed) <= 4 * MAX_NAME:
        typed = _JOINER.join(map(visible, _UNSEEN.sub("", typed).split(_JOINER)))
        if not typed:
            raise FarmError("room.name_blank")
    return player_name(typed)
