"""A room's files on disk, with no server."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from farmwidgets.classes import backup, exports
from farmwidgets.classes.sources import Activity
from farmwidgets.core import files
from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.loading.notebooks import load
from farmwidgets.rooms import marks_file
from farmwidgets.rooms.reviewing import review_now
from farmwidgets.rooms.room import Room
from farmwidgets.rooms.room_work import RoomWork, stand_in_lesson, stored_lesson

Warn = Callable[[FarmError], None]


def write_room(room: Room, parent: Path, notebooks: Path, warn: Warn) -> tuple[Path, int]:
    """The room's own folder, and how many files it got. A damaged game is left out, and is in `room.faults`."""
    folder, sound = parent / exports.file_name(room.label), []
    for activity in room.history.activities:
        with suppress(FarmError):
            sound.append(exports.Export(room, activity, _results(room, activity, notebooks, warn)))
    written = [
        *(file for export in sound for file in export.all_files("en")),
        *marks_file.files_of(room, sound),
    ]
    if (
        room.hides_names
    ):  # an earlier export's other files are replaced, and this one must not stay with the names
        (folder / (marks_file.STEM + backup.ENDING)).unlink(missing_ok=True)
    for file in written:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as cause:
            raise FarmError("file.unwritable", path=str(folder), cause=cause.strerror) from None
        files.write_bytes(folder / file.name, exports.as_bytes(file))
    return folder, len(written)


def _results(room: Room, activity: Activity, notebooks: Path, warn: Warn) -> exports.Results:
    if activity.game:
        review_now(tables := room.tables_of(activity.game))
        return tables
    try:
        lesson = stored_lesson(room, activity.name) or load(notebooks, activity.name)
    except FarmError as cause:
        warn(FarmError("cli.no_notebook", name=activity.name, room=room.label, cause=cause))
        lesson = stand_in_lesson(room, activity.name)
    work = RoomWork(room, activity.name, lesson)
    if damaged := [room.pupils[pupil].name for pupil, own in work.works().items() if own.damaged]:
        warn(FarmError("cli.work_damaged", name=activity.name, room=room.label, names=damaged))
    return work
