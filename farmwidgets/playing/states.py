"""What the pages of a game send to the browser."""

from collections.abc import Sequence
from typing import Any, NotRequired, TypedDict

from farmwidgets.ui.states import Figure, Json, Words


class Scene(TypedDict):
    """One position. `layout` and `board` are the game's own."""

    game: str
    layout: Json
    seat: int
    board: Any
    dice: Sequence[int]
    dice_count: int
    legal: list[str]
    marked: NotRequired[list[str]]
    badges: NotRequired[dict[str, Words]]


class Player(TypedDict):
    name: str
    score: int
    mine: bool


class Result(TypedDict):
    ranks: Sequence[int | None]  # None for those still racing when the game was stopped
    scores: list[int]
    race: NotRequired[bool]  # ranks are the order of finishing, whatever the scores


class Standings(TypedDict):
    seat: int
    players: list[Player]
    result: Result | None


class Charts(TypedDict):
    scores: Figure
    dice: Figure


class MatchState(Scene):
    players: list[Player]
    result: Result | None
    part: str
    id: str
    at: str
    together: bool  # everyone plays at once, and their sheets can be visited
    prompt: Words
    won: Words | None  # the winner, while the others play on for places
    can_roll: bool
    can_undo: bool
    rolls: int
    log: list[tuple[int | None, str]]
    charts: Charts


class Odds(TypedDict):
    id: str
    label: Words
    chance: float
    forms: Words
    faces: str | None


class Why(TypedDict):
    id: str
    cells: str
    forms: Words


class HintOption(TypedDict):
    moves: list[Words]
    played: list[bool]  # for each of the moves
    is_open: bool  # False once a move has been played that is not part of this option
    value: Words
    margin: Words
    close: bool
    reasons: list[Words]
    marks: list[str]


class Hint(TypedDict):
    about: NotRequired[Words]
    options: list[HintOption] | None  # None while the coach thinks


class ReviewState(TypedDict):
    seat: int
    progress: NotRequired[float]
    title: NotRequired[Words]  # the chart's
    chart: NotRequired[Figure]
    verdict: NotRequired[list[Words]]
    choices: NotRequired[list[Words]]


class Side(TypedDict):
    moves: list[Words]
    scene: Scene


class CostlyChoice(TypedDict):
    title: Words
    played: Side
    better: Side


class CoachedState(MatchState):
    can_hint: bool | None  # None where hints are off
    odds: list[Odds] | None
    why: Why | None
    hint: Hint | None
    review: ReviewState | None
    choice: CostlyChoice | None


class LayoutOption(TypedDict):
    id: str
    name: str
    least: int
    most: int
    warnings: list[Words]


class Limits(TypedDict):
    save: int
    layout: int


class PlayState(CoachedState):
    save: Json | None  # None in a room, where a pupil cannot save or change the game
    script: list[str]
    code: str  # the table code, if somebody chose it
    fresh: bool
    robot_due: bool
    real_dice: bool
    typing: bool
    can_retype: bool
    shown: int
    moves: int
    replaying: bool
    stopped: bool
    layouts: list[LayoutOption]
    layout_id: str
    limits: Limits


class Guiding(TypedDict):
    words: Words
    progress: tuple[int, int]  # the number of the step, and the number of steps
    is_leading: bool  # False once the decision has been made


class GuidedState(PlayState):
    has_guide: bool
    guide: Guiding | None


class Seated(TypedDict):
    """A row of the New game form. `bot` is empty for a person."""

    bot: str
    name: str


class Dial(TypedDict):
    name: str
    least: int
    most: int
    default: int


class Compared(TypedDict):
    """The lab's comparison so far, in a form that the browser can keep."""

    total: int
    means: list[float]
    counts: list[list[list[int]]]  # for each strategy, each result and how often it came
    history: list[list[float]]  # games, lead, low and high


class LabResult(TypedDict):
    played: float
    means: list[Words]
    verdict: Words
    gap: Words
    interval: Figure
    histogram: Figure


class LabState(TypedDict):
    game: str
    games: list[str]
    dials: list[Dial]
    running: bool
    total: int
    found: Compared | None
    result: LabResult | None


class Projected(TypedDict):
    layout: Json
    code: str
    rolls: int
    turned: list[int]  # the cards that have been sold
    sold_at: list[int]  # for each of them, the roll after which it was


class ProjectedCard(TypedDict):
    number: int
    sold: bool
    turned: bool


class ProjectorState(TypedDict):
    games: list[str]
    layouts: list[LayoutOption]
    layout_id: str
    limit: int
    kept: Projected
    dice: list[int]
    title: Words
    steps: list[Words]
    in_play: bool
    market: list[ProjectedCard]
    chart: Figure
