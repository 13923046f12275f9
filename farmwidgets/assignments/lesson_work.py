"""A pupil's work on a lesson as they hand it in: what they gave, with no mark."""

from typing import Any, NamedTuple

from farmwidgets.core.errors import whole
from farmwidgets.lessons.lesson import Lesson, Step
from farmwidgets.lessons.practice import attempts
from farmwidgets.lessons.records import drafts, pairing, work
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


def edition(lesson: Lesson) -> str:
    """Return a short digest of a lesson's screens, which changes when the lesson is edited."""
    return digest([step.identity for step in lesson.slots])[: 2 * SHORT]


def _entered(own: Work, step: Step) -> Json:
    """Return a screen's data as it is handed in. As on paper, what is in a box counts as the pupil's answer."""
    data = own.data(step)
    return drafts.entered(own.drafts(step), step.screen.current(own.settings, data), data)


def condensed(own: Work, with_drafts: bool = True) -> list[Any]:
    """Return, for each screen that has been worked on, its short identity, its data and its generated questions.

    The totals of its dropped questions come last, if it has any.
    """
    screens = []
    for step, entry in zip(own.lesson.slots, own.record["screens"], strict=False):
        if entry["data"] is not None:
            data = _entered(own, step) if with_drafts else own.data(step)
            given = step.screen.condensed(data, entry["done"] or "was_done" in entry)
            generated = [
                *map(attempts.condensed, attempts.begun(data)),
                *filter(None, [attempts.dropped(data)]),
            ]
            screens.append([" ".join(_short(step.identity)), given, *generated])
    return screens


def progress(own: Work) -> int:
    return own.record.get("carried", 0) + own.changes


class Restored(NamedTuple):
    record: Json
    gone: int  # the screens and questions that the lesson no longer has
    unmarked: int  # the marks of those that are a quiz's questions, which are left out of the total


class Restoring:
    """Turns the hand-ins for one lesson back into records."""

    def __init__(self, lesson: Lesson) -> None:
        self._slots = lesson.slots
        self._identities = [_short(step.identity) for step in self._slots]

    def restored(self, handed: Any, version: Version) -> Restored:
        """Raises, in any way, if the work is impossible. The caller checks the record by opening it."""
        whole(len(handed), "screens", 0, MOST_ENTRIES)
        pairs = pairing.pair([Identity(*screen.split(" ")) for screen, *_ in handed], self._identities)
        entries = [work.entry_of(step.identity) for step in self._slots]
        gone, unmarked = len(handed) - len(pairs), 0
        for slot, index in pairs.items():
            step, (_, given, *generated) = self._slots[slot], handed[index]
            totals = {"dropped": generated.pop()} if generated and isinstance(generated[-1], dict) else {}
            data, done = step.screen.restored(given, generated, version)
            lost = len(generated) - len(attempts.in_data(data))
            gone, unmarked = (
                gone + lost,
                unmarked + (lost * step.screen.out_of if step.screen.is_scored else 0),
            )
            entries[slot] = work.entry_of(step.identity, data | totals, 1, done)
        return Restored({"version": work.VERSION, "screens": entries}, gone, unmarked)
