"""What a room has done: its games and lessons, and its pupils' work on those."""

import json
import time
from collections.abc import Mapping
from typing import Any

from farmwidgets.classes.sources import Activity
from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.loading.sets import record_name
from farmwidgets.lessons.screens.settings import TeacherSettings
from farmwidgets.rooms.store import Store


class History:
    def __init__(self, store: Store, room: int) -> None:
        self.store, self.room = store, room
        self.read()

    def read(self) -> None:
        rows = self.store.db.execute(
            """SELECT name, game, started,
                   (SELECT count(*) FROM tables WHERE tables.room = activities.room AND tables.game = activities.game)
               FROM activities WHERE room = ? ORDER BY id""",
            (self.room,),
        )
        self.activities = [Activity(*row) for row in rows.fetchall()]

    def insert(self, name: str, game: int = 0) -> None:
        """Part of the caller's transaction, after which it calls `read`. A lesson that is taken up again is one."""
        self.store.db.execute(
            "INSERT OR IGNORE INTO activities (room, name, game, started) VALUES (?, ?, ?, ?)",
            (self.room, name, game, time.time()),
        )

    def find(self, game: object = None, lesson: object = None) -> Activity:
        for activity in self.activities:
            if (activity.game == game) if activity.game else (activity.name == lesson):
                return activity
        raise FarmError("class.no_activity")

    def outline(self, lesson: str) -> Any:
        """The lesson as it was last taught, or None."""
        return self._json(
            "SELECT CAST(outline AS BLOB) FROM activities WHERE room = ? AND name = ? AND game = 0",
            self.room,
            lesson,
        )

    def record(self, pupil: int, lesson: str) -> Any:
        """A pupil's work on a lesson, or None."""
        return self._json(
            "SELECT CAST(record AS BLOB) FROM work WHERE pupil = ? AND lesson = ?", pupil, record_name(lesson)
        )

    def _json(self, query: str, *values: object) -> Any:
        """Damaged JSON comes back as text."""
        row = self.store.db.execute(query, values).fetchone()
        if row is None or row[0] is None:
            return None
        try:
            return json.loads(row[0])
        except (ValueError, RecursionError):
            return row[0].decode(errors="replace")

    def keep(self, lesson: str, records: Mapping[int, Any], settings: TeacherSettings | None = None) -> None:
        """Each pupil's record, and with them any new settings of the teacher's."""
        with self.store.change(self.room) as db:
            rows = [(pupil, record_name(lesson), json.dumps(record)) for pupil, record in records.items()]
            db.executemany("INSERT OR REPLACE INTO work VALUES (?, ?, ?)", rows)
            if settings:
                db.execute(
                    "UPDATE activities SET hold_first = ?, hold_last = ?, released = ? WHERE room = ? AND name = ?",
                    (*(settings.hold or (None, None)), settings.released, self.room, lesson),
                )

    def lesson_settings(self, lesson: str) -> TeacherSettings:
        query = "SELECT hold_first, hold_last, released FROM activities WHERE room = ? AND name = ?"
        first, last, released = self.store.db.execute(query, (self.room, lesson)).fetchone() or (
            None,
            None,
            0,
        )
        if isinstance(first, int) and isinstance(last, int) and 0 <= first <= last:
            return TeacherSettings((first, last), released == 1)
        return TeacherSettings(None, released == 1)

    def keep_outline(self, lesson: str, outline: Any, records: Mapping[int, Any]) -> None:
        """With the records that were fitted to it. Reading a lesson is no use of the room."""
        with self.store.change() as db:
            db.execute(
                "UPDATE activities SET outline = ? WHERE room = ? AND name = ? AND game = 0",
                (json.dumps(outline), self.room, lesson),
            )
            rows = [(json.dumps(record), pupil, record_name(lesson)) for pupil, record in records.items()]
            db.executemany("UPDATE work SET record = ? WHERE pupil = ? AND lesson = ?", rows)

    def mentions(self, pupil: int) -> bool:
        """Whether they have had a seat in a game, or done anything in a lesson."""
        query = "SELECT 1 FROM work WHERE pupil = :id UNION ALL SELECT 1 FROM seats WHERE pupil = :id"
        return self.store.db.execute(query, {"id": pupil}).fetchone() is not None
