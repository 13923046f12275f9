"""The lessons of a folder. Each is a notebook, so its teacher's page and worksheet follow any edit."""

import json
import tokenize
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from io import StringIO
from itertools import pairwise
from pathlib import Path
from typing import Any

from farmwidgets import assets
from farmwidgets.core.errors import FarmError, excerpt
from farmwidgets.lessons.lesson import Lesson
from farmwidgets.lessons.loading.remote import Cells, Runner
from farmwidgets.ui.scheduler import Job, Scheduler, Stepper

TEMPLATE = "lesson-template"
CELL = "cell "  # with its number, a cell's name in a traceback


def cells_of(path: Path) -> Cells:
    """Return the code that Voilà would run. A file that is not a notebook has none."""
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


@lru_cache(1024)
def _uses_lesson_class(code: str) -> bool:
    """Return whether code calls `Lesson`, or imports it under another name."""
    with suppress(tokenize.TokenError, SyntaxError):
        words = (token.string for token in tokenize.generate_tokens(StringIO(code).readline))
        return any(name.endswith(Lesson.__name__) and after in ("(", "as") for name, after in pairwise(words))
    return False


def names(folder: Path) -> list[str]:
    """Return the names of a folder's lessons: the notebooks whose code calls `Lesson`.

    No other notebook is ever run to find out, since it may be slow, or change the teacher's files.
    """
    return [
        path.stem
        for path in sorted(folder.glob("*.ipynb"))
        if path.stem != TEMPLATE and any(_uses_lesson_class(code) for _, code in cells_of(path))
    ]


def is_bundled(path: Path) -> bool:
    """Return whether a notebook has the same code as the one of its name that comes with the package."""
    return cells_of(path) == cells_of(assets.notebooks() / path.name)


def here() -> Path:
    """Return the kernel's folder if it has lessons, or else the ones that come with the package."""
    return Path.cwd() if names(Path.cwd()) else assets.notebooks()


def lessons_among(variables: Mapping[str, Any]) -> list[Lesson]:
    """Return the lessons among a notebook's variables, with its own lesson last. Cells' outputs come first."""
    names = sorted(variables, key=lambda name: bool(name.strip("_0123456789")))
    return [variables[name] for name in names if isinstance(variables[name], Lesson)]


@lru_cache(64)
def _run_here(cells: Cells) -> Lesson:
    space: dict[str, Any] = {"__name__": "__main__"}
    for number, code in cells:
        exec(compile(code, f"{CELL}{number}", "exec"), space)
    if not (lessons := lessons_among(space)):
        raise FarmError("lesson.none_built")
    return lessons[-1]


def _notebook(folder: Path, name: str) -> Path:
    """Return a lesson's file. `name` may come from a browser, so it is only ever looked up."""
    if name not in names(folder):
        raise FarmError("lesson.unknown", name=excerpt(name))
    return folder / f"{name}.ipynb"


class Loading:
    """One run of a lesson's notebook. It has a `lesson` or a `fault` by the time that it calls `then`.

    A lesson of the course, unchanged, is run at once in this process, and `then` is not called. Any other is a
    stranger's code, which may loop or exit. It gets a process of its own, which ends once the lesson is there,
    unless that is `to_play`.
    """

    def __init__(
        self, scheduler: Scheduler, folder: Path, name: str, then: Callable[[], None], to_play: bool = True
    ) -> None:
        self.name = name
        self.lesson: Lesson | None = None
        self._fault: FarmError | None = None
        self._runner: Runner | None = None
        try:
            path = _notebook(folder, name)
        except FarmError as fault:
            self._fault = fault
            return
        if is_bundled(path):
            self.lesson = _run_here(cells_of(path))
            return

        def stepped(job: Job[None]) -> None:
            if not job.running:
                then()

        self._runner = Runner(path, cells_of(path))
        scheduler.start(Job(self._running(self._runner, to_play), stepped))

    def _running(self, runner: Runner, to_play: bool) -> Iterator[None]:
        yield
        try:
            self.lesson = runner.lesson()
        except FarmError as fault:
            self._fault = fault
        if not to_play:
            runner.close()

    @property
    def fault(self) -> FarmError | None:
        """Why it did not load, or why one of its functions has failed since."""
        return self._fault or (self._runner.fault if self._runner else None)

    @property
    def pending(self) -> bool:
        return self.lesson is None and self._fault is None

    def close(self) -> None:
        """End its process. The lesson can still be read and marked, but its author's functions cannot be called."""
        if self._runner:
            self._runner.close()


def load(folder: Path, name: str) -> Lesson:
    """Run a notebook and return its lesson, to be read and not played."""
    stepper = Stepper()
    loading = Loading(stepper, folder, name, lambda: None, to_play=False)
    while stepper.step():
        pass
    if loading.lesson is None:
        raise loading.fault or FarmError("lesson.unknown", name=excerpt(name))
    return loading.lesson
