"""The screen on which a pupil runs an experiment by hand."""

from statistics import fmean
from typing import TypedDict

from farmwidgets.core.errors import whole
from farmwidgets.i18n import say
from farmwidgets.lessons import devices
from farmwidgets.lessons.screens.experiment import MOST_BY_HAND, Stage, StageView, outlined_experiment
from farmwidgets.lessons.screens.marks import Blank
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.trials import Experiment
from farmwidgets.ui.states import Json, Rich, Words

MOST_DICE = 120  # that a worksheet's experiment throws, unless its author says otherwise


class Drawn(TypedDict):
    name: Rich
    look: str  # for its colour


class PlayView(StageView):
    device: str
    drawn: list[Drawn] | None  # in the place of `last`, for what has no pips
    trials: int
    hand: list[float]
    last: list[int]
    group: int
    mean: Words | None


def _drawn(device: devices.Device, outcome: str) -> Drawn:
    is_red_card = device.kind == "deck" and outcome.endswith(("hearts", "diamonds"))
    return {"name": device.name(outcome), "look": "red" if is_red_card else outcome}


class Play(Stage):
    kind, takes_paper_text = "play", True

    def __init__(self, experiment: Experiment, trials: int) -> None:
        super().__init__(experiment)
        self.trials = whole(trials, "trials", 1, MOST_BY_HAND)

    def view(self, data: Json) -> PlayView:
        hand, draws = data["hand"], self.experiment.draws
        has_pips = all(map(devices.is_plain_die, draws.devices))
        kinds = {device.kind for device in draws.devices}
        return {
            **super().view(data),
            "trials": self.trials,
            "hand": hand,
            "device": kinds.pop()
            if len(kinds) == 1
            else "urn",  # of the words for a throw, an urn's fits any device
            "last": data["last"] if has_pips else [],
            "drawn": None
            if has_pips
            else [_drawn(draws[index], str(one)) for index, one in enumerate(data["last"])],
            "group": self.experiment.dice if self.experiment.repeats else 0,
            "mean": self.worded(sum(hand) / len(hand) * self.per if hand else None),
        }

    def done(self, data: Json) -> bool:
        return len(data["hand"]) >= self.trials

    def on_roll(self, data: Json) -> None:
        if not self.done(data):
            [(roll, value)] = self.experiment.draw(1)
            data["last"] = [one if type(one) is int else str(one) for one in roll]
            data["hand"].append(value)

    def figures(self, data: Json) -> dict[str, float | None]:
        hand = data["hand"]
        return {"trials": len(hand), "found": fmean(hand) * self.per if hand else None}

    def exercise(self, trials: int | None = None) -> Blank:
        boxes = trials or min(self.trials, max(MOST_DICE // self.experiment.dice, 1))
        tally = say("paper.tally_chance" if self.is_chance else "paper.tally_mean", count=boxes)
        return {"boxes": boxes, "tally": tally, "hides_board": True}

    def outline(self) -> Json:
        return super().outline() | {"trials": self.trials}

    @classmethod
    def from_outline(cls, outline: Json) -> Screen:
        return cls(outlined_experiment(outline), outline["trials"])
