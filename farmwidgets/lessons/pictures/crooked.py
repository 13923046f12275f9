"""Testing a die: a mystery die to accuse, and the trade between false alarms and misses."""

import random
from fractions import Fraction
from typing import Any, TypedDict

from farmwidgets.core.errors import whole
from farmwidgets.i18n import say
from farmwidgets.lessons.pictures.laws import ONE_FACE, binomial
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.writing.checks import probability
from farmwidgets.ui import charts
from farmwidgets.ui.states import Figure, Json

ROLLS, FAIR_DICE, SHOWN = 60, 100, 28


def _rolls(six: Fraction) -> list[int]:
    return random.choices(range(1, 7), [float(1 - six) / 5] * 5 + [float(six)], k=ROLLS)


class MysteryView(TypedDict):
    fair: list[int]
    faces: list[int]
    accused: bool | None
    cases: list[int]
    crooked: bool | None
    sixes: int
    tail: float
    shown: int


class Mystery(Screen):
    """A die that the pupil rolls and then judges.

    Half the dice are fair. The others show a 6 with the chance `crooked`.
    """

    kind = "mystery"

    def __init__(self, crooked: Fraction = Fraction(1, 4)) -> None:
        self.crooked = probability(crooked, "crooked")

    def subject(self) -> Any:
        return self.crooked

    def start(self) -> Json:
        return {"fair": [], "faces": [], "crooked": False, "accused": None, "cases": [0, 0, 0, 0]}

    def view(self, data: Json) -> MysteryView:
        sixes = data["faces"].count(6)
        return {
            "fair": data["fair"],
            "faces": data["faces"],
            "accused": data["accused"],
            "cases": data["cases"],
            "crooked": None if data["accused"] is None else data["crooked"],
            "sixes": sixes,
            "tail": float(sum(binomial(ROLLS)[sixes:])),
            "shown": SHOWN,
        }

    def done(self, data: Json) -> bool:
        return sum(data["cases"]) >= 5

    def on_roll(self, data: Json) -> None:
        if data["faces"] and data["accused"] is None:
            return
        crooked = random.random() < 0.5
        data.update(crooked=crooked, accused=None, faces=_rolls(self.crooked if crooked else ONE_FACE))
        data["fair"] = data["fair"] or [_rolls(ONE_FACE).count(6) for _ in range(FAIR_DICE)]

    def on_judge(self, data: Json, accused: bool) -> None:
        if data["faces"] and data["accused"] is None:
            data["accused"] = bool(accused)
            data["cases"][2 * data["crooked"] + data["accused"]] += 1


class ThresholdView(TypedDict):
    least: int
    chart: Figure
    alarm: float
    power: float


class Threshold(Screen):
    """The pupil sets how many sixes it takes to accuse a die."""

    kind = "threshold"

    def __init__(self, crooked: Fraction = Fraction(1, 4)) -> None:
        self.crooked = probability(crooked, "crooked")

    def subject(self) -> Any:
        return self.crooked

    def start(self) -> Json:
        return {"least": 11, "moved": False}

    def view(self, data: Json) -> ThresholdView:
        least, laws = data["least"], {"fair": binomial(ROLLS), "crooked": binomial(ROLLS, self.crooked)}
        bars = [
            {
                "type": "bar",
                "name": say(f"threshold.{name}"),
                "y": [round(float(100 * share), 2) for share in law[: SHOWN + 1]],
                "marker": {"color": colour, "pattern": {"shape": shape}},
            }
            for (name, law), colour, shape in zip(laws.items(), charts.COLOURS[1::-1], ("", "/"), strict=True)
        ]
        zone = {"type": "rect", "x0": least - 0.5, "x1": SHOWN + 0.5, "yref": "paper", "y0": 0, "y1": 1}
        zone |= {"fillcolor": "#ffd23f55", "line": {"width": 0}, "layer": "below"}
        zone["label"] = {"text": say("threshold.accused"), "textposition": "top center"}
        chart = charts.figure(bars, say("mystery.axis"), "%", showlegend=True, shapes=[zone])
        alarm, power = (float(sum(law[least:])) for law in laws.values())
        return {"least": least, "chart": chart, "alarm": alarm, "power": power}

    def done(self, data: Json) -> bool:
        return data["moved"]

    def on_set(self, data: Json, least: int) -> None:
        data.update(least=whole(least, "least", 0, ROLLS), moved=True)
