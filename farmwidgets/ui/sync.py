"""A page's state as JSON, and the small patches that keep the browser's copy equal to it."""

import operator
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

_PLAIN = frozenset({str, int, float, bool, type(None)})


@dataclass(frozen=True)
class Unchanging:
    """Plain JSON that is replaced and never changed, so a state need not copy it."""

    value: Any

    def text(self, lang: str) -> Any:
        return self.value


def plain(value: Any, lang: str) -> Any:
    """A JSON copy of `value`, with every message put into words."""
    if type(value) in _PLAIN:
        return value
    if isinstance(value, dict):
        return {str(key): plain(item, lang) for key, item in value.items()}
    if hasattr(value, "text"):
        return value.text(lang)
    if isinstance(value, list | tuple | range):
        return [item if type(item) in _PLAIN else plain(item, lang) for item in value]
    return str(value) if isinstance(value, str) else float(value)


def patch(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> Iterator[list[Any]]:
    """Yield the steps from `old` to `new`.

    `[path, value]` sets a value, `[path, items, start]` replaces a list's end, and `[path, [], start, 1]` takes one
    item out of a list.
    """
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() <= new.keys():
        for key, value in new.items():
            yield from patch(old[key], value, (*path, key)) if key in old else [[[*path, key], value]]
    elif isinstance(old, list) and isinstance(new, list):
        yield from _list_patch(old, new, path)
    else:
        yield [list(path), new]


def _list_patch(old: list[Any], new: list[Any], path: tuple[str | int, ...]) -> Iterator[list[Any]]:
    shared = min(len(old), len(new))
    start = [*map(operator.is_, old, new), False].index(False)
    start = next((index for index in range(start, shared) if old[index] != new[index]), shared)
    has_dicts = start < len(new) and isinstance(new[start], dict)
    if has_dicts and start + 1 < len(old) and old[start + 1] is new[start]:
        yield [list(path), [], start, 1]
        yield from patch(old[:start] + old[start + 1 :], new, path)
    elif has_dicts and len(old) == len(new):
        for index in range(start, shared):
            yield from patch(old[index], new[index], (*path, index))
    else:
        yield [list(path), new[start:], start]
