"""The sample class's room. It has a hub and a database of its own, in memory, which no pupil's page is given."""

import random
import time

from farmwidgets import assets
from farmwidgets.classes import sample
from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.screens.settings import Version
from farmwidgets.rooms.hub import Hub
from farmwidgets.rooms.room import Room
from farmwidgets.rooms.store import MemoryStore
from farmwidgets.ui.scheduler import Scheduler

ID = -1  # no real room has it. static/rooms/sample.js has it too
CODE = "SAMPLE"
# What a dashboard may ask while it shows this room. Exporting the whole room would give marks for a real markbook.
ALLOWED = (
    *("hello", "ping", "sample", "remove_sample", "show", "reveal", "focus", "switch", "hold", "export"),
    *("private_view", "mark", "pick", "export_skills"),
)
LEAST_DONE = 0.2  # the share of the live lesson that the slowest pupil may have done


def _teach(hub: Hub, room: Room, name: str, members: dict[int, sample.Member]) -> None:
    turn, is_live = len(room.history.activities), name == sample.LESSON
    hub.start_lesson(room, name)
    if room in hub.starting or (work := hub.lesson_in(room, room.settings.lesson).work) is None:
        raise FarmError("lesson.unknown", name=name)
    rng = random.Random(turn)
    for id, member in members.items():
        if is_live or not member.misses(turn):
            share = min(LEAST_DONE + member.ability * rng.uniform(0.6, 1.4), 1) if is_live else 1
            version = Version(room.pupils[id].farm_number - 1)
            work.keep(id, member.work(work.lesson, version, turn, time.time(), share).record)
    work.closed = True  # or its pupils would come to show as idle


def new_hub(scheduler: Scheduler, lang: str) -> Hub:
    """Return a hub whose one room has done some quizzes, and is part of the way through a lesson."""
    hub = Hub(scheduler, assets.notebooks, store=MemoryStore())
    with hub.store.change() as db:
        db.execute(
            "INSERT INTO rooms (id, code, invitation, settings, name, used, opened) VALUES (?, ?, '', '{}', ?, ?, ?)",
            (ID, CODE, sample.class_name(lang), time.time(), time.time()),
        )
    room, members = hub.school.rooms[ID], {}
    for member in sample.members(lang):
        pupil, _ = room.pupils.add(member.name)
        room.pupils.connect(pupil)
        members[pupil.id] = member
    for name in (*sample.QUIZZES[:2], sample.LESSON):
        _teach(hub, room, name, members)
    return hub
