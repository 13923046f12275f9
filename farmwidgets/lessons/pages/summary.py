"""The last screen of a lesson, which lists all that the pupil did."""

from typing import cast

from farmwidgets.lessons.pages.states import Summary, SummaryLine
from farmwidgets.lessons.records import results
from farmwidgets.lessons.records.results import Result
from farmwidgets.lessons.records.work import Work


def summary(work: Work) -> Summary:
    found, hides_marks = results.results(work), results.hides_marks(work)
    return {
        "score": None if hides_marks else results.quiz_score(found),
        "counts_marks": results.counts_marks(found),
        "hides_marks": hides_marks,
        "name": work.record["name"],
        "takeaway": work.lesson.takeaway,
        "lines": [_line(result, work.settings.released) for result in found],
        "former": [{"text": text, "given": [*given]} for text, given in results.former_answers(work)],
    }


def _line(result: Result, is_released: bool) -> SummaryLine:
    line: SummaryLine = {
        "number": result.number,
        "kind": result.step.screen.kind,
        "text": result.text,
        "outcome": result.outcome,
        "given": [result.written] if result.written else [made.given for made in result.tries],
        "figures": result.figures,
    }
    if result.repeats:
        line["repeats"] = result.repeats
    return cast(SummaryLine, {**line} | result.step.screen.summary(result, is_released))
