"""A hand-in as text, and finding hand-ins in whatever a teacher pastes. docs/contributor/formats.md describes it.

It is letters and digits alone, so nothing that e-mail or a school's system does around them can harm it.
"""

import base64
import html
import re
import textwrap
from collections.abc import Iterator
from typing import Any, NamedTuple

from farmwidgets.assignments import packing
from farmwidgets.classes.names import pupil_name
from farmwidgets.core.errors import FarmError, integer

MARK, VERSION = "FWHANDIN", "2"
READABLE = ("1", VERSION)  # version 2 added drafts and the times of tries
MOST_LETTERS = 40_000  # of one hand-in
GROUP = 24  # letters between two spaces, so that a page can wrap them
_AFTER_MARK = re.compile(rf"(\d)([A-Z2-7]{{0,400}})(?:0([A-Z2-7]{{0,{MOST_LETTERS}}}))?")
# HTML's or a word processor's tags, and the spaces and line ends of a raw e-mail.
_MARKUP = re.compile(r"</?[A-Za-z][\w:-]*(?:\s[^<>]{0,500})?/?>|=20|=0[AD]|=C2=A0|=A0")


class HandIn(NamedTuple):
    assignment: str  # its id
    sitting: str  # names one pupil's work on one device
    name: str
    progress: int  # grows as the work goes on, so the later of two hand-ins is known
    work: Any

    @property
    def text(self) -> str:
        letters = f"{_letters(self.name.encode())}0{_letters(packing.pack(list(self)))}"
        return " ".join([MARK + VERSION, *textwrap.wrap(letters, GROUP)])


class Unreadable(NamedTuple):
    name: str  # empty if that is lost too
    fault: FarmError


def _letters(data: bytes) -> str:
    return base64.b32encode(data).decode().rstrip("=")


def _data(letters: str) -> bytes:
    """With up to four zero bytes more than were written."""
    return base64.b32decode(letters + "A" * (-len(letters) % 8))


def _name_in(letters: str) -> str:
    try:
        return pupil_name(_data(letters).rstrip(b"\0").decode())
    except ValueError:
        return ""


def _read(version: str, name: str, body: str | None) -> HandIn | Unreadable:
    if version not in READABLE:
        return Unreadable(_name_in(name) if body else "", FarmError("hand_in.newer"))
    try:
        assignment, sitting, typed, progress, work = packing.unpack(_data(body or ""))
        return HandIn(
            str(assignment), str(sitting)[:20], pupil_name(typed), integer(progress, "progress"), work
        )
    except (ValueError, TypeError):
        return Unreadable("" if body is None else _name_in(name), FarmError("hand_in.cut"))


def found_in(text: str) -> Iterator[HandIn | Unreadable]:
    letters = re.sub("[^A-Z0-9]+", "", html.unescape(_MARKUP.sub("", text)).upper())
    for piece in letters.split(MARK)[1:]:
        if found := _AFTER_MARK.match(piece):
            yield _read(*found.groups())
