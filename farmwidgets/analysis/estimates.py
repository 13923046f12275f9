"""Estimates with their 95% intervals."""

import math
from collections.abc import Mapping
from fractions import Fraction
from statistics import NormalDist
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2


def student(freedom: int) -> float:
    """The 97.5% point of Student's t: exact for 1 and 2 degrees of freedom, then within 1% by its series."""
    if freedom <= 2:
        return math.tan(0.475 * math.pi) if freedom == 1 else 0.95 * math.sqrt(2 / (1 - 0.95**2))
    settings = (
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
    )
    return Z + sum(term / freedom**power for power, term in enumerate(settings, 1))


def around(value: float, variance: float, count: int) -> Estimate:
    margin = student(count - 1) * math.sqrt(variance / count) if count > 1 else math.inf
    return Estimate(value, value - margin, value + margin)


def mean(counts: Mapping[int, int], unit: float = 1) -> Estimate:
    """The mean of whole numbers, from how often each came up. The sums are exact, so their order is of no account."""
    games = sum(counts.values())
    centre = Fraction(sum(value * count for value, count in counts.items()), games)
    squares = sum(value**2 * count for value, count in counts.items()) - games * centre**2
    return around(float(centre) * unit, float(squares) / max(games - 1, 1) * unit**2, games)


def of_sums(count: int, total: float, squares: float) -> Estimate:
    """The mean of some values, from their sum and the sum of their squares."""
    return around(total / count, max(squares - total**2 / count, 0) / max(count - 1, 1), max(count, 2))


def share(hits: float, trials: int) -> Estimate:
    """Wilson's interval, which stays honest near 0 and 1."""
    centre = (hits + Z**2 / 2) / (trials + Z**2)
    margin = Z * math.sqrt(hits * (trials - hits) / trials + Z**2 / 4) / (trials + Z**2)
    return Estimate(hits / trials, max(centre - margin, 0), min(centre + margin, 1))
