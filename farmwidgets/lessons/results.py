"""What a pupil did on each screen. Their summary, the dashboard and the exports only format it."""

from contextlib import suppress
from statistics import fmean
from typing import NamedTuple

from farmwidgets.core.spelling import visible
from farmwidgets.lessons.experiment import Play, Predict, Simulate, Stage
from farmwidgets.lessons.lesson import Step
from farmwidgets.lessons.questions import Question, Try, picked_words
from farmwidgets.lessons.states import Summary, SummaryLine
from farmwidgets.lessons.text import Text
from farmwidgets.lessons.work import Work
from farmwidgets.ui.states import Json
from farmwidgets.ui.words import equality

RIGHT = ("first", "later", "helped")


class Result(NamedTuple):
    number: int  # the screen's, from 1. A question has no other number
    step: Step
    outcome: str  # a question's; for any other screen "done", "started" or "untouched"
    tries: list[Try]
    figures: dict[str, float | None]  # an experiment's are in the unit of its charts


def results(work: Work) -> list[Result]:
    return [_result(work, number, step) for number, step in enumerate(work.steps, 1)]


def _result(work: Work, number: int, step: Step) -> Result:
    activity, data = step.activity, work.data(step)
    if isinstance(activity, Question):
        return Result(number, step, activity.outcome(data), activity.tries(data), {})
    figures = _figures(step, data)
    started = any(figures.values()) if isinstance(activity, Stage) else work.revision(step) > 0
    outcome = "done" if work.done(step) else "started" if started else "untouched"
    return Result(number, step, outcome, [], figures)


def _figures(step: Step, data: Json) -> dict[str, float | None]:
    activity = step.activity
    if isinstance(activity, Predict):
        return {"prediction": data["guess"]}
    if isinstance(activity, Play):
        hand = data["hand"]
        return {"trials": len(hand), "found": fmean(hand) * activity.per if hand else None}
    if isinstance(activity, Simulate):
        trials = data["trials"]
        found = activity.estimate(trials, data["sum"], data["squares"]) if trials else [None] * 3
        return {"trials": trials, **dict(zip(("found", "low", "high"), found, strict=True))}
    if activity.game:
        own, *robots = data.get("scores") or [None]
        return {"score": own, "robot": max(robots, default=None)}
    return {}


def former_answers(work: Work) -> list[tuple[Text, list[str | Text]]]:
    """Each question that the lesson no longer has, with its tries. They are not marked."""
    found: list[tuple[Text, list[str | Text]]] = []
    for entry in work.set_aside:
        with suppress(LookupError, TypeError, ValueError, AttributeError):
            tries = [
                visible(stored["text"]) if "text" in stored else picked_words(stored)
                for stored in entry["data"]["tries"]
            ]
            if tries:
                found.append((Text((entry["en"], entry["fr"]), literal=True), tries))
    return found


def summary(work: Work) -> Summary:
    return {
        "name": work.record["name"],
        "takeaway": work.lesson.takeaway,
        "lines": [_line(result) for result in results(work)],
        "former": [{"text": text, "given": [*tries]} for text, tries in former_answers(work)],
    }


def _line(result: Result) -> SummaryLine:
    activity = result.step.activity
    line: SummaryLine = {
        "number": result.number,
        "kind": activity.kind,
        "text": result.step.text,
        "outcome": result.outcome,
        "given": [made.given for made in result.tries],
        "figures": result.figures,
    }
    if isinstance(activity, Stage):
        line["figures"] = {
            name: value if name == "trials" else activity.worded(value)
            for name, value in result.figures.items()
        }
    if isinstance(activity, Simulate) and result.outcome == "done":
        line["exact"] = equality(activity.experiment.exact, activity.is_chance)
    return line
