"""An exit ticket or a test. Every version has the same skills at the same levels, with numbers of its own."""

import random
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from farmwidgets.core.errors import FarmError, whole
from farmwidgets.core.reading import Reading
from farmwidgets.i18n import say
from farmwidgets.lessons import marking
from farmwidgets.lessons.activity import Activity
from farmwidgets.lessons.identity import digest
from farmwidgets.lessons.practice import attempts
from farmwidgets.lessons.practice.drill import Drill
from farmwidgets.lessons.practice.family import LEVELS, Deck, Family
from farmwidgets.lessons.practice.problem import Problem
from farmwidgets.lessons.practice.skills import Topic
from farmwidgets.lessons.questions import ANSWER_BOX
from farmwidgets.lessons.states import GeneratedView
from farmwidgets.lessons.terms import Terms, Version
from farmwidgets.ui.states import Json

MOST_QUESTIONS = 50
MOST_VERSIONS = 200


class Place:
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
    """One for each question. The lessons take turns. With a `count` of 0, each skill comes once."""
    rng = random.Random(f"quiz {seed}")
    shuffled = [rng.sample(topic.families, len(topic.families)) for topic in topics]
    in_turn = {family.id: family for row in zip_longest(*shuffled) for family in row if family}
    families = list(in_turn.values())
    most = min(len(LEVELS) * len(families), MOST_QUESTIONS)
    count = whole(count or min(len(families), most), "questions", 1, most)
    return [families[number % len(families)] for number in range(count)]


def places(topics: Sequence[Topic], picked: Sequence[str], seed: int) -> list[Place]:
    """The level rises. A family that has gone leaves the others as they were."""
    known = {short_id(family): family for topic in topics for family in topic.families}
    found = [
        Place(known[id], LEVELS[len(LEVELS) * number // len(picked)], f"{seed} {number}")
        for number, id in enumerate(picked)
        if id in known
    ]
    if not found:
        raise FarmError("set.no_families")
    return found


class Dealt(Drill):
    """A question of an exit ticket, with feedback, a hint and a solution. One of an outline has no `place`."""

    minutes = 3

    def __init__(self, place: Place | None) -> None:
        super().__init__([place.family] if place else [])
        self.place = place

    def subject(self) -> Any:
        return [self.place.family.id, self.place.level] if self.place else None

    def dealt(self, data: Json, version: Version) -> Json:
        if data["attempts"] or self.place is None:
            return data
        return {"attempts": [attempts.new(self.place.family, self.place.level, self.place.seed(version))]}

    def done(self, data: Json) -> bool:
        return any(map(attempts.is_over, data["attempts"]))


class Sealed(Dealt):
    """A question of a test. Whatever is in its box is the pupil's answer, and it says nothing of the mark."""

    kind, is_sealed, counts_drafts = "sealed", True, True

    def under(self, terms: Terms, data: Json) -> Activity:
        return _Released(self.place) if terms.released else self

    def done(self, data: Json) -> bool:
        return any(attempt["tries"] for attempt in data["attempts"])

    def merged(self, older: Json, newer: Json) -> Json:
        return newer

    def view(self, data: Json) -> GeneratedView:
        view = super().view(data)
        return {
            **view,
            "solved": False,
            "feedback": None,
            "hint": None,
            "solution": None,
            "misconception": None,
        }

    def boxes(self, data: Json) -> list[str]:
        return [ANSWER_BOX]

    def read_box(self, data: Json, box: str, text: str, lang: str) -> Reading:
        attempt = data["attempts"][-1]
        given = marking.read_answer(text, lang, attempt["places"], attempt["chance"])
        if attempt["chance"]:  # even for a known mistake, or the refusal would tell it apart
            marking.check_probability(text, given)
        return given

    def enter(self, data: Json, box: str, text: str, lang: str) -> None:
        """An empty box takes the answer back."""
        attempt, problem = data["attempts"][-1], self.posed(data)
        given = problem.question.typed(text, lang)
        attempt["tries"] = [given | {"help": 0}] if given["text"] else []
        attempts.judge(attempt, problem)

    def on_answer(self, data: Json, text: str, lang: str) -> None:
        self.read_box(data, ANSWER_BOX, text, lang)
        self.enter(data, ANSWER_BOX, text, lang)

    def on_help(self, data: Json, level: int) -> None:
        raise FarmError("quiz.no_help")


class _Released(Dealt):
    """A question of a test whose marks are out."""

    def view(self, data: Json) -> GeneratedView:
        """The usual feedback would offer another try."""
        view = super().view(data)
        feedback = say("quiz.wrong") if view["feedback"] and not view["misconception"] else view["feedback"]
        return {**view, "solution": self.posed(data).steps, "hint": None, "feedback": feedback}

    def boxes(self, data: Json) -> list[str]:
        return []

    def on_answer(self, data: Json, text: str, lang: str) -> None:
        raise FarmError("quiz.over")

    def on_help(self, data: Json, level: int) -> None:
        raise FarmError("quiz.over")
