import json
import re
from collections import Counter

import pytest

from farmwidgets.i18n import decimal
from farmwidgets.lessons import mark
from farmwidgets.lessons.practice import drawing
from farmwidgets.lessons.practice.attempts import LEVELS
from farmwidgets.lessons.practice.family import Deck, Family, course_families
from farmwidgets.lessons.practice.problem import Problem
from farmwidgets.lessons.practice.skills import exam_lessons
from farmwidgets.lessons.screens.identity import digest
from farmwidgets.lessons.writing.text import PAIR
from tests.support.course import each_taught_lesson, lesson
from tests.support.derivations import derived
from tests.support.servers import ROOT

SEEDS = 200
RELEASED = json.loads((ROOT / "tests/stored/released-questions.json").read_bytes())
FAMILIES = {id: family for id, family in course_families().items() if id not in exam_lessons()}
each_family = pytest.mark.parametrize("family", FAMILIES.values(), ids=FAMILIES)
# A number, and a word after it that does not agree with it.
ONE_OF_MANY = {
    "en": r"(?<![\d.,/])\b1 (\w+ )?(dice|times|tries|rolls|points|failures|goals|seeds|crows|cards|lights|sixes|marbles)\b",
    "fr": r"(?<![\d,/])\b1 (dés|essais|lancers|points|échecs|buts|graines|corbeaux|tickets|feux|tours|billes|sont)\b",
}
MANY_OF_ONE = {
    "en": r"(?<![\d.])\b[2-9] (die|time|try|point|failure|goal|seed|crow|pays|gives)\b",
    "fr": r"(?<![\d,])\b[2-9] (dé|essai|point|échec|but|graine|corbeau|tour|rapporte|convient)\b",
}


def problems(family):
    """The seeds take the levels in turn."""
    return [(level := LEVELS[seed % 3], family(level, family.first_seed + seed)) for seed in range(SEEDS)]


@each_family
def test_the_answer_is_the_one_found_another_way(family):
    for level, problem in problems(family):
        found = derived(family.id, level, problem)
        assert problem.question.answer == (pytest.approx(found, abs=1e-9) if type(found) is float else found)


@each_family
def test_each_misconception_is_told_apart_however_it_is_written(family):
    for _, problem in problems(family):
        question = problem.question
        assert problem.wrong
        for idea, value in [(None, question.answer), *problem.wrong.items()]:
            for text in (str(value), decimal(value, question.places, "fr")):
                question.on_answer(data := question.start(), text, "fr")
                [made] = question.tries(data)
                assert (made.right, problem.misconception(made.mistake)) == (idea is None, idea)


@each_family
def test_its_texts_are_whole_and_agree_in_both_languages(family):
    for _, problem in problems(family):
        assert problem.text.plain("en") != problem.text.plain("fr") and len(problem.steps.lines) >= 2
        for lang in PAIR:
            shown = " ¶ ".join(
                text.plain(lang) for text in [problem.text, problem.hint, *problem.steps.lines]
            )
            assert not re.search(r"[{}$\\]|\w\|\w|\(\)|\d[.,]\d{7}|None|  ", shown)
            assert not re.search(ONE_OF_MANY[lang], shown) and not re.search(MANY_OF_ONE[lang], shown)
            assert lang == "en" or not re.search(r"\d\.\d|(?<![\w-])(de|que|le|la) [aeiouéè]|'", shown)


@each_family
def test_each_level_has_a_question_for_every_pupil_of_a_class(family):
    for level in LEVELS:
        seen = set()
        drawn = (family(level, family.first_seed + seed) for seed in range(SEEDS))
        assert any(seen.add(problem.fingerprint) or len(seen) == 30 for problem in drawn)


@each_family
def test_no_answer_pays_to_guess(family):
    for level in LEVELS:
        answers = Counter(family(level, family.first_seed + seed).exact for seed in range(300))
        assert max(answers.values()) <= 0.4 * 300, (level, answers.most_common(3))


def test_the_longest_exact_answer_can_be_typed():
    family = course_families()["false-alarms"]
    longest = max((family(2, seed).question.answer for seed in range(1000)), key=lambda one: len(str(one)))
    assert mark(str(longest), longest)


def test_a_seed_gives_the_question_that_it_always_gave():
    """A hand-in names its questions by their seeds. Their words may change, but not their numbers."""
    stored = json.loads((ROOT / "tests/stored/questions.json").read_bytes())
    for id, answers in stored.items():
        family = course_families()[id]
        assert (
            digest([family(level, seed).question.answer for level in LEVELS for seed in range(5)]) == answers
        )


@pytest.mark.parametrize("id", RELEASED)
def test_a_released_quiz_deals_the_same_seeds(id):
    """A quiz passes over a seed whose question it has dealt, so new words must tell the same questions apart."""
    decks = [Deck(course_families()[id], level, "stored", first_edition=True) for level in LEVELS]
    assert digest([[deck.seed(place) for place in range(45)] for deck in decks]) == RELEASED[id]["decks"]


@pytest.mark.parametrize("id", RELEASED)
def test_a_question_stored_in_released_words_keeps_its_hint_and_solution(id):
    family = course_families()[id]
    for attempt in RELEASED[id]["attempts"]:
        assert drawing.problem_of(attempt, family) is family(attempt["level"], attempt["seed"])


def test_a_question_with_other_numbers_and_the_same_answer_is_another_question():
    def halves(red):
        def make(rng):
            return Problem(f"{red} of {2 * red} are red.", "1/2", steps=["Count them.", "Divide."])

        return Family("halves", "Halves", make)

    attempt = drawing.new(halves(3), 1, 0)
    assert drawing.problem_of(attempt, halves(4)).text.plain("en") == "3 of 6 are red."


def test_the_bus_is_late_more_often_when_it_is_wet():
    for _, problem in problems(course_families()["total-probability"]):
        late = dict(re.findall(r"If it is (\w+), [a-z ]+ (0\.\d)", problem.text.plain("en")))
        assert 0.6 >= float(late["wet"]) > 0.2 >= float(late["dry"])


@each_taught_lesson
def test_a_lesson_has_three_families_and_another_like_each_question(number):
    built = lesson(number)
    questions = [step for step in built.steps if step.screen.kind in ("numeric", "choice")]
    assert len(built.families) >= 3 and all(step.skill and step.screen.repeat for step in questions)
