"""Exact chances and averages of dice."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from itertools import product

from farmwidgets.core.game import FACES

Test = Callable[[tuple[int, ...]], bool]


@cache
def _sorted_rolls(dice: int) -> list[tuple[tuple[int, ...], int]]:
    """Each roll with its faces sorted, and the number of ways to roll it."""
    import icepool

    return [(tuple(roll), ways) for roll, ways in icepool.d6.pool(dice).expand().items()]


@cache
def ranked_means(dice: int) -> list[Fraction]:
    """The average of the lowest of the dice, of the next lowest, and so on."""
    import icepool

    return [icepool.d6.pool(dice)[rank].mean() for rank in range(dice)]


def ways(dice: int, happens: Test) -> int:
    """In how many of the equally likely rolls it happens. The order of the dice must not matter."""
    return sum(count for roll, count in _sorted_rolls(dice) if happens(roll))


def chance(dice: int, happens: Test) -> Fraction:
    """The exact chance that it happens in one roll of the dice."""
    return Fraction(ways(dice, happens), 6**dice)


def grid(dice: int, happens: Test) -> str:
    """Every roll in order, as 1 where it happens and 0 where it does not."""
    rolls = (tuple(sorted(roll)) for roll in product(FACES, repeat=dice))
    return "".join("1" if happens(roll) else "0" for roll in rolls)
