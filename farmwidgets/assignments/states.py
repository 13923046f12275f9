"""What the pages of an assignment send to the browser."""

from typing import Any, TypedDict

from farmwidgets.classes.book_states import ClassesState, Listed, ShortMark
from farmwidgets.classes.private_states import PrivateViewState, PupilWork
from farmwidgets.classes.states import GameReport, LessonReport, Sheet
from farmwidgets.lessons.pages.states import PickerState
from farmwidgets.playing.states import LayoutOption
from farmwidgets.ui.states import Rich, Words


class Assigned(TypedDict):
    """It comes merged with the state of the pupil's game or lesson."""

    hand_in: str | None  # None until it is asked for again, once the work has changed
    progress: int
    is_whole: bool  # the game has a result, or every screen is done
    signed: str  # the pupil's name
    sitting: str
    pupil_key: str
    kept_as: str  # where the browser keeps the work
    due: str
    send_to: str
    has_lost_work: bool


class KeptGame(TypedDict):
    version: int
    work: list[Any]
    progress: int
    time: int


class PlatformReport(TypedDict):
    """What the page of a SCORM package stores. Packages stay on platforms for years, so no key may ever go."""

    score: float  # from 0 to 100
    is_whole: bool
    saved: str | None  # None if the work cannot be made short enough
    is_shortened: bool
    parts: list[str]
    has_lost_work: bool


class AssignmentRow(TypedDict):
    id: str
    title: str
    classes: list[str]
    room_name: str
    made: float
    due: str
    count: int


class HandInRow(TypedDict):
    id: int
    name: str
    is_whole: bool
    is_late: bool
    result: Words
    rank: int | None
    later: Words | None  # the result of a hand-in that came after the marks were released, and does not count


class AssignmentLink(TypedDict):
    link: str
    marks_link: str | None  # a test's, once its marks are released
    is_test: bool
    qr: list[str]
    code: str
    lang: str
    board: Words | None
    send_to: str
    other_links: dict[str, str]  # to a quiz's easier and harder versions


class ShownAssignment(AssignmentRow):
    sent: AssignmentLink | None  # None for a room's activity
    of_class: str | None  # the one class whose results are on show


class ResultsState(TypedDict):
    shown: ShownAssignment | None
    private_view: PrivateViewState | None
    cautions: list[Words]
    headline: Words | None
    pupils: list[HandInRow]
    focus: int | None
    game: GameReport | None
    lesson: LessonReport | None


class OtherGo(ShortMark):
    id: str


class OpenWork(TypedDict):
    """One pupil's work, opened from the markbook."""

    activity: str
    pupil: str
    signer: str
    name: str
    title: str
    result: Words
    is_whole: bool
    others: list[OtherGo]
    typed: PupilWork | None
    sheet: Sheet | None


class ScreenToSet(TypedDict):
    id: str
    phase: str
    text: Rich
    is_core: bool


class LessonScreens(TypedDict):
    lesson: str
    screens: list[ScreenToSet]


class Correction(TypedDict):
    title: str
    name: str
    before: int
    score: int
    out_of: int | None


class AssignmentsState(ResultsState):
    is_sample: bool  # the book is the sample class's, which is never stored
    sample_lesson: str | None  # the id of the lesson that the sample class has done
    is_unsaved: bool  # the book has changes that the browser has not asked for
    wanted: str | None  # the activity whose large folder the browser should send
    working: float | None  # the share of a paste or a drop that has been taken in
    has_moved_earlier: bool  # what version 1 stored is now in the book
    unchecked: int  # the assignments whose keys are still to be compared with this version of the site
    assignments: list[AssignmentRow]
    register: ClassesState
    work: OpenWork | None
    lessons: list[str]
    practised: list[str]
    picker: PickerState | None
    screens: LessonScreens | None
    layouts: dict[str, list[LayoutOption]]
    limits: dict[str, int]
    receipt: list[Words]  # what came of the last paste or drop
    arrived: list[str]  # the activities that it had something for
    skipped: list[Words]
    unclassed: list[Listed]  # the assignments and rooms whose class is not known
    corrections: list[Correction]
    hidden: bool
