import json
import random
import re
from fractions import Fraction as F
from functools import partial
from itertools import pairwise

import icepool
import pytest

import farmwidgets as fw
from farmwidgets import assets
from farmwidgets.i18n import LANGUAGES, catalogue, decimal
from farmwidgets.lessons import Experiment, Lesson, pictures
from farmwidgets.lessons.pages import teaching
from farmwidgets.lessons.pages.lesson_page import SoloLessonPage
from farmwidgets.lessons.records.work import Work
from farmwidgets.lessons.screens.numeric import Numeric
from farmwidgets.lessons.screens.predict import Predict
from farmwidgets.lessons.screens.question import Question
from farmwidgets.lessons.screens.simulate import Simulate
from farmwidgets.ui import sync
from tests.support.course import NAMES, PROJECT, each_lesson, each_taught_lesson, lesson, screen_of, screens
from tests.support.paging import Reader


def about(value):
    return pytest.approx(value, abs=5e-5)


# Derived apart from the lessons: each lesson's experiment, if it has one, then its questions with a number for an answer.
# fmt: off
VALUES = {
    1: [F(1, 3), F(2, 3), 10, F(1, 6), F(1, 4)],
    2: [F(1, 6), F(1, 6), 10, F(1, 2)],
    3: [F(671, 1296), 1 - F(11, 36), F(31031, 46656), about(0.4914), F(65, 81), F(657, 1000)],
    4: [F(150, 1296), 10, F(500, 1296), F(2, 3), F(150 + 20 + 1, 1296), F(45, 512)],
    5: [3, 1, F(19, 27), F(6, 5), 3, 30, F(1024, 3125)],
    6: [F(6797, 1296), 3 * F(7, 2), F(17, 4), F(8, 3), F(5, 4)],
    7: [F(302, 671), F(369, 625), F(171, 671), F(30 * 20 + 70 * 60, 100**2), F(65, 81), F(1, 12), 28],
    8: [about(0.0338), F(4 * 5 + 1, 1296), about(0.6441), F(32, 77), F(1, 32)],
    9: [(icepool.d6.pool(2)[2, 1].sum() > icepool.d6.pool(2)[1, 2].sum()).probability(True), 0, 2, F(3, 5), F(4, 25)],
    10: [F(1517616, 450241), F(2 * 625 * 500, 1296**2), about(4.8749), F(3, 2), F(18, 25), F(2, 3)],
    11: [F(1, 6), F(1, 6), F(1, 6), F(1, 2), F(21, 36)],
    12: [F(6, 28), F(16, 28), F(3, 14), F(15 + 6, 45), F(1, 24)],
    13: [F(8 - 2, 8), 12, F(21, 40), 13, F(3, 7)],
    14: [F(35, 12), 105, F(35, 2), F(5, 9), 5834, 50],
    15: [F(3, 5), 6, F(3, 5), 4],
}
QUOTED = {
    1: {"good": 5, "groups": 3, "openings": 2},
    2: {"good": 2, "groups": 7, "half": 500, "ben": F(500, 3), "risk": F(67100, 1296)},
    3: {"three": F(125, 216), "some": F(7776 - 3125, 7776)},
    4: {"none": F(625, 1296), "pairs": 15, "two": F(9375, 46656), "usual": F(5, 2), "tail": F(2906, 46656),
        "never": F(625 + 500, 1296) ** 3},
    5: {"median": 2, "unlucky": F(32, 243), "second": F(3, 16), "fourth": F(27, 256), "sooner": F(175, 256),
        "each": 4},
    6: {"odd": F(5, 2), "harvest": F(25, 2), "again": F(6 * 20 + 21, 36)},
    7: {"both": F(151, 648), "ratio": F(2, 11), "total": F(2, 3), "either": F(36 - 16, 36)},
    8: {"power": about(0.4312), "even": F(32, 37), "small": F(16, 216), "some": about(0.4013), "after": F(3, 7)},
    9: {"lucky": F(3 + 2 + 1, 36), "low": 5, "narrow": 4},
    10: {"e1": F(1296, 671), "paths": F(3, 8), "leaf": 4, "leaves": 8, "settled": F(3, 4)},
    11: {"five": 4, "mixed": 2},
    12: {"markets": 70, "pumpkins": 4, "blues": F(3, 10), "share": F(3, 5)},
    13: {"a": 5, "b": 4, "both": 3, "either": 13},
    14: {"spread": 4, "tripled": 36, "three": 12, "bound": F(4, 25), "large": F(1, 3),
         "small": (6 @ icepool.d6).probability(">", 27)},
    15: {"with_coins": F(2, 3), "parts": 6, "at_once": 3, "reply": 2},
}
# fmt: on


