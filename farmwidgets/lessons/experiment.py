"""The three screens of an experiment: predict it, play it by hand, simulate it."""

import math
import time
from collections.abc import Iterator
from typing import Any

from farmwidgets.analysis import estimates
from farmwidgets.core.errors import expect, whole
from farmwidgets.i18n import rounded, say
from farmwidgets.lessons import devices
from farmwidgets.lessons.activity import Activity
from farmwidgets.lessons.states import Counts, Drawn, PlayView, PredictView, SimulateView, StageView
from farmwidgets.lessons.trials import LARGEST, Experiment
from farmwidgets.ui import charts
from farmwidgets.ui.states import Figure, Json
from farmwidgets.ui.words import Number, equality

MOST_TRIALS, MOST_BY_HAND = 100_000, 60
BATCHES = (100, 1000, 10_000)
QUICK_SECONDS = 0.15  # a longer simulation goes on in the background
# The running mean is drawn at these numbers of trials, evenly spaced on a log scale.
MARKS = frozenset(round(10 ** (step / 20)) for step in range(101))


class Stage(Activity):
    """The three screens of one experiment share their data."""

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
        """Strictly, since the dashboard pools these numbers with the rest of the class's."""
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
        """`value` is in the charts' unit."""
        if value is None:
            return None
        return Number(value / self.per, 1 if self.is_chance else 2, as_percent=self.is_chance)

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

    def view(self, data: Json) -> StageView:
        return {"chance": self.is_chance, "guess": self.worded(data["guess"])}


class Predict(Stage):
    kind, minutes = "predict", 3

    def view(self, data: Json) -> PredictView:
        return {**super().view(data), "top": self.top, "locked": data["guess"]}

    def done(self, data: Json) -> bool:
        return data["guess"] is not None

    def boxes(self, data: Json) -> list[str]:
        return [] if self.done(data) else ["guess"]

    def enter(self, data: Json, box: str, text: str, lang: str) -> None:
        if text in map(str, range(101)):
            self.on_lock(data, int(text))

    def on_lock(self, data: Json, hundredths: int) -> None:
        if not self.done(data):
            data["guess"] = whole(hundredths, "prediction", 0, 100) * self.top / 100


def _drawn(device: devices.Device, outcome: str) -> Drawn:
    is_red_card = device.kind == "deck" and outcome.endswith(("hearts", "diamonds"))
    return {"name": device.name(outcome), "look": "red" if is_red_card else outcome}


class Play(Stage):
    kind = "play"

    def __init__(self, experiment: Experiment, trials: int) -> None:
        super().__init__(experiment)
        self.trials = whole(trials, "trials", 1, MOST_BY_HAND)

    def view(self, data: Json) -> PlayView:
        hand, device = data["hand"], self.experiment.device
        has_pips = device is None or devices.is_plain_die(device)
        return {
            **super().view(data),
            "trials": self.trials,
            "hand": hand,
            "device": device.kind if device else "die",
            "last": data["last"] if has_pips else [],
            "drawn": None
            if has_pips or device is None
            else [_drawn(device, str(one)) for one in data["last"]],
            "group": self.experiment.dice if self.experiment.repeats else 0,
            "mean": self.worded(sum(hand) / len(hand) * self.per if hand else None),
        }

    def done(self, data: Json) -> bool:
        return len(data["hand"]) >= self.trials

    def on_roll(self, data: Json) -> None:
        if not self.done(data):
            [(roll, value)] = self.experiment.draw(1)
            data["last"] = [one if type(one) is int else str(one) for one in roll]
            data["hand"].append(value)


class Simulate(Stage):
    kind, minutes = "simulate", 3
    in_counts = False  # for young pupils, in the place of a chart

    def view(self, data: Json) -> SimulateView:
        trials, done = data["trials"], self.done(data)
        found = self.estimate(trials, data["sum"], data["squares"]) if trials else []
        return {
            **super().view(data),
            "batches": [batch for batch in BATCHES if trials + batch <= MOST_TRIALS],
            "trials": trials,
            "counts": self._counts(data, found) if self.in_counts and self.is_chance else None,
            "found": [self.worded(value) for value in found],
            "exact": equality(self.experiment.exact, self.is_chance) if done else None,
            "chart": self._chart(data, [*data["trail"], [trials, *found]] if trials else []),
        }

    def _counts(self, data: Json, found: list[float]) -> Counts:
        hand = data["hand"]
        share, low, high = found or (None, 0, 100)
        bars = {
            "prediction": data["guess"],
            "by_hand": 100 * sum(hand) / len(hand) if hand else None,
            "robot": share,
            "exact": 100 * self.experiment.exact if self.done(data) else None,
        }
        return {
            "hits": round(data["sum"]),
            "bars": [(name, int(rounded(count, 0))) for name, count in bars.items() if count is not None],
            "low": math.floor(low),
            "high": math.ceil(high),
        }

    def _chart(self, data: Json, trail: list[list[float]]) -> Figure:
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

    def on_run(self, data: Json, trials: int) -> Iterator[float] | None:
        trials = min(whole(trials, "trials", 1, BATCHES[-1]), MOST_TRIALS - data["trials"])
        running, until = self._running(data, trials), time.monotonic() + QUICK_SECONDS
        return running if any(time.monotonic() > until for _ in running) else None

    def _running(self, data: Json, trials: int) -> Iterator[float]:
        done = 0
        for values in self.experiment.batches(trials):
            for value in values:
                self._count(data, value)
            done += len(values)
            if done < trials:
                yield done / trials

    def _count(self, data: Json, value: float) -> None:
        data["trials"] += 1
        data["sum"] += value
        data["squares"] += value * value
        if data["trials"] in MARKS:
            data["trail"].append(
                [data["trials"], *self.estimate(data["trials"], data["sum"], data["squares"])]
            )
