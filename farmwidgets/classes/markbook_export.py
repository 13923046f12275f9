"""Markbooks as a workbook, and as JSON."""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any

from farmwidgets.classes import activities, counting, markbook, register
from farmwidgets.classes.book import Book
from farmwidgets.classes.book_states import MarkCell, MarkColumn
from farmwidgets.classes.names import numbered
from farmwidgets.classes.register import RegisteredPupil
from farmwidgets.classes.sheets import Rows
from farmwidgets.core import spreadsheet
from farmwidgets.i18n import translate
from farmwidgets.ui.states import Json

MOST_SHEET_NAME = 24  # Excel allows 31 characters, and a number may follow


def _heading(column: MarkColumn) -> str:
    unit = f"/{column['out_of']}" if column["out_of"] else "%" if column["is_percent"] else ""
    title = f"{column['title']} ({unit})" if unit else column["title"]
    return f"{title}\n{column['due'] or date.fromtimestamp(column['made'])}"


def _value(cell: MarkCell, out_of: int | None, lang: str) -> int | str | None:
    """Work that is missing is a word, so that a spreadsheet's average never counts it as 0."""
    number = markbook.as_number(cell, out_of)
    return number if number is not None else translate(lang, f"markbook.{cell['state']}")


def _listed(book: Book, class_id: str, hides_names: bool, lang: str) -> list[tuple[RegisteredPupil, str]]:
    pupils = register.registers(book)[class_id]
    if not hides_names:
        return [(pupil, pupil.name) for pupil in pupils]
    numbers = markbook.farm_numbers(pupils)
    return [(pupil, translate(lang, "room.farm", number=numbers[pupil.id])) for pupil in sorted(pupils)]


def _class_sheet(book: Book, class_id: str, hides_names: bool, lang: str) -> Rows:
    table = markbook.table(book, class_id, lang)
    columns, by_id = table["columns"], {row["id"]: row for row in table["rows"]}
    heads = [translate(lang, key) for key in ("csv.name", "markbook.average_percent", "markbook.trend")]
    rows: Rows = [[*heads, *(_heading(column) for column in columns)]]
    for pupil, name in _listed(book, class_id, hides_names, lang):
        row = by_id[pupil.id]
        average = None if row["average"] is None else round(100 * row["average"])
        marks = (
            _value(cell, column["out_of"], lang) for cell, column in zip(row["cells"], columns, strict=True)
        )
        rows.append([name, average, row["trend"] and translate(lang, f"markbook.{row['trend']}"), *marks])
    return rows


def _every_mark(book: Book, class_id: str, hides_names: bool, lang: str) -> Iterator[list[Any]]:
    for pupil, name in _listed(book, class_id, hides_names, lang):
        for id, cell in markbook.cells_of(book, pupil).items():
            about, is_marked = activities.kept(book, id), cell["state"] == "marked"
            notes = {
                "late": cell["is_late"],
                "outdated": cell["is_outdated"],
                cell["level"]: bool(cell["level"]),
                "unfinished": is_marked and not cell["is_whole"],
                cell["state"]: not is_marked,
            }
            note = ", ".join(translate(lang, f"markbook.{key}") for key, is_so in notes.items() if is_so)
            title, made = activities.title(about, lang), date.fromtimestamp(about["made"])
            yield [
                register.classes(book)[class_id],
                name,
                title,
                made,
                cell["score"],
                cell["out_of"],
                note or None,
            ]


def workbook(book: Book, class_ids: Iterable[str], lang: str, hides_names: bool = False) -> bytes:
    """Return a sheet for each class, and then one with a row for each mark."""
    ids = list(class_ids)
    heads = (
        "csv.class",
        "csv.name",
        "class.activity",
        "csv.date",
        "markbook.score",
        "markbook.out_of",
        "csv.note",
    )
    every: Rows = [[translate(lang, key) for key in heads]]
    every += [row for id in ids for row in _every_mark(book, id, hides_names, lang)]
    titles = [re.sub(r"[][:*?/\\']", "-", register.classes(book)[id])[:MOST_SHEET_NAME] for id in ids]
    sheets = [_class_sheet(book, id, hides_names, lang) for id in ids]
    named = numbered([*titles, translate(lang, "markbook.every_mark")])
    return spreadsheet.workbook(dict(zip(named, [*sheets, every], strict=True)))


def as_json(book: Book, lang: str) -> Json:
    """Return every class's marks, and the work that belongs to no known pupil."""

    def about(id: str) -> Json:
        return {"assignment": id, "title": activities.title(activities.kept(book, id), lang)}

    def marks(pupil: RegisteredPupil) -> list[Json]:
        return [
            about(id)
            | {
                "score": cell["score"],
                "out_of": cell["out_of"],
                "state": cell["state"],
                "late": cell["is_late"],
            }
            for id, cell in markbook.cells_of(book, pupil).items()
        ]

    classes = [
        {
            "name": name,
            "pupils": [
                {"name": register.own_name(book, pupil.id), "marks": marks(pupil)}
                for pupil in register.registers(book)[id]
            ],
        }
        for id, name in register.classes(book).items()
    ]
    unmatched = [
        {"name": one.work["name"], **about(id), "score": one.work["score"], "out_of": one.work["out_of"]}
        for id in counting.unmatched_activities(book)
        for one in counting.counted(book, id)
        if one.pupil is None
    ]
    return {"classes": classes, "unmatched": unmatched}


def as_lines(found: Json, lang: str) -> Iterator[str]:
    """Yield what `as_json` gives as text, with a line for each pupil."""

    def written(mark: Json) -> str:
        if mark["score"] is None:
            return translate(lang, f"markbook.{mark['state']}")
        figure = f"{mark['score']}/{mark['out_of']}" if mark["out_of"] is not None else str(mark["score"])
        return f"{figure} ({translate(lang, 'markbook.late')})" if mark.get("late") else figure

    for one in found["classes"]:
        columns = {mark["assignment"]: mark["title"] for pupil in one["pupils"] for mark in pupil["marks"]}
        yield "\t".join([one["name"], *columns.values()])
        for pupil in one["pupils"]:
            marks = {mark["assignment"]: written(mark) for mark in pupil["marks"]}
            yield "\t".join([pupil["name"], *(marks.get(id, "") for id in columns)])
        yield ""
    for mark in found["unmatched"]:
        yield translate(
            lang, "markbook.unmatched_line", name=mark["name"], title=mark["title"], mark=written(mark)
        )
