"""A typed answer's value, and whether it claims to be exact or rounded."""

import re
from fractions import Fraction
from itertools import pairwise
from typing import Literal, NamedTuple

from farmwidgets.core import arithmetic, spelling
from farmwidgets.core.errors import ArgumentError, FarmError, excerpt, language
from farmwidgets.i18n import rounded

MAX_LENGTH = 120

# "dotted" is a decimal that ends in an ellipsis and seems to recur. A "calculation" has rounded figures in it.
Form = Literal["exact", "decimal", "dotted", "calculation"]

_TOKEN = re.compile(
    r"""
      (?P<digits>\d*\.\d*) \( (?P<period>\d+) \) (?:\.{2,})?
    | (?P<dotted>\d*\.\d+) \.{2,}
    | (?<![/^]) (?P<over>\d+\.?\d*) / 1(?P<zeros>0*) (?![\d.^e%])
    | (?P<decimal>\d+\.?\d*|\.\d+) (?:e(?P<exponent>[-+]?\d+))?
    | (?P<sign>.)
    """,
    re.VERBOSE,
)
_TIMES_TEN = re.compile(r"^([\d.]+)\*10\^(?:\(([-+]?\d+)\)|([-+]?\d+))$")
# A period shows itself by filling all the decimals, or by coming three times; thirds need only come twice.
_PERIOD = re.compile(r"\.(\d+?)\1+$|(\d)\2\2$|([36])\3$|(\d{2,}?)\4+$")


class Reading(NamedTuple):
    value: Fraction
    form: Form
    places: int = 0  # the decimals written; in a calculation, those of its coarsest figure


def check_length(text: object) -> None:
    if not isinstance(text, str):
        raise ArgumentError("number.not_text", value=excerpt(repr(text)))
    if not text.strip():
        raise FarmError("number.empty")
    if len(text) > MAX_LENGTH:
        raise FarmError("number.long", most=MAX_LENGTH)


def read(text: str, lang: str) -> Reading:
    """Working such as `2/3 = 0.67` must be true. It stands for its exact side, or else for its last."""
    language(lang)
    check_length(text)
    check_length(text := spelling.visible(text))
    sides = spelling.sides(text, lang)
    try:
        readings = [_side(side.removeprefix("≈")) for side in sides]
    except arithmetic.Malformed:
        raise _unreadable(text, sides) from None
    for (left, right), side in zip(pairwise(readings), sides[1:], strict=True):
        if not _agree(left, right, roughly=side.startswith("≈")):
            raise FarmError("number.unequal")
    return next((reading for reading in readings if reading.form == "exact"), readings[-1])


def _unreadable(text: str, sides: list[str]) -> FarmError:
    if any(re.search(r"\d:\d", side) for side in sides):
        return FarmError("number.ratio")
    if any(re.search(r"\d", side) and re.search(r"[^\W\d_]{2}|[<>≤≥≠\0]", side) for side in sides):
        return FarmError("number.words", text=excerpt(text))
    return FarmError("number.unreadable", text=excerpt(text))


def _side(text: str) -> Reading:
    text = _TIMES_TEN.sub(r"\1e\2\3", text)
    text = re.sub(r"^(\d+/\d+)%$", r"(\1)%", text)
    tokens = [found["sign"] or _figure(found) for found in _TOKEN.finditer(text)]
    value = arithmetic.evaluate([token if isinstance(token, str) else token.value for token in tokens])
    figures = [_with_percent(*pair) for pair in pairwise([*tokens, ""]) if isinstance(pair[0], Reading)]
    if len(figures) == 1:
        return figures[0]._replace(value=value)
    inexact = [figure for figure in figures if figure.form == "decimal" and figure.value.denominator > 1]
    if inexact:
        return Reading(value, "calculation", min(figure.places for figure in inexact))
    return Reading(value, "exact")


def _with_percent(figure: Reading | str, following: Reading | str) -> Reading:
    assert isinstance(figure, Reading)
    return Reading(figure.value / 100, figure.form, figure.places + 2) if following == "%" else figure


def _figure(found: re.Match[str]) -> Reading:
    if found["period"]:
        return Reading(_recurring(found["digits"], found["period"]), "exact")
    if digits := found["dotted"]:
        if period := _PERIOD.search(digits):
            return Reading(_recurring(digits, period[period.lastindex or 0]), "dotted", _places(digits))
        return Reading(Fraction(digits), "decimal", _places(digits))
    digits = found["over"] or found["decimal"]
    exponent = -len(found["zeros"]) if found["over"] else int(found["exponent"] or 0)
    value = Fraction(digits) * arithmetic.power(Fraction(10), exponent)
    return Reading(value, "decimal", max(_places(digits) - exponent, 0))


def _places(digits: str) -> int:
    return len(digits.partition(".")[2])


def _recurring(digits: str, period: str) -> Fraction:
    return Fraction(f"0{digits}") + Fraction(int(period), (10 ** len(period) - 1) * 10 ** _places(digits))


def _agree(left: Reading, right: Reading, roughly: bool) -> bool:
    """Equal, to the decimals of the coarser side. From three decimals on, they may be cut off."""
    inexact = [side.places for side in (left, right) if side.form != "exact"]
    if not inexact or (inexact == [0] and not roughly):
        return left.value == right.value
    places = min(inexact)
    cut_alike = places >= 3 and int(left.value * 10**places) == int(right.value * 10**places)
    return cut_alike or rounded(left.value, places) == rounded(right.value, places)
