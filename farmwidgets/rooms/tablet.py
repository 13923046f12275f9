"""What a pupil's device remembers: the rooms that it has been in, and its last seat in each."""

from collections.abc import Iterator, Sequence

from farmwidgets.core.errors import FarmError
from farmwidgets.rooms.room import Room
from farmwidgets.rooms.roster import Pupil
from farmwidgets.rooms.school import MOST_ROOMS, School
from farmwidgets.rooms.states import KeptSeat, KnownClass
from farmwidgets.rooms.store import hashed


class Tablet:
    def __init__(self, school: School, kept: Sequence[KeptSeat] = ()) -> None:
        """A seat that has gone to another device still shows that this one was invited to its room."""
        self.school = school
        self.tokens: dict[Room, str] = {}
        for seat in kept[:MOST_ROOMS]:
            if found := school.recognise(seat["token"]):
                self.tokens[found[0]] = self.tokens.get(found[0]) or seat["token"]
            elif room := school.invited_to(seat["invitation"]):
                self.tokens.setdefault(room, "")

    def seat_in(self, room: Room) -> Pupil | None:
        """Return the pupil whose seat this device holds in a room."""
        wanted = hashed(self.tokens.get(room))
        return next((pupil for pupil in room.pupils.values() if pupil.token_hash == wanted), None)

    def seats(self) -> Iterator[tuple[Room, Pupil]]:
        return ((room, pupil) for room in self.tokens if (pupil := self.seat_in(room)))

    def _open_rooms(self) -> list[Room]:
        return [room for room in self.tokens if room.id in self.school.rooms and not room.settings.left]

    def room(self, id: int) -> Room:
        for room in self._open_rooms():
            if room.id == id:
                return room
        raise FarmError("room.not_open")

    def classes(self) -> list[KnownClass]:
        """Return the open classes, with the names that may be tapped. The order of names tells nobody's farm."""
        found: list[KnownClass] = []
        for room in self._open_rooms():
            own = self.seat_in(room)
            away = [
                pupil.name for pupil in room.pupils.values() if not pupil.connections and pupil is not own
            ]
            if own or away:
                others = sorted(away, key=str.casefold)
                found.append(
                    {"room": room.id, "name": room.title, "own": own.name if own else None, "others": others}
                )
        return found
