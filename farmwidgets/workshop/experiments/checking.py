"""Checks an experiment that comes from a link, a file, Python or the editor."""

import json
from typing import Any, cast

from typeguard import CollectionCheckStrategy, TypeCheckError, check_type

from farmwidgets.core.errors import FarmError, excerpt
from farmwidgets.core.plain_text import visible
from farmwidgets.workshop import links
from farmwidgets.workshop.experiments import labels, model, outcomes, questions
from farmwidgets.workshop.experiments.model import BuiltDevice, BuiltExperiment, Clause, Role

_CONTENTS = {"deck": {"suits", "ranks"}, "number": {"low", "high"}}  # any other kind has pieces
CAN_BE_EMPTIED = ("bag", "deck", "number")


def within(value: int, what: str, least: int, most: int) -> int:
    """`what` is described under `sampler.limit.` in the catalogues."""
    if type(value) is not int or not least <= value <= most:
        raise FarmError(f"sampler.limit.{what}", least=least, most=most)
    return value


def _check_contents(device: BuiltDevice) -> None:
    if device["kind"] == "number":
        for end in (device["low"], device["high"]):
            within(end, "number", -model.LARGEST, model.LARGEST)
        within(device["high"] - device["low"] + 1, "numbers", 1, model.MOST_NUMBERS)
    elif device["kind"] == "deck":
        suits = [suit for suit in labels.SUITS if suit in device["suits"]]
        ranks = [rank for rank in range(1, 14) if rank in device["ranks"]]
        if not (suits and ranks and [suits, ranks] == [device["suits"], device["ranks"]]):
            raise FarmError("sampler.empty_deck")
    else:
        count = len(device["pieces"])
        if device["kind"] == "coin":
            within(count, "sides", 2, 2)
        within(count, "pieces", 1, model.MOST_PIECES)
        for piece in device["pieces"]:
            within(piece["weight"], "weight", 1, model.MOST_WEIGHT)
            piece["label"] = labels.checked(piece["label"])


def check_devices(experiment: BuiltExperiment) -> None:
    within(len(experiment["devices"]), "devices", 1, model.MOST_DEVICES)
    for device in experiment["devices"]:
        contents = device.keys() - BuiltDevice.__required_keys__
        can_keep_out = device["replace"] or device["kind"] in CAN_BE_EMPTIED
        if contents != _CONTENTS.get(device["kind"], {"pieces"}) or not can_keep_out:
            raise FarmError("sampler.damaged", what=device["kind"])
        _check_contents(device)
        draws = within(device["draws"], "draws", 1, model.MOST_DRAWS)
        if not device["replace"] and draws > (held := sum(one.weight for one in outcomes.of_device(device))):
            raise FarmError("author.runs_out", count=draws, held=held)
    within(len(model.one_round(experiment)), "draws", 1, model.MOST_DRAWS)


def _check_clause(experiment: BuiltExperiment, role: Role, clause: Clause) -> None:
    fitted = questions.fitted(experiment, role, clause)
    for key in (key for key in {**fitted, **clause} if fitted.get(key) != clause.get(key)):
        raise FarmError("sampler.damaged", what=f"{role}, {key} = {excerpt(clause.get(key))}")
    if "number" in clause:
        value = labels.number_in(labels.checked(clause["number"], model.LARGEST_COMPARED))
        if value is None:
            raise FarmError("sampler.not_a_number", value=excerpt(clause["number"]))
        if value == 0 and clause["test"] == "multiple":
            raise FarmError("sampler.multiple_of_zero")


def checked(given: Any) -> BuiltExperiment:
    """Return a copy of an experiment, or raise FarmError with the first thing that is wrong with it."""
    if not isinstance(given, dict) or type(given.get("version")) is not int or "devices" not in given:
        raise FarmError("sampler.not_an_experiment")
    if given["version"] > model.VERSION:
        raise FarmError("workshop.newer")
    try:
        check_type(given, BuiltExperiment, collection_check_strategy=CollectionCheckStrategy.ALL_ITEMS)
    except TypeCheckError as cause:
        raise FarmError("sampler.damaged", what=str(cause)[:200]) from None
    experiment = cast(BuiltExperiment, json.loads(json.dumps(given)))
    experiment["name"] = visible(experiment["name"])
    within(len(experiment["name"]), "name", 0, model.MOST_NAME)
    check_devices(experiment)
    for role in model.ROLES:
        most = 1 if questions.is_measure(experiment, role) else model.MOST_CLAUSES
        within(len(experiment[role]), "clauses", int(role == "question"), most)
        for clause in experiment[role]:
            _check_clause(experiment, role, clause)
    return experiment


def from_file(data: bytes) -> BuiltExperiment:
    if len(data) > links.MOST_BYTES:
        raise FarmError("file.too_big", limit=links.MOST_BYTES // 1000)
    try:
        given = json.loads(data)
    except json.JSONDecodeError as cause:
        raise FarmError("sampler.not_json", line=cause.lineno) from None
    except (ValueError, RecursionError):
        raise FarmError("sampler.not_an_experiment") from None
    return checked(given)


def as_file(experiment: BuiltExperiment) -> str:
    return json.dumps(experiment, ensure_ascii=False) + "\n"
