"""A pupil's work through edits of its lesson, two tabs, and earlier versions."""

import copy
import json
from fractions import Fraction as F
from functools import partial

import pytest

import farmwidgets as fw
from farmwidgets import assets
from farmwidgets.lessons import Experiment, Lesson, pictures
from farmwidgets.lessons.loading import notebooks, opening
from farmwidgets.lessons.pages.lesson_page import SoloLessonPage
from farmwidgets.lessons.records import outline, results, version_1
from farmwidgets.lessons.records.work import Work
from farmwidgets.lessons.screens import tries
from farmwidgets.lessons.screens.question import Question
from tests.support.course import NAMES, lesson, screen_of
from tests.support.paging import Reader
from tests.support.schooling import STORED, act
from tests.support.small_lessons import BROWSER_1, EVEN, SIX, build, marks, opened

RECORDS_2 = json.loads((STORED / "records-2.json").read_text(encoding="utf-8"))
ONE = ("What is the chance of a one?", F(1, 6))


def answered(built, *texts):
    reader = opened(built)
    for screen, text in enumerate(texts, 1):
        assert act(reader, screen, "answer", text=text) is None
    return reader.state["record"]


BLANK, RIGHT = ("blank", []), ("first", ["1/6"])


@pytest.mark.parametrize(
    ("edited", "expected"),
    [
        ([ONE, SIX, EVEN], [BLANK, RIGHT, BLANK]),
        ([EVEN, ONE, SIX], [BLANK, BLANK, RIGHT]),
        ([("With one die, what is the chance of a six?", F(1, 6)), ONE], [RIGHT, BLANK]),
        ([(SIX[0], F(1, 5)), ONE], [("trying", ["1/6"]), BLANK]),
        ([ONE], [BLANK]),
        ([("What is the chance of a two?", F(1, 6)), ONE], [BLANK, BLANK]),
        (
            [("What is the chance of a two?", F(1, 6)), ("So, what is the chance of a six?", F(1, 6))],
            [BLANK, RIGHT],
        ),
        ([("Ann picks one of six cards. Is it the ace?", F(1, 6)), ONE], [BLANK, BLANK]),
        ([("What is the chance of two sixes?", F(1, 36)), ONE], [BLANK, BLANK]),
    ],
)
def test_an_answer_stays_with_its_question(edited, expected):
    assert marks(build(*edited), answered(build(SIX, ONE), "1/6")) == expected


def test_an_id_outlasts_any_rewording_and_a_new_id_is_a_new_question():
    record = answered(build((*SIX, "six")), "1/6")
    assert marks(build(ONE, ("A crow?", F(1, 6), "six")), record) == [BLANK, RIGHT]
    assert marks(build((*SIX, "other")), record) == [BLANK]
    with pytest.raises(fw.FarmError, match="Two questions"):
        build((*SIX, "six"), (*ONE, "six"))


def test_the_answers_to_a_removed_question_are_listed_and_come_back_with_it():
    reader = opened(build(EVEN), answered(build(SIX, EVEN), "1/6", "0.4"))
    assert reader.state["step"] == 0
    reader.do("go", step=1)
    assert reader.state["summary"]["former"] == [{"text": [SIX[0]], "given": ["1/6"]}]
    assert marks(build(EVEN, SIX), reader.state["record"]) == [("trying", ["0.4"]), RIGHT]


def test_a_picked_option_is_known_by_its_words():
    def choice(right, *wrong):
        built = Lesson("Sample")
        built.choose("Which?", right, wrong=dict.fromkeys(wrong, "No"), hint="h", solution="s")
        return built

    reader = opened(first := choice("Both alike", "The 6"))
    question = first.steps[0].screen
    act(reader, 1, "answer", option=question.options.index(question.right))
    outcomes = [
        marks(edited, reader.state["record"])[0][0]
        for edited in (
            choice("Both alike", "A", "B", "The 6"),
            choice("The same", "The 6"),
            choice("The 6", "Both alike"),
        )
    ]
    assert outcomes == ["first", "first", "trying"]
    [corrected] = results.results(Work(choice("Never alike", "Yes, both are alike"), reader.state["record"]))
    assert (corrected.outcome, corrected.tries[0].given.plain("en")) == ("trying", "Both alike")


def test_rolls_and_paint_do_not_pass_to_another_experiment_or_picture():
    def built(event):
        sample = Lesson("Sample")
        sample.play("Roll.", Experiment(event), trials=1)
        sample.show("Paint.", pictures.Paint(event))
        return sample

    reader = opened(built(lambda roll: roll[0] == 6))
    act(reader, 1, "roll")
    act(reader, 2, "paint", cell=5, on=True)
    record = reader.state["record"]
    assert marks(built(lambda roll: roll[0] > 5), record) == [("done", []), ("started", [])]
    assert marks(built(lambda roll: roll[0] > 4), record) == [("untouched", [])] * 2


def test_a_try_is_read_once_in_the_pages_language_and_a_double_tap_is_one_try():
    built = Lesson("Sample")
    built.ask("How many?", F(5, 4), probability=False, hint="h", solution="s")
    french, english = opened(built, lang="fr"), opened(built)
    for reader in (french, english, english):
        assert act(reader, 1, "answer", text="1,2\u200b50") is None
    assert act(english, 1, "answer", text="1.25 or more")
    assert marks(built, french.state["record"]) == [("first", ["1,250"])]
    assert marks(built, english.state["record"]) == [("trying", ["1,250"])]


