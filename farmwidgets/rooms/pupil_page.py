"""A pupil's page: the way in, then whatever the room is doing."""

import math
from collections.abc import Collection, Sequence

from farmwidgets.core.errors import FarmError
from farmwidgets.i18n import translate
from farmwidgets.rooms import names
from farmwidgets.rooms.hub import Hub, RoomPage
from farmwidgets.rooms.interlude import Interlude
from farmwidgets.rooms.lesson_page import RoomLessonPage
from farmwidgets.rooms.room import Room
from farmwidgets.rooms.room_work import RoomWork
from farmwidgets.rooms.roster import BREAK_SECONDS, Pupil
from farmwidgets.rooms.school import DEVICE_TRIES, Tries
from farmwidgets.rooms.seat_page import SeatPage, seat_page
from farmwidgets.rooms.states import KeptSeat, PupilState
from farmwidgets.rooms.tablet import Tablet
from farmwidgets.ui import messages
from farmwidgets.ui.link import Link
from farmwidgets.ui.page import Page
from farmwidgets.ui.scheduler import turn_to
from farmwidgets.ui.states import Json

MOST_NEWCOMERS = 5  # from one connection, so that joining and leaving cannot fill a room
_UNASKED = ("hello", "ping", "all_sent")  # the messages that a page sends with nobody there


