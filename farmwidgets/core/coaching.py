"""What a game tells the coach and the odds layer."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

from farmwidgets.core.game import Move
from farmwidgets.i18n import Message


class Event(NamedTuple):
    """Something that the next roll may bring. `happens` gets the roll's faces, sorted."""

    label: Message
    happens: Callable[[tuple[int, ...]], bool]
    place: str = ""  # where its badge goes on the board
    # False where the event means nothing just now, such as planting before the bags are filled
    is_shown: bool = True


def never(roll: tuple[int, ...]) -> bool:
    """The test of an event that cannot happen."""
    return False


class Fact(NamedTuple):
    """Something counted after a turn. The text of its key sets it, as `count`, against an `other` turn's."""

    key: str
    value: int | Fraction | float
    weight: float  # of each unit; negative where less is better
    # An estimate is told with no figures, by the text of `KEY.more` or `KEY.less`.
    is_estimate: bool = False


class Candidate(NamedTuple):
    """A way to finish a turn, as the coach values it in hints and in reviews alike."""

    moves: list[Move]
    value: float  # the expected result
    sample: Callable[[range], Any]  # plays it out on the imagined dice of some seeds, for an array of results
    facts: tuple[Fact, ...] = ()  # parts of the value that cannot be counted on the board


class Choice(NamedTuple):
    """A decision that had a better answer."""

    cost: float
    turn: int
    after: int  # the moves of the game before it
    played: list[Move]
    better: list[Move]


class ReviewStep(NamedTuple):
    """One roll and what followed it, for one player. A review's first step is its start."""

    turn: int
    expected: float  # the expected result afterwards
    dice: float = 0.0  # the roll, against the average of all rolls
    others: float = 0.0
    choice: Choice | None = None


def step_from_json(stored: list[Any]) -> ReviewStep:
    """JSON keeps a step as a list."""
    turn, expected, dice, others, choice = stored
    if choice is not None:
        cost, at_turn, after, played, better = choice
        choice = Choice(float(cost), int(at_turn), int(after), [*map(Move, played)], [*map(Move, better)])
    return ReviewStep(int(turn), float(expected), float(dice), float(others), choice)
