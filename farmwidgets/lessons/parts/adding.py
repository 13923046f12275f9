"""The methods with which an author adds parts to a Problem."""

import random
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from farmwidgets.answers import working
from farmwidgets.core.errors import FarmError, excerpt, expect, listed, whole, wrong_kind
from farmwidgets.lessons.parts.choices import ChoicePart, DecisionPart, ListPart, SentencePart
from farmwidgets.lessons.parts.diagrams import FillPart, TreePart
from farmwidgets.lessons.parts.numbers import FractionPart, NumberPart, ScalePart, ShowPart
from farmwidgets.lessons.parts.part import LETTERS, Heading, Part
from farmwidgets.lessons.parts.quantity import Answer, Listing, Quantity, quantity
from farmwidgets.lessons.screens.fill import Fill
from farmwidgets.lessons.screens.tries import NumberBox
from farmwidgets.lessons.writing import checks
from farmwidgets.lessons.writing.solutions import Misconception, Steps, Wrong, answer_values, checked_wrong
from farmwidgets.lessons.writing.text import Text, Wording

MOST_MARKS = 6
MOST_OUTCOMES = 36
Lines = Sequence[Wording]


def _numbers(wrong: Wrong) -> dict[Misconception, Fraction]:
    return {idea: quantity(value, "wrong").value for idea, value in checked_wrong(wrong).items()}


def _cells(wrong: Wrong, diagram: Fill) -> dict[Misconception, dict[int, Fraction]]:
    found = {}
    for idea, cells in checked_wrong(wrong).items():
        expect(cells, "wrong", Mapping, "cells")
        found[idea] = {
            whole(index, "cell", 0, len(diagram.cells) - 1): quantity(value, "wrong").value
            for index, value in cells.items()
        }
    return found


def _outcomes(given: Any) -> list[list[Text]]:
    """Return an author's outcomes. Each is one result, or a list of results."""
    whole(len(given := listed(given, "outcomes")), "outcomes", 1, MOST_OUTCOMES)
    results = [outcome if isinstance(outcome, list) else [outcome] for outcome in given]
    return [
        [Text(str(one).replace("-", "−") if isinstance(one, int) else one) for one in row] for row in results
    ]


