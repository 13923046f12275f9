"""The database. Callers change it first, and their own memory only once the change is committed."""

import hashlib
import os
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from farmwidgets.core.errors import FarmError
from farmwidgets.rooms import journal, recovery, schema

DATA_VARIABLE = "FARMWIDGETS_DATA"
KEY_DAYS = 30  # how long an unused teacher's key lasts
DAY = 24 * 3600


def data_folder() -> Path:
    return Path(os.environ.get(DATA_VARIABLE) or platformdirs.user_data_path("farmwidgets", appauthor=False))


def new_token() -> str:
    return secrets.token_urlsafe(18)


def hashed(token: object) -> str:
    """A token has 144 random bits, so one round of SHA-256 hides it."""
    return hashlib.sha256(str(token).encode(errors="replace")).hexdigest()


def _oldest_key() -> float:
    return time.time() - KEY_DAYS * DAY


class Store:
    """`damaged` is the file that was left as it is, if the rooms had to be copied out of it."""

    def __init__(self, folder: Path, snapshot: bool = False) -> None:
        """A `snapshot` is a copy in memory. It changes nothing on disk, and needs no claim."""
        self.path = folder / "classroom.sqlite3"
        self._claim: sqlite3.Connection | None = None
        try:
            if not snapshot:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.db, self.damaged = recovery.snapshot(self.path) if snapshot else journal.connect(self.path)
            for setting in ("synchronous = FULL", "secure_delete = ON"):
                self.db.execute(f"PRAGMA {setting}")
            schema.migrate(self.db)
            self.db.execute("PRAGMA foreign_keys = ON")
        except (OSError, sqlite3.Error) as cause:
            raise FarmError("file.unreadable", path=str(self.path), cause=str(cause)) from None

    def claim(self) -> None:
        """Rooms live in one server's memory, so only one may open them. The claim ends with its process."""
        if self._claim:
            return
        claim = sqlite3.connect(self.path.with_suffix(".lock"), timeout=0, check_same_thread=False)
        try:
            claim.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            claim.close()
            raise FarmError("store.busy", variable=DATA_VARIABLE) from None
        self._claim = claim

    def close(self) -> None:
        self.db.close()
        if self._claim:
            self._claim.close()

    @contextmanager
    def change(self, room: int | None = None) -> Iterator[sqlite3.Connection]:
        """One transaction, on disk when it ends. It puts off the room's expiry."""
        try:
            with self.db:
                yield self.db
                now = time.time()
                self.db.execute(
                    "UPDATE rooms SET used = ?, told = NULL WHERE id = ? AND used < ?", (now, room, now - 60)
                )
        except sqlite3.Error as cause:
            raise FarmError("store.unwritable", cause=str(cause)) from cause

    def erase(self, statement: str, *values: object) -> None:
        """A change whose old rows must not linger in the write-ahead log."""
        with self.change() as db:
            db.execute(statement, values)
        self.db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def new_teacher_key(self, revoke: bool = False) -> str:
        """Earlier keys stay good, so that an open dashboard outlives a restart."""
        key = new_token()
        with self.change() as db:
            db.execute("DELETE FROM teachers WHERE ? OR used < ?", (revoke, _oldest_key()))
        self.renew_teacher_key(key)
        return key

    def is_teacher_key(self, key: object) -> bool:
        found = self.db.execute(
            "SELECT 1 FROM teachers WHERE key_hash = ? AND used >= ?", (hashed(key), _oldest_key())
        )
        return found.fetchone() is not None

    def renew_teacher_key(self, key: str) -> None:
        with self.change() as db:
            db.execute("INSERT OR REPLACE INTO teachers VALUES (?, ?)", (hashed(key), time.time()))

    def has_rooms(self) -> bool:
        return self.db.execute("SELECT 1 FROM rooms").fetchone() is not None


class MemoryStore(Store):
    """An empty database that is never on disk."""

    def __init__(self) -> None:
        self.db, self.damaged, self._claim = sqlite3.connect(":memory:", check_same_thread=False), None, None
        schema.migrate(self.db)
        self.db.execute("PRAGMA foreign_keys = ON")

    def claim(self) -> None:
        """No other server can reach it."""
