"""Reading and writing text files as people really save them."""

import codecs
import os
import tempfile
from pathlib import Path
from typing import Any

from farmwidgets.core.errors import FarmError, wrong_kind

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def as_path(path: Any, name: str) -> Path:
    """Never a number, which `open` would take for a file that is already open."""
    if not isinstance(path, str | bytes | os.PathLike) or "\0" in os.fsdecode(path):
        raise wrong_kind(path, name, "path")
    return Path(os.fsdecode(path))


def read_bytes(path: str | os.PathLike[str], limit: int, error: type[FarmError]) -> bytes:
    """At most one byte more than `limit`, so that a huge file is refused without being read."""
    try:
        with open(as_path(path, "path"), "rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise error("file.missing", path=str(path)) from None
    except OSError as cause:
        raise error("file.unreadable", path=str(path), cause=cause.strerror) from None


def decode(data: bytes, limit: int, error: type[FarmError]) -> str:
    """The text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252, with plain line ends."""
    if len(data) > limit:
        raise error("file.too_big", limit=limit // 1000)
    encodings = [name for mark, name in _MARKS if data.startswith(mark)][:1]
    if not encodings and b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        text = (
            text.lstrip("\ufeff")
            .rstrip("\x1a\0")
            .replace("\r\r\n", "\n")
            .replace("\r\n", "\n")
            .replace("\r", "\n")
        )
        if "\0" in text:
            break
        if not text.strip():
            raise error("file.empty")
        return text
    raise error("file.not_text")


def write_text(path: str | os.PathLike[str], text: str) -> None:
    write_bytes(path, text.encode())


def write_bytes(path: str | os.PathLike[str], data: bytes) -> None:
    """Replace a file in one step, so that a failure leaves the old one whole."""
    target = as_path(path, "path")
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, "draft")
            draft.write_bytes(data)
            draft.replace(target)
    except OSError as cause:
        raise FarmError("file.unwritable", path=str(path), cause=cause.strerror) from None
