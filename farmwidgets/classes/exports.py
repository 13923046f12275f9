"""A class's results, as files."""

import io
import json
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from farmwidgets.classes import sheets
from farmwidgets.classes.class_work import ClassWork
from farmwidgets.classes.sheets import Rows
from farmwidgets.classes.sources import Activity, Class, PlayedTable
from farmwidgets.classes.standings import pupil_names
from farmwidgets.core import spreadsheet
from farmwidgets.core.errors import language
from farmwidgets.i18n import LANGUAGES, translate
from farmwidgets.lessons.loading.sets import short_name

Results = Sequence[PlayedTable] | ClassWork  # a game's, or a lesson's


class File(NamedTuple):
    name: str
    content: str | bytes


def file_name(words: str) -> str:
    """Return a file name that is safe on every system."""
    return re.sub(r"\W+", "-", words).strip("-")[:60]


def spreadsheet_file(
    stem: str, kind: str, page_lang: str, sheets_in: Callable[[str], Iterable[tuple[str, Rows]]]
) -> File:
    """Return a spreadsheet. `kind` is "xlsx" for a workbook in `page_lang`, or else a CSV's language.

    `sheets_in` gives the sheets for a language, each with its name. A CSV holds the first.
    """
    if kind == "xlsx":
        named = {translate(page_lang, f"csv.sheet.{name}"): rows for name, rows in sheets_in(page_lang)}
        return File(f"{stem}.{page_lang}.xlsx", spreadsheet.workbook(named))
    _, rows = next(iter(sheets_in(language(kind))))
    return File(f"{stem}.{kind}.csv", spreadsheet.csv_text(rows, kind))


class Export:
    """The files of one game or lesson."""

    def __init__(self, room: Class, activity: Activity, results: Results, handed_in: bool = False) -> None:
        """Prepare the export. In games that were `handed_in`, each pupil had a robot of their own."""
        self.room, self.activity, self.results, self.handed_in = room, activity, results, handed_in
        self.stem = file_name(
            f"{activity.name} {activity.game}" if activity.game else short_name(activity.name)
        )

    def _rows(self, lang: str) -> Rows:
        if isinstance(self.results, ClassWork):
            return sheets.lesson_rows(self.results, lang)
        rows = sheets.handed_game_rows if self.handed_in else sheets.game_rows
        return rows(self.room, self.results, lang)

    def _sheets(self, lang: str) -> Iterator[tuple[str, Rows]]:
        yield "results", self._rows(lang)
        if isinstance(self.results, ClassWork):
            yield "tries", sheets.try_rows(self.results, lang)
        yield "about", self._about(lang)

    def file(self, kind: str, lang: str) -> File:
        return spreadsheet_file(self.stem, kind, lang, self._sheets)

    def _about(self, lang: str) -> Rows:
        activity = self.activity
        if isinstance(self.results, ClassWork):
            title = self.results.lesson.title.plain(lang)
        else:
            key = "class.game_title" if activity.game else f"game.{activity.name}"
            title = translate(lang, key, game=activity.name, number=activity.game)
        started = date.fromtimestamp(activity.started) if activity.started else None
        group = "csv.class" if self.handed_in else "class.room"
        heads = [translate(lang, key) for key in (group, "class.activity", "csv.date")]
        return [heads, [self.room.label, title, started]]

    def saved_games(self, lang: str) -> list[File]:
        """Return a saved game for each table. A room's dice come from no seed, so the files name none."""
        names, files = pupil_names(self.room, lang), []
        for number, table in enumerate([] if isinstance(self.results, ClassWork) else self.results, 1):
            document = table.match.document() | {
                "players": [names[pupil] if pupil else "greedy" for pupil in table.seats],
                "bots": [None if pupil else "greedy" for pupil in table.seats],
            }
            del document["seed"]
            files.append(File(f"{self.stem}-{number}.json", json.dumps(document, ensure_ascii=False)))
        return files

    def all_files(self, lang: str) -> Iterator[File]:
        """Spreadsheets in every language. `lang` is for hidden names in saved games."""
        yield from (self.file(name, name) for name in LANGUAGES)
        yield from (self.file("xlsx", name) for name in LANGUAGES)
        yield from self.saved_games(lang)


def as_bytes(file: File) -> bytes:
    return file.content.encode() if isinstance(file.content, str) else file.content


def archive(label: str, files: list[File]) -> File:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as folder:
        for file in files:
            folder.writestr(file.name, as_bytes(file))
    return File(f"{file_name(label)}.zip", packed.getvalue())
