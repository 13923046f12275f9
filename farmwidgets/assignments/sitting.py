"""Who is doing an assignment, and the earlier work from which they carry on."""

import json
import secrets
from contextlib import suppress
from dataclasses import dataclass

from farmwidgets.assignments import hand_in, platform
from farmwidgets.assignments.assignment import Assignment
from farmwidgets.assignments.hand_in import HandIn, Unreadable
from farmwidgets.classes.names import first_name_first, pupil_name
from farmwidgets.core.errors import FarmError
from farmwidgets.core.match import MAX_NAME
from farmwidgets.lessons.screens.identity import digest

MOST_PASTED = 200_000  # characters of the text in which a pupil's own hand-in is looked for


@dataclass
class Sitting:
    """One pupil's go at an assignment."""

    assignment: Assignment
    key: str
    name: str
    pupil: str = ""  # the pupil's key, which is the same for all their assignments
    carried: HandIn | None = None
    is_on_platform: bool = False
    has_lost_work: bool = False  # a platform held work that cannot be read

    @property
    def kept_as(self) -> str:
        """Where the browser keeps the work."""
        return f"assigned.{self.assignment.id}.{self.key}"


def _from_hand_in(assignment: Assignment, text: str) -> Sitting:
    found = list(hand_in.found_in(text[:MOST_PASTED]))
    own = [one for one in found if isinstance(one, HandIn) and one.assignment == assignment.id]
    if not own:
        is_cut = any(isinstance(one, Unreadable) for one in found)
        raise FarmError(f"carry_on.{'cut' if is_cut else 'foreign' if found else 'none'}")
    if len({one.sitting for one in own}) > 1:
        raise FarmError("carry_on.several")
    latest = max(own, key=lambda one: one.progress)
    return Sitting(assignment, latest.sitting, latest.name, latest.pupil, latest)


def _on_platform(assignment: Assignment, student: str, name: str, saved: str) -> Sitting:
    """`student` is the platform's address with its id for the pupil. Only a digest of it goes into the work."""
    try:
        name = pupil_name(first_name_first(name)[:MAX_NAME])
    except FarmError:
        name = digest(student)[:4]
    key = "-".join(filter(None, [secrets.token_hex(4), assignment.level]))
    sitting = Sitting(assignment, key, name, digest(student))
    sitting.is_on_platform, sitting.has_lost_work = True, bool(saved)
    with suppress(ValueError, TypeError):
        earlier = platform.resumed(saved)
        sitting.has_lost_work = False
        if earlier.assignment == assignment.id:
            sitting.key, sitting.carried = earlier.sitting, earlier
    return sitting


def sitting_of(assignment: Assignment, who: str) -> Sitting:
    """Return the sitting that the browser describes in JSON.

    That has the pupil's own `hand_in`, or what a `platform` knows, or else a `key`, a `name` and the `pupil`'s key.
    """
    given = json.loads(who)
    if "hand_in" in given:
        return _from_hand_in(assignment, given["hand_in"])
    if "platform" in given:
        return _on_platform(
            assignment, *(str(given["platform"][key]) for key in ("student", "name", "saved"))
        )
    return Sitting(assignment, given["key"], pupil_name(given["name"]), given.get("pupil", ""))
