"""Finds one screen of each kind that has a box to type in, so that the tests of drafts cover new kinds too."""

from contextlib import closing
from functools import cache, partial
from typing import NamedTuple

from farmwidgets import assets
from farmwidgets.lessons import opening
from farmwidgets.lessons.activity import Activity
from farmwidgets.lessons.page import SoloLessonPage
from farmwidgets.lessons.terms import Terms
from farmwidgets.lessons.work import Work
from tests.paging import Reader
from tests.test_lessons import NAMES


class Place(NamedTuple):
    """Where a kind of screen is: in the lesson or set that has this name, at this step."""

    name: str
    step: int


def _descendants(kind):
    return [kind, *(found for child in kind.__subclasses__() for found in _descendants(child))]


def kinds_with_boxes():
    return sorted({kind.kind for kind in _descendants(Activity) if kind.boxes is not Activity.boxes})


def open_question(pupil):
    """Practice begins with a list of skills, and has a box only once one is chosen."""
    if topics := pupil.state["screen"]["view"].get("topics"):
        skill = topics[0]["skills"][0]["id"]
        assert pupil.do("act", step=pupil.state["step"], verb="choose", args={"skill": skill}) is None


def _lessons():
    """The course, and then practice, an exit ticket and a test. Each comes with its name."""
    for name in [*NAMES, f"practice/0/0/{NAMES[2]}", f"ticket/2/7/{NAMES[2]}", f"test/2/7/{NAMES[2]}"]:
        lesson, loading = opening.now(assets.notebooks(), name)
        with closing(loading):
            yield loading.name, lesson


@cache
def places():
    """The first screen of each kind that has a box."""
    found = {}
    for name, lesson in _lessons():
        work = Work(lesson)
        pupil = Reader(partial(SoloLessonPage, work=work))
        for step in range(len(work.steps)):
            work.terms = Terms(hold=(step, step))
            assert pupil.do("go", step=step) is None
            open_question(pupil)
            if pupil.state["screen"]["drafts"]:
                found.setdefault(pupil.state["screen"]["kind"], Place(name, step))
    return found
