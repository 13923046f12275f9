"""What a choice is worth: bags on the real sheet, and a distribution on a balance beam."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import product
from operator import mul
from typing import Any, TypedDict

from farmwidgets import games
from farmwidgets.core.errors import FarmError, expect, listed, whole
from farmwidgets.core.game import FACES
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.trials import Measure
from farmwidgets.lessons.writing.checks import function
from farmwidgets.lessons.writing.text import Text, Wording
from farmwidgets.playing.board import scene
from farmwidgets.playing.states import Scene
from farmwidgets.ui.states import Json, Rich, Words
from farmwidgets.ui.words import equality

LEVEL = Fraction(1, 20)  # half a step of the pivot


class BagsView(TypedDict):
    scene: Scene
    dice: list[tuple[int, str | None]]  # each face, and the letter of its bag
    total: int
    best: bool


class Bags(Screen):
    """One die for each enclosure of a farm sheet, to drag onto its bag."""

    kind = "bags"

    def __init__(self, dice: Sequence[int], layout: games.LayoutSource = None) -> None:
        self.sheet = games.layout_for("ferme", layout)
        self.sizes: dict[str, int] = self.sheet.sizes  # type: ignore[attr-defined]
        self.dice = [whole(face, "dice", 1, 6) for face in listed(dice, "dice")]
        if len(self.dice) != len(self.sizes):
            raise FarmError("author.bags", count=len(self.sizes))
        self.best = sum(map(mul, sorted(self.dice), sorted(self.sizes.values())))

    def subject(self) -> Any:
        return [self.dice, self.sizes]

    def start(self) -> Json:
        return {"on": {}}  # the die on each letter

    def _total(self, data: Json) -> int:
        return sum(self.sizes[letter] * self.dice[die] for letter, die in data["on"].items())

    def view(self, data: Json) -> BagsView:
        board = scene(self.sheet.start(1))
        for letter, die in data["on"].items():
            board["board"]["enclosures"][letter][0] = self.dice[die]
        board["badges"] = {
            letter: f"{self.sizes[letter]} × {self.dice[die]}" for letter, die in data["on"].items()
        }
        letters = {die: letter for letter, die in data["on"].items()}
        dice = [(face, letters.get(die)) for die, face in enumerate(self.dice)]
        return {"scene": board, "dice": dice, "total": self._total(data), "best": self.done(data)}

    def done(self, data: Json) -> bool:
        return self._total(data) == self.best

    def on_place(self, data: Json, die: int, letter: str) -> None:
        """A die that was there already takes the place of the one that comes."""
        if letter not in self.sizes:
            raise FarmError("ferme.no_enclosure", letter=str(letter)[:3])
        on, die = data["on"], whole(die, "die", 0, len(self.dice) - 1)
        origin = next((other for other, held in on.items() if held == die), None)
        displaced = on.pop(letter, None)
        on.pop(origin, None)
        if origin and displaced is not None:
            on[origin] = displaced
        on[letter] = die


class BeamView(TypedDict):
    which: int
    tenths: int
    found: list[int]
    labels: list[Rich]
    weights: list[float]
    lean: float
    mean: Words | None
    spread: float


class Beam(Screen):
    """Distributions over 1 to 6, each measured on a roll of `dice` dice. The pupil finds where each balances."""

    kind = "beam"

    def __init__(self, measures: Mapping[Wording, Measure], dice: int = 4) -> None:
        rolls = list(product(FACES, repeat=whole(dice, "dice", 1, 5)))
        expect(measures, "measures", Mapping, "dictionary")
        self.labels: list[Rich] = [Text(label) for label in measures]
        counts = [
            Counter(whole(function(measure, "measures")(roll), "measure", 1, 6) for roll in rolls)
            for measure in measures.values()
        ]
        self.laws = [[Fraction(count[face], len(rolls)) for face in FACES] for count in counts]

    def subject(self) -> Any:
        return self.laws

    def start(self) -> Json:
        return {"which": 0, "tenths": 20, "found": []}

    def _lean(self, data: Json) -> Fraction:
        return sum(map(mul, FACES, self.laws[data["which"]])) - Fraction(data["tenths"], 10)

    def view(self, data: Json) -> BeamView:
        law, lean = self.laws[data["which"]], self._lean(data)
        centre, level = lean + Fraction(data["tenths"], 10), abs(lean) <= LEVEL
        return {
            "which": data["which"],
            "tenths": data["tenths"],
            "found": data["found"],
            "labels": self.labels,
            "weights": [float(share) for share in law],
            "lean": 0 if level else float(lean),
            "mean": equality(centre, False) if level else None,
            "spread": float(sum(share * (face - centre) ** 2 for face, share in zip(FACES, law, strict=True)))
            ** 0.5,
        }

    def done(self, data: Json) -> bool:
        return len(data["found"]) == len(self.laws)

    def on_set(self, data: Json, which: int, tenths: int) -> None:
        data.update(which=whole(which, "which", 0, len(self.laws) - 1), tenths=whole(tenths, "pivot", 10, 60))
        if abs(self._lean(data)) <= LEVEL:
            data["found"] = sorted({*data["found"], which})
