"""Reading and writing text files as people really save them."""

import os
import re
import tempfile
from pathlib import Path
from typing import Any

from farmwidgets.core.errors import FarmError, wrong_kind

ENCODINGS = ["utf_8", "utf_16", "utf_32", "utf_16_be", "utf_16_le", "cp1252"]


def as_path(path: Any, name: str) -> Path:
    """Return a path. A number is refused, since `open` would take it for a file that is already open."""
    if not isinstance(path, str | bytes | os.PathLike) or "\0" in os.fsdecode(path):
        raise wrong_kind(path, name, "path")
    return Path(os.fsdecode(path))


def read_bytes(path: str | os.PathLike[str], limit: int, error: type[FarmError]) -> bytes:
    """Return at most one byte more than `limit`, so that a huge file is refused without being read."""
    try:
        with open(as_path(path, "path"), "rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise error("file.missing", path=str(path)) from None
    except OSError as cause:
        raise error("file.unreadable", path=str(path), cause=cause.strerror) from None


def decode(data: bytes, limit: int, error: type[FarmError]) -> str:
    """Return the text of a file in UTF-8, UTF-16, UTF-32 or Windows-1252, with plain line ends."""
    if len(data) > limit:
        raise error("file.too_big", limit=limit // 1000)
    from charset_normalizer import from_bytes

    found = from_bytes(data, cp_isolation=ENCODINGS, threshold=1, preemptive_behaviour=False).best()
    text = re.sub("\r*\n|\r", "\n", str(found).lstrip("\ufeff").rstrip("\x1a\0"))
    if found is None or "\0" in text:
        raise error("file.not_text")
    if not text.strip():
        raise error("file.empty")
    return text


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
