"""JSON as few bytes, for a link, a hand-in or the teacher's records."""

import base64
import json
import zlib
from typing import Any

MOST_UNPACKED = 200_000  # bytes


def pack(value: Any) -> bytes:
    return zlib.compress(json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode(), 9)


def unpack(data: bytes, most: int = MOST_UNPACKED) -> Any:
    """Whatever follows it is ignored. Raises ValueError if it is cut, changed or too long: zlib has a checksum."""
    stream = zlib.decompressobj()
    try:
        text = stream.decompress(data, most)
        if not stream.eof:
            raise ValueError("cut, or too long")
        return json.loads(text)
    except (zlib.error, RecursionError) as cause:
        raise ValueError("not packed JSON") from cause


def as_text(value: Any) -> str:
    """Return packed JSON in letters, digits, - and _."""
    return base64.urlsafe_b64encode(pack(value)).decode().rstrip("=")


def from_text(text: str, most: int = MOST_UNPACKED) -> Any:
    """Return what `as_text` was given. Raises ValueError as `unpack` does."""
    return unpack(base64.urlsafe_b64decode(text + "=="), most)
