"""The teacher's book, which holds all their classes, pupils, activities and marks.

A book is a set of entries. Each has a folder, a name, a stamp and a JSON value. Two books merge by keeping the entry with
the greater stamp, so the order in which backups are opened does not matter. docs/contributor/formats.md lists the folders.
"""

import json
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import wraps
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")
Place = tuple[str, str]  # a folder and a name
LOCAL = "local"  # the folder that belongs to one browser, and is never taken from a backup
WORK = "work"  # these folders are large, so the browser loads one only when it is needed
GUESS = 0  # the stamp of what the program has worked out. Any choice of the teacher's wins over it
TICK = 0.001  # seconds
MOST_UNDO = 20


class Entry(NamedTuple):
    folder: str
    name: str
    stamp: float
    value: Any  # None once the teacher has taken it back

    @property
    def line(self) -> str:
        return json.dumps(self, separators=(",", ":"))


def entries_in(lines: Iterable[str]) -> list[Entry]:
    return [Entry(*parts) for parts in json.loads(f"[{','.join(lines)}]")]


class Book:
    def __init__(self) -> None:
        self._values: defaultdict[str, dict[str, Any]] = defaultdict(dict)
        self._stamps: dict[Place, float] = {}
        self._latest = 0.0
        self._before: dict[Place, Any] | None = None  # during a change that can be undone
        self.unsaved: set[Place] = set()  # what has changed since the browser last asked
        self.worked_out: dict[Any, Any] = {}  # see `until_changed`

    def now(self) -> float:
        """Return the time, which is later at every call."""
        self._latest = round(max(time.time(), self._latest + TICK), 3)
        return self._latest

    def folder(self, folder: str) -> Mapping[str, Any]:
        return self._values.get(folder, {})

    def folders(self, kind: str) -> list[str]:
        """Return the names after the slash of the folders that begin with `kind`."""
        return [name.removeprefix(f"{kind}/") for name in self._values if name.startswith(f"{kind}/")]

    def get(self, folder: str, name: str, default: Any = None) -> Any:
        return self.folder(folder).get(name, default)

    def entries(self) -> Iterator[Entry]:
        return (Entry(*place, stamp, self.get(*place)) for place, stamp in self._stamps.items())

    def _put(self, folder: str, name: str, stamp: float, value: Any) -> None:
        self._stamps[folder, name] = stamp
        if value is None:
            self._values[folder].pop(name, None)
        else:
            self._values[folder][name] = value
        if folder != LOCAL and not folder.startswith(WORK):
            self.worked_out.clear()

    def set(self, folder: str, name: str, value: Any, stamp: float | None = None) -> None:
        """Store a value. It always replaces this book's own, and its `stamp` says when it wins over another book's.

        By default the latest value wins. With GUESS any other value wins, and with minus a time the earliest does.
        """
        place = folder, name
        if self.get(*place) == value:
            return
        if self._before is not None:
            self._before.setdefault(place, self.get(*place))
        stamp = self.now() if stamp is None else stamp
        self._put(*place, max(stamp, self._stamps[place] + TICK) if place in self._stamps else stamp, value)
        self.unsaved.add(place)

    def erase(self, folder: str, name: str) -> None:
        """Remove an entry with no trace. A backup that still holds it brings it back."""
        self.forget(folder, name)
        self.unsaved.add((folder, name))

    def erase_folder(self, folder: str) -> None:
        for name in [name for own, name in self._stamps if own == folder]:
            self.erase(folder, name)

    def forget(self, folder: str, name: str) -> None:
        """Drop an entry that is no longer stored."""
        self._stamps.pop((folder, name), None)
        self._values[folder].pop(name, None)
        self.worked_out.clear()

    def load(self, entries: Iterable[Entry]) -> list[Entry]:
        """Take in entries that are already stored. Returns those that were new, or won over the book's own."""
        taken = []
        for entry in entries:
            own = self._stamps.get(entry[:2])
            if own is None or entry.stamp > own or (entry.stamp == own and self._breaks_tie(entry)):
                self._put(*entry)
                taken.append(entry)
        return taken

    def _breaks_tie(self, entry: Entry) -> bool:
        own = self.get(entry.folder, entry.name)
        return own != entry.value and json.dumps(entry.value, sort_keys=True) > json.dumps(
            own, sort_keys=True
        )

    def merge(self, entries: Iterable[Entry]) -> list[Entry]:
        """Take in another book's entries. Returns those that changed this book."""
        taken = self.load(entry for entry in entries if entry.folder != LOCAL)
        self.unsaved.update(entry[:2] for entry in taken)
        return taken

    def take_unsaved(self) -> dict[str, str | None]:
        """Return the line to store under each key that has changed. An erased entry has None."""
        places, self.unsaved = self.unsaved, set()
        return {
            "|".join(place): Entry(*place, self._stamps[place], self.get(*place)).line
            if place in self._stamps
            else None
            for place in places
        }

    @contextmanager
    def undoable(self, key: str, **values: Any) -> Iterator[None]:
        """Let the teacher undo what this block sets. `key` and `values` give the words for it."""
        self._before = before = dict[Place, Any]()
        try:
            yield
        finally:
            self._before = None
            if before:
                step = [key, values, [[*place, value] for place, value in before.items()]]
                self.set(LOCAL, "undo", [*self.undo_steps, step][-MOST_UNDO:])

    @property
    def undo_steps(self) -> list[Any]:
        return self.get(LOCAL, "undo", [])

    def undo(self) -> None:
        for _, _, before in self.undo_steps[-1:]:
            for folder, name, value in before:
                if value is None and GUESS <= self._stamps.get((folder, name), GUESS) < GUESS + 1:
                    self.erase(folder, name)  # or taking it back would win over another computer's same guess
                else:
                    self.set(folder, name, value)
        self.set(LOCAL, "undo", self.undo_steps[:-1])


def until_changed(work_out: Callable[..., T]) -> Callable[..., T]:
    """Keep what a function of a book returns, until that book changes. It must not read the local or large folders."""

    @wraps(work_out)
    def kept(book: Book, *arguments: Any) -> T:
        if (key := (work_out, *arguments)) not in book.worked_out:
            book.worked_out[key] = work_out(book, *arguments)
        return book.worked_out[key]

    return kept
