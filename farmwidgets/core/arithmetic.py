"""Short sums, worked out exactly. Nothing here is evaluated as code."""

from collections.abc import Sequence
from fractions import Fraction

from farmwidgets.core.errors import FarmError

MAX_BITS = 4000  # of any numerator or denominator along the way

Token = Fraction | str  # a number, or a sign


class Malformed(Exception):
    """The tokens are not a sum."""


def evaluate(tokens: Sequence[Token]) -> Fraction:
    """Raises Malformed, or a FarmError for a sum that has no value."""
    parser = _Parser(tokens)
    try:
        value = parser.sum()
    except ZeroDivisionError:
        raise FarmError("number.zero") from None
    if parser.tokens:
        raise Malformed
    return value


def power(base: Fraction, exponent: int) -> Fraction:
    return _bounded(base, abs(exponent)) ** exponent


def _bounded(value: Fraction, times: int = 1) -> Fraction:
    bits = max(abs(value.numerator), value.denominator).bit_length() - 1
    if bits * times > MAX_BITS or times > MAX_BITS:
        raise FarmError("number.huge")
    return value


class _Parser:
    """Recursive descent, with the usual order of operations."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = list(reversed(tokens))

    def sees(self, *signs: str) -> bool:
        return bool(self.tokens) and self.tokens[-1] in signs

    def take(self, sign: str) -> bool:
        if found := self.sees(sign):
            self.tokens.pop()
        return found

    def sum(self) -> Fraction:
        value = self.product()
        while self.sees("+", "-"):
            sign = self.tokens.pop()
            term = self.product()
            value = _bounded(value + term if sign == "+" else value - term)
        return value

    def product(self) -> Fraction:
        value = self.power()
        while True:
            if self.take("/"):
                value = _bounded(value / self.power())
            elif self.take("*") or self.sees("("):
                value = _bounded(value * self.power())
            else:
                return value

    def power(self) -> Fraction:
        if self.take("+"):
            return self.power()
        if self.take("-"):
            return -self.power()
        base = self.atom()
        if not self.take("^"):
            return base
        exponent = self.power()
        if exponent.denominator != 1:
            raise FarmError("number.power")
        return power(base, exponent.numerator)

    def atom(self) -> Fraction:
        value = self.tokens.pop() if self.tokens else None
        if value == "(":
            value = self.sum()
            if not self.take(")"):
                raise Malformed
        if not isinstance(value, Fraction):
            raise Malformed
        return value / 100 if self.take("%") else value
