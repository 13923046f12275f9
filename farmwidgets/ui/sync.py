"""A page's state as JSON, and the small patches that keep the browser's copy equal to it."""

from collections.abc import Iterator
from typing import Any

_PLAIN = frozenset({str, int, float, bool, type(None)})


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
    """Steps from `old` to `new`: `[path, value]` sets a value; `[path, items, start]` replaces a list's end."""
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() <= new.keys():
        for key, value in new.items():
            yield from patch(old[key], value, (*path, key)) if key in old else [[[*path, key], value]]
    elif (
        isinstance(old, list) and isinstance(new, list) and len(old) == len(new) and isinstance(new[0], dict)
    ):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from patch(*pair, (*path, index))
    elif isinstance(old, list) and isinstance(new, list):
        shared = min(len(old), len(new))
        start = next((index for index in range(shared) if old[index] != new[index]), shared)
        yield [list(path), new[start:], start]
    else:
        yield [list(path), new]