@each_taught_lesson
def test_the_computed_values_are_the_exact_ones(number):
    predicted = [predict.experiment.exact for predict in screens(number, Predict)]
    assert [*predicted, *(question.answer for question in screens(number, Numeric))] == VALUES[number]
    quoted = QUOTED.get(number, {})
    assert {name: lesson(number).values[name] for name in quoted} == quoted


def test_the_pumpkins_of_a_market():
    [picture] = screens(12, pictures.Distribution)
    law = picture.experiment.distribution
    assert (law[0], law[2]) == (F(1, 70), F(18, 35))


@pytest.mark.parametrize("number", [*range(1, 12), 15])
def test_the_simulation_settles_on_the_exact_value(number):
    random.seed(number)
    [simulate] = screens(number, Simulate)
    list(simulate.on_run(data := simulate.start(), 10_000) or [])
    value, low, high = simulate.estimate(10_000, data["sum"], data["squares"])
    assert abs(value - simulate.experiment.exact * simulate.per) < 0.8 * (high - low)


COURSE = json.loads((assets.STATIC / "course/course.json").read_bytes())


@each_taught_lesson
def test_the_shape_of_a_lesson(number):
    built = lesson(number)
    phases = [row["phase"] for row in teaching.plan(built)]
    assert {"explain", "win"} <= set(phases)
    assert phases[-3:] == ["beyond", "words", "summary"]
    stages = [phase for phase in phases if phase in ("predict", "play", "simulate")]
    assert stages in (["predict", "play", "simulate"], ["predict", "simulate"], [])
    assert all(step.board for step in built.steps if step.screen.kind == "predict")
    assert len(screens(number, Question)) >= 5
    assert isinstance(built.steps[-2].screen, Question) and all(
        built.aims[key] for key in built.aims.keys() - {"criteria"}
    )
    listed = COURSE["lessons"][number - 1]
    assert (listed["name"], tuple(listed["ages"])) == (NAMES[number - 1], built.ages)
    assert listed["minutes"] == sum(row["minutes"] for row in teaching.plan(built))
    for lang in LANGUAGES:
        assert built.title.text(lang) == catalogue(lang)[f"course.{number}"].split("\n")[:1]


def test_the_project_fills_two_periods_and_has_marking_criteria():
    built = lesson(PROJECT)
    minutes = [step.screen.minutes for step in built.steps]
    assert 45 <= sum(minutes[:6]) <= 60 and 30 <= sum(minutes[6:]) <= 60 and len(built.aims["criteria"]) == 4
    race = fw.Sampler(screens(PROJECT, pictures.Sampler)[0].own)
    assert race.exact == pytest.approx(F(1, 3) / (1 - F(4, 9)))
    assert len({step.slot for step in built.steps if step.screen.kind == "designer"}) == 1


@each_lesson
def test_every_screen_can_be_opened_and_is_found_again(number):
    work = Work(lesson(number))
    work.record["brought"] = len(work.steps)
    for index in range(len(work.steps) + 1):
        assert Work(work.lesson, work.at(index)).index == index


def test_the_paths_hold_every_lesson_and_suit_their_ages():
    paths = COURSE["paths"]
    assert {number for path in paths for number in path["lessons"]} == set(range(1, len(NAMES) + 1))
    for path in paths:
        for youngest, oldest in (lesson(number).ages for number in path["lessons"]):
            assert youngest <= path["ages"][1] and oldest >= path["ages"][0]


def test_lessons_open_in_different_ways():
    openings = {lesson(number).steps[0].screen.kind for number in range(1, len(NAMES) + 1)}
    assert {"predict", "choice", "challenge", "streaks"} <= openings


@each_taught_lesson
def test_a_lesson_fits_a_period_and_its_core_a_short_one(number):
    built = lesson(number)
    assert sum(row["minutes"] for row in teaching.plan(built)) <= (50 if built.is_young else 55)
    assert teaching.core_minutes(built) <= 30


@each_taught_lesson
@pytest.mark.parametrize("core_only", [False, True], ids=["whole", "core"])
def test_an_example_and_then_a_half_worked_one_come_before_any_bare_numeric_question(number, core_only):
    shown = [step.screen for step in lesson(number).steps if step.is_core or not core_only]
    worked = [screen for screen in shown if screen.kind in ("example", "numeric")]
    assert worked[0].kind == "example"
    for screen, following in pairwise([*worked, None]):
        assert screen.kind != "example" or getattr(following, "started", None)


