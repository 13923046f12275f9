"""Writes the Python that does what a built experiment does. It is shown to be copied, and the app never runs it."""

import re
from collections.abc import Callable
from typing import Any

from farmwidgets.workshop.experiments import judging, labels, model, outcomes, questions
from farmwidgets.workshop.experiments.model import BuiltDevice, BuiltExperiment, Clause

MOST_ROLLS = 100_000  # that `chance` and `mean` are asked to list
TRIALS = 10_000
_RANKS = {name: rank for rank, name in labels.COURT.items()}
_SIGNS = {"is": "==", "at_least": ">=", "more": ">", "at_most": "<=", "less": "<"}
_TESTS = {"even": "% 2 == 0", "odd": "% 2 == 1", "multiple": "% {} == 0"} | {
    test: sign + " {}" for test, sign in _SIGNS.items()
}
_FUNCTIONS = {"sum": "sum", "product": "prod", "largest": "max", "smallest": "min"}
_IMPORTS = {"Counter": "collections", "Fraction": "fractions", "prod": "math", "fmean": "statistics"}
_OURS = ("chance", "deck", "die", "distribution", "mean", "sample", "spinner", "urn")


def _literal(label: str) -> str:
    if (number := labels.number_in(label)) is None:
        return repr(label)
    return str(number) if isinstance(number, int) else f"Fraction({number.numerator}, {number.denominator})"


def _device(device: BuiltDevice) -> str:
    keywords = ["replace=True"] if device["replace"] else []
    if device["kind"] == "deck":
        keywords += [f"suits={device['suits']}"] if len(device["suits"]) < len(labels.SUITS) else []
        keywords += [f"ranks={device['ranks']}"] if len(device["ranks"]) < 13 else []
        return f"deck({', '.join(keywords)})"
    if device["kind"] == "number":
        return f"{'die' if device['replace'] else 'urn'}(range({device['low']}, {device['high'] + 1}))"
    weights = {_literal(one.label): one.weight for one in outcomes.of_device(device)}
    pairs = ", ".join(f"{label}: {weight}" for label, weight in weights.items())
    contents = f"[{', '.join(weights)}]" if {*weights.values()} == {1} else f"{{{pairs}}}"
    if device["kind"] == "bag":
        return f"urn({', '.join([contents, *keywords])})"
    return f"{'die' if device['kind'] == 'die' else 'spinner'}({contents})"


class _Writer:
    def __init__(self, experiment: BuiltExperiment) -> None:
        self.experiment, self.draws = experiment, model.one_round(experiment)

    def _is_deck(self, device: int) -> bool:
        return self.experiment["devices"][device]["kind"] == "deck"

    def _number(self, result: str, device: int) -> str:
        return f"{result}.rank" if self._is_deck(device) else result

    def _matches(self, label: str) -> Callable[[str, int], str]:
        def matches(result: str, device: int) -> str:
            if not self._is_deck(device):
                return f"{result} == {_literal(label)}"
            if label in labels.SUITS or label in ("red", "black"):
                return f"{result}.{'suit' if label in labels.SUITS else 'colour'} == {label!r}"
            if (rank := labels.number_in(label)) in labels.COURT:  # a card answers to "ace", and not to 1
                return "False"
            return f"{result}.rank == {_RANKS.get(label, _literal(label) if rank is None else rank)}"

        return matches

    def _part(self, devices: list[int]) -> str:
        places = [place for place, device in enumerate(self.draws) if device in devices]
        if len(places) == len(self.draws):
            return "roll"
        if not self.experiment["until"] and places[-1] - places[0] < len(places):
            return f"roll[{places[0]}:{places[-1] + 1}]"
        return f"[x for i, x in enumerate(roll) if i % {len(self.draws)} in {places}]"

    def _each(self, clause: Clause, read: Callable[[str, int], str]) -> str:
        """Return a sequence with something read from each result that a clause looks at."""
        by_reading: dict[str, list[int]] = {}
        for device in questions.devices_of(self.experiment, clause):
            by_reading.setdefault(read("x", device), []).append(device)
        if [*by_reading] == ["x"]:
            return self._part(by_reading["x"])
        return " + ".join(
            f"[{reading} for x in {self._part(devices)}]" for reading, devices in by_reading.items()
        )

    def _one(self, draw: int, read: Callable[[str, int], str]) -> str:
        return read(f"roll[{draw - 1}]", self.draws[draw - 1])

    def expression(self, clause: Clause) -> str:
        what = clause["what"]
        if "label" in clause:
            matches = self._matches(clause["label"])
            function = {"count": "sum", "some": "any", "every": "all"}.get(what)
            return (
                f"{function}({self._each(clause, matches)})"
                if function
                else self._one(clause["draw"], matches)
            )
        if "draw" in clause:
            first = self._one(
                clause["draw"], (lambda result, _: result) if what == "result" else self._number
            )
            return f"({first} - {self._one(clause['other'], self._number)})" if what == "gap" else first
        results = self._each(clause, self._number)
        others = {
            "difference": f"(max({results}) - min({results}))",
            "distinct": f"len(set({results}))",
            "alike": f"len(set({results})) == 1",
            "different": f"len(set({results})) == len({results})",
            "draws": "len(roll)",
        }
        return others.get(what) or f"{_FUNCTIONS[what]}({results})"

    def function(self, name: str, clauses: list[Clause]) -> str:
        words = []
        for clause in clauses:
            test = (
                _TESTS[clause["test"]].format(_literal(clause.get("number", "0"))) if "test" in clause else ""
            )
            words += [
                clause.get("join", ""),
                "not" * clause.get("is_not", False),
                self.expression(clause),
                test,
            ]
        return f"def {name}(roll):\n    return {' '.join(filter(None, words[1:]))}\n"


def _call(experiment: BuiltExperiment, names: list[str]) -> str:
    devices, rolls = experiment["devices"], 1
    for device in devices:
        rolls *= len(outcomes.of_device(device)) ** device["draws"]
    if all(device["draws"] == 1 for device in devices):
        listed = f"[{', '.join(names)}]"
    else:
        times = (f" * {device['draws']}" * (device["draws"] > 1) for device in devices)
        listed = " + ".join(f"[{name}]{count}" for name, count in zip(names, times, strict=True))
    keywords = ", ".join(
        [f"of={listed}", *(f"{role}={role}" for role in model.ROLES[::2] if experiment[role])]
    )
    is_numerical = judging.is_numerical(experiment)
    if experiment["until"] or rolls > MOST_ROLLS:
        return f"{'fmean' if is_numerical else 'Counter'}(sample(question, {TRIALS:_}, {keywords}))"
    return f"{'chance' if experiment['is_event'] else 'mean' if is_numerical else 'distribution'}(question, {keywords})"


def python_code(experiment: BuiltExperiment) -> str:
    """Its last line gives the exact answer, or an estimate where the rolls are too many to list."""
    writer, devices = _Writer(experiment), experiment["devices"]
    names = [f"{device['kind']}_{number}" for number, device in enumerate(devices, 1)]
    parts: list[Any] = [
        "".join(f"{name} = {_device(device)}\n" for name, device in zip(names, devices, strict=True)),
        *(writer.function(role, experiment[role]) for role in model.ROLES if experiment[role]),
        _call(experiment, names),
    ]
    called = set(re.findall(r"(\w+)\(", body := "\n".join(parts)))
    imports = [f"from {module} import {name}" for name, module in _IMPORTS.items() if name in called]
    imports.append(f"from farmwidgets.lessons import {', '.join(name for name in _OURS if name in called)}")
    return "\n".join([*imports, "", body])
