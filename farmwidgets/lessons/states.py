"""What the pages of a lesson send to the browser. Each picture declares its own view, beside its class."""

from collections.abc import Mapping
from typing import Annotated, Any, NotRequired, TypedDict

from farmwidgets.playing.states import LayoutOption, Scene
from farmwidgets.ui.states import Figure, Json, Rich, Words


class StageView(TypedDict):
    chance: bool
    guess: Words | None


class PredictView(StageView):
    top: int
    locked: float | None


class Drawn(TypedDict):
    name: Rich
    look: str  # for its colour


class PlayView(StageView):
    device: str
    drawn: list[Drawn] | None  # in the place of `last`, for what has no pips
    trials: int
    hand: list[float]
    last: list[int]
    group: int
    mean: Words | None


class Counts(TypedDict):
    hits: int
    bars: list[tuple[str, int]]  # each out of 100
    low: int  # the ends of the interval, out of 100
    high: int


class SimulateView(StageView):
    counts: Counts | None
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
    onward: str | None  # "another", if another like it can be asked for


class NumericView(QuestionView):
    started: list[Rich]
    rounding: Words
    typed: Words
    diagram: Annotated[Json, "FillView"] | None  # to read the answer from


class GeneratedView(NumericView):
    seed: int
    misconception: Rich | None  # that the last try fits
    way_back: str | None  # where its button goes back to


class SkillRow(TypedDict):
    id: str
    name: Rich
    earned: int
    most: int
    has_it: bool


class PracticeView(GeneratedView):
    skill: SkillRow
    level: int
    is_review: bool
    just_got_it: bool
    watch_for: list[Rich]


class TopicRow(TypedDict):
    lesson: str
    title: Rich
    skills: list[SkillRow]


class SkillsView(TypedDict):
    topics: list[TopicRow]
    watch_for: list[Rich]
    carry_on: SkillRow | None


class ChoiceView(QuestionView):
    options: list[Rich]
    marks: list[str | None]


class Screen(TypedDict):
    text: Rich
    board: Scene | None
    art: list[str]
    kind: str
    view: Mapping[str, Any]  # of the activity that `kind` names
    token: str  # names this pupil's screen and question, for a message that may arrive late
    drafts: dict[str, str | None]  # for each box that is open, what has been typed in it, if anything
    caution: Words | None  # why the draft that counts as the answer cannot be read


class SummaryLine(TypedDict):
    number: int
    kind: str
    text: Rich
    outcome: str
    given: list[Rich]
    figures: Mapping[str, Words | float | None]
    exact: NotRequired[Words]
    repeats: NotRequired[tuple[int, int]]  # how many like it were right first time, out of how many


class FormerAnswers(TypedDict):
    text: Rich
    given: list[Rich]


class Summary(TypedDict):
    name: str
    takeaway: Rich | None
    score: tuple[int, int] | None  # of a quiz, out of so many
    is_sealed: bool
    lines: list[SummaryLine]
    former: list[FormerAnswers]


class Tick(TypedDict):
    phase: str
    done: bool
    is_missed: bool  # it is over, and the pupil was shown the answer
    is_core: bool


class LessonState(TypedDict):
    name: str
    owner: str  # names this pupil's work on this lesson, for the browser's outbox
    unreadable: list[int]  # the numbers of the screens with a draft that cannot be read as an answer
    is_collecting: bool  # a test has ended, and the room waits for what the browser has not yet sent
    title: Rich
    steps: list[Tick]
    step: int
    reach: int
    first: int  # the first screen that is open
    is_held: bool
    is_young: bool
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
    diagram: NotRequired[Annotated[Json, "FillView"]]  # in the place of an answer


class Notes(Aims):
    title: Rich
    ages: tuple[int, int] | None
    skills: list[Rich]
    plan: list[Timing]
    core: list[int]  # its screens
    core_minutes: int


class Blank(TypedDict, total=False):
    """What a worksheet leaves to fill in."""

    rounding: Words
    options: list[Rich]
    started: list[Rich]
    boxes: int
    lines: int
    reading: list[Rich]  # an explanation, or an example's steps
    image: str
    diagram: Annotated[Json, "FillView"]


class Exercise(Blank):
    text: Rich
    board: Scene | None
    tally: NotRequired[Words]  # how to fill in the boxes
    diagram_in: NotRequired[int]  # the number of the exercise that has this one's diagram


class Worksheet(TypedDict):
    title: Rich
    items: list[Exercise]


class CourseState(TypedDict):
    lessons: list[str]
    titles: dict[str, dict[str, str]]
    name: str
    fault: Words | None


class PrintedQuestion(Exercise, Key):
    """Its mistakes have the names of their misconceptions."""


class PrintedQuiz(TypedDict):
    name: str
    seed: int
    versions: list[list[PrintedQuestion]]


class TeacherState(CourseState):
    notes: Notes | None
    key: list[KeyRow]
    has_keys: bool
    practised: list[str]
    quiz: PrintedQuiz | None
    making: bool


class PaperState(CourseState):
    sheet: str
    worksheet: Worksheet | None
    scene: Scene | None
    layouts: list[LayoutOption]
    layout_id: str
    limit: int
