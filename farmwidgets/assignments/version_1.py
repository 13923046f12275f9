"""Moves version 1 of the teacher's assignments, a list that the browser kept as one text, into the book."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NotRequired, TypedDict

from farmwidgets.assignments import hand_in
from farmwidgets.assignments.assignment import Assignment
from farmwidgets.assignments.marking import Marker
from farmwidgets.classes import activities, matching, register
from farmwidgets.classes.book import GUESS
from farmwidgets.core.errors import FarmError
from farmwidgets.ui.states import Json

VERSION = 1


class EarlierAssignment(TypedDict):
    address: str
    label: str
    made: float
    hand_ins: list[str]
    verdicts: NotRequired[dict[str, Json]]
    released: NotRequired[bool]


def _add_assignment(marker: Marker, earlier: EarlierAssignment) -> str:
    """A label becomes a class with no register. Assignments with no label stay apart, in no class."""
    book, assignment, label = marker.book, Assignment.from_link(earlier["address"]), earlier["label"]
    if assignment.id not in book.folder("activity"):
        marker.learn(assignment, earlier["made"], may_be_gone=True)
        with suppress(FarmError):  # past the limit on classes, the teacher is asked
            own = [register.class_named(book, label) or register.add_class(book, label)] if label else []
            activities.set_classes(book, assignment.id, own, GUESS)
    for key, verdict in earlier.get("verdicts", {}).items():
        for field, value in verdict.items():
            if key not in book.folder(folder := f"verdict.{field}/{assignment.id}"):
                book.set(folder, key, value, GUESS)
    return assignment.id


def _add_hand_in(marker: Marker, text: str) -> None:
    for one in hand_in.sound_in(text):
        try:
            marker.add(one)
        except FarmError:
            marker.keep_unread(one)


def moving(marker: Marker, assignments: list[EarlierAssignment]) -> Iterator[float]:
    """Yield the share that is done. Doing it a second time changes nothing."""
    for number, earlier in enumerate(assignments):
        id = _add_assignment(marker, earlier)
        for text in earlier["hand_ins"]:
            _add_hand_in(marker, text)
            yield number / len(assignments)
        if earlier.get("released"):
            activities.release(marker.book, id)
    matching.settle(marker.book)
