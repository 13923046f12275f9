"""An author's arguments, checked where they are given, so that the error names them."""

from collections.abc import Callable, Collection
from fractions import Fraction
from typing import Any

from farmwidgets.answers import marking
from farmwidgets.core.errors import FarmError, expect, whole, wrong_kind
from farmwidgets.lessons.writing import slips


def function(value: Any, name: str) -> Callable[..., Any]:
    if not callable(value):
        raise wrong_kind(value, name, "function")
    return value


def answer(value: Any, is_chance: bool) -> Fraction:
    found = marking.exact(value)
    if is_chance and not marking.is_probability(found):
        raise FarmError("author.probability", answer=float(found))
    return found


def places(value: Any) -> int:
    return whole(value, "places", 0, marking.MOST_PLACES)


def steps(value: Any, name: str = "steps") -> list[Any]:
    """Check that the steps are a list. A tuple would be taken for a pair of languages."""
    if not (isinstance(value, list) and value and all(isinstance(step, Collection) for step in value)):
        raise wrong_kind(value, name, "list")
    return value


def art(value: Any) -> list[str]:
    expect(value, "art", str, "text")
    slips.check_art(value.split())
    return value.split()


def probability(value: Any, name: str) -> Fraction:
    if not marking.is_probability(found := marking.exact(value, name)):
        raise wrong_kind(value, name, "probability")
    return found
