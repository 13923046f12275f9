"""A whole class's work on one lesson."""

import json
from contextlib import suppress

from farmwidgets.classroom.room import DAMAGE, Room
from farmwidgets.core.errors import FarmError
from farmwidgets.lessons import outline, results, version_1
from farmwidgets.lessons.lesson import Lesson
from farmwidgets.lessons.results import Result
from farmwidgets.lessons.work import Work
from farmwidgets.ui.page import Json


def stored_lesson(room: Room, name: str) -> Lesson | None:
    """The lesson as this room last had it. Version 1 stored none."""
    with suppress(*DAMAGE):
        return outline.lesson(room.history.outline(name))
    return None


def stand_in_lesson(room: Room, name: str) -> Lesson:
    """For a notebook that is gone or broken. If nothing is known of it, its tries are listed with no marks."""
    return stored_lesson(room, name) or version_1.course().get(name) or Lesson(name)


class ClassWork:
    def __init__(self, room: Room, name: str, lesson: Lesson) -> None:
        self.room, self.name, self.lesson = room, name, lesson
        self.closed = False  # the class has moved on, so slow work that ends now must not be stored
        self._works: dict[int, Work] = {}
        self._results: dict[int, tuple[Json, list[Result]]] = {}

    def of(self, pupil: int) -> Work:
        """One for all of a pupil's tabs, the dashboard and the exports."""
        if pupil not in self._works:
            stored = self.room.history.record(pupil, self.name)
            try:
                self._works[pupil] = Work(self.lesson, stored)
            except FarmError:  # it names a version that no such database holds, so it is damaged
                self._works[pupil] = Work(self.lesson, json.dumps(stored))
        return self._works[pupil]

    def works(self) -> dict[int, Work]:
        return {pupil: self.of(pupil) for pupil in self.room.pupils}

    def results(self) -> dict[int, list[Result]]:
        """Only work that has changed is marked again."""
        for pupil, work in self.works().items():
            if pupil not in self._results or self._results[pupil][0] is not work.record:
                self._results[pupil] = work.record, results.results(work)
        return {pupil: self._results[pupil][1] for pupil in self.room.pupils}

    def keep_outline(self) -> None:
        """So that the lesson can be reported and exported without its notebook."""
        records = {pupil: work.record for pupil, work in self.works().items()}
        with suppress(FarmError):  # a full disk must not hide the work that is there
            self.room.history.keep_outline(self.name, outline.of(self.lesson), records)
