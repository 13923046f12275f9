"""When a room is erased: 30 days after its teacher was told that it has been idle for 30, and never before."""

import time
from typing import NamedTuple

from farmwidgets.rooms.store import DAY, Store

IDLE_DAYS, NOTICE_DAYS, YEAR_DAYS = 30, 30, 365
_IDLE = f"used < :now - {IDLE_DAYS * DAY} AND kept_until < :now"


class Idle(NamedTuple):
    room: int
    used: float
    erased: float | None  # when it will be, once the teacher has been told


def idle(store: Store) -> list[Idle]:
    query = f"SELECT id, used, told + {NOTICE_DAYS * DAY} FROM rooms WHERE {_IDLE} ORDER BY used"
    return [Idle(*row) for row in store.db.execute(query, {"now": time.time()}).fetchall()]


def tell(store: Store, room: int) -> None:
    """The teacher has been shown that this room is idle."""
    with store.change() as db:
        query = f"UPDATE rooms SET told = :now WHERE id = :room AND told IS NULL AND {_IDLE}"
        db.execute(query, {"now": time.time(), "room": room})


def overdue(store: Store) -> list[int]:
    """A warning lapses if it was given by a clock that has since been put back."""
    now = time.time()
    with store.change() as db:
        db.execute(f"UPDATE rooms SET told = NULL WHERE told IS NOT NULL AND NOT ({_IDLE})", {"now": now})
    return [found.room for found in idle(store) if found.erased is not None and found.erased <= now]


def keep(store: Store, room: int, for_the_year: bool) -> None:
    """Keeping a room is a use of it, so it gets another 30 days at least."""
    until = time.time() + YEAR_DAYS * DAY if for_the_year else 0
    with store.change(room) as db:
        db.execute("UPDATE rooms SET kept_until = ? WHERE id = ?", (until, room))


def kept_until(store: Store, room: int) -> float | None:
    query = "SELECT kept_until FROM rooms WHERE id = ? AND kept_until > ?"
    row = store.db.execute(query, (room, time.time())).fetchone()
    return row[0] if row else None
