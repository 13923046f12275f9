"""Joins rooms to the pages that show them."""

import time
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path

from farmwidgets.analysis import warming
from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.loading import opening
from farmwidgets.lessons.loading.sets import record_name
from farmwidgets.rooms import pace
from farmwidgets.rooms.guided_games import GuidedGames
from farmwidgets.rooms.interlude import Interlude
from farmwidgets.rooms.loaded_lesson import LoadedLesson
from farmwidgets.rooms.reviewer import Reviewer
from farmwidgets.rooms.room import DAMAGE, Room
from farmwidgets.rooms.room_work import RoomWork, stored_lesson
from farmwidgets.rooms.roster import Pupil
from farmwidgets.rooms.school import School
from farmwidgets.rooms.store import Store, data_folder, new_token
from farmwidgets.rooms.table import RoomTable
from farmwidgets.ui.link import Link, log
from farmwidgets.ui.page import Page
from farmwidgets.ui.scheduler import LOCK, Scheduler, is_busy, turn_of

TICK_SECONDS = 0.25
EXPIRY_SECONDS = 600
REFRESH_SECONDS = 15  # so that a pupil who does nothing comes to show as idle
_INTERLUDES: dict[str, type[Interlude]] = {"guide": GuidedGames}


class RoomPage(Page):
    room: Room | None = None
    pupil: Pupil | None = None
    asked_for: Pupil | None = None  # the seat that it waits for the teacher to give it

    def __init__(self, link: Link, hub: "Hub") -> None:
        super().__init__(link)
        self.hub = hub
        hub.pages.add(self)

    def close(self) -> None:
        self.hub.pages.discard(self)

    @property
    def is_teaching(self) -> bool:
        """Whether it is a dashboard from which the teacher runs its room."""
        return False

    def step_out(self) -> None:
        """Stops showing its pupil's seat."""

    def follow_teacher(self, room: Room) -> None:
        """The teacher has left this page's room for another."""

    def answer(self, is_let_in: bool) -> None:
        """The teacher has answered its request for a seat."""

    def tick(self, stale: Collection[Room]) -> None:
        """Catch up with the time, and with the rooms that have changed."""


