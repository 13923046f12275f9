"""Whether a typed calculation shows a stated result, and whether a fraction is in its simplest form."""

import re
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Literal, get_args

from farmwidgets.answers import reading
from farmwidgets.answers.arithmetic import Total
from farmwidgets.core.errors import FarmError
from farmwidgets.i18n import rounded

# "unknown" has the right value, but is made of numbers that no model calculation has.
# "scaled" is one fraction that equals the result, but whose numbers are not the counts.
Finding = Literal["shown", "unknown", "scaled", "copied", "wrong"]  # the best first


_FORMULA_SIDE = re.compile(r".*\b[PEV](?:_?\w|_\(.\W?\))?\([^()]*\)[^=≈()]*[=≈]", re.DOTALL)
_BETWEEN_STEPS = re.compile(r"[;\n]|\b(?:so|therefore|donc|d['’]où)\b", re.IGNORECASE)
MOST_LETTERS = 400


def after_formulas(text: str) -> str:
    """Return the numbers at the end of a working such as "P(A∩B) = P(A) × P_A(B) = 0.3 × 0.5"."""
    formulas = _FORMULA_SIDE.match(text[:MOST_LETTERS])
    return text[formulas.end() :] if formulas and text[formulas.end() :].strip() else text


def is_simplest(text: str, lang: str, value: Fraction) -> bool:
    """Return whether a working that can be read has this value as a fraction in its simplest form."""
    return str(value) in (side.strip("()") for side in reading.sides_of(text, lang))


def _figures(total: Total) -> set[Fraction]:
    """Return the numbers that a calculation works with, and those that it meets on the way."""
    return {figure for step in total.operations for figure in (step.left, step.right)}


def _is_made_of(total: Total, known: set[Fraction]) -> bool:
    """Return whether both sides of the last operation are known numbers, or are worked out from known numbers."""
    known = known | {Fraction(1)}
    *earlier, last = total.operations
    for step in earlier:
        if {step.left, step.right} <= known:
            known.add(step.result)
    return {last.left, last.right} <= known


def _is_copied(side: str, total: Total) -> bool:
    return not total.operations or side.strip("()") == str(total.value)


def _follows(own: Total, model: Total) -> bool:
    """Return whether two calculations of one result are made of the same numbers, however they are written."""
    if own.value in _figures(own) - _figures(model):  # such as the result times 1
        return False
    return _is_made_of(own, _figures(model)) and _is_made_of(model, _figures(own))


def model(calculation: str) -> Total:
    """Work out an author's calculation. Raises FarmError if it cannot be read."""
    reading.read(calculation, "en", "number")
    return reading.worked_out(reading.sides_of(calculation, "en")[0])


def finding(text: str, lang: str, models: Sequence[Total], places: int) -> Finding:
    """Judge a working by its best step. Steps in words are passed over. Raises FarmError if no step can be read."""
    found = []
    for step in _BETWEEN_STEPS.split(text[:MOST_LETTERS]):
        with suppress(FarmError):
            found.append(_finding(after_formulas(step), lang, models, places))
    if not found:
        raise FarmError("parts.no_calculation" if text.strip() else "parts.empty")
    return min(found, key=get_args(Finding).index)


def _finding(text: str, lang: str, models: Sequence[Total], places: int) -> Finding:
    reading.read(text, lang, "number")
    result = models[0].value
    sides = {side: reading.worked_out(side) for side in reading.sides_of(text, lang)}
    worked = [total for side, total in sides.items() if not _is_copied(side, total)]
    if not worked:
        is_result = any(rounded(total.value, places) == rounded(result, places) for total in sides.values())
        return "copied" if is_result else "wrong"
    if not (right := [total for total in worked if total.value == result]):
        return "wrong"
    if any(_follows(own, one) for own in right for one in models):
        return "shown"
    return (
        "scaled"
        if all(re.fullmatch(r"\(?\d+/\d+\)?", side) for side in sides if sides[side] in right)
        else "unknown"
    )
