"""An experiment with dice, and its three screens: predict it, play it by hand, simulate it."""

import math
from collections.abc import Callable
from fractions import Fraction
from functools import cached_property
from itertools import product
from typing import Any

from farmwidgets.analysis import estimates
from farmwidgets.core.errors import FarmError, whole
from farmwidgets.core.game import FACES
from farmwidgets.i18n import say
from farmwidgets.lessons.activity import Activity, throw
from farmwidgets.pages import charts
from farmwidgets.pages.page import Json
from farmwidgets.pages.words import Number, equality

Roll = tuple[int, ...]
Measure = Callable[[Roll], Any]
MOST_COUNTED = 7  # dice whose rolls can be listed in a moment
MOST_THROWS = 2000  # for one trial
MOST_TRIALS = 100_000
BATCHES = (100, 1000, 10_000)
# The running mean is drawn at these numbers of trials, evenly spaced on a log scale.
MARKS = frozenset(round(10 ** (step / 20)) for step in range(101))


def mean(measure: Measure, dice: int = 1, given: Measure | None = None) -> Fraction:
    """The exact mean of `measure(roll)` over all the rolls of some dice, or over those where `given(roll)`."""
    rolls = product(FACES, repeat=whole(dice, "dice", 1, MOST_COUNTED))
    values = [measure(roll) for roll in rolls if given is None or given(roll)]
    if not values:
        raise FarmError("author.never")
    return Fraction(sum(values)) / len(values)


def chance(event: Measure, dice: int = 1, given: Measure | None = None) -> Fraction:
    """The exact probability that `event(roll)` is true. A roll is a tuple of faces."""
    return mean(lambda roll: bool(event(roll)), dice, given)


class Experiment:
    """Throw `dice` dice and take `measure(roll)`: True or False for a probability, a number for a mean.

    With `given`, only rolls that meet it are kept. With `until`, the dice are thrown again until all the
    faces so far meet it. `exact` is counted, and must be supplied where the rolls are too many to list.
    """

    def __init__(
        self,
        measure: Measure,
        dice: int = 1,
        *,
        given: Measure | None = None,
        until: Measure | None = None,
        exact: Fraction | None = None,
    ) -> None:
        self._measure, self._given, self._until, self._exact = measure, given, until, exact
        self._dice = whole(dice, "dice", 1, 100)
        if exact is None and (until or dice > MOST_COUNTED):
            raise FarmError("author.exact", most=MOST_COUNTED)
        self._is_chance = isinstance(measure(self._roll()), bool)

    @cached_property
    def exact(self) -> Fraction:
        return mean(self._measure, self._dice, self._given) if self._exact is None else Fraction(self._exact)

    def run(self, trials: int) -> float:
        """The mean of this many fresh trials."""
        return float(
            sum(self._measure(self._roll()) for _ in range(whole(trials, "trials", 1, 10**8))) / trials
        )

    def _roll(self) -> Roll:
        roll: Roll = ()
        for _ in range(MOST_THROWS):
            roll += throw(self._dice)
            if self._until is None or self._until(roll):
                if self._given is None or self._given(roll):
                    return roll
                roll = ()
        raise FarmError("author.never")


class Stage(Activity):
    """The three screens of one experiment share their data."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment, self.is_chance = experiment, experiment._is_chance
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

    def worded(self, value: float | None, places: int = 1) -> Number | None:
        """`value` is in the charts' unit."""
        return (
            None if value is None else Number(value / self.per, places + (not self.is_chance), self.is_chance)
        )

    def estimate(self, trials: int, total: float, squares: float) -> list[float]:
        """The value and its 95% interval, in the charts' unit."""
        if self.is_chance:
            found = estimates.share(round(total), trials)
        else:
            variance = max(squares - total**2 / trials, 0) / max(trials - 1, 1)
            found = estimates.around(total / trials, variance, max(trials, 2))
        return [round(value * self.per, 3) for value in found]

    def level(self, name: str, value: float, span: list[float], colour: str, dash: str) -> Json:
        """A horizontal line of a chart."""
        line = {"color": colour, "dash": dash, "width": 3}
        return {
            "type": "scatter",
            "mode": "lines",
            "name": say(name),
            "x": span,
            "y": [value] * 2,
            "line": line,
        }

    def view(self, data: Json) -> Json:
        return {"chance": self.is_chance, "guess": self.worded(data["guess"])}


