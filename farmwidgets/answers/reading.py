"""A typed answer's value, and whether it claims to be exact or rounded."""

import re
from fractions import Fraction
from itertools import pairwise
from typing import Literal, NamedTuple

from farmwidgets.answers import arithmetic, number_words, spelling, units, vocabulary
from farmwidgets.core.errors import ArgumentError, FarmError, excerpt, language
from farmwidgets.core.plain_text import visible
from farmwidgets.i18n import rounded

MAX_LENGTH = 120

# "dotted" is a decimal that ends in an ellipsis and seems to recur. A "calculation" has rounded figures in it.
# A "root" is exact but irrational, as √2 is, so its value is a close approximation.
Form = Literal["exact", "decimal", "dotted", "calculation", "root"]

_COUNTING = arithmetic.CHOOSE + arithmetic.ARRANGE
_TOKEN = re.compile(
    rf"""
      (?P<digits>\d*\.\d*) \( (?P<period>\d+) \) (?:\.\.+)?
    | (?P<dotted>\d*\.\d+) \.\.+
    | (?<![/^√{_COUNTING}]) (?P<over>\d+\.?\d*) / 1(?P<zeros>0*) (?![\d.^e%!{_COUNTING}])
    | (?P<decimal>\d+\.?\d*|\.\d+) (?:e(?P<exponent>[-+]?\d+))?
    | (?P<sign>.)
    """,
    re.VERBOSE,
)
_TIMES_TEN = re.compile(r"^([\d.]+)\*10\^(?:\(([-+]?\d+)\)|([-+]?\d+))$")
# A period shows itself by filling all the decimals, or by coming three times; thirds need only come twice.
_PERIOD = re.compile(r"\.(\d+?)\1+$|(\d)\2\2$|([36])\3$|(\d{2,}?)\4+$")
_COMPARISON = re.compile(r"[<>]=?|[≤≥⩽⩾≠]|(?<![\d)])!=|(?<=[\d%])±|(?<=[\d%] )±|[‰¢]")
# What a sum that cannot be read looks like, and the text under `number.` that explains it.
_FAULTS = {r"\d:\d": "ratio", r"[\d%][ ;&\0][-\d]": "several", r"[-+*/^√=]$": "unfinished"}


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


def read(text: str, lang: str, asked: spelling.Asked = None) -> Reading:
    """Read a typed answer, or raise a FarmError that says why it cannot be read.

    Working such as `2/3 = 0.67` must be true. It stands for its exact side, or else for its last.
    """
    language(lang)
    check_length(text)
    check_length(text := visible(text))
    try:
        sides = spelling.sides(text, lang, asked)
    except units.Refused as refused:
        raise _refusal(text, refused) from None
    try:
        readings = [_side(side.removeprefix("≈")) for side in sides]
    except arithmetic.Malformed:
        raise _unreadable(text, sides) from None
    for (left, right), side in zip(pairwise(readings), sides[1:], strict=True):
        if not _agree(left, right, roughly=side.startswith("≈")):
            raise FarmError("number.unequal")
    return next((reading for reading in readings if reading.form in ("exact", "root")), readings[-1])


def _has_number(text: str) -> bool:
    words = f"{number_words.any_number()}|{number_words.any_part()}"
    return any(c.isnumeric() for c in text) or bool(re.search(words, vocabulary.folded(text)))


def _refusal(text: str, refused: units.Refused) -> FarmError:
    """Name the word as the pupil typed it, with its capitals and accents."""
    if not _has_number(text):
        return FarmError("number.none", text=excerpt(text))
    if sign := _COMPARISON.search(text):
        return FarmError("number.qualified", word=sign[0])
    typed = re.findall(rf"{vocabulary.LETTER}+", text)
    word = next((word for word in typed if vocabulary.folded(word) == refused.word), refused.word)
    return FarmError(refused.key, text=excerpt(text), word=excerpt(word))


def _unreadable(text: str, sides: list[str]) -> FarmError:
    """Return the error that names why these sides are not sums."""
    if not _has_number(text) or _COMPARISON.search(text):
        return _refusal(text, units.Refused("number.unreadable"))
    if any(side.count("(") != side.count(")") for side in sides):
        return FarmError("number.brackets", text=excerpt(text))
    key = next((key for pattern, key in _FAULTS.items() if re.search(pattern, "=".join(sides))), "unreadable")
    return FarmError(f"number.{key}", text=excerpt(text))


def _tokens(side: str) -> list[Reading | str]:
    side = _TIMES_TEN.sub(r"\1e\2\3", side)
    side = re.sub(r"^(\d+/\d+)%$", r"(\1)%", side)
    return [found["sign"] or _figure(found) for found in _TOKEN.finditer(side)]


def _total(tokens: list[Reading | str]) -> arithmetic.Total:
    return arithmetic.evaluate([token if isinstance(token, str) else token.value for token in tokens])


def sides_of(text: str, lang: str) -> list[str]:
    """Return each side of a working that `read` accepts, in plain signs."""
    return [side.removeprefix("≈") for side in spelling.sides(visible(text), lang, "number")]


def worked_out(side: str) -> arithmetic.Total:
    """Return the value of one of `sides_of`, with its operations. Even a division by 10 or 100 is one of them."""
    return _total(_tokens(re.sub(r"(?<=\d)/(10*)(?![\d.e])", r"/(\1)", side)))


def _side(text: str) -> Reading:
    tokens = _tokens(text)
    value, is_exact, _ = _total(tokens)
    figures = [_with_percent(*pair) for pair in pairwise([*tokens, ""]) if isinstance(pair[0], Reading)]
    if len(figures) == 1 and "√" not in tokens and "!" not in tokens:
        return figures[0]._replace(value=value)
    inexact = [figure for figure in figures if figure.form == "decimal" and figure.value.denominator > 1]
    if inexact:
        return Reading(value, "calculation", min(figure.places for figure in inexact))
    return Reading(value, "exact") if is_exact else Reading(value, "root", arithmetic.ROOT_PLACES // 2)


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
