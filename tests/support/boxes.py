"""Finds one screen of each kind that has a box to type in, so that the tests of drafts cover new kinds too."""

from contextlib import closing
from functools import cache, partial
from typing import NamedTuple

from farmwidgets import assets
from farmwidgets.lessons.loading import opening
from farmwidgets.lessons.pages.lesson_page import SoloLessonPage
from farmwidgets.lessons.records.work import Work
from farmwidgets.lessons.screens.screen import Screen, kinds
from farmwidgets.lessons.screens.settings import TeacherSettings
from tests.support.course import NAMES
from tests.support.paging import Reader


class Location(NamedTuple):
    """Where a kind of screen is: in the lesson or set that has this name, at this step."""

    name: str
    step: int


def our_kinds():
    """The registered kinds, without any that a test has defined."""
    return {name: kind for name, kind in kinds().items() if kind.__module__.startswith("farmwidgets.")}


def kinds_with_boxes():
    return sorted(name for name, kind in our_kinds().items() if kind.boxes is not Screen.boxes)


def open_question(pupil):
    """Practice begins with a list of skills, and has a box only once one is chosen."""
    if topics := pupil.state["screen"]["view"].get("topics"):
        skill = topics[0]["skills"][0]["id"]
        assert pupil.do("act", step=pupil.state["step"], verb="choose", args={"skill": skill}) is None


def lessons():
    """The course, and then practice, an exit ticket and a test. Each comes with its name."""
    for name in [*NAMES, f"practice/0/0/{NAMES[2]}", f"ticket/2/7/{NAMES[2]}", f"test/2/7/{NAMES[2]}"]:
        lesson, loading = opening.now(assets.notebooks(), name)
        with closing(loading):
            yield loading.name, lesson


@cache
def places():
    """The first screen of each kind that has a box."""
    found = {}
    for name, lesson in lessons():
        work = Work(lesson)
        pupil = Reader(partial(SoloLessonPage, work=work))
        for step in range(len(work.steps)):
            work.settings = TeacherSettings(hold=(step, step))
            assert pupil.do("go", step=step) is None
            open_question(pupil)
            if pupil.state["screen"]["drafts"]:
                found.setdefault(pupil.state["screen"]["kind"], Location(name, step))
    return found
