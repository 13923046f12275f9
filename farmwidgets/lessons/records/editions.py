"""Relates the editions of one lesson, so that work on an earlier edition keeps its questions and its mark."""

import copy
from collections.abc import Sequence

from farmwidgets.lessons.lesson import Lesson, Step
from farmwidgets.lessons.records import pairing


def _same_slots(earlier: Lesson, later: Lesson) -> dict[int, int]:
    """Return the later slot of each earlier one that still asks the same question."""
    old, new = ([step.identity for step in lesson.slots] for lesson in (earlier, later))
    return {
        before: slot
        for slot, before in pairing.pair(old, new).items()
        if old[before].subject == new[slot].subject or pairing.key_corrected(old[before], new[slot])
    }


def with_keys_of(earlier: Lesson, current: Lesson) -> Lesson:
    """Return an earlier edition in its own words, with today's screen wherever the question is still the same."""
    slots = _same_slots(earlier, current)
    screens = {(step.slot, step.screen.kind): step for step in current.steps}

    def updated(step: Step) -> Step:
        if (now := screens.get((slots.get(step.slot, -1), step.screen.kind))) is None:
            return step
        return step._replace(screen=now.screen, identity=step.identity._replace(subject=now.identity.subject))

    lesson = copy.copy(earlier)
    lesson.steps = [*map(updated, earlier.steps)]
    return lesson


def joined(editions: Sequence[Lesson]) -> Lesson:
    """Return the first edition, followed by each question of the others that it does not have."""
    lesson = copy.copy(editions[0])
    for other in editions[1:]:
        known, first = _same_slots(other, lesson), len(lesson.slots)
        own = [step.slot for step in other.slots if step.slot not in known]
        added = [step._replace(slot=first + own.index(step.slot)) for step in other.steps if step.slot in own]
        lesson.steps = [*lesson.steps, *added]
    return lesson
