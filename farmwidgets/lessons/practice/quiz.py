"""An exit ticket or a test. Every version has the same skills at the same levels, with numbers of its own."""

import random
from collections.abc import Sequence
from itertools import zip_longest

from farmwidgets.core.errors import FarmError, whole
from farmwidgets.lessons.practice.attempts import LEVELS
from farmwidgets.lessons.practice.family import Deck, Family, Topic
from farmwidgets.lessons.practice.problem import Problem
from farmwidgets.lessons.screens.identity import digest
from farmwidgets.lessons.screens.settings import Version

MOST_QUESTIONS = 50
MOST_VERSIONS = 200


class QuestionVersions:
    """One question of a quiz, in all its versions."""

    def __init__(self, family: Family, level: int, shuffle: str) -> None:
        self.family, self.level, self._shuffle = family, level, shuffle
        self._deck = Deck(family, level, shuffle)

    def seed(self, version: Version) -> int:
        deck = Deck(self.family, self.level, f"{self._shuffle} {version.key}") if version.key else self._deck
        return deck.seed(version.number % MOST_VERSIONS)

    def problem(self, version: Version) -> Problem:
        return self.family(self.level, self.seed(version))


def short_id(family: Family) -> str:
    return digest(family.id)[:5]


def pick(topics: Sequence[Topic], count: int, seed: int) -> list[Family]:
    """Return a family for each question. The lessons take turns. With a `count` of 0, each skill comes once."""
    rng = random.Random(f"quiz {seed}")
    shuffled = [rng.sample(topic.families, len(topic.families)) for topic in topics]
    in_turn = {family.id: family for row in zip_longest(*shuffled) for family in row if family}
    families = list(in_turn.values())
    most = min(len(LEVELS) * len(families), MOST_QUESTIONS)
    count = whole(count or min(len(families), most), "questions", 1, most)
    return [families[number % len(families)] for number in range(count)]


def questions(topics: Sequence[Topic], picked: Sequence[str], seed: int) -> list[QuestionVersions]:
    """Return the questions of a quiz, at rising levels. A family that has gone leaves the others as they were."""
    known = {short_id(family): family for topic in topics for family in topic.families}
    found = [
        QuestionVersions(known[id], LEVELS[len(LEVELS) * number // len(picked)], f"{seed} {number}")
        for number, id in enumerate(picked)
        if id in known
    ]
    if not found:
        raise FarmError("set.no_families")
    return found
