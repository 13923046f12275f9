"""Slow work is a generator, and the host's scheduler steps it. So a page needs no thread of its own."""

import threading
import time
from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple, Protocol, TypeVar

T = TypeVar("T")
# Held while a page handles a message or draws. There is one for all pages, since they share matches.
LOCK = threading.RLock()


class Pause(NamedTuple):
    """Yielded by work that has nothing to do for a while."""

    seconds: float


class Job(Generic[T]):
    """`value` is the last thing that the work yielded. `stepped` is called after each step, with LOCK held."""

    def __init__(
        self, work: Iterator[T | Pause], stepped: "Callable[[Job[T]], None]" = lambda job: None
    ) -> None:
        self.value: T | None = None
        self.running = True
        self.failure: Exception | None = None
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
        with LOCK:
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
