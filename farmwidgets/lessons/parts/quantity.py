"""A number that remembers which earlier answers it was worked out from, so that a slip can be followed through."""

import operator
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import total_ordering
from math import isqrt
from numbers import Real
from typing import Any, NamedTuple

from farmwidgets.answers import marking
from farmwidgets.i18n import rounded

ROOT_PLACES = 12
Place = tuple[int, int]  # the index of a part, and that of a number in its answer
OwnAnswers = Mapping[Place, Fraction]  # what the pupil gave


class Followed(NamedTuple):
    value: Fraction
    parts: frozenset[int] = frozenset()  # those in which the pupil's own answer differs from the right one


@total_ordering
class Quantity:
    """An exact number. Arithmetic on it gives another Quantity, and `value` is what it comes to."""

    def __init__(self, value: Fraction) -> None:
        self.value = value

    @property
    def sources(self) -> set[int]:
        """The parts whose answers it is made of."""
        return set()

    def followed(self, own: OwnAnswers) -> Followed:
        """Work it out again from the pupil's answers. Raises ArithmeticError if they give it no value."""
        return Followed(self.value)

    def __eq__(self, other: object) -> bool:
        """Compare the right values, whatever a pupil has answered."""
        return self.value == quantity(other).value if isinstance(other, Quantity | Real) else NotImplemented

    def __lt__(self, other: Any) -> bool:
        return self.value < quantity(other).value

    def __hash__(self) -> int:
        return hash(self.value)

    def __repr__(self) -> str:
        return f"Quantity({self.value})"

    def __add__(self, other: Any) -> "Quantity":
        return _Operation(operator.add, self, other)

    def __sub__(self, other: Any) -> "Quantity":
        return _Operation(operator.sub, self, other)

    def __rsub__(self, other: Any) -> "Quantity":
        return _Operation(operator.sub, other, self)

    def __mul__(self, other: Any) -> "Quantity":
        return _Operation(operator.mul, self, other)

    def __truediv__(self, other: Any) -> "Quantity":
        return _Operation(operator.truediv, self, other)

    def __rtruediv__(self, other: Any) -> "Quantity":
        return _Operation(operator.truediv, other, self)

    def __pow__(self, power: int) -> "Quantity":
        return _Operation(operator.pow, self, operator.index(power))

    def __neg__(self) -> "Quantity":
        return 0 - self

    def rounded(self, places: int = 0) -> "Quantity":
        return _Operation(_rounded, self, places)

    def root(self) -> "Quantity":
        """Return its square root, which is cut after 12 decimal places if it does not end."""
        return _Operation(_root, self, ROOT_PLACES)

    __radd__, __rmul__ = __add__, __mul__


def quantity(given: Any, name: str = "answer") -> Quantity:
    return given if isinstance(given, Quantity) else Quantity(marking.exact(given, name))


def worked_out(function: Callable[[Fraction, Fraction], Fraction], first: Any, second: Any) -> Quantity:
    """Return a function of two quantities. It may raise ArithmeticError for answers that it cannot work with."""
    return _Operation(function, first, second)


def _rounded(value: Fraction, places: Fraction) -> Fraction:
    return rounded(value, int(places))


def _root(value: Fraction, places: Fraction) -> Fraction:
    if value < 0:
        raise ArithmeticError("A negative number has no square root.")
    scale = 10 ** int(places)
    return Fraction(isqrt(int(value * scale**2)), scale)


class _Operation(Quantity):
    def __init__(self, operation: Callable[[Any, Any], Fraction], left: Any, right: Any) -> None:
        self._operation, self._left, self._right = operation, quantity(left), quantity(right)
        super().__init__(operation(self._left.value, self._right.value))

    @property
    def sources(self) -> set[int]:
        return self._left.sources | self._right.sources

    def followed(self, own: OwnAnswers) -> Followed:
        left, right = self._left.followed(own), self._right.followed(own)
        return Followed(self._operation(left.value, right.value), left.parts | right.parts)


class Answer(Quantity):
    """One number of a part's answer. If the pupil left it out, it is worked out from their earlier answers."""

    def __init__(self, place: Place, right: Quantity) -> None:
        super().__init__(right.value)
        self._place, self._right = place, right

    @property
    def sources(self) -> set[int]:
        return {self._place[0]}

    def followed(self, own: OwnAnswers) -> Followed:
        if (given := own.get(self._place)) is None:
            return self._right.followed(own)
        return Followed(given, frozenset(self.sources if given != self.value else ()))


class Listing(Answer):
    """The number of outcomes in a list. The part's next numbers are 1 or 0, as each right outcome was listed or not."""

    def __init__(self, part: int, outcomes: Sequence[Any]) -> None:
        super().__init__((part, 0), quantity(len(outcomes)))
        self._outcomes = outcomes

    def count(self, fits: Callable[[Any], bool]) -> Quantity:
        """Return how many of the listed outcomes fit an event."""
        places = ((self._place[0], at) for at, outcome in enumerate(self._outcomes, 1) if fits(outcome))
        return sum((Answer(place, quantity(1)) for place in places), quantity(0))
