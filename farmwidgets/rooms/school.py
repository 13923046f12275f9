"""All the rooms of one database, and the ways into them."""

import secrets
import time
from collections import deque
from contextlib import suppress

from farmwidgets.core import dice
from farmwidgets.core.errors import FarmError
from farmwidgets.rooms import retention
from farmwidgets.rooms.room import DAMAGE, Room
from farmwidgets.rooms.roster import Pupil
from farmwidgets.rooms.store import Store, hashed, new_token

MOST_ROOMS = 30
# Wrong codes in a minute. A whole class may share one address, so one device runs out long before it does.
DEVICE_TRIES, ADDRESS_TRIES = 5, 120


class Tries:
    """The failures of the last minute."""

    def __init__(self, most: int) -> None:
        self.times: deque[float] = deque(maxlen=most)

    @property
    def recent(self) -> bool:
        return bool(self.times) and time.monotonic() - self.times[-1] < 60

    @property
    def spent(self) -> bool:
        return len(self.times) == self.times.maxlen and time.monotonic() - self.times[0] < 60

    def fail(self) -> None:
        self.times.append(time.monotonic())


def read_rooms(store: Store) -> tuple[dict[int, Room], dict[int, str]]:
    """The rooms that open, the latest used last; and the code of each that is too damaged to."""
    rooms, damaged = {}, {}
    for id, code in store.db.execute("SELECT id, CAST(code AS BLOB) FROM rooms ORDER BY used").fetchall():
        try:
            rooms[id] = Room(store, id)
        except DAMAGE:
            damaged[id] = code.decode(errors="replace")
    return rooms, damaged


def faults(store: Store, rooms: dict[int, Room], damaged: dict[int, str]) -> list[FarmError]:
    """What the teacher must be told about the database."""
    found = [FarmError("store.recovered", path=str(store.damaged))] if store.damaged else []
    if damaged:
        found.append(FarmError("store.rooms_damaged", count=len(damaged), codes=list(damaged.values())))
    return found + [fault for room in rooms.values() for fault in room.faults.values()]


class School:
    def __init__(self, store: Store) -> None:
        store.claim()
        self.store = store
        self.rooms, self.damaged = read_rooms(store)
        self._tries: dict[str, Tries] = {}
        self.expire()

    def expire(self) -> None:
        """A full disk puts it off."""
        with suppress(FarmError):
            for id in retention.overdue(self.store):
                if id in self.rooms:
                    self.delete(id)
        self._tries = {address: tries for address, tries in self._tries.items() if tries.recent}

    def _unused_code(self) -> str:
        used = {*(room.code for room in self.rooms.values()), *self.damaged.values()}
        return next(code for code in iter(dice.new_code, "") if code not in used)

    def open_room(self) -> Room:
        if len(self.rooms) >= MOST_ROOMS:
            raise FarmError("room.too_many", most=MOST_ROOMS)
        with self.store.change() as db:
            row = db.execute(
                "INSERT INTO rooms (code, invitation, settings, used, opened) VALUES (?, ?, '{}', ?, ?)",
                (self._unused_code(), new_token(), time.time(), time.time()),
            )
        room = Room(self.store, row.lastrowid or 0)
        self.rooms[room.id] = room
        return room

    def replace_code(self, room: Room) -> None:
        """The old code and QR code stop working. Those who are in stay in."""
        code, invitation = self._unused_code(), new_token()
        with self.store.change(room.id) as db:
            db.execute("UPDATE rooms SET code = ?, invitation = ? WHERE id = ?", (code, invitation, room.id))
        room.code, room.invitation = code, invitation
        room.changed(())

    def delete(self, id: int) -> None:
        self.store.erase("DELETE FROM rooms WHERE id = ?", id)
        self.damaged.pop(id, None)
        if room := self.rooms.pop(id, None):
            for pupil in room.pupils.values():
                pupil.token_hash = None
            room.changed(None)

    def find(self, code: str, invitation: str, address: str, device: Tries) -> Room:
        """The QR code's invitation is too long to guess, so it is never limited: no guesser can lock a class out."""
        if invited := self.invited_to(invitation):
            return invited
        limits = device, self._tries.setdefault(address, Tries(ADDRESS_TRIES))
        if any(tries.spent for tries in limits):
            raise FarmError("room.slow_down")
        for room in self.rooms.values():
            if room.code == dice.tidy_code(code[: dice.MAX_CODE]):
                return room
        for tries in limits:
            tries.fail()
        raise FarmError("room.wrong_code")

    def invited_to(self, invitation: str) -> Room | None:
        wanted = hashed(invitation)
        return next(
            (room for room in self.rooms.values() if secrets.compare_digest(hashed(room.invitation), wanted)),
            None,
        )

    def last_used(self) -> Room:
        """Return the room that the teacher last had open. There must be a room."""
        used = dict(self.store.db.execute("SELECT id, used FROM rooms").fetchall())
        return max(self.rooms.values(), key=lambda room: (not room.settings.left, used[room.id], room.id))

    def recognise(self, token: object) -> tuple[Room, Pupil] | None:
        wanted = hashed(token)
        found = (
            (room, p) for room in self.rooms.values() for p in room.pupils.values() if p.token_hash == wanted
        )
        return next(found, None)
