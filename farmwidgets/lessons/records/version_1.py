"""Lesson records of version 1, which knew a screen only by its number and stored verdicts.

`version_1.json` outlines the course as it was then, and is never edited. It says which question each number
stood for, whatever the course has become.
"""

import json
from contextlib import suppress
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

from farmwidgets.answers import reading
from farmwidgets.answers.marking import Target
from farmwidgets.answers.reading import Reading
from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.lesson import Lesson, Step
from farmwidgets.lessons.records import outline
from farmwidgets.lessons.screens.choice import Choice
from farmwidgets.lessons.screens.identity import Identity
from farmwidgets.lessons.screens.numeric import Numeric
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.screens.tries import typed_try
from farmwidgets.lessons.writing.text import PAIR
from farmwidgets.ui.states import Json

_UNREADABLE = (LookupError, TypeError, ValueError, AttributeError)


@cache
def course() -> dict[str, Lesson]:
    """Return the course's lessons as they were then, by the names of their notebooks."""
    outlines = json.loads(Path(__file__).with_suffix(".json").read_bytes())
    return {name: outline.lesson(stored) for name, stored in outlines.items()}


def upgraded(record: Json, lesson: Lesson) -> Json:
    """The record in version 2, for the lesson that it was most likely made in."""
    kept = sorted(
        ((*_number_and_kind(slot), data) for slot, data in record["data"].items()), key=lambda k: k[0]
    )
    then = _lesson_then(lesson, kept)
    screens = [_entry(step.identity, None) for step in then.slots]
    shift = 0  # how far editing has moved the screens so far
    for number, kind, data in kept:
        free = [n for n, step in enumerate(then.steps) if screens[step.slot]["data"] is None]
        free.sort(key=lambda n: (abs(n - number - shift), -n))
        found = next((n for n in free if _fits(then.steps[n], kind, data)), None)
        if found is None:
            unknown = Identity("", "unknown", f"#{number + 1}", f"#{number + 1}", "", "", "")
            screens.append(_entry(unknown, _data(None, kind, data)))
        else:
            step, shift = then.steps[found], found - number
            screens[step.slot] = _entry(step.identity, _data(step.screen, kind, data))
    return {"name": record.get("name", ""), "screens": screens} | _place(then, record.get("step"))


def _number_and_kind(slot: str) -> tuple[int, str]:
    number, _, kind = slot.partition(".")
    return int(number[:6]) if number.isdecimal() else 0, kind


def _lesson_then(lesson: Lesson, kept: list[tuple[int, str, Any]]) -> Lesson:
    """The course's lesson of that time, unless the answers show that they were for a teacher's own version."""
    old = next((old for old in course().values() if old.name == lesson.name), lesson)
    # The course has had ids ever since. A copy with none and the same screens is the one that was in use.
    own_copy = not any(step.identity.id for step in lesson.steps) and _kinds(lesson) == _kinds(old)
    if own_copy and _all_fit(lesson, kept):
        return lesson
    return old if _all_fit(old, kept) else lesson


def _kinds(lesson: Lesson) -> list[str]:
    return [step.screen.kind for step in lesson.steps]


def _all_fit(lesson: Lesson, kept: list[tuple[int, str, Any]]) -> bool:
    steps = lesson.steps
    return all(number < len(steps) and _fits(steps[number], kind, data) for number, kind, data in kept)


def _entry(identity: Identity, data: Any) -> Json:
    return identity._asdict() | {"data": data, "revision": 1, "done": False}


def _place(lesson: Lesson, number: Any) -> Json:
    if type(number) is not int or number < 0:
        return {}
    if number >= len(lesson.steps):
        return {"at": None}
    return {"at": [lesson.steps[number].slot, lesson.steps[number].screen.kind]}


def _readings(text: str) -> list[Reading]:
    """Version 1 did not store the pupil's language."""
    readings = []
    for lang in PAIR:
        with suppress(FarmError):
            readings.append(reading.read(text, lang))
    return readings


def _fits(step: Step, kind: str, data: Any) -> bool:
    """Whether version 1, which took anything within half a unit, could have given these verdicts here."""
    screen = step.screen
    with suppress(*_UNREADABLE):
        if screen.kind != kind or data.get("right") is None:
            return screen.kind == kind
        if isinstance(screen, Numeric):
            half = Fraction(1, 2 * 10**screen.places)
            readings = _readings(data["right"])
            return not readings or any(abs(given.value - screen.answer) <= half for given in readings)
        if isinstance(screen, Choice):
            return screen.options[data["right"]] is screen.right
    return False


def _data(screen: Screen | None, kind: str, data: Any) -> Any:
    """Pictures and experiments have kept their form. What cannot be read is passed on, to be set aside."""
    with suppress(*_UNREADABLE):
        if kind == "numeric" or isinstance(screen, Choice):
            tries = [_try(screen, given) | {"help": 0} for given, _ in data.get("wrong", [])]
            if data.get("right") is not None:
                tries.append(_try(screen, data["right"]) | {"help": data.get("help", 0)})
            return {"tries": tries, "help": data.get("help", 0)}
    return {"tries": data} if kind in ("numeric", "choice") else data


def _try(screen: Screen | None, given: Any) -> Json:
    if isinstance(screen, Choice):
        return screen.picked_try(given)
    readings = _readings(given)
    if isinstance(screen, Numeric):  # the pupil gets the benefit of the doubt
        readings.sort(key=lambda one: not Target(screen.answer, screen.places).is_met_by(one))
    return typed_try(given, readings[0] if readings else None)
