"""One pupil's work on one lesson. `record` is its stored form, which docs/contributor/formats.md describes.

The methods that give a record change nothing, so that a room can store it before it is shown.
"""

import json
from typing import Any

from farmwidgets.core.errors import FarmError, whole
from farmwidgets.core.match import MAX_NAME
from farmwidgets.core.plain_text import visible
from farmwidgets.lessons.lesson import Lesson, Step
from farmwidgets.lessons.records import drafts, pairing, version_1, version_2
from farmwidgets.lessons.records.drafts import Drafts
from farmwidgets.lessons.screens.identity import Identity
from farmwidgets.lessons.screens.settings import TeacherSettings
from farmwidgets.lessons.screens.tries import UNKNOWN_TIME, checked_time
from farmwidgets.ui.states import Json

VERSION = 3
MOST_ENTRIES = 500
DAMAGED = Identity("", "damaged", "", "", "", "", "")
# The record's own numbers. Between two tabs, the greater of each is kept.
NUMBERS = ("erasures", "renames", "brought", "released", "ended", "carried")


def entry_of(screen: Identity, data: Any = None, revision: int = 0, done: bool = False) -> Json:
    return screen._asdict() | {
        "data": data,
        "revision": revision,
        "done": done,
        "time": UNKNOWN_TIME,
        "drafts": {},
    }


def _later_parts(stored: Json) -> Json:
    """Return the parts of an entry that versions 1 and 2 did not have."""
    return {
        "time": checked_time(stored.get("time", UNKNOWN_TIME)),
        "drafts": drafts.checked(stored.get("drafts", {})),
    } | ({"was_done": True} if stored.get("was_done") else {})


def _canonical(value: Any) -> str:
    """Return a text that puts any two stored values in the same order in every tab."""
    return json.dumps(value, sort_keys=True)


def _damaged(stored: Any) -> Json:
    """Return an entry that keeps unreadable work as text, so that it is neither shown nor lost."""
    return entry_of(DAMAGED, stored if isinstance(stored, str) else json.dumps(stored))


def _identity(entry: Json) -> Identity:
    return Identity(*(entry[field] for field in Identity._fields))


def _read_entry(stored: Any) -> Json:
    try:
        screen = _identity(stored)
        json.dumps(
            [screen, stored["data"], stored.get("drafts")], allow_nan=False, ensure_ascii=False
        ).encode()
        if all(isinstance(part, str) for part in screen):
            revision = whole(stored["revision"], "revision", 0, 10**9)
            return entry_of(screen, stored["data"], revision, stored["done"] is True) | _later_parts(stored)
    except (LookupError, TypeError, ValueError, AttributeError):
        pass
    return _damaged(stored)


def _places(steps: list[Step]) -> list[Any]:
    """Return each screen's slot and kind. One that shares both with earlier screens also has their number."""
    plain = [[step.slot, step.screen.kind] for step in steps]
    return [[*place, *filter(None, [plain[:index].count(place)])] for index, place in enumerate(plain)]