class Hub:
    """Pupils are told of a change at once. Dashboards are told at the next tick, however many moves it brings."""

    def __init__(
        self, scheduler: Scheduler, folder: Callable[[], Path], demo: bool = False, store: Store | None = None
    ) -> None:
        self.scheduler = scheduler
        self.folder = folder  # where the lessons are
        self.demo = demo
        self.addresses: list[str] = []  # where other devices reach this server
        self.pages: set[RoomPage] = set()
        self.reviewer = Reviewer(scheduler, self._reviewed)
        self.starting: dict[Room, opening.Loading] = {}  # a lesson that was asked for, until it runs
        self.sample: Hub | None = None  # the sample class's own hub, while there is one
        self._store = store
        self._school: School | None = None
        self._stale: set[Room] = set()
        self._lessons: dict[tuple[Room, str], LoadedLesson] = {}
        self._interludes: dict[Room, Interlude] = {}
        self._expired = self._refreshed = time.monotonic()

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

    def lesson_in(self, room: Room, name: str) -> LoadedLesson:
        """All of a room's practice is one, since it shares its records."""
        key = room, record_name(name)
        if key not in self._lessons:
            is_live = record_name(name) == record_name(room.settings.lesson)
            name = room.settings.lesson if is_live else name
            past = not is_live and stored_lesson(room, name)
            self._lessons[key] = LoadedLesson(room, name, None if past else self._load(room, name))
        return self._lessons[key]

    def interlude_in(self, room: Room) -> Interlude | None:
        """Return the room's interlude. One whose stored settings are damaged counts as none."""
        settings, held = room.settings.interlude, self._interludes.get(room)
        if held is None or held.settings != settings:
            self._interludes.pop(room, None)
            with suppress(FarmError, *DAMAGE):
                self._interludes[room] = _INTERLUDES[settings["kind"]](room)
        return self._interludes.get(room)

    def start_interlude(self, room: Room, kind: str, **settings: object) -> None:
        self.cancel_lesson(room)
        room.set(interlude={"kind": kind, "id": new_token(), **settings})

    def lessons_of(self, room: Room) -> list[tuple[RoomWork, float]]:
        """The work on each, with when it began."""
        begun = {record_name(one.name): one for one in room.history.activities if not one.game}
        found = ((self.lesson_in(room, one.name).work, one.started or 0) for one in begun.values())
        return [(work, started) for work, started in found if work]

    def _load(self, room: Room, name: str) -> opening.Loading:
        return opening.start(self.scheduler, self.folder(), name, partial(self._loaded, room))

    def start_lesson(self, room: Room, name: str) -> None:
        """The class goes on with what it is doing until the lesson has run, and for good if it does not."""
        self.cancel_lesson(room)
        self.starting[room] = self._load(room, name)
        self._begin_lesson(room)

    def cancel_lesson(self, room: Room) -> None:
        if loading := self.starting.pop(room, None):
            loading.close()

    def _begin_lesson(self, room: Room) -> None:
        loading = self.starting.get(room)
        if loading is None or loading.lesson is None:
            return
        del self.starting[room]
        key = room, record_name(loading.name)
        if earlier := self._lessons.get(key):
            earlier.close()
        loaded = self._lessons[key] = LoadedLesson(room, loading.name, loading)
        room.teach(loading.name)
        work = loaded.work  # stores its outline, even if nobody opens it
        if work and work.settings.hold:
            work.change_settings(work.settings._replace(hold=None))

    def _loaded(self, room: Room) -> None:
        try:
            self._begin_lesson(room)
        except FarmError as cause:
            log.error("Room %s could not start its lesson: %s", room.id, cause)
        room.changed(None)

    def _reviewed(self, table: RoomTable) -> None:
        if room := self.school.rooms.get(table.room):
            room.changed(table.seats)

    def step_out(self, pupil: Pupil) -> None:
        """The pupil's device is in other hands. Its other tabs go back to the way in."""
        for page in list(self.pages):
            if page.pupil is pupil:
                page.step_out()

    def requests(self, room: Room) -> dict[int, RoomPage]:
        """Return the page that asks for each seat of this room, by the pupil's id."""
        asking = ((page.asked_for, page) for page in self.pages)
        return {pupil.id: page for pupil, page in asking if pupil and room.pupils.get(pupil.id) is pupil}

    def attend(self, room: Room, before: Room | None) -> None:
        """A dashboard has opened `room`. The room that it showed before waits, unless another dashboard runs it."""
        room.attended = time.monotonic()
        room.set_left(False)
        others = [page for page in self.pages if before and page.room is before]
        if before and before is not room and not any(page.is_teaching for page in others):
            before.set_left(True)
            for page in others:
                page.follow_teacher(room)

    def _changed(self, room: Room, pupils: Collection[int | None] | None) -> None:
        self._stale.add(room)
        wanted = None if pupils is None else set(pupils)
        for page in list(self.pages):
            if page.room is room and page.pupil and (wanted is None or page.pupil.id in wanted):
                _push(page)

    def tick(self) -> None:
        """Call it often, and from another thread if the last call has not ended: that one is waiting in one room."""
        if sample := self.sample:
            sample.tick()
        if self._school is None:
            return
        with LOCK:
            self._keep_house(self._school)
            rooms = [*self._school.rooms.values()]
        changed = []
        for room in rooms:
            with LOCK:
                if not is_busy(room):
                    with turn_of(room):
                        changed += [room] * self._tick_room(room)
        with LOCK:
            for page in [page for page in self.pages if page.room not in self._school.rooms.values()]:
                if page in self.pages:
                    page.tick(changed)
            self._release(self._school.rooms.values())
            if self.reviewer.working:  # its progress is on show
                self._stale.update(self._watched())

    def _keep_house(self, school: School) -> None:
        if time.monotonic() - self._expired > EXPIRY_SECONDS:
            self._expired = time.monotonic()
            school.expire()
            self._stale.update(self._watched())
        if time.monotonic() - self._refreshed > REFRESH_SECONDS:
            self._refreshed = time.monotonic()
            self._stale.update(room for room in self._watched() if room.settings.lesson)
        for room in self._stale - set(school.rooms.values()):  # it has been deleted
            self._stale.remove(room)
            self._push_dashboards(room)

    def _tick_room(self, room: Room) -> bool:
        """Return whether the room has changed since its last tick."""
        for page in [page for page in self.pages if page.room is room]:
            page.tick(())
        try:
            pace.advance(room)
        except FarmError as cause:
            log.error("Room %s is stuck: %s", room.id, cause)
        if room not in self._stale:
            return False
        self._review(room)
        self._stale.remove(room)
        self._push_dashboards(room)
        return True

    def _push_dashboards(self, room: Room) -> None:
        for page in [page for page in self.pages if page.room is room and not page.pupil]:
            _push(page)

    def _watched(self) -> set[Room]:
        return {page.room for page in self.pages if page.room}

    def _review(self, room: Room) -> None:
        """Compiling the coach would slow a game down, so until that is done a review waits to be asked for."""
        if warming.is_warm():
            for table in room.tables:
                if room.pupils.present or table.position.finished:
                    self.reviewer.follow(table)

    def _release(self, rooms: Collection[Room]) -> None:
        """Lets go of deleted rooms, of stopped games, and of the processes of past lessons."""
        self.reviewer.keep_only({table for room in rooms for table in room.tables})
        for (room, name), loaded in list(self._lessons.items()):
            if is_busy(room):
                continue
            if room not in rooms:
                self._lessons.pop((room, name)).close()
            elif name != record_name(room.settings.lesson) and loaded.work:
                loaded.close()
        for room in self.starting.keys() - rooms:
            self.cancel_lesson(room)
        for room in self._interludes.keys() - rooms:
            del self._interludes[room]


def _push(page: RoomPage) -> None:
    """One page that cannot be drawn must not keep the news from the others."""
    try:
        page.link.push()
    except Exception:
        log.exception("A page failed")
