"""How SQLite keeps its changes safe. Its write-ahead log needs shared memory, which a network folder lacks."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import psutil

from farmwidgets.rooms import recovery

_NETWORK_TYPES = (
    "nfs",
    "cifs",
    "smb",
    "afp",
    "afs",
    "webdav",
    "davfs",
    "sshfs",
    "9p",
    "ceph",
    "gluster",
    "lustre",
)
_WAL_VERSIONS = b"\2\2"  # bytes 18 and 19 of a database that uses the log
_NO_SHARED_MEMORY = ("SQLITE_IOERR_SHM", "SQLITE_PROTOCOL")


def is_on_network(path: Path) -> bool:
    path = path.resolve()
    if str(path).startswith("\\\\"):  # a Windows share
        return True
    mounts = [mount for mount in psutil.disk_partitions(all=True) if path.is_relative_to(mount.mountpoint)]
    nearest = max(reversed(mounts), key=lambda mount: len(mount.mountpoint), default=None)
    if nearest is None:
        return False
    return nearest.fstype.removeprefix("fuse.").startswith(_NETWORK_TYPES) or "remote" in nearest.opts.split(
        ","
    )


def connect(path: Path) -> recovery.Opened:
    """With the log where it works, and otherwise with SQLite's slower rollback journal."""
    if not is_on_network(path):
        try:
            return _with_log(path)
        except sqlite3.OperationalError as cause:
            if not cause.sqlite_errorname.startswith(_NO_SHARED_MEMORY):
                raise
    _fold_log(path)
    return recovery.connect(path)


def _with_log(path: Path) -> recovery.Opened:
    db, damaged = recovery.connect(path)
    try:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("SELECT count(*) FROM sqlite_master").fetchone()  # the first read opens the shared memory
    except sqlite3.Error:
        db.close()
        raise
    return db, damaged


def _fold_log(path: Path) -> None:
    """For a database that was last used with a log. Alone in the file, SQLite needs no shared memory."""
    if not path.exists():
        return
    with path.open("rb") as file:
        header = file.read(20)
    if header.endswith(_WAL_VERSIONS):
        # A damaged file is for `recovery` to deal with.
        with suppress(sqlite3.DatabaseError), closing(sqlite3.connect(path, timeout=0)) as db:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            if db.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]:
                db.execute("PRAGMA journal_mode = DELETE")
