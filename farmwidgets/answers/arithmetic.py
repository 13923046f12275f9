"""Short sums, worked out exactly where they have no irrational root. Nothing here is evaluated as code."""

import math
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from farmwidgets.core.errors import FarmError

MAX_BITS = 4000  # of any numerator or denominator along the way
MAX_COUNTED = 500  # the largest n of n! and nCk; 500! just fits in MAX_BITS
ROOT_PLACES = 40  # the decimals to which an irrational root is worked out
CHOOSE, ARRANGE = "\x04", "\x05"  # the signs of 6C2 and 6P2, which cannot be mistaken for letters

Token = Fraction | str  # a number, or a sign


class Malformed(Exception):
    """The tokens are not a sum."""


class Operation(NamedTuple):
    left: Fraction
    sign: str
    right: Fraction
    result: Fraction


class Total(NamedTuple):
    value: Fraction
    is_exact: bool  # False where `value` only approximates an irrational number
    operations: list[Operation]  # in the order in which they were done


def evaluate(tokens: Sequence[Token]) -> Total:
    """Work out a sum. Raises Malformed, or a FarmError for a sum that has no value."""
    parser = _Parser(tokens)
    try:
        value = parser.sum()
    except ZeroDivisionError:
        raise FarmError("number.zero") from None
    if parser.tokens:
        raise Malformed
    if not parser.has_approximated:
        return Total(value, True, parser.operations)
    simple = value.limit_denominator(10**9)  # roots can cancel, as in √2 × √8
    is_simple = abs(simple - value) <= abs(value) / 10 ** (ROOT_PLACES - 10)
    return Total(simple if is_simple else value, is_simple, parser.operations)


def power(base: Fraction, exponent: int) -> Fraction:
    return _bounded(base, abs(exponent)) ** exponent


def _bounded(value: Fraction, times: int = 1) -> Fraction:
    bits = max(abs(value.numerator), value.denominator).bit_length() - 1
    if bits * times > MAX_BITS or times > MAX_BITS:
        raise FarmError("number.huge")
    return value


def _counted(value: Fraction, fault: str) -> int:
    if value.denominator != 1 or value < 0:
        raise FarmError(fault)
    if value > MAX_COUNTED:
        raise FarmError("number.huge")
    return value.numerator


class _Parser:
    """Recursive descent, with the usual order of operations."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = list(reversed(tokens))
        self.has_approximated = False
        self.operations: list[Operation] = []

    def done(self, left: Fraction, sign: str, right: Fraction, result: Fraction) -> Fraction:
        self.operations.append(Operation(left, sign, right, _bounded(result)))
        return result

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
            value = self.done(value, str(sign), term, value + term if sign == "+" else value - term)
        return value

    def product(self) -> Fraction:
        value = self.power()
        while True:
            if self.take("/"):
                value = self.done(value, "/", divisor := self.power(), value / divisor)
            elif self.take("*") or self.sees("(", "√"):
                value = self.done(value, "*", factor := self.power(), value * factor)
            else:
                return value

    def power(self) -> Fraction:
        if self.take("+"):
            return self.power()
        if self.take("-"):
            return -self.power()
        base = self.counting()
        if not self.take("^"):
            return base
        exponent = self.power()
        if exponent.denominator != 1:
            raise FarmError("number.power")
        self.operations.append(Operation(base, "^", exponent, result := power(base, exponent.numerator)))
        return result

    def counting(self) -> Fraction:
        """Read 6C2, 6P2 or 4!. Factorials side by side are one factor, as in 6!/2!4!."""
        value = self.atom()
        if self.sees(CHOOSE, ARRANGE):
            ways = math.comb if self.tokens.pop() == CHOOSE else math.perm
            among, chosen = _counted(value, "number.choose"), _counted(self.atom(), "number.choose")
            if chosen > among:
                raise FarmError("number.choose")
            return self.done(value, CHOOSE, Fraction(chosen), Fraction(ways(among, chosen)))
        if not self.take("!"):
            return value
        value = Fraction(math.factorial(_counted(value, "number.factorial")))
        return _bounded(value * self.counting()) if self.tokens[-2:-1] == ["!"] != self.tokens[-1:] else value

    def root(self, square: Fraction) -> Fraction:
        if square < 0:
            raise FarmError("number.root")
        scale = 10**ROOT_PLACES
        root = Fraction(
            math.isqrt(square.numerator * square.denominator * scale**2), square.denominator * scale
        )
        self.has_approximated |= root**2 != square
        return _bounded(root)

    def atom(self) -> Fraction:
        if self.take("√"):
            return self.root(self.atom())
        value = self.tokens.pop() if self.tokens else None
        if value == "(":
            value = self.sum()
            if not self.take(")"):
                raise Malformed
        if not isinstance(value, Fraction):
            raise Malformed
        return value / 100 if self.take("%") else value
