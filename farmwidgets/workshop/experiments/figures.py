"""The charts of an experiment's trials."""

from typing import Any

from farmwidgets.analysis import estimates
from farmwidgets.i18n import say
from farmwidgets.ui import charts
from farmwidgets.ui.states import Figure, Json
from farmwidgets.workshop.experiments import judging, labels, results
from farmwidgets.workshop.experiments.counting import Law
from farmwidgets.workshop.experiments.model import BuiltExperiment
from farmwidgets.workshop.experiments.outcomes import Outcomes
from farmwidgets.workshop.experiments.results import MOST_VALUES, TrialResults

LEAST_SHOWN = 1e-4  # the probability of a value that has never come up, in a law whose tail is long
MOST_TICKS = 16


class _Tick(labels.Label):
    def text(self, lang: str) -> str:
        return charts.literal(super().text(lang))


def values_in_order(
    experiment: BuiltExperiment, found: TrialResults, law: Law | None, least: float = LEAST_SHOWN
) -> list[Any]:
    """Return the values that have come up or could have. Words keep the order of their device."""
    if experiment["is_event"]:
        return [1, 0]
    chances = law.chances if law else {}
    is_long = len(chances) > MOST_TICKS
    values = {value for value, chance in chances.items() if chance >= least or not is_long}
    if judging.is_numerical(experiment):
        return sorted(values | {*map(labels.number_in, found["counts"] or ())})
    values |= {*(found["counts"] or ())}
    return [
        label for label in dict.fromkeys(one.label for one in Outcomes(experiment).all) if label in values
    ]


def settling(
    experiment: BuiltExperiment, found: TrialResults, law: Law | None, guess: float | None = None
) -> Figure | None:
    """Return the relative frequency or the mean, as the trials add up."""
    if not (last := results.estimate(found, experiment)):
        return None
    is_event = experiment["is_event"]
    per, span = 100 if is_event else 1, [1, max(found["trials"], 10)]
    rows = [*found["trail"], [found["trials"], found["total"], found["squares"]]]
    trail = [[row[0], *(per * end for end in results.estimate_at(row, is_event))] for row in rows]
    lines = charts.interval_lines(trail, say("lesson.experiment"))
    levels = {
        "lesson.prediction": (guess, charts.COLOURS[0], "dash"),
        "lesson.exact": (law and law.mean, charts.INK, "dot"),
    }
    heights = [row[1] for row in trail] + [per * last.low, per * last.high]
    for name, (value, colour, dash) in levels.items():
        if value is not None:
            heights.append(height := per * float(value))
            lines.append(charts.level(say(name), height, span, colour, dash))
    room = 0.1 * (max(heights) - min(heights)) or 1
    scale = {
        "range": [0, 103] if is_event else [min(heights) - room, max(heights) + room],
        "rangemode": "normal",
    }
    label = say("lesson.frequency" if is_event else "lesson.mean")
    return charts.figure(lines, say("sampler.axis"), label, charts.log_axis(*span), scale, showlegend=True)


def distribution(experiment: BuiltExperiment, found: TrialResults, law: Law | None) -> Figure | None:
    """Return each value's relative frequency beside its probability, or None if there are too many values."""
    values, trials, counts = values_in_order(experiment, found, law), found["trials"], found["counts"]
    if counts is None or not 0 < len(values) <= MOST_VALUES or not (trials or law):
        return None
    is_scale = judging.is_numerical(experiment) and not experiment["is_event"]
    places = [*map(float, values)] if is_scale else [*range(len(values))]
    axis: Json = {"tickvals": places} if len(values) <= MOST_TICKS or not is_scale else {}
    if axis:
        words = [
            say(f"sampler.happens.{one}") if experiment["is_event"] else _Tick(str(one)) for one in values
        ]
        axis["ticktext"] = words
    data = []
    if trials:
        shares = [estimates.share(counts.get(str(value), 0), trials) for value in values]
        data.append(charts.frequency_bars(places, shares))
    if law:
        data.append(charts.exact_marks(places, [float(law.chances.get(value, 0)) for value in values]))
    title = say("distribution.value") if is_scale else ""
    return charts.figure(data, title, say("lesson.frequency"), axis, showlegend=True)
