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

DATA_VARIABLE = "FARMWIDGETS_DATA"
KEPT_DAYS = 30
# Script n takes a database from version n to n + 1. One that has been released is never edited.
MIGRATIONS = (
    """
    CREATE TABLE teachers (key_hash TEXT PRIMARY KEY, used REAL NOT NULL);
    CREATE TABLE rooms (
        id INTEGER PRIMARY KEY AUTOINCREMENT, code TEXT NOT NULL UNIQUE, invitation TEXT NOT NULL,
        settings TEXT NOT NULL, used REAL NOT NULL);
    CREATE TABLE pupils (
        id INTEGER PRIMARY KEY AUTOINCREMENT, room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        name TEXT NOT NULL, token_hash TEXT UNIQUE);
    CREATE TABLE tables (
        id INTEGER PRIMARY KEY AUTOINCREMENT, room INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
        game INTEGER NOT NULL, layout TEXT NOT NULL);
    CREATE TABLE seats (
        at_table INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE, seat INTEGER NOT NULL,
        pupil INTEGER REFERENCES pupils ON DELETE SET NULL, PRIMARY KEY (at_table, seat));
    CREATE TABLE moves (
        id INTEGER PRIMARY KEY, at_table INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        round INTEGER NOT NULL, move TEXT NOT NULL, by_robot INTEGER NOT NULL);
    CREATE INDEX moves_in_order ON moves (at_table, round);
    CREATE TABLE work (
        pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE, lesson TEXT NOT NULL, record TEXT NOT NULL,
        PRIMARY KEY (pupil, lesson));
    """,
)


def data_folder() -> Path:
    return Path(os.environ.get(DATA_VARIABLE) or platformdirs.user_data_path("farmwidgets", appauthor=False))


def new_token() -> str:
    return secrets.token_urlsafe(18)


def hashed(token: object) -> str:
    """A token has 144 random bits, so one round of SHA-256 hides it."""
    return hashlib.sha256(str(token).encode(errors="replace")).hexdigest()


def oldest_kept() -> float:
    return time.time() - KEPT_DAYS * 24 * 3600


class Store:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "classroom.sqlite3"
        self._claim: sqlite3.Connection | None = None
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.db = sqlite3.connect(self.path, check_same_thread=False)
            version = self.db.execute("PRAGMA user_version").fetchone()[0]
            if version > len(MIGRATIONS):
                raise FarmError("store.version", path=str(self.path), version=version, known=len(MIGRATIONS))
            for setting in (
                "journal_mode = WAL",
                "synchronous = FULL",
                "foreign_keys = ON",
                "secure_delete = ON",
            ):
                self.db.execute(f"PRAGMA {setting}")
            for number, script in enumerate(MIGRATIONS[version:], version + 1):
                self.db.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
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
                self.db.execute("UPDATE rooms SET used = ? WHERE id = ? AND used < ?", (now, room, now - 60))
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
            db.execute("DELETE FROM teachers WHERE ? OR used < ?", (revoke, oldest_kept()))
        self.renew_teacher_key(key)
        return key

    def is_teacher_key(self, key: object) -> bool:
        found = self.db.execute(
            "SELECT 1 FROM teachers WHERE key_hash = ? AND used >= ?", (hashed(key), oldest_kept())
        )
        return found.fetchone() is not None

    def renew_teacher_key(self, key: str) -> None:
        with self.change() as db:
            db.execute("INSERT OR REPLACE INTO teachers VALUES (?, ?)", (hashed(key), time.time()))

    def has_rooms(self) -> bool:
        return self.db.execute("SELECT 1 FROM rooms").fetchone() is not None