class Predict(Stage):
    kind, minutes = "predict", 3

    def view(self, data: Json) -> Json:
        return super().view(data) | {"top": self.top, "locked": data["guess"]}

    def done(self, data: Json) -> bool:
        return data["guess"] is not None

    def on_lock(self, data: Json, hundredths: int) -> None:
        if not self.done(data):
            data["guess"] = whole(hundredths, "prediction", 0, 100) * self.top / 100


class Play(Stage):
    kind = "play"

    def __init__(self, experiment: Experiment, trials: int) -> None:
        super().__init__(experiment)
        self.trials = whole(trials, "trials", 1, 60)

    def view(self, data: Json) -> Json:
        hand = data["hand"]
        return super().view(data) | {
            "trials": self.trials,
            "hand": hand,
            "last": data["last"],
            "group": self.experiment._dice if self.experiment._until else 0,
            "mean": self.worded(sum(hand) / len(hand) * self.per if hand else None),
        }

    def done(self, data: Json) -> bool:
        return len(data["hand"]) >= self.trials

    def on_roll(self, data: Json) -> None:
        if not self.done(data):
            data["last"] = list(roll := self.experiment._roll())
            data["hand"].append(float(self.experiment._measure(roll)))


class Simulate(Stage):
    kind, minutes = "simulate", 3

    def view(self, data: Json) -> Json:
        trials, done = data["trials"], self.done(data)
        found = self.estimate(trials, data["sum"], data["squares"]) if trials else []
        return super().view(data) | {
            "batches": [batch for batch in BATCHES if trials + batch <= MOST_TRIALS],
            "trials": trials,
            "found": [self.worded(value) for value in found],
            "exact": equality(self.experiment.exact, self.is_chance) if done else None,
            "chart": self._chart(data, data["trail"] + [[trials, *found]] * bool(trials)),
        }

    def _chart(self, data: Json, trail: list[list[float]]) -> Json:
        span, exact = [1, max(data["trials"], BATCHES[0])], float(self.experiment.exact) * self.per
        lines = charts.interval_lines(trail, say("lesson.experiment"))
        if data["guess"] is not None:
            lines.append(self.level("lesson.prediction", data["guess"], span, charts.COLOURS[0], "dash"))
        if self.done(data):
            lines.append(self.level("lesson.exact", exact, span, charts.INK, "dot"))
        if hand := data["hand"]:
            lines.append(
                {
                    "type": "scatter",
                    "mode": "markers",
                    "name": say("lesson.by_hand"),
                    "x": [len(hand)],
                    "y": [round(sum(hand) / len(hand) * self.per, 2)],
                    "marker": {"symbol": "star", "size": 16, "color": charts.COLOURS[4]},
                    "cliponaxis": False,
                }
            )
        top = min(self.top, max(2 * exact, 1.25 * (data["guess"] or 0), self.top / 4)) if trail else self.top
        return charts.figure(
            lines,
            say("lesson.trials"),
            say("lesson.frequency" if self.is_chance else "lesson.mean"),
            charts.log_axis(1, span[1]),
            {"range": [0, top * 1.03]},
            showlegend=True,
        )

    def done(self, data: Json) -> bool:
        return data["trials"] >= BATCHES[1]

    def on_run(self, data: Json, trials: int) -> None:
        last = min(data["trials"] + whole(trials, "trials", 1, BATCHES[-1]), MOST_TRIALS)
        measure, roll, total, squares = (
            self.experiment._measure,
            self.experiment._roll,
            data["sum"],
            data["squares"],
        )
        for done in range(data["trials"] + 1, last + 1):
            value = float(measure(roll()))
            total, squares = total + value, squares + value * value
            if done in MARKS:
                data["trail"].append([done, *self.estimate(done, total, squares)])
        data.update(trials=last, sum=total, squares=squares)
