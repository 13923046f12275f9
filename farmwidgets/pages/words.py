"""Numbers as a page words them."""

from dataclasses import dataclass
from fractions import Fraction

from farmwidgets.i18n import decimal, percent, rounded


@dataclass(frozen=True)
class Number:
    """A number that has no language yet. `about` marks it with ≈ when rounding changed it."""

    value: float | Fraction
    places: int = 0
    as_percent: bool = False
    signed: bool = False
    about: bool = False

    def text(self, lang: str) -> str:
        shown = rounded(self.value, self.places + 2 * self.as_percent)
        digits = (
            percent(shown, self.places, lang)
            if self.as_percent
            else decimal(shown, self.places, lang, trim=True)
        )
        return (
            ("≈\u00a0" if self.about and shown != self.value else "")
            + "+" * (self.signed and shown > 0)
            + digits
        )


def three_ways(chance: Fraction) -> list[str | Number]:
    """A probability as a fraction, a decimal and a percentage."""
    return [
        str(chance),
        Number(chance, 4, about=True),
        Number(chance, 2 if chance < 0.01 or chance > 0.99 else 1, True, about=True),
    ]
