"""A room: its pupils, its settings, and the game or lesson in hand."""

import json
import random
import time
import unicodedata
from collections.abc import Callable, Collection
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from farmwidgets.classroom.store import Store, hashed, new_token
from farmwidgets.classroom.table import Table
from farmwidgets.core.errors import FarmError, whole
from farmwidgets.core.game import Layout
from farmwidgets.core.match import MAX_NAME, player_name

MOST_PUPILS = 100


@dataclass(frozen=True)
class Settings:
    game: int = 0  # the number of the latest game; 0 before the first
    lesson: str = ""  # while it is set, the game waits
    locked: bool = False
    paused: bool = False
    auto: bool = True  # roll once everyone is ready
    timer: int = 0  # seconds for a turn; 0 for no limit
    hidden: bool = False  # no names on shared screens


@dataclass
class Pupil:
    id: int
    name: str
    token_hash: str | None  # None while the seat is free for a new device
    connections: int = 0
    seen: float = field(default_factory=time.monotonic)


def _likeness(name: str) -> str:
    """Names that would look alike on a projector are one name."""
    return "".join(
        c for c in unicodedata.normalize("NFKC", name).casefold() if unicodedata.category(c) != "Cf"
    ).strip()


class Room:
    def __init__(self, store: Store, id: int) -> None:
        self.store, self.id = store, id
        self.code, self.invitation, settings = self._rows(
            "SELECT code, invitation, settings FROM rooms WHERE id = ?"
        )[0]
        self.settings = Settings(**json.loads(settings))
        self.pupils = {
            row[0]: Pupil(*row)
            for row in self._rows("SELECT id, name, token_hash FROM pupils WHERE room = ? ORDER BY id")
        }
        self._tables: list[Table] | None = None
        # Told whose screens must change at once; None for everyone's.
        self.changed: Callable[[Collection[int | None] | None], None] = lambda pupils: None

    def _rows(self, query: str, *values: object) -> list[tuple]:
        return self.store.db.execute(query, (self.id, *values)).fetchall()

    def tables_of(self, game: int) -> list[Table]:
        if game == self.settings.game and self._tables is not None:
            return self._tables
        found = self._rows("SELECT id FROM tables WHERE room = ? AND game = ? ORDER BY id", game)
        return [Table(self.store, self.id, table) for (table,) in found]

    @property
    def tables(self) -> list[Table]:
        """The latest game's, replayed when they are first needed."""
        self._tables = self.tables_of(self.settings.game)
        return self._tables

    def table_counts(self) -> list[int]:
        """How many tables each game has had."""
        return [
            count
            for (count,) in self._rows(
                "SELECT count(*) FROM tables WHERE room = ? GROUP BY game ORDER BY game"
            )
        ]

    def place(self, pupil: int) -> tuple[Table, int] | None:
        return next(
            ((table, table.seats.index(pupil)) for table in self.tables if pupil in table.seats), None
        )

    def pupil(self, id: object) -> Pupil:
        if not isinstance(id, int) or id not in self.pupils:
            raise FarmError("room.no_pupil")
        return self.pupils[id]

    def _write(self, settings: Settings) -> None:
        self.store.db.execute(
            "UPDATE rooms SET settings = ? WHERE id = ?", (json.dumps(asdict(settings)), self.id)
        )

    def set(self, **changes: Any) -> None:
        settings = replace(self.settings, **changes)
        with self.store.change(self.id):
            self._write(settings)
        self.settings = settings
        if changes.keys() & {"paused", "timer", "lesson"}:
            for table in self.tables:
                table.restart_clock()
        self.changed(None)

    def _namesake(self, name: str) -> Pupil | None:
        if not _likeness(name):
            raise FarmError("error.name", most=MAX_NAME)
        return next(
            (pupil for pupil in self.pupils.values() if _likeness(pupil.name) == _likeness(name)), None
        )

    def join(self, name: object) -> tuple[Pupil, str]:
        """A new pupil, or the one of that name whose seat was freed, and their token."""
        name, token = player_name(name), new_token()
        pupil = self._namesake(name)
        if pupil and pupil.token_hash is None:
            self._set_token(pupil, hashed(token))
            return pupil, token
        if self.settings.locked:
            raise FarmError("room.locked")
        if pupil:
            raise FarmError("room.name_taken")
        if len(self.pupils) >= MOST_PUPILS:
            raise FarmError("room.full", most=MOST_PUPILS)
        with self.store.change(self.id) as db:
            row = db.execute(
                "INSERT INTO pupils (room, name, token_hash) VALUES (?, ?, ?)", (self.id, name, hashed(token))
            )
        pupil = self.pupils[row.lastrowid or 0] = Pupil(row.lastrowid or 0, name, hashed(token))
        return pupil, token

    def seat(self, pupil: Pupil) -> None:
        """Finds a place in the game for a pupil who has none, if it is still going."""
        tables = self.tables
        if self.place(pupil.id) or all(table.position.finished for table in tables):
            return
        layout = tables[0].match.layout
        if not any(table.seat(pupil.id) for table in tables) and not layout.simultaneous:
            with self.store.change(self.id):
                table = Table.insert(self.store, self.id, self.settings.game, layout, [pupil.id, None])
            tables.append(Table(self.store, self.id, table))
        if place := self.place(pupil.id):
            self.changed([pupil.id] if layout.simultaneous else place[0].seats)

    def _set_token(self, pupil: Pupil, token_hash: str | None) -> None:
        with self.store.change(self.id) as db:
            db.execute("UPDATE pupils SET token_hash = ? WHERE id = ?", (token_hash, pupil.id))
        pupil.token_hash = token_hash
        self.changed([pupil.id])

    def free(self, pupil: Pupil) -> None:
        """Signs out the pupil's device. Whoever next joins with their name gets their place."""
        self._set_token(pupil, None)

    def rename(self, pupil: Pupil, name: object) -> None:
        name = player_name(name)
        if self._namesake(name) not in (None, pupil):
            raise FarmError("room.name_taken")
        self.store.erase("UPDATE pupils SET name = ? WHERE id = ?", name, pupil.id)
        pupil.name = name
        self.changed(None)

    def remove(self, pupil: Pupil) -> None:
        """Their name and lesson work are erased. A robot keeps their seat, so that the game stays whole."""
        self.store.erase("DELETE FROM pupils WHERE id = ?", pupil.id)
        pupil.token_hash = None
        del self.pupils[pupil.id]
        for table in self.tables:
            table.seats = [None if held == pupil.id else held for held in table.seats]
        self.changed(None)

    def start(self, layout: Layout, size: int = 4) -> None:
        """A new game: one table where all share the dice, or else tables of `size`, filled up with robots.

        Only those who are here get a seat. Anyone who comes back later is a latecomer.
        """
        pupils: list[int | None] = [id for id, pupil in self.pupils.items() if pupil.connections]
        if not pupils:
            raise FarmError("room.empty")
        groups = [pupils]
        if not layout.simultaneous:
            size = whole(size, "size", layout.players[0], layout.players[-1])
            random.shuffle(pupils)
            count = -(-len(pupils) // size)
            groups = [[*pupils[first::count], *[None] * size][:size] for first in range(count)]
        settings = replace(self.settings, game=self.settings.game + 1, lesson="", paused=False)
        with self.store.change(self.id):
            for seats in groups:
                Table.insert(self.store, self.id, settings.game, layout, seats)
            self._write(settings)
        self.settings, self._tables = settings, None
        self.changed(None)

    def record(self, pupil: int, lesson: str) -> Any:
        """A pupil's work on a lesson, or None."""
        found = self.store.db.execute(
            "SELECT record FROM work WHERE pupil = ? AND lesson = ?", (pupil, lesson)
        )
        return next((json.loads(record) for (record,) in found.fetchall()), None)

    def keep(self, pupil: int, lesson: str, record: Any) -> None:
        with self.store.change(self.id) as db:
            db.execute("INSERT OR REPLACE INTO work VALUES (?, ?, ?)", (pupil, lesson, json.dumps(record)))
