"""A class's skills as a file, which follows Hide names as every export does."""

import copy
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import count

from farmwidgets.classes.class_skills import Skills
from farmwidgets.classes.class_work import ClassWork
from farmwidgets.classes.exports import File, file_name, spreadsheet_file
from farmwidgets.classes.sheets import Rows
from farmwidgets.classes.sources import Class
from farmwidgets.core.plain_text import bare
from farmwidgets.i18n import translate

Lessons = Sequence[tuple[ClassWork, float]]  # the class's work on each lesson, with when that lesson began


@dataclass
class _HiddenPupil:
    """A pupil who is called by their farm's number."""

    name: str
    farm_number: int
    connections: int = 0


@dataclass
class _HiddenClass:
    label: str
    pupils: Mapping[int, _HiddenPupil]
    hides_names: bool = True


def _hidden_pupils(room: Class, lessons: Lessons, lang: str) -> dict[str, _HiddenPupil]:
    """Return each pupil's farm, by their bare name.

    Each assignment numbers its own pupils. So the numbers are those of `room`, and other pupils get the next ones.
    """
    numbers = {bare(pupil.name): pupil.farm_number for pupil in room.pupils.values()}
    unused = count(max(numbers.values(), default=0) + 1)
    for work, _ in lessons:
        for pupil in work.room.pupils.values():
            if bare(pupil.name) not in numbers:
                numbers[bare(pupil.name)] = next(unused)
    return {name: _HiddenPupil(translate(lang, "room.farm", number=n), n) for name, n in numbers.items()}


def _sheets_without_names(room: Class, lessons: Lessons, lang: str) -> dict[str, Rows]:
    """The names are replaced before anything is worked out, so not even the order of the rows tells who is who."""
    by_name = _hidden_pupils(room, lessons, lang)
    hidden = [(copy.copy(work), started) for work, started in lessons]
    for work, _ in hidden:
        pupils = {id: by_name[bare(pupil.name)] for id, pupil in work.room.pupils.items()}
        work.room = _HiddenClass(work.room.label, pupils)
    sheets = Skills(hidden).sheets(lang)
    numbers = {pupil.name: pupil.farm_number for pupil in by_name.values()}
    heading, *rows = sheets["skills"]
    return sheets | {"skills": [heading, *sorted(rows, key=lambda row: numbers[row[0]])]}


def skills_file(room: Class, lessons: Lessons, kind: str, page_lang: str) -> File:
    """Return the export of the class's skills. `kind` is a CSV's language, or "xlsx" for a workbook in `page_lang`."""

    def sheets_in(lang: str) -> Iterable[tuple[str, Rows]]:
        return (
            _sheets_without_names(room, lessons, lang) if room.hides_names else Skills(lessons).sheets(lang)
        ).items()

    return spreadsheet_file(f"{file_name(room.label)}-skills", kind, page_lang, sheets_in)
