"""Each pupil's work on one lesson, for the teacher's eyes alone."""

from collections.abc import Iterator

from farmwidgets.lessons import results
from farmwidgets.lessons.experiment import Predict
from farmwidgets.lessons.lesson import Step
from farmwidgets.lessons.practice import attempts
from farmwidgets.lessons.practice.skills import Practice
from farmwidgets.lessons.questions import Question, Try, outcome_of
from farmwidgets.lessons.results import Result
from farmwidgets.lessons.text import Text
from farmwidgets.lessons.written import Written
from farmwidgets.reports.class_work import ClassWork
from farmwidgets.reports.desk_states import (
    Asked,
    Grid,
    GridRow,
    PupilWork,
    TypedTry,
    WrittenAnswer,
    WrittenDraft,
    WrittenQuestion,
)
from farmwidgets.ui.states import Rich

STUCK_AFTER = 2  # wrong tries at one question, or generated questions missed in a row
IDLE_MINUTES = 3
_CELLS = {
    **dict.fromkeys(["first", "good"], "right"),
    **dict.fromkeys(["later", "helped", "nearly"], "helped"),
    **dict.fromkeys(["shown", "not_yet"], "stuck"),
    **dict.fromkeys(["blank", "untouched"], "blank"),
    **{"done": "done", "started": "started", "unmarked": "unmarked"},
}


def _cell(result: Result) -> str:
    if result.outcome == "trying":
        return "stuck" if len(result.tries) >= STUCK_AFTER else "wrong"
    if result.step.activity.kind == Practice.kind:
        latest = result.attempts[-STUCK_AFTER:]
        if len(latest) == STUCK_AFTER and not any(map(attempts.is_clean, latest)):
            return "stuck"
    return _CELLS[result.outcome]


def _row(work: ClassWork, pupil: int, found: list[Result]) -> GridRow:
    """A pupil who has done all that is open to them is waiting, and not idle."""
    own, is_away = work.of(pupil), work.is_away(pupil)
    idle = None if is_away else work.idle_minutes(pupil)
    last = own.terms.hold[1] if own.terms.hold else len(own.steps)
    is_waiting = all(map(own.done, own.steps[own.first : last + 1]))
    return {
        "id": pupil,
        "name": work.room.pupils[pupil].name,
        "at": None if idle is None else own.index,
        "idle": idle if idle and idle >= IDLE_MINUTES and not is_waiting else 0,
        "is_absent": is_away,
        "cells": ["draft" if work.draft(pupil, result.step) else _cell(result) for result in found],
    }


def grid(work: ClassWork) -> Grid:
    rows = [_row(work, pupil, found) for pupil, found in work.results().items()]
    return {
        "screens": [{"phase": step.phase, "text": step.text} for step in work.lesson.steps],
        "pupils": sorted(rows, key=lambda row: row["name"].casefold()),
    }


def _typed(made: Try, misconception: Text | None = None) -> TypedTry:
    return {"given": made.given, "right": made.right, "helped": made.help > 0, "misconception": misconception}


def _asked(screen: int, text: Rich, outcome: str) -> Asked:
    return {
        "screen": screen,
        "text": text,
        "outcome": outcome,
        "tries": [],
        "answer": None,
        "written": "",
        "prediction": None,
    }


def _of_screen(result: Result, draft: str) -> Iterator[Asked]:
    activity, asked = result.step.activity, _asked(result.number, result.step.text, result.outcome)
    if isinstance(activity, Question) and result.outcome != "blank":
        yield {**asked, "tries": [_typed(made) for made in result.tries], "answer": activity.key()["answer"]}
    elif isinstance(activity, Predict) and result.outcome == "done":
        yield {**asked, "prediction": activity.worded(result.figures["prediction"])}
    elif result.cells:
        yield asked
    elif draft:
        yield {**asked, "outcome": "draft", "written": draft}
    elif result.written:
        yield {**asked, "written": result.written}
    for cell, tries in result.cells:
        of_cell = _asked(result.number, cell.name, outcome_of(tries, 0))
        yield {**of_cell, "tries": [_typed(made) for made in tries], "answer": cell.written}
    for attempt in result.attempts:
        yield {
            **_asked(result.number, attempts.words(attempt["text"]), attempts.outcome(attempt)),
            "tries": list(map(_typed, attempts.tries(attempt), attempts.misconceptions(attempt))),
            "answer": attempts.answer(attempt),
        }


def _all_asked(work: ClassWork, pupil: int) -> list[Asked]:
    found = results.results(work.of(pupil))
    return [one for result in found for one in _of_screen(result, work.draft(pupil, result.step))]


def typed_by(work: ClassWork, pupil: int) -> PupilWork:
    later = work.later
    return {
        "name": work.room.pupils[pupil].name,
        "asked": _all_asked(work, pupil),
        "later": _all_asked(later, pupil) if later and pupil in later.room.pupils else None,
    }


def _written_question(work: ClassWork, number: int, step: Step) -> WrittenQuestion:
    assert isinstance(step.activity, Written)
    answers: list[WrittenAnswer] = []
    drafts: list[WrittenDraft] = []
    for pupil, own in work.works().items():
        data = own.data(step)
        words: WrittenDraft = {"pupil": pupil, "name": work.room.pupils[pupil].name, "text": data["text"]}
        if data["sent"]:
            answers.append({**words, "mark": data["mark"], "picked": data["picked"]})
        elif data["text"]:
            drafts.append(words)
    return {
        "screen": number,
        "text": step.text,
        "model": step.activity.model,
        "answers": answers,
        "drafts": drafts,
    }


def written(work: ClassWork) -> list[WrittenQuestion]:
    """Return each written question with its answers. Drafts come apart, since they cannot be marked or projected."""
    return [
        _written_question(work, number, step)
        for number, step in enumerate(work.lesson.steps, 1)
        if isinstance(step.activity, Written)
    ]
