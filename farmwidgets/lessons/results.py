"""What a pupil did on each screen. Their summary, the dashboard and the exports only format it."""

from collections.abc import Sequence
from contextlib import suppress
from statistics import fmean
from typing import NamedTuple

from farmwidgets import games
from farmwidgets.core.spelling import visible
from farmwidgets.i18n import say
from farmwidgets.lessons.experiment import Play, Predict, Simulate, Stage
from farmwidgets.lessons.lesson import Step
from farmwidgets.lessons.pictures.filling import Cell, Fill
from farmwidgets.lessons.practice import attempts
from farmwidgets.lessons.practice.attempts import Attempt
from farmwidgets.lessons.practice.quiz import Dealt
from farmwidgets.lessons.questions import Question, Try, picked_words
from farmwidgets.lessons.states import Summary, SummaryLine
from farmwidgets.lessons.text import Text
from farmwidgets.lessons.work import Work
from farmwidgets.lessons.written import Written
from farmwidgets.ui.states import Json
from farmwidgets.ui.words import equality

RIGHT = ("first", "later", "helped")


class Result(NamedTuple):
    number: int  # the screen's, from 1. A question has no other number
    step: Step
    outcome: str  # a question's; for any other screen "done", "started" or "untouched"
    tries: list[Try]
    figures: dict[str, float | None]  # an experiment's are in the unit of its charts
    attempts: Sequence[Attempt] = ()  # at generated questions, once begun
    written: str = ""
    cells: Sequence[tuple[Cell, list[Try]]] = ()  # those of a diagram that were tried

    @property
    def is_marked(self) -> bool:
        """Whether its screen is one question, which a machine marks."""
        return isinstance(self.step.activity, Question | Dealt)

    @property
    def text(self) -> Text:
        """As this pupil was asked it."""
        is_own = isinstance(self.step.activity, Dealt) and self.attempts
        return attempts.words(self.attempts[0]["text"]) if is_own else self.step.text


def results(work: Work) -> list[Result]:
    return [_result(work, number, step) for number, step in enumerate(work.steps, 1)]


def is_missed(work: Work, step: Step) -> bool:
    """Whether a question or a diagram ended with its answer being shown to a pupil who had not found it."""
    activity = step.activity
    if isinstance(activity, Dealt) and (work.terms.released or not activity.is_sealed):
        made = attempts.begun(work.data(step))
        return work.done(step) and attempts.outcome(made[0]) not in RIGHT
    return isinstance(activity, Question | Fill) and activity.outcome(work.data(step)) == "shown"


def _result(work: Work, number: int, step: Step) -> Result:
    activity, data = step.activity, work.data(step)
    made = attempts.begun(data)
    if isinstance(activity, Question):
        return Result(number, step, activity.outcome(data), activity.tries(data), {}, made)
    if isinstance(activity, Dealt):
        if not made:
            return Result(number, step, "blank", [], {})
        return Result(number, step, attempts.outcome(made[0]), attempts.tries(made[0]), {}, made)
    if isinstance(activity, Written) and activity.done(data):
        return Result(number, step, data["mark"] or "unmarked", [], {}, written=data["text"])
    if isinstance(activity, Fill):
        cells = [*activity.tried(data)]
        return Result(number, step, activity.outcome(data), activity.missing(data), {}, cells=cells)
    figures = _figures(step, data)
    started = any(figures.values()) if isinstance(activity, Stage) else work.revision(step) > 0
    outcome = "done" if work.done(step) else "started" if started else "untouched"
    return Result(number, step, outcome, [], figures, made)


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
    if (
        activity.game and games.named(activity.game).aim.is_chance
    ):  # all who finish a race have the same score
        return {"place": data.get("place")}
    if activity.game:
        own, *robots = data.get("scores") or [None]
        return {"score": own, "robot": max(robots, default=None)}
    return {}


def former_answers(work: Work) -> list[tuple[Text, list[str | Text]]]:
    """Each question that the lesson no longer has, with its tries. They are not marked."""
    found: list[tuple[Text, list[str | Text]]] = []
    for entry in work.set_aside:
        with suppress(LookupError, TypeError, ValueError, AttributeError):
            data = entry["data"]
            for attempt in attempts.begun(data):
                attempts.check(attempt)
                found.append(
                    (attempts.words(attempt["text"]), [made.given for made in attempts.tries(attempt)])
                )
            given = [data] if data.get("sent") else data["tries"]
            tries = [
                visible(stored["text"]) if "text" in stored else picked_words(stored) for stored in given
            ]
            if tries:
                found.append((Text((entry["en"], entry["fr"]), literal=True), tries))
    return found


def summary(work: Work) -> Summary:
    found = results(work)
    is_sealed = not work.terms.released and any(step.activity.is_sealed for step in work.steps)
    is_scored = not is_sealed and any(isinstance(step.activity, Dealt) for step in work.steps)
    return {
        "score": (sum(result.outcome == "first" for result in found), len(found)) if is_scored else None,
        "is_sealed": is_sealed,
        "name": work.record["name"],
        "takeaway": work.lesson.takeaway,
        "lines": [_line(result, is_sealed) for result in found],
        "former": [{"text": text, "given": [*tries]} for text, tries in former_answers(work)],
    }


def _of_test(result: Result, is_sealed: bool) -> str:
    if result.tries and is_sealed:
        return "answered"
    return "missed" if result.outcome == "trying" else result.outcome


def _line(result: Result, is_sealed: bool) -> SummaryLine:
    activity = result.step.activity
    line: SummaryLine = {
        "number": result.number,
        "kind": activity.kind,
        "text": result.text,
        "outcome": _of_test(result, is_sealed) if activity.is_sealed else result.outcome,
        "given": [result.written] if result.written else [made.given for made in result.tries],
        "figures": result.figures,
    }
    if result.attempts and not isinstance(activity, Dealt):
        line["repeats"] = sum(map(attempts.is_clean, result.attempts)), len(result.attempts)
    if isinstance(activity, Fill) and result.cells:
        right = sum(any(made.right for made in tries) for _, tries in result.cells)
        line["given"] = [say("fill.score", count=right, boxes=len(activity.blanks))]
    if isinstance(activity, Stage):
        line["figures"] = {
            name: value if name == "trials" else activity.worded(value)
            for name, value in result.figures.items()
        }
    if isinstance(activity, Simulate) and result.outcome == "done":
        line["exact"] = equality(activity.experiment.exact, activity.is_chance)
    return line
