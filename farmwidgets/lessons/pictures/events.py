"""Events as sets of outcomes: on a scale, in a grid to paint, and in layers that overlap."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import product
from typing import Any, TypedDict

from farmwidgets.core.errors import expect, whole
from farmwidgets.core.game import FACES
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.trials import Measure
from farmwidgets.lessons.writing.checks import function
from farmwidgets.lessons.writing.text import Text, Wording
from farmwidgets.ui.states import Json, Rich, Words
from farmwidgets.ui.words import equality


def _cells(event: Measure, dice: int) -> str:
    return "".join("1" if event(roll) else "0" for roll in product(FACES, repeat=dice))


class ScaleEvent(TypedDict):
    label: Rich
    slot: int | None


class ScaleView(TypedDict):
    events: list[ScaleEvent]
    missed: tuple[Rich, str] | None


class Scale(Screen):
    """Events about one die, to drag onto the line from impossible to certain."""

    kind = "scale"

    def __init__(self, events: Mapping[Wording, Measure]) -> None:
        expect(events, "events", Mapping, "dictionary")
        self.events = [(Text(label), _cells(function(event, "events"), 1)) for label, event in events.items()]

    def subject(self) -> Any:
        return [cells for _, cells in self.events]

    def start(self) -> Json:
        return {"placed": [], "missed": None}

    def view(self, data: Json) -> ScaleView:
        return {
            "events": [
                {"label": label, "slot": cells.count("1") if index in data["placed"] else None}
                for index, (label, cells) in enumerate(self.events)
            ],
            "missed": None if data["missed"] is None else self.events[data["missed"]],
        }

    def done(self, data: Json) -> bool:
        return len(data["placed"]) == len(self.events)

    def on_place(self, data: Json, event: int, slot: int) -> None:
        right = self.events[whole(event, "event", 0, len(self.events) - 1)][1].count("1") == slot
        if right:
            data["placed"] = sorted({*data["placed"], event})
        data["missed"] = None if right else event


class PaintView(TypedDict):
    cells: str
    share: Words
    faults: list[int] | None


class Paint(Screen):
    """The outcomes of one die or two. The pupil paints those of an event."""

    kind = "paint"

    def __init__(self, event: Measure, dice: int = 1) -> None:
        self.cells = _cells(function(event, "event"), whole(dice, "dice", 1, 2))

    def subject(self) -> Any:
        return self.cells

    def start(self) -> Json:
        return {"cells": "0" * len(self.cells), "checked": False}

    def view(self, data: Json) -> PaintView:
        pairs = list(zip(data["cells"], self.cells, strict=True))
        return {
            "cells": data["cells"],
            "share": equality(Fraction(data["cells"].count("1"), len(pairs)), True, total=len(pairs)),
            "faults": [pairs.count(("0", "1")), pairs.count(("1", "0"))] if data["checked"] else None,
        }

    def done(self, data: Json) -> bool:
        return data["checked"] and data["cells"] == self.cells

    def on_paint(self, data: Json, cell: int, on: bool) -> None:
        cells, cell = data["cells"], whole(cell, "cell", 0, len(self.cells) - 1)
        data.update(cells=cells[:cell] + ("1" if on else "0") + cells[cell + 1 :], checked=False)

    def on_check(self, data: Json) -> None:
        data["checked"] = True


class LayersView(TypedDict):
    dice: list[int]
    cells: str
    added: int
    covered: int
    bare: int
    share: Words


class Layers(Screen):
    """All the rolls of four dice. Each die's crows are a layer, and the layers overlap."""

    kind = "layers"

    def start(self) -> Json:
        return {"dice": []}

    def view(self, data: Json) -> LayersView:
        crows = [sum(roll[die] == FACES[-1] for die in data["dice"]) for roll in product(FACES, repeat=4)]
        covered = len(crows) - crows.count(0)
        return {
            "dice": data["dice"],
            "cells": "".join(str(min(count, 2)) for count in crows),
            "added": sum(crows),
            "covered": covered,
            "bare": crows.count(0),
            "share": equality(Fraction(covered, len(crows)), True, total=len(crows)),
        }

    def done(self, data: Json) -> bool:
        return len(data["dice"]) == 4

    def on_toggle(self, data: Json, die: int) -> None:
        data["dice"] = sorted({*data["dice"]} ^ {whole(die, "die", 0, 3)})
