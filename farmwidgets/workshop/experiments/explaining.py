""" "Why?": an experiment's outcomes as a table or a tree, with those that count marked."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated, Any, TypedDict

from farmwidgets.i18n import Message, say
from farmwidgets.ui.states import Words
from farmwidgets.ui.words import Number, equality
from farmwidgets.workshop.experiments import model, questions, sentences
from farmwidgets.workshop.experiments.counting import Law
from farmwidgets.workshop.experiments.judging import Judge, is_numerical
from farmwidgets.workshop.experiments.labels import Label
from farmwidgets.workshop.experiments.model import BuiltExperiment
from farmwidgets.workshop.experiments.outcomes import Outcomes

MOST_LEAVES = 216  # three dice
MOST_LEAVES_UNTIL = 40
MOST_ROUNDS = 4  # of a tree that goes on
MOST_ACROSS = 20  # rows or columns of a table
MOST_LISTED = 60  # values with their probabilities
MOST_WRITTEN = 10**6  # outcomes
Roll = tuple[int, ...]


class Leaf(TypedDict):
    chance: str
    value: Words | None  # the number that the question looks at
    verdict: (
        str  # "yes", "no", "aside" if "given that" is not met, "on" if the trial goes on, or "" for a measure
    )


class OutcomeBranch(TypedDict):
    label: Words
    chance: str
    branches: Annotated[list[Any], "OutcomeBranch[]"]
    leaf: Leaf | None


class OutcomeTable(TypedDict):
    headings: list[Words]  # the two draws
    rows: list[Words]
    columns: list[Words]
    cells: list[list[Leaf | None]]  # None for what cannot happen
    is_even: bool  # all its cells are equally likely


class Explanation(TypedDict):
    lines: list[Words]
    table: OutcomeTable | None
    tree: list[OutcomeBranch] | None
    chances: list[tuple[Words, Words]]  # of each value of a measure
    about_values: Words | None  # names the number in each leaf


class _Explainer:
    def __init__(self, experiment: BuiltExperiment) -> None:
        self.experiment, self.outcomes, self.draws = (
            experiment,
            Outcomes(experiment),
            model.one_round(experiment),
        )
        self.judge = Judge(experiment, self.outcomes)
        self.answer, self.is_over = self.judge.answer(), self.judge.condition(experiment["until"])
        is_number = (one for one in experiment["question"] if one["what"] not in questions.STATEMENTS)
        self.clause = next(is_number, None)
        self.value = self.judge.quantity(self.clause) if self.clause else None

    def following(self, roll: Roll) -> Iterator[tuple[int, int, int]]:
        """Yield each outcome of the next draw, with its weight and the weight of them all."""
        device = self.draws[len(roll) % len(self.draws)]
        gone = () if self.experiment["devices"][device]["replace"] else roll
        left = {
            one: self.outcomes.all[one].weight - gone.count(one) for one in self.outcomes.of_device[device]
        }
        total = sum(left.values())
        return ((one, weight, total) for one, weight in left.items() if weight)

    def leaf(self, roll: Roll, ways: int, out_of: int) -> Leaf:
        totals, chance = self.judge.totals(roll), f"{ways}/{out_of}"
        if not self.is_over(totals):
            return {"chance": chance, "value": None, "verdict": "on"}
        answer = self.answer(totals)
        verdict = "aside" if answer is None else ("no", "yes")[answer] if self.experiment["is_event"] else ""
        return {
            "chance": chance,
            "value": Label(str(self.value(totals))) if self.value else None,
            "verdict": verdict,
        }

    def branches(
        self, rounds: int, budget: Iterator[int], roll: Roll = (), ways: int = 1, out_of: int = 1
    ) -> list[OutcomeBranch]:
        """Each leaf takes one from `budget`. Raises StopIteration when there is none left."""
        found: list[OutcomeBranch] = []
        for one, weight, total in self.following(roll):
            longer = (*roll, one), ways * weight, out_of * total
            done, within_round = divmod(len(longer[0]), len(self.draws))
            leaf = None if within_round else self.leaf(*longer)
            if leaf and (leaf["verdict"] != "on" or done == rounds):
                next(budget)
                below = []
            else:
                leaf, below = None, self.branches(rounds, budget, *longer)
            label = Label(self.outcomes.all[one].label)
            found.append({"label": label, "chance": f"{weight}/{total}", "branches": below, "leaf": leaf})
        return found

    def tree(self) -> list[OutcomeBranch] | None:
        """Return as many rounds as can be drawn."""
        for rounds in range(MOST_ROUNDS if self.experiment["until"] else 1, 0, -1):
            try:
                return self.branches(rounds, iter(range(MOST_LEAVES if rounds == 1 else MOST_LEAVES_UNTIL)))
            except StopIteration:
                continue
        return None

    def table(self) -> OutcomeTable | None:
        sides = [self.outcomes.of_device[device] for device in self.draws]
        if self.experiment["until"] or len(sides) != 2 or max(map(len, sides)) > MOST_ACROSS:
            return None
        cells: list[list[Leaf | None]] = []
        for first, ways, out_of in self.following(()):
            following = self.following((first,))
            row = {
                one: self.leaf((first, one), ways * weight, out_of * total)
                for one, weight, total in following
            }
            cells.append([row.get(one) for one in sides[1]])
        rows, columns = ([Label(self.outcomes.all[one].label) for one in side] for side in sides)
        return {
            "headings": [sentences.draw_name(self.experiment, draw) for draw in (1, 2)],
            "rows": [*rows],
            "columns": [*columns],
            "cells": cells,
            "is_even": len({cell["chance"] for row in cells for cell in row if cell}) == 1,
        }

    def equally_likely(self) -> int | None:
        """Return the number of outcomes, if they are equally likely once each face and counter is told apart."""
        number = 1
        for index, device in enumerate(self.experiment["devices"]):
            weights = [piece["weight"] for piece in device.get("pieces", []) if device["kind"] != "bag"]
            if len(set(weights)) > 1:
                return None
            size = len(weights) or self.outcomes.total(index)
            number *= size ** device["draws"] if device["replace"] else math.perm(size, device["draws"])
        return None if self.experiment["until"] or number > MOST_WRITTEN else number


def _reasoning(explainer: _Explainer, law: Law) -> Iterator[Message]:
    experiment, number = explainer.experiment, explainer.equally_likely()
    if not experiment["is_event"]:
        yield say("why.measure_given" if experiment["given"] else "why.measure")
        yield from [say("why.mean")] * is_numerical(experiment)
    elif number and experiment["given"]:
        kept = int(number * law.kept)
        yield say("why.counted_given", outcomes=number, kept=kept, hits=int(kept * law.mean))
    elif number:
        yield say("why.counted", outcomes=number, hits=int(number * law.mean))
    else:
        yield say("why.added_given" if experiment["given"] else "why.added")
    if number and experiment["is_event"] and any(device["kind"] == "bag" for device in experiment["devices"]):
        yield say("why.counters_apart")
    if law.cut_at:
        yield say("why.cut", draws=law.cut_at)


def explanation(experiment: BuiltExperiment, law: Law, in_order: list[Any]) -> Explanation:
    """`in_order` has the law's values, as a chart shows them."""
    explainer = _Explainer(experiment)
    table, tree = explainer.table(), explainer.tree()
    listed = [] if experiment["is_event"] or len(in_order) > MOST_LISTED else in_order
    clause = explainer.clause
    return {
        "lines": [*_reasoning(explainer, law), *([] if table or tree else [say("why.too_many_to_draw")])],
        "table": table,
        "tree": tree,
        "chances": [(Label(str(value)), exactly(law.chances[value], law, True)) for value in listed],
        "about_values": clause
        and say("why.values", what=sentences.clause_words(experiment, clause, with_test=False)),
    }


def exactly(value: Fraction, law: Law, is_chance: bool) -> Words:
    """Return an exact value in words. It is not written as a fraction if the longest trials were left out."""
    if law.cut_at:
        return say("sampler.about", value=Number(value, 2 if is_chance else 3, as_percent=is_chance))
    return equality(value, is_chance)
