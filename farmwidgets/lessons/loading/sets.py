"""Practice, exit tickets and tests. Each is a lesson that is put together from the families of others.

Its name says all of it, so rooms, links and exports treat it as any lesson. No notebook's name has a slash.
"""

import re
import secrets
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, get_args

from farmwidgets.core.errors import FarmError, excerpt
from farmwidgets.i18n import translate
from farmwidgets.lessons.lesson import Lesson, Skill
from farmwidgets.lessons.loading import workshop
from farmwidgets.lessons.practice import quiz
from farmwidgets.lessons.practice.family import Topic, course_families
from farmwidgets.lessons.practice.skills import exam_skills_of
from farmwidgets.lessons.screens.identity import digest
from farmwidgets.lessons.screens.practice import SkillList
from farmwidgets.lessons.screens.quiz_question import QuizQuestion
from farmwidgets.lessons.screens.test_question import TestQuestion
from farmwidgets.lessons.writing.text import PAIR

Kind = Literal["practice", "ticket", "homework", "test"]
PRACTICE = "practice/"  # the name of the record that all of a pupil's practice shares
MOST_LESSONS = 40
MOST_SEED = 10**18


class Recipe(NamedTuple):
    purpose: str  # one of Kind. Homework differs from an exit ticket only by its title
    questions: int  # of a quiz, or 0 for one on each skill
    seed: int
    lessons: tuple[str, ...]
    picked: tuple[str, ...] = ()  # each question's family as its `short_id`, with any level that was chosen

    @staticmethod
    def new(kind: str, lessons: Sequence[str], questions: int = 0) -> "Recipe":
        if not 0 < len(lessons) <= MOST_LESSONS:
            raise FarmError("set.no_lessons", most=MOST_LESSONS)
        if kind == "practice":
            return Recipe(kind, 0, 0, tuple(lessons))
        return Recipe(kind, questions, secrets.randbelow(10**6), tuple(lessons))

    @staticmethod
    def named(name: str) -> "Recipe":
        try:
            kind, questions, seed, *lessons = name.split("/")
            if kind in get_args(Kind) and 0 < len(lessons) <= MOST_LESSONS:
                count, *picked = questions.split(".")
                return Recipe(
                    kind, int(count), int(seed), tuple(lessons), tuple(picked[: quiz.MOST_QUESTIONS])
                )
        except ValueError:
            pass
        raise FarmError("lesson.unknown", name=excerpt(name))

    @property
    def name(self) -> str:
        questions = ".".join([str(self.questions), *self.picked])
        return "/".join([self.purpose, questions, str(self.seed), *self.lessons])

    def settled(self, topics: Sequence[Topic]) -> "Recipe":
        """Return the recipe with its skills picked. A quiz then keeps them, whatever families its lessons gain."""
        if not any(topic.families for topic in topics):
            raise FarmError("set.no_families")
        if self.picked or self.purpose == "practice":
            return self
        families = quiz.pick(topics, self.questions, self.seed)
        return self._replace(picked=tuple(quiz.picked_name(family.id) for family in families))


def is_built(name: str) -> bool:
    """Whether a lesson is built from its name. The workshop's lessons are, too."""
    return "/" in name


def is_quiz(name: str) -> bool:
    return is_built(name) and not (name.startswith(PRACTICE) or workshop.is_name(name))


def is_test(name: str) -> bool:
    return name.startswith("test/")


def short_name(name: str) -> str:
    """Return a name for a file. Two sets never share one."""
    return f"{name.split('/')[0]}-{digest(name)[:6]}" if is_built(name) else name


def title(name: str, title_of: Callable[[str], str], lang: str) -> str:
    """Return the title of a lesson or of a set, as `course.js` gives it. `title_of` gives a notebook's own title."""
    if workshop.is_name(name):
        return workshop.title(name, lang)
    lessons = Recipe.named(name).lessons if is_built(name) else (name,)
    numbers = [found and found[1] for found in (re.match(r"lesson-0?(\d+)-", lesson) for lesson in lessons)]
    if not is_built(name):
        return f"{numbers[0]}. {title_of(name)}" if numbers[0] else title_of(name)
    listed = [number or title_of(lesson) for number, lesson in zip(numbers, lessons, strict=True)]
    return translate(lang, "set.title", kind=name.split("/")[0], count=len(lessons), lessons=listed)


def record_name(name: str) -> str:
    return PRACTICE if name.startswith(PRACTICE) else name


def _words(key: str) -> tuple[str, str]:
    english, french = (translate(lang, key) for lang in PAIR)
    return english, french


def with_exam_questions(topics: Sequence[Topic]) -> list[Topic]:
    """Return the topics with the course's exam questions on them. A quiz from whole lessons does not pick these."""
    return [
        topic._replace(
            families=[
                *dict.fromkeys(
                    [*topic.families, *map(course_families().__getitem__, exam_skills_of(topic.name))]
                )
            ]
        )
        for topic in topics
    ]


def _only(topics: Sequence[Topic], picked: Sequence[str]) -> list[Topic]:
    """Return the topics with only the picked families, each of them once."""
    left, found = set(picked), []
    for topic in topics:
        if own := [family for family in topic.families if quiz.short_id(family.id) in left]:
            found.append(topic._replace(families=own))
            left -= {quiz.short_id(family.id) for family in own}
    if not found:
        raise FarmError("set.no_families")
    return found


def built(recipe: Recipe, topics: Sequence[Topic]) -> Lesson:
    """Build the lesson of a settled recipe.

    In practice, the course's other skills come back for a pupil who has had them.
    """
    taught, topics = {family.id for topic in topics for family in topic.families}, with_exam_questions(topics)
    families = {family.id: family for topic in topics for family in topic.families}
    if recipe.purpose == "practice":
        lesson = Lesson(_words("set.practice"), id="farmwidgets practice")
        lesson.is_young = True  # some of its pupils are
        lesson.families = families
        if recipe.picked:
            topics = _only(topics, recipe.picked)
        optional = () if recipe.picked else families.keys() - taught
        skills = SkillList(topics, list(course_families().values()), optional)
        lesson.add_screen("practice", _words("practice.choose"), skills)
        return lesson
    # A pupil's browser is told the lesson's id, so that must not give the seed away.
    # A notebook's quiz is stored under that id, which therefore stays the same when a family is revised.
    unrevised = recipe._replace(picked=tuple(one.removesuffix(quiz.REVISED) for one in recipe.picked))
    lesson = Lesson(_words(f"set.{recipe.purpose}"), id=f"{recipe.purpose}-{digest(unrevised.name)}")
    lesson.is_young, lesson.families = True, families
    for place in quiz.questions(topics, recipe.picked, recipe.seed):
        question = TestQuestion(place) if recipe.purpose == "test" else QuizQuestion(place)
        lesson.add_screen(
            "question", place.family.skill.sources, question, skill=Skill(place.family.id, place.family.skill)
        )
    return lesson
