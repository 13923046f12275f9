"""What the three screens of an experiment share: their data, their results, and the class's pooled trials."""

import math
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, zip_longest
from typing import Any, NotRequired, TypedDict

from farmwidgets.analysis import estimates
from farmwidgets.core.errors import expect, whole
from farmwidgets.i18n import say, translate
from farmwidgets.lessons.screens.marks import Marks
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.screens.settings import Version
from farmwidgets.lessons.trials import LARGEST, Experiment
from farmwidgets.ui import charts
from farmwidgets.ui.states import Figure, Json, Words
from farmwidgets.ui.words import Number, equality
from farmwidgets.workshop.experiments.views import DeviceView

MOST_TRIALS, MOST_BY_HAND = 100_000, 60
TRIALS_TO_TRY = 200  # by `farmwidgets check`
BATCHES = (100, 1000, 10_000)
# The running mean is drawn at these numbers of trials, evenly spaced on a log scale.
MARKS = frozenset(round(10 ** (step / 20)) for step in range(101))


_HANDED_IN = ("guess", "hand", "trials", "sum", "squares")


class StageView(TypedDict):
    chance: bool
    guess: Words | None


class Estimate(TypedDict):
    trials: int
    found: list[Words | None]  # the value, and the ends of its interval


class PooledFindings(TypedDict):
    each: Figure | None  # None until a pupil has predicted or rolled
    together: Figure | None  # None until a pupil has rolled
    by_hand: Estimate
    simulated: Estimate
    exact: Words | None


class PooledTrials(TypedDict):
    """The class's trials of an experiment that is all on one screen."""

    ready: NotRequired[str | None]  # its id in the gallery
    lines: list[Words]
    devices: list[DeviceView]
    charts: list[tuple[Words, Figure]]  # each with its title. There are none until a pupil has run a trial
    figures: list[tuple[Words, Words]]  # each a number and its caption
    notes: list[Words]


def outlined_experiment(outline: Json) -> Experiment:
    """Return an experiment that has the outline's exact value. It is never run."""
    return Experiment(bool if outline["chance"] else sum, exact=Fraction(outline["exact"]))


