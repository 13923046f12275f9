"""What keeps a room's game going: the shared roll, robots, the timer, and stand-ins for closed tablets."""

import time

from farmwidgets.rooms.room import Room
from farmwidgets.rooms.table import Table

AWAY_SECONDS = 15  # long enough for a reload, or a restart of the server
ROLL_SECONDS = 2  # the last pupil to finish sees their sheet before the next roll
ROBOT_SECONDS = 0.8


def waited_for(table: Table) -> list[int]:
    """The seats that have something to do."""
    position = table.position
    return [position.roller] if position.chance and position.roller is not None else list(position.movers)


def seconds_left(room: Room, table: Table) -> float | None:
    if not room.settings.timer or room.settings.paused or not waited_for(table):
        return None
    since = table.rolled if table.match.layout.simultaneous else table.moved
    return max(0, room.settings.timer - (time.monotonic() - since))


def advance(room: Room) -> None:
    """Call it often. A room that nobody is in stands still, so a break plays no game away."""
    if room.settings.paused or room.settings.lesson or not room.pupils.present:
        return
    for table in room.tables:
        if not table.position.finished and _step(room, table):
            room.changed(table.seats)


def _step(room: Room, table: Table) -> bool:
    now, seats, shared = time.monotonic(), waited_for(table), table.match.layout.simultaneous
    if not seats:
        if due := room.settings.auto and now - table.moved >= ROLL_SECONDS:
            table.roll()
        return due
    if seconds_left(room, table) == 0:
        table.stand_in(seats)
        return True
    pupils = [room.pupils[id] for seat in seats if (id := table.seats[seat]) is not None]
    if any(pupil.connections or now - pupil.seen < AWAY_SECONDS for pupil in pupils):
        return False
    if shared and pupils and table.starts[-1] == len(table.match._moves) - 1:
        return False  # nobody has played this roll, so those who are here are only watching
    if not shared and now - table.moved < ROBOT_SECONDS:
        return False
    if table.position.chance:
        table.roll()
    else:
        table.stand_in(seats)
    return True


def play_out(room: Room) -> None:
    """Robots finish the game, when the bell is near."""
    for table in room.tables:
        while not table.position.finished:
            if table.position.chance:
                table.roll()
            table.stand_in(waited_for(table))
    room.changed(None)
