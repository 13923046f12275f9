"""The labels by which a teacher finds a skill."""

from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import NamedTuple

EXAMS = FOUNDATION, HIGHER, BREVET, PREMIERE, BAC = (
    "gcse-foundation",
    "gcse-higher",
    "brevet",
    "premiere",
    "bac",
)
OWN_TOPIC = "own"  # of a family from a teacher's own lesson


class About(NamedTuple):
    topic: str
    ages: tuple[int, int]
    exams: Sequence[str] = ()  # those whose curriculum has the skill
    forms: Sequence[str] = ()  # the forms of exam question that its questions take
    lesson: int = (
        0  # the number of the lesson that teaches it, if it is an exam question that no lesson lists
    )


def course_skills() -> Mapping[str, About]:
    """Return the labels of our own families, by id. They are found by name, since the course imports this package."""
    return import_module("farmwidgets.course.skills").SKILLS


@cache
def exam_lessons() -> Mapping[str, int]:
    """Return the number of the lesson that teaches each of the course's exam questions, by id."""
    return {id: about.lesson for id, about in course_skills().items() if about.lesson}


def exam_skills_of(notebook: str) -> list[str]:
    """Return the ids of the exam questions on what a notebook of the course teaches."""
    return [id for id, number in exam_lessons().items() if notebook.startswith(f"lesson-{number:02}-")]
