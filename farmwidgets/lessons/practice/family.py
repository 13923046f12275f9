"""A family of generated questions, which practises one skill at three levels."""

import inspect
import pkgutil
import random
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cache, partial
from importlib import import_module
from typing import Any, NamedTuple

from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.practice.attempts import SEEDS
from farmwidgets.lessons.practice.problem import Problem, expect_problem
from farmwidgets.lessons.writing import checks
from farmwidgets.lessons.writing.text import Text, Wording

MOST_DRAWS = 1000  # for one question whose wrong answers can be told apart
MOST_REPEATS = 40  # in a row, before a family is taken to have no new question
MOST_REMEMBERED = 500


def _draw(make: Callable[..., Any], id: str, is_revised: bool, level: int, seed: int) -> Problem:
    """Draw one question.

    `random` gives the same numbers for a text seed in every Python, so a hand-in need only name its seed.
    """
    takes_level = len(inspect.signature(make).parameters) > 1
    rng = random.Random(f"{id} {level} {seed}")
    if is_revised:
        make = partial(make, is_revised=seed >= SEEDS)
    for _ in range(MOST_DRAWS):
        problem = expect_problem(make(rng, level) if takes_level else make(rng))
        if problem and problem.is_telling:
            return problem
    raise FarmError("author.untelling", name=id, level=level)


class Family:
    """A skill, and the function that makes its questions.

    Stored work names its questions by their seeds. So a family whose numbers have been `revised` keeps its first edition
    for the seeds below SEEDS, and new questions take their seeds from `first_seed` on.
    """

    def __init__(self, id: str, skill: Wording, make: Callable[..., Any], revised: bool = False) -> None:
        self.id, self.skill, self.first_seed = id, Text(skill), SEEDS if revised else 0
        # The author's function is reached through this alone, so it can stay in another process.
        self.draw = partial(_draw, checks.function(make, "family"), id, revised)
        self._drawn: dict[tuple[int, int], Problem] = {}

    def __call__(self, level: int = 1, seed: int = 0) -> Problem:
        """The same level and seed always give the same question."""
        if (level, seed) not in self._drawn:
            if len(self._drawn) >= MOST_REMEMBERED:
                self._drawn.clear()
            self._drawn[level, seed] = self.draw(level, seed)
        return self._drawn[level, seed]

    def __repr__(self) -> str:
        return f"<Family {self.id}>"


def family(id: str, skill: Wording, revised: bool = False) -> Callable[[Callable[..., Any]], Family]:
    return partial(Family, id, skill, revised=revised)


class Deck:
    """A family's questions at one level, in an order that repeats none until it has to."""

    def __init__(self, family: Family, level: int, shuffle: str, first_edition: bool = False) -> None:
        self.family, self.level = family, level
        self._first_seed = 0 if first_edition else family.first_seed
        self._rng = random.Random(shuffle)
        self._seeds: list[int] = []
        self._seen: set[Hashable] = set()

    def seed(self, place: int) -> int:
        while len(self._seeds) <= place:
            self._seeds.append(self._fresh_seed())
        return self._seeds[place]

    def _fresh_seed(self) -> int:
        """A seed on which the author's function fails is passed over, unless they all do."""
        for repeats in range(2 * MOST_REPEATS):
            seed = self._first_seed + self._rng.randrange(SEEDS)
            if repeats == MOST_REPEATS:
                self._seen.clear()
            with suppress(FarmError):
                if (fingerprint := self.family(self.level, seed).fingerprint) not in self._seen:
                    self._seen.add(fingerprint)
                    return seed
        self.family(self.level, seed)
        return seed


class Topic(NamedTuple):
    """A lesson, and the families that practise it."""

    name: str
    title: Text
    families: list[Family]


@cache
def course_families() -> dict[str, Family]:
    """Return the families of our own course, by id. They are found by name, since the course imports this package."""
    package = import_module("farmwidgets.course.families")
    found = pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    modules = [import_module(one.name) for one in found]
    return {one.id: one for module in modules for one in vars(module).values() if isinstance(one, Family)}
