"""A lesson as a pupil in a room sees it."""

from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.loading.sets import record_name
from farmwidgets.lessons.pages.lesson_page import LessonPage
from farmwidgets.lessons.pages.states import LessonState
from farmwidgets.lessons.screens.identity import digest
from farmwidgets.lessons.screens.settings import TeacherSettings, Version
from farmwidgets.rooms.room_work import RoomWork
from farmwidgets.rooms.roster import Pupil
from farmwidgets.ui.link import Link
from farmwidgets.ui.states import Json


class RoomLessonPage(LessonPage):
    """A pupil's lesson. The room keeps the record, so the browser is neither sent one nor believed about one."""

    def __init__(self, link: Link, work: RoomWork, pupil: Pupil) -> None:
        super().__init__(link, work.of(pupil.id))
        self.class_work, self.pupil = work, pupil

    def version(self) -> Version:
        shifts = self.class_work.room.settings.shifts
        return Version(self.pupil.farm_number - 1, shift=shifts.get(str(self.pupil.id), 0))

    @property
    def owner(self) -> str:
        room = self.class_work.room
        return f"room.{digest([room.id, room.opened, self.pupil.farm_number, record_name(self.class_work.name)])}"

    def settings_of_message(self) -> TeacherSettings:
        """An answer that was typed before a test ended still counts when it arrives afterwards."""
        is_in_time = self.class_work.is_in_time(self.pupil.id, self.link.age)
        return self.work.settings._replace(released=False) if is_in_time else self.work.settings

    def keep(self, record: Json) -> None:
        self.class_work.keep_own(self.pupil.id, record)

    def state(self) -> LessonState:
        state = super().state()
        if state["summary"]:
            state["summary"]["name"] = self.pupil.name
        if self.class_work.is_collecting(
            self.pupil.id
        ):  # no solution is shown while an answer may still come
            return {**state, "is_collecting": True, "screen": None, "summary": None}
        return state

    def on_all_sent(self) -> None:
        """The browser's outbox is empty, so the pupil may see the marks of a test that has ended."""
        self.class_work.collected(self.pupil.id)

    def on_act(self, step: int, verb: str, args: Json, token: str | None = None, tab: str = "") -> None:
        """Take a pupil's action.

        A paused lesson is hidden, so a message that names its screen was made before the pupil saw the pause.
        """
        if self.class_work.room.settings.paused and token is None:
            raise FarmError("room.paused")
        try:
            super().on_act(step, verb, args, token, tab)
        except FarmError as cause:
            if cause.key != "lesson.broken":
                raise
            self.class_work.room.changed(())  # the dashboard gives the cell and the cause
            raise FarmError("room.screen_broken") from None
