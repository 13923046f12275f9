"""Numbers and short sums as pupils type them, read exactly. Nothing here is evaluated as code."""

import re
import unicodedata
from fractions import Fraction

from farmwidgets.core.errors import FarmError, excerpt

MAX_LENGTH = 120
MAX_BITS = 4000  # of any numerator or denominator along the way
_SIGNS = str.maketrans("−–—×·⋅x÷⁄∕[]", "---****///()")
_TOKEN = re.compile(r"\d+\.?\d*|\.\d+|.")


def read_number(text: str) -> Fraction:
    """The exact value of `1/6`, `0,167`, `16.7 %`, `1 in 6`, `1 sur 6`, `½` or `1-(5/6)^4`.

    A comma is a decimal mark, unless it can only be grouping thousands, as in `671/1,296`.
    Raises ValueError, with the cause.
    """
    if not isinstance(text, str) or not text.strip():
        raise FarmError("number.empty")
    if len(text) > MAX_LENGTH:
        raise FarmError("number.long", most=MAX_LENGTH)
    if ":" in text:
        raise FarmError("number.ratio")
    reader = _Reader(text)
    try:
        value = reader.sum()
    except ZeroDivisionError:
        raise FarmError("number.zero") from None
    if reader.tokens:
        raise reader.unreadable()
    return value


def without_thousands(text: str) -> str:
    return re.sub(r"(?<![\d.,])[1-9]\d{0,2}(,\d{3})+(?!\d)", lambda found: found[0].replace(",", ""), text)


def _plain(text: str) -> str:
    """The same sum in ASCII, with a space only where two numbers meet."""
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+", r"^\g<0>", text)
    text = re.sub("[¼-¾⅐-⅞]", r" \g<0> ", text)
    text = " ".join(unicodedata.normalize("NFKC", text).casefold().replace("\u200b", "").split())
    text = re.sub(r"^(=|≈|~|about|environ) ?|(?<=[\d%)]) ?\.$", "", text)
    text = re.sub(r"p(er|our) ?cents?", "%", text)
    text = re.sub(r"((chances?|times?|fois) ?)?(out of|in|sur|over)", "/", text)
    text = re.sub(r" ?([^\d ]) ?", r"\1", text.translate(_SIGNS).strip()).replace("**", "^")
    text = re.sub(r"(?<![\d.,/])(\d+) (\d{1,2}/\d+)(?![\d.,])", r"(\1+\2)", text)  # one and a half
    text = re.sub(r"(?<=\d) (?=\d{3}(?!\d))", "", text)
    if "/" in text or re.search(r",\d{3}[,.]\d", text):
        text = without_thousands(text)
    return text.replace(",", ".")


def _bounded(value: Fraction, times: int = 1) -> Fraction:
    if (max(abs(value.numerator), value.denominator).bit_length() - 1) * times > MAX_BITS or times > MAX_BITS:
        raise FarmError("number.huge")
    return value


class _Reader:
    """Recursive descent, with the usual order of operations."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = _TOKEN.findall(_plain(text))[::-1]

    def unreadable(self) -> FarmError:
        return FarmError("number.unreadable", text=excerpt(self.text.strip()))

    def take(self, *signs: str) -> str:
        return self.tokens.pop() if self.tokens and self.tokens[-1] in signs else ""

    def sum(self) -> Fraction:
        value = self.product()
        while sign := self.take("+", "-"):
            value = _bounded(value + self.product() * (1 if sign == "+" else -1))
        return value

    def product(self) -> Fraction:
        value = self.power()
        while sign := self.take("*", "/") or ("*" if self.tokens[-1:] == ["("] else ""):
            value = _bounded(value * self.power() if sign == "*" else value / self.power())
        return value

    def power(self) -> Fraction:
        if sign := self.take("+", "-"):
            return self.power() * (1 if sign == "+" else -1)
        base = self.atom()
        if not self.take("^"):
            return base
        exponent = self.power()
        if exponent.denominator != 1:
            raise FarmError("number.power")
        return _bounded(base, abs(exponent.numerator)) ** exponent.numerator

    def atom(self) -> Fraction:
        if self.take("("):
            value = self.sum()
            if not self.take(")"):
                raise self.unreadable()
        elif self.tokens and self.tokens[-1].strip(".").replace(".", "").isdecimal():
            value = Fraction(self.tokens.pop())
        else:
            raise self.unreadable()
        return value / 100 if self.take("%") else value
