"""A class's skills as a file, which follows Hide names as every export does."""

import copy
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from farmwidgets.core import spreadsheet
from farmwidgets.core.errors import language
from farmwidgets.core.spelling import bare
from farmwidgets.i18n import translate
from farmwidgets.reports.class_skills import Skills
from farmwidgets.reports.class_work import ClassWork
from farmwidgets.reports.exports import File, file_name
from farmwidgets.reports.sheets import Rows
from farmwidgets.reports.sources import Class

Lessons = Sequence[tuple[ClassWork, float]]  # the class's work on each lesson, with when that lesson began


@dataclass
class _Farm:
    """A pupil who is called by their farm's number."""

    name: str
    farm: int
    connections: int = 0


@dataclass
class _Farms:
    label: str
    pupils: Mapping[int, _Farm]
    hides_names: bool = True


def _farms(room: Class, lessons: Lessons, lang: str) -> dict[str, _Farm]:
    """Return each pupil's farm, by their bare name.

    Each assignment numbers its own pupils. So the numbers are those of `room`, and other pupils get the next ones.
    """
    numbers = {bare(pupil.name): pupil.farm for pupil in room.pupils.values()}
    unused = count(max(numbers.values(), default=0) + 1)
    for work, _ in lessons:
        for pupil in work.room.pupils.values():
            if bare(pupil.name) not in numbers:
                numbers[bare(pupil.name)] = next(unused)
    return {name: _Farm(translate(lang, "room.farm", number=n), n) for name, n in numbers.items()}


def _sheets_without_names(room: Class, lessons: Lessons, lang: str) -> dict[str, Rows]:
    """The names are replaced before anything is worked out, so not even the order of the rows tells who is who."""
    farms = _farms(room, lessons, lang)
    hidden = [(copy.copy(work), started) for work, started in lessons]
    for work, _ in hidden:
        pupils = {id: farms[bare(pupil.name)] for id, pupil in work.room.pupils.items()}
        work.room = _Farms(work.room.label, pupils)
    sheets = Skills(hidden).sheets(lang)
    numbers = {farm.name: farm.farm for farm in farms.values()}
    heading, *rows = sheets["skills"]
    return sheets | {"skills": [heading, *sorted(rows, key=lambda row: numbers[row[0]])]}


def skills_file(room: Class, lessons: Lessons, kind: str, page_lang: str) -> File:
    """Return the export of the class's skills. `kind` is a CSV's language, or "xlsx" for a workbook in `page_lang`."""
    lang = page_lang if kind == "xlsx" else language(kind)
    sheets = _sheets_without_names(room, lessons, lang) if room.hides_names else Skills(lessons).sheets(lang)
    stem = f"{file_name(room.label)}-skills.{lang}"
    if kind != "xlsx":
        return File(f"{stem}.csv", spreadsheet.csv_text(sheets["skills"], lang))
    named = {translate(lang, f"csv.sheet.{key}"): rows for key, rows in sheets.items()}
    return File(f"{stem}.xlsx", spreadsheet.workbook(named))
