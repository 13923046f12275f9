"""What is in the files that a teacher drops: texts, e-mails, documents, workbooks, backups, and ZIPs of any of them."""

import email
import io
import os
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO, NamedTuple

from farmwidgets.classes import backup
from farmwidgets.core import files
from farmwidgets.core.errors import FarmError

MEGABYTE = 10**6
MOST_FILE = 1000 * MEGABYTE  # of a ZIP or a backup. The photos in a ZIP are never read
MOST_TEXT = 10 * MEGABYTE  # of a paste, of any other file, and of the text in one document
MOST_READ = 200 * MEGABYTE  # of all that is unpacked from one file
MOST_PARTS = 5000
DEEPEST = 3  # a document is a ZIP, and may be attached to an e-mail in the class's ZIP
_PICTURE = re.compile(r"\.(jpe?g|png|gif|heic|heif|webp|bmp|tiff?|pdf|mov|mp4|m4a|mp3|wav)$", re.IGNORECASE)
_DOCUMENT_PART = re.compile(r"(content|word/document|xl/workbook)\.xml")
_ZIP_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    RuntimeError,
    EOFError,
    ValueError,
    OSError,
    NotImplementedError,
)  # RuntimeError is for a password


class Piece(NamedTuple):
    """One file. It has a `text`, or is a `backup`, or else its `fault` says why it was skipped."""

    name: str
    text: str = ""
    backup: bytes = b""
    fault: FarmError | None = None


def too_big(limit: int) -> FarmError:
    return FarmError("inbox.too_big", limit=limit // MEGABYTE)


class _OverLimit(Exception):
    """A whole file holds too much, so none of the rest is read."""


def pieces_of(name: str, path: str) -> Iterator[Piece]:
    try:
        with open(path, "rb") as source:
            yield from _Unpacking().pieces(name, source, os.fstat(source.fileno()).st_size, 0)
    except _OverLimit:
        yield Piece(name, fault=FarmError("inbox.too_much", most=MOST_PARTS, limit=MOST_READ // MEGABYTE))
    except OSError:
        yield Piece(name, fault=FarmError("inbox.unreadable"))


def _is_hidden(entry: zipfile.ZipInfo) -> bool:
    return (
        entry.is_dir()
        or entry.filename.startswith("__MACOSX")
        or bool(re.search(r"(^|/)\.[^./]", entry.filename))
    )


@contextmanager
def _zip_faults() -> Iterator[None]:
    try:
        yield
    except _ZIP_FAULTS:
        raise FarmError("hand_in.bad_zip") from None


class _Unpacking:
    """Unpacks one dropped file, and counts all that it unpacks towards the limits."""

    def __init__(self) -> None:
        self._bytes = self._parts = 0

    def _count(self, size: int, parts: int) -> None:
        self._bytes, self._parts = self._bytes + size, self._parts + parts
        if self._bytes > MOST_READ or self._parts > MOST_PARTS:
            raise _OverLimit

    def pieces(self, name: str, source: IO[bytes], size: int, depth: int) -> Iterator[Piece]:
        try:
            if _PICTURE.search(name):
                raise FarmError("inbox.picture")
            start, _ = source.read(1000), source.seek(0)
            is_zip, is_backup = start.startswith(b"PK\x03\x04"), backup.is_one(name, start)
            if size > (limit := MOST_FILE if is_zip else backup.MOST_BYTES if is_backup else MOST_TEXT):
                raise too_big(limit)
            if is_backup and size:
                yield Piece(name, backup=source.read())
            elif is_zip and depth < DEEPEST:
                yield from self._in_zip(name, source, depth)
            elif name.lower().endswith(".eml") and depth < DEEPEST:
                yield from self._in_mail(name, source.read(), depth)
            else:
                yield Piece(name, _text(source.read(MOST_TEXT + 1)))
        except FarmError as fault:
            yield Piece(name, fault=fault)

    def _inner(self, name: str, read: Callable[[], bytes], depth: int) -> Iterator[Piece]:
        try:
            data = b"" if _PICTURE.search(name) else read()
        except FarmError as fault:
            yield Piece(name, fault=fault)
        else:
            yield from self.pieces(name, io.BytesIO(data), len(data), depth + 1)

    def _member(self, archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
        holds_others = entry.filename.lower().endswith((".zip", ".docx", ".odt", backup.ENDING))
        if entry.file_size > (limit := MOST_READ if holds_others else MOST_TEXT):
            raise too_big(limit)
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise FarmError("hand_in.bad_zip")  # Python unpacks the other methods with no limit
        self._count(entry.file_size, 0)
        with _zip_faults(), archive.open(entry) as member:
            return member.read(entry.file_size + 1)

    def _in_zip(self, name: str, source: IO[bytes], depth: int) -> Iterator[Piece]:
        with _zip_faults():
            archive = zipfile.ZipFile(source)
        entries = [entry for entry in archive.infolist() if not _is_hidden(entry)]
        self._count(0, len(entries))
        if not entries:
            yield Piece(name)
        if any(_DOCUMENT_PART.fullmatch(entry.filename) for entry in entries):
            marked_up = [entry for entry in entries if entry.filename.endswith((".xml", ".rels"))]
            if sum(entry.file_size for entry in marked_up) > MOST_TEXT:
                raise too_big(MOST_TEXT)
            yield Piece(
                name, "\n".join(self._member(archive, entry).decode(errors="replace") for entry in marked_up)
            )
            return
        for entry in entries:
            inner = f"{name}/{entry.filename}" if depth else entry.filename
            yield from self._inner(inner, partial(self._member, archive, entry), depth)

    def _in_mail(self, name: str, data: bytes, depth: int) -> Iterator[Piece]:
        """An e-mail and its attachments are one pupil's message, so a logo in it is not worth a word."""
        found: list[Piece] = []
        try:
            for part in email.message_from_bytes(data).walk():
                if isinstance(content := part.get_payload(decode=True), bytes):
                    self._count(len(content), 1)
                    found += self._inner(part.get_filename(""), partial(bytes, content), depth)
        except RecursionError:
            raise _OverLimit from None
        yield from (piece for piece in found if piece.backup)
        yield Piece(name, "\n".join(piece.text for piece in found))


def _text(data: bytes) -> str:
    try:
        return files.decode(data, MOST_TEXT, FarmError)
    except FarmError as fault:
        if fault.key == "file.empty":
            return ""
        raise FarmError("inbox.unreadable") from None
