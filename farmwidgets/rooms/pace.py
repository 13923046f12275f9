"""What keeps a room's game going: the shared roll, robots, the timer, and stand-ins for closed tablets."""

import time

from farmwidgets.core.errors import FarmError
from farmwidgets.rooms.room import Room
from farmwidgets.rooms.table import RoomTable

AWAY_SECONDS = 15  # long enough for a reload, or a restart of the server
TEACHER_AWAY_SECONDS = 60
ROLL_SECONDS = 2  # the last pupil to finish sees their sheet before the next roll
PLAY_OUT_SECONDS = 2  # of robots' thinking at a time, since the room waits for it


def _is_attended(room: Room) -> bool:
    return time.monotonic() - room.attended < TEACHER_AWAY_SECONDS


def seconds_left(room: Room, table: RoomTable) -> float | None:
    if not room.settings.timer or room.settings.paused or not table.waited_for or not _is_attended(room):
        return None
    return max(0, room.settings.timer - (time.monotonic() - table.turn_began))


def advance(room: Room) -> None:
    """Call it often. A table that nobody is at stands still, so a break plays no game away."""
    if room.settings.paused or room.settings.lesson or room.settings.left or room.settings.interlude:
        return
    for table in room.tables:
        is_anyone_here = any(room.pupils[id].connections for id in table.seats if id)
        if is_anyone_here and table.can_go_on and _step(room, table):
            room.changed(table.seats)


def _step(room: Room, table: RoomTable) -> bool:
    now, seats = time.monotonic(), table.waited_for
    if not seats:
        if due := room.settings.auto and now - table.moved >= ROLL_SECONDS:
            table.roll()
        return due
    pupils = [room.pupils[id] for seat in seats if (id := table.seats[seat]) is not None]
    if pupils and (not _is_attended(room) or any(now < pupil.awaited_until for pupil in pupils)):
        return False
    if seconds_left(room, table) == 0:
        table.stand_in(seats)
        return True
    if any(pupil.connections or now - pupil.seen < AWAY_SECONDS for pupil in pupils):
        return False
    if not table.robots_may_play(for_pupils=bool(pupils)):
        return False
    if table.position.chance:
        table.roll()
    else:
        table.stand_in(seats)
    return True


def play_out(room: Room) -> None:
    """Robots finish the game, when the bell is near."""
    until = time.monotonic() + PLAY_OUT_SECONDS
    for table in room.tables:
        if table.can_go_on:
            table.play_out(until)
    room.changed(None)
    if any(table.can_go_on for table in room.tables):
        raise FarmError("class.play_out_more")
    if not all(table.position.finished for table in room.tables):
        raise FarmError("class.endless")
