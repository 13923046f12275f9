"""What one draw from each kind of device can give."""

from collections import Counter
from typing import NamedTuple

from farmwidgets.workshop.experiments import labels
from farmwidgets.workshop.experiments.labels import COURT, Value
from farmwidgets.workshop.experiments.model import BuiltDevice, BuiltExperiment


class Outcome(NamedTuple):
    device: int  # its index
    label: str
    number: Value | None
    names: tuple[str, ...]  # the labels that it answers to. A card has its rank, its suit and its colour
    weight: int


def of_device(device: BuiltDevice, index: int = 0) -> list[Outcome]:
    """Pieces with the same label are one outcome."""
    if device["kind"] == "deck":
        return [_card(index, rank, suit) for suit in device["suits"] for rank in device["ranks"]]
    if device["kind"] == "number":
        return [Outcome(index, str(n), n, (str(n),), 1) for n in range(device["low"], device["high"] + 1)]
    weights = Counter[str]()
    for piece in device["pieces"]:
        weights[piece["label"]] += piece["weight"]
    return [
        Outcome(index, label, labels.number_in(label), (label,), weight) for label, weight in weights.items()
    ]


def _card(index: int, rank: int, suit: str) -> Outcome:
    colour = "red" if suit in ("hearts", "diamonds") else "black"
    return Outcome(index, labels.of_card(rank, suit), rank, (suit, colour, COURT.get(rank, str(rank))), 1)


def is_numeric(device: BuiltDevice) -> bool:
    """Whether it gives only numbers. A card's number is its rank."""
    return all(labels.number_in(piece["label"]) is not None for piece in device.get("pieces", []))


class Outcomes:
    """All the outcomes of an experiment. A roll is a sequence of indexes into `all`."""

    def __init__(self, experiment: BuiltExperiment) -> None:
        self.all: list[Outcome] = []
        self.of_device: list[range] = []
        for index, device in enumerate(experiment["devices"]):
            start = len(self.all)
            self.all += of_device(device, index)
            self.of_device.append(range(start, len(self.all)))

    def total(self, device: int) -> int:
        return sum(self.all[one].weight for one in self.of_device[device])
