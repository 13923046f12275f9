"""Joins rooms to the pages that show them."""

import time
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

from farmwidgets.classroom import pace
from farmwidgets.classroom.room import Pupil, Room
from farmwidgets.classroom.school import School
from farmwidgets.classroom.store import Store, data_folder
from farmwidgets.classroom.table import Table
from farmwidgets.core.errors import FarmError
from farmwidgets.lessons import course
from farmwidgets.lessons.lesson import Lesson
from farmwidgets.lessons.work import Work
from farmwidgets.live.shared import Shared
from farmwidgets.pages.page import LOCK, Page, log

TICK_SECONDS = 0.25
EXPIRY_SECONDS = 600


class RoomPage(Page):
    room: Room | None = None
    pupil: Pupil | None = None

    def __init__(self, hub: "Hub") -> None:
        super().__init__()
        self.hub = hub
        hub.pages.add(self)

    def close(self) -> None:
        self.hub.pages.discard(self)
        self.send = lambda message: None


class Hub:
    """Pupils are told of a change at once. Dashboards are told at the next tick, however many moves it brings."""

    def __init__(self, folder: Callable[[], Path], demo: bool = False) -> None:
        self.folder = folder  # where the lessons are
        self.demo = demo
        self.addresses: list[str] = []  # where other devices reach this server
        self.pages: set[RoomPage] = set()
        self._store: Store | None = None
        self._school: School | None = None
        self._stale: set[Room] = set()
        self._shared: WeakKeyDictionary[Table, Shared] = WeakKeyDictionary()
        self._lessons: WeakKeyDictionary[Room, tuple[str, Lesson, dict[int, Work]]] = WeakKeyDictionary()
        self._expired = time.monotonic()

    @property
    def store(self) -> Store:
        self._store = self._store or Store(data_folder())
        return self._store

    @property
    def school(self) -> School:
        """Opened on first use, so that a server with no class claims no database."""
        if self._school is None:
            self._school = School(self.store)
            for room in self._school.rooms.values():
                self.watch(room)
        return self._school

    def watch(self, room: Room) -> Room:
        room.changed = partial(self._changed, room)
        return room

    def shared(self, table: Table) -> Shared:
        if table not in self._shared or self._shared[table].match is not table.match:
            self._shared[table] = Shared(table.match)
        return self._shared[table]

    def lesson(self, room: Room) -> Lesson:
        """The room's lesson. Its notebook is read once, so an edit does not change it under the class."""
        if room not in self._lessons or self._lessons[room][0] != room.settings.lesson:
            self._lessons[room] = room.settings.lesson, course.load(self.folder(), room.settings.lesson), {}
        return self._lessons[room][1]

    def work(self, room: Room, pupil: int) -> Work:
        """One for all of a pupil's tabs, and for the dashboard."""
        lesson = self.lesson(room)
        works = self._lessons[room][2]
        if pupil not in works:
            works[pupil] = Work(lesson)
            works[pupil].restore(room.record(pupil, room.settings.lesson))
        return works[pupil]

    def _changed(self, room: Room, pupils: Collection[int | None] | None) -> None:
        self._stale.add(room)
        wanted = None if pupils is None else set(pupils)
        for page in list(self.pages):
            if page.room is room and page.pupil and (wanted is None or page.pupil.id in wanted):
                page.push()

    def tick(self) -> None:
        if self._school is None:
            return
        with LOCK:
            if time.monotonic() - self._expired > EXPIRY_SECONDS:
                self._expired = time.monotonic()
                self._school.expire()
            for room in self._school.rooms.values():
                try:
                    pace.advance(room)
                except FarmError as cause:
                    log.error("Room %s is stuck: %s", room.id, cause)
            stale, self._stale = self._stale, set()
            for page in list(self.pages):
                if page.room in stale and not page.pupil:
                    page.push()
