"""A class's commonest wrong answers to one question, for the projected report."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, NotRequired, TypedDict

from farmwidgets.answers.reading import Reading
from farmwidgets.lessons.screens.marks import Marks
from farmwidgets.lessons.screens.tries import RIGHT, Try
from farmwidgets.ui.states import Rich
from farmwidgets.ui.words import Number

COMMON = 3  # how many are shown


class WrongAnswer(TypedDict):
    cell: NotRequired[Rich]  # of a diagram
    given: Rich
    pupils: int
    why: Rich | None


class QuestionFindings(TypedDict):
    right: int | None  # None until a test's marks are released
    tried: int
    wrong: list[WrongAnswer]
    has_answer: bool  # False in a quiz, where each pupil had other numbers
    answer: Rich | None
    boxes: list[tuple[Rich, Rich]]  # a diagram's answer: the name and the value of each box to fill in


def counted(of_class: Sequence[Marks], wrong: list[WrongAnswer]) -> QuestionFindings:
    """Return the findings that every question has. They hold no answer."""
    return {
        "right": sum(marks.outcome in RIGHT for marks in of_class),
        "tried": sum(bool(marks.tries or marks.cells) for marks in of_class),
        "wrong": sorted(wrong, key=lambda one: -one["pupils"])[:COMMON],
        "has_answer": True,
        "answer": None,
        "boxes": [],
    }


def projected(made: Try) -> Rich:
    """Return a try as the class may see it. A pupil's own words around their number are left out."""
    if not isinstance(made.given, str) or not any(map(str.isalpha, made.given)):
        return made.given
    return Number(made.meaning.value, 4, about=True) if isinstance(made.meaning, Reading) else "?"


def commonest(by_pupil: Iterable[Sequence[Try]]) -> list[tuple[Try, int]]:
    """Return the commonest wrong tries, with their numbers of pupils. A known mistake is one, however written."""
    counts: Counter[Any] = Counter()
    first: dict[Any, Try] = {}
    for tries in by_pupil:
        wrong = {_kind(made): made for made in tries if not made.right}
        counts.update(list(wrong))
        first = wrong | first
    return [(first[kind], pupils) for kind, pupils in counts.most_common(COMMON)]


def _kind(made: Try) -> Any:
    if made.mistake is not None:
        return "mistake", made.mistake
    return made.meaning.value if isinstance(made.meaning, Reading) else made.meaning
