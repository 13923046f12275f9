"""A pupil's work as a learning platform keeps it: one text to resume from, and short parts for the platform's report."""

import re
from collections import defaultdict
from collections.abc import Iterator

from farmwidgets.assignments import hand_in
from farmwidgets.assignments.assignment import Assignment
from farmwidgets.assignments.hand_in import HandIn, Unreadable
from farmwidgets.core import packing
from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.screens.identity import digest

MARK = "FWPART"
PART_LETTERS = 230  # with its heading, a part stays under the 255 characters that SCORM 1.2 allows
_PART = re.compile(rf"{MARK}([0-9A-F]{{10}})(\d{{3}})(\d{{3}})([A-Z2-7]{{1,{PART_LETTERS}}})9")


def saved(work: HandIn) -> str:
    return packing.as_text(list(work))


def resumed(text: str) -> HandIn:
    """Return the hand-in that was `saved`. Raises ValueError or TypeError if the platform has cut or changed it."""
    return HandIn.checked(packing.from_text(text))


def parts(assignment: Assignment, work: HandIn) -> list[str]:
    """Return a hand-in and its assignment's link in numbered parts, which can be put together in any order."""
    letters = hand_in.as_letters(packing.pack([assignment.address, list(work)]))
    pieces = [letters[at : at + PART_LETTERS] for at in range(0, len(letters), PART_LETTERS)]
    tag = digest(letters).upper()
    return [f"{MARK}{tag}{number:03}{len(pieces):03}{piece}9" for number, piece in enumerate(pieces)]


def found_in(text: str) -> Iterator[Assignment | HandIn | Unreadable]:
    """Yield the assignments and the hand-ins whose parts are in a platform's report."""
    if MARK not in text:
        return
    found: defaultdict[tuple[str, int], dict[int, str]] = defaultdict(dict)
    for tag, number, count, piece in _PART.findall(hand_in.letters_of(text)):
        found[tag, int(count)][int(number)] = piece
    for (_, count), pieces in found.items():
        try:
            address, work = packing.unpack(hand_in.from_letters("".join(pieces[at] for at in range(count))))
            yield from (Assignment.from_link(address), HandIn.checked(work))
        except (KeyError, ValueError, TypeError, AttributeError):
            yield Unreadable("", FarmError("hand_in.part_missing"))
