"""What an experiment throws or draws from: dice, coins, spinners, urns and decks."""

import math
import random
from collections.abc import Callable, Hashable, Iterator, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from farmwidgets.answers import marking
from farmwidgets.core.errors import FarmError, whole, wrong_kind
from farmwidgets.core.game import FACES
from farmwidgets.i18n import catalogue, say
from farmwidgets.lessons.writing import checks
from farmwidgets.lessons.writing.text import Text, Wording
from farmwidgets.ui.states import Rich

Roll = tuple[Any, ...]
MOST_ROLLS = 6**7  # that can be listed in a moment
_SUITS = {"hearts": "♥", "diamonds": "♦", "clubs": "♣", "spades": "♠"}
_COURT = {1: "ace", 11: "jack", 12: "queen", 13: "king"}


class Card(NamedTuple):
    rank: int  # 1 for an ace, and 11 to 13 for a jack, a queen and a king
    suit: str

    @property
    def colour(self) -> str:
        return "red" if self.suit in ("hearts", "diamonds") else "black"

    def __str__(self) -> str:
        return f"{self.rank} {self.suit}"


class Device:
    """A coin, a die, a spinner, an urn or a deck.

    Each outcome has a weight. Without `replace`, a weight is a count, and each draw takes one away.
    """

    def __init__(
        self, kind: str, weights: Any, replace: bool = True, names: Mapping[Any, Wording] | None = None
    ) -> None:
        if isinstance(weights, list | tuple | range):
            weights = {outcome: weights.count(outcome) for outcome in weights}
        if not isinstance(weights, Mapping):
            raise wrong_kind(weights, kind, "weights")
        exact = {outcome: marking.exact(weight, "weight") for outcome, weight in weights.items()}
        if not any(exact.values()) or min(exact.values()) < 0:
            raise wrong_kind(weights, kind, "weights")
        self.kind, self.replace = kind, bool(replace)
        self.weights = {outcome: weight for outcome, weight in exact.items() if weight}
        self.names = {str(outcome): Text(name) for outcome, name in (names or {}).items()}

    def check_draws(self, count: int) -> None:
        if not self.replace and count > sum(self.weights.values()):
            raise FarmError("author.runs_out", count=count, held=int(sum(self.weights.values())))

    def can_list(self, count: int) -> bool:
        """Return whether there are few enough rolls to list them all.

        Without replacement there may be more rolls than this foresees, and listing them then stops at the limit.
        """
        kinds = len(self.weights)
        return (kinds**count if self.replace else math.perm(kinds, min(count, kinds))) <= MOST_ROLLS

    def _left(self, drawn: Roll) -> Mapping[Hashable, Fraction]:
        if self.replace:
            return self.weights
        return {one: left for one, weight in self.weights.items() if (left := weight - drawn.count(one))}

    def throw(self, count: int, drawn: Roll = ()) -> Roll:
        """Return `drawn`, extended by more random draws."""
        for _ in range(count):
            if not (left := self._left(drawn)):
                raise FarmError("author.never")
            drawn += tuple(random.choices(list(left), list(map(float, left.values()))))
        return drawn

    def rolls(self, is_whole: Callable[[Roll], Any], drawn: Roll = ()) -> Iterator[tuple[Roll, Fraction]]:
        """Every way to go on from `drawn` until the roll is whole, with its probability."""
        if drawn and is_whole(drawn):
            yield drawn, Fraction(1)
            return
        if not (left := self._left(drawn)):
            raise FarmError("author.never")
        total = sum(left.values())
        for outcome, weight in left.items():
            share = weight / total
            yield from ((roll, share * rest) for roll, rest in self.rolls(is_whole, (*drawn, outcome)))

    def name(self, outcome: str) -> Rich:
        """What the pupil sees of a stored outcome."""
        if outcome in self.names:
            return self.names[outcome]
        if self.kind == "deck":
            rank, suit = outcome.split()
            return say("outcome.card", rank=_COURT.get(int(rank), rank), suit=_SUITS[suit])
        return say(f"outcome.{outcome}") if f"outcome.{outcome}" in catalogue("en") else outcome


def die(weights: Any = 6) -> Device:
    """A fair die with this many faces, or a weighted one: `die({1: 1, 2: 1, 3: 1, 4: 1, 5: 1, 6: 3})`."""
    faces = range(1, whole(weights, "faces", 1, 100) + 1) if isinstance(weights, int) else weights
    return Device("die", faces)


def coin(heads: Any = Fraction(1, 2)) -> Device:
    """Return a coin, which gives "heads" or "tails"."""
    p = checks.probability(heads, "heads")
    return Device("coin", {"heads": p, "tails": 1 - p})


def spinner(sectors: Any, *, names: Mapping[Any, Wording] | None = None) -> Device:
    """A list of equal sectors, or each sector's size: `spinner({"red": 3, "blue": 1})`."""
    return Device("spinner", sectors, names=names)


def urn(counts: Any, *, replace: bool = False, names: Mapping[Any, Wording] | None = None) -> Device:
    """A list of what it holds, or how many of each: `urn({"red": 3, "blue": 5})`."""
    made = Device("urn", counts, replace, names)
    if any(count.denominator > 1 for count in made.weights.values()):
        raise wrong_kind(counts, "urn", "counts")
    return made


def deck(*, replace: bool = False) -> Device:
    """52 cards. Each has a `rank`, a `suit` and a `colour`."""
    return Device("deck", [Card(rank, suit) for suit in _SUITS for rank in range(1, 14)], replace)


def is_plain_die(device: Device) -> bool:
    """Whether its outcomes can be drawn as pips."""
    return device.kind == "die" and all(type(face) is int and face in FACES for face in device.weights)


def throw(dice: int) -> tuple[int, ...]:
    """Return a roll of this many fair dice."""
    return tuple(random.choices(FACES, k=dice))
