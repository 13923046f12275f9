"""The one inbox: it takes links, hand-ins, platforms' reports, rooms' exports and backups into the teacher's book."""

import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from farmwidgets.assignments import hand_in, platform
from farmwidgets.assignments.assignment import Assignment
from farmwidgets.assignments.dropped import Piece
from farmwidgets.assignments.hand_in import HandIn, Unreadable
from farmwidgets.assignments.marking import Marker
from farmwidgets.assignments.receipt import Receipt
from farmwidgets.classes import backup, matching
from farmwidgets.classes.book import LOCAL, Entry
from farmwidgets.core.errors import FarmError
from farmwidgets.core.plain_text import visible
from farmwidgets.i18n import say

MOST_AT_ONCE = 20_000  # hand-ins and links, with all their copies
MOST_NAME = 120  # characters of a file's name, from its end
READING_SHARE = 0.1  # of the progress
_OUR_EXPORT = re.compile(r"\.[a-z]{2}\.(csv|xlsx)$|-\d+\.json$")


class _Batch:
    """What one paste or drop holds."""

    def __init__(self, receipt: Receipt) -> None:
        self.receipt = receipt
        self.backups: list[tuple[str, bytes]] = []
        self.links: dict[str, tuple[str, Assignment]] = {}  # by id, with the name of its file
        self.hand_ins: list[HandIn] = []
        self.unreadable: list[tuple[str, Unreadable]] = []
        self.exports: list[str] = []  # our own spreadsheets, which hold no work
        self._size = 0

    def read(self, piece: Piece) -> None:
        name = visible(piece.name[-MOST_NAME:])
        if piece.fault:
            self.receipt.skip(name, piece.fault)
        elif piece.backup:
            self.backups.append((name, piece.backup))
        elif not self._read_text(name, piece.text):
            if _OUR_EXPORT.search(name):
                self.exports.append(name)
            else:
                self.receipt.skip(
                    name, FarmError("assign.bad_link" if "?task=" in piece.text else "hand_in.none")
                )

    def _read_text(self, name: str, text: str) -> bool:
        sources = chain(Assignment.found_in(text), platform.found_in(text), hand_in.found_in(text))
        found: list[Assignment | HandIn | Unreadable] = list(islice(sources, MOST_AT_ONCE - self._size + 1))
        if self._size + len(found) > MOST_AT_ONCE:
            self.receipt.skip(name, FarmError("inbox.too_many", most=MOST_AT_ONCE))
            return True
        self._size += len(found)
        for one in found:
            if isinstance(one, Assignment):
                self.links.setdefault(one.id, (name, one))
            elif isinstance(one, HandIn):
                self.hand_ins.append(one)
            else:
                self.unreadable.append((name, one))
        return bool(found)


class Inbox:
    def __init__(self, marker: Marker) -> None:
        self.marker, self.book = marker, marker.book
        self.receipt = Receipt()

    def taking(self, pieces: Iterable[Piece]) -> Iterator[float]:
        """Take everything in, and yield the share that is done. Backups and links go first, wherever they stand."""
        self.receipt.begin()
        batch = _Batch(self.receipt)
        for piece in pieces:
            batch.read(piece)
            yield 0
        for name, data in batch.backups:
            yield from self._restoring(name, data)
        for name, assignment in batch.links.values():
            self._learn(name, assignment)
            yield READING_SHARE
        order = {
            id: place for place, id in enumerate(dict.fromkeys(one.assignment for one in batch.hand_ins))
        }
        for done, one in enumerate(sorted(batch.hand_ins, key=lambda one: order[one.assignment])):
            self._take(one)
            yield READING_SHARE + (1 - READING_SHARE) * done / len(batch.hand_ins)
        self._name_the_rest(batch)
        matching.settle(self.book)

    def _restoring(self, name: str, data: bytes) -> Iterator[float]:
        source, entries = io.BytesIO(data), list[Entry]()
        try:
            for some in backup.read(source):
                entries += some
                yield source.tell() / len(data)
        except FarmError as fault:
            self.receipt.skip(name, fault)
            return
        self.receipt.counts["restored"] += 0
        for entry in self.book.merge(entries):
            kind, _, activity = entry.folder.partition("/")
            if kind == "marks":
                self.receipt.take(entry.value["name"], "restored", activity)
                self.book.erase(LOCAL, f"checked.{activity}")

    def _learn(self, name: str, assignment: Assignment) -> None:
        try:
            is_new = assignment.id not in self.book.folder("activity")
            if is_new:
                self.marker.learn(assignment, self.book.now(), is_copy=True)
            self.receipt.link(assignment.id, is_new)
        except FarmError as fault:
            self.receipt.skip(name or say("inbox.a_link"), fault)

    def _take(self, one: HandIn) -> None:
        try:
            self.receipt.take(one.name, self.marker.add(one), one.assignment)
        except FarmError as fault:
            self.receipt.skip(one.name, fault)

    def _name_the_rest(self, batch: _Batch) -> None:
        for number, (file, one) in enumerate(batch.unreadable, 1):
            self.receipt.skip(one.name or file or say("hand_in.numbered", number=number), one.fault)
        for name in [] if batch.backups or batch.links else batch.exports:
            self.receipt.skip(name, FarmError("inbox.our_export"))
