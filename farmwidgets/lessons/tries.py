"""The times of stored tries, and how the tries of two tabs are put together."""

from collections.abc import Iterable

from farmwidgets.ui.states import Json

UNKNOWN_TIME = 0  # of a try that was stored before tries had times
LATEST_TIME = 10**12


def checked_time(value: object) -> float:
    """Return a stored time, in seconds since 1970. Raises ValueError for anything else."""
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= LATEST_TIME:
        raise ValueError("not a time")
    return value


def stamp(tries: Iterable[Json], now: float) -> None:
    """Give the time `now` to each try that has no time yet."""
    for stored in tries:
        checked_time(stored.setdefault("time", now))


def is_repeat(first: Json, second: Json) -> bool:
    """Whether two tries give the same answer, whenever they were made and whatever help had been taken."""
    ignored = dict.fromkeys(("time", "help", "right", "shows"))
    return first | ignored == second | ignored


def merged(older: list[Json], newer: list[Json]) -> list[Json]:
    """Return the tries of both tabs in the order of their times. The same answer twice running is one try."""
    both = [*older, *(stored for stored in newer if stored not in older)]
    kept: list[Json] = []
    for stored in sorted(both, key=lambda stored: stored["time"]):
        is_stored_twice = kept and stored["time"] != UNKNOWN_TIME and is_repeat(kept[-1], stored)
        if not is_stored_twice:
            kept.append(stored)
    return kept
