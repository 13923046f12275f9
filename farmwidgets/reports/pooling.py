"""A class's predictions and trials in one experiment, pooled for the projector."""

from itertools import accumulate, zip_longest

from farmwidgets.i18n import say
from farmwidgets.lessons.experiment import MARKS, Stage
from farmwidgets.lessons.lesson import Step
from farmwidgets.reports.states import Estimate, Pooled
from farmwidgets.ui import charts
from farmwidgets.ui.states import Json
from farmwidgets.ui.words import equality


def pooled(number: int, step: Step, all_data: list[Json], reveal: bool) -> Pooled:
    """Return the class's figures and charts. A chart that would be empty is left out."""
    stage = step.activity
    assert isinstance(stage, Stage)
    hands = [data["hand"] for data in all_data]
    trials = [value for turn in zip_longest(*hands) for value in turn if value is not None]
    sums = zip(accumulate(trials), accumulate(value**2 for value in trials), strict=True)
    trail = [
        [n, *stage.estimate(n, *pair)] for n, pair in enumerate(sums, 1) if n in MARKS or n == len(trials)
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
        value = float(stage.experiment.exact) * stage.per
        return [stage.level("lesson.exact", value, span, charts.INK, "dot")] if reveal else []

    def figure(count: int, found: list[float]) -> Estimate:
        return {"trials": count, "found": [stage.worded(value) for value in found]}

    each = [
        dots("class.predictions", [data["guess"] for data in all_data], 0, "diamond-open"),
        dots(
            "class.own_trials",
            [round(sum(hand) / len(hand) * stage.per, 2) if hand else None for hand in hands],
            1,
            "circle",
        ),
    ]
    label, scale = say("lesson.frequency" if stage.is_chance else "lesson.mean"), {"range": [0, stage.top]}
    span, most = [0.5, len(hands) + 0.5], max(len(trials), 10)
    has_dots = bool(trials) or any(data["guess"] is not None for data in all_data)
    return {
        "screen": number,
        "text": step.text,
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
        "simulated": figure(simulated[0], stage.estimate(*simulated) if simulated[0] else []),
        "exact": equality(stage.experiment.exact, stage.is_chance) if reveal else None,
    }
