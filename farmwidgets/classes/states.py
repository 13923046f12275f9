"""A class's results, as the browser gets them."""

from typing import TypedDict

from farmwidgets.lessons.pictures.designer import DesignFindings
from farmwidgets.lessons.screens.experiment import PooledFindings, PooledTrials
from farmwidgets.lessons.screens.practice import PracticeReport
from farmwidgets.lessons.screens.written import WrittenFindings
from farmwidgets.lessons.screens.wrong_answers import QuestionFindings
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


class OfScreen(TypedDict):
    screen: int
    text: Rich


class Pooled(OfScreen, PooledFindings):
    """The class's trials. Its `screen` is the first of the experiment's screens."""


class PooledScreen(OfScreen, PooledTrials):
    """The class's trials of an experiment that is all on one screen."""


class DesignsReport(OfScreen, DesignFindings):
    """The boards that the class has designed."""


class QuestionReport(OfScreen, QuestionFindings):
    """How the class did on one question."""


class WrittenReport(OfScreen, WrittenFindings):
    """The written answers that the teacher projects."""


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
    pooled: list[Pooled | PooledScreen]  # one for each experiment
    designs: list[DesignsReport]
    questions: list[QuestionReport]
    damaged: list[int]  # the pupils whose records cannot all be read
