"""The teacher's book as a file: a heading and a line for each entry, in gzip. `classes/backup.js` writes it too."""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import IO

from typeguard import CollectionCheckStrategy, TypeCheckError, check_type

from farmwidgets.classes import activities
from farmwidgets.classes.book import Entry, entries_in
from farmwidgets.classes.exports import File
from farmwidgets.classes.folders import VALUES
from farmwidgets.core.errors import FarmError

VERSION = 1
HEADING = json.dumps(["farmwidgets backup", VERSION])
ENDING = ".farmwidgets"
MOST_BYTES = 400_000_000  # once unpacked
MOST_LINE = 5_000_000
AT_ONCE = 500  # entries that are checked between two showings of the progress


def file(stem: str, entries: Iterable[Entry]) -> File:
    lines = [HEADING, *(entry.line for entry in entries)]
    return File(stem + ENDING, gzip.compress("\n".join(lines).encode(), mtime=0))


def is_one(name: str, start: bytes) -> bool:
    """Return whether a file is a backup, from its name and its first bytes. An e-mail may have renamed it."""
    try:
        return name.endswith(ENDING) or zlib.decompressobj(31).decompress(start, 20) == HEADING[:20].encode()
    except zlib.error:
        return False


def _check(entry: Entry) -> None:
    check_type(entry[:3], tuple[str, str, float])
    kind, value = entry.folder.partition("/")[0], entry.value
    if value is None and kind != "marks":
        return
    check_type(value, VALUES[kind], collection_check_strategy=CollectionCheckStrategy.ALL_ITEMS)
    if kind == "pupil.class":
        check_type(tuple(value), tuple[str, float])
    if kind == "due":
        activities.checked_day(value)


def read(source: IO[bytes]) -> Iterator[list[Entry]]:
    """Yield a backup's entries, some at a time. Only use them once the last has come, since the checksum is at the end."""
    try:
        with gzip.open(source, "rt", encoding="utf-8") as text:
            lines, size = iter(lambda: text.readline(MOST_LINE), ""), 0
            _, version = json.loads(next(lines, ""))
            if version != VERSION:
                raise FarmError("backup.newer")
            while some := list(islice(lines, AT_ONCE)):
                if (size := size + sum(map(len, some))) > MOST_BYTES:
                    raise FarmError("inbox.too_big", limit=MOST_BYTES // 10**6)
                entries = entries_in(some)
                for entry in entries:
                    _check(entry)
                yield entries
    except (
        OSError,
        EOFError,
        zlib.error,
        ValueError,
        TypeError,
        KeyError,
        TypeCheckError,
        RecursionError,
    ) as fault:
        if isinstance(fault, FarmError) and fault.key in ("backup.newer", "inbox.too_big"):
            raise
        raise FarmError("backup.damaged") from None
