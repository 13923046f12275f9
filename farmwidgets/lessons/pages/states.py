"""What the pages of a lesson send to the browser. Each kind of screen declares its own view."""

from collections.abc import Mapping
from typing import Annotated, Any, NotRequired, TypedDict

from farmwidgets.lessons.lesson import Aims, Guidance
from farmwidgets.lessons.screens.marks import Blank, Key, SchemeRow
from farmwidgets.playing.states import LayoutOption, Scene
from farmwidgets.ui.states import Rich, Words
from farmwidgets.ui.sync import Unchanging


class ShownScreen(TypedDict):
    text: Rich
    board: Scene | None
    art: list[str]
    kind: str
    view: Mapping[str, Any]  # for the script that `kind` names
    is_done_once_seen: bool
    is_test: bool  # its words are not explained, since that would be a hint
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
    marks: NotRequired[Words]  # of a question in parts
    repeats: NotRequired[tuple[int, int]]  # how many like it were right first time, out of how many


class FormerAnswers(TypedDict):
    text: Rich
    given: list[Rich]


class Summary(TypedDict):
    name: str
    takeaway: Rich | None
    score: tuple[int, int] | None  # of a quiz, out of so many
    counts_marks: bool  # and not right answers
    hides_marks: bool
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
    screen: ShownScreen | None
    summary: Summary | None
    working: float | None
    record: Annotated[Unchanging, "Record<string, any>"] | None  # None where the browser does not keep it


class Timing(TypedDict):
    phase: str
    minutes: int
    screens: list[int]  # their numbers
    guidance: list[Guidance]  # its `expect` is empty for a reader who may not see the answers


class KeyRow(Key):
    screen: int
    exercise: int  # its number on the worksheet
    text: Rich
    solution: Rich | None


class WorkshopState(LessonState):
    link_fault: Words | None  # why the page's address could not be opened


class Notes(Aims):
    title: Rich
    ages: tuple[int, int] | None
    skills: list[Rich]
    plan: list[Timing]
    core: list[int]  # its screens
    core_minutes: int


class Exercise(Blank):
    text: Rich
    board: Scene | None
    diagram_in: NotRequired[int]  # the number of the exercise that has this one's diagram


class Worksheet(TypedDict):
    title: Rich
    items: list[Exercise]


class PickedSkill(TypedDict):
    id: str
    name: str
    topic: str
    ages: tuple[int, int]
    exams: list[str]
    in_parts: bool


class SampleQuestion(Exercise):
    skill: str
    level: int


class PickerState(TypedDict):
    skills: list[PickedSkill]
    exams: list[str]
    sample: SampleQuestion | None
    questions: list[SampleQuestion]


class CourseState(TypedDict):
    lessons: list[str]
    titles: dict[str, dict[str, str]]
    name: str
    fault: Words | None


class PrintedQuestion(Exercise):
    scheme: list[SchemeRow]


class PrintedQuiz(TypedDict):
    name: str
    seed: int
    versions: list[list[PrintedQuestion]]


class TeacherState(CourseState):
    notes: Notes | None
    key: list[KeyRow]
    has_keys: bool
    practised: list[str]
    picker: PickerState | None
    quiz: PrintedQuiz | None
    making: bool


class PaperState(CourseState):
    sheet: str
    worksheet: Worksheet | None
    scene: Scene | None
    layouts: list[LayoutOption]
    layout_id: str
    limit: int
