"""Opens the private view and the projected page of a lesson."""

import json

from tests.support.course import NAMES, lesson
from tests.support.schooling import act

WHY = len(lesson(1).steps)  # the written question's screen


def begun(class_, *names):
    pupils = class_.join(*names)
    class_.teach(NAMES[0])
    for pupil in pupils:
        act(pupil, 1, "lock", hundredths=30)
    return pupils


def private_view(teacher, tab, **more):
    assert teacher.do("private_view", tab=tab, **more) is None
    return teacher.state["private_view"]


def projected(teacher):
    teacher.do("private_view", tab=None)
    return json.dumps({**teacher.state, "kept": None}, ensure_ascii=False)
