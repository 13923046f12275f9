"""Opening a database that may be damaged. A damaged file is only ever read.

Its sound rooms are copied to a second file beside it, which is used for as long as the first stays damaged.
So a backup that is put in its place takes over again.
"""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from farmwidgets.core.errors import FarmError
from farmwidgets.rooms import schema

LOST = "lost"  # the settings of a room that could not be copied, which no room can open with
_OF_ROOM = "room = ?"
_OF_TABLE = "at_table = ?"
# Each SQL relation: which rows of it belong to a parent's row, and the relations that hang from its own rows.
_CHILDREN = {
    "rooms": [("pupils", _OF_ROOM), ("tables", _OF_ROOM), ("activities", _OF_ROOM)],
    "pupils": [("work", "pupil = ?")],
    "tables": [("seats", _OF_TABLE), ("moves", _OF_TABLE)],
}

Opened = tuple[sqlite3.Connection, Path | None]  # the database, and the damaged file that it stands in for


def connect(path: Path) -> Opened:
    recovered = _recovered(path)
    if not path.exists() and recovered.exists():
        _move(recovered, path)  # the damaged file has been deleted, so its copy takes its place
    if not path.exists() or _is_sound(path):
        if recovered.exists():  # a backup has taken over, and this copy must not come back after a new damage
            _move(recovered, recovered.with_stem(f"{recovered.stem}-until-{time.strftime('%Y%m%d-%H%M%S')}"))
        return sqlite3.connect(path, check_same_thread=False), None
    if not recovered.exists():
        draft = recovered.with_suffix(".draft")
        draft.unlink(missing_ok=True)
        with closing(_salvaged(path)) as copy, closing(sqlite3.connect(draft)) as file:
            copy.backup(file)
        draft.replace(recovered)
    return connect(recovered)[0], path


def snapshot(path: Path) -> Opened:
    """What `connect` would give, as a copy in memory."""
    recovered = _recovered(path)
    if path.exists() and _is_sound(path):
        copy = sqlite3.connect(":memory:")
        with closing(_read_only(path)) as file:
            file.backup(copy)
        return copy, None
    if recovered.exists():
        return snapshot(recovered)[0], path if path.exists() else None
    if not path.exists():
        raise FarmError("store.none", path=str(path))
    return _salvaged(path), path


def _move(database: Path, target: Path) -> None:
    """With all that its own log holds, and with no log that another database left at the target."""
    with closing(sqlite3.connect(database)) as db:
        db.execute("PRAGMA journal_mode = DELETE")
    for ending in ("-wal", "-shm"):
        Path(f"{target}{ending}").unlink(missing_ok=True)
    database.replace(target)


def _recovered(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-recovered")


def _read_only(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)
    db.execute("PRAGMA writable_schema = ON")  # lets a file that was cut short be read as far as it goes
    return db


def _is_sound(path: Path) -> bool:
    with closing(_read_only(path)) as db:
        if (version := schema.version(db)) > len(schema.MIGRATIONS):
            raise FarmError("store.version", path=str(path), version=version, known=len(schema.MIGRATIONS))
        try:
            return db.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
        except sqlite3.DatabaseError as cause:
            if cause.sqlite_errorcode & 0xFF != sqlite3.SQLITE_CORRUPT:
                raise
            return False


def _salvaged(path: Path) -> sqlite3.Connection:
    """A room is copied whole or not at all: a game with its last moves missing would look sound."""
    copy = sqlite3.connect(":memory:")
    with closing(_read_only(path)) as damaged:
        schema.migrate(copy, to=schema.version(damaged))
        with suppress(sqlite3.Error), copy:
            _copy(damaged, copy, "teachers", "1")
        for (room,) in damaged.execute("SELECT id FROM rooms NOT INDEXED").fetchall():
            try:
                with copy:
                    _copy(damaged, copy, "rooms", "id = ?", room)
            except sqlite3.Error:
                with copy:
                    _copy(damaged, copy, "rooms", "id = ?", room, alone=True)
                    copy.execute("UPDATE rooms SET settings = ? WHERE id = ?", (LOST, room))
    return copy


def _copy(
    source: sqlite3.Connection,
    copy: sqlite3.Connection,
    relation: str,
    where: str,
    *key: int,
    alone: bool = False,
) -> None:
    if not copy.execute(f"PRAGMA table_info({relation})").fetchall():
        return  # an earlier version has no such relation
    try:
        rows = source.execute(f"SELECT * FROM {relation} WHERE {where}", key).fetchall()
    except sqlite3.DatabaseError:  # perhaps only its index is damaged
        rows = source.execute(f"SELECT * FROM {relation} NOT INDEXED WHERE {where}", key).fetchall()
    for row in rows:
        copy.execute(f"INSERT INTO {relation} VALUES ({', '.join('?' * len(row))})", row)
        for child in [] if alone else _CHILDREN.get(relation, []):
            _copy(source, copy, *child, row[0])
