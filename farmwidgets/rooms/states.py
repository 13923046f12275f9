"""What the pages of a room send to the browser."""

from typing import Literal, TypedDict

from farmwidgets.classes.private_states import PrivateViewState
from farmwidgets.classes.states import GameReport, LessonReport
from farmwidgets.lessons.pages.states import PickerState
from farmwidgets.playing.states import CoachedState, LayoutOption, Scene
from farmwidgets.ui.states import Words

Switch = Literal["locked", "paused", "auto", "hidden"]


class SeatState(CoachedState):
    rolled_for_you: bool
    timer: tuple[float, int] | None  # the seconds left, out of so many


class KeptSeat(TypedDict):
    """What a device keeps of a room that it has been in."""

    token: str
    invitation: str


class OwnSeat(KeptSeat):
    room: int


class KnownClass(TypedDict):
    room: int
    name: str
    own: str | None  # the pupil whose seat this device holds
    others: list[str]  # the pupils who are not here


class SeatRequest(TypedDict):
    pupil: int
    name: str


class PupilState(TypedDict):
    """It comes merged with the state of the seat or the lesson that `view` names."""

    view: str
    demo: bool
    pupil: int | None
    nickname: str | None
    paused: bool
    turned_out: bool
    is_room_closed: bool  # the teacher has left the room that this page was in
    class_name: str | None
    seat_kept: OwnSeat | None
    classes: list[KnownClass]
    asking: str | None  # the name of the seat that the teacher has been asked for


class About(TypedDict):
    id: int
    code: str
    name: str
    opened: float
    pupils: int


class IdleRoom(About):
    used: float
    erased: float | None


class Invitation(TypedDict):
    code: str
    addresses: list[str]
    address_index: int
    link: str
    qr: list[str]


class Switches(TypedDict):
    game: int
    lesson: str
    locked: bool
    paused: bool
    auto: bool
    timer: int
    hidden: bool
    left: bool


class Done(TypedDict):
    """A game or lesson of the room's history."""

    name: str
    game: int
    started: float | None
    tables: int


class Shown(Done):
    live: bool


class Starting(TypedDict):
    name: str
    fault: Words | None


class Placing(TypedDict):
    thinking: bool
    score: int | None
    rank: int | None
    has_won: bool
    table: int | None


class PupilRow(Placing):
    id: int
    name: str
    here: bool
    free: bool


class GameShown(GameReport):
    shared: bool
    scene: Scene
    rolls: int
    turn: int
    tables: int
    playing: int
    timer: float | None
    winners: list[Words]


class GuideReport(TypedDict):
    kind: Literal["guide"]
    game: str
    finished: int
    pupils: int


class SchoolState(TypedDict):
    """The dashboard with no room on show."""

    demo: bool
    is_sample: bool  # the room on show is the sample class's
    rooms: list[About]
    idle: list[IdleRoom]
    faults: list[Words]
    damaged: int
    room: int | None


class PupilShift(TypedDict):
    id: int
    name: str
    by: int  # -1 for the easier version of a quiz, and 1 for the harder


class DashboardState(SchoolState):
    about: About
    kept_until: float | None
    join: Invitation
    reachable: bool
    settings: Switches
    shifts: list[PupilShift]  # for the private view alone
    layouts: dict[str, list[LayoutOption]]
    limit: int
    lessons: list[str]
    practised: list[str]
    picker: PickerState | None
    titles: dict[str, dict[str, str]]
    private_view: PrivateViewState | None
    starting: Starting | None
    guides: list[str]  # the games that have a guided game
    interlude: GuideReport | None
    history: list[Done]
    shown: Shown | None
    playing: bool
    pupils: list[PupilRow]
    requests: list[SeatRequest]
    focus: int | None
    game: GameShown | None
    lesson: LessonReport | None
    lesson_fault: Words | None
