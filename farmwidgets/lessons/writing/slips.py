"""An author's likely slips. Each is a warning at the author's own line, so a lesson that has one still runs."""

import inspect
import re
import warnings
from collections.abc import Callable, Container
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from farmwidgets import assets
from farmwidgets.core.errors import FarmError, excerpt
from farmwidgets.i18n import translate

_PACKAGE = str(Path(assets.__file__).parent)
# What Python makes of \approx, \binom, \frac, \neq, \right, \times and \vec in a string with no r.
_ESCAPES = {"\a": "a", "\b": "b", "\f": "f", "\n": "n", "\r": "r", "\t": "t", "\v": "v"}
_ESCAPED = re.compile("[\a\b\f\r\t\v](?=[a-z])|\n(?=(?:eq?|ot|u)\\b)")


class Slip(UserWarning):
    """Something in a lesson that its author cannot have meant."""


def warn(key: str, **values: Any) -> None:
    frame, level = inspect.currentframe(), 1
    while frame and frame.f_back and frame.f_code.co_filename.startswith(_PACKAGE):
        frame, level = frame.f_back, level + 1
    warnings.warn(translate("en", f"slip.{key}", **values), Slip, stacklevel=level)


def repaired(latex: str) -> str:
    return _ESCAPED.sub(lambda found: f"\\{_ESCAPES[found[0]]}", latex)


def check_formula(latex: str) -> None:
    if found := _ESCAPED.search(latex):
        command = re.match("[a-z]*", latex[found.end() :])
        warn("raw", command=f"\\{_ESCAPES[found[0]]}{command and command[0]}")


def check_braces(runs: list[str], values: Container[str]) -> None:
    for name in re.findall(r"(?<!\{)\{(\w+)\}", " ".join(runs)):
        if name in values:
            warn("braces", slot=f"{{{{{name}}}}}", given=f"{{{name}}}")


@cache
def _drawings() -> list[str]:
    """Return the names of the drawings. None are known on the static site, whose Python has no art."""
    path = assets.STATIC / "art.svg"
    return re.findall(r'<symbol id="fw-([\w-]+)"', path.read_text("utf-8")) if path.exists() else []


def check_art(names: list[str]) -> None:
    for name in names:
        if _drawings() and name not in [*_drawings(), *"123456?"]:
            warn("art_file" if "." in name else "art", name=excerpt(name), names=_drawings())


class _Probe(tuple):
    """A roll that notices being taken for one face."""

    __hash__ = tuple.__hash__

    def __eq__(self, other: object) -> bool:
        if isinstance(other, int | str):
            warn("roll", value=repr(other))
        return super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other


def check_measure(measure: Callable[..., Any], roll: tuple[Any, ...]) -> None:
    """Warn if a measure takes a roll for one face. Any other failure is left for the real rolls."""
    try:
        with suppress(LookupError, ValueError, ArithmeticError, AttributeError, AssertionError):
            measure(_Probe(roll))
    except TypeError as cause:
        if _Probe.__name__ in str(cause):
            raise _NotAFace("author.roll") from cause


class _NotAFace(FarmError, TypeError):
    pass
