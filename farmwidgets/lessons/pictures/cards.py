"""The market's cards: a deck that shrinks as it is dealt, and cards to sort into a Venn diagram."""

import random
from typing import Any, TypedDict, cast

from farmwidgets import games
from farmwidgets.core.errors import expect, whole
from farmwidgets.games.ferme.layout import Sheet
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.ui.states import Json

CROP_FACES = (1, 5)


class _OfCards(Screen):
    def __init__(self, faces: list[int], layout: games.LayoutSource) -> None:
        self.sheet = cast(Sheet, games.layout_for("ferme", layout))
        self.faces = faces
        self.numbers = range(1, len(self.sheet.cards) + 1)

    def subject(self) -> Any:
        return [self.faces, self.sheet.cards]

    def wants(self, number: int, face: int) -> bool:
        return self.sheet.cards[number - 1].wants[face - 1] > 0


class DealView(TypedDict):
    layout: Json
    face: int
    dealt: list[int]
    left: list[tuple[int, bool]]  # each card, and whether it wants the crop
    chances: list[tuple[int, int]]  # before each draw, so many cards out of so many
    can_deal: bool


class Deal(_OfCards):
    """The chance that the next card wants the crop of this die `face`, as a market is dealt."""

    kind, minutes = "deal", 3

    def __init__(self, face: int = 5, layout: games.LayoutSource = None) -> None:
        super().__init__([whole(face, "face", *CROP_FACES)], layout)

    def start(self) -> Json:
        return {"dealt": [], "finished": False}

    def _left(self, dealt: list[int]) -> list[tuple[int, bool]]:
        return [(number, self.wants(number, self.faces[0])) for number in self.numbers if number not in dealt]

    def view(self, data: Json) -> DealView:
        dealt = [whole(number, "card", 1, len(self.numbers)) for number in data["dealt"]]
        decks = (self._left(dealt[:count]) for count in range(min(len(dealt) + 1, self.sheet.cards_dealt)))
        return {
            "layout": self.sheet.to_dict(),
            "face": self.faces[0],
            "dealt": dealt,
            "left": self._left(dealt),
            "chances": [(sum(wanted for _, wanted in deck), len(deck)) for deck in decks],
            "can_deal": len(dealt) < self.sheet.cards_dealt,
        }

    def check(self, data: Json) -> None:
        expect(data["dealt"], "dealt", list, "list")
        whole(len(data["dealt"]), "dealt", 0, self.sheet.cards_dealt)
        super().check(data)

    def done(self, data: Json) -> bool:
        return data["finished"] is True

    def on_deal(self, data: Json) -> None:
        if len(data["dealt"]) < self.sheet.cards_dealt:
            data["dealt"].append(random.choice(self._left(data["dealt"]))[0])
        data["finished"] = self.done(data) or len(data["dealt"]) == self.sheet.cards_dealt

    def on_again(self, data: Json) -> None:
        data["dealt"] = []


class SortView(TypedDict):
    layout: Json
    faces: list[int]
    waiting: list[int]
    regions: list[list[int]]  # the cards of the first crop alone, of both, of the second alone and of neither
    missed: tuple[int, int] | None  # a card that was just misplaced, and its true region


class Sort(_OfCards):
    """Cards to drag into a Venn diagram of the crops of two die faces. It then turns into a table."""

    kind = "sort"

    def __init__(self, first: int = 1, second: int = 2, layout: games.LayoutSource = None) -> None:
        super().__init__([whole(first, "first", *CROP_FACES), whole(second, "second", *CROP_FACES)], layout)

    def start(self) -> Json:
        return {"placed": [], "missed": None}

    def _region(self, number: int) -> int:
        first, second = (self.wants(whole(number, "card", 1, len(self.numbers)), face) for face in self.faces)
        return [(True, False), (True, True), (False, True), (False, False)].index((first, second))

    def view(self, data: Json) -> SortView:
        return {
            "layout": self.sheet.to_dict(),
            "faces": self.faces,
            "waiting": [number for number in self.numbers if number not in data["placed"]],
            "regions": [
                [one for one in data["placed"] if self._region(one) == region] for region in range(4)
            ],
            "missed": (data["missed"], self._region(data["missed"])) if data["missed"] else None,
        }

    def check(self, data: Json) -> None:
        expect(data["placed"], "placed", list, "list")
        whole(len(data["placed"]), "placed", 0, len(self.numbers))
        super().check(data)

    def done(self, data: Json) -> bool:
        return set(data["placed"]) == set(self.numbers)

    def on_place(self, data: Json, card: int, region: int) -> None:
        is_right = self._region(card) == region
        data["missed"] = None if is_right else card
        if is_right and card not in data["placed"]:
            data["placed"].append(card)
