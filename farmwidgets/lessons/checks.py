"""An author's arguments, checked where they are given, so that the error names them."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from farmwidgets.core.errors import wrong_kind
from farmwidgets.lessons import marking


def function(value: Any, name: str) -> Callable[..., Any]:
    if not callable(value):
        raise wrong_kind(value, name, "function")
    return value


def probability(value: Any, name: str) -> Fraction:
    if not marking.is_probability(found := marking.exact(value, name)):
        raise wrong_kind(value, name, "probability")
    return found
