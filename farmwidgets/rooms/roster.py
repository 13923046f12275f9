"""The pupils of a room, and who may take which seat."""

import math
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from farmwidgets.core.errors import FarmError
from farmwidgets.core.game import move_of
from farmwidgets.rooms import names
from farmwidgets.rooms.store import Store, hashed, new_token

MOST_PUPILS = 100
BREAK_SECONDS = 15 * 60  # after this long, a tablet may be in other hands

RETURN_SECONDS = 3 * 60  # for a class to sit down again, counted from the first pupil who does


@dataclass
class Pupil:
    id: int
    name: str
    farm_number: int  # the number that stands for a hidden name. It is never given to anyone else
    token_hash: str | None  # None while no device holds the seat
    connections: int = 0
    seen: float = field(default_factory=lambda: time.monotonic())
    has_moved_on: bool = False  # their tablet has been used by someone else since they were last seen
    awaited_until: float = -math.inf  # no robot plays for them before this time


class Roster(Mapping[int, Pupil]):
    """By id, in the order in which they first joined."""

    def __init__(self, store: Store, room: int) -> None:
        self.store, self.room = store, room
        rows = store.db.execute(
            "SELECT id, name, farm, token_hash FROM pupils WHERE room = ? ORDER BY id", (room,)
        )
        self._pupils = {row[0]: Pupil(*row) for row in rows.fetchall()}
        if not all(isinstance(pupil.name, str) for pupil in self.values()):
            raise ValueError("a name is not text")
        [(used,)] = store.db.execute("SELECT used FROM rooms WHERE id = ?", (room,))
        self._touched = time.monotonic() - (time.time() - used)  # when a pupil last did anything
        self._gathered = -math.inf  # when the latest break ended

    def __getitem__(self, id: int) -> Pupil:
        return self._pupils[id]

    def __iter__(self) -> Iterator[int]:
        return iter(self._pupils)

    def __len__(self) -> int:
        return len(self._pupils)

    @property
    def present(self) -> list[Pupil]:
        return [pupil for pupil in self.values() if pupil.connections]

    @property
    def is_on_break(self) -> bool:
        return time.monotonic() - self._touched >= BREAK_SECONDS

    def touch(self) -> None:
        """Note that a pupil has done something."""
        if self.is_on_break:
            self._gathered = time.monotonic()
        self._touched = time.monotonic()

    def may_be_in_other_hands(self, pupil: Pupil) -> bool:
        """Whether the class, or this pupil's tablet, has had a break since the pupil was last seen."""
        is_long_gone = pupil.seen < self._gathered or time.monotonic() - pupil.seen >= BREAK_SECONDS
        return self.is_on_break or pupil.has_moved_on or (is_long_gone and not pupil.connections)

    def connect(self, pupil: Pupil) -> None:
        pupil.connections += 1
        pupil.has_moved_on, pupil.awaited_until = False, -math.inf
        for other in self.values():
            other.awaited_until = min(other.awaited_until, time.monotonic() + RETURN_SECONDS)

    def disconnect(self, pupil: Pupil) -> None:
        pupil.connections -= 1
        pupil.seen = time.monotonic()

    def namesake(self, name: str, but: Pupil | None = None) -> Pupil | None:
        """Version 1 let in names that look alike, so the very same name comes first."""
        alike = [pupil for pupil in self.values() if pupil is not but and names.alike(pupil.name, name)]
        return min(alike, key=lambda pupil: pupil.name.casefold() != name.casefold(), default=None)

    def add(self, name: str) -> tuple[Pupil, str]:
        """A new pupil, and their token."""
        if len(self) >= MOST_PUPILS:
            raise FarmError("room.full", most=MOST_PUPILS)
        token = new_token()
        with self.store.change(self.room) as db:
            db.execute("UPDATE rooms SET last_farm = last_farm + 1 WHERE id = ?", (self.room,))
            [(number,)] = db.execute("SELECT last_farm FROM rooms WHERE id = ?", (self.room,))
            row = db.execute(
                "INSERT INTO pupils (room, name, farm, token_hash) VALUES (?, ?, ?, ?)",
                (self.room, name, number, hashed(token)),
            )
        pupil = Pupil(row.lastrowid or 0, name, number, hashed(token))
        self._pupils[pupil.id] = pupil
        return pupil, token

    def set_token(self, pupil: Pupil, token: str | None) -> None:
        token_hash = token and hashed(token)
        with self.store.change(self.room) as db:
            db.execute("UPDATE pupils SET token_hash = ? WHERE id = ?", (token_hash, pupil.id))
        pupil.token_hash = token_hash

    def rename(self, pupil: Pupil, typed: object) -> None:
        name = names.seat_name(typed)
        if self.namesake(name, but=pupil):
            raise FarmError("class.name_taken")
        self.store.erase("UPDATE pupils SET name = ? WHERE id = ?", name, pupil.id)
        pupil.name = name

    def remove(self, pupil: Pupil) -> None:
        """Their moves become a robot's, so that a latecomer who takes the seat is not said to have made them."""
        with self.store.change() as db:
            seats = db.execute("SELECT at_table, seat FROM seats WHERE pupil = ?", (pupil.id,)).fetchall()
            db.executemany(
                "UPDATE moves SET by_robot = 1 WHERE at_table = ? AND move LIKE ?",
                [(table, f"{move_of(seat, '')}%") for table, seat in seats],
            )
            self.store.erase("DELETE FROM pupils WHERE id = ?", pupil.id)
        pupil.token_hash = None
        del self._pupils[pupil.id]
