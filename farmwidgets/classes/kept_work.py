"""Each piece of work in the teacher's book, with its mark. It comes from a hand-in or from a room.

A piece of work is stored with the outline of its lesson and with the words of its generated questions. So it keeps its
mark, and can be read, whatever becomes of the lesson.
"""

import math
from collections.abc import Mapping
from typing import Any, NamedTuple, TypedDict

from farmwidgets.classes import activities, class_skills, names
from farmwidgets.classes.activities import MOST_PACKED
from farmwidgets.classes.book import WORK, Book
from farmwidgets.classes.class_skills import Answer, SkillNames
from farmwidgets.core import packing
from farmwidgets.lessons.lesson import Lesson
from farmwidgets.lessons.records import results, work
from farmwidgets.lessons.records.work import Work
from farmwidgets.lessons.screens.identity import digest
from farmwidgets.lessons.writing.text import Text
from farmwidgets.ui.states import Json

# Of two computers' marks for one hand-in, the first received wins, unless only the other had the lesson that was done.
OUTDATED_PENALTY = 10**11


class Signature(NamedTuple):
    """Who did a piece of work, and how far they had got."""

    key: str  # the pupil's key on their device, or their seat in a room
    name: str
    sitting: str
    progress: int
    time: float  # of their latest change, or 0

    @property
    def signer(self) -> str:
        """The name counts, so that handing in a neighbour's work under one's own name does not replace theirs."""
        return f"{digest(self.key)[:8]}-{digest(names.words_of(self.name))[:4]}"


class KeptMark(TypedDict):
    score: int
    out_of: int | None  # None for a game, whose score is its points
    is_whole: bool
    outline: str  # names the outline of the lesson that was done
    answers: str  # packed, for the table of skills
    is_outdated: bool  # the lesson had changed before it arrived, and the book never saw it as it was


class KeptWork(KeptMark):
    signer: str
    name: str
    sitting: str
    progress: int
    time: float
    received: float
    site: str  # the version of the site that marked it
    details: str  # names its entry in the activity's large folder


class UnreadWork(TypedDict):
    """A hand-in that the site cannot mark at present."""

    signer: str
    name: str
    text: str


def key_of(signer: str) -> str:
    return signer.partition("-")[0]


def of_activity(book: Book, activity: str) -> Mapping[str, KeptWork]:
    return book.folder(f"marks/{activity}")


def game_mark(score: int, is_whole: bool) -> KeptMark:
    return {
        "score": score,
        "out_of": None,
        "is_whole": is_whole,
        "outline": "",
        "answers": "",
        "is_outdated": False,
    }


def lesson_mark(
    book: Book, own: Work, outline: str, unmarked: int = 0, is_outdated: bool = False
) -> KeptMark:
    """Mark a pupil's work. Questions worth `unmarked` marks could not be read, so the mark is not out of them."""
    found, met = results.results(own), SkillNames({}, {})
    answers = class_skills.answers_in(found, met)
    for folder, texts in zip(("skill", "misconception"), met, strict=True):
        for id, text in texts.items():
            book.set(folder, id, text.pair())
    score, out_of = results.score(found)
    undone = (step.screen.out_of if step.screen.is_scored else 1 for step in own.steps if not own.done(step))
    return {
        "score": score,
        "out_of": out_of - unmarked,
        "is_whole": sum(undone) <= unmarked,
        "outline": outline,
        "answers": packing.as_text(answers),
        "is_outdated": is_outdated,
    }


def screens_of(own: Work) -> list[Any]:
    """Return a record without what its outline already says."""
    entries = own.record["screens"][: len(own.lesson.slots)]
    return [entry["data"] is not None and [entry["data"], entry["done"]] for entry in entries]


def record_of(screens: list[Any], lesson: Lesson) -> Json:
    """Return the record that `screens_of` was given."""
    entries = [
        work.entry_of(step.identity, kept[0], 1, kept[1]) if kept else work.entry_of(step.identity)
        for step, kept in zip(lesson.slots, screens, strict=True)
    ]
    return {"version": work.VERSION, "screens": entries}


def _keep_details(book: Book, activity: str, details: Json) -> str:
    packed = packing.as_text(details)
    book.set(f"{WORK}/{activity}", name := digest(packed), packed, 0)
    return name


def add(
    book: Book, activity: str, id: str, signature: Signature, mark: KeptMark, details: Json, site: str = ""
) -> None:
    """Store a piece of work. `details` has a hand-in's `text`, and a lesson's `screens`."""
    kept: KeptWork = {
        **mark,
        "signer": signature.signer,
        "name": signature.name,
        "sitting": signature.sitting,
        "progress": signature.progress,
        "time": signature.time,
        "received": book.now(),
        "site": site,
        "details": _keep_details(book, activity, details | {"id": id}),
    }
    book.set(f"marks/{activity}", id, kept, -kept["received"] - OUTDATED_PENALTY * mark["is_outdated"])


def mark_again(book: Book, activity: str, id: str, mark: KeptMark, details: Json, site: str) -> None:
    """Replace a mark after a key has been corrected. The teacher is told if the score has changed."""
    before = of_activity(book, activity)[id]
    if (name := _keep_details(book, activity, details)) != before["details"]:
        book.erase(f"{WORK}/{activity}", before["details"])
    book.set(
        f"marks/{activity}", id, {**before, **mark, "site": site, "details": name}, -math.inf
    )  # it just beats its old self
    if mark["score"] != before["score"]:
        first = book.get(f"corrected/{activity}", id, before["score"])
        book.set(f"corrected/{activity}", id, None if first == mark["score"] else first)


def details_of(book: Book, activity: str, kept: KeptWork) -> Json | None:
    """Return what a piece of work holds, or None if that has not been loaded."""
    packed = book.get(f"{WORK}/{activity}", kept["details"])
    return packing.from_text(packed, MOST_PACKED) if packed else None


def answers_of(book: Book, activity: str, kept: KeptWork) -> list[Answer]:
    """Return the answers in a piece of work, with their times moved if the pupil's clock was wrong."""
    about = activities.kept(book, activity)
    found = (
        [Answer(*one) for one in packing.from_text(kept["answers"], MOST_PACKED)] if kept["answers"] else []
    )
    earliest = about["made"] - (class_skills.YEAR_SECONDS if about["is_copy"] else 0)
    return class_skills.on_true_clock(
        found, about["made"], None if about["room"] else (earliest, kept["received"])
    )


def skill_names(book: Book) -> SkillNames:
    return SkillNames(
        *(
            {id: Text.from_pair(pair) for id, pair in book.folder(folder).items()}
            for folder in ("skill", "misconception")
        )
    )


def erase(book: Book, activity: str, id: str) -> None:
    book.erase(f"{WORK}/{activity}", of_activity(book, activity)[id]["details"])
    for kind in ("marks", "counts", "corrected"):
        book.erase(f"{kind}/{activity}", id)
