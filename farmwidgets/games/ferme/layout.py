"""The farm sheet and the market deck."""

from __future__ import annotations

import string
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from farmwidgets.core import layouts
from farmwidgets.core.errors import LayoutError, excerpt
from farmwidgets.core.game import Layout
from farmwidgets.i18n import Message, say

MAX_SIDE = 20
MAX_CARDS = 40
MAX_BOXES = 30
_NUMBERS = ("speakers", "cats", "harvest_boxes", "market_boxes", "cards_dealt")
_KEYS = ("game", "name", "sheet", "crops", *_NUMBERS, "cards")


class Card(NamedTuple):
    wants: tuple[int, ...]  # seeds of each crop, by die face − 1
    first: int
    later: int


@dataclass(frozen=True)
class Sheet(Layout):
    game = "ferme"
    dice = 4

    name: str
    rows: tuple[str, ...]
    crops: tuple[str, ...]
    speakers: int
    cats: int
    harvest_boxes: int
    market_boxes: int
    cards_dealt: int
    cards: tuple[Card, ...]
    slips: tuple[Message, ...] = field(default=(), compare=False, repr=False)  # in how its file was typed

    @cached_property
    def sizes(self) -> dict[str, int]:
        """The number of cells of each enclosure, in the order of their letters."""
        return dict(sorted(Counter("".join(self.rows).replace(".", "")).items()))

    @property
    def players(self) -> range:
        return range(1, 101)

    def to_dict(self) -> dict[str, Any]:
        return {
            "game": self.game,
            "name": self.name,
            "sheet": "\n".join(self.rows) + "\n",
            "crops": list(self.crops),
            **{key: getattr(self, key) for key in _NUMBERS},
            "cards": [
                {
                    "wants": {c: n for c, n in zip(self.crops, wants, strict=True) if n},
                    "first": first,
                    "later": later,
                }
                for wants, first, later in self.cards
            ],
        }

    def warnings(self) -> list[Message]:
        pieces = {letter: _pieces(self.rows, letter) for letter in self.sizes}
        split = [
            say("warning.split", letter=letter, count=count) for letter, count in pieces.items() if count > 1
        ]
        room = sum(sorted(self.sizes.values())[-self.harvest_boxes :])
        too_large = [
            say("warning.card", card=number, wanted=sum(card.wants), room=room)
            for number, card in enumerate(self.cards, 1)
            if sum(card.wants) > room
        ]
        return [*self.slips, *split, *too_large]

    def summary(self) -> Message:
        sizes = [f"{letter} {size}" for letter, size in self.sizes.items()]
        return Message(
            "ferme.summary",
            self.to_dict() | {"enclosures": len(sizes), "sizes": sizes, "cards": len(self.cards)},
        )


def _pieces(rows: tuple[str, ...], letters: str) -> int:
    """How many patches these letters make. Cells are joined by a side, not by a corner."""
    cells = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark in letters}
    pieces = 0
    while cells:
        pieces += 1
        edge = [cells.pop()]
        while edge:
            x, y = edge.pop()
            neighbours = {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & cells
            cells -= neighbours
            edge += neighbours
    return pieces


def _rows(keys: Mapping[str, Any]) -> tuple[str, ...]:
    """A letter in both cases is one enclosure if its cells are joined, as when a row's first letter was corrected."""
    rows = layouts.grid(keys, "sheet", string.ascii_letters + ".", MAX_SIDE)
    letters = set("".join(rows)) - {"."}
    if not letters:
        raise LayoutError("layout.no_enclosure", name="sheet")
    in_both_cases = sorted(letter for letter in letters if letter.islower() and letter.upper() in letters)
    for letter in in_both_cases:
        if _pieces(rows, letter + letter.upper()) > 1:
            raise LayoutError("layout.letter_case", name="sheet", small=letter, capital=letter.upper())
    return tuple(row.upper() for row in rows) if in_both_cases else rows


def read(keys: Mapping[str, Any]) -> Sheet:
    rows = _rows(keys)
    names = layouts.required(keys, "crops")
    crops = tuple(layouts.label(name, "crops") for name in names) if isinstance(names, list) else ()
    if len(crops) != 5 or len(set(crops)) != 5:
        raise LayoutError("layout.five_crops", name="crops")
    cards = layouts.required(keys, "cards")
    if not isinstance(cards, list) or not 1 <= len(cards) <= MAX_CARDS:
        raise LayoutError("layout.cards", name="cards", most=MAX_CARDS)
    return Sheet(
        name=layouts.name_in(keys),
        rows=rows,
        crops=crops,
        speakers=layouts.count(keys, "speakers", 0, MAX_BOXES),
        cats=layouts.count(keys, "cats", 0, MAX_BOXES),
        harvest_boxes=layouts.count(keys, "harvest_boxes", 1, MAX_BOXES),
        market_boxes=layouts.count(keys, "market_boxes", 1, MAX_BOXES),
        cards_dealt=layouts.count(keys, "cards_dealt", 1, len(cards)),
        cards=tuple(_card(card, number, len(cards), crops) for number, card in enumerate(cards, 1)),
        slips=(
            *layouts.unknown_keys([keys], _KEYS),
            *layouts.unknown_keys(cards, Card._fields),
            *layouts.indented_rows(keys, "sheet"),
        ),
    )


def _card(card: object, number: int, deck: int, crops: tuple[str, ...]) -> Card:
    try:
        if not isinstance(card, dict) or not isinstance(order := layouts.optional(card, "wants"), dict):
            raise LayoutError("layout.wants")
        wants = dict.fromkeys(crops, 0)
        # Exact spellings first, so that it is a looser one that is found to repeat them.
        for typed in sorted(order, key=lambda typed: layouts.label(typed, "wants") not in crops):
            crop = layouts.meant(name := layouts.label(typed, "wants"), crops)
            if crop is None:
                raise LayoutError("layout.unknown_crop", crop=excerpt(typed), crops=crops)
            if wants[crop] and name not in crops:
                raise LayoutError("layout.crop_twice", crop=crop)
            wants[crop] = layouts.count(order, typed, 0, 99)
        if not any(wants.values()):
            raise LayoutError("layout.wants")
        return Card(
            tuple(wants.values()), layouts.count(card, "first", 0, 999), layouts.count(card, "later", 0, 999)
        )
    except LayoutError as cause:
        raise LayoutError("layout.in_card", card=number, cards=deck, cause=cause) from None
