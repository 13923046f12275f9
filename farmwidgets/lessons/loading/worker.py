"""The process that runs a teacher's notebook, as IPython would. `remote.py` is the other end."""

import io
import os
import pickle
import re
import sys
import threading
import time
import traceback
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import IO, Any

import psutil
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from farmwidgets.core.errors import FarmError
from farmwidgets.i18n import say
from farmwidgets.lessons.lesson import Lesson
from farmwidgets.lessons.loading.notebooks import lessons_among
from farmwidgets.lessons.loading.remote import Cells, Line, write
from farmwidgets.lessons.writing.slips import Slip

MOST_CAUSE = 300  # characters of an error's own message


class _Shell(InteractiveShell):
    def enable_gui(self, gui: Any = None) -> None:
        """Do nothing. `%matplotlib` asks for an event loop, and nothing is shown here."""

    def ask_exit(self) -> None:
        raise SystemExit


class _Pickler(pickle.Pickler):
    """Puts a number in place of each function that is not ours."""

    def __init__(self, file: IO[bytes], cell_of: Callable[[Any], int]) -> None:
        super().__init__(file)
        self.cell_of = cell_of
        self.functions: list[Callable[..., Any]] = []

    def persistent_id(self, value: Any) -> tuple[int, int] | None:
        if not callable(value) or isinstance(value, type):
            return None
        if not isinstance(value, partial) and _is_installed(value):
            return None
        self.functions.append(value)
        return len(self.functions) - 1, self.cell_of(value)


def _is_installed(function: Any) -> bool:
    package = str(getattr(function, "__module__", "")).partition(".")[0]
    return package in ("farmwidgets", "numpy") or package in sys.stdlib_module_names


def _cause(error: BaseException) -> Any:
    if isinstance(error, FarmError):
        return error
    if isinstance(error, SystemExit):
        return say("lesson.exits")
    return f"{type(error).__name__}: {error}"[:MOST_CAUSE]


def _line(cells: Cells, file: str, number: int | None) -> Line | None:
    """IPython names a cell's code by the order in which it ran."""
    found = re.match(r"<ipython-input-(\d+)-", file)
    return Line(cells[int(found[1]) - 1][0], number or 1) if found and int(found[1]) <= len(cells) else None


def _failed_at(cells: Cells, error: BaseException) -> Line | None:
    """The innermost line of the author's own."""
    if isinstance(error, SyntaxError):
        return _line(cells, error.filename or "", error.lineno)
    frames = [
        frame for one in (error, error.__cause__) if one for frame in traceback.extract_tb(one.__traceback__)
    ]
    return next(
        filter(None, (_line(cells, frame.filename, frame.lineno) for frame in reversed(frames))), None
    )


def _report_slips(cells: Cells, replies: IO[bytes]) -> None:
    def report(message: Any, kind: type[Warning], file: str, number: int, *rest: Any) -> None:
        if kind is Slip and (line := _line(cells, file, number)):
            write(replies, "slip", line, str(message))

    warnings.showwarning = report  # type: ignore[assignment]


def _lessons(shell: InteractiveShell) -> list[Lesson]:
    """IPython's `_`, `__` and `___` hold earlier outputs, out of their order."""
    return lessons_among({name: value for name, value in shell.user_ns.items() if name.strip("_")})


def _build(cells: Cells, replies: IO[bytes]) -> tuple[bytes, list[Callable[..., Any]]]:
    shell = _Shell.instance(config=Config({"HistoryManager": {"enabled": False}}))
    _report_slips(cells, replies)
    born: dict[int, int] = {}  # the cell of each experiment's and family's functions
    for number, code in cells:
        write(replies, "cell", number)
        shell.run_cell(code, store_history=True).raise_error()
        for step in (step for lesson in _lessons(shell) for step in lesson.steps):
            for function in step.screen.author_functions():
                born.setdefault(id(function), number)
        for family in (one for lesson in _lessons(shell) for one in lesson.families.values()):
            born.setdefault(id(family.draw), number)
    if not (lessons := _lessons(shell)):
        raise FarmError("lesson.none_built")
    lessons[-1].values.clear()  # its texts have taken those that they need
    pickler = _Pickler(data := io.BytesIO(), lambda function: born.get(id(function), cells[-1][0]))
    pickler.dump(lessons[-1])
    return data.getvalue(), pickler.functions


def _end_with_parent() -> None:
    """An endless loop must not outlive a server that was killed."""
    parent = psutil.Process(os.getppid())
    while parent.is_running():
        time.sleep(1)
    os._exit(1)


def main() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nothing = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1):  # the notebook's input() and print() must not touch the pipes
        os.dup2(nothing, stream)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    folder: Path
    folder, cells = pickle.load(requests)
    os.chdir(folder)
    sys.path.insert(0, "")
    try:
        lesson, functions = _build(cells, replies)
    except BaseException as error:
        return write(replies, "failed", _cause(error), _failed_at(cells, error))
    write(replies, "done", lesson)
    while True:
        function, arguments = pickle.load(requests)
        try:
            write(replies, "done", functions[function](*arguments))
        except BaseException as error:
            write(replies, "failed", _cause(error), _failed_at(cells, error))


if __name__ == "__main__":
    main()
