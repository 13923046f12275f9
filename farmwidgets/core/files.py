"""Reading and writing text files as people really save them."""

import json
import os
import re
import tempfile
from pathlib import Path
from typing import Any

from farmwidgets.core.errors import FarmError, wrong_kind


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
    from bs4 import UnicodeDammit

    # These encodings are tried in order. A library that goes by statistics misreads short French texts.
    found = UnicodeDammit(data or b" ", user_encodings=[json.detect_encoding(data), "windows-1252"])
    text = re.sub("\r\r\n|\r\n|\r", "\n", (found.unicode_markup or "").lstrip("\ufeff").rstrip("\x1a\0"))
    if not text.strip():
        raise error("file.empty")
    is_known = str(found.original_encoding).startswith(("utf", "windows-1252"))
    if "\0" in text or found.contains_replacement_characters or not is_known:
        raise error("file.not_text")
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
