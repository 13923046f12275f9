"""A hand-in as text, and finding hand-ins in whatever a teacher pastes. docs/contributor/formats.md describes it.

It is letters and digits alone, so nothing that e-mail or a school's system does around them can harm it.
"""

import base64
import html
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from farmwidgets.classes.names import pupil_name
from farmwidgets.core import packing
from farmwidgets.core.errors import FarmError, integer, whole
from farmwidgets.lessons.screens.tries import LATEST_TIME

MARK, VERSION = "FWHANDIN", "2"
READABLE = ("1", VERSION)  # version 2 added drafts, times, the pupil's key and the lesson's edition
MOST_LETTERS = 40_000  # of one hand-in
GROUP = 24  # letters between two spaces, so that a page can wrap them
_AFTER_MARK = re.compile(rf"(\d)([A-Z2-7]{{0,400}})(?:0([A-Z2-7]{{0,{MOST_LETTERS}}}))?")
# HTML's or a document's tags, and the spaces and line ends of a raw e-mail or a workbook.
_MARKUP = re.compile(r"</?[A-Za-z][\w:-]*(?:\s[^<>]{0,500})?/?>|=20|=0[AD]|=C2=A0|=A0|_x000[AD]_")


class HandIn(NamedTuple):
    assignment: str  # its id
    sitting: str  # names one go at the assignment, and decides a quiz's version
    name: str
    progress: int  # grows as the work goes on, so the later of two hand-ins is known
    work: Any
    pupil: str = ""  # the pupil's key, which is the same for all their assignments
    time: int = 0  # of the latest change, by the pupil's clock. It is 0 if that is not known
    edition: str = ""  # names the screens that the lesson had

    @staticmethod
    def checked(parts: Any) -> "HandIn":
        """Return the hand-in of some unpacked JSON. Raises ValueError or TypeError if it is none."""
        given = HandIn(*parts)
        assignment, sitting, pupil, edition = (
            str(part)[:20] for part in (given.assignment, given.sitting, given.pupil, given.edition)
        )
        progress, time = integer(given.progress, "progress"), whole(given.time, "time", 0, LATEST_TIME)
        return HandIn(assignment, sitting, pupil_name(given.name), progress, given.work, pupil, time, edition)

    @property
    def text(self) -> str:
        letters = f"{as_letters(self.name.encode())}0{as_letters(packing.pack(list(self)))}"
        return " ".join([MARK + VERSION, *(letters[at : at + GROUP] for at in range(0, len(letters), GROUP))])


class Unreadable(NamedTuple):
    name: str  # empty if that is lost too
    fault: FarmError


def as_letters(data: bytes) -> str:
    return base64.b32encode(data).decode().rstrip("=")


def from_letters(letters: str) -> bytes:
    """Return the bytes that were written as letters, with up to four zero bytes more."""
    return base64.b32decode(letters + "A" * (-len(letters) % 8))


def _name_in(letters: str) -> str:
    try:
        return pupil_name(from_letters(letters).rstrip(b"\0").decode())
    except ValueError:
        return ""


def _read(version: str, name: str, body: str | None) -> HandIn | Unreadable:
    if version not in READABLE:
        return Unreadable(_name_in(name) if body else "", FarmError("hand_in.newer"))
    try:
        return HandIn.checked(packing.unpack(from_letters(body or "")))
    except (ValueError, TypeError):
        return Unreadable("" if body is None else _name_in(name), FarmError("hand_in.cut"))


def letters_of(text: str) -> str:
    """Return a text's letters and digits in capitals, without its markup."""
    return re.sub("[^A-Z0-9]+", "", html.unescape(_MARKUP.sub("", text)).upper())


def found_in(text: str) -> Iterator[HandIn | Unreadable]:
    for piece in letters_of(text).split(MARK)[1:]:
        if found := _AFTER_MARK.match(piece):
            yield _read(*found.groups())


def sound_in(text: str) -> list[HandIn]:
    return [one for one in found_in(text) if isinstance(one, HandIn)]