class PupilPage(RoomPage):
    """It holds the page of a seat or a lesson, which shares its link."""

    view = "pupil"

    def __init__(self, link: Link, hub: Hub, address: str) -> None:
        super().__init__(link, hub)
        self.address, self.tries = address, Tries(DEVICE_TRIES)
        self.tablet: Tablet | None = None  # known from its greeting
        self.token_hash: str | None = None
        self.turned_out = False
        self.newcomers = 0
        # the room that it goes back to by itself, if the teacher soon does
        self._waits_for: Room | None = None
        self._asked_in: Room | None = None
        self._inner: Page | None = None
        self._inner_is_for: object = None

    @property
    def _tablet(self) -> Tablet:
        self.tablet = self.tablet or Tablet(self.hub.school)
        return self.tablet

    def _enter(self, room: Room, pupil: Pupil) -> None:
        turn_to(room)
        self._leave()
        self.room, self.pupil, self.token_hash, self.turned_out = room, pupil, pupil.token_hash, False
        room.pupils.connect(pupil)
        if rival := self.hub.requests(room).get(pupil.id):
            rival.answer(is_let_in=False)
        room.changed(())
        room.seat(pupil)

    def _leave(self) -> None:
        if self.room and self.pupil:
            self.room.pupils.disconnect(self.pupil)
        if room := self.room or self._asked_in:
            room.changed(())
        self.room = self.pupil = self.asked_for = self._asked_in = self._waits_for = None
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
        self.link.push()

    def tick(self, stale: Collection[Room]) -> None:
        """After a break or a change of class, the page asks who is there."""
        if room := self.room:
            if room.settings.left or room.pupils.is_on_break:
                self.step_out()
                self._waits_for = room
        elif self._go_back() or stale:
            if self._asked_in and (
                self._asked_in.settings.left or self not in self.hub.requests(self._asked_in).values()
            ):
                self._leave()
            self.link.push()

    def _go_back(self) -> bool:
        """Take this device's seat again without asking, unless the device may have changed hands."""
        room = self._waits_for
        if room is None or room.settings.left:
            return False
        self._waits_for, pupil = None, self._tablet.seat_in(room)
        if pupil and not room.pupils.may_be_in_other_hands(pupil):
            self._enter(room, pupil)
        return True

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
        """Return the interlude, the class's work on a lesson, a seat's match and number, or else None."""
        if interlude := self.hub.interlude_in(room):
            return interlude
        if room.settings.lesson:
            loaded = self.hub.lesson_in(room, room.settings.lesson)
            return loaded.work if loaded.playable else None
        place = room.place(pupil.id)
        return place and (place.table.match, place.seat)

    def _open(self, room: Room, pupil: Pupil, wanted: object) -> Page | None:
        if isinstance(wanted, Interlude):
            return wanted.page(self.link, pupil)
        if isinstance(wanted, RoomWork):
            return RoomLessonPage(self.link, wanted, pupil)
        if not (wanted and (place := room.place(pupil.id))):
            return None
        page = seat_page(self.link, room, *place, self.hub.reviewer)
        page.odds_on = isinstance(self._inner, SeatPage) and self._inner.odds_on
        return page

    def handler(self, action: object) -> messages.Handler:
        """Its own, or else that of the page that it holds."""
        if self.room and action not in _UNASKED:
            self.room.pupils.touch()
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
            "is_room_closed": bool(self._waits_for and self._waits_for.settings.left),
            "class_name": room.title if room else None,
            "seat_kept": {"room": room.id, "token": self._tablet.tokens[room], "invitation": room.invitation}
            if room
            else None,
            "classes": self.tablet.classes() if self.tablet and not pupil else [],
            "asking": self.asked_for.name if self.asked_for else None,
        }
        return {**inner.state(), **own} if inner else dict(own)

    def on_hello(
        self, lang: str, token: str | None = None, seats: Sequence[KeptSeat] = (), away: float = 0
    ) -> None:
        """`token` is for the seat that this tab was in, `away` seconds ago.

        `seats` are only offered, as the tablet may have changed hands.
        """
        super().on_hello(lang)
        if self.pupil or not (token or seats):
            return
        self.tablet = Tablet(self.hub.school, [{"token": token or "", "invitation": ""}, *seats])
        if token:
            found = self.hub.school.recognise(token)
            self.turned_out = not found
            self._waits_for = found[0] if found and away < BREAK_SECONDS else None
            self._go_back()

    def on_join(self, name: str, code: str = "", invitation: str = "", returning: bool = False) -> None:
        """`returning` says that a name which the room knows is one's own."""
        if self.inner() or self.pupil:
            return
        room = self.hub.school.find(code, invitation, self.address, self.tries)
        if room.settings.left:
            raise FarmError("room.not_open")
        name = names.seat_name(name)
        if (pupil := room.pupils.namesake(name)) is None:
            pupil, token = self._add(room, name)
            self._release_seats(room, None)
            self._tablet.tokens[room] = token
        elif not (
            returning or (pupil is self._tablet.seat_in(room) and pupil.name.casefold() == name.casefold())
        ):
            self._check_free(room, pupil)
            return self.link.reply(known=pupil.name)
        self._sit(room, pupil)

    def on_sit(self, room: int, name: str) -> None:
        """Take or ask for a seat that the list of a known class offers."""
        if self.inner() or self.pupil:
            return
        chosen = self._tablet.room(room)
        if (pupil := chosen.pupils.namesake(names.seat_name(name))) is None:
            raise FarmError("room.no_pupil")
        self._sit(chosen, pupil)

    def _sit(self, room: Room, pupil: Pupil) -> None:
        """A device takes the seat that it holds. For any other seat it asks the teacher."""
        self._release_seats(room, pupil)
        room.pupils.touch()
        if pupil is self._tablet.seat_in(room):
            return self._enter(room, pupil)
        self._check_free(room, pupil)
        if self.hub.requests(room).get(pupil.id, self) is not self:
            raise FarmError("room.already_asked")
        self._leave()
        self.asked_for, self._asked_in, self.turned_out = pupil, room, False
        room.changed(())

    def _release_seats(self, room: Room, wanted: Pupil | None) -> None:
        """This device is in other hands now, so its other tabs leave their seats."""
        for other_room, earlier in self._tablet.seats():
            if earlier is not wanted:
                self.hub.step_out(earlier)
                earlier.has_moved_on = True
                if other_room is not room:
                    earlier.awaited_until = math.inf

    def answer(self, is_let_in: bool) -> None:
        room, pupil = self._asked_in, self.asked_for
        if room and pupil and is_let_in:
            self._tablet.tokens[room] = room.hand_over(pupil)
            room.pupils.touch()
            self._enter(room, pupil)
            self.link.push()
        else:
            self._leave()
            self.link.push({"notice": translate(self.lang, "room.not_let_in")})

    def on_stop_asking(self) -> None:
        if self.asked_for:
            self._leave()

    def _add(self, room: Room, name: str) -> tuple[Pupil, str]:
        if room.settings.locked:
            raise FarmError("room.locked")
        if self.newcomers >= MOST_NEWCOMERS:
            raise FarmError("room.many_names")
        added = room.pupils.add(name)
        self.newcomers += 1
        return added

    def _check_free(self, room: Room, pupil: Pupil) -> None:
        if pupil.connections and pupil is not self._tablet.seat_in(room):
            raise FarmError("room.name_taken")

    def on_leave(self) -> None:
        self.inner()
        if self.room and self.pupil:
            self.room.leave(self.pupil)
        self._leave()
        self.turned_out = False
