"""What a teacher has decided for a class's lesson, and which version of a quiz a pupil has."""

from typing import NamedTuple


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
