"""Each pupil's work on one lesson, for the teacher's eyes alone."""

from farmwidgets.classes.class_work import ClassWork
from farmwidgets.classes.private_states import (
    AskedRow,
    Grid,
    GridRow,
    PupilWork,
    WrittenAnswer,
    WrittenDraft,
    WrittenQuestion,
)
from farmwidgets.lessons.lesson import Step
from farmwidgets.lessons.records.results import Result

IDLE_MINUTES = 3


def _row(work: ClassWork, pupil: int, found: list[Result]) -> GridRow:
    """Return a pupil's row. A pupil who has done all that is open to them is waiting, and not idle."""
    own, is_away = work.of(pupil), work.is_away(pupil)
    idle = None if is_away else work.idle_minutes(pupil)
    last = own.settings.hold[1] if own.settings.hold else len(own.steps)
    is_waiting = all(map(own.done, own.steps[own.first : last + 1]))
    return {
        "id": pupil,
        "name": work.room.pupils[pupil].name,
        "at": None if idle is None else own.index,
        "idle": idle if idle and idle >= IDLE_MINUTES and not is_waiting else 0,
        "is_absent": is_away,
        "cells": [result.step.screen.grid_cell(result) for result in found],
    }


def grid(work: ClassWork) -> Grid:
    rows = [_row(work, pupil, found) for pupil, found in work.results().items()]
    return {
        "screens": [{"phase": step.phase, "text": step.text} for step in work.lesson.steps],
        "pupils": sorted(rows, key=lambda row: row["name"].casefold()),
    }


def _all_asked(work: ClassWork, pupil: int) -> list[AskedRow]:
    return [
        {
            "screen": result.number,
            "text": asked.box or asked.text or result.step.text,
            "outcome": asked.outcome,
            "tries": [
                {
                    "given": one.given,
                    "right": one.right,
                    "helped": one.help > 0,
                    "misconception": one.misconception,
                }
                for one in asked.tries
            ],
            "answer": asked.answer,
            "written": asked.written,
            "prediction": asked.prediction,
            "lines": [*asked.lines],
            "board": asked.board,
        }
        for result in work.results()[pupil]
        for asked in result.step.screen.asked(result)
    ]


def typed_by(work: ClassWork, pupil: int) -> PupilWork:
    later = work.later
    return {
        "name": work.room.pupils[pupil].name,
        "asked": _all_asked(work, pupil),
        "later": _all_asked(later, pupil) if later and pupil in later.room.pupils else None,
    }


def _written_question(work: ClassWork, number: int, step: Step) -> WrittenQuestion:
    answers: list[WrittenAnswer] = []
    drafts: list[WrittenDraft] = []
    for pupil, found in work.results().items():
        result = found[number - 1]
        words: WrittenDraft = {
            "pupil": pupil,
            "name": work.room.pupils[pupil].name,
            "text": result.written or result.draft,
        }
        if result.written:
            answers.append({**words, "mark": result.data["mark"], "picked": result.data["picked"]})
        elif result.draft:
            drafts.append(words)
    model = key["answer"] if (key := step.screen.key()) else ""
    return {"screen": number, "text": step.text, "model": model, "answers": answers, "drafts": drafts}


def written(work: ClassWork) -> list[WrittenQuestion]:
    """Return each written question with its answers. Drafts come apart, since they cannot be marked or projected."""
    return [
        _written_question(work, number, step)
        for number, step in enumerate(work.lesson.steps, 1)
        if step.screen.is_marked_by_teacher
    ]
