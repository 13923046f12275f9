"""Two events as areas, with a zoom into a condition."""

from collections import Counter
from fractions import Fraction
from itertools import product
from typing import Any, TypedDict

from farmwidgets.core.errors import FarmError, whole, wrong_kind
from farmwidgets.core.game import FACES
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.trials import Measure
from farmwidgets.lessons.writing.text import Text, Wording
from farmwidgets.ui.states import Json, Rich, Words
from farmwidgets.ui.words import equality

Named = tuple[Wording, Wording, Measure]
# The cells are: both, only the first, only the second, neither. A zoom keeps some, and asks about some of those.
_ZOOMS = [((0, 1, 2, 3), (0, 1)), ((0, 2), (0,)), ((1, 3), (1,)), ((0, 1), (0,))]


class AreaView(TypedDict):
    zoom: int
    seen: list[int]
    labels: list[Rich]
    counts: list[int]
    kept: tuple[int, ...]
    asked: tuple[int, ...]
    share: Words


class Area(Screen):
    """Two events drawn as areas. Each event is its name, the name of its opposite, and its test."""

    kind = "area"

    def __init__(self, first: Named, second: Named, dice: int = 4) -> None:
        for name, event in (("first", first), ("second", second)):
            if not isinstance(event, tuple | list) or len(event) != 3 or not callable(event[2]):
                raise wrong_kind(event, name, "event")
        self.labels: list[Rich] = [Text(words) for words in (*first[:2], *second[:2])]
        rolls = product(FACES, repeat=whole(dice, "dice", 1, 5))
        counts = Counter((bool(first[2](roll)), bool(second[2](roll))) for roll in rolls)
        self.counts = [counts[a, b] for a in (True, False) for b in (True, False)]
        if not all(sum(self.counts[cell] for cell in kept) for kept, _ in _ZOOMS):
            raise FarmError("author.never")

    def subject(self) -> Any:
        return self.counts

    def start(self) -> Json:
        return {"zoom": 0, "seen": [0]}

    def view(self, data: Json) -> AreaView:
        kept, asked = _ZOOMS[data["zoom"]]
        hits, total = (sum(self.counts[cell] for cell in cells) for cells in (asked, kept))
        share = equality(Fraction(hits, total), True, total=total)
        return {
            "zoom": data["zoom"],
            "seen": data["seen"],
            "labels": self.labels,
            "counts": self.counts,
            "kept": kept,
            "asked": asked,
            "share": share,
        }

    def done(self, data: Json) -> bool:
        return len(data["seen"]) == len(_ZOOMS)

    def on_zoom(self, data: Json, zoom: int) -> None:
        data.update(zoom=whole(zoom, "zoom", 0, len(_ZOOMS) - 1), seen=sorted({*data["seen"], zoom}))
