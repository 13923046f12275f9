"""The files of an assignment's ZIP that another device's inbox can read."""

from collections.abc import Iterator

from farmwidgets.assignments import marking
from farmwidgets.classes import activities, backup, folders, kept_work
from farmwidgets.classes.book import Book, Entry
from farmwidgets.classes.exports import File


def _entries(book: Book, activity: str) -> Iterator[Entry]:
    """Yield an activity's entries without its classes and pupils, which another teacher would not have."""
    pieces = kept_work.of_activity(book, activity).values()
    outlines = {activities.kept(book, activity)["outline"], *(kept["outline"] for kept in pieces)}
    own_folders = {f"{kind}/{activity}" for kind in folders.OF_ACTIVITY}
    for entry in book.entries():
        is_shared = entry.folder in folders.SHARED and (entry.folder != "outline" or entry.name in outlines)
        if (
            is_shared
            or entry.folder in own_folders
            or (entry.folder in folders.ABOUT_ACTIVITY and entry.name == activity)
        ):
            yield entry


def files(book: Book, activity: str, site: str) -> list[File]:
    """Return a backup of one activity, and an assignment's link and hand-ins as text."""
    details = (
        kept_work.details_of(book, activity, kept) for kept in kept_work.of_activity(book, activity).values()
    )
    found = [backup.file("marks", _entries(book, activity))]
    if texts := [one["text"] for one in details if one and "text" in one]:
        found.append(
            File("hand-ins.txt", "\n\n".join([site + marking.assignment_of(book, activity).address, *texts]))
        )
    return found
