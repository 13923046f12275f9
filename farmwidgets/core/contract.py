"""What a game gives the rest of the app: one record. See "A third game" in docs/contributor/architecture.md."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from typing import Any, Literal, NamedTuple, Protocol

from farmwidgets.core.coaching import Candidate, Event, Fact, ReviewStep
from farmwidgets.core.game import Layout, Move
from farmwidgets.core.strategy import Setting
from farmwidgets.i18n import Message, say

Position = Any  # the game's own kind of State
Array = Any  # NumPy's, which a page need not load


@dataclass(frozen=True)
class Aim:
    """What a player is after, and so the unit of hints, reviews and comparisons."""

    measure: Literal["score", "win_rate"]
    is_chance: bool
    per: int  # a chart shows the unit multiplied by this
    most: float
    least_margin: float  # the smallest uncertainty that is worth showing
    bin_width: int  # of a histogram of results
    seatings: Callable[[int], list[tuple[int, ...]]]  # the games that it takes to compare so many strategies


def _each_alone(count: int) -> list[tuple[int, ...]]:
    return [(strategy,) for strategy in range(count)]


def _each_pair_both_ways(count: int) -> list[tuple[int, ...]]:
    return list(permutations(range(count), 2))


POINTS = Aim(
    "score", is_chance=False, per=1, most=math.inf, least_margin=0.1, bin_width=5, seatings=_each_alone
)
RACE = Aim(
    "win_rate",
    is_chance=True,
    per=100,
    most=1,
    least_margin=0.001,
    bin_width=1,
    seatings=_each_pair_both_ways,
)

# "together": all play each roll at once, each on their own sheet. "in turn": each has their own rolls.
Turns = Literal["together", "in turn"]


class Call(NamedTuple):
    """What the projector says at a roll, to a class that plays on paper."""

    title: Message
    steps: list[Message]
    in_play: bool = False  # the set-up is over


class View(Protocol):
    """A position as the board draws it, and moves in words."""

    def board(self, position: Position, seat: int, last: Move | None) -> Mapping[str, Any]: ...

    def prompt(self, position: Position, seat: int) -> Message: ...

    def describe(self, before: Position, move: Move, after: Position) -> Message: ...

    def instruct(self, position: Position, move: Move) -> Message: ...


class Engine(Protocol):
    """The rules again, compiled, for built-in strategies."""

    def play(self, layout: Any, bots: Array, seed: int, start: int, rows: Array, log: Array, /) -> None: ...

    def decode(self, layout: Any, entry: int, /) -> Move: ...


class Expert(Protocol):
    def play(self, layout: Any, bots: Array, seed: int, start: int, rows: Array, log: Array, /) -> None: ...

    def choose(self, position: Position, moves: list[Move], /) -> Move: ...


class Surveyed(NamedTuple):
    """What a designer wants to know of some games, besides who won them."""

    rolls: Array  # for each game, the rolls until it had a winner
    scores: Array  # for each game, a row of the scores that show how close it was
    unused: list[str]  # the squares, enclosures and cards that none of the games used


class Survey(Protocol):
    def play(self, layout: Any, bots: Array, seed: int, start: int, rows: Array, /) -> Surveyed:
        """Fill `rows` as `Engine.play` does, and say more about those games."""


class Audit(Protocol):
    """One player's review, a round at a time."""

    steps: list[ReviewStep]

    def follow(self, positions: list[Position], moves: list[Move], begin: int, end: int) -> None: ...


class Coach(Protocol):
    SAMPLES: int  # imagined games that check each option of a hint
    NOTICEABLE: float  # a smaller difference is too close to call in a hint, and costs nothing in a review

    @property
    def Audit(self) -> Callable[[Position, int], Audit]: ...

    def candidates(self, position: Position, seat: int) -> list[Candidate]:
        """Return the best few ways to finish the turn, best first. A position always gives the same ones."""

    def is_large(self, position: Position) -> bool:
        """Whether imagined games are left to the greedy player, since the expert would take too long."""

    def facts(self, position: Position, moves: list[Move]) -> list[Fact]: ...

    def marks(self, position: Position, moves: list[Move]) -> list[str]: ...


@dataclass(frozen=True)
class Game:
    """The last four parts are optional. They are loaded on first use, since they bring in the compiler."""

    name: str
    aim: Aim
    turns: Turns
    read_layout: Callable[[Mapping[str, Any]], Layout]
    bundled: Callable[[str], Mapping[str, Any]]  # the keys of its layout "classic", "short" or "tiny"
    view: View
    events: Callable[[Position, int], dict[str, Event]]  # what the next roll may bring a seat
    greedy: Callable[..., str]  # takes a position, its moves, and a value for each dial
    dials: Sequence[Setting] = ()
    # In a room: a latecomer's actions in each round so far, or None if they would change someone's game.
    catch_up: Callable[[Sequence[Position], Sequence[Move]], list[list[str]] | None] = (
        lambda positions, moves: None
    )
    finishers: Callable[[Position], Sequence[int]] = lambda position: ()  # in order, while others play on
    is_stuck: Callable[[Position], bool] = lambda position: False  # it can no longer come to an end
    # For the projector, from the layout, the number of rolls so far and the last one.
    call: Callable[[Any, int, Sequence[int]], Call] = lambda layout, rolls, dice: Call(
        say("projector.rolls", count=rolls), []
    )
    # By language, if they are not in the catalogues.
    texts: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    engine: Callable[[], Engine] | None = None
    expert: Callable[[], Expert] | None = None
    coach: Callable[[], Coach] | None = None
    survey: Callable[[], Survey] | None = None

    def needed_texts(self) -> list[str]:
        """The keys that the rest of the app asks of every game."""
        own = ("players", "chart.x", "chart.y", "lab.gap", "lab.x", "lab.mean", "lab.how")
        return [
            f"game.{self.name}",
            *(f"{self.name}.{key}" for key in own),
            *(f"csv.{self.name}.{column}" for column in ("score", "robot", "luck", "choices")),
        ]
