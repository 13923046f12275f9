"""The skills of a folder's lessons, and a quiz or a practice that is made from some of them."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from farmwidgets.core.errors import FarmError, excerpt, whole
from farmwidgets.lessons.loading import catalogue, sets
from farmwidgets.lessons.practice import quiz
from farmwidgets.lessons.practice.attempts import LEVELS
from farmwidgets.lessons.practice.family import course_families
from farmwidgets.lessons.practice.skills import OWN_TOPIC, About, course_skills, exam_skills_of

ALL_AGES = (8, 18)
MOST_HARD_SKILLS = 4


class ListedSkill(NamedTuple):
    lesson: str  # the first that has its family
    about: About
    own_name: Mapping[str, str]  # by language. It is empty for a skill of the course

    def name(self, id: str, lang: str) -> str:
        return self.own_name[lang] if self.own_name else course_families()[id].skill.plain(lang)


class Pick(NamedTuple):
    """One question of a quiz."""

    skill: str
    level: int


def skills_in(folder: Path) -> dict[str, ListedSkill]:
    """Return the skills by id: the course's by topic, and then the teacher's own."""
    found: dict[str, ListedSkill] = {}
    for lesson, listing in catalogue.listings(folder).items():
        for id, name in listing["skills"].items():
            found.setdefault(
                id, ListedSkill(lesson, course_skills().get(id, About(OWN_TOPIC, ALL_AGES)), name)
            )
        for id in exam_skills_of(lesson) if listing["skills"] else ():
            found.setdefault(id, ListedSkill(lesson, course_skills()[id], {}))
    return {id: found[id] for id in [*course_skills(), *found] if id in found}


def checked(skills: Mapping[str, ListedSkill], skill: str, level: int) -> Pick:
    if skill not in skills:
        raise FarmError("skills.unknown", name=excerpt(skill))
    return Pick(skill, whole(level, "level", LEVELS[0], LEVELS[-1]))


def recipe(kind: str, picks: Sequence[Pick], skills: Mapping[str, ListedSkill]) -> sets.Recipe:
    """Return the recipe of exactly these questions. Practice has each skill once, at the pupil's own level."""
    if not 0 < len(picks) <= quiz.MOST_QUESTIONS:
        raise FarmError("skills.none_or_many", most=quiz.MOST_QUESTIONS)
    lessons = sorted({skills[pick.skill].lesson for pick in picks})
    if kind == "practice":
        picked = tuple(dict.fromkeys(quiz.short_id(pick.skill) for pick in picks))
    else:
        picked = tuple(quiz.picked_name(*pick) for pick in picks)
    return sets.Recipe.new(kind, lessons, len(picks))._replace(picked=picked)


def quiz_on_hard(hard: Sequence[str], skills: Mapping[str, ListedSkill]) -> sets.Recipe:
    """Return an exit ticket with an easy question and a middle one on each of the first `hard` skills."""
    if not (known := [id for id in hard if id in skills][:MOST_HARD_SKILLS]):
        raise FarmError("skills.none_hard")
    return recipe("ticket", [Pick(id, level) for level in LEVELS[:2] for id in known], skills)
