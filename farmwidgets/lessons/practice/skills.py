"""The labels by which a teacher finds a skill."""

from collections.abc import Mapping, Sequence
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


def course_skills() -> Mapping[str, About]:
    """Return the labels of our own families, by id. They are found by name, since the course imports this package."""
    return import_module("farmwidgets.course.skills").SKILLS
