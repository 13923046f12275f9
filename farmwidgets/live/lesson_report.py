"""A room's lesson as the dashboard shows it: progress, pooled trials, and common wrong answers."""

from collections import Counter
from itertools import accumulate, zip_longest
from typing import Any

from farmwidgets.i18n import say
from farmwidgets.lessons.experiment import MARKS, Stage
from farmwidgets.lessons.lesson import Lesson, Step
from farmwidgets.lessons.questions import Question
from farmwidgets.lessons.work import Work
from farmwidgets.pages import charts
from farmwidgets.pages.page import Json
from farmwidgets.pages.words import equality

COMMON = 3


def report(lesson: Lesson, works: list[Work], reveal: bool) -> Json:
    """The page is projected, so it holds no right answer until `reveal`."""
    steps, places = lesson._steps, Counter(work.record["step"] for work in works)
    staged = next((step for step in steps if isinstance(step.activity, Stage)), None)
    return {
        "title": lesson._title,
        "screens": [
            {"phase": phase, "pupils": places[n]}
            for n, phase in enumerate([*(s.phase for s in steps), "summary"])
        ],
        "pooled": staged and _pooled(staged, [work.data(staged) for work in works], reveal),
        "questions": [
            _question(step.activity, [work.data(step) for work in works], reveal)
            | {"screen": number, "text": step.text}
            for number, step in enumerate(steps, 1)
            if isinstance(step.activity, Question)
        ],
    }


def _question(question: Question, answers: list[Json], reveal: bool) -> Json:
    """A pupil counts once for each wrong answer. A known mistake is one answer, however it was written."""
    counts: Counter[Any] = Counter()
    written: dict[Any, Any] = {}
    for data in answers:
        kinds = {
            (question.same(given) if mistake is None else None, mistake): given
            for given, mistake in data["wrong"]
        }
        counts.update(list(kinds))
        written = kinds | written
    common = [
        {"given": question.worded(written[kind]), "pupils": pupils}
        | {"why": question.mistakes[kind[1]][1] if reveal and kind[1] is not None else None}
        for kind, pupils in counts.most_common(COMMON)
    ]
    return {
        "right": sum(data["right"] is not None for data in answers),
        "tried": sum(data["right"] is not None or bool(data["wrong"]) for data in answers),
        "wrong": common,
        "answer": question.key()["answer"] if reveal else None,
    }


def _pooled(step: Step, all_data: list[Json], reveal: bool) -> Json:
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
        return [
            stage.level("lesson.exact", float(stage.experiment.exact) * stage.per, span, charts.INK, "dot")
        ] * reveal

    def figure(count: int, found: list[float]) -> Json:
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
    return {
        "text": step.text,
        "each": charts.figure(
            each + exact(span),
            say("class.pupils"),
            label,
            {"range": span, "showticklabels": False},
            scale,
            showlegend=True,
        ),
        "together": charts.figure(
            charts.interval_lines(trail, say("class.together")) + exact([1, most]),
            say("lesson.trials"),
            label,
            charts.log_axis(1, most),
            scale,
            showlegend=True,
        ),
        "by_hand": figure(len(trials), trail[-1][1:] if trail else []),
        "simulated": figure(simulated[0], stage.estimate(*simulated) if simulated[0] else []),
        "exact": equality(stage.experiment.exact, stage.is_chance) if reveal else None,
    }
