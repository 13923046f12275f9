"""A room: its pupils, its settings, and the game or lesson in hand."""

import json
import sqlite3
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields, replace
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from farmwidgets.classes.sources import Activity
from farmwidgets.core.errors import FarmError
from farmwidgets.core.game import Layout
from farmwidgets.core.match import player_name
from farmwidgets.rooms.history import History
from farmwidgets.rooms.roster import Pupil, Roster
from farmwidgets.rooms.store import Store, new_token
from farmwidgets.rooms.table import RoomTable, stored_layout
from farmwidgets.rooms.turns import kind_of_table

# What reading damaged rows raises.
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, sqlite3.Error)


class Seating(NamedTuple):
    table: RoomTable
    seat: int


@dataclass(frozen=True)
class Settings:
    game: int = 0  # the number of the game in hand; 0 before the first
    lesson: str = ""  # while it is set, the game waits
    locked: bool = False
    paused: bool = False
    auto: bool = True  # roll once everyone is ready
    timer: int = 0  # seconds for a turn; 0 for no limit
    hidden: bool = False  # no names on shared screens
    left: bool = False  # the teacher has gone to another room, so this one waits
    shifts: dict = field(
        default_factory=dict
    )  # by pupil's id: -1 for the easier version of a quiz, 1 for the harder
    interlude: dict = field(default_factory=dict)  # while it is set, the game and the lesson wait

    def __post_init__(self) -> None:
        are_typed = all(type(getattr(self, one.name)) is one.type for one in fields(self))
        if not (are_typed and all(shift in (-1, 0, 1) for shift in self.shifts.values())):
            raise TypeError("a setting has the wrong type")