class Stage(Screen):
    """The base class of the screens that predict, play and simulate. Those of one experiment share their data."""

    section, data_kind = "pooled", "experiment"

    def __init__(self, experiment: Experiment) -> None:
        expect(experiment, "experiment", Experiment, "experiment")
        self.experiment, self.is_chance = experiment, experiment.is_chance
        self.per = 100 if self.is_chance else 1  # charts and predictions are in percent

    @property
    def top(self) -> int:
        """The end of the prediction's scale: round, and far enough to give nothing away."""
        return (
            100
            if self.is_chance
            else 10 ** max(1, math.ceil(math.log10(abs(self.experiment.exact) * 1.5 + 1)))
        )

    def start(self) -> Json:
        return {"guess": None, "hand": [], "last": [], "trials": 0, "sum": 0, "squares": 0, "trail": []}

    def subject(self) -> Any:
        return [self.experiment.exact, self.is_chance]

    def check(self, data: Json) -> None:
        """Check the data strictly, since the dashboard pools these numbers with the rest of the class's."""
        trials = whole(data["trials"], "trials", 0, MOST_TRIALS)
        numbers = [
            data["guess"] or 0,
            data["sum"] / max(trials, 1),
            math.sqrt(data["squares"] / max(trials, 1)),
        ]
        numbers += data["hand"]
        shares = [data["sum"] / max(trials, 1), *data["hand"]] if self.is_chance else []
        if not all(abs(number) < LARGEST for number in numbers) or not all(0 <= one <= 1 for one in shares):
            raise ValueError("not an experiment's data")
        super().check(data)

    def worded(self, value: float | None) -> Number | None:
        """Return a value in the charts' unit as words."""
        if value is None:
            return None
        return Number(value / self.per, 1 if self.is_chance else 2, as_percent=self.is_chance)

    def estimate(self, trials: int, total: float, squares: float) -> list[float]:
        """Return the value and its 95% interval, in the charts' unit."""
        found = (
            estimates.share(round(total), trials)
            if self.is_chance
            else estimates.of_sums(trials, total, squares)
        )
        return [round(value * self.per, 3) for value in found]

    def view(self, data: Json) -> StageView:
        return {"chance": self.is_chance, "guess": self.worded(data["guess"])}

    def shares_data_with(self, other: Screen) -> bool:
        return isinstance(other, Stage) and other.experiment is self.experiment

    def author_functions(self) -> list[object]:
        return [self.experiment.draw]

    def try_out(self) -> None:
        _ = self.experiment.exact, self.experiment.run(TRIALS_TO_TRY)

    def figures(self, data: Json) -> dict[str, float | None]:
        """Return this screen's results by name, in the charts' unit."""
        raise NotImplementedError

    def marks(self, data: Json, progress: str) -> Marks:
        figures = self.figures(data)
        outcome = "done" if progress == "done" else "started" if any(figures.values()) else "untouched"
        return Marks(data, outcome, figures=figures)

    def summary(self, marks: Marks, is_released: bool) -> Json:
        figures = marks.figures.items()
        return {
            "figures": {name: value if name == "trials" else self.worded(value) for name, value in figures}
        }

    def columns(self, marks: Marks, lang: str) -> list[tuple[str, Any]]:
        unit = "chance" if self.is_chance else "mean"
        return [
            (translate(lang, "csv.trials" if name == "trials" else f"csv.{unit}.{name}"), value)
            for name, value in marks.figures.items()
        ]

    def findings(self, of_class: Sequence[Marks], is_revealed: bool, is_released: bool) -> PooledFindings:
        """Pool the class's predictions and trials. A chart that would be empty is left out."""
        all_data = [marks.data for marks in of_class]
        hands = [data["hand"] for data in all_data]
        trials = [value for turn in zip_longest(*hands) for value in turn if value is not None]
        sums = zip(accumulate(trials), accumulate(value**2 for value in trials), strict=True)
        trail = [
            [n, *self.estimate(n, *pair)] for n, pair in enumerate(sums, 1) if n in MARKS or n == len(trials)
        ]
        simulated = [sum(data[key] for data in all_data) for key in ("trials", "sum", "squares")]

        def dots(name: str, values: list[float | None], colour: int, symbol: str) -> Json:
            marker = {"size": 12, "color": charts.COLOURS[colour], "symbol": symbol}
            return {
                "type": "scatter",
                "mode": "markers",
                "name": say(name),
                "x0": 1,
                "y": values,
                "marker": marker,
                "cliponaxis": False,
            }

        def exact(span: list[float]) -> list[Json]:
            value = float(self.experiment.exact) * self.per
            return [charts.level(say("lesson.exact"), value, span, charts.INK, "dot")] if is_revealed else []

        def figure(count: int, found: list[float]) -> Estimate:
            return {"trials": count, "found": [self.worded(value) for value in found]}

        each = [
            dots("class.predictions", [data["guess"] for data in all_data], 0, "diamond-open"),
            dots(
                "class.own_trials",
                [round(sum(hand) / len(hand) * self.per, 2) if hand else None for hand in hands],
                1,
                "circle",
            ),
        ]
        label, scale = say("lesson.frequency" if self.is_chance else "lesson.mean"), {"range": [0, self.top]}
        span, most = [0.5, len(hands) + 0.5], max(len(trials), 10)
        has_dots = bool(trials) or any(data["guess"] is not None for data in all_data)
        return {
            "each": charts.figure(
                each + exact(span),
                say("class.pupils"),
                label,
                {"range": span, "showticklabels": False},
                scale,
                showlegend=True,
            )
            if has_dots
            else None,
            "together": charts.figure(
                charts.interval_lines(trail, say("class.together")) + exact([1, most]),
                say("lesson.trials"),
                label,
                charts.log_axis(1, most),
                scale,
                showlegend=True,
            )
            if trials
            else None,
            "by_hand": figure(len(trials), trail[-1][1:] if trail else []),
            "simulated": figure(simulated[0], self.estimate(*simulated) if simulated[0] else []),
            "exact": equality(self.experiment.exact, self.is_chance) if is_revealed else None,
        }

    def outline(self) -> Json:
        return {"exact": str(self.experiment.exact), "chance": self.is_chance}

    @classmethod
    def from_outline(cls, outline: Json) -> Screen:
        return cls(outlined_experiment(outline))

    def condensed(self, data: Json, is_done: bool) -> Any:
        return [data[key] for key in _HANDED_IN]

    def restored(self, given: Any, generated: list[Any], version: Version) -> tuple[Json, bool]:
        data = dict(zip(_HANDED_IN, given, strict=True))
        if len(data["hand"]) > MOST_BY_HAND or not 0 <= (data["guess"] or 0) <= self.top:
            raise ValueError("not an experiment's data")
        return data | {"hand": [float(value) for value in data["hand"]]}, False
