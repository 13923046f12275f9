"""Answers generated questions as a pupil does."""

from farmwidgets.lessons.parts.part import LETTERS
from farmwidgets.lessons.practice.family import course_families
from tests.support.parts import typed


def do(pupil, verb, **args):
    return pupil.do("act", step=pupil.state["step"], verb=verb, args=args)


def view(pupil):
    return pupil.state["screen"]["view"]


def posed(pupil):
    """The problem on the pupil's screen."""
    page = pupil.page.inner() if hasattr(pupil.page, "inner") else pupil.page
    attempt = page._data(page.work.steps[page.work.index])["attempts"][-1]
    problem = course_families()[attempt["family"]](attempt["level"], attempt["seed"])
    assert pupil.state["screen"]["text"] == problem.text.text(pupil.state["lang"])
    return problem


def answer(pupil, holding=None):
    """As one who holds this misconception and no other. Returns whether it showed."""
    problem = posed(pupil)
    if problem.parts:
        return answer_parts(pupil) or False
    notice = do(pupil, "answer", text=str(problem.wrong.get(holding, problem.question.answer)))
    assert notice is None, (notice, problem.text.plain("en"))
    return holding in problem.wrong


def miss(pupil):
    """Wrong, and then right."""
    answer(pupil, next(iter(posed(pupil).wrong)))
    answer(pupil)


def skills(teacher):
    assert teacher.do("private_view", tab="skills") is None
    return teacher.state["private_view"]["skills"]


def sit(pupil, right):
    """Answers an exit ticket or a test from its start, and gets the first `right` questions right."""
    for step in range(len(pupil.state["steps"])):
        pupil.do("go", step=step)
        answer(pupil) if step < right else do(pupil, "answer", text="0")
    return pupil


def practise(pupil, count, skill="count-faces"):
    """Does `count` practice questions, and misses every third one. Returns how many were right first time."""
    if "topics" in view(pupil):
        assert do(pupil, "choose", skill=skill) is None
    for number in range(count):
        miss(pupil) if number % 3 == 2 else answer(pupil)
        do(pupil, "another")
    return count - count // 3


def answer_parts(pupil, wrong=()):
    """Answers each part of the question on show. The parts whose letters are in `wrong` get a misconception's answer."""
    for index, part in enumerate(posed(pupil).parts):
        idea = next(iter(part.wrong)) if LETTERS[index] in wrong else None
        notice = do(pupil, "answer", part=index, text=typed(part, pupil.state["lang"], idea))
        assert notice is None, notice
