"""A layout file as teachers type it: TOML, mended where a word processor left only one meaning."""

import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from farmwidgets.core.errors import LayoutError, excerpt
from farmwidgets.core.files import decode
from farmwidgets.core.game import Layout
from farmwidgets.core.layouts import folded

MAX_BYTES = 64_000
MAX_KEY_PARTS = 100  # the time and memory that `tomllib` needs grow with the square of a dotted key's parts
MAX_DIGITS = 1000  # Python refuses to write out a number that is much longer
_KEY_PART = r"""[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
_TOO_LONG = {
    "layout.long_key": (
        re.compile(rf"(?:\.[ \t]*+(?:{_KEY_PART})[ \t]*+){{{MAX_KEY_PARTS}}}"),
        MAX_KEY_PARTS,
    ),
    "layout.long_number": (re.compile(rf"\b(?:0[xob]|\d)[\da-fA-F_]{{{MAX_DIGITS + 1}}}"), MAX_DIGITS),
}
_WORD_PROCESSOR = str.maketrans("“”„‘’\u00a0\u202f", '"""\'\'  ', "\u200b\ufeff")
_GUILLEMET = re.compile("« ?| ?»")
_KEY = re.compile(r"""(^|[{,])([ \t]*)([^\W_][^=\n{}\[\],"#]{0,60}?)([ \t]*=)""", re.MULTILINE)
_BARE_KEY = re.compile(r"[\w-]+( *\. *[\w-]+)*", re.ASCII)
_COMMENT = re.compile(r"(?<!\S)# [^#\n]*$", re.MULTILINE)  # and not a row of fence
_TRIPLE_QUOTES = re.compile("\"\"\"|'''")
# What `tomllib` says, and the text under `layout.toml.` that explains it.
_CAUSES = {
    "Unterminated string|Illegal character '\\\\n'|Expected \"'": "quotes",
    "Invalid value": "value",
    "Expected '='|Invalid statement": "equals",
    "Unclosed array": "list",
    "Unclosed inline table|Invalid initial character": "braces",
    "Cannot (overwrite|declare|mutate)|Duplicate": "twice",
    "Expected newline": "after_value",
}


def read(data: bytes, make_layout: Callable[[Mapping[str, Any]], Layout]) -> Layout:
    """A file's layout. A fault in one of its keys is given that key's line."""
    text = decode(data, MAX_BYTES, LayoutError)
    keys = _parse(text)
    try:
        return make_layout(keys)
    except LayoutError as fault:
        fault.line = _line_of(fault, text.split("\n"))
        raise


def bundled(folder: Path, name: str) -> dict[str, Any]:
    return tomllib.loads((folder / f"{name}.toml").read_text(encoding="utf-8"))


def _parse(text: str) -> dict[str, Any]:
    if text.lstrip().startswith("{\\rtf"):
        raise LayoutError("layout.rtf")
    for spelling in _spellings(text):
        _check_lengths(spelling)
        try:
            return tomllib.loads(spelling)
        except (ValueError, RecursionError) as cause:
            fault = _syntax_fault(str(cause), spelling, text)
    raise fault


def _check_lengths(text: str) -> None:
    for key, (pattern, most) in _TOO_LONG.items():
        if found := pattern.search(text):
            fault = LayoutError(key, most=most)
            fault.line = text.count("\n", 0, found.start()) + 1
            raise fault


def _spellings(text: str) -> Iterator[str]:
    """The least mended first, so that names stay as they were typed wherever they can."""
    straight = text.translate(_WORD_PROCESSOR)
    yield text
    yield straight
    for quoted in text, straight, _GUILLEMET.sub('"', straight):
        yield _KEY.sub(_quoted_key, quoted)


def _quoted_key(found: re.Match[str]) -> str:
    """TOML wants quotes around a key that has a space or an accent."""
    before, space, key, equals = found.groups()
    return found[0] if _BARE_KEY.fullmatch(key) else f'{before}{space}"{key}"{equals}'


def _syntax_fault(said: str, mended: str, typed: str) -> LayoutError:
    lines = typed.rstrip().split("\n")
    place = re.search(r"line (\d+), column", said)
    line = min(int(place[1]), len(lines)) if place else len(lines)
    cause = next((name for pattern, name in _CAUSES.items() if re.match(pattern, said)), "other")
    mended = _COMMENT.sub("", mended)
    triple_quotes = list(_TRIPLE_QUOTES.finditer(mended))
    if len(triple_quotes) % 2:
        line, cause = mended.count("\n", 0, triple_quotes[-1].start()) + 1, "triple_quotes"
    return LayoutError("layout.syntax", line=line, source=excerpt(lines[line - 1].strip()), cause=cause)


def _line_of(fault: LayoutError, lines: list[str]) -> int | None:
    """From the fault's values: which `card` of how many `cards`, or a key's `name` and perhaps a `row` of its map."""
    if card := fault.values.get("card"):
        orders = _lines_with("wants", lines)
        return orders[card - 1] if len(orders) == fault.values["cards"] else _line_with("cards", lines)
    key = fault.values.get("typed") or fault.values.get("name")
    if not key or not (line := _line_with(key, lines)):
        return None
    if row := fault.values.get("row"):
        starts_at_once = lines[line - 1].partition("=")[2].strip(" \t\u00a0\"'“”«»")
        below = enumerate(lines[line:], line + 1)
        rows = [line] * bool(starts_at_once) + [number for number, text in below if text.strip()]
        return next(iter(rows[row - 1 :]), line)
    return line


def _line_with(key: str, lines: list[str]) -> int | None:
    return next(iter(_lines_with(key, lines)), None)


def _lines_with(key: str, lines: list[str]) -> list[int]:
    """The number of each line that sets this key, once for each time that it does."""
    return [
        number
        for number, line in enumerate(lines, 1)
        for found in _KEY.finditer(line.partition("#")[0])
        if folded(found[3]) == folded(key)
    ]
