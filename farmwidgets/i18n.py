"""Texts and numbers in the reader's language.

Catalogues are i18next JSON. `{{name}}` inserts a value, `{{name, group}}` inserts the text `group.<value>`
when there is one, and a `count` value chooses between the keys `…_one` and `…_other`.
"""

import json
import re
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

LANGUAGES = ("en", "fr")
_FOLDER = Path(__file__).parent / "static" / "locales"
_SLOT = re.compile(r"\{\{(\w+)(?:, (\w+))?\}\}")


@cache
def catalogue(lang: str) -> dict[str, str]:
    return json.loads((_FOLDER / f"{lang}.json").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Message:
    """A sentence that has no language yet."""

    key: str
    values: dict[str, Any] = field(default_factory=dict)

    def text(self, lang: str = "en") -> str:
        return translate(lang, self.key, **self.values)


def say(key: str, /, **values: Any) -> Message:
    return Message(key, values)


def translate(lang: str, key: str, /, **values: Any) -> str:
    texts = catalogue(lang)
    if key not in texts and "count" in values:
        key += "_one" if values["count"] == 1 or (lang == "fr" and values["count"] == 0) else "_other"

    def fill(slot: re.Match[str]) -> str:
        value = values[slot[1]]
        return texts.get(f"{slot[2]}.{value}", str(value)) if slot[2] else show(value, lang)

    return _SLOT.sub(fill, texts[key])


def show(value: Any, lang: str) -> str:
    """Any value as the reader would write it."""
    if hasattr(value, "text"):
        return str(value.text(lang))
    if isinstance(value, float):
        return decimal(value, 2, lang, trim=True)
    if isinstance(value, list | tuple):
        return ", ".join(show(item, lang) for item in value)
    return str(value)


def rounded(value: float | Fraction, places: int) -> Fraction:
    """Round as pupils are taught to: halves go away from zero."""
    exact = Fraction(value)
    units = int(abs(exact) * 10**places + Fraction(1, 2))
    return Fraction(-units if exact < 0 else units, 10**places)


def decimal(value: float | Fraction, places: int, lang: str, *, trim: bool = False) -> str:
    text = f"{Decimal(int(rounded(value, places) * 10**places)).scaleb(-places):f}"
    if trim and "." in text:
        text = text.rstrip("0").rstrip(".")
    return text.replace("-", "−").replace(".", "," if lang == "fr" else ".")


def percent(value: float | Fraction, places: int, lang: str) -> str:
    return decimal(Fraction(value) * 100, places, lang, trim=True) + ("\u00a0%" if lang == "fr" else "%")
