"""The changes that the editor makes to an experiment. Each works in place, and `settled` then checks the whole."""

import copy
import math
from typing import Any, cast

from farmwidgets.workshop.experiments import checking, labels, model, questions
from farmwidgets.workshop.experiments.model import BuiltDevice, BuiltExperiment, Clause, DeviceKind, Piece

SPINNER_STEPS = 24  # at least, around a spinner whose edge is dragged


def pieces(weights: dict[str, int]) -> list[Piece]:
    return [{"label": label, "weight": weight} for label, weight in weights.items()]


_NEW: dict[DeviceKind, dict[str, Any]] = {
    "die": {"pieces": pieces(dict.fromkeys("123456", 1))},
    "coin": {"pieces": pieces({"heads": 1, "tails": 1})},
    "spinner": {"pieces": pieces(dict.fromkeys("1234", 1))},
    "bag": {"pieces": pieces({"red": 3, "blue": 2}), "replace": False},
    "deck": {"suits": [*labels.SUITS], "ranks": [*range(1, 14)], "replace": False},
    "number": {"low": 1, "high": 100},
}


def new_device(kind: DeviceKind, **changes: Any) -> BuiltDevice:
    usual = {"kind": kind, "draws": 1, "replace": True, "hidden": False}
    return cast(BuiltDevice, usual | copy.deepcopy(_NEW[kind]) | changes)


def new_experiment(*devices: BuiltDevice, **changes: Any) -> BuiltExperiment:
    """Return an experiment whose clauses need only give the keys that differ from the first option."""
    blank = {"version": model.VERSION, "name": "", "devices": [*devices], "until": [], "is_event": True}
    return settled(cast(BuiltExperiment, blank | {"question": [{"what": "some"}], "given": []} | changes))


def settled(experiment: BuiltExperiment) -> BuiltExperiment:
    """Fit the questions to the devices. Raises FarmError if the experiment is past a limit."""
    checking.check_devices(experiment)
    if not experiment["is_event"]:
        del experiment["question"][1:]
    for role in model.ROLES:
        experiment[role] = [questions.fitted(experiment, role, clause) for clause in experiment[role]]
    return checking.checked(experiment)


def _clauses(experiment: BuiltExperiment) -> list[Clause]:
    return [clause for role in model.ROLES for clause in experiment[role]]


def subjects(experiment: BuiltExperiment) -> list[tuple[str, str | None]]:
    """Return what each clause is about, so that the editor can say when `settled` has had to change that."""
    return [(clause["what"], clause.get("label")) for clause in _clauses(experiment)]


def remove_device(experiment: BuiltExperiment, index: int) -> None:
    """Clauses about the other devices go on naming the same ones."""
    draws = model.one_round(experiment)
    first, count = draws.index(index) + 1, draws.count(index)
    del experiment["devices"][index]
    _shift_draws(experiment, first + count, -count)
    for clause in _clauses(experiment):
        if clause.get("of", 0) > index:
            clause["of"] = clause["of"] - 1 if clause["of"] > index + 1 else 0


def set_draws(experiment: BuiltExperiment, index: int, draws: int) -> None:
    devices = experiment["devices"]
    following = sum(device["draws"] for device in devices[: index + 1]) + 1
    _shift_draws(experiment, following, draws - devices[index]["draws"])
    devices[index]["draws"] = draws


def _shift_draws(experiment: BuiltExperiment, first: int, by: int) -> None:
    for clause in cast(list[dict[str, int]], _clauses(experiment)):
        for key in ("draw", "other"):
            if clause.get(key, 0) >= first:
                clause[key] += by


def add_piece(device: BuiltDevice) -> None:
    """Add the next number, or the next colour that is free."""
    used = [piece["label"] for piece in device["pieces"]]
    numbers = [number for number in map(labels.number_in, used) if number is not None]
    if len(numbers) == len(used):
        label = str(math.floor(max(numbers)) + 1)
    else:
        label = next(one for one in [*labels.COLOURS, *"ABCDEFGHIJKLMNOPQRSTUVWXYZ"] if one not in used)
    device["pieces"].append({"label": label, "weight": 1})


def rename(experiment: BuiltExperiment, piece: Piece, label: str) -> None:
    """A question about the old label follows it, unless another piece still has that label."""
    old, piece["label"] = piece["label"], labels.checked(label)
    for clause in _clauses(experiment):
        if clause.get("label") == old and old not in questions.names_in(experiment, clause):
            clause["label"] = piece["label"]


def move_edge(sectors: list[Piece], index: int, turn: float) -> None:
    """Move the edge after one sector to this share of a whole turn. Only its two sectors change size."""
    total = sum(sector["weight"] for sector in sectors)
    scale = math.ceil(SPINNER_STEPS / total)
    weights = [sector["weight"] * scale for sector in sectors]
    both = weights[index] + weights[index + 1]
    wanted = round(turn * total * scale) - sum(weights[:index])
    weights[index] = min(max(wanted, 1, both - model.MOST_WEIGHT), both - 1, model.MOST_WEIGHT)
    weights[index + 1] = both - weights[index]
    common = math.gcd(*weights)
    for sector, weight in zip(sectors, weights, strict=True):
        sector["weight"] = weight // common


def toggle_cards(deck: BuiltDevice, which: str | int) -> None:
    """Take a suit or a rank out of a deck, or put it back."""
    deck["suits"] = [suit for suit in labels.SUITS if (suit in deck["suits"]) != (suit == which)]
    deck["ranks"] = [rank for rank in range(1, 14) if (rank in deck["ranks"]) != (rank == which)]
