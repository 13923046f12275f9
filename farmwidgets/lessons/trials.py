"""An experiment: its trials, and its exact values."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property, partial
from itertools import product
from typing import Any

from farmwidgets.answers import marking
from farmwidgets.core.errors import FarmError, expect, whole
from farmwidgets.core.game import FACES
from farmwidgets.lessons import devices
from farmwidgets.lessons.devices import Device, Draws, Roll, throw
from farmwidgets.lessons.writing import checks, slips

Measure = Callable[[Roll], Any]
Law = dict[Any, Fraction]  # each value's probability
Of = Device | Sequence[Device] | None  # one device for every draw, or one for each
MOST_DRAWS = 100
MOST_COUNTED = 7  # fair dice whose rolls can be listed in a moment
QUICK_DICE = 4
MOST_THROWS = 2000  # for one trial
BATCH_SECONDS = (
    0.01  # of trials in one call. It may go to another process, where other pupils wait their turn
)
LARGEST = 1e100  # of a measure, so that its squares can be added up


def _draws(dice: int, of: Of, most_dice: int = MOST_DRAWS) -> tuple[int, Draws | None]:
    """Return the number of draws in a roll, and their devices. A list of devices sets that number itself."""
    dice = whole(dice, "dice", 1, most_dice if of is None else MOST_DRAWS)
    if of is None:
        return dice, None
    listed: list[Any] = [*of] if isinstance(of, list | tuple) else [of] * dice
    for device in listed:
        expect(device, "of", Device, "device")
    if dice not in (1, whole(len(listed), "len(of)", 1, MOST_DRAWS)):
        raise FarmError("author.of_length", dice=dice, listed=len(listed))
    return len(listed), Draws(listed)


def _check(measure: Any, dice: int, of: Draws | None, **optional: Any) -> None:
    given = {"measure": measure} | {name: value for name, value in optional.items() if value is not None}
    for name, function in given.items():
        slips.check_measure(checks.function(function, name), of.throw(dice) if of else (FACES[0],) * dice)


def _rolls(dice: int, of: Draws | None, until: Measure | None) -> Iterator[tuple[Roll, Fraction | int]]:
    """List every roll, each with its weight."""
    if of is None:
        yield from ((roll, 1) for roll in product(FACES, repeat=dice))
        return
    rolls = of.rolls(lambda roll: len(roll) % dice == 0 and (until is None or until(roll)))
    for number, weighted in enumerate(rolls):
        if number == devices.MOST_ROLLS:
            raise FarmError("author.too_many_rolls", most=devices.MOST_ROLLS)
        yield weighted


def _law(measure: Measure, dice: int, given: Measure | None, of: Draws | None, until: Measure | None) -> Law:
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


def distribution(measure: Measure, dice: int = 1, given: Measure | None = None, *, of: Of = None) -> Law:
    """The exact probability of each value of `measure(roll)`, over all rolls or those where `given(roll)`."""
    dice, draws = _draws(dice, of, MOST_COUNTED)
    _check(measure, dice, draws, given=given)
    if draws and not draws.can_list:
        raise FarmError("author.too_many_rolls", most=devices.MOST_ROLLS)
    return _law(measure, dice, given, draws, None)


def mean(measure: Measure, dice: int = 1, given: Measure | None = None, *, of: Of = None) -> Fraction:
    """The exact mean of `measure(roll)` over all the rolls of some dice, or over those where `given(roll)`."""
    return _mean_of(distribution(measure, dice, given, of=of))


def chance(event: Measure, dice: int = 1, given: Measure | None = None, *, of: Of = None) -> Fraction:
    """The exact probability that `event(roll)` is true. A roll is a tuple of faces, or of what `of` gives."""
    checks.function(event, "event")
    found = mean(lambda roll: bool(event(roll)), dice, given, of=of)
    dice, draws = _draws(dice, of)
    if draws and not found:
        slips.warn("never", example=repr(draws.throw(dice)))
    return found


def _roll(dice: int, given: Measure | None, until: Measure | None, of: Draws | None) -> Roll:
    roll: Roll = ()
    for _ in range(MOST_THROWS):
        roll = of.throw(dice, roll) if of else roll + throw(dice)
        if until is None or until(roll):
            if given is None or given(roll):
                return roll
            roll = ()
    raise FarmError("author.never")


def sample(
    measure: Measure,
    trials: int,
    dice: int = 1,
    *,
    given: Measure | None = None,
    until: Measure | None = None,
    of: Of = None,
) -> list[Any]:
    """Return `measure(roll)` for this many fresh rolls. Unlike `Experiment`, it needs no exact value."""
    dice, draws = _draws(dice, of)
    _check(measure, dice, draws, given=given, until=until)
    return [measure(_roll(dice, given, until, draws)) for _ in range(whole(trials, "trials", 1, 10**7))]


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
    `of` puts a coin, a spinner, an urn, a deck or another die in the place of fair dice. It may be a list,
    with one device for each draw.
    """

    def __init__(
        self,
        measure: Measure,
        dice: int = 1,
        *,
        given: Measure | None = None,
        until: Measure | None = None,
        exact: Fraction | None = None,
        of: Of = None,
    ) -> None:
        dice, draws = _draws(dice, of)
        _check(measure, dice, draws, given=given, until=until)
        self.dice, self.draws = dice, draws or Draws([devices.die()] * dice)
        self._exact = None if exact is None else marking.exact(exact, "exact")
        self.can_list = self.draws.can_list and not (until and self.draws.may_be_endless)
        if exact is None and not self.can_list:
            raise FarmError("author.exact", most=MOST_COUNTED)
        roll = partial(_roll, dice, given, until, draws)
        self.is_chance, self.repeats = isinstance(measure(roll()), bool), until is not None
        # The author's functions are reached through these two alone, so they can stay in another process.
        self.draw = partial(_draw, measure, roll)
        self._count = partial(_law, measure, dice, given, draws, until)
        if draws and exact is None:  # now, since it can be slow, or find that there are too many rolls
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
