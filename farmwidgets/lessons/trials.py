"""An experiment: its trials, and its exact values."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import cached_property, partial
from itertools import product
from types import NoneType
from typing import Any

from farmwidgets.answers import marking
from farmwidgets.core.errors import FarmError, expect, whole
from farmwidgets.core.game import FACES
from farmwidgets.lessons import devices
from farmwidgets.lessons.devices import Device, Roll, throw
from farmwidgets.lessons.writing import checks, slips

Measure = Callable[[Roll], Any]
Law = dict[Any, Fraction]  # each value's probability
MOST_COUNTED = 7  # fair dice whose rolls can be listed in a moment
QUICK_DICE = 4
MOST_THROWS = 2000  # for one trial
BATCH_SECONDS = (
    0.01  # of trials in one call. It may go to another process, where other pupils wait their turn
)
LARGEST = 1e100  # of a measure, so that its squares can be added up


def _check(measure: Any, dice: int, of: Device | None, **optional: Any) -> None:
    expect(of, "of", (Device, NoneType), "device")
    if of:
        of.check_draws(dice)
    given = {"measure": measure} | {name: value for name, value in optional.items() if value is not None}
    for name, function in given.items():
        slips.check_measure(checks.function(function, name), of.throw(dice) if of else (FACES[0],) * dice)


def _rolls(dice: int, of: Device | None, until: Measure | None) -> Iterator[tuple[Roll, Fraction | int]]:
    """List every roll, each with its weight."""
    if of is None:
        yield from ((roll, 1) for roll in product(FACES, repeat=dice))
        return
    rolls = of.rolls(lambda roll: len(roll) % dice == 0 and (until is None or until(roll)))
    for number, weighted in enumerate(rolls):
        if number == devices.MOST_ROLLS:
            raise FarmError("author.too_many_rolls", most=devices.MOST_ROLLS)
        yield weighted


def _law(measure: Measure, dice: int, given: Measure | None, of: Device | None, until: Measure | None) -> Law:
    weights: defaultdict[Any, Fraction | int] = defaultdict(int)
    for roll, weight in _rolls(dice, of, until):
        if given is None or given(roll):
            weights[measure(roll)] += weight
    if not weights:
        raise FarmError("author.never")
    total = sum(weights.values())
    return {value: Fraction(weight, total) for value, weight in weights.items()}


def _mean_of(law: Law) -> Fraction:
    return sum((marking.exact(_number(value), "measure") * p for value, p in law.items()), Fraction(0))


def _number(value: Any) -> Any:
    """NumPy's own numbers become Python's."""
    return value.item() if hasattr(value, "item") else value


def distribution(
    measure: Measure, dice: int = 1, given: Measure | None = None, *, of: Device | None = None
) -> Law:
    """The exact probability of each value of `measure(roll)`, over all rolls or those where `given(roll)`."""
    dice = whole(dice, "dice", 1, MOST_COUNTED if of is None else 100)
    _check(measure, dice, of, given=given)
    if of and not of.can_list(dice):
        raise FarmError("author.too_many_rolls", most=devices.MOST_ROLLS)
    return _law(measure, dice, given, of, None)


def mean(
    measure: Measure, dice: int = 1, given: Measure | None = None, *, of: Device | None = None
) -> Fraction:
    """The exact mean of `measure(roll)` over all the rolls of some dice, or over those where `given(roll)`."""
    return _mean_of(distribution(measure, dice, given, of=of))


def chance(
    event: Measure, dice: int = 1, given: Measure | None = None, *, of: Device | None = None
) -> Fraction:
    """The exact probability that `event(roll)` is true. A roll is a tuple of faces, or of what `of` gives."""
    checks.function(event, "event")
    found = mean(lambda roll: bool(event(roll)), dice, given, of=of)
    if of and not found:
        slips.warn("never", example=repr(of.throw(dice)))
    return found


def _roll(dice: int, given: Measure | None, until: Measure | None, of: Device | None) -> Roll:
    roll: Roll = ()
    for _ in range(MOST_THROWS):
        roll = of.throw(dice, roll) if of else roll + throw(dice)
        if until is None or until(roll):
            if given is None or given(roll):
                return roll
            roll = ()
    raise FarmError("author.never")


def _draw(measure: Measure, roll: Callable[[], Roll], trials: int) -> list[tuple[Roll, float]]:
    """Fresh rolls, each with its value: at least one, and as many more as there is time for."""
    drawn: list[tuple[Roll, float]] = []
    until = time.monotonic() + BATCH_SECONDS
    while not drawn or (len(drawn) < trials and time.monotonic() < until):
        value = float(measure(faces := roll()))
        if not abs(value) < LARGEST:
            raise FarmError("author.measure")
        drawn.append((faces, value))
    return drawn


class Experiment:
    """Throw `dice` dice and take `measure(roll)`: True or False for a probability, a number for a mean.

    With `given`, only rolls that meet it are kept. With `until`, the dice are thrown again until all the
    faces so far meet it. `exact` is counted, and must be supplied where the rolls are too many to list.
    `of` puts a coin, a spinner, an urn, a deck or another die in the place of fair dice.
    """

    def __init__(
        self,
        measure: Measure,
        dice: int = 1,
        *,
        given: Measure | None = None,
        until: Measure | None = None,
        exact: Fraction | None = None,
        of: Device | None = None,
    ) -> None:
        self.dice = dice = whole(dice, "dice", 1, 100)
        _check(measure, dice, of, given=given, until=until)
        self.device, self._exact = of, None if exact is None else marking.exact(exact, "exact")
        device = of or devices.die()
        self.can_list = device.can_list(dice) and not (until and device.replace)
        if exact is None and not self.can_list:
            raise FarmError("author.exact", most=MOST_COUNTED)
        roll = partial(_roll, dice, given, until, of)
        self.is_chance, self.repeats = isinstance(measure(roll()), bool), until is not None
        # The author's functions are reached through these two alone, so they can stay in another process.
        self.draw = partial(_draw, measure, roll)
        self._count = partial(_law, measure, dice, given, of, until)
        if of and exact is None:  # now, since it can be slow, or find that there are too many rolls
            _ = self.exact
        if exact is None and dice <= QUICK_DICE and len(self.distribution) == 1:
            slips.warn("constant", example=repr(roll()))

    @cached_property
    def distribution(self) -> Law:
        """The exact probability of each value."""
        if not self.can_list:
            raise FarmError("author.too_many_rolls", most=devices.MOST_ROLLS)
        return dict(sorted(self._count().items()))

    @cached_property
    def exact(self) -> Fraction:
        return _mean_of(self.distribution) if self._exact is None else self._exact

    def run(self, trials: int) -> float:
        """The mean of this many fresh trials."""
        return sum(map(sum, self.batches(whole(trials, "trials", 1, 10**8)))) / trials

    def batches(self, trials: int) -> Iterator[list[float]]:
        while trials > 0:
            values = [value for _, value in self.draw(trials)]
            trials -= len(values)
            yield values
