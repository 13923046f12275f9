"""Numbers as a page words them."""

from dataclasses import dataclass
from fractions import Fraction

from farmwidgets.i18n import decimal, percent, rounded, show


@dataclass(frozen=True)
class Number:
    """A number that has no language yet. `about` marks it with ≈ when rounding changed it."""

    value: float | Fraction
    places: int = 0
    as_percent: bool = False
    signed: bool = False
    about: bool = False

    def text(self, lang: str) -> str:
        shown = rounded(self.value, self.places + 2 if self.as_percent else self.places)
        if self.as_percent:
            words = percent(shown, self.places, lang)
        else:
            words = decimal(shown, self.places, lang, trim=True)
        if self.signed and shown > 0:
            words = f"+{words}"
        return f"≈\u00a0{words}" if self.about and shown != self.value else words


@dataclass(frozen=True)
class _Equality:
    forms: tuple[str | Number, ...]

    def text(self, lang: str) -> str:
        return " = ".join(dict.fromkeys(show(form, lang) for form in self.forms)).replace("= ≈", "≈")


def equality(value: Fraction, is_chance: bool, places: int = 4, total: int = 0) -> _Equality:
    """An exact value as a fraction and a decimal, and a probability as a percentage too.

    With `total`, it starts as a count out of that many. A fraction too long to read is left out.
    """
    forms: list[str | Number] = [f"{value * total}/{total}"] if total else []
    if value.denominator < 10**6:
        forms.append(str(value))
    forms.append(Number(value, places, about=True))
    if is_chance:
        forms.append(Number(value, 2 if value < 0.01 or value > 0.99 else 1, True, about=True))
    return _Equality(tuple(forms))
