"""One pupil's work on one lesson. `record` is its stored form."""

import json
from contextlib import suppress
from typing import Any

from farmwidgets.lessons.experiment import Predict, Simulate, Stage
from farmwidgets.lessons.lesson import Lesson, Step
from farmwidgets.lessons.questions import SOLUTION, Question
from farmwidgets.pages import sync
from farmwidgets.pages.page import Json
from farmwidgets.pages.words import equality

VERSION = 1


class Work:
    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.steps = lesson, lesson._steps
        self.record: Json = {"version": VERSION, "step": 0, "name": "", "data": {}}

    def data(self, step: Step) -> Json:
        return self.record["data"].get(step.slot) or step.activity.start()

    def done(self, step: Step) -> bool:
        return step.activity.done(self.data(step))

    @property
    def reach(self) -> int:
        """The furthest screen that is open: nothing is shown past a prediction that is still to be made."""
        waiting = (
            n for n, s in enumerate(self.steps) if isinstance(s.activity, Predict) and not self.done(s)
        )
        return next(waiting, len(self.steps))

    def restore(self, record: Any) -> None:
        """Take up a stored record. The lesson may have been edited since, so what no longer fits is left out."""
        if not isinstance(record, dict) or not isinstance(stored := record.get("data"), dict):
            return
        for step in self.steps:
            try:
                data = self.record["data"][step.slot] = step.activity.start() | stored[step.slot]
                json.dumps(sync.plain([step.activity.view(data), self._line(step)], "en"), allow_nan=False)
            except Exception:
                self.record["data"].pop(step.slot, None)
        self.record["name"] = str(record.get("name", ""))[:60]
        with suppress(TypeError, ValueError):
            self.record["step"] = max(0, min(int(record.get("step", 0)), self.reach))

    def summary(self) -> Json:
        lines = [line for step in self.steps if (line := self._line(step))]
        return {"name": self.record["name"], "takeaway": self.lesson._takeaway, "lines": lines}

    def _line(self, step: Step) -> Json | None:
        activity, data = step.activity, self.data(step)
        if isinstance(activity, Predict):
            return {"text": step.text, "experiment": _findings(activity, data)}
        if not isinstance(activity, Question):
            return None
        given = [given for given, _ in data["wrong"]] + [data["right"]] * (data["right"] is not None)
        return {"text": step.text, "given": list(map(activity.worded, given)), "outcome": outcome(data)}


def _findings(stage: Stage, data: Json) -> Json:
    trials, seen = data["trials"], Simulate(stage.experiment).done(data)
    return {
        "guess": stage.worded(data["guess"]),
        "trials": trials,
        "found": [stage.worded(value) for value in stage.estimate(trials, data["sum"], data["squares"])]
        if trials
        else [],
        "exact": equality(stage.experiment.exact, stage.is_chance) if seen else None,
    }


def outcome(data: Json) -> str:
    """How a question went."""
    if data["right"] is not None:
        return "helped" if data["help"] else "later" if data["wrong"] else "first"
    return "shown" if data["help"] >= SOLUTION else "trying" if data["wrong"] else "blank"
