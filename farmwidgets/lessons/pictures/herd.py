"""A herd in its pen, which thins out at each roll."""

from fractions import Fraction
from statistics import fmean, median, mode
from typing import TypedDict

from farmwidgets.games.chiyawa.rules import ENTERING_FACES
from farmwidgets.lessons.devices import throw
from farmwidgets.lessons.pictures.laws import ONE_FACE
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.ui.states import Json

ANIMALS, COLUMNS = 100, 10


class HerdView(TypedDict):
    waits: list[int]
    rolls: int
    expected: list[float]
    centres: dict[str, float] | None


class Herd(Screen):
    """A hundred animals each roll their own die to leave the pen."""

    kind = "herd"

    def start(self) -> Json:
        return {"waits": [0] * ANIMALS, "rolls": 0}  # a wait of 0 is not over yet

    def view(self, data: Json) -> HerdView:
        waits, leave = data["waits"], Fraction(len(ENTERING_FACES)) * ONE_FACE
        expected = [ANIMALS * (1 - leave) ** roll * leave for roll in range(COLUMNS - 1)]
        return {
            "waits": data["waits"],
            "rolls": data["rolls"],
            "expected": [float(count) for count in (*expected, ANIMALS - sum(expected))],
            "centres": {"mode": mode(sorted(waits)), "median": median(waits), "mean": fmean(waits)}
            if self.done(data)
            else None,
        }

    def done(self, data: Json) -> bool:
        return all(data["waits"])

    def on_roll(self, data: Json, to_the_end: bool = False) -> None:
        while not self.done(data):
            data["rolls"] += 1
            pairs = zip(data["waits"], throw(ANIMALS), strict=True)
            data["waits"] = [
                data["rolls"] if not wait and face in ENTERING_FACES else wait for wait, face in pairs
            ]
            if not to_the_end:
                break

    def on_again(self, data: Json) -> None:
        data.update(self.start())