class Work:
    """A stored record, fitted to the lesson as it is now."""

    def __init__(self, lesson: Lesson, stored: Any = None) -> None:
        self.lesson, self.steps = lesson, lesson.steps
        self._places: list[Any] = [*_places(self.steps), None]  # the last is the summary's
        self.settings = TeacherSettings()
        self.record = self._blank()
        if stored is not None:
            self.record = self._fitted(stored)

    def _blank(self) -> Json:
        return {
            "version": VERSION,
            "erasures": 0,
            "name": "",
            "at": self._places[0],
            "screens": [entry_of(step.identity) for step in self.lesson.slots],
        }

    def data(self, step: Step) -> Json:
        return self.record["screens"][step.slot]["data"] or step.screen.start()

    def drafts(self, step: Step) -> Drafts:
        return self.record["screens"][step.slot]["drafts"]

    def timed(self, clock: float) -> float:
        """Return the time to store for a change. It is after every earlier change, even if the clock went back."""
        return round(max(clock, self.changed_at + 0.001), 3)

    @property
    def changed_at(self) -> float:
        return max((entry["time"] for entry in self.record["screens"]), default=UNKNOWN_TIME)

    @property
    def changes(self) -> int:
        """The number of changes to all its screens."""
        return sum(entry["revision"] for entry in self.record["screens"])

    def revision(self, step: Step) -> int:
        """How many times the pupil has changed this screen's data."""
        return self.record["screens"][step.slot]["revision"]

    def done(self, step: Step) -> bool:
        """A hand-in says that a picture was finished, and not how. Its entry then has `was_done`."""
        entry = self.record["screens"][step.slot]
        if step.screen.is_outline:
            return entry["done"]
        return "was_done" in entry or step.screen.done(self.data(step))

    @property
    def first(self) -> int:
        """The first screen that is open."""
        return min(self.settings.hold[0], len(self.steps)) if self.settings.hold else 0

    @property
    def reach(self) -> int:
        """The furthest screen that is open. None is past a prediction still to be made, unless the teacher skips it."""
        last = min(self.settings.hold[1], len(self.steps)) if self.settings.hold else len(self.steps)
        start = max(self.first, self.record.get("brought", 0))
        screens = enumerate(self.steps[start:last], start)
        return next((n for n, s in screens if s.screen.must_be_done and not self.done(s)), last)

    @property
    def index(self) -> int:
        """The screen that the pupil is on. The one after the last is the summary."""
        return max(self.first, min(self._places.index(self.record["at"]), self.reach))

    @property
    def set_aside(self) -> list[Json]:
        """Work on screens that the lesson no longer has. It comes back if they do."""
        return self.record["screens"][len(self.lesson.slots) :]

    @property
    def damaged(self) -> bool:
        return any(entry["kind"] == DAMAGED.kind for entry in self.set_aside)

    def at(self, index: int) -> Json:
        return self.record | {"at": self._places[min(index, len(self.steps))]}

    def unheld(self) -> Json:
        """Return the record of a pupil who is let go. They keep their screen, even past an unmade prediction."""
        return self.at(self.index) | {"brought": max(self.first, self.record.get("brought", 0))}

    def named(self, name: object) -> Json:
        return self.record | {
            "name": visible(str(name)[:MAX_NAME]),
            "renames": self.record.get("renames", 0) + 1,
        }

    def with_data(self, step: Step, data: Json, **others: Any) -> Json:
        """Return the record with a screen's new data. `others` may give the entry's `time` and `drafts`."""
        screens = list(self.record["screens"])
        changed = entry_of(step.identity, data, self.revision(step) + 1, step.screen.done(data))
        screens[step.slot] = changed | _later_parts(screens[step.slot]) | others
        return self.record | {"screens": screens}

    def erased(self) -> Json:
        return self._blank() | {"erasures": self.record["erasures"] + 1}

    def merged(self, stored: Any) -> Json:
        """Return the record with what another tab has stored. Either tab gets the same, but stays on its own screen."""
        own, other = self.record, self._fitted(stored)
        if own["erasures"] != other["erasures"]:
            return max(own, other, key=lambda record: record["erasures"])
        slots = self.lesson.slots
        screens = [
            self._merged_entry(step, *entries)
            for step, *entries in zip(slots, own["screens"], other["screens"], strict=False)
        ]
        aside = {_canonical(entry): entry for entry in [*self.set_aside, *other["screens"][len(slots) :]]}
        numbers = {key: max(own.get(key, 0), other.get(key, 0)) for key in NUMBERS if key in own | other}
        _, name = max((record.get("renames", 0), record["name"]) for record in (own, other))
        return own | numbers | {"name": name, "screens": screens + [aside[key] for key in sorted(aside)]}

    def _merged_entry(self, step: Step, own: Json, other: Json) -> Json:
        if own == other or own["data"] is None or other["data"] is None:
            return other if own["data"] is None else own
        older, newer = sorted(
            [own, other], key=lambda entry: (entry["time"], entry["revision"], _canonical(entry))
        )
        data = step.screen.merged(older["data"], newer["data"])
        return (
            older
            | newer
            | {
                "data": data,
                "done": step.screen.done(data),
                "revision": max(own["revision"], other["revision"]),
                "drafts": drafts.merged(older["drafts"], newer["drafts"]),
            }
        )

    def _fitted(self, stored: Any) -> Json:
        """Return a stored record, fitted to the lesson as it is now."""
        stored, record = self._upgraded(stored), self._blank()
        entries = [_read_entry(entry) for entry in stored["screens"][:MOST_ENTRIES]]
        slots = self.lesson.slots
        pairs = pairing.pair([_identity(entry) for entry in entries], [step.identity for step in slots])
        for slot, index in pairs.items():
            if entries[index]["data"] is None:
                continue
            try:
                record["screens"][slot] = self._checked(slots[slot], entries[index])
            except Exception:  # each kind of screen fails on bad data in its own way
                record["screens"].append(_damaged(entries[index]))
        record["screens"] += [
            entry for index, entry in enumerate(entries) if index not in pairs.values() and entry["data"]
        ]
        for slot, *rest in self._places[:-1]:
            if stored.get("at") == [pairs.get(slot, -1), *rest]:
                record["at"] = [slot, *rest]
        if "at" in stored and stored["at"] is None:
            record["at"] = None
        record |= {key: stored[key] for key in NUMBERS if type(stored.get(key)) is int}
        return record | {"name": visible(str(stored.get("name", ""))[:MAX_NAME])}

    def _upgraded(self, stored: Any) -> Json:
        version = stored.get("version") if isinstance(stored, dict) else None
        if type(version) is int and version > VERSION:
            raise FarmError("lesson.newer_record")
        if version == 1 and isinstance(stored.get("data"), dict):
            return version_1.upgraded(stored, self.lesson)
        if version in (2, VERSION) and isinstance(stored.get("screens"), list):
            return stored
        return {"screens": [_damaged(stored)]}

    def _checked(self, first: Step, entry: Json) -> Json:
        data = version_2.upgraded(first.screen, first.screen.start() | entry["data"])
        for step in self.steps:
            if step.slot == first.slot:
                step.screen.check(data)
        first.screen.stamp(data, UNKNOWN_TIME)
        done = entry["done"] if first.screen.is_outline else first.screen.done(data)
        return entry_of(first.identity, data, entry["revision"], done) | _later_parts(entry)
