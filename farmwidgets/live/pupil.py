"""A pupil's page: the way in, then whatever the room is doing."""

import time
from typing import Any

from farmwidgets.classroom.room import Pupil, Room
from farmwidgets.classroom.school import DEVICE_TRIES, Tries
from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.page import LessonPage
from farmwidgets.lessons.work import Work
from farmwidgets.live.hub import Hub, RoomPage
from farmwidgets.live.seat import SeatPage
from farmwidgets.pages.page import Json, Page


class RoomLesson(LessonPage):
    """The room keeps the record, so the browser is neither sent one nor believed about one."""

    def __init__(self, work: Work, room: Room, pupil: Pupil) -> None:
        super().__init__(work.lesson)
        self.work, self.room, self.pupil, self.name = work, room, pupil, room.settings.lesson
        work.record["name"] = work.record["name"] or pupil.name

    def keep(self, record: Json) -> None:
        """A real name typed for the summary is not stored."""
        self.room.keep(self.pupil.id, self.name, record | {"name": ""})
        super().keep(record)
        self.room.changed([self.pupil.id])

    def state(self) -> Json:
        return super().state() | {"record": None}

    def on_resume(self, record: Json) -> None:
        raise FarmError("room.not_allowed")

    def on_restart(self) -> None:
        raise FarmError("room.not_allowed")


class PupilPage(RoomPage):
    """Messages that it has no method for go to the seat or the lesson that it shows."""

    view = "pupil"

    def __init__(self, hub: Hub, address: str) -> None:
        super().__init__(hub)
        self.address, self.tries = address, Tries(DEVICE_TRIES)
        self.token_hash: str | None = None
        self.turned_out = False
        self._inner: tuple[Any, Page | None] = (None, None)

    def _enter(self, room: Room, pupil: Pupil) -> None:
        self._leave()
        self.room, self.pupil, self.token_hash, self.turned_out = room, pupil, pupil.token_hash, False
        pupil.connections += 1
        room.changed(())
        room.seat(pupil)

    def _leave(self) -> None:
        if self.room and self.pupil:
            self.pupil.connections -= 1
            self.pupil.seen = time.monotonic()
            self.room.changed(())
        self.room, self.pupil, self._inner = None, None, (None, None)

    def close(self) -> None:
        super().close()
        self._leave()

    def inner(self) -> Page | None:
        if self.pupil and self.pupil.token_hash != self.token_hash:
            self._leave()
            self.turned_out = True
        if not (self.room and self.pupil):
            return None
        name, place = self.room.settings.lesson, self.room.place(self.pupil.id)
        if self._inner[0] != (wanted := name or (place and (place[0].match, place[1]))):
            self._inner = wanted, self._open(self.room, self.pupil)
        if page := self._inner[1]:
            page.lang = self.lang
        return page

    def _open(self, room: Room, pupil: Pupil) -> Page | None:
        page: Page
        if room.settings.lesson:
            try:
                page = RoomLesson(self.hub.work(room, pupil.id), room, pupil)
            except FarmError:  # its notebook has gone; the dashboard says so
                return None
        elif place := room.place(pupil.id):
            page = SeatPage(room, *place, self.hub.shared(place[0]))
            page.odds_on = getattr(self._inner[1], "odds_on", False)
        else:
            return None
        vars(page).update(push=self.push, reply=self.reply)
        return page

    def __getattr__(self, name: str) -> Any:
        if not name.startswith("on_"):
            raise AttributeError(name)
        if (method := getattr(self.inner(), name, None)) is None:
            raise FarmError("room.not_allowed")
        return method

    def state(self) -> Json:
        inner, room, pupil = self.inner(), self.room, self.pupil
        view = inner.view if inner else "wait" if pupil else "join"
        own = {
            "nickname": pupil and pupil.name,
            "paused": room and room.settings.paused,
            "turned_out": self.turned_out,
        }
        return (inner.state() if inner else {}) | own | {"view": view, "demo": self.hub.demo}

    def on_hello(self, lang: str, token: str | None = None) -> None:
        super().on_hello(lang)
        if token and not self.pupil:
            if found := self.hub.school.recognise(token):
                self._enter(*found)
            self.turned_out = not found

    def on_join(self, name: str, code: str = "", invitation: str = "", token: str | None = None) -> None:
        """A device whose token belongs to this room goes back to its place, whatever the name."""
        if self.inner() or self.pupil:
            return
        room = self.hub.school.find(str(code), str(invitation), self.address, self.tries)
        known = self.hub.school.recognise(token)
        pupil, token = (known[1], token) if known and known[0] is room else room.join(name)
        self.reply(token=token)
        self._enter(room, pupil)

    def on_leave(self) -> None:
        self.inner()
        if self.room and self.pupil:
            self.room.free(self.pupil)
        self._leave()
        self.turned_out = False
