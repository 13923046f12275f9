"""A class's results, as the browser gets them."""

from typing import NotRequired, TypedDict

from farmwidgets.playing.states import CostlyChoice, Scene
from farmwidgets.ui.states import Figure, Rich, Words


class CostliestRoll(TypedDict):
    about: Words
    choice: CostlyChoice


class ClassReview(TypedDict, total=False):
    progress: float  # until the rest is there
    chart: Figure
    verdict: Words
    costliest: CostliestRoll | None


class Named(TypedDict):
    name: str


class Sheet(Scene):
    players: list[Named]


class GameReport(TypedDict):
    scores: Figure
    spread: Figure
    sheet: Sheet | None  # of the pupil in focus
    review: ClassReview | None


class ScreenCount(TypedDict):
    phase: str
    text: Rich | None
    pupils: int


class Estimate(TypedDict):
    trials: int
    found: list[Words | None]  # the value, and the ends of its interval


class Pooled(TypedDict):
    screen: int  # the first of the experiment's screens
    text: Rich
    each: Figure | None  # None until a pupil has predicted or rolled
    together: Figure | None  # None until a pupil has rolled
    by_hand: Estimate
    simulated: Estimate
    exact: Words | None


class WrongAnswer(TypedDict):
    cell: NotRequired[Rich]  # of a diagram
    given: Rich
    pupils: int
    why: Rich | None


class QuestionReport(TypedDict):
    screen: int
    text: Rich
    right: int | None  # None until a test's marks are released
    tried: int
    wrong: list[WrongAnswer]
    has_answer: bool  # False in a quiz, where each pupil had other numbers
    answer: Rich | None
    boxes: list[tuple[Rich, Rich]]  # a diagram's answer: the name and the value of each box to fill in


class WrittenReport(TypedDict):
    screen: int
    text: Rich
    sent: int
    picked: list[str]
    model: Rich | None


class PracticeReport(TypedDict):
    name: Rich
    tried: int
    have_it: int


class LessonReport(TypedDict):
    revealed: int | None  # the only screen whose answer is on show
    absent: list[int]  # the pupils who have no work on this lesson, and no page open. They have no place
    written: list[WrittenReport]
    practice: list[PracticeReport] | None
    hold: tuple[int, int] | None
    released: bool | None  # None if it is no test
    title: Rich
    places: dict[int, int]  # each pupil's screen
    screens: list[ScreenCount]
    pooled: Pooled | None
    questions: list[QuestionReport]
    damaged: list[int]  # the pupils whose records cannot all be read
