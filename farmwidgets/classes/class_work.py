"""A whole class's work on one lesson."""

import json
from collections.abc import Callable
from typing import Any

from farmwidgets.classes.sources import Class
from farmwidgets.core.errors import FarmError, whole
from farmwidgets.lessons.lesson import Lesson
from farmwidgets.lessons.records import results
from farmwidgets.lessons.records.results import Result
from farmwidgets.lessons.records.work import Work
from farmwidgets.lessons.screens.settings import TeacherSettings
from farmwidgets.ui.states import Json


class ClassWork:
    # The hand-ins that came after a test's marks were released, and do not count.
    later: "ClassWork | None" = None

    def __init__(self, room: Class, lesson: Lesson, record_of: Callable[[int], Any]) -> None:
        self.room, self.lesson, self._record_of = room, lesson, record_of
        self._settings = TeacherSettings()
        self._works: dict[int, Work] = {}
        self._results: dict[int, tuple[Json, list[Result]]] = {}

    def of(self, pupil: int) -> Work:
        """Return a pupil's work. All their tabs, the dashboard and the exports share it."""
        if pupil not in self._works:
            stored = self._record_of(pupil)
            try:
                self._works[pupil] = Work(self.lesson, stored)
            except FarmError:  # it names a version that no such database holds, so it is damaged
                self._works[pupil] = Work(self.lesson, json.dumps(stored))
            self._works[pupil].settings = self._settings
        return self._works[pupil]

    @property
    def settings(self) -> TeacherSettings:
        return self._settings

    @settings.setter
    def settings(self, settings: TeacherSettings) -> None:
        self._settings = settings
        for work in self._works.values():
            work.settings = settings

    def keep(self, pupil: int, record: Json) -> None:
        self.of(pupil).record = record

    def judge(self, pupil: int, screen: int, **verdict: Any) -> None:
        """Sets the `mark` of a written answer, or whether it is `picked` for the projector."""
        if pupil not in self.room.pupils:
            raise FarmError("room.no_pupil")
        work = self.of(pupil)
        step = work.steps[whole(screen, "screen", 1, len(work.steps)) - 1]
        if not (step.screen.is_marked_by_teacher and work.done(step)):
            raise FarmError("room.not_allowed")
        self.keep(pupil, work.with_data(step, work.data(step) | verdict))

    def is_absent(self, pupil: int) -> bool:
        """Return whether the pupil is on the class's list, but has no work at all on this lesson."""
        return all(entry["data"] is None for entry in self.of(pupil).record["screens"])

    def is_away(self, pupil: int) -> bool:
        """Return whether the pupil is absent, and has no page open on which they might be about to begin."""
        return self.is_absent(pupil) and not self.room.pupils[pupil].connections

    def idle_minutes(self, pupil: int) -> int | None:
        """Return how long the pupil has done nothing, or None if the class is not at work now."""
        return None

    def works(self) -> dict[int, Work]:
        return {pupil: self.of(pupil) for pupil in self.room.pupils}

    def results(self) -> dict[int, list[Result]]:
        """Return each pupil's results. Only work that has changed is marked again."""
        for pupil, work in self.works().items():
            if pupil not in self._results or self._results[pupil][0] is not work.record:
                self._results[pupil] = work.record, results.results(work)
        return {pupil: self._results[pupil][1] for pupil in self.room.pupils}
