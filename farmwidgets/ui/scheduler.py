"""How pages share one process.

Slow work is a generator, and the host's scheduler steps it, so a page needs no thread of its own.

A server has several rooms, and does each thing for a room in a `turn`. A turn that has to wait, such as for a
function of a teacher's own lesson, steps `aside`: its room stays untouched, and the other rooms go on.
"""

import threading
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from contextvars import ContextVar
from typing import Generic, NamedTuple, Protocol, TypeVar

T = TypeVar("T")
# Held while a page handles a message or draws. There is one for all pages, since they share matches.
LOCK = threading.RLock()
_CAME_BACK = threading.Condition(LOCK)
_busy: set[Hashable] = set()  # the owners whose turn has stepped aside
_owner: ContextVar[Hashable] = ContextVar("owner")  # of this thread's turn; unset outside a turn


def is_busy(owner: Hashable) -> bool:
    """Whether a turn of this owner has stepped aside, so that another would have to wait. Ask with LOCK held."""
    return owner in _busy


@contextmanager
def turn(owner: Callable[[], Hashable]) -> Iterator[None]:
    """Hold LOCK, once no other turn of `owner()` is under way. A turn whose owner is None waits for nobody."""
    with LOCK:
        _CAME_BACK.wait_for(lambda: not is_busy(owner()))
        before = _owner.set(owner())
        try:
            yield
        finally:
            _owner.reset(before)


def turn_of(owner: Hashable) -> AbstractContextManager[None]:
    """`turn`, for an owner who cannot change while it waits."""
    return turn(lambda: owner)


def turn_to(owner: Hashable) -> None:
    """Give the rest of this turn to another owner, once that owner is free. Outside a turn, it does nothing."""
    with suppress(LookupError):
        _owner.get()
        _CAME_BACK.wait_for(lambda: not is_busy(owner))
        _owner.set(owner)


@contextmanager
def aside() -> Iterator[None]:
    """Let other owners take turns during this block, which must touch nothing that they share."""
    if (owner := _owner.get(None)) is None:
        yield
        return
    _busy.add(owner)
    outside, depth = _owner.set(None), 0
    with suppress(RuntimeError):  # the lock is re-entrant, and says so when it is no longer held
        while True:
            LOCK.release()
            depth += 1
    try:
        yield
    finally:
        for _ in range(depth):
            LOCK.acquire()
        _owner.reset(outside)
        _busy.remove(owner)
        _CAME_BACK.notify_all()


class Pause(NamedTuple):
    """Yielded by work that has nothing to do for a while."""

    seconds: float


class Job(Generic[T]):
    """`value` is the last thing that the work yielded. `stepped` is called after each step.

    That call is a turn of the `owner`, who is by default the owner of the turn that made the job.
    """

    def __init__(
        self, work: Iterator[T | Pause], stepped: "Callable[[Job[T]], None]" = lambda job: None
    ) -> None:
        self.value: T | None = None
        self.running = True
        self.failure: Exception | None = None
        self.owner = _owner.get(None)
        self._work, self._stepped = work, stepped

    def stop(self) -> None:
        self.running = False

    def step(self) -> float:
        """Returns the seconds to leave before the next step."""
        yielded: T | Pause = Pause(0)
        ended = False
        try:
            yielded = next(self._work)
        except StopIteration:
            ended = True
        except Exception as cause:
            ended, self.failure = True, cause
        with turn_of(self.owner):
            if self.running:
                self.running = not ended
                if not isinstance(yielded, Pause):
                    self.value = yielded
                self._stepped(self)
        return yielded.seconds if isinstance(yielded, Pause) else 0


class Scheduler(Protocol):
    def start(self, job: Job) -> None: ...


class Threads:
    """A thread for each job."""

    def start(self, job: Job) -> None:
        threading.Thread(target=self._run, args=(job,), daemon=True).start()

    def _run(self, job: Job) -> None:
        while job.running:
            if pause := job.step():
                time.sleep(pause)


class Stepper:
    """For a host with no threads, which calls `step` between messages."""

    def __init__(self) -> None:
        self._due: dict[Job, float] = {}

    def start(self, job: Job) -> None:
        self._due[job] = 0

    def step(self) -> bool:
        """One step of each job that is due. Returns whether any work is left."""
        for job, due in list(self._due.items()):
            if job.running and due <= time.monotonic():
                self._due[job] = job.step() + time.monotonic()
        self._due = {job: due for job, due in self._due.items() if job.running}
        return bool(self._due)
