"""An experiment's devices and results, as the browser draws them."""

from fractions import Fraction
from typing import NotRequired, TypedDict

from farmwidgets.core.errors import FarmError
from farmwidgets.i18n import say
from farmwidgets.ui.states import Figure, Words
from farmwidgets.ui.words import Number
from farmwidgets.workshop.experiments import (
    checking,
    counting,
    explaining,
    figures,
    judging,
    labels,
    results,
    sentences,
)
from farmwidgets.workshop.experiments.counting import Law
from farmwidgets.workshop.experiments.labels import Label
from farmwidgets.workshop.experiments.model import BuiltExperiment
from farmwidgets.workshop.experiments.results import TrialResults

MOST_ROWS = 60


class PieceView(TypedDict):
    label: str
    words: Words
    weight: int


class DeviceView(TypedDict):
    """A hidden device has none of the optional keys."""

    kind: str
    name: Words
    draws: int
    replace: bool | None  # None for a kind that cannot be emptied
    hidden: bool
    pieces: NotRequired[list[PieceView]]
    suits: NotRequired[list[str]]
    ranks: NotRequired[list[int]]
    low: NotRequired[int]
    high: NotRequired[int]


class FrequencyRow(TypedDict):
    value: Words
    count: int
    share: Words


class ResultsView(TypedDict):
    trials: int
    figures: list[tuple[Words, Words]]  # each a number and its caption
    notes: list[Words]
    settling: Figure | None
    bars: Figure | None
    rows: list[FrequencyRow]


def devices(experiment: BuiltExperiment, is_revealed: bool = False) -> list[DeviceView]:
    found = []
    for index, device in enumerate(experiment["devices"]):
        view: DeviceView = {
            "kind": device["kind"],
            "name": sentences.device_name(experiment, index),
            "draws": device["draws"],
            "replace": device["replace"] if device["kind"] in checking.CAN_BE_EMPTIED else None,
            "hidden": device["hidden"] and not is_revealed,
        }
        if view["hidden"]:
            pass
        elif device["kind"] == "deck":
            view["suits"], view["ranks"] = device["suits"], device["ranks"]
        elif device["kind"] == "number":
            view["low"], view["high"] = device["low"], device["high"]
        else:
            view["pieces"] = [{**piece, "words": Label(piece["label"])} for piece in device["pieces"]]
        found.append(view)
    return found


def law_or_reason(experiment: BuiltExperiment) -> tuple[Law | None, Words | None]:
    """Return the exact law, or else why there is none."""
    try:
        law = counting.law(experiment)
    except FarmError as fault:
        return None, fault
    return law, None if law else say("sampler.too_long" if experiment["until"] else "sampler.too_many")


def worded(value: float | Fraction, is_event: bool) -> Number:
    places = 1 if is_event and (0.01 <= value <= 0.99 or value in (0, 1)) else 2
    return Number(value, places + (is_event and 0 < value < 0.0001), as_percent=is_event)


def _figures(
    experiment: BuiltExperiment, found: TrialResults, law: Law | None, guess: Fraction | None
) -> list[tuple[Words, Words]]:
    is_event = experiment["is_event"]
    kind = "event" if is_event else "mean"
    shown: list[tuple[Words, Words]] = []
    if guess is not None:
        shown.append((worded(guess, is_event), say("lesson.prediction")))
    if estimate := results.estimate(found, experiment):
        value, low, high = (worded(end, is_event) for end in estimate)
        shown.append((value, say(f"sampler.found.{kind}", low=low, high=high)))
    if law and judging.is_numerical(experiment):
        shown.append((explaining.exactly(law.mean, law, is_event), say(f"sampler.exact.{kind}")))
    return shown


def _rows(experiment: BuiltExperiment, found: TrialResults) -> list[FrequencyRow]:
    counts, rows = found["counts"] or {}, list[FrequencyRow]()
    for value in figures.values_in_order(experiment, found, None) if 0 < len(counts) <= MOST_ROWS else []:
        count = counts.get(str(value), 0)
        share, low, high = (
            worded(end, True) for end in results.estimate_at([found["trials"], count, count], True)
        )
        words = say(f"sampler.happens.{value}") if experiment["is_event"] else labels.Label(str(value))
        rows.append(
            {"value": words, "count": count, "share": say("report.estimate", value=share, low=low, high=high)}
        )
    return rows


def results_view(
    experiment: BuiltExperiment, found: TrialResults, with_exact: bool, guess: Fraction | None = None
) -> ResultsView:
    law, reason = law_or_reason(experiment) if with_exact else (None, None)
    notes: list[Words | None] = [
        say("sampler.set_aside", count=found["set_aside"], kept=found["trials"])
        if found["set_aside"]
        else None,
        reason,
        say("sampler.many_values", most=results.MOST_VALUES) if found["counts"] is None else None,
    ]
    return {
        "trials": found["trials"] + found["set_aside"],
        "figures": _figures(experiment, found, law, guess),
        "notes": [note for note in notes if note],
        "settling": figures.settling(experiment, found, law, None if guess is None else float(guess)),
        "bars": figures.distribution(experiment, found, law),
        "rows": _rows(experiment, found),
    }
