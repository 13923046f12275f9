"""A class's work on a lesson, as its room stores it."""

from contextlib import suppress

from farmwidgets.core.errors import FarmError
from farmwidgets.lessons import outline, version_1
from farmwidgets.lessons.lesson import Lesson
from farmwidgets.reports.class_work import ClassWork
from farmwidgets.rooms.room import DAMAGE, Room
from farmwidgets.ui.states import Json


def stored_lesson(room: Room, name: str) -> Lesson | None:
    """The lesson as this room last had it. Version 1 stored none."""
    with suppress(*DAMAGE):
        return outline.lesson(room.history.outline(name))
    return None


def stand_in_lesson(room: Room, name: str) -> Lesson:
    """For a notebook that is gone or broken. If nothing is known of it, its tries are listed with no marks."""
    return stored_lesson(room, name) or version_1.course().get(name) or Lesson(name)


class RoomWork(ClassWork):
    room: Room

    def __init__(self, room: Room, name: str, lesson: Lesson) -> None:
        super().__init__(room, lesson, lambda pupil: room.history.record(pupil, name))
        self.name = name
        self.closed = False  # the class has moved on, so slow work that ends now must not be stored

    def keep(self, pupil: int, record: Json) -> None:
        """Stored first, and only then shown."""
        if not self.closed:
            self.room.history.keep(pupil, self.name, record)
            self.of(pupil).record = record
            self.room.changed([pupil])

    def keep_outline(self) -> None:
        """So that the lesson can be reported and exported without its notebook."""
        records = {pupil: work.record for pupil, work in self.works().items()}
        with suppress(FarmError):  # a full disk must not hide the work that is there
            self.room.history.keep_outline(self.name, outline.of(self.lesson), records)
