"""What is written on a face, a sector, a counter or a card. It is a number, a word that we know, or any other text."""

import re
from dataclasses import dataclass
from fractions import Fraction

from farmwidgets.answers.numbers import read_number
from farmwidgets.core.errors import FarmError, excerpt
from farmwidgets.core.plain_text import bare, visible
from farmwidgets.i18n import decimal, translate
from farmwidgets.workshop.experiments.model import LARGEST, MOST_LABEL

Value = int | Fraction
COLOURS = ("red", "blue", "green", "yellow", "purple", "orange", "white", "black")
SUITS = {"hearts": "♥", "diamonds": "♦", "clubs": "♣", "spades": "♠"}
COURT = {1: "ace", 11: "jack", 12: "queen", 13: "king"}
KNOWN = (*COLOURS, *SUITS, *COURT.values(), "heads", "tails")  # these are stored in English, and translated
PLACES = 4
_STORED_NUMBER = re.compile(r"-?\d+(/[1-9]\d*)?", re.ASCII)
_TYPED_NUMBER = re.compile(r"[-−+]?[.,]?\d([\d ,./]*\d)?")


def number_in(label: str) -> Value | None:
    if not _STORED_NUMBER.fullmatch(label):
        return None
    value = Fraction(label)
    return int(value) if value.denominator == 1 else value


def of_card(rank: int, suit: str) -> str:
    """A typed label never holds a tab, so it cannot be taken for a card."""
    return f"{rank}\t{suit}"


def checked(label: str, largest: int = LARGEST) -> str:
    if not 0 < len(label) <= MOST_LABEL or label != visible(label):
        raise FarmError("sampler.bad_label", most=MOST_LABEL)
    if (value := number_in(label)) is None:
        return label
    if not -largest <= value <= largest:
        raise FarmError("sampler.too_large", value=excerpt(label), most=largest)
    return str(value)


def typed(text: str, lang: str) -> str:
    """Return the stored form of what someone has typed. `checked` has yet to see it."""
    if _TYPED_NUMBER.fullmatch(text := visible(text[: 10 * MOST_LABEL])):
        return str(read_number(text, lang))
    return next((word for word in KNOWN if bare(text) == bare(translate(lang, f"outcome.{word}"))), text)


@dataclass(frozen=True)
class Label:
    """A stored label, which has no language yet."""

    stored: str

    def text(self, lang: str) -> str:
        rank, _, suit = self.stored.partition("\t")
        if suit in SUITS:
            return translate(lang, "outcome.card", rank=COURT.get(int(rank), rank), suit=SUITS[suit])
        if (value := number_in(self.stored)) is None:
            return translate(lang, f"outcome.{self.stored}") if self.stored in KNOWN else self.stored
        if 10**PLACES % value.denominator:
            return self.stored.replace("-", "−")
        return decimal(value, PLACES, lang, trim=True)
