"""Says whether a visitor may see the answer keys. The site holds only a digest of the teacher's secret."""

import hashlib
from pathlib import Path

LOCK = Path(__file__).with_name("keys.lock")  # a site that publishes its keys has no such file
NOBODY = b""  # the lock that no secret opens


def digest(secret: str) -> bytes:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest().encode()


def are_opened_by(secret: str) -> bool:
    return not LOCK.exists() or LOCK.read_bytes() == digest(secret)
