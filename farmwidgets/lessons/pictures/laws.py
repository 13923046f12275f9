"""The exact distributions that several pictures draw."""

from fractions import Fraction
from functools import cache
from math import comb

from farmwidgets.core.game import FACES

ONE_FACE = Fraction(1, len(FACES))


@cache
def binomial(trials: int, chance: Fraction = ONE_FACE) -> tuple[Fraction, ...]:
    """The chances of 0, 1, … `trials` successes."""
    return tuple(comb(trials, k) * chance**k * (1 - chance) ** (trials - k) for k in range(trials + 1))
