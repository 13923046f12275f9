"""A pupil's tries: how one is stored and handed in, and how the tries of two tabs are put together."""

import re
from collections.abc import Hashable, Iterable
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple, get_args

from farmwidgets.answers import marking
from farmwidgets.answers.reading import MAX_LENGTH, Form, Reading
from farmwidgets.core.errors import FarmError, expect, language, whole
from farmwidgets.core.plain_text import visible
from farmwidgets.i18n import LANGUAGES
from farmwidgets.lessons.writing.text import Text
from farmwidgets.ui.states import Json

UNKNOWN_TIME = 0  # of a try that was stored before tries had times
LATEST_TIME = 10**12
MOST_TRIES = 50
HINT, SOLUTION = 1, 2  # the levels of help
ANSWER_BOX = "answer"
RIGHT = ("first", "later", "helped")  # the outcomes of a question that ended with the right answer


class Try(NamedTuple):
    """A stored try, marked against the question as it is now."""

    given: str | Text
    meaning: Hashable  # equal for two tries that say the same
    right: bool
    mistake: int | None  # which of the question's known mistakes it is
    help: int  # the help that the pupil had taken by then
    time: float = UNKNOWN_TIME
    misconception: Text | None = None  # that it fits, in a generated question


def outcome_of(tries: list[Try], help: int) -> str:
    """Return how a question has gone: one of RIGHT, or "shown", "trying" or "blank"."""
    for index, made in enumerate(tries):
        if made.right:
            return "helped" if made.help else "later" if index else "first"
    return "shown" if help >= SOLUTION else "trying" if tries else "blank"


def typed_try(text: str, given: Reading | None) -> Json:
    """Return the stored form of a typed answer, in a question or in a diagram. Its text is never read again."""
    if given is None:
        return {"text": text, "value": None}
    return {"text": text, "value": str(given.value), "form": given.form, "places": given.places}


def typed_reading(stored: Json) -> Reading | None:
    if stored["value"] is None:
        return None
    return _reading(stored["value"], stored["form"], whole(stored["places"], "places", 0, 10_000))


@lru_cache(maxsize=256)  # a try is read each time that it is marked
def _reading(value: str, form: Form, places: int) -> Reading:
    if not re.fullmatch(r"-?\d+(/\d+)?", value) or form not in get_args(Form):
        raise ValueError("not a stored reading")
    return Reading(Fraction(value), form, places)


class NumberBox(NamedTuple):
    """A box in which a pupil types a number. It reads, stores and hands in what they type."""

    places: int
    is_chance: bool

    def read(self, text: str, lang: str) -> Reading:
        """Read a text. Raises FarmError for what costs no try, such as a probability above 1."""
        given = marking.read_answer(text, lang, *self)
        if self.is_chance:
            marking.check_probability(text, given)
        return given

    def stored(self, text: str, lang: str) -> Json:
        """Return the stored form of any text. A text that cannot be read has no value, and is wrong."""
        shown = visible(visible(text)[:MAX_LENGTH])
        try:
            return typed_try(shown, marking.read_answer(text, lang, *self))
        except FarmError:
            return typed_try(shown, None)

    def condensed(self, stored: Json) -> list[Any]:
        """Return a try as it is handed in, with a language that reads it as it was read."""
        agreeing = (
            lang for lang in LANGUAGES if _stored(self, stored["text"], lang).items() <= stored.items()
        )
        return [stored["text"], next(agreeing, LANGUAGES[0]), stored["help"], int(stored["time"])]

    def restored(self, text: str, lang: str, help: int, time: int = UNKNOWN_TIME) -> Json:
        """Return the stored form of a try that was handed in. In a hand-in of version 1, a try has no time."""
        expect(text, "text", str, "text")
        return self.stored(text[:MAX_LENGTH], language(lang)) | {"help": help, "time": checked_time(time)}


_stored = lru_cache(maxsize=2048)(NumberBox.stored)  # each hand-in reads all of a pupil's tries again


def checked_time(value: object) -> float:
    """Return a stored time, in seconds since 1970. Raises ValueError for anything else."""
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= LATEST_TIME:
        raise ValueError("not a time")
    return value


def stamp(tries: Iterable[Json], now: float) -> None:
    """Give the time `now` to each try that has no time yet."""
    for stored in tries:
        checked_time(stored.setdefault("time", now))


def is_repeat(first: Json, second: Json) -> bool:
    """Whether two tries give the same answer, whenever they were made and whatever help had been taken."""
    ignored = dict.fromkeys(("time", "help", "right", "shows", "earned", "follows"))
    return first | ignored == second | ignored


def merged(older: list[Json], newer: list[Json]) -> list[Json]:
    """Return the tries of both tabs in the order of their times. The same answer twice running is one try."""

    def is_known(stored: Json) -> bool:
        """A try that has been through a hand-in has lost the fraction of its second."""
        return any(int(known["time"]) == int(stored["time"]) and is_repeat(known, stored) for known in older)

    both = [*older, *(stored for stored in newer if not is_known(stored))]
    if all(stored in newer for stored in both):
        both.sort(key=newer.index)  # an earlier merge has settled the order of tries with the same time
    kept: list[Json] = []
    for stored in sorted(both, key=lambda stored: stored["time"]):
        is_stored_twice = kept and stored["time"] != UNKNOWN_TIME and is_repeat(kept[-1], stored)
        if not is_stored_twice:
            kept.append(stored)
    return kept
