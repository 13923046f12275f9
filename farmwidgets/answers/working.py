"""Whether a typed calculation shows a stated result, and whether a fraction is in its simplest form."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from farmwidgets.answers import reading
from farmwidgets.answers.arithmetic import Total
from farmwidgets.i18n import rounded

# "unknown" has the right value, but is made of numbers that no model calculation has.
Finding = Literal["shown", "copied", "unknown", "wrong"]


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
    """Judge a working, which may have several sides. Raises FarmError if it cannot be read."""
    reading.read(text, lang, "number")
    result = models[0].value
    sides = {side: reading.worked_out(side) for side in reading.sides_of(text, lang)}
    worked = [total for side, total in sides.items() if not _is_copied(side, total)]
    if not worked:
        is_result = any(rounded(total.value, places) == rounded(result, places) for total in sides.values())
        return "copied" if is_result else "wrong"
    if not (right := [total for total in worked if total.value == result]):
        return "wrong"
    return "shown" if any(_follows(own, one) for own in right for one in models) else "unknown"