class PartAdding:
    """Each method adds one lettered part. A part that has a number returns it, for use in the later parts' answers."""

    parts: list[Part]
    values: dict[str, Any]

    def let(self, **values: Any) -> None:
        """Name more values for the texts of the later parts."""
        self.values |= {name: one.value if isinstance(one, Quantity) else one for name, one in values.items()}

    def _heading(
        self,
        text: Wording,
        marks: int,
        steps: Lines,
        hint: Wording | None,
        own: Mapping[str, Any] | None = None,
    ) -> Heading:
        if "answer" in self.values:
            raise FarmError("author.answer_and_parts")
        whole(len(self.parts) + 1, "parts", 1, len(LETTERS))
        values = {**self.values, **(own or {})}
        lines = [Text(line, values) for line in checks.steps(steps)]
        helping = lines[0] if hint is None else Text(hint, values)
        return Heading(Text(text, values), whole(marks, "marks", 1, MOST_MARKS), Steps(lines), helping)

    def _added(self, part: Part, *numbers: Quantity) -> list[Quantity]:
        self.parts.append(part)
        return [Answer((len(self.parts) - 1, index), number) for index, number in enumerate(numbers)]

    def ask(
        self,
        text: Wording,
        answer: Any,
        *,
        steps: Lines,
        marks: int = 1,
        hint: Wording | None = None,
        wrong: Wrong = None,
        places: int = 2,
        probability: bool = True,
        simplest: bool = False,
        routes: Sequence[Any] = (),
    ) -> Quantity:
        """Ask for a number. With `simplest`, it must be a fraction in its simplest form.

        `routes` are other ways to work the answer out from earlier parts. A slip is followed through by any of them.
        """
        number, box = quantity(answer), NumberBox(checks.places(places), bool(probability))
        own = answer_values(checks.answer(number.value, probability), places)
        heading = self._heading(text, marks, steps, hint, own)
        part = (FractionPart if simplest else NumberPart)(heading, number, box, _numbers(wrong))
        part.routes = [quantity(route, "routes") for route in listed(routes, "routes")]
        if any(route.value != number.value for route in part.routes):
            raise FarmError("author.routes")
        return self._added(part, number)[0]

    def mark_on_scale(
        self,
        text: Wording,
        answer: Any,
        *,
        divisions: int,
        steps: Lines,
        marks: int = 1,
        hint: Wording | None = None,
        wrong: Wrong = None,
    ) -> Quantity:
        """Ask for a probability to be marked on a scale from 0 to 1, which has this many equal `divisions`."""
        number = quantity(answer)
        heading = self._heading(text, marks, steps, hint, answer_values(number.value, 2))
        return self._added(ScalePart(heading, number, divisions, _numbers(wrong)), number)[0]

    def show_that(
        self,
        text: Wording,
        calculations: Sequence[str],
        *,
        steps: Lines,
        marks: int = 2,
        hint: Wording | None = None,
        wrong: Wrong = None,
        places: int = 4,
    ) -> Fraction:
        """Ask for the calculation of a stated result. `calculations` has each way that earns the marks, as typed."""
        for one in checks.steps(calculations, "calculations"):
            expect(one, "calculations", str, "text")
        result = working.model(calculations[0]).value
        heading = self._heading(text, marks, steps, hint, answer_values(result, checks.places(places)))
        self._added(ShowPart(heading, calculations, places, _numbers(wrong)))
        return result

    def choose(
        self,
        text: Wording,
        right: Wording,
        *,
        among: Sequence[Wording],
        steps: Lines,
        marks: int = 1,
        hint: Wording | None = None,
        wrong: Wrong = None,
        shuffle: random.Random | None = None,
    ) -> None:
        """Ask for one of the options `among`. They keep their order, unless `shuffle` is the family's `rng`."""
        options, mistaken = listed(among, "among"), checked_wrong(wrong)
        whole(len(options), "among", 2, len(LETTERS))
        options = shuffle.sample(options, len(options)) if shuffle else options
        for option in (right, *mistaken.values()):
            if option not in options:
                raise FarmError("author.not_among", option=excerpt(option))
        texts = [Text(option, self.values) for option in options]
        places = {idea: options.index(option) for idea, option in mistaken.items()}
        self._added(ChoicePart(self._heading(text, marks, steps, hint), texts, options.index(right), places))

    def decide(
        self,
        text: Wording,
        by: Any,
        *,
        above: Wording,
        below: Wording,
        equal: Wording,
        reason: Wording,
        hint: Wording,
    ) -> None:
        """Ask for a decision and its reason. The right decision depends on whether `by` is above, below or equal to 0."""
        options = {
            sign: Text(option, self.values) for sign, option in {1: above, -1: below, 0: equal}.items()
        }
        self._added(DecisionPart(self._heading(text, 2, [reason], hint), quantity(by, "by"), options))

    def write(self, text: Wording, *, model: Wording, marks: int = 1) -> None:
        """Ask for a sentence. The pupil then compares it with the `model`, and the teacher can read it."""
        self._added(SentencePart(self._heading(text, marks, [model], None)))

    def list_outcomes(
        self,
        text: Wording,
        outcomes: Sequence[Any],
        *,
        steps: Lines,
        marks: int = 2,
        hint: Wording | None = None,
        wrong: Wrong = None,
        ordered: bool = True,
    ) -> Listing:
        """Ask for all the outcomes. Each is a whole number or a word, or else a list of single letters and digits.

        Unless they are `ordered`, AB and BA are the same outcome. Returns the number of outcomes.
        """
        mistaken = {idea: _outcomes(given) for idea, given in checked_wrong(wrong).items()}
        heading = self._heading(text, marks, steps, hint)
        part = ListPart(heading, _outcomes(outcomes), bool(ordered), mistaken)
        self._added(part)
        return Listing(len(self.parts) - 1, [*outcomes])

    def fill(
        self,
        text: Wording,
        diagram: Fill,
        *,
        steps: Lines,
        marks: int = 2,
        hint: Wording | None = None,
        wrong: Wrong = None,
    ) -> list[Quantity]:
        """Ask for the blank cells of a Table, a Tree or a Venn. Returns all its cells, in their written order."""
        expect(diagram, "diagram", Fill, "diagram")
        part = FillPart(self._heading(text, marks, steps, hint), diagram, _cells(wrong, diagram))
        return self._added(part, *(Quantity(cell.value) for cell in diagram.cells))

    def build_tree(
        self,
        text: Wording,
        tree: Fill,
        *,
        steps: Lines,
        marks: int = 2,
        hint: Wording | None = None,
        wrong: Wrong = None,
    ) -> list[Quantity]:
        """Ask the pupil to build this Tree from nothing. Returns its probabilities, as `fill` does."""
        if not (isinstance(tree, Fill) and tree.drawn_as == "tree"):
            raise wrong_kind(tree, "tree", "tree")
        part = TreePart(self._heading(text, marks, steps, hint), tree, _cells(wrong, tree))
        return self._added(part, *(Quantity(cell.value) for cell in tree.cells))
