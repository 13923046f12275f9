"""Two laws with one mean, and a score to beat."""

from collections import Counter
from fractions import Fraction
from typing import Any, TypedDict

from farmwidgets.core.errors import whole
from farmwidgets.core.game import FACES
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.ui.states import Json

Law = dict[int, Fraction]


def _sum_of(dice: int) -> Law:
    ways = Counter({0: 1})
    for _ in range(dice):
        ways = sum(
            (Counter({total + face: count for total, count in ways.items()}) for face in FACES), Counter()
        )
    return {total: Fraction(count, len(FACES) ** dice) for total, count in sorted(ways.items())}


class RiskLaw(TypedDict):
    bars: list[tuple[int, float]]
    beats: float


class RiskView(TypedDict):
    cells: int
    target: int
    mean: float
    laws: list[RiskLaw]  # one die for all the cells, then a die for each
    better: int | None
    found: list[int]  # the laws that the pupil has seen do better


class Risk(Screen):
    """One enclosure of `cells` cells under one die, against as many cells with a die each."""

    kind = "risk"

    def __init__(self, cells: int = 6) -> None:
        self.cells = whole(cells, "cells", 2, 8)
        self.laws = [{self.cells * face: Fraction(1, len(FACES)) for face in FACES}, _sum_of(self.cells)]

    def subject(self) -> Any:
        return self.cells

    def start(self) -> Json:
        return {"target": self.cells * 7 // 2, "found": []}

    def _beats(self, target: int) -> list[Fraction]:
        return [sum((p for score, p in law.items() if score > target), Fraction(0)) for law in self.laws]

    def _better(self, target: int) -> int | None:
        one, several = self._beats(target)
        return None if one == several else int(several > one)

    def view(self, data: Json) -> RiskView:
        return {
            "cells": self.cells,
            "target": data["target"],
            "mean": self.cells * sum(FACES) / len(FACES),
            "laws": [
                {"bars": [(score, float(p)) for score, p in law.items()], "beats": float(beats)}
                for law, beats in zip(self.laws, self._beats(data["target"]), strict=True)
            ],
            "better": self._better(data["target"]),
            "found": data["found"],
        }

    def check(self, data: Json) -> None:
        whole(data["target"], "target", self.cells, self.cells * len(FACES) - 1)
        if data["found"] not in ([], [0], [1], [0, 1]):
            raise ValueError("not these laws")

    def done(self, data: Json) -> bool:
        return len(data["found"]) == len(self.laws)

    def on_set(self, data: Json, target: int) -> None:
        data["target"] = whole(target, "target", self.cells, self.cells * len(FACES) - 1)
        if (better := self._better(target)) is not None:
            data["found"] = sorted({*data["found"], better})
