"""A class's work on a lesson, as its room stores it."""

import time
from contextlib import suppress

from farmwidgets.classes.class_work import ClassWork
from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.lesson import Lesson
from farmwidgets.lessons.records import outline, version_1
from farmwidgets.lessons.screens.settings import TeacherSettings
from farmwidgets.rooms.room import DAMAGE, Room
from farmwidgets.ui.states import Json

GRACE_SECONDS = 10  # a message may have been held up this long by the network, with nothing to show it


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
        self.name, self.settings = name, room.history.lesson_settings(name)
        self._opened = time.monotonic()
        self._touched: dict[int, float] = {}  # when each pupil last did something
        self.closed = False  # the class has moved on, so slow work that ends now must not be stored

    def keep(self, pupil: int, record: Json) -> None:
        """Stored first, and only then shown."""
        self.room.history.keep(self.name, {pupil: record})
        self.of(pupil).record = record
        self.room.changed([pupil])

    def keep_own(self, pupil: int, record: Json) -> None:
        """What the pupil has just done."""
        if not self.closed:
            self._touched[pupil] = time.monotonic()
            self.keep(pupil, record)

    def idle_minutes(self, pupil: int) -> int | None:
        if self.closed or self.room.settings.paused:
            return None
        return round(time.monotonic() - self._touched.get(pupil, self._opened)) // 60

    def change_settings(self, settings: TeacherSettings) -> None:
        """Pupils stay on the screen that they were held on. Releasing a test's marks notes when it ended."""
        moved = {pupil: work.unheld() for pupil, work in self.works().items() if self.settings.hold}
        if settings.released and not self.settings.released:
            ended = {"ended": int(time.time())}
            moved = {pupil: moved.get(pupil, work.record) | ended for pupil, work in self.works().items()}
        self.room.history.keep(self.name, moved, settings)
        for pupil, record in moved.items():
            self.of(pupil).record = record
        self.settings, self._opened, self._touched = settings, time.monotonic(), {}
        self.room.changed(None)

    def is_collecting(self, pupil: int) -> bool:
        """Whether the test has ended, and the pupil's browser has not yet said that it has sent everything."""
        return "ended" in self.of(pupil).record

    def is_in_time(self, pupil: int, age: float) -> bool:
        """Whether a message of this age was made before the test ended, and may still be taken."""
        return (
            self.is_collecting(pupil) and time.time() - age < self.of(pupil).record["ended"] + GRACE_SECONDS
        )

    def collected(self, pupil: int) -> None:
        if self.is_collecting(pupil):
            self.keep(pupil, {key: value for key, value in self.of(pupil).record.items() if key != "ended"})

    def keep_outline(self) -> None:
        """So that the lesson can be reported and exported without its notebook."""
        records = {pupil: work.record for pupil, work in self.works().items()}
        with suppress(FarmError):  # a full disk must not hide the work that is there
            self.room.history.keep_outline(self.name, outline.of(self.lesson), records)
