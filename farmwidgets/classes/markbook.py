"""A class's markbook: its pupils by its activities, with who is missing or late, and how each pupil is getting on."""

import re
import time
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from statistics import fmean

from babel.dates import format_date

from farmwidgets.classes import activities, counting, kept_work, matching, register
from farmwidgets.classes.book import Book, until_changed
from farmwidgets.classes.book_states import (
    CellState,
    Markbook,
    MarkCell,
    MarkColumn,
    MarkRow,
    Overall,
    ShortMark,
    Trend,
)
from farmwidgets.classes.class_skills import Answer, ClassAnswers, PupilAnswers, Skills
from farmwidgets.classes.counting import Counted
from farmwidgets.classes.register import RegisteredPupil
from farmwidgets.i18n import translate
from farmwidgets.lessons.screens.settings import level_of

TREND_OVER = 3  # the latest marks, which are compared with as many before them
LEAST_CHANGE = 0.1  # between those two averages, for a trend
MOST_SHARES = 10


@until_changed
def activities_of(book: Book, class_id: str) -> list[str]:
    return [id for id in activities.in_order(book) if class_id in activities.classes_of(book, id)]


@until_changed
def _maybe_theirs(book: Book, activity: str) -> set[str]:
    """Return the pupils who may be behind the unmatched work on an activity."""
    waiting = {one.work["signer"] for one in counting.counted(book, activity) if one.pupil is None}
    return {pupil for doubt in matching.doubts(book) if doubt.signer in waiting for pupil in doubt.suggested}


def _why_blank(book: Book, activity: str, pupil: RegisteredPupil) -> CellState:
    about = activities.kept(book, activity)
    if pupil.id in _maybe_theirs(book, activity):
        return "unmatched"
    if counting.unread_of(book, activity, pupil.id):
        return "unread"
    deadline = activities.deadline(book, activity)
    if pupil.since > (deadline or about["made"]):
        return "not_set"
    if about["room"]:
        return "absent"
    return "awaited" if deadline and time.time() < deadline else "missing"


def cell(book: Book, activity: str, pupil: RegisteredPupil, own: Counted | None) -> MarkCell:
    if own is None:
        state, out_of = _why_blank(book, activity, pupil), activities.kept(book, activity)["out_of"]
        return {
            "state": state,
            "score": None,
            "out_of": out_of,
            "is_whole": False,
            "is_late": False,
            "is_outdated": False,
            "level": "",
            "is_early": False,
        }
    score, out_of, is_whole = own.work["score"], own.work["out_of"], own.work["is_whole"]
    return {
        "state": "marked",
        "score": score,
        "out_of": out_of,
        "is_whole": is_whole,
        "is_late": own.is_late,
        "is_outdated": own.work["is_outdated"],
        "level": level_of(own.work["sitting"]),
        "is_early": not is_whole and time.time() < (activities.deadline(book, activity) or 0),
    }


def short_mark(kept: kept_work.KeptWork) -> ShortMark:
    return {"score": kept["score"], "out_of": kept["out_of"], "time": kept["time"] or kept["received"]}


def cells_of(book: Book, pupil: RegisteredPupil) -> dict[str, MarkCell]:
    """Return a pupil's cell for each activity of their class, and for any other that they did. The oldest is first."""
    done, own = counting.work_of(book, pupil.id), set(activities_of(book, pupil.class_id))
    return {
        id: cell(book, id, pupil, done.get(id)) for id in activities.in_order(book) if id in own or id in done
    }


def overall(cells: Iterable[MarkCell]) -> Overall:
    """Return a pupil's average and trend. Missing work and games do not count in them."""
    marks = ((one["score"], one["out_of"]) for one in cells if not one["is_early"])
    shares = [score / out_of for score, out_of in marks if score is not None and out_of]
    latest, before = shares[-TREND_OVER:], shares[-2 * TREND_OVER : -TREND_OVER]
    trend: Trend | None = None
    if len(before) > 1:
        change = round(fmean(latest) - fmean(before), 6)
        trend = "up" if change >= LEAST_CHANGE else "down" if change <= -LEAST_CHANGE else "steady"
    return {"average": fmean(shares) if shares else None, "shares": shares[-MOST_SHARES:], "trend": trend}


