"""The part of a teacher's page on which they choose a quiz's questions by skill, and preview them."""

import secrets
from contextlib import ExitStack, closing
from functools import cached_property
from pathlib import Path
from typing import Literal

from farmwidgets.core.errors import FarmError, whole
from farmwidgets.lessons.loading import opening, sets, skill_list
from farmwidgets.lessons.loading.skill_list import ListedSkill, Pick
from farmwidgets.lessons.pages.states import PickerState, SampleQuestion
from farmwidgets.lessons.practice import quiz
from farmwidgets.lessons.practice.attempts import LEVELS
from farmwidgets.lessons.practice.family import Deck, Family, course_families
from farmwidgets.lessons.practice.skills import EXAMS
from farmwidgets.ui.link import Link
from farmwidgets.ui.page import Part
from farmwidgets.ui.scheduler import aside


class SkillPicker(Part):
    """It shows no answer, since its page may be projected. Each pupil gets other numbers than those that it shows."""

    def __init__(self, link: Link, folder: Path) -> None:
        self.link, self.folder = link, folder
        self.is_open = False
        self._sample: SampleQuestion | None = None
        self._questions: list[SampleQuestion] = []
        self._own_families: dict[str, Family] = {}
        self._loadings = ExitStack()  # of the teacher's own lessons, whose processes draw their questions

    def close(self) -> None:
        self._loadings.close()

    @cached_property
    def skills(self) -> dict[str, ListedSkill]:
        return skill_list.skills_in(self.folder)

    def state(self) -> PickerState | None:
        if not self.is_open:
            return None
        return {
            "skills": [
                {
                    "id": id,
                    "name": skill.name(id, self.link.lang),
                    "topic": skill.about.topic,
                    "ages": skill.about.ages,
                    "exams": [*skill.about.exams],
                    "in_parts": bool(skill.about.lesson),
                }
                for id, skill in self.skills.items()
            ],
            "exams": [*EXAMS],
            "sample": self._sample,
            "questions": self._questions,
        }

    def recipe(self, kind: str, lessons: list[str], questions: int) -> sets.Recipe:
        """Return the recipe of the chosen questions while the picker is open, and otherwise of these whole lessons."""
        if not self.is_open:
            return sets.Recipe.new(kind, lessons, questions)
        return skill_list.recipe(
            kind, [Pick(one["skill"], one["level"]) for one in self._questions], self.skills
        )

    def _family(self, id: str) -> Family:
        if self.skills[id].own_name and id not in self._own_families:
            with aside():
                lesson, loading = opening.now(self.folder, self.skills[id].lesson)
            self._loadings.enter_context(closing(loading))
            self._own_families |= lesson.families
        if (family := self._own_families.get(id) or course_families().get(id)) is None:
            raise FarmError("skills.unknown", name=id)
        return family

    def _drawn(self, skill: str, level: int, count: int = 1) -> list[SampleQuestion]:
        family = self._family(skill_list.checked(self.skills, skill, level).skill)
        deck = Deck(family, level, secrets.token_hex(4))
        problems = [family(level, deck.seed(place)) for place in range(count)]
        return [
            {"skill": skill, "level": level, "text": one.text, "board": one.board, **one.on_paper()}
            for one in problems
        ]

    def _place(self, place: int) -> int:
        return whole(place, "question", 0, len(self._questions) - 1)

    def on_skills_open(self, on: bool) -> None:
        self.is_open = on and bool(self.skills)

    def on_skills_sample(self, skill: str | None, level: int = 1) -> None:
        self._sample = self._drawn(skill, level)[0] if skill else None

    def on_skills_add(self, skill: str, level: int, count: int) -> None:
        if not 0 < count <= quiz.MOST_QUESTIONS - len(self._questions):
            raise FarmError("skills.none_or_many", most=quiz.MOST_QUESTIONS)
        self._questions += self._drawn(skill, level, count)
        self._sample = None

    def on_skills_choose(self, skills: list[str], levels: list[int]) -> None:
        """Open the picker on these questions, such as a unit's homework."""
        if not 0 < len(skills) == len(levels) <= quiz.MOST_QUESTIONS:
            raise FarmError("skills.none_or_many", most=quiz.MOST_QUESTIONS)
        self._questions = [self._drawn(*pick)[0] for pick in zip(skills, levels, strict=True)]
        self.is_open, self._sample = True, None

    def on_skills_for_exam(self, lessons: list[str]) -> None:
        """Open the picker on one exam question for each skill of these lessons, at the middle level."""
        if not (
            skills := [id for id, one in self.skills.items() if one.about.lesson and one.lesson in lessons]
        ):
            raise FarmError("skills.no_exam_questions")
        self.on_skills_choose(skills, [LEVELS[1]] * len(skills))

    def on_skills_level(self, place: int, level: int) -> None:
        [self._questions[place]] = self._drawn(self._questions[self._place(place)]["skill"], level)

    def on_skills_move(self, place: int, to: int) -> None:
        place, to = self._place(place), self._place(to)
        self._questions.insert(to, self._questions.pop(place))

    def on_skills_remove(self, place: int) -> None:
        del self._questions[self._place(place)]

    def on_skills_swap(self, place: int, among: list[str]) -> None:
        """Put the next skill of the same topic in a question's place. Those `among` the teacher's filter come first."""
        question, ids = self._questions[self._place(place)], [*self.skills]
        at, used = ids.index(question["skill"]), {one["skill"] for one in self._questions}
        others = ids[at + 1 :] + ids[: at + 1]
        old = self.skills[question["skill"]].about
        skill = min(
            others,
            key=lambda id: (
                self.skills[id].about.topic != old.topic,
                id == ids[at],
                id not in among,
                id in used,
                not {*old.exams} <= {*self.skills[id].about.exams},
            ),
        )
        [self._questions[place]] = self._drawn(skill, question["level"])

    def on_skills_shift(self, by: Literal[-1, 1]) -> None:
        """Make every question one level easier or harder."""
        self._questions = [
            one
            if quiz.shifted(one["level"], by) == one["level"]
            else self._drawn(one["skill"], one["level"] + by)[0]
            for one in self._questions
        ]
