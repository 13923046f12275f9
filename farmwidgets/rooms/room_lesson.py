"""A lesson as a pupil in a room sees it."""

from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.page import LessonPage
from farmwidgets.lessons.states import LessonState
from farmwidgets.lessons.terms import Version
from farmwidgets.rooms.room_work import RoomWork
from farmwidgets.rooms.roster import Pupil
from farmwidgets.ui.link import Link
from farmwidgets.ui.states import Json


class RoomLesson(LessonPage):
    """The room keeps the record, so the browser is neither sent one nor believed about one."""

    def __init__(self, link: Link, work: RoomWork, pupil: Pupil) -> None:
        super().__init__(link, work.of(pupil.id))
        self.class_work, self.pupil, self.version = work, pupil, Version(pupil.farm - 1)

    def keep(self, record: Json) -> None:
        self.class_work.keep_own(self.pupil.id, record)

    def state(self) -> LessonState:
        state = super().state()
        if state["summary"]:
            state["summary"]["name"] = self.pupil.name
        return state

    def on_act(self, step: int, verb: str, args: Json) -> None:
        if self.class_work.room.settings.paused:
            raise FarmError("room.paused")
        try:
            super().on_act(step, verb, args)
        except FarmError as cause:
            if cause.key != "lesson.broken":
                raise
            self.class_work.room.changed(())  # the dashboard gives the cell and the cause
            raise FarmError("room.screen_broken") from None