@each_lesson
def test_every_text_is_translated_and_filled_in(number):
    built = lesson(number)
    key = teaching.answer_key(built)
    for row in key:
        assert row["text"].sources["en"] != row["text"].sources["fr"]
    for step in built.steps:
        assert step.text.sources["en"] != step.text.sources["fr"]
        assert all(
            re.fullmatch("[1-6?]", name) or f'"fw-{name}"' in (assets.STATIC / "art.svg").read_text()
            for name in step.art
        )
    for lang in LANGUAGES:
        shown = json.dumps(
            sync.plain([key, built.aims, built.takeaway, teaching.worksheet(built)], lang),
            ensure_ascii=False,
        )
        assert not re.search(r"\{\{|\$|\\\\[a-z]{3}|\d[.,]\d{7}", shown)
        assert lang == "en" or not re.search(r"\d\.\d+(?!\d*em)", shown)


@each_lesson
def test_known_wrong_answers_get_their_feedback_however_written(number):
    for question in screens(number, Numeric):
        for wrong, why in question.mistakes:
            forms = [decimal(wrong, question.places + more, "fr") for more in (0, 1, 3)]
            for text in [*forms, str(wrong)] if len(str(wrong)) < 100 else forms:
                question.on_answer(data := question.start(), text, "fr")
                assert question.view(data)["feedback"] is why


def test_feedback_blames_rounding_only_where_there_was_some():
    question = screens(3, Numeric)[1]

    def feedback(text):
        question.on_answer(data := question.start(), text, "en")
        return question.view(data)["feedback"].text("en")

    assert "Check your rounding" in feedback("0.66") and "Check your rounding" in feedback("0.7")
    assert "Keep more decimal places" in feedback("1 - 0.835^6")
    assert feedback("4/6") == "Not yet. Try again, or take a hint."


def sample():
    built = Lesson("Sample")
    built.predict("Guess", Experiment(lambda roll: roll[0] == 6))
    built.ask("A six?", F(1, 6), wrong={0.5: "Not even"}, hint="Count", solution="SECRET ${{answer}}$")
    return built


def test_a_prediction_stays_locked_and_help_comes_in_order():
    reader = Reader(partial(SoloLessonPage, work=Work(sample())))
    assert reader.do("go", step=1) == "Lock your prediction first."
    for guess in (30, 17):
        reader.do("act", step=0, verb="lock", args={"hundredths": guess})
    assert reader.state["screen"]["view"]["guess"] == "30%"
    reader.do("go", step=1)

    def act(verb, **args):
        return reader.do("act", step=1, verb=verb, args=args) or reader.state["screen"]["view"]

    assert "Did you mean 17 %?" in act("answer", text="17")
    assert "too big" in act("answer", text="9^9^9^9")
    act("help", level=2)
    assert "rounding" in act("answer", text="0.16")["feedback"]
    assert act("answer", text="50 %")["feedback"] == ["Not even"]
    helped = act("help", level=1)
    assert (helped["hint"], helped["feedback"]) == (["Count"], None)
    assert "SECRET" not in json.dumps(reader.state)
    assert act("help", level=2)["solution"][0] == "SECRET "
    assert act("answer", text="1/6")["solved"] is False


@pytest.mark.parametrize(
    ("message", "change"),
    [
        ("would pass", {"wrong": {0.17: "x"}}),
        ("no value", {"hint": "{{p}}"}),
        ("pair of strings", {"hint": ("a",)}),
        ("not a probability", {"answer": 3}),
    ],
)
def test_an_author_is_told_of_a_faulty_question(message, change):
    with pytest.raises(fw.FarmError, match=message):
        Lesson("x").ask("?", **{"answer": F(1, 6), "hint": "h", "solution": "s"} | change)


@pytest.mark.parametrize("number", [1, 6])
def test_a_lessons_game_plays_to_its_end(number):
    random.seed(0)
    challenge = lesson(number).steps[screen_of(number, "challenge") - 1].screen
    data = challenge.start()
    while not challenge.done(data):
        state = sync.plain(challenge.view(data), "fr")["table"]
        action = "step" if state["robot_due"] else "move" if state["legal"] else "roll"
        args = {"at": state["at"]} | ({"action": random.choice(state["legal"])} if action == "move" else {})
        challenge.on_play(data, action, args)
    assert [player["name"] for player in state["players"]] == ["Joueur 1", "Robot Glouton"]
    assert max(data["scores"]) > 0
