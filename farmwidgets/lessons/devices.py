"""What an experiment throws or draws from: dice, coins, spinners, urns and decks."""

import math
import random
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import Any, NamedTuple

from farmwidgets.answers import marking
from farmwidgets.core.errors import FarmError, listed, whole, wrong_kind
from farmwidgets.core.game import FACES
from farmwidgets.i18n import catalogue, say
from farmwidgets.lessons.writing import checks
from farmwidgets.lessons.writing.text import Text, Wording
from farmwidgets.ui.states import Rich
from farmwidgets.workshop.experiments.labels import COURT, SUITS

Roll = tuple[Any, ...]
MOST_ROLLS = 6**7  # that can be listed in a moment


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
        self._outcomes, self._running_totals = (
            [*self.weights],
            [*accumulate(map(float, self.weights.values()))],
        )
        self.names = {str(outcome): Text(name) for outcome, name in (names or {}).items()}

    def left(self, gone: Sequence[Hashable]) -> Mapping[Hashable, Fraction]:
        """Return the weights once these have been taken out."""
        weights = dict(self.weights)
        for one in gone:
            weights[one] -= 1
            if not weights[one]:
                del weights[one]
        if not weights:
            raise FarmError("author.never")
        return weights

    def draw(self, gone: Sequence[Hashable]) -> Any:
        if not gone:
            return random.choices(self._outcomes, cum_weights=self._running_totals)[0]
        left = self.left(gone)
        return random.choices([*left], [*map(float, left.values())])[0]

    def name(self, outcome: str) -> Rich:
        """What the pupil sees of a stored outcome."""
        if outcome in self.names:
            return self.names[outcome]
        if self.kind == "deck":
            rank, suit = outcome.split()
            return say("outcome.card", rank=COURT.get(int(rank), rank), suit=SUITS[suit])
        return say(f"outcome.{outcome}") if f"outcome.{outcome}" in catalogue("en") else outcome


class Draws:
    """The device of each draw of a roll. A longer roll goes through the same devices again.

    A device that is listed twice is drawn from twice. Two equal devices are two devices.
    """

    def __init__(self, devices: Sequence[Device]) -> None:
        self.devices = [*devices]
        for device, count in Counter(devices).items():
            if not device.replace and count > (held := int(sum(device.weights.values()))):
                raise FarmError("author.runs_out", count=count, held=held)

    def __getitem__(self, index: int) -> Device:
        return self.devices[index % len(self.devices)]

    @property
    def may_be_endless(self) -> bool:
        return all(device.replace for device in self.devices)

    @property
    def can_list(self) -> bool:
        """Whether there are few enough rolls to list them all.

        Without replacement there may be more rolls than this foresees, and listing them then stops at the limit.
        """
        sizes = ((len(one.weights), count, one.replace) for one, count in Counter(self.devices).items())
        each = (
            kinds**count if replace else math.perm(kinds, min(count, kinds))
            for kinds, count, replace in sizes
        )
        return math.prod(each) <= MOST_ROLLS

    def _gone(self, drawn: Roll) -> list[Hashable]:
        """Return what the device of the next draw has given, and has not got back."""
        device = self[len(drawn)]
        return [] if device.replace else [one for index, one in enumerate(drawn) if self[index] is device]

    def throw(self, count: int, drawn: Roll = ()) -> Roll:
        """Return `drawn`, extended by more random draws."""
        for _ in range(count):
            drawn += (self[len(drawn)].draw(self._gone(drawn)),)
        return drawn

    def rolls(self, is_whole: Callable[[Roll], Any], drawn: Roll = ()) -> Iterator[tuple[Roll, Fraction]]:
        """Every way to go on from `drawn` until the roll is whole, with its probability."""
        if drawn and is_whole(drawn):
            yield drawn, Fraction(1)
            return
        left = self[len(drawn)].left(self._gone(drawn))
        total = sum(left.values())
        for outcome, weight in left.items():
            share = weight / total
            yield from ((roll, share * rest) for roll, rest in self.rolls(is_whole, (*drawn, outcome)))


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


def deck(*, replace: bool = False, suits: Any = tuple(SUITS), ranks: Any = range(1, 14)) -> Device:
    """52 cards, or those of some `suits` and `ranks`. Each has a `rank`, a `suit` and a `colour`."""
    if not all(isinstance(suit, str) and suit in SUITS for suit in listed(suits, "suits")):
        raise wrong_kind(suits, "suits", "suits")
    cards = [Card(whole(rank, "ranks", 1, 13), suit) for suit in suits for rank in listed(ranks, "ranks")]
    return Device("deck", cards, replace)


def is_plain_die(device: Device) -> bool:
    """Whether its outcomes can be drawn as pips."""
    return device.kind == "die" and all(type(face) is int and face in FACES for face in device.weights)


def throw(dice: int) -> tuple[int, ...]:
    """Return a roll of this many fair dice."""
    return tuple(random.choices(FACES, k=dice))
