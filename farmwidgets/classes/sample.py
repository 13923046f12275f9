"""The sample class: two dozen simulated pupils, and what they are set. It is never stored."""

import random
from typing import NamedTuple

from farmwidgets.core.plain_text import bare
from farmwidgets.i18n import translate
from farmwidgets.lessons.lesson import Lesson
from farmwidgets.lessons.loading.sets import Kind, Recipe
from farmwidgets.lessons.practice.quiz import picked_name
from farmwidgets.lessons.records.work import Work
from farmwidgets.lessons.screens.settings import Version
from farmwidgets.lessons.screens.simulated_pupil import SimulatedPupil, can_be_simulated

_GATE, LESSON = "lesson-01-open-the-gate", "lesson-02-is-a-crow-due"
_FIRST_SKILLS = ("count-faces", "expected-count", "marbles")
_LATER_SKILLS = ("no-memory", "relative-frequency", "catching-up")
WEAKEST, STRONGEST = 0.35, 0.9
MOST_GROWTH = 0.05  # of a pupil's ability, from one activity to the next
ABSENT = 0.05  # the share of the class that misses an activity
SECONDS_ON_SCREEN = 60


def _quiz(kind: Kind, seed: int, lessons: tuple[str, ...], skills: tuple[str, ...]) -> str:
    """Return the name of a quiz. Its skills are chosen, since some others are slow to draw questions for."""
    return Recipe(kind, len(skills), seed, lessons, tuple(map(picked_name, skills))).name


QUIZZES = (  # the oldest first
    _quiz("ticket", 1, (_GATE,), _FIRST_SKILLS),
    _quiz("homework", 2, (_GATE,), 2 * _FIRST_SKILLS),
    _quiz("ticket", 3, (LESSON,), _LATER_SKILLS),
    _quiz("test", 4, (_GATE, LESSON), _FIRST_SKILLS + _LATER_SKILLS),
)


class Member(NamedTuple):
    """A pupil of the sample class."""

    name: str
    key: str
    ability: float
    growth: float
    written: str

    def work(self, lesson: Lesson, version: Version, turn: int, ended: float, share: float = 1) -> Work:
        """Return their work on the first `share` of a lesson. `turn` counts the activities that came before it."""
        work, rng = Work(lesson), random.Random(f"{self.key} {turn}")
        pupil = SimulatedPupil(self.key, min(self.ability + turn * self.growth, 1), self.written)
        steps = work.steps[: round(share * len(work.steps))]
        for left, step in zip(range(len(steps), 0, -1), steps, strict=True):
            if can_be_simulated(step.screen):
                data, time = (
                    pupil.work_on(step.screen, work.data(step), version, rng),
                    ended - left * SECONDS_ON_SCREEN,
                )
                step.screen.stamp(data, time)
                work.record = work.with_data(step, data, time=time)
        work.record = work.at(len(steps))
        return work

    def misses(self, turn: int) -> bool:
        return random.Random(f"{self.key} misses {turn}").random() < ABSENT


def class_name(lang: str) -> str:
    return translate(lang, "sample.class_name")


def members(lang: str) -> list[Member]:
    """Return the pupils in the order of their names. Every sample class has the same ones."""
    names, answers = (translate(lang, f"sample.{key}").split("\n") for key in ("names", "written"))
    rng, found = random.Random("sample"), []
    for place, name in enumerate(rng.sample(names, len(names))):
        ability = WEAKEST + (STRONGEST - WEAKEST) * place / (len(names) - 1)
        written = answers[place * len(answers) // len(names)]  # they go from the worst to the best
        labelled = translate(lang, "sample.pupil_name", name=name)
        found.append(Member(labelled, f"sample{place}", ability, rng.uniform(0, MOST_GROWTH), written))
    return sorted(found, key=lambda member: bare(member.name))