def test_two_tabs_lose_nothing_but_an_erasure_holds():
    built = build(SIX, EVEN, ONE)
    old, new = opened(built), opened(built)
    act(new, 1, "answer", text="0.5")
    act(new, 2, "answer", text="1/2")
    act(old, 1, "answer", text="1/6")
    old.do("merge", record=copy.deepcopy(new.state["record"]))
    assert marks(built, old.state["record"]) == [("later", ["0.5", "1/6"]), ("first", ["1/2"]), BLANK]
    assert old.state["step"] == 0
    new.do("restart")
    old.do("merge", record=copy.deepcopy(new.state["record"]))
    assert marks(built, old.state["record"]) == [BLANK] * 3


def test_a_newer_record_is_refused_and_a_damaged_part_is_set_aside():
    built = build(SIX, EVEN)
    assert "newer" in opened(built).do("resume", record={"version": 4})
    record = answered(built, "1/6", "1/2")
    record["screens"][0]["data"]["tries"][0]["value"] = "1e999999999"
    assert marks(built, record) == [BLANK, ("first", ["1/2"])]
    assert "1e999999999" in json.dumps(Work(built, record).record)


@pytest.mark.parametrize("name", RECORDS_2)
def test_a_record_of_version_2_gives_the_summary_that_it_gave_then(name):
    built, loading = opening.now(assets.notebooks(), name)
    loading.close()
    stored = RECORDS_2[name]
    reader = opened(built, stored["record"])
    assert stored["record"]["version"] == 2 and not reader.page.work.set_aside
    assert reader.do("go", step=len(built.steps)) is None
    lines = zip(reader.state["summary"]["lines"], stored["lines"], strict=True)
    assert [{key: line[key] for key in then} for line, then in lines] == stored["lines"]


def version_1_record(built):
    return json.loads(BROWSER_1[f"farmwidgets.lesson.{built.name}"])


each_lesson_of_version_1 = pytest.mark.parametrize("number", range(1, 11))


@each_lesson_of_version_1
def test_a_finished_lesson_of_version_1_is_still_finished(number):
    built = lesson(number)
    work = Work(built, version_1_record(built))
    then = version_1.course()[NAMES[number - 1]]
    ids = {step.identity.id for step in then.steps} - {""}
    kept = [one for one in results.results(work) if one.step.identity.id in ids]
    assert len(kept) == len(ids) and all(one.outcome in tries.RIGHT and len(one.tries) == 2 for one in kept)
    before = {(step.screen.kind, step.identity.id) for step in then.steps}
    old = [step for step in work.steps if (step.screen.kind, step.identity.id) in before]
    if number == 5:
        old.remove(work.steps[screen_of(5, "ten-goats")])  # the race on the classic board came later
    has_play = any(step.screen.kind == "play" for step in old)
    assert len(old) == len(then.steps) - (not has_play)
    assert all(map(work.done, old)) and not work.set_aside
    assert (work.record["name"], work.index) == ("Zoé", len(work.steps))


def test_version_1_answers_find_their_questions_in_a_rewritten_course():
    rewritten = Lesson("A new title", id="at-least-one-crow")
    rewritten.ask("A new question", F(25, 36), hint="h", solution="s")
    rewritten.ask("Six dice, in new words", F(31031, 46656), hint="h", solution="s", id="six-dice")
    rewritten.ask("Two dice, in new words", F(25, 36), hint="h", solution="s", id="two-dice")
    assert marks(rewritten, version_1_record(lesson(3))) == [
        BLANK,
        ("helped", ["1", "0,67"]),
        ("helped", ["2/3", "0,69"]),
    ]


def test_version_1_answers_follow_an_insertion_in_a_teachers_own_lesson():
    coins = notebooks.load(STORED, "coins")
    assert marks(coins, version_1_record(coins))[2] == ("first", ["1/4"])
    edited = Lesson("Coins")
    for text, answer in (EVEN, SIX, ONE, ("Two heads in two tosses?", F(1, 4))):
        edited.ask(text, answer, hint="h", solution="s")
    assert marks(edited, version_1_record(coins)) == [BLANK, BLANK, BLANK, ("first", ["1/4"])]


def test_version_1_work_stays_with_a_teachers_copy_that_has_another_experiment():
    own, three_dice = Lesson(lesson(3).title.sources), Experiment(lambda roll: 6 in roll, dice=3)
    own.predict("Guess.", three_dice), own.play("Roll.", three_dice), own.simulate("Run.", three_dice)
    for old in version_1.course()[NAMES[2]].steps[len(own.steps) :]:
        step = lesson(3).steps[screen_of(3, old.identity.id or old.screen.kind) - 1]
        own.add_screen(step.phase, step.text.filled("en"), step.screen)
    work = Work(own, version_1_record(lesson(3)))
    assert all(map(work.done, work.steps))


@each_lesson_of_version_1
def test_an_outline_gives_the_same_results_as_its_lesson(number):
    built = lesson(number)
    record = Work(built, version_1_record(built)).record
    stored = outline.lesson(json.loads(json.dumps(outline.of(built))))

    def shown(source):
        reader = Reader(partial(SoloLessonPage, work=Work(source, record)), "fr")
        return reader.state["summary"]["lines"]

    assert shown(stored) == shown(built)


def test_every_question_of_the_course_has_an_id():
    for name in NAMES:
        steps = notebooks.load(assets.notebooks(), name).steps
        assert all(step.identity.id for step in steps if isinstance(step.screen, Question))
