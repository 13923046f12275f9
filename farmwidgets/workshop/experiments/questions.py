"""The menus from which a question is built, and what each of them offers."""

from collections.abc import Iterator
from typing import Any, cast

from farmwidgets.workshop.experiments import outcomes
from farmwidgets.workshop.experiments.model import MOST_FACTORS, BuiltExperiment, Clause, Role, one_round

ARITHMETIC = ("sum", "difference", "product", "largest", "smallest")
STATEMENTS = ("some", "every", "alike", "different", "result")  # true or false, with no test
TESTS = ("is", "at_least", "more", "at_most", "less", "even", "odd", "multiple")
WITH_LABEL = ("count", "some", "every")
MOST_LABELS = 60  # in a menu. With more, the label is typed
Menu = tuple[str, list[Any] | None]  # a key of the clause, and its options. None stands for a typed value


def is_measure(experiment: BuiltExperiment, role: Role) -> bool:
    return role == "question" and not experiment["is_event"]


def _whats(experiment: BuiltExperiment, role: Role) -> list[str]:
    draws = one_round(experiment)
    numbers = sum(outcomes.is_numeric(experiment["devices"][device]) for device in draws)
    repeats = bool(experiment["until"]) or role == "until"
    arithmetic = [
        what for what in ARITHMETIC if what != "product" or (numbers <= MOST_FACTORS and not repeats)
    ]
    found = [
        *(arithmetic if numbers else []),
        *("count", "distinct"),
        *(["draws"] if repeats else []),
        *(["gap"] if numbers > 1 or (numbers and repeats) else []),
    ]
    if is_measure(experiment, role):
        return ["result", *found]
    return [*STATEMENTS, *found, *(["value"] if numbers else [])]


def _draws(experiment: BuiltExperiment, role: Role, only_numbers: bool) -> list[int]:
    numbered = [*enumerate(draws := one_round(experiment), 1)]
    if experiment["until"] or role == "until":
        numbered.append((0, draws[-1]))
    is_numeric = [*map(outcomes.is_numeric, experiment["devices"])]
    return [number for number, device in numbered if is_numeric[device] or not only_numbers]


def devices_of(experiment: BuiltExperiment, clause: Clause) -> list[int]:
    """Return the index of each device that a clause looks at. Arithmetic passes over those that give words."""
    if "draw" in clause:
        return [one_round(experiment)[clause["draw"] - 1]]
    return [
        index
        for index, device in enumerate(experiment["devices"])
        if clause.get("of", 0) in (0, index + 1)
        and (clause["what"] not in ARITHMETIC or outcomes.is_numeric(device))
    ]


def names_in(experiment: BuiltExperiment, clause: Clause) -> list[str]:
    """Return the labels that a clause can ask about."""
    devices = (experiment["devices"][index] for index in devices_of(experiment, clause))
    listed = [one.names for device in devices for one in outcomes.of_device(device)]
    return [*dict.fromkeys(names[place] for place in range(3) for names in listed if place < len(names))]


def menus(experiment: BuiltExperiment, role: Role, clause: Clause) -> Iterator[Menu]:
    """Yield a clause's menus. Each depends only on the clause's earlier keys."""
    is_condition = not is_measure(experiment, role)
    if is_condition:
        yield from (("join", ["and", "or"]), ("is_not", [False, True]))
    yield "what", _whats(experiment, role)
    what = clause["what"]
    if what in ("result", "value", "gap"):
        draws = _draws(experiment, role, only_numbers=what != "result")
        yield "draw", draws
        if what == "gap":
            yield "other", [draw for draw in draws if draw != clause["draw"]] or draws
    elif what != "draws":
        yield "of", [0, *(index + 1 for index in devices_of(experiment, {"what": what}))]
    if what in WITH_LABEL or (what == "result" and is_condition):
        yield "label", names_in(experiment, clause)
    if is_condition and what not in STATEMENTS:
        yield "test", [*TESTS]
        if clause["test"] not in ("even", "odd"):
            yield "number", None


def fitted(experiment: BuiltExperiment, role: Role, wanted: Clause) -> Clause:
    """Return a clause with just the keys that it needs. One that its menu does not offer takes the first option."""
    clause: dict[str, Any] = {}
    for key, options in menus(experiment, role, cast(Clause, clause)):
        value = wanted.get(key, "2" if key == "number" else None)
        clause[key] = value if options is None or value in options else options[0]
    return cast(Clause, clause)
