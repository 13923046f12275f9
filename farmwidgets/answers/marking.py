"""Whether a typed number is the answer."""

import math
import re
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from itertools import permutations
from numbers import Rational
from typing import Any, NamedTuple

from farmwidgets.answers import reading, spelling
from farmwidgets.answers.reading import Reading
from farmwidgets.core.errors import FarmError, excerpt, whole
from farmwidgets.i18n import rounded
from farmwidgets.ui.words import Number

MOST_PLACES = 8
FLOAT_ERROR = 1e-12  # relative; what a few operations on floats can add up to


def _written(number: str) -> Fraction:
    try:
        return Fraction(number)
    except ValueError:
        return reading.read(number, "en").value


def exact(number: Any, name: str = "answer") -> Fraction:
    """An author's number as a fraction. The float `1/6` means a sixth, and so does the text "1/6"."""
    try:
        value = _written(number) if isinstance(number, str) else Fraction(number)
    except (TypeError, ValueError, ArithmeticError):
        raise FarmError("author.number", name=name, value=excerpt(repr(number))) from None
    if isinstance(number, Rational):
        return Fraction(int(value.numerator), int(value.denominator))  # NumPy's integers overflow
    simple = value.limit_denominator(100_000)
    return simple if math.isclose(simple, value, rel_tol=FLOAT_ERROR, abs_tol=1e-15) else value


class Target(NamedTuple):
    """A value that a pupil may be aiming at, to be rounded to `places`."""

    value: Fraction
    places: int

    def is_met_by(self, given: Reading) -> bool:
        gap = abs(given.value - self.value)
        if gap == 0 or (self._was_float and gap <= abs(self.value) * FLOAT_ERROR):
            return True
        asked = rounded(self.value, self.places)
        match given.form:
            case "decimal":
                return given.value == asked or gap < Fraction(1, 10 ** (self.places + 1))
            case "calculation":
                return rounded(given.value, self.places) == asked
            case "root":  # the answer can only be a float, or a decimal that its author rounded
                roundings = [rounded(given.value, places) for places in range(self.places, MOST_PLACES + 1)]
                is_rounded = self.value.denominator > 1 and self.value in roundings
                return is_rounded or gap <= abs(self.value) * Fraction(FLOAT_ERROR)
            case "dotted":  # the answer's own digits, which only seemed to recur
                return given.places > self.places and gap < Fraction(1, 10**given.places)
        return False

    @property
    def _was_float(self) -> bool:
        denominator = self.value.denominator
        return denominator > 2**40 and denominator.bit_count() == 1


def passes_for(given: Fraction, value: Fraction, places: int) -> bool:
    """Whether `given`, written exactly or rounded as a pupil might, would be taken for `value`."""
    if abs(given - value) > Fraction(2, 10**places):
        return False
    decimals = (Reading(rounded(given, more), "decimal", more) for more in range(places, places + 3))
    return any(map(Target(value, places).is_met_by, [Reading(given, "exact"), *decimals]))


def are_told_apart(answer: Fraction, wrong: Iterable[Fraction], places: int) -> bool:
    """Whether the right answer and each wrong one differ once rounded, and the right one does not round to nothing."""
    if answer and not rounded(answer, places):
        return False
    return not any(passes_for(one, other, places) for one, other in permutations([answer, *wrong], 2))


def is_probability(value: Fraction) -> bool:
    return 0 <= value <= 1


def read_answer(text: str, lang: str, places: int, probability: bool) -> Reading:
    """Read the answer to a question or to a box of a diagram. Raises FarmError for what costs no try.

    As a probability, the English `3,125/100` makes sense only with a decimal comma, and is read so.
    """
    reading.check_length(text)
    if re.fullmatch(r"\s*[1-9]\d+\s*!+\s*", text):
        raise FarmError("number.exclaimed")  # "12!" is far more often a pleased pupil than 479,001,600
    asked: spelling.Asked = "probability" if probability else "number" if places else "count"
    given = reading.read(text, lang, asked)
    if probability and re.fullmatch(r"\s*50\s*[-/]\s*50\s*", text):
        raise FarmError("number.ratio_words")
    is_share = spelling.names_a_part(text) or (given.value.denominator > 1 and spelling.says_out_of(text))
    if asked == "count" and is_share:
        raise FarmError("question.count")  # "10 out of 30" means 10, or a third
    if probability and not is_probability(given.value):
        with suppress(FarmError):
            pointed = reading.read(text.replace(",", "."), lang, asked)
            return pointed if is_probability(pointed.value) else given
    return given


def check_probability(text: str, given: Reading) -> None:
    if is_probability(given.value):
        return
    if 1 < given.value <= 100 and given.form == "decimal" and not {"%", "/"} & set(text):
        raise FarmError("question.percent", value=Number(given.value, 6))
    raise FarmError("question.range")


def mark(
    text: str, answer: Fraction | float, *, places: int = 2, probability: bool = True, lang: str = "en"
) -> bool:
    """Whether `text` is right for `answer`, as a lesson marks it. Raises FarmError for what costs no try.

    An exact form must equal the answer. A decimal must be the answer rounded to `places`, or nearer to it
    than a tenth of the last place. A calculation with rounded figures in it must round to the answer.
    """
    target = Target(exact(answer), whole(places, "places", 0, MOST_PLACES))
    given = read_answer(text, lang, target.places, bool(probability))
    if probability:
        check_probability(text, given)
    return target.is_met_by(given)
