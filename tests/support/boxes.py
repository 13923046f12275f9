"""Finds one screen of each kind that has a box to type in, so that the tests of drafts cover new kinds too."""

from contextlib import closing
from functools import cache, partial
from typing import NamedTuple

from farmwidgets import assets
from farmwidgets.lessons.loading import opening, skill_list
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


def set_of(kind, *picks):
    """The name of a quiz or a practice on these skills, each written as "id:level"."""
    chosen = [skill_list.Pick(id, int(level)) for id, level in (one.split(":") for one in picks)]
    return skill_list.recipe(kind, chosen, skill_list.skills_in(assets.notebooks()))._replace(seed=7).name


def lessons():
    """The course, and then practice, an exit ticket, a test, and a test in parts. Each comes with its name."""
    sets = [f"practice/0/0/{NAMES[2]}", f"ticket/2/7/{NAMES[2]}", f"test/2/7/{NAMES[2]}"]
    for name in [*NAMES, *sets, set_of("test", "exam-two-bags:1", "exam-bag-size:1")]:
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
