"""A pupil's work on a lesson as they hand it in: what they gave, with no mark."""

from typing import Any

from farmwidgets.assignments import game_work, handed_tries
from farmwidgets.core.errors import whole
from farmwidgets.lessons import drafts, identity, outline, work
from farmwidgets.lessons.activity import Activity
from farmwidgets.lessons.challenge import Challenge, ending
from farmwidgets.lessons.experiment import MOST_BY_HAND, Stage
from farmwidgets.lessons.identity import Identity, digest
from farmwidgets.lessons.lesson import Lesson, Step
from farmwidgets.lessons.pictures.filling import Fill
from farmwidgets.lessons.practice.skills import Practice
from farmwidgets.lessons.questions import MOST_TRIES, Question
from farmwidgets.lessons.terms import Version
from farmwidgets.lessons.work import MOST_ENTRIES, Work
from farmwidgets.lessons.written import Written, tidied
from farmwidgets.ui.states import Json

SHORT = 3  # characters of a digest: enough to tell apart the screens of one lesson
_TRIALS = ("guess", "hand", "trials", "sum", "squares")


def _short(screen: Identity) -> Identity:
    """It pairs with an edited lesson's screens as the whole identity does, except by shared words."""
    id, en, fr = screen.id and digest(screen.id)[: 2 * SHORT], digest(screen.en), digest(screen.fr)
    digests = en, fr, screen.subject, screen.setting, screen.solution
    return Identity(id, screen.kind, *(one[:SHORT] for one in digests))


def _condensed_data(activity: Activity, data: Json, done: bool) -> Any:
    if isinstance(activity, Written):
        return data["text"] if data["sent"] else [data["text"]]  # a list holds a draft
    if isinstance(activity, Question):
        return [data["help"], *(handed_tries.condensed(activity, stored) for stored in data["tries"])]
    if isinstance(activity, Stage):
        return [data[key] for key in _TRIALS]
    if isinstance(activity, Challenge):
        return game_work.condensed(data["moves"])
    if isinstance(activity, Fill):
        return [[cell, text, lang, int(time)] for cell, text, lang, time in data["typed"]]
    return int(done)


def _restored_data(activity: Activity, given: Any) -> tuple[Json, bool]:
    """With whether a picture or a game is finished."""
    if isinstance(activity, Written):
        [text] = given if isinstance(given, list) else [given]
        return {"text": tidied(text), "sent": isinstance(given, str) and bool(tidied(text))}, False
    if isinstance(activity, Question):
        help, *tries = given
        whole(len(tries), "tries", 0, 2 * MOST_TRIES)  # two tabs' tries may have been merged
        return {"help": help, "tries": [handed_tries.restored(activity, *made) for made in tries]}, False
    if isinstance(activity, Stage):
        data = dict(zip(_TRIALS, given, strict=True))
        if len(data["hand"]) > MOST_BY_HAND or not 0 <= (data["guess"] or 0) <= activity.top:
            raise ValueError("not an experiment's data")
        return data | {"hand": [float(value) for value in data["hand"]]}, False
    if isinstance(activity, Challenge):
        match = game_work.replay(activity.opening(), given)
        return ending(match), match.finished
    if isinstance(activity, Fill):
        return {"typed": given}, False
    return {}, given == 1


def _handed_data(own: Work, step: Step) -> Json:
    """Return a screen's data as it is handed in. As on paper, what is in a box counts as the pupil's answer."""
    data = own.data(step)
    return drafts.entered(own.drafts(step), step.activity.under(own.terms, data), data)


def condensed(own: Work) -> list[Any]:
    """For each screen that has been worked on, its short identity, its data and its generated questions."""
    screens = []
    for step, entry in zip(own.lesson.slots, own.record["screens"], strict=False):
        if entry["data"] is not None:
            data = _handed_data(own, step)
            given = _condensed_data(step.activity, data, entry["done"])
            screens.append([" ".join(_short(step.identity)), given, *handed_tries.condensed_attempts(data)])
    return screens


def progress(own: Work) -> int:
    return sum(entry["revision"] for entry in own.record["screens"])


class Restoring:
    """Hand-ins for one lesson. A picture's own data is never read, since only whether it is done is reported."""

    def __init__(self, lesson: Lesson) -> None:
        self._slots = lesson.slots
        self._identities = [_short(step.identity) for step in self._slots]
        self.outline = outline.lesson(outline.of(lesson))

    def record(self, handed: Any, version: Version) -> tuple[Json, int]:
        """A record for the outline, and how many of its screens and questions the lesson no longer has."""
        whole(len(handed), "screens", 0, MOST_ENTRIES)
        pairs = identity.pair([Identity(*screen.split(" ")) for screen, *_ in handed], self._identities)
        entries, gone = [], len(handed) - len(pairs)
        for slot, index in pairs.items():
            step, (_, given, *generated) = self._slots[slot], handed[index]
            data, done = _restored_data(step.activity, given)
            if generated:
                data["attempts"] = handed_tries.restored_attempts(step.activity, generated, version)
                gone += len(generated) - len(data["attempts"])
            if isinstance(step.activity, Practice):
                done = step.activity.done(step.activity.start() | data)
            entries.append(work.entry_of(step.identity, data, 1, done))
        restored = Work(self.outline, {"version": work.VERSION, "screens": entries, "at": None})
        if restored.damaged:
            raise ValueError("not a lesson's work")
        return restored.record, gone
