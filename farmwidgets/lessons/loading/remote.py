"""A teacher's notebook, run in another process. The lesson comes back, and its author's functions stay there.

`worker.py` is the other end. They exchange pickles over its standard input and output.
"""

import io
import pickle
import queue
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import IO, Any, NamedTuple

from farmwidgets.core.errors import FarmError
from farmwidgets.i18n import say
from farmwidgets.lessons.lesson import Lesson
from farmwidgets.ui.scheduler import aside

RUN_SECONDS = 30  # for the whole notebook
CALL_SECONDS = 2  # for one call of an author's function; its own room waits for it
WAITS_PER_SECOND = 10

Cells = tuple[tuple[int, str], ...]  # each code cell's number in its notebook, from 1, and its source


class Line(NamedTuple):
    cell: int
    number: int


def write(stream: IO[bytes], *message: Any) -> None:
    pickle.dump(message, stream)
    stream.flush()


class Runner:
    def __init__(self, path: Path, cells: Cells) -> None:
        self.path, self.cells = path, cells
        self.fault: FarmError | None = None  # the latest failure
        self.slips: list[tuple[Line, str]] = []
        self.failed_at: Line | None = None
        self._messages: queue.Queue[tuple[Any, ...]] = queue.Queue()
        self._calling = threading.Lock()
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "farmwidgets.lessons.loading.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process, suppress(Exception):  # whatever cuts a pickle short, the worker has ended
            while True:
                self._messages.put(pickle.load(self._process.stdout))
        self._messages.put(("ended",))

    def close(self) -> None:
        self._process.kill()

    def lesson(self) -> Lesson:
        try:
            unpickler = _Unpickler(
                self._ask((self.path.absolute().parent, self.cells), 1, RUN_SECONDS), self._call
            )
            return unpickler.load()
        except FarmError:
            self.close()
            raise
        except Exception as cause:
            self.close()
            raise self._failure(self.cells[-1][0], f"{type(cause).__name__}: {cause}") from cause

    def _call(self, function: int, cell: int, *arguments: Any) -> Any:
        with aside(), self._calling:
            if self.fault and self._process.poll() is not None:
                raise self.fault
            return self._ask((function, arguments), cell, CALL_SECONDS)

    def _ask(self, request: tuple[Any, ...], cell: int, seconds: int) -> Any:
        assert self._process.stdin
        with suppress(OSError, ValueError):  # a worker that has ended is reported below
            write(self._process.stdin, *request)
        # Short waits are counted, and not the clock, so a pause of our own process is not blamed on the author.
        waits_left = seconds * WAITS_PER_SECOND
        while waits_left:
            try:
                kind, *values = self._messages.get(timeout=1 / WAITS_PER_SECOND)
            except queue.Empty:
                waits_left -= 1
                continue
            if kind == "done":
                return values[0]
            if kind == "cell":
                cell = values[0]
            elif kind == "slip":
                self.slips.append((values[0], values[1]))
            else:
                cause, self.failed_at = values or (say("lesson.exits"), None)
                raise self._failure(cell, cause)
        self.close()
        self._process.wait()
        raise self._failure(cell, say("lesson.too_slow", seconds=seconds))

    def _failure(self, cell: int, cause: Any) -> FarmError:
        self.fault = FarmError("lesson.broken", name=self.path.name, cell=cell, cause=cause)
        return self.fault


class _Unpickler(pickle.Unpickler):
    def __init__(self, data: bytes, call: Callable[..., Any]) -> None:
        super().__init__(io.BytesIO(data))
        self.call = call

    def persistent_load(self, function_and_cell: tuple[int, int]) -> Callable[..., Any]:
        return partial(self.call, *function_and_cell)
