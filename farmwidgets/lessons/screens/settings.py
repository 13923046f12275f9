"""What a teacher has decided for a class's lesson, and which version of a quiz a pupil has."""

from typing import NamedTuple

SHIFTS = {"easier": -1, "harder": 1}  # the other versions of a quiz, and the levels by which they differ


class TeacherSettings(NamedTuple):
    """What the teacher has decided for the whole class."""

    hold: tuple[int, int] | None = None  # the first and the last screen that are open, counted from 0
    released: bool = False  # a test's marks and solutions


class Version(NamedTuple):
    """A pupil's version of a quiz.

    Numbered versions share no question until they have to. Where pupils have no numbers, a `key` draws one.
    """

    number: int = 0
    key: str = ""
    shift: int = 0  # -1 for the easier version of each question, and 1 for the harder


def level_of(sitting: str) -> str:
    """Return one of SHIFTS, or "". It ends a sitting's key, so it stays with the work wherever that goes."""
    return next((name for name in SHIFTS if sitting.endswith(f"-{name}")), "")


def version_of(sitting: str) -> Version:
    return Version(key=sitting, shift=SHIFTS.get(level_of(sitting), 0))
