"""What every layout file shares: TOML, numbers in range, and a map drawn in text."""

import difflib
import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from farmwidgets.core.errors import LayoutError, excerpt, is_integer
from farmwidgets.core.files import decode

MAX_BYTES = 64_000
MAX_NAME = 40
_WORD_PROCESSOR = str.maketrans("“”„‘’\u00a0\u202f", '"""\'\'  ', "\u200b\ufeff")


def parse(data: bytes) -> dict[str, Any]:
    text = decode(data, MAX_BYTES, LayoutError)
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(text.translate(_WORD_PROCESSOR))
    except (ValueError, RecursionError) as cause:
        place = re.search(r"line (\d+), column (\d+)", str(cause))
        lines = text.rstrip().split("\n")
        line = min(int(place[1]), len(lines)) if place else len(lines)
        reason = excerpt(str(cause).split(" (at")[0])
        raise LayoutError("layout.syntax", line=line, source=excerpt(lines[line - 1]), cause=reason) from None


def bundled(folder: Path, name: str) -> dict[str, Any]:
    return parse((folder / f"{name}.toml").read_bytes())


def required(keys: Mapping[str, Any], key: str, place: str = "") -> Any:
    if key in keys:
        return keys[key]
    for near in difflib.get_close_matches(key, [str(name).lower() for name in keys], 1, 0.8):
        typed = next(name for name in keys if str(name).lower() == near)
        raise LayoutError("layout.misspelt", name=place + key, typed=excerpt(typed))
    raise LayoutError("layout.missing", name=place + key)


def count(keys: Mapping[str, Any], key: str, least: int, most: int, place: str = "") -> int:
    value = required(keys, key, place)
    if not is_integer(value) or not least <= value <= most:
        raise LayoutError("error.whole", name=place + key, least=least, most=most, value=excerpt(repr(value)))
    return int(value)


def label(value: object, place: str) -> str:
    if not isinstance(value, str) or not 0 < len(value.strip()) <= MAX_NAME:
        raise LayoutError("layout.label", name=place, most=MAX_NAME)
    if any(unicodedata.category(c) in ("Cc", "Cs") for c in value.strip()):
        raise LayoutError("layout.control", name=place)
    return unicodedata.normalize("NFC", value.strip())


def grid(keys: Mapping[str, Any], key: str, allowed: str, most: int) -> tuple[str, ...]:
    """The rows of a rectangular map, top first, without indentation or blank lines."""
    text = required(keys, key)
    rows = [row for line in text.splitlines() if (row := line.strip())] if isinstance(text, str) else []
    if not rows:
        raise LayoutError("layout.no_map", name=key)
    if len(rows) > most or max(map(len, rows)) > most:
        raise LayoutError("layout.map_too_big", name=key, most=most)
    width = Counter(map(len, rows)).most_common(1)[0][0]
    for y, row in enumerate(rows, 1):
        for x, mark in enumerate(row, 1):
            if mark not in allowed:
                raise LayoutError(f"layout.{key}_mark", row=y, column=x, mark=excerpt(mark))
        if len(row) != width:
            raise LayoutError("layout.ragged", name=key, row=y, length=len(row), width=width)
    return tuple(rows)