class Room:
    def __init__(self, store: Store, id: int) -> None:
        """Raises one of DAMAGE if the room cannot be read."""
        self.store, self.id = store, id
        [(self.code, self.invitation, self.name, self.opened, settings)] = self._rows(
            "SELECT code, invitation, name, opened, settings FROM rooms WHERE id = ?"
        )
        self.settings = Settings(**json.loads(settings))
        self.pupils, self.history = Roster(store, id), History(store, id)
        self.attended = time.monotonic()  # when a dashboard last showed it
        self.past: Activity | None = None  # an earlier game or lesson that its dashboards show, and no tablet
        self.faults: dict[int, FarmError] = {}  # the games that have been found damaged
        self._replayed: WeakValueDictionary[int, RoomTable] = WeakValueDictionary()
        self.tables = self._tables_in_hand()
        _ = self.activity  # its settings must name something that it has done
        # Told whose screens must change at once; None for everyone's.
        self.changed: Callable[[Collection[int | None] | None], None] = lambda pupils: None

    def _rows(self, query: str, *values: object) -> list[tuple]:
        return self.store.db.execute(query, (self.id, *values)).fetchall()

    @property
    def label(self) -> str:
        return f"{self.name} ({self.code})" if self.name else self.code

    @property
    def title(self) -> str:
        """What pupils' pages call the class."""
        return self.name or self.code

    @property
    def hides_names(self) -> bool:
        return self.settings.hidden

    @property
    def activity(self) -> Activity | None:
        """What the class is doing."""
        if self.settings.lesson:
            return self.history.find(lesson=self.settings.lesson)
        return self.history.find(game=self.settings.game) if self.tables else None

    def tables_of(self, game: int) -> list[RoomTable]:
        """Each is replayed when it is needed, and is one object for as long as anything holds it."""
        try:
            found = self._rows("SELECT id FROM tables WHERE room = ? AND game = ? ORDER BY id", game)
            return [self._table(id) for (id,) in found]
        except DAMAGE as cause:
            self.faults[game] = FarmError("store.game_damaged", game=game, room=self.label)
            raise self.faults[game] from cause

    def _table(self, id: int) -> RoomTable:
        if (table := self._replayed.get(id)) is None:
            layout = stored_layout(self.store, id)
            table = self._replayed[id] = kind_of_table(layout)(self.store, self.id, id, layout)
            table.seats = [held if held in self.pupils else None for held in table.seats]
        return table

    def _tables_in_hand(self) -> list[RoomTable]:
        try:
            return self.tables_of(self.settings.game)
        except FarmError:
            return []

    def place(self, pupil: int) -> Seating | None:
        return next(
            (Seating(table, table.seats.index(pupil)) for table in self.tables if pupil in table.seats), None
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
            if changes.get("lesson"):
                self.history.insert(settings.lesson)
        self.settings = settings
        self.history.read()
        if changes.keys() & {"paused", "timer", "lesson", "interlude"}:
            for table in self.tables:
                table.restart_clock()
        self.changed(None)

    def set_left(self, left: bool) -> None:
        """Looking at a room is no use of it, so this does not put off its expiry."""
        if left != self.settings.left:
            self.settings = replace(self.settings, left=left)
            with suppress(FarmError), self.store.change():  # a full disk must not keep the teacher out
                self._write(self.settings)
            for table in self.tables:
                table.restart_clock()
            self.changed(None)

    def set_name(self, typed: str) -> None:
        name = player_name(typed) if typed.strip() else ""
        with self.store.change(self.id) as db:
            db.execute("UPDATE rooms SET name = ? WHERE id = ?", (name, self.id))
        self.name = name
        self.changed(None)

    def seat(self, pupil: Pupil) -> None:
        """Finds a place in the game for a pupil who has none, if it is still going."""
        tables = self.tables
        if self.settings.lesson or self.place(pupil.id) or all(table.position.finished for table in tables):
            return
        if not any(table.seat_latecomer(pupil.id) for table in tables) and (
            seats := tables[0].overflow(pupil.id)
        ):
            with self.store.change(self.id):
                added = RoomTable.insert(
                    self.store, self.id, self.settings.game, tables[0].match.layout, seats
                )
            tables.append(self._table(added))
            self.history.read()
        if place := self.place(pupil.id):
            table, seat = place
            self.changed(table.watchers(seat, turn_changed=False))

    def hand_over(self, pupil: Pupil) -> str:
        """Gives the pupil's seat to a new device, and returns its token."""
        self.pupils.set_token(pupil, token := new_token())
        self.changed([pupil.id])
        return token

    def free(self, pupil: Pupil) -> None:
        """Signs out the pupil's device. The teacher must let the next device into their seat."""
        self.pupils.set_token(pupil, None)
        self.changed([pupil.id])

    def leave(self, pupil: Pupil) -> None:
        """Someone who has done nothing here leaves nothing behind."""
        if self.history.mentions(pupil.id):
            self.free(pupil)
        else:
            self.remove(pupil)

    def rename(self, pupil: Pupil, name: object) -> None:
        self.pupils.rename(pupil, name)
        self.changed(None)

    def remove(self, pupil: Pupil) -> None:
        """Their name and lesson work are erased. A robot keeps their seat, so that each game stays whole."""
        self.pupils.remove(pupil)
        for table in self._replayed.values():
            table.seats = [None if held == pupil.id else held for held in table.seats]
        self.changed(None)

    def start(self, layout: Layout, size: int = 4) -> None:
        """A new game, at tables of `size` if its players take turns.

        Only those who are here get a seat. Anyone who comes back later is a latecomer.
        """
        pupils = [pupil.id for pupil in self.pupils.present]
        if not pupils:
            raise FarmError("room.empty")
        groups = kind_of_table(layout).groups(pupils, layout, size)
        number = 1 + max([self.settings.game, *(activity.game for activity in self.history.activities)])
        settings = replace(self.settings, game=number, lesson="", paused=False, interlude={})
        with self.store.change(self.id):
            for seats in groups:
                RoomTable.insert(self.store, self.id, settings.game, layout, seats)
            self.history.insert(layout.game, settings.game)
            self._write(settings)
        self.settings = settings
        self.history.read()
        self.tables = self._tables_in_hand()
        self.changed(None)

    def play_again(self, game: int) -> None:
        """Put an earlier game back on the tablets, as it was left."""
        tables = self.tables_of(self.history.find(game=game).game)
        self.set(game=game)
        self.tables = tables
        self.teach("")

    def teach(self, lesson: str) -> None:
        """An empty name goes back to the game, where those who came meanwhile are latecomers."""
        self.set(lesson=lesson, paused=False, interlude={})
        for pupil in self.pupils.present:
            self.seat(pupil)
