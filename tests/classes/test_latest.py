"""A skill's "latest five questions" are the latest that the pupil answered, whatever their device's clock says."""

import time
from unittest import mock

import pytest

from tests.support.course import NAMES
from tests.support.homework import Pupil, Teacher
from tests.support.practising import answer, do, miss, skills, view

SKILL, DAY = "at-least-one", 24 * 3600


def practise(pupil, how, count):
    for _ in range(count):
        if view(pupil).get("skill", {}).get("id") != SKILL:
            do(pupil, "back")
            assert do(pupil, "choose", skill=SKILL) is None
        how(pupil)
        do(pupil, "another")


def latest(teacher):
    """How many of the pupil's latest five were right, on the skill that has five."""
    [row] = skills(teacher)["pupils"]
    [right] = [right for right, asked, _ in (cell.values() for cell in row["cells"] if cell) if asked == 5]
    return right


def test_in_a_room_practice_that_was_started_first_can_hold_the_latest_tries(class_):
    [ana] = class_.join("Ana")
    class_.teacher.do("set", kind="practice", lessons=[NAMES[2]], questions=0)
    practise(ana, answer, 2)
    class_.teacher.do("set", kind="ticket", lessons=[NAMES[2]], questions=9)
    for step in range(9):
        ana.do("go", step=step)
        answer(ana)
    class_.teacher.do("set", kind="practice", lessons=[NAMES[2]], questions=0)
    practise(ana, miss, 3)
    assert latest(class_.teacher) == 2


@pytest.mark.parametrize("error", [0, -400 * DAY, 400 * DAY])
@pytest.mark.parametrize("is_wrong_first", [True, False])
def test_by_hand_in_an_older_link_can_hold_the_latest_tries(error, is_wrong_first):
    """The pupil misses five on the newer link, and the next day gets five right on the older one."""
    teacher, links, start = Teacher(), [], time.time()
    for lessons in (NAMES[2:3], NAMES[2:4]):
        teacher.set_quiz("practice", lessons, 0)
        links.append(teacher.link_on_show)
    errors = (error, 0) if is_wrong_first else (0, error)
    for day, link, how, wrong_by in zip((1, 2), reversed(links), (miss, answer), errors, strict=True):
        with mock.patch("time.time", return_value=start + day * DAY + wrong_by):
            practise(pupil := Pupil(link, "Léa"), how, 5)
        with mock.patch("time.time", return_value=start + day * DAY + 60):
            assert teacher.paste(pupil.text) is None
    assert latest(teacher) == 5
