"""The farm sheet and the market deck."""

from __future__ import annotations

import string
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from farmwidgets.core import layouts
from farmwidgets.core.errors import LayoutError, excerpt
from farmwidgets.core.game import Layout
from farmwidgets.games.ferme.rules import Position, start
from farmwidgets.i18n import Message

MAX_SIDE = 20
MAX_CARDS = 40
MAX_BOXES = 30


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

    @cached_property
    def sizes(self) -> dict[str, int]:
        """The number of cells of each enclosure, in the order of their letters."""
        return dict(sorted(Counter("".join(self.rows).replace(".", "")).items()))

    @property
    def players(self) -> range:
        return range(1, 101)

    def start(self, players: int) -> Position:
        return start(self, players)

    def to_dict(self) -> dict[str, Any]:
        numbers = ("speakers", "cats", "harvest_boxes", "market_boxes", "cards_dealt")
        return {
            "game": self.game,
            "name": self.name,
            "sheet": "\n".join(self.rows) + "\n",
            "crops": list(self.crops),
            **{key: getattr(self, key) for key in numbers},
            "cards": [
                {
                    "wants": {c: n for c, n in zip(self.crops, wants, strict=True) if n},
                    "first": first,
                    "later": later,
                }
                for wants, first, later in self.cards
            ],
        }

    def summary(self) -> Message:
        sizes = [f"{letter} {size}" for letter, size in self.sizes.items()]
        return Message(
            "ferme.summary",
            self.to_dict() | {"enclosures": len(sizes), "sizes": sizes, "cards": len(self.cards)},
        )


def read(keys: Mapping[str, Any]) -> Sheet:
    rows = layouts.grid(keys, "sheet", string.ascii_letters + ".", MAX_SIDE)
    letters = set("".join(rows)) - {"."}
    if not letters:
        raise LayoutError("layout.no_enclosure")
    for letter in sorted(letters):
        if letter.islower() and letter.upper() in letters:
            raise LayoutError("layout.letter_case", small=letter, capital=letter.upper())
    names = layouts.required(keys, "crops")
    crops = tuple(layouts.label(name, "crops") for name in names) if isinstance(names, list) else ()
    if len(crops) != 5 or len(set(crops)) != 5:
        raise LayoutError("layout.five_crops")
    cards = layouts.required(keys, "cards")
    if not isinstance(cards, list) or not 1 <= len(cards) <= MAX_CARDS:
        raise LayoutError("layout.cards", most=MAX_CARDS)
    return Sheet(
        name=layouts.label(keys.get("name", "custom"), "name"),
        rows=rows,
        crops=crops,
        speakers=layouts.count(keys, "speakers", 0, MAX_BOXES),
        cats=layouts.count(keys, "cats", 0, MAX_BOXES),
        harvest_boxes=layouts.count(keys, "harvest_boxes", 1, MAX_BOXES),
        market_boxes=layouts.count(keys, "market_boxes", 1, MAX_BOXES),
        cards_dealt=layouts.count(keys, "cards_dealt", 1, len(cards)),
        cards=tuple(_card(card, number, crops) for number, card in enumerate(cards, 1)),
    )


def _card(card: object, number: int, crops: tuple[str, ...]) -> Card:
    try:
        if not isinstance(card, dict) or not isinstance(card.get("wants"), dict):
            raise LayoutError("layout.wants")
        wants = dict.fromkeys(crops, 0)
        for typed in card["wants"]:
            crop = layouts.label(typed, "wants")
            if crop not in crops:
                raise LayoutError("layout.unknown_crop", crop=excerpt(crop), crops=crops)
            wants[crop] = layouts.count(card["wants"], typed, 0, 99)
        if not any(wants.values()):
            raise LayoutError("layout.wants")
        return Card(
            tuple(wants.values()), layouts.count(card, "first", 0, 999), layouts.count(card, "later", 0, 999)
        )
    except LayoutError as cause:
        raise LayoutError("layout.in_card", number=number, cause=cause) from None
