"""What every game's layout is read with: keys, numbers in range, names, and a map drawn in text."""

import difflib
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from farmwidgets.core.errors import LayoutError, excerpt, is_integer
from farmwidgets.i18n import Message, say

MAX_NAME = 40
MOST_KEY_WARNINGS = 10
_SPACED_CELLS = re.compile(r"\S(?:(?: *\t *| +)\S)*")  # two tabs in a row would be a cell left empty


def folded(text: object) -> str:
    """Its words, whatever their case, accents and punctuation."""
    letters = unicodedata.normalize("NFKD", str(text).casefold())
    return " ".join(re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c))))


def meant(typed: str, names: Iterable[Any]) -> Any:
    """The one of `names` that is spelt as `typed` is, or else the only one that folds as it does; or None."""
    names = list(names)
    if typed in names:
        return typed
    alike = [name for name in names if folded(name) == folded(typed) != ""]
    return alike[0] if len(alike) == 1 else None


def optional(keys: Mapping[str, Any], key: str) -> Any:
    return keys.get(meant(key, keys))


def required(keys: Mapping[str, Any], key: str) -> Any:
    if (typed := meant(key, keys)) is not None:
        return keys[typed]
    by_spelling = {str(name).lower(): name for name in keys}
    for near in difflib.get_close_matches(key, by_spelling, 1, 0.8):
        raise LayoutError("layout.misspelt", name=key, typed=excerpt(by_spelling[near]))
    raise LayoutError("layout.missing", name=key)


def unknown_keys(tables: Iterable[Mapping[str, Any]], known: Sequence[str]) -> tuple[Message, ...]:
    """Return a warning for each key of these tables that is not read, with the key that may have been meant."""
    unknown: dict[str, None] = {}
    for keys in tables:
        read = {meant(key, keys) for key in known}
        unknown |= {excerpt(typed): None for typed in keys if typed not in read}
    return tuple(
        say("warning.misspelt_key", typed=typed, name=near[0])
        if (near := difflib.get_close_matches(typed.lower(), known, 1))
        else say("warning.unknown_key", typed=typed)
        for typed in [*unknown][:MOST_KEY_WARNINGS]
    )


def count(keys: Mapping[str, Any], key: str, least: int, most: int) -> int:
    value = required(keys, key)
    if not is_integer(value) or not least <= value <= most:
        raise LayoutError("error.whole", name=key, least=least, most=most, value=excerpt(repr(value)))
    return int(value)


def label(value: object, key: str) -> str:
    if not isinstance(value, str) or not 0 < len(value.strip()) <= MAX_NAME:
        raise LayoutError("layout.label", name=key, most=MAX_NAME)
    if any(unicodedata.category(c) in ("Cc", "Cs") for c in value.strip()):
        raise LayoutError("layout.control", name=key)
    return unicodedata.normalize("NFC", value.strip())


def name_in(keys: Mapping[str, Any]) -> str:
    """A `Name` that will not do is passed over, as any unknown key is."""
    if "name" not in keys:
        with suppress(LayoutError):
            return label(optional(keys, "name"), "name")
    return label(keys.get("name", "custom"), "name")


def _lines(keys: Mapping[str, Any], key: str) -> list[str]:
    text = required(keys, key)
    return [line for line in text.splitlines() if line.strip()] if isinstance(text, str) else []


def _cells(line: str) -> str:
    row = line.strip().replace("\u00a0", " ")
    if _SPACED_CELLS.fullmatch(row):
        row = "".join(row.split())
    return row.replace("…", "...")


def grid(keys: Mapping[str, Any], key: str, allowed: str, most: int) -> tuple[str, ...]:
    """The rows of a rectangular map, top first, with a character for each cell."""
    rows = [_cells(line) for line in _lines(keys, key)]
    if not rows:
        raise LayoutError("layout.no_map", name=key)
    if len(rows) > most or max(len("".join(row.split())) for row in rows) > most:
        raise LayoutError("layout.map_too_big", name=key, most=most)
    width = Counter(map(len, rows)).most_common(1)[0][0]
    for y, row in enumerate(rows, 1):
        if any(mark.isspace() for mark in row):
            raise LayoutError("layout.gap", name=key, row=y)
        for x, mark in enumerate(row, 1):
            if mark not in allowed:
                raise LayoutError(f"layout.{key}_mark", name=key, row=y, column=x, mark=excerpt(mark))
        if len(row) != width:
            raise LayoutError("layout.ragged", name=key, row=y, length=len(row), width=width)
    return tuple(rows)


def indented_rows(keys: Mapping[str, Any], key: str) -> tuple[Message, ...]:
    """A warning for each row that starts further right than another, since its space may stand for a cell."""
    indents = [len(line) - len(line.lstrip()) for line in _lines(keys, key)]
    least = min(indents)
    return tuple(
        say("warning.indented", name=key, row=row) for row, indent in enumerate(indents, 1) if indent > least
    )
