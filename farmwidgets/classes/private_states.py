"""The teacher's private view, as the browser gets it."""

from typing import Literal, TypedDict

from farmwidgets.lessons.screens.written import Mark
from farmwidgets.playing.states import Scene
from farmwidgets.ui.states import Rich, Words

Tab = Literal["grid", "written", "skills"]


class GridColumn(TypedDict):
    phase: str
    text: Rich


class GridRow(TypedDict):
    id: int
    name: str
    at: int | None  # the screen that they are on, from 0
    idle: int  # minutes, or 0 if they are not idle
    is_absent: bool  # they have no work on this lesson, and no page open
    cells: list[str]


class Grid(TypedDict):
    screens: list[GridColumn]
    pupils: list[GridRow]


class TypedTry(TypedDict):
    given: Rich
    right: bool
    helped: bool
    misconception: Rich | None


class AskedRow(TypedDict):
    screen: int
    text: Rich
    outcome: str
    tries: list[TypedTry]
    answer: Rich | None
    written: str  # a draft, if the outcome is "draft"
    prediction: Rich | None
    lines: list[Words]
    board: Scene | None


class PupilWork(TypedDict):
    name: str
    asked: list[AskedRow]
    later: list[AskedRow] | None  # their hand-in that came after the marks were released


class WrittenAnswer(TypedDict):
    pupil: int
    name: str
    text: str
    mark: Mark | None
    picked: bool


class WrittenDraft(TypedDict):
    pupil: int
    name: str
    text: str


class WrittenQuestion(TypedDict):
    screen: int
    text: Rich
    model: Rich
    answers: list[WrittenAnswer]
    drafts: list[WrittenDraft]


class SkillCell(TypedDict):
    right: int
    out_of: int
    grade: str


class SkillsRow(TypedDict):
    name: str
    cells: list[SkillCell | None]


class Persisting(TypedDict):
    name: Rich
    pupils: list[str]


class NextStep(TypedDict):
    action: str  # "teach" or "practise"
    id: str  # the skill's
    skill: Rich
    tried: int
    pupils: list[str]  # those who are weak at it


class ClassSkills(TypedDict):
    skills: list[Rich]
    pupils: list[SkillsRow]
    persisting: list[Persisting]
    next: list[NextStep]


class PrivateViewState(TypedDict):
    tab: Tab
    has_lesson: bool
    grid: Grid | None
    pupil: PupilWork | None
    written: list[WrittenQuestion] | None
    skills: ClassSkills | None
