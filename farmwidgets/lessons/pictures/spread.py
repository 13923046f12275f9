"""An experiment's whole distribution, as trials fill it in."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any, TypedDict

from farmwidgets.analysis import estimates
from farmwidgets.core.errors import FarmError, expect, whole
from farmwidgets.i18n import say
from farmwidgets.lessons.screens.experiment import BATCHES, MOST_TRIALS, PooledTrials
from farmwidgets.lessons.screens.marks import Marks
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.trials import Experiment
from farmwidgets.ui import charts
from farmwidgets.ui.states import Figure, Json, Words
from farmwidgets.ui.words import Number

MOST_VALUES = 40


class DistributionView(TypedDict):
    batches: list[int]
    trials: int
    chart: Figure
    exact: list[tuple[Words, Words]]  # each value with its probability, after enough trials


class Distribution(Screen):
    """The relative frequency of each value of an experiment, and then its exact probability."""

    kind, minutes, section = "distribution", 3, "pooled"

    def __init__(self, experiment: Experiment) -> None:
        expect(experiment, "experiment", Experiment, "experiment")
        self.experiment = experiment
        self.law = {float(value): p for value, p in experiment.distribution.items()}
        if len(self.law) > MOST_VALUES:
            raise FarmError("author.many_values", most=MOST_VALUES)

    def subject(self) -> Any:
        return list(self.law.items())

    def start(self) -> Json:
        return {"counts": [0] * len(self.law)}

    def done(self, data: Json) -> bool:
        return sum(data["counts"]) >= BATCHES[1]

    def view(self, data: Json) -> DistributionView:
        trials = sum(data["counts"])
        return {
            "batches": [batch for batch in (10, *BATCHES) if trials + batch <= MOST_TRIALS],
            "trials": trials,
            "chart": self._chart(data["counts"], self.done(data)),
            "exact": [(Number(value, 2), _worded(p)) for value, p in self.law.items() if self.done(data)],
        }

    def _chart(self, counts: list[int], with_exact: bool) -> Figure:
        values, trials = list(self.law), sum(counts)
        found = [estimates.share(count, trials) if trials else (0, 0, 0) for count in counts]
        bars, exact = (
            charts.frequency_bars(values, found),
            charts.exact_marks(values, [*map(float, self.law.values())]),
        )
        return charts.figure(
            [bars, exact] if with_exact else [bars],
            say("distribution.value"),
            say("lesson.frequency"),
            {"tickvals": values} if len(values) <= 15 else {},
            {} if trials else {"range": [0, 100]},
            showlegend=True,
        )

    def findings(self, of_class: Sequence[Marks], is_revealed: bool, is_released: bool) -> PooledTrials:
        each = [marks.data["counts"] for marks in of_class if any(marks.data["counts"])]
        counts = [*map(sum, zip(*each, strict=True))]
        return {
            "lines": [],
            "devices": [],
            "charts": [(say("sampler.bars"), self._chart(counts, is_revealed))] if each else [],
            "figures": [],
            "notes": [say("sampler.pooled", count=len(each), trials=sum(counts))] if each else [],
        }

    def on_run(self, data: Json, trials: int) -> Iterator[float]:
        trials = min(whole(trials, "trials", 1, BATCHES[-1]), MOST_TRIALS - sum(data["counts"]))
        places, done = {value: place for place, value in enumerate(self.law)}, 0
        for values in self.experiment.batches(trials):
            for value in values:
                data["counts"][places[value]] += 1
            done += len(values)
            yield done / trials


def _worded(p: Fraction) -> Words:
    return str(p) if p.denominator < 10**4 else Number(p, 4, about=True)
