"""The lessons of a folder. Each is a notebook, so its teacher's page and worksheet follow any edit."""

import json
import threading
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

from farmwidgets import assets
from farmwidgets.core.errors import FarmError, excerpt
from farmwidgets.lessons.lesson import Lesson
from farmwidgets.lessons.remote import Cells, Runner

TEMPLATE = "lesson-template"


def _cells(path: Path) -> Cells:
    """The code that Voilà would run. A file that is not a notebook has none."""
    try:
        stat = path.stat()
        return _read_cells(path, stat.st_mtime_ns, stat.st_size)
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return ()


@lru_cache(256)
def _read_cells(path: Path, changed: int, size: int) -> Cells:
    return tuple(
        (number, "".join(cell["source"]))
        for number, cell in enumerate(json.loads(path.read_bytes())["cells"], 1)
        if cell["cell_type"] == "code" and "lab-only" not in cell.get("metadata", {}).get("tags", [])
    )


def names(folder: Path) -> list[str]:
    """The notebooks that build a lesson, without running any."""
    return [
        path.stem
        for path in sorted(folder.glob("*.ipynb"))
        if path.stem != TEMPLATE and any("Lesson(" in code for _, code in _cells(path))
    ]


def here() -> Path:
    """The kernel's folder if it has lessons, or else the ones that come with the package."""
    return Path.cwd() if names(Path.cwd()) else assets.notebooks()


@lru_cache(64)
def _run_here(cells: Cells) -> Lesson:
    space: dict[str, Any] = {"__name__": "__main__"}
    for _, code in cells:
        exec(code, space)
    return space["lesson"]


class Loading:
    """One run of a lesson's notebook. It has a `lesson` or a `fault` by the time that it calls `then`.

    A lesson of the course, unchanged, is run at once in this process, and `then` is not called. Any other is a
    stranger's code, which may loop or exit. It gets a process of its own, and nobody waits for it.
    """

    def __init__(self, folder: Path, name: str, then: Callable[[], None] = lambda: None) -> None:
        """`name` may come from a browser, so it is only ever looked up."""
        self.name = name
        self.lesson: Lesson | None = None
        self._fault: FarmError | None = None
        self._runner: Runner | None = None
        self._thread: threading.Thread | None = None
        if name not in names(folder):
            self._fault = FarmError("lesson.unknown", name=excerpt(name))
            return
        path = folder / f"{name}.ipynb"
        cells = _cells(path)
        if cells == _cells(assets.notebooks() / path.name):
            self.lesson = _run_here(cells)
            return
        self._runner = Runner(path, cells)
        self._thread = threading.Thread(target=self._run, args=(self._runner, then), daemon=True)
        self._thread.start()

    def _run(self, runner: Runner, then: Callable[[], None]) -> None:
        try:
            self.lesson = runner.lesson()
        except FarmError as fault:
            self._fault = fault
        then()

    @property
    def fault(self) -> FarmError | None:
        """Why it did not load, or why one of its functions has failed since."""
        return self._fault or (self._runner.fault if self._runner else None)

    @property
    def pending(self) -> bool:
        return self.lesson is None and self._fault is None

    def wait(self) -> Lesson:
        if self._thread:
            self._thread.join()
        if self._fault:
            raise self._fault
        assert self.lesson
        return self.lesson

    def close(self) -> None:
        """The lesson can still be read and marked afterwards, but its author's functions cannot be called."""
        if self._runner:
            self._runner.close()


def load(folder: Path, name: str) -> Lesson:
    """A lesson to read, once its notebook has run."""
    loading = Loading(folder, name)
    try:
        return loading.wait()
    finally:
        loading.close()
