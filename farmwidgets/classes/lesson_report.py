"""A class's lesson as its teacher sees it: progress, pooled trials, and common wrong answers."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from farmwidgets.classes.class_work import ClassWork
from farmwidgets.classes.states import LessonReport
from farmwidgets.lessons.screens.screen import Section


def report(work: ClassWork, revealed: int | None) -> LessonReport:
    """Return what the projected page shows. It holds no right answer but that of the screen numbered `revealed`."""
    steps, works, found = work.lesson.steps, work.works(), work.results()
    places = {pupil: own.index + 1 for pupil, own in works.items() if not work.is_away(pupil)}
    counts, is_released = Counter(places.values()), work.settings.released

    def section(name: Section) -> Iterator[Any]:
        """Screens that share their data are reported once."""
        slots: set[int] = set()
        for number, step in enumerate(steps, 1):
            if step.screen.section == name and step.slot not in slots:
                slots.add(step.slot)
                of_class = [found[pupil][number - 1] for pupil in places]
                findings = step.screen.findings(of_class, number == revealed, is_released)
                yield {"screen": number, "text": step.text, **findings}

    return {
        "revealed": revealed,
        "absent": [pupil for pupil in works if pupil not in places],
        "title": work.lesson.title,
        "places": places,
        "screens": [
            {"phase": step.phase if step else "summary", "text": step and step.text, "pupils": counts[number]}
            for number, step in enumerate([*steps, None], 1)
        ],
        "pooled": [*section("pooled")],
        "designs": [*section("designs")],
        "questions": [*section("questions")],
        "written": [*section("written")],
        "practice": next((one["skills"] for one in section("practice")), None),
        "hold": work.settings.hold,
        "released": is_released if any(step.screen.hides_marks for step in steps) else None,
        "damaged": [pupil for pupil, own in works.items() if own.damaged],
    }
