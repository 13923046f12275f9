"""An exit ticket or a test. Every version has the same skills at the same levels, with numbers of its own."""

import random
from collections.abc import Sequence
from functools import partial
from itertools import zip_longest

from farmwidgets.core.errors import FarmError, whole
from farmwidgets.lessons.practice.attempts import LEVELS
from farmwidgets.lessons.practice.family import Deck, Family, Topic, course_families
from farmwidgets.lessons.practice.problem import Problem
from farmwidgets.lessons.screens.identity import digest
from farmwidgets.lessons.screens.settings import Version

MOST_QUESTIONS = 50
MOST_VERSIONS = 200
SHORT_ID = 5  # characters
REVISED = (
    "n"  # ends the name of a question on a revised family. Any other name is for a family's first edition
)


class QuestionVersions:
    """One question of a quiz, in all its versions.

    The questions on one chosen skill share a `shuffle`, and each has its `turn` of so many, so that no two are the same.
    """

    def __init__(
        self,
        family: Family,
        level: int,
        shuffle: str,
        turn: tuple[int, int] = (0, 1),
        first_edition: bool = False,
    ) -> None:
        self._deck = partial(Deck, family, first_edition=first_edition)
        self.family, self.level, self._shuffle, self._turn = family, level, shuffle, turn
        self._decks = {level: self._deck(level, shuffle) for level in LEVELS}

    def level_in(self, version: Version) -> int:
        return shifted(self.level, version.shift)

    def seed(self, version: Version) -> int:
        level, (turn, turns) = self.level_in(version), self._turn
        deck = self._deck(level, f"{self._shuffle} {version.key}") if version.key else self._decks[level]
        return deck.seed(version.number % MOST_VERSIONS * turns + turn)

    def problem(self, version: Version) -> Problem:
        return self.family(self.level_in(version), self.seed(version))


def shifted(level: int, shift: int) -> int:
    return min(max(level + shift, LEVELS[0]), LEVELS[-1])


def short_id(family: str) -> str:
    return digest(family)[:SHORT_ID]


def picked_name(id: str, level: int | None = None) -> str:
    """Return what a recipe calls a question on this family. It has a `level` if the teacher chose one."""
    ours = course_families().get(id)
    return f"{short_id(id)}{level or ''}{REVISED if ours and ours.first_seed else ''}"


def rising_level(number: int, count: int) -> int:
    return LEVELS[len(LEVELS) * number // count]


def levels(picked: Sequence[str]) -> list[int]:
    """Return each question's level. It follows its family's short id if the teacher chose it, and otherwise it rises."""
    chosen = {str(level): level for level in LEVELS}
    return [
        chosen.get(one[SHORT_ID:].removesuffix(REVISED), rising_level(number, len(picked)))
        for number, one in enumerate(picked)
    ]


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
    """Return the questions of a quiz. A family that has gone leaves the others as they were."""
    known = {short_id(family.id): family for topic in topics for family in topic.families}
    ids, found = [one[:SHORT_ID] for one in picked], []
    for number, (id, level) in enumerate(zip(ids, levels(picked), strict=True)):
        if id not in known:
            continue
        if picked[number] in (id, id + REVISED):
            shuffle, turn = f"{seed} {number}", (0, 1)
        else:
            shuffle, turn = f"{seed} {id}", (ids[:number].count(id), ids.count(id))
        found.append(QuestionVersions(known[id], level, shuffle, turn, not picked[number].endswith(REVISED)))
    if not found:
        raise FarmError("set.no_families")
    return found
