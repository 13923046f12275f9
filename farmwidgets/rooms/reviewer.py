"""The one job that reviews the games of all rooms, so that it leaves the server a core."""

from collections.abc import Callable, Iterator
from weakref import WeakSet

from farmwidgets.analysis import warming
from farmwidgets.rooms.reviewing import Reviewing, unreviewed
from farmwidgets.rooms.table import RoomTable
from farmwidgets.ui.link import log
from farmwidgets.ui.scheduler import LOCK, Job, Scheduler


class Reviewer:
    """Call it with LOCK held."""

    def __init__(self, scheduler: Scheduler, finished: Callable[[RoomTable], None]) -> None:
        self.scheduler, self.finished = scheduler, finished
        self.working = False
        self._reviewing: dict[RoomTable, Reviewing] = {}
        self._failed: WeakSet[RoomTable] = WeakSet()

    def prepare(self) -> None:
        """Loading the coach takes a second or two, which is better spent before the first game than during it."""
        if warming.is_warm():
            self.scheduler.start(Job(warming.loading_coaches()))

    def follow(self, table: RoomTable) -> None:
        """Catches up with the table's closed rounds."""
        if not self._wants(table):
            return
        if table not in self._reviewing:
            self._reviewing[table] = Reviewing(table)
        if not self.working and (table.position.finished or self._reviewing[table].next_task()):
            self.working = True
            job = Job(self._work())
            job.owner = None  # it serves every room, so it waits for none
            self.scheduler.start(job)

    def _wants(self, table: RoomTable) -> bool:
        return bool(unreviewed(table)) and table not in self._failed

    def keep_only(self, tables: set[RoomTable]) -> None:
        """Forgets the games that were stopped before their end."""
        self._reviewing = {
            table: reviewing
            for table, reviewing in self._reviewing.items()
            if table in tables or table.position.finished
        }

    def progress(self, tables: list[RoomTable]) -> float | None:
        """The share done of these tables' reviews, or None when there is nothing to wait for."""
        finished = [table for table in tables if table.position.finished]
        waiting = [table for table in finished if self._wants(table)]
        for table in waiting:
            self.follow(table)
        left = sum(1 - self._reviewing[table].share_done for table in waiting)
        return 1 - left / len(finished) if waiting else None

    def _work(self) -> Iterator[None]:
        while True:
            with LOCK:
                if (found := self._next()) is None:
                    self.working = False
                    return
            table, task = found
            try:
                task()
            except Exception:
                log.exception("A review failed")
                with LOCK:
                    self._failed.add(table)
                    self._reviewing.pop(table, None)
                    self.finished(table)
            yield

    def _next(self) -> tuple[RoomTable, Callable[[], None]] | None:
        """Finished games go first, since someone is waiting for them."""
        for table in sorted(self._reviewing, key=lambda table: not table.position.finished):
            if task := self._reviewing[table].next_task():
                return table, task
            if table.position.finished:
                self._reviewing.pop(table).store()
                self.finished(table)
        return None
