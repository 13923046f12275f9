"""What the pages of a lesson send to the browser. Each picture declares its own view, beside its class."""

from collections.abc import Mapping
from typing import Any, NotRequired, TypedDict

from farmwidgets.playing.states import LayoutOption, Scene
from farmwidgets.ui.states import Figure, Json, Rich, Words


class StageView(TypedDict):
    chance: bool
    guess: Words | None


class PredictView(StageView):
    top: int
    locked: float | None


class PlayView(StageView):
    trials: int
    hand: list[float]
    last: list[int]
    group: int
    mean: Words | None


class SimulateView(StageView):
    batches: list[int]
    trials: int
    found: list[Words | None]
    exact: Words | None
    chart: Figure


class QuestionView(TypedDict):
    tries: int
    solved: bool
    feedback: Rich | None
    hint: Rich | None
    solution: Rich | None


class NumericView(QuestionView):
    rounding: Words
    typed: Words


class ChoiceView(QuestionView):
    options: list[Rich]
    marks: list[str | None]


class Screen(TypedDict):
    text: Rich
    board: Scene | None
    art: list[str]
    kind: str
    view: Mapping[str, Any]  # of the activity that `kind` names


class SummaryLine(TypedDict):
    number: int
    kind: str
    text: Rich
    outcome: str
    given: list[Rich]
    figures: Mapping[str, Words | float | None]
    exact: NotRequired[Words]


class FormerAnswers(TypedDict):
    text: Rich
    given: list[Rich]


class Summary(TypedDict):
    name: str
    takeaway: Rich | None
    lines: list[SummaryLine]
    former: list[FormerAnswers]


class Tick(TypedDict):
    phase: str
    done: bool


class LessonState(TypedDict):
    name: str
    title: Rich
    steps: list[Tick]
    step: int
    reach: int
    screen: Screen | None
    summary: Summary | None
    working: float | None
    record: Json | None  # None where the browser does not keep it


class Aims(TypedDict):
    aim: Rich | None
    curricula: list[tuple[Rich, Rich]]
    misconceptions: list[Rich]
    discuss: list[Rich]


class Timing(TypedDict):
    phase: str
    minutes: int


class Key(TypedDict):
    answer: Rich
    mistakes: list[tuple[Rich, Rich]]


class KeyRow(Key):
    screen: int
    exercise: int  # its number on the worksheet
    text: Rich
    solution: Rich | None


class Notes(Aims):
    title: Rich
    ages: tuple[int, int] | None
    plan: list[Timing]
    key: list[KeyRow]


class Blank(TypedDict, total=False):
    """What a worksheet leaves to fill in."""

    rounding: Words
    options: list[Rich]
    boxes: int


class Exercise(Blank):
    text: Rich
    board: Scene | None
    tally: NotRequired[Words]  # how to fill in the boxes


class Worksheet(TypedDict):
    title: Rich
    items: list[Exercise]


class CourseState(TypedDict):
    lessons: list[str]
    name: str
    fault: Words | None


class TeacherState(CourseState):
    notes: Notes | None


class PaperState(CourseState):
    sheet: str
    worksheet: Worksheet | None
    scene: Scene | None
    layouts: list[LayoutOption]
    layout_id: str
    limit: int
