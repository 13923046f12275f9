"""Errors carry a catalogue key and values, so each reader gets them in their own language."""

from typing import Any

from farmwidgets.i18n import translate


class FarmError(ValueError):
    """Bad input. `str(error)` is English; `error.text("fr")` is French."""

    def __init__(self, key: str, /, **values: Any) -> None:
        super().__init__(key)
        self.key = key
        self.values = values

    def text(self, lang: str = "en") -> str:
        return translate(lang, self.key, **self.values)

    def __str__(self) -> str:
        return self.text()


class IllegalMove(FarmError):
    """The rules do not allow this move here. Nothing has changed."""


class LayoutError(FarmError):
    """A layout cannot be read or played."""


class SaveError(FarmError):
    """A saved game cannot be read."""


def excerpt(value: object) -> str:
    """A user's value, short and printable enough to quote in a message."""
    text = "".join(c if c.isprintable() else "?" for c in str(value)[:61])
    return text if len(text) <= 60 else text[:59] + "…"


def whole(value: object, name: str, least: int, most: int) -> int:
    """`value`, if it is a whole number in range."""
    if isinstance(value, bool) or not isinstance(value, int) or not least <= value <= most:
        raise FarmError("error.whole", name=name, least=least, most=most, value=excerpt(repr(value)))
    return value
