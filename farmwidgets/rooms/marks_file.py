"""A room's marks as a file for the teacher's markbook. It has the form of a backup."""

from collections.abc import Iterable, Sequence

from farmwidgets.classes import activities, backup, kept_work
from farmwidgets.classes.book import Book
from farmwidgets.classes.class_work import ClassWork
from farmwidgets.classes.exports import Export, File
from farmwidgets.classes.kept_work import KeptMark, Signature
from farmwidgets.classes.sources import PlayedTable
from farmwidgets.classes.standings import standings
from farmwidgets.i18n import LANGUAGES, translate
from farmwidgets.lessons.loading import sets
from farmwidgets.lessons.records import outline, results
from farmwidgets.lessons.screens.identity import digest
from farmwidgets.rooms.room import Room
from farmwidgets.ui.states import Json

STEM = "marks"
Marked = Iterable[tuple[int, int, KeptMark, Json]]  # a pupil, their progress, their mark and its details


def _game_marks(tables: Sequence[PlayedTable]) -> Marked:
    for seat in standings(tables):
        if seat.pupil and not seat.was_left_to_robot:
            yield (
                seat.pupil,
                len(seat.table.match.moves),
                kept_work.game_mark(seat.score, bool(seat.rank)),
                {},
            )


def _lesson_marks(book: Book, work: ClassWork, kept_outline: str) -> Marked:
    for pupil, own in work.works().items():
        if not work.is_absent(pupil):
            yield (
                pupil,
                own.changes,
                kept_work.lesson_mark(book, own, kept_outline),
                {"screens": kept_work.screens_of(own)},
            )


def _title(export: Export, lang: str) -> str:
    name, work = export.activity.name, export.results
    if not isinstance(work, ClassWork):
        return translate(lang, "class.game_title", game=name, number=export.activity.game)
    if name.startswith(sets.PRACTICE):  # all of a room's practice is one record
        return work.lesson.title.plain(lang)
    return sets.title(name, lambda one: one if sets.is_built(name) else work.lesson.title.plain(lang), lang)


def _add(book: Book, room: Room, export: Export) -> None:
    key, work = digest([room.id, room.opened]), export.results
    id = digest([key, sets.record_name(export.activity.name), export.activity.game])[:8]
    if id in book.folder("activity"):
        return
    kept_outline, out_of = "", None
    if isinstance(work, ClassWork):
        kept_outline = activities.keep_outline(book, outline.of(work.lesson))
        out_of = results.usual_out_of(work.lesson)
    marks = [*(_lesson_marks(book, work, kept_outline) if isinstance(work, ClassWork) else _game_marks(work))]
    if not marks:
        return
    activities.add(
        book,
        id,
        {
            "name": export.activity.name,
            "title": {lang: _title(export, lang) for lang in LANGUAGES},
            "is_game": bool(export.activity.game),
            "made": export.activity.started or room.opened,
            "is_copy": False,
            "address": "",
            "room": key,
            "room_name": room.title,
            "outline": kept_outline,
            "out_of": out_of,
        },
    )
    for pupil, progress, mark, details in marks:
        signature = Signature(f"{key} {pupil}", room.pupils[pupil].name, str(pupil), progress, 0)
        kept_work.add(book, id, digest([signature, mark]), signature, mark, details)


def files_of(room: Room, exports: Iterable[Export]) -> list[File]:
    """Return the file, unless names are hidden: it is of no use without them."""
    if room.hides_names:
        return []
    book = Book()
    for export in exports:
        _add(book, room, export)
    return [backup.file(STEM, book.entries())] if book.folder("activity") else []
