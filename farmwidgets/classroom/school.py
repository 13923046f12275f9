"""All the rooms of one database, and the ways into them."""

import secrets
import time
from collections import deque

from farmwidgets.classroom.room import Pupil, Room
from farmwidgets.classroom.store import Store, hashed, new_token, oldest_kept
from farmwidgets.core import dice
from farmwidgets.core.errors import FarmError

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


class School:
    def __init__(self, store: Store) -> None:
        store.claim()
        self.store = store
        self.rooms: dict[int, Room] = {}
        self._tries: dict[str, Tries] = {}
        self.expire()
        self.rooms = {
            id: Room(store, id) for (id,) in store.db.execute("SELECT id FROM rooms ORDER BY used").fetchall()
        }

    def expire(self) -> None:
        for (id,) in self.store.db.execute(
            "SELECT id FROM rooms WHERE used < ?", (oldest_kept(),)
        ).fetchall():
            self.delete(id)
        self._tries = {address: tries for address, tries in self._tries.items() if tries.recent}

    def _unused_code(self) -> str:
        used = {room.code for room in self.rooms.values()}
        return next(code for code in iter(dice.new_code, "") if code not in used)

    def open_room(self) -> Room:
        if len(self.rooms) >= MOST_ROOMS:
            raise FarmError("room.too_many", most=MOST_ROOMS)
        with self.store.change() as db:
            row = db.execute(
                "INSERT INTO rooms VALUES (NULL, ?, ?, '{}', ?)",
                (self._unused_code(), new_token(), time.time()),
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
        if room := self.rooms.pop(id, None):
            for pupil in room.pupils.values():
                pupil.token_hash = None
            room.changed(None)

    def find(self, code: str, invitation: str, address: str, device: Tries) -> Room:
        """The QR code's invitation is too long to guess, so it is never limited: no guesser can lock a class out."""
        for room in self.rooms.values():
            if secrets.compare_digest(hashed(room.invitation), hashed(invitation)):
                return room
        limits = device, self._tries.setdefault(address, Tries(ADDRESS_TRIES))
        if any(tries.spent for tries in limits):
            raise FarmError("room.slow_down")
        for room in self.rooms.values():
            if room.code == dice.tidy_code(code[: dice.MAX_CODE]):
                return room
        for tries in limits:
            tries.fail()
        raise FarmError("room.wrong_code")

    def recognise(self, token: object) -> tuple[Room, Pupil] | None:
        wanted = hashed(token)
        found = (
            (room, p) for room in self.rooms.values() for p in room.pupils.values() if p.token_hash == wanted
        )
        return next(found, None)