def common_out_of(book: Book, activity: str, cells: Iterable[MarkCell]) -> int | None:
    """Return the number that all of a column's marks are out of, or None if there is no such number."""
    numbers = {one["out_of"] for one in cells if one["state"] == "marked"}
    return (
        activities.kept(book, activity)["out_of"]
        if not numbers
        else numbers.pop()
        if len(numbers) == 1
        else None
    )


def as_number(one: MarkCell, out_of: int | None) -> int | None:
    """Return a mark for a column that is out of `out_of`. If that is None, a mark is a percentage or a game's points."""
    if one["score"] is None or one["out_of"] == 0:
        return None
    return round(100 * one["score"] / one["out_of"]) if out_of is None and one["out_of"] else one["score"]


def _column(book: Book, activity: str, cells: Sequence[MarkCell], lang: str) -> MarkColumn:
    about, out_of = activities.kept(book, activity), common_out_of(book, activity, cells)
    numbers = (as_number(one, out_of) for one in cells)
    return {
        "id": activity,
        "title": activities.title(about, lang),
        "made": about["made"],
        "due": activities.due(book, activity),
        "is_room": bool(about["room"]),
        "is_percent": out_of is None and any(one["score"] is not None and one["out_of"] for one in cells),
        "out_of": out_of,
        "copied": "".join(f"{'' if number is None else number}\n" for number in numbers),
    }


def _missing(name: str, columns: Sequence[MarkColumn], rows: Sequence[MarkRow], lang: str) -> str:
    """Return a message that lists the missing work, the newest first. It is empty if nothing is missing."""
    lines = []
    for place, column in reversed(list(enumerate(columns))):
        if pupils := [row["name"] for row in rows if row["cells"][place]["state"] == "missing"]:
            day = date.fromisoformat(column["due"]) if column["due"] else date.fromtimestamp(column["made"])
            key = "markbook.missing_due" if column["due"] else "markbook.missing_set"
            written = re.sub(
                "^1 ", translate(lang, "date.first"), format_date(day, "d MMMM", lang.replace("-", "_"))
            )
            lines.append(translate(lang, key, title=column["title"], day=written, pupils=pupils))
    return "\n".join([translate(lang, "markbook.missing_heading", name=name), *lines]) if lines else ""


def table(book: Book, class_id: str, lang: str) -> Markbook:
    """Return a class's markbook, with its oldest activity first."""
    return _table(book, class_id, lang, date.today())


@until_changed
def _table(book: Book, class_id: str, lang: str, today: date) -> Markbook:
    ids, rows = activities_of(book, class_id), list[MarkRow]()
    for pupil in register.registers(book)[class_id]:
        cells = cells_of(book, pupil)
        rows.append(
            {
                "id": pupil.id,
                "name": pupil.name,
                **overall(cells.values()),
                "cells": [cells[id] for id in ids],
            }
        )
    columns = [_column(book, id, [row["cells"][at] for row in rows], lang) for at, id in enumerate(ids)]
    return {
        "columns": columns,
        "rows": rows,
        "missing": _missing(register.classes(book)[class_id], columns, rows, lang),
    }


def answers_of(book: Book, work: Mapping[str, Counted]) -> list[Answer]:
    return [answer for id, own in work.items() for answer in kept_work.answers_of(book, id, own.work)]


def farm_numbers(pupils: Iterable[RegisteredPupil]) -> dict[str, int]:
    """Return the numbers that stand for hidden names. Their order says nothing of the register's."""
    return {id: number for number, id in enumerate(sorted(pupil.id for pupil in pupils), 1)}


@until_changed
def class_answers(book: Book, class_id: str) -> ClassAnswers:
    listed = register.registers(book)[class_id]
    numbers = farm_numbers(listed)
    pupils = [
        PupilAnswers(one.name, numbers[one.id], answers_of(book, counting.work_of(book, one.id)))
        for one in listed
    ]
    return ClassAnswers(pupils, kept_work.skill_names(book))


@until_changed
def class_skills(book: Book, class_id: str) -> Skills:
    return Skills(class_answers(book, class_id))
