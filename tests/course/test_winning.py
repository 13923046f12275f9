"""What a lesson says about winning is true of the game that its pupil then plays."""

import random
from statistics import mean

import pytest

from tests.support.course import screen_of
from tests.support.winning import CLAIMS, both_ways, challenge, farmer, finish, gap, lesson, results

pytestmark = pytest.mark.slow
SEED = 1


def each(claims):
    return pytest.mark.parametrize("claim", claims, ids=lambda claim: f"{claim.lesson}: {claim.advice}")


@each([claim for claim in CLAIMS if not claim.within])
def test_the_advice_beats_the_misconception(claim):
    assert gap(*both_ways(claim, claim.games, SEED)).low > 0


@each([claim for claim in CLAIMS if claim.within])
def test_what_hardly_matters_has_a_small_gap(claim):
    found = gap(*both_ways(claim, claim.games, SEED))
    assert -claim.within < found.low < found.high < claim.within


def advised(number, id):
    return lesson(number).steps[screen_of(number, id) - 1].screen.right.plain("en")


def lead(dice, follows, errs):
    """Of one bet over another, on the same rolls."""
    random.seed(SEED)
    rolls = [random.choices(range(1, 7), k=dice) for _ in range(2000)]
    return gap(*([int(wins(roll)) for roll in rolls] for wins in (follows, errs)))


def test_lesson_11s_bet_beats_one_on_any_sum():
    bet = int(advised(11, "best-bet"))
    assert lead(2, lambda roll: sum(roll) == bet, lambda roll: sum(roll) == random.randint(2, 12)).low > 0


def test_lesson_14s_choice_beats_the_other():
    target = lesson(14).values["target"]
    ways = {
        "Six times one die": lambda roll: 6 * roll[0] > target,
        "The sum of six dice": lambda roll: sum(roll) > target,
    }
    assert lead(6, ways.pop(advised(14, "behind")), *ways.values()).low > 0


def test_lesson_4_has_about_as_many_turns_left_as_it_says():
    match = challenge(4)
    turns = mean(finish(match, farmer, seed).turn - match.position.turn for seed in range(400))
    assert round(turns) == lesson(4).values["turns_left"]


def test_lesson_5_is_played_with_the_ten_goats_of_its_question():
    assert challenge(5).layout.animals == 10


def test_in_lesson_9_one_game_can_mislead_and_the_same_dice_sharpen_the_gap():
    (claim,) = [claim for claim in CLAIMS if claim.lesson == 9]
    better, worse = both_ways(claim, 100, SEED)
    on_new_dice = results(challenge(9), claim.errs, 100, SEED + 1)
    assert any(one < other for one, other in zip(better, worse, strict=True))
    assert gap(better, worse).margin < 0.6 * gap(better, on_new_dice).margin
