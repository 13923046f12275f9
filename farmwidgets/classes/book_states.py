"""The teacher's classes and markbooks, as the browser gets them."""

from typing import Literal, TypedDict

from farmwidgets.classes.private_states import ClassSkills, SkillCell
from farmwidgets.ui.states import Rich, Words

ClassTab = Literal["marks", "skills", "register"]
# "awaited" is not yet due. "unmatched" may be among the work that waits for the teacher to say whose it is.
CellState = Literal["marked", "missing", "awaited", "absent", "unmatched", "unread", "not_set"]
Trend = Literal["up", "down", "steady"]


class Listed(TypedDict):
    id: str
    name: str


class ClassRow(Listed):
    pupils: int


class ShortMark(TypedDict):
    score: int
    out_of: int | None
    time: float  # at which it was done, or else received


class MarkCell(TypedDict):
    state: CellState
    score: int | None
    out_of: int | None
    is_whole: bool
    is_late: bool
    is_outdated: bool
    level: str  # "easier" or "harder" if the pupil had that version of a quiz
    is_early: bool  # it is unfinished and not yet due, so it is left out of the average


class MarkColumn(TypedDict):
    id: str
    title: str
    made: float
    due: str
    is_room: bool
    is_percent: bool  # its marks are copied and exported as percentages
    out_of: int | None  # None for a game, and where pupils' marks are out of different numbers
    copied: str  # a line for each pupil of the register


class Overall(TypedDict):
    average: float | None  # a share
    shares: list[float]  # the latest marks
    trend: Trend | None


class MarkRow(Listed, Overall):
    cells: list[MarkCell]


class Markbook(TypedDict):
    columns: list[MarkColumn]
    rows: list[MarkRow]
    missing: str  # the message that lists the missing work


class ClassState(Listed):
    tab: ClassTab
    pupils: list[Listed]
    has_register: bool
    markbook: Markbook | None
    skills: ClassSkills | None


class PupilMark(MarkCell):
    activity: str
    title: str
    made: float
    due: str


class PupilSkill(SkillCell):
    name: Rich


class Signer(TypedDict):
    signer: str
    name: str
    count: int  # of activities
    latest: float


class PupilPageState(Listed, Overall):
    own_name: str
    class_id: str
    class_name: str
    marks: list[PupilMark]
    skills: list[PupilSkill]
    persisting: list[Rich]
    signers: list[Signer]


class ReadName(TypedDict):
    name: str
    was: str | None  # the pupil of the class whom it stands for


class RegisterPreview(TypedDict):
    names: list[ReadName]
    left_out: list[str]
    columns: list[str]
    chosen: list[int]
    groups: list[str]
    group: str
    is_sure: bool
    others: list[str]  # the pupils of the class who are not in it


class DoubtRow(TypedDict):
    signer: str
    activity: str
    name: str
    title: str
    reason: str
    suggested: list[str]
    mark: ShortMark
    held: dict[str, ShortMark]  # the marks that suggested pupils already have for it
    classes: list[str]


class ClassesState(TypedDict):
    classes: list[ClassRow]
    everyone: dict[str, list[Listed]]  # by class
    shown: ClassState | None
    pupil: PupilPageState | None
    preview: RegisterPreview | None
    doubts: list[DoubtRow]
    doubt_count: int
    clear_count: int  # the doubts on show that have one likely pupil
    undo: Words | None
