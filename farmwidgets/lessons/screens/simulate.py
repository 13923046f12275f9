"""The screen on which a pupil runs thousands of trials of an experiment."""

import math
import time
from collections.abc import Iterator
from typing import TypedDict

from farmwidgets.core.errors import whole
from farmwidgets.i18n import rounded, say
from farmwidgets.lessons.screens.experiment import BATCHES, MARKS, MOST_TRIALS, Stage, StageView
from farmwidgets.lessons.screens.marks import Marks
from farmwidgets.ui import charts
from farmwidgets.ui.states import Figure, Json, Words
from farmwidgets.ui.words import equality

QUICK_SECONDS = 0.15  # a longer simulation goes on in the background


def left_after_a_moment(running: Iterator[float]) -> Iterator[float] | None:
    """Run a simulation for up to QUICK_SECONDS. Return the rest of it, or None if it has ended."""
    until = time.monotonic() + QUICK_SECONDS
    return running if any(time.monotonic() > until for _ in running) else None


class Counts(TypedDict):
    hits: int
    bars: list[tuple[str, int]]  # each out of 100
    low: int  # the ends of the interval, out of 100
    high: int


class SimulateView(StageView):
    counts: Counts | None
    batches: list[int]
    trials: int
    found: list[Words | None]
    exact: Words | None
    chart: Figure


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
            lines.append(
                charts.level(say("lesson.prediction"), data["guess"], span, charts.COLOURS[0], "dash")
            )
        if self.done(data):
            lines.append(charts.level(say("lesson.exact"), exact, span, charts.INK, "dot"))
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
        return left_after_a_moment(self._running(data, trials))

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

    def figures(self, data: Json) -> dict[str, float | None]:
        trials = data["trials"]
        found = self.estimate(trials, data["sum"], data["squares"]) if trials else [None] * 3
        return {"trials": trials, **dict(zip(("found", "low", "high"), found, strict=True))}

    def summary(self, marks: Marks, is_released: bool) -> Json:
        exact = {"exact": equality(self.experiment.exact, self.is_chance)} if marks.outcome == "done" else {}
        return super().summary(marks, is_released) | exact
