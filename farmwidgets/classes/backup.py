"""The teacher's book as a file: a heading and a line for each entry, in gzip. `classes/backup.js` writes it too."""

import gzip
import json
import zlib
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import IO, Any

from typeguard import CollectionCheckStrategy, TypeCheckError, check_type

from farmwidgets.classes.activities import KeptActivity
from farmwidgets.classes.book import LOCAL, WORK, Entry, entries_in
from farmwidgets.classes.exports import File
from farmwidgets.classes.kept_work import KeptWork
from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.screens.written import Mark

VERSION = 1
HEADING = json.dumps(["farmwidgets backup", VERSION])
ENDING = ".farmwidgets"
MOST_BYTES = 400_000_000  # once unpacked
MOST_LINE = 5_000_000
AT_ONCE = 500  # entries that are checked between two showings of the progress
# What the entries of each kind of folder hold.
VALUES: dict[str, Any] = {
    **dict.fromkeys(
        ["class", "pupil.name", "pupil.merged", "alias", "owner", "due", "outline", "unread", WORK], str
    ),
    **dict.fromkeys(["class.listed", "set_to", "verdict.picked"], bool),
    **dict.fromkeys(["pupil.place", "released", "counts", "corrected"], float),
    **dict.fromkeys(["skill", "misconception"], list[str]),
    "pupil.class": list[str | float],
    "activity": KeptActivity,
    "marks": KeptWork,
    "verdict.mark": Mark,
    LOCAL: Any,
}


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
    if entry.value is not None:
        kind = VALUES[entry.folder.partition("/")[0]]
        check_type(entry.value, kind, collection_check_strategy=CollectionCheckStrategy.ALL_ITEMS)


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
    except FarmError:
        raise
    except (OSError, EOFError, zlib.error, ValueError, TypeError, KeyError, TypeCheckError, RecursionError):
        raise FarmError("backup.damaged") from None
