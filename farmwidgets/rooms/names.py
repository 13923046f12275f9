"""Tells when two names in a room would look alike on the projector."""

import re
import unicodedata
from functools import lru_cache

from confusable_homoglyphs import confusables

from farmwidgets.classes.names import pupil_name
from farmwidgets.core.errors import FarmError
from farmwidgets.i18n import LANGUAGES, translate

_ACCENTS = re.compile("[\u0300-\u036f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_IN_ASCII = str.maketrans({"I": "l", "1": "l", "|": "l", "0": "O", "m": "rn"})


def seat_name(typed: object) -> str:
    """Return a pupil's name, unless it would look blank on the projector, or like the robot's."""
    name = pupil_name(typed)
    if not any(unicodedata.category(c)[0] in "LNS" for c in _bare(name)):
        raise FarmError("room.name_blank")
    if any(alike(name, translate(lang, "bot.greedy")) for lang in LANGUAGES):
        raise FarmError("room.name_robot")
    return name


def alike(one: str, other: str) -> bool:
    return any(first == second for first, second in zip(_shapes(one), _shapes(other), strict=True))


def _bare(name: str) -> str:
    """Without accents, spaces or punctuation."""
    letters = _ACCENTS.sub("", unicodedata.normalize("NFKD", name))
    return "".join(c for c in letters if unicodedata.category(c)[0] in "LNSM")


@lru_cache(4096)
def _shapes(name: str) -> tuple[str, str]:
    """Two, since IAN is Ian by its letters, and Ian is lan by its looks."""
    bare = _bare(name)
    return _drawn(bare.casefold()).casefold(), _drawn(bare).casefold()


def _drawn(text: str) -> str:
    return "".join(map(_in_latin, text)).translate(_IN_ASCII)


def _in_latin(character: str) -> str:
    """By Unicode's list of confusable characters."""
    found = [] if character.isascii() else confusables.is_confusable(character) or []
    twins = (twin["c"] for match in found for twin in match["homoglyphs"])
    return next((twin for twin in twins if twin.isascii()), character)
