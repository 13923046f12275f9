"""What the pages of an assignment send to the browser."""

from typing import Any, NotRequired, TypedDict

from farmwidgets.classes.private_states import PrivateViewState
from farmwidgets.classes.states import GameReport, LessonReport
from farmwidgets.playing.states import LayoutOption
from farmwidgets.ui.states import Words


class Assigned(TypedDict):
    """It comes merged with the state of the pupil's game or lesson."""

    hand_in: str
    is_whole: bool  # the game has a result, or every screen is done
    signed: str  # the pupil's name
    kept_as: str  # where the browser keeps the work


class KeptGame(TypedDict):
    version: int
    work: list[Any]
    progress: int


class KeptAssignment(TypedDict):
    address: str
    label: str
    made: float
    hand_ins: list[str]  # in a released test, a pupil's first one is their mark
    verdicts: NotRequired[dict[str, dict[str, Any]]]  # on written answers
    released: NotRequired[bool]
    late_marks: NotRequired[list[int]]  # the pupils whose first hand-in came after the marks were released
    received: NotRequired[dict[str, float]]  # when each pupil's latest hand-in came, by their id
    is_copy: NotRequired[bool]  # it was made on another device, some time before `made`


class KeptAssignments(TypedDict):
    version: int
    assignments: list[KeptAssignment]


class AssignmentRow(TypedDict):
    id: str
    activity: str
    label: str
    code: str
    made: float
    count: int


class HandInRow(TypedDict):
    id: int
    name: str
    is_whole: bool
    result: Words
    rank: int | None
    later: Words | None  # the result of a hand-in that came after the marks were released, and does not count


class ShownAssignment(AssignmentRow):
    link: str
    marks_link: str | None  # a test's, once its marks are released
    is_test: bool
    qr: list[str]
    lang: str
    board: Words | None


class AssignmentsState(TypedDict):
    kept: KeptAssignments
    assignments: list[AssignmentRow]
    lessons: list[str]
    practised: list[str]
    private_view: PrivateViewState | None
    layouts: dict[str, list[LayoutOption]]
    limits: dict[str, int]
    shown: ShownAssignment | None
    receipt: list[Words]  # what came of the last paste or drop
    skipped: list[Words]
    cautions: list[Words]
    headline: Words | None
    pupils: list[HandInRow]
    hidden: bool
    focus: int | None
    game: GameReport | None
    lesson: LessonReport | None
