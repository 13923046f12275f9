"""Fills a book with the sample class. Its pupils do real assignments, and their hand-ins are marked as any others."""

import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path

from farmwidgets.assignments import lesson_work
from farmwidgets.assignments.assignment import Assignment, screen_id
from farmwidgets.assignments.hand_in import HandIn
from farmwidgets.assignments.marking import Marker
from farmwidgets.classes import activities, matching, register, sample
from farmwidgets.lessons.loading import opening, sets
from farmwidgets.lessons.screens.settings import version_of
from farmwidgets.lessons.screens.simulated_pupil import can_be_simulated

CODE = "SAMPLE"
DAY = 24 * 3600
DAYS_APART = 4  # between two assignments


def _assignment(folder: Path, name: str, lang: str) -> Assignment:
    """Return an assignment that leaves out the screens which a simulated pupil cannot do."""
    lesson, loading = opening.now(folder, name)
    with closing(loading):
        skipped = sorted(screen_id(step) for step in lesson.steps if not can_be_simulated(step.screen))
        return Assignment.new(loading.name, CODE, None, lang, skipped=".".join(skipped))


def filling(marker: Marker, lang: str) -> Iterator[float]:
    """Add the class, its assignments and their marks, and yield the share that is done."""
    book, members = marker.book, sample.members(lang)
    class_id = register.add_class(book, sample.class_name(lang))
    register.set_register(book, class_id, [member.name for member in members])
    names = [*sample.QUIZZES[:2], sample.LESSON, *sample.QUIZZES[2:]]
    for turn, name in enumerate(names):
        made = time.time() - (len(names) - turn) * DAYS_APART * DAY
        due = date.fromtimestamp(made + 2 * DAY).isoformat()
        assignment = replace(_assignment(marker.folder, name, lang), due=due)
        marker.learn(assignment, made)
        activities.set_classes(book, assignment.id, [class_id])
        lesson, loading = assignment.opened(marker.folder)
        with closing(loading):
            edition = lesson_work.edition(lesson)
            for done, member in enumerate(members):
                if not member.misses(turn):
                    work = member.work(lesson, version_of(member.key), turn, made + DAY)
                    handed = work.changes, lesson_work.condensed(work), member.key, int(work.changed_at)
                    marker.add(HandIn(assignment.id, member.key, member.name, *handed, edition))
                yield (turn + done / len(members)) / len(names)
        if sets.is_test(name):
            activities.release(book, assignment.id)
    matching.settle(book)
