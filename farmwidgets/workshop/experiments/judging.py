"""Turns clauses into functions of a trial.

Each function reads a few tallies, such as a sum or a count, which are kept up one draw at a time. So the exact
count can merge all the rolls that have the same tallies.
"""

import math
import operator
from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any, NamedTuple

from farmwidgets.workshop.experiments import labels, model, questions
from farmwidgets.workshop.experiments.model import BuiltExperiment, Clause
from farmwidgets.workshop.experiments.outcomes import Outcome, Outcomes, is_numeric

Totals = tuple[Any, ...]  # the value of each tally so far
Reading = Callable[[Totals], Any]
_TESTS: dict[str, Callable[[Any, Any], bool]] = {
    "is": operator.eq,
    "at_least": operator.ge,
    "more": operator.gt,
    "at_most": operator.le,
    "less": operator.lt,
    "even": lambda value, _: value % 2 == 0,
    "odd": lambda value, _: value % 2 == 1,
    "multiple": lambda value, number: value % number == 0,
}
_ARITHMETIC: dict[str, tuple[Callable[[Any, Any], Any], Any]] = {
    "sum": (operator.add, 0),
    "product": (operator.mul, 1),
    "largest": (max, -math.inf),
    "smallest": (min, math.inf),
}


def _later(earlier: Any, later: Any) -> Any:
    return later


class Tally(NamedTuple):
    adds: list[Any]  # by outcome
    combine: Callable[[Any, Any], Any]
    start: Any
    draw: int = 0  # the only draw that it looks at, if there is one


class Judge:
    """The tallies of one experiment. Ask for all its readings first, since each may add tallies."""

    def __init__(self, experiment: BuiltExperiment, outcomes: Outcomes) -> None:
        self.experiment, self.outcomes = experiment, outcomes
        self.tallies: list[Tally] = []

    @property
    def start(self) -> Totals:
        return tuple(tally.start for tally in self.tallies)

    def after(self, totals: Totals, outcome: int, draw: int) -> Totals:
        """Return the totals once the draw with this number, counted from 1, has given this outcome."""
        return tuple(
            [
                combine(total, adds[outcome]) if not only or only == draw else total
                for total, (adds, combine, _, only) in zip(totals, self.tallies, strict=True)
            ]
        )

    def totals(self, roll: Sequence[int]) -> Totals:
        return tuple(
            [
                adds[roll[only - 1]] if only else reduce(combine, map(adds.__getitem__, roll), start)
                for adds, combine, start, only in self.tallies
            ]
        )

    def _reading(self, tally: Tally) -> Reading:
        if tally not in self.tallies:
            self.tallies.append(tally)
        return operator.itemgetter(self.tallies.index(tally))

    def _over(self, clause: Clause, add: Callable[[Outcome], Any], combine: Any, start: Any) -> Reading:
        devices = questions.devices_of(self.experiment, clause)
        adds = [add(one) if one.device in devices else start for one in self.outcomes.all]
        return self._reading(Tally(adds, combine, start))

    def _of_draw(self, draw: int, read: Callable[[Outcome], Any]) -> Reading:
        return self._reading(Tally([*map(read, self.outcomes.all)], _later, None, draw))

    def _distinct(self, clause: Clause) -> Reading:
        """Two cards are alike if they have the same rank."""
        bits: dict[Any, int] = {}

        def bit(one: Outcome) -> int:
            return bits.setdefault(one.label if one.number is None else one.number, 1 << len(bits))

        seen = self._over(clause, bit, operator.or_, 0)
        return lambda totals: seen(totals).bit_count()

    def quantity(self, clause: Clause) -> Reading:
        """Return the reading of a number, or of a label if the clause measures a result that is no number."""
        what, number = clause["what"], operator.attrgetter("number")
        if what in _ARITHMETIC:
            return self._over(clause, number, *_ARITHMETIC[what])
        match what:
            case "count":
                return self._over(clause, lambda one: int(clause["label"] in one.names), operator.add, 0)
            case "draws":
                return self._over(clause, lambda one: 1, operator.add, 0)
            case "distinct":
                return self._distinct(clause)
            case "result" if not has_mean(self.experiment, clause):
                return self._of_draw(clause["draw"], operator.attrgetter("label"))
            case "result" | "value":
                return self._of_draw(clause["draw"], number)
            case "gap":
                first, second = (self._of_draw(draw, number) for draw in (clause["draw"], clause["other"]))
            case _:
                first, second = (self.quantity({**clause, "what": end}) for end in ("largest", "smallest"))
        return lambda totals: first(totals) - second(totals)

    def _statement(self, clause: Clause) -> Reading:
        def has_label(one: Outcome) -> bool:
            return clause["label"] in one.names

        match clause["what"]:
            case "some":
                return self._over(clause, has_label, max, False)
            case "every":
                return self._over(clause, has_label, min, True)
            case "result":
                return self._of_draw(clause["draw"], has_label)
            case "alike":
                distinct = self._distinct(clause)
                return lambda totals: distinct(totals) == 1
            case "different":
                distinct, draws = self._distinct(clause), self.quantity({**clause, "what": "draws"})
                return lambda totals: distinct(totals) == draws(totals)
        value, test = self.quantity(clause), _TESTS[clause["test"]]
        number = labels.number_in(clause.get("number", ""))
        return lambda totals: test(value(totals), number)

    def condition(self, clauses: list[Clause]) -> Reading:
        """With no clause, it is always true."""
        groups = [
            [(self._statement(one), one["is_not"]) for one in group] for group in model.alternatives(clauses)
        ]

        def holds(totals: Totals) -> bool:
            for group in groups:
                for statement, is_not in group:
                    if statement(totals) == is_not:
                        break
                else:
                    return True
            return not groups

        return holds

    def answer(self) -> Reading:
        """Return the reading of a trial's value. It is 1 or 0 for an event, and None if "given that" is not met."""
        question, given = self.experiment["question"], self.condition(self.experiment["given"])
        if not self.experiment["is_event"]:
            measure = self.quantity(question[0])
            return lambda totals: measure(totals) if given(totals) else None
        event = self.condition(question)
        return lambda totals: int(event(totals)) if given(totals) else None


def has_mean(experiment: BuiltExperiment, measure: Clause) -> bool:
    """Whether a measure is a number. The result of a draw is none if it can be a word or a card."""
    if measure["what"] != "result":
        return True
    [device] = (experiment["devices"][index] for index in questions.devices_of(experiment, measure))
    return device["kind"] != "deck" and is_numeric(device)


def is_numerical(experiment: BuiltExperiment) -> bool:
    """Whether the experiment has one number for an answer: a probability or a mean."""
    return experiment["is_event"] or has_mean(experiment, experiment["question"][0])
