"""A tree of crows and seeds, whose paths fall into the bars of a binomial distribution."""

from math import comb
from typing import Any, TypedDict

from farmwidgets.core.errors import whole
from farmwidgets.core.game import FACES
from farmwidgets.lessons.devices import throw
from farmwidgets.lessons.pictures.laws import ONE_FACE, binomial
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.ui.states import Json

MOST_DICE = 5


class PathsBar(TypedDict):
    paths: int
    each: int
    chance: float


class PathsView(TypedDict):
    dice: int
    faces: int
    fallen: list[int]
    last: list[int] | None
    bars: list[PathsBar]
    rolls: int
    most: int


class Paths(Screen):
    """A tree whose paths fall into the bars of a binomial distribution.

    With `sliders`, the pupil changes the number of dice and of crow faces.
    """

    kind = "paths"

    def __init__(self, dice: int = 4, sliders: bool = False) -> None:
        self.dice, self.sliders = whole(dice, "dice", 1, MOST_DICE), bool(sliders)

    def subject(self) -> Any:
        return [self.dice, self.sliders]

    def start(self) -> Json:
        return {"dice": self.dice, "faces": 1, "fallen": [0] * (self.dice + 1), "last": None, "tried": False}

    def view(self, data: Json) -> PathsView:
        dice, faces = data["dice"], data["faces"]
        bars: list[PathsBar] = [
            {
                "paths": comb(dice, crows),
                "each": faces**crows * (len(FACES) - faces) ** (dice - crows),
                "chance": float(chance),
            }
            for crows, chance in enumerate(binomial(dice, faces * ONE_FACE))
        ]
        return {
            "dice": data["dice"],
            "faces": data["faces"],
            "fallen": data["fallen"],
            "last": data["last"],
            "bars": bars,
            "rolls": len(FACES) ** dice,
            "most": MOST_DICE if self.sliders else 0,
        }

    def done(self, data: Json) -> bool:
        return data["tried"]

    def on_set(self, data: Json, dice: int, faces: int) -> None:
        data.update(dice=whole(dice, "dice", 1, MOST_DICE), faces=whole(faces, "faces", 1, len(FACES) - 1))
        data.update(fallen=[0] * (dice + 1), last=None, tried=True)

    def on_look(self, data: Json) -> None:
        """Show the paths of one bar."""
        data["tried"] = True

    def on_drop(self, data: Json, rolls: int) -> None:
        for _ in range(whole(rolls, "rolls", 1, 1000)):
            data["last"] = [int(face > len(FACES) - data["faces"]) for face in throw(data["dice"])]
            data["fallen"][sum(data["last"])] += 1
        data["tried"] = True
