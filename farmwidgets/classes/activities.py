"""The activities in the teacher's book: the assignments that were set, and what was done in rooms."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta
from typing import TypedDict

from farmwidgets.classes import register
from farmwidgets.classes.book import Book, until_changed
from farmwidgets.core import packing
from farmwidgets.core.errors import FarmError, excerpt
from farmwidgets.i18n import ENGLISH
from farmwidgets.lessons.screens.identity import digest
from farmwidgets.ui.states import Json

NO_CLASS = "none"  # among an activity's classes: the teacher wants it in no markbook
YEARS = range(2000, 2200)  # of a due date. A year that is typed short, such as 27, is refused
MOST_PACKED = 20_000_000  # bytes of one outline, or of one pupil's record
COPY_STAMP = -(10**12)  # so that the activity as it was made wins over one that was learnt from its link


class KeptActivity(TypedDict):
    name: str  # a game, a lesson's notebook, or a set's name
    title: dict[str, str]  # by language
    is_game: bool
    made: float
    is_copy: bool  # it was learnt from its link, so it was made some time before `made`
    address: str  # an assignment's, within the site
    room: str  # a key that all the activities of one room share
    room_name: str
    outline: str  # names the lesson's outline as it was set
    out_of: int | None  # the usual number of marks


def add(book: Book, id: str, activity: KeptActivity) -> None:
    book.set("activity", id, activity, COPY_STAMP if activity["is_copy"] else -activity["made"])


@until_changed
def in_order(book: Book) -> dict[str, KeptActivity]:
    """Return every activity by its id, the oldest first."""
    return dict(sorted(book.folder("activity").items(), key=lambda one: (one[1]["made"], one[0])))


def kept(book: Book, id: str) -> KeptActivity:
    if id not in book.folder("activity"):
        raise FarmError("assign.gone")
    return book.get("activity", id)


def title(activity: KeptActivity, lang: str) -> str:
    return activity["title"].get(lang) or activity["title"].get(ENGLISH, activity["name"])


def classes_folder(book: Book, id: str) -> str:
    """All of a room's activities belong to the same class."""
    return f"set_to/{kept(book, id)['room'] or id}"


def classes_of(book: Book, id: str) -> list[str]:
    chosen = book.folder(classes_folder(book, id))
    return [class_id for class_id in register.classes(book) if class_id in chosen]


def ever_set_to(book: Book, id: str) -> list[str]:
    """Return an activity's classes with any that has been erased, since a pupil who moved out of it keeps their marks."""
    return sorted(book.folder(classes_folder(book, id)).keys() - {NO_CLASS})


def lacks_class(book: Book, id: str) -> bool:
    """Return whether the teacher has yet to say which class an activity is for."""
    return not classes_of(book, id) and not book.get(classes_folder(book, id), NO_CLASS)


def set_classes(book: Book, id: str, class_ids: Iterable[str], stamp: float | None = None) -> None:
    folder = classes_folder(book, id)
    chosen = {register.checked_class(book, class_id) for class_id in class_ids} or {NO_CLASS}
    for name in chosen | set(book.folder(folder)):
        book.set(folder, name, name in chosen or None, stamp)


def checked_day(typed: str) -> str:
    """Return a day as YYYY-MM-DD, or "" for none."""
    with suppress(ValueError):
        if not typed or date.fromisoformat(typed).year in YEARS:
            return typed and date.fromisoformat(typed).isoformat()
    raise FarmError("assign.bad_day", value=excerpt(typed))


def due(book: Book, id: str) -> str:
    return book.get("due", id, "")


def deadline(book: Book, id: str) -> float | None:
    """Return the end of the day on which an activity is due, by this computer's clock."""
    if not (day := due(book, id)):
        return None
    return (
        datetime.combine(date.fromisoformat(day), datetime.min.time()).timestamp()
        + timedelta(1).total_seconds()
    )


def release(book: Book, id: str) -> None:
    if id not in book.folder("released"):
        book.set("released", id, now := book.now(), -now)


def keep_outline(book: Book, outline: Json) -> str:
    """Store a lesson's outline, and return its name. Activities and pupils that had the same lesson share it."""
    if (name := digest(outline)) not in book.folder("outline"):
        book.set("outline", name, packing.as_text(outline), 0)
    return name


def outline(book: Book, name: str) -> Json | None:
    packed = book.get("outline", name)
    return packing.from_text(packed, MOST_PACKED) if packed else None
