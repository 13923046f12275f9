"""A pupil's work on a lesson as they hand it in: what they gave, with no mark."""

from typing import Any

from farmwidgets.core.errors import whole
from farmwidgets.lessons.lesson import Lesson, Step
from farmwidgets.lessons.practice import attempts
from farmwidgets.lessons.records import drafts, outline, pairing, work
from farmwidgets.lessons.records.work import MOST_ENTRIES, Work
from farmwidgets.lessons.screens.identity import Identity, digest
from farmwidgets.lessons.screens.settings import Version
from farmwidgets.ui.states import Json

SHORT = 3  # characters of a digest: enough to tell apart the screens of one lesson


def _short(screen: Identity) -> Identity:
    """Return a short identity. It finds its screen in an edited lesson as the whole one does, except by shared words."""
    id, en, fr = screen.id and digest(screen.id)[: 2 * SHORT], digest(screen.en), digest(screen.fr)
    digests = en, fr, screen.subject, screen.setting, screen.solution
    return Identity(id, screen.kind, *(one[:SHORT] for one in digests))


def _handed_data(own: Work, step: Step) -> Json:
    """Return a screen's data as it is handed in. As on paper, what is in a box counts as the pupil's answer."""
    data = own.data(step)
    return drafts.entered(own.drafts(step), step.screen.current(own.settings, data), data)


def condensed(own: Work) -> list[Any]:
    """Return, for each screen that has been worked on, its short identity, its data and its generated questions."""
    screens = []
    for step, entry in zip(own.lesson.slots, own.record["screens"], strict=False):
        if entry["data"] is not None:
            data = _handed_data(own, step)
            given = step.screen.condensed(data, entry["done"])
            screens.append(
                [" ".join(_short(step.identity)), given, *map(attempts.condensed, attempts.begun(data))]
            )
    return screens


def progress(own: Work) -> int:
    return sum(entry["revision"] for entry in own.record["screens"])


class Restoring:
    """Turns the hand-ins for one lesson back into records."""

    def __init__(self, lesson: Lesson) -> None:
        self._slots = lesson.slots
        self._identities = [_short(step.identity) for step in self._slots]
        self.outline = outline.lesson(outline.of(lesson))

    def record(self, handed: Any, version: Version) -> tuple[Json, int]:
        """Return a record for the outline, and how many of its screens and questions the lesson no longer has."""
        whole(len(handed), "screens", 0, MOST_ENTRIES)
        pairs = pairing.pair([Identity(*screen.split(" ")) for screen, *_ in handed], self._identities)
        entries, gone = [], len(handed) - len(pairs)
        for slot, index in pairs.items():
            step, (_, given, *generated) = self._slots[slot], handed[index]
            data, done = step.screen.restored(given, generated, version)
            gone += len(generated) - len(attempts.in_data(data))
            entries.append(work.entry_of(step.identity, data, 1, done))
        restored = Work(self.outline, {"version": work.VERSION, "screens": entries, "at": None})
        if restored.damaged:
            raise ValueError("not a lesson's work")
        return restored.record, gone
