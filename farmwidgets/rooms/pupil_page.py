"""A pupil's page: the way in, then whatever the room is doing."""

from farmwidgets.core.errors import FarmError
from farmwidgets.rooms import names
from farmwidgets.rooms.hub import Hub, RoomPage
from farmwidgets.rooms.room import Room
from farmwidgets.rooms.room_lesson import RoomLesson
from farmwidgets.rooms.room_work import RoomWork
from farmwidgets.rooms.roster import Pupil
from farmwidgets.rooms.school import DEVICE_TRIES, Tries
from farmwidgets.rooms.seat_page import SeatPage, seat_page
from farmwidgets.rooms.states import LastSeat, PupilState
from farmwidgets.ui import messages
from farmwidgets.ui.link import Link
from farmwidgets.ui.page import Page
from farmwidgets.ui.states import Json

MOST_NEWCOMERS = 5  # from one connection, so that joining and leaving cannot fill a room


class PupilPage(RoomPage):
    """It holds the page of a seat or a lesson, which shares its link."""

    view = "pupil"

    def __init__(self, link: Link, hub: Hub, address: str) -> None:
        super().__init__(link, hub)
        self.address, self.tries = address, Tries(DEVICE_TRIES)
        self.token_hash: str | None = None
        self.turned_out = False
        self.newcomers = 0
        self.last_token: str | None = None  # of the seat that this device had, which it may carry on with
        self._inner: Page | None = None
        self._inner_is_for: object = None

    def _enter(self, room: Room, pupil: Pupil, token: str | None, by_name: bool) -> None:
        self._leave()
        self.room, self.pupil, self.token_hash, self.turned_out = room, pupil, pupil.token_hash, False
        self.last_token = token
        room.pupils.connect(pupil, by_name)
        room.changed(())
        room.seat(pupil)

    def _leave(self) -> None:
        if self.room and self.pupil:
            self.room.pupils.disconnect(self.pupil)
            self.room.changed(())
        self.room = self.pupil = None
        self._hold(None, None)

    def _hold(self, page: Page | None, is_for: object) -> None:
        if self._inner:
            self._inner.close()
        self._inner, self._inner_is_for = page, is_for

    def close(self) -> None:
        super().close()
        self._leave()

    def step_out(self) -> None:
        self._leave()
        self.last_token = None
        self.link.push()

    def inner(self) -> Page | None:
        if self.pupil and self.pupil.token_hash != self.token_hash:
            self._leave()
            self.turned_out = True
        if not (self.room and self.pupil):
            return None
        if self._inner_is_for != (wanted := self._wanted(self.room, self.pupil)):
            self._hold(self._open(self.room, self.pupil, wanted), wanted)
        return self._inner

    def _wanted(self, room: Room, pupil: Pupil) -> object:
        """The class's work on a lesson, a seat's match and number, or None while there is neither."""
        if room.settings.lesson:
            taught = self.hub.taught(room, room.settings.lesson)
            return taught.work if taught.playable else None
        place = room.place(pupil.id)
        return place and (place.table.match, place.seat)

    def _open(self, room: Room, pupil: Pupil, wanted: object) -> Page | None:
        if isinstance(wanted, RoomWork):
            return RoomLesson(self.link, wanted, pupil)
        if not (wanted and (place := room.place(pupil.id))):
            return None
        page = seat_page(self.link, room, *place, self.hub.reviewer)
        page.odds_on = isinstance(self._inner, SeatPage) and self._inner.odds_on
        return page

    def handler(self, action: object) -> messages.Handler:
        """Its own, or else that of the page that it holds."""
        if messages.handler_of(self, action) is None and (inner := self.inner()):
            return inner.handler(action)
        return super().handler(action)

    def state(self) -> Json:
        inner, room, pupil = self.inner(), self.room, self.pupil
        outside = "wait" if pupil else "join"
        own: PupilState = {
            "view": inner.view if inner else outside,
            "demo": self.hub.demo,
            "pupil": pupil.id if pupil else None,
            "nickname": pupil.name if pupil else None,
            "paused": bool(room and room.settings.paused),
            "turned_out": self.turned_out,
            "carry_on": None if pupil else self._carry_on(),
        }
        return {**inner.state(), **own} if inner else dict(own)

    def _carry_on(self) -> LastSeat | None:
        if found := self.last_token and self.hub.school.recognise(self.last_token):
            room, pupil = found
            return {"name": pupil.name, "room": room.name, "opened": room.opened}
        return None

    def on_hello(self, lang: str, token: str | None = None, last_token: str | None = None) -> None:
        """`token` goes straight back to its seat. `last_token` is only offered: the tablet may have changed hands."""
        super().on_hello(lang)
        if not self.pupil:
            self.last_token = last_token
            if token:
                self.on_carry_on(token)

    def on_carry_on(self, token: str | None) -> None:
        if not self.pupil:
            if found := self.hub.school.recognise(token):
                self._enter(*found, token, by_name=False)
            self.turned_out = not found

    def on_join(
        self,
        name: str,
        code: str = "",
        invitation: str = "",
        token: str | None = None,
        returning: bool = False,
    ) -> None:
        """`token` is for the seat that this device last had. `returning` says that a known name is one's own."""
        if self.inner() or self.pupil:
            return
        room = self.hub.school.find(code, invitation, self.address, self.tries)
        name = names.pupil_name(name)
        pupil, last = room.pupils.namesake(name), self.hub.school.recognise(token)
        own_seat = last is not None and last[1] is pupil
        if pupil is None:
            pupil, token = self._add(room, name)
            if last:
                self.hub.step_out(*last)
        else:
            if last and not own_seat:  # before the check, or two pupils could never swap tablets
                self.hub.step_out(*last)
            if not own_seat:
                self._check_free(room, pupil)
            sure = own_seat and pupil.name.casefold() == name.casefold()
            if not (sure or returning):
                return self.link.reply(known=pupil.name)
            token = token if own_seat else room.hand_over(pupil)
        self.link.reply(token=token or "")
        self._enter(room, pupil, token, by_name=True)

    def _add(self, room: Room, name: str) -> tuple[Pupil, str]:
        if room.settings.locked:
            raise FarmError("room.locked")
        if self.newcomers >= MOST_NEWCOMERS:
            raise FarmError("room.many_names")
        added = room.pupils.add(name)
        self.newcomers += 1
        return added

    def _check_free(self, room: Room, pupil: Pupil) -> None:
        if pupil.token_hash and room.settings.locked:
            raise FarmError("room.locked")
        if room.pupils.in_use(pupil):
            raise FarmError("room.name_taken")

    def on_leave(self) -> None:
        self.inner()
        if self.room and self.pupil:
            self.room.leave(self.pupil)
        self._leave()
        self.turned_out = False
