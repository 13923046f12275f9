"""Generated questions through their pages: another like this, practice, quizzes, and what the teacher sees of them."""

import csv
import io
import json
from fractions import Fraction
from functools import partial

import pytest

import farmwidgets as fw
from farmwidgets import assets, cli
from farmwidgets.assignments import hand_in
from farmwidgets.course import misconceptions
from farmwidgets.lessons import mark
from farmwidgets.lessons.pages.lesson_page import SoloLessonPage
from farmwidgets.lessons.pages.practice_page import practice_page
from farmwidgets.lessons.records.work import Work
from tests.support.course import NAMES, lesson
from tests.support.homework import Pupil, Teacher
from tests.support.paging import Reader
from tests.support.practising import answer, do, miss, posed, skills, view
from tests.support.schooling import act, sheets_of, summary

ADDING = misconceptions.ADDING.name.plain("en")


def practising(skill, *lessons):
    pupil = Reader(partial(practice_page, folder=assets.notebooks(), lessons=lessons or None))
    assert do(pupil, "choose", skill=skill) is None
    return pupil


def test_another_like_this_follows_a_question_and_leaves_its_mark_alone():
    pupil = Reader(partial(SoloLessonPage, work=Work(lesson(1))))
    act(pupil, 1, "lock", hundredths=30)
    act(pupil, 6, "another")
    assert (pupil.state["screen"]["kind"], view(pupil)["onward"]) == ("numeric", None)
    do(pupil, "answer", text="4/6")
    asked = []
    for _ in range(10):
        do(pupil, "another"), do(pupil, "another")  # a double tap skips none
        asked.append(posed(pupil).fingerprint)
        miss(pupil) if len(asked) < 3 else answer(pupil)
    assert len(set(asked)) == 10
    do(pupil, "back")
    assert view(pupil)["typed"] == "4/6"
    again = Reader(partial(SoloLessonPage, work=Work(lesson(1), pupil.state["record"])))
    assert (summary(again)[6]["outcome"], summary(again)[6]["repeats"]) == ("first", [8, 10])


def test_practice_moves_between_levels_and_stays_until_the_skill_is_had():
    pupil, seen = practising("none-of", 3), []
    for is_right in [1, 1, 0, 0, 1, 1, 1, 1, 1, 0, 1, 1, 1]:
        seen.append((view(pupil)["frame"]["skill"]["id"], view(pupil)["frame"]["level"]))
        answer(pupil) if is_right else miss(pupil)
        got_it = view(pupil)["frame"]["just_got_it"]
        do(pupil, "another")
        assert got_it == (len(seen) == 12)
    assert seen == [
        *(("none-of", level) for level in [1, 1, 2, 2, 1, 1, 2, 2, 3, 3, 3, 3]),
        ("at-least-one", 1),
    ]


def test_an_old_skill_comes_back_less_and_less_often_and_progress_is_kept():
    pupil, reviews = practising("none-of", 3, 4), []
    for number in range(24):
        if view(pupil)["frame"]["is_review"] and view(pupil)["frame"]["skill"]["id"] == "none-of":
            reviews.append(number)
        answer(pupil)
        do(pupil, "another")
    assert reviews == [10, 19]
    later = Reader(partial(practice_page, folder=assets.notebooks()))
    later.do("resume", record=pupil.state["record"])
    do(later, "back")
    had = [skill["id"] for topic in view(later)["topics"] for skill in topic["skills"] if skill["has_it"]]
    assert had == ["none-of", "at-least-one", "can-plant"]


def test_a_question_whose_family_has_changed_can_still_be_answered():
    pupil = practising("marbles", 1)
    record, right = pupil.state["record"], str(posed(pupil).question.answer)
    record["screens"][0]["data"]["attempts"][0]["text"] = ["Older words", "D’autres mots"]
    pupil.do("resume", record=record)
    do(pupil, "answer", text=right)
    assert pupil.state["screen"]["text"] == ["Older words"] and view(pupil)["solved"]


def work_with_a_misconception(pupil):
    """Six questions, each put right after its feedback."""
    do(pupil, "choose", skill="at-least-one")
    for number in range(6):
        assert view(pupil)["frame"]["watch_for"] == ([[ADDING]] if number else [])
        assert view(pupil)["frame"]["skill"]["id"] == "at-least-one" and answer(pupil, misconceptions.ADDING)
        assert view(pupil)["misconception"] == [ADDING]
        assert view(pupil)["feedback"] == misconceptions.ADDING.feedback.text("en")
        answer(pupil)
        do(pupil, "another")


def test_a_misconception_is_named_practised_and_shown_to_the_teacher_until_it_goes(class_):
    ana, ben = class_.join("Ana", "=Ben")
    class_.teacher.do("set", kind="practice", lessons=[NAMES[2]], questions=0)
    work_with_a_misconception(ben)
    do(ana, "choose", skill="at-least-one")
    for _ in range(3):
        answer(ana), do(ana, "another")
    class_.teach(NAMES[0])
    class_.restart()
    found = skills(class_.teacher)
    assert found["persisting"] == [{"name": [ADDING], "pupils": ["=Ben"]}]
    assert [(row["name"], *row["cells"][0].values()) for row in found["pupils"]] == [
        ("=Ben", 0, 5, "weak"),
        ("Ana", 3, 3, "secure"),
    ]
    assert [(step["action"], step["pupils"]) for step in found["next"]] == [("practise", ["=Ben"])]
    book = sheets_of(io.BytesIO(class_.download("export_skills", kind="xlsx")))
    assert book["Misconceptions"][1] == (ADDING, 1, "=Ben")
    rows = list(csv.reader(io.StringIO(class_.download("export_skills", kind="fr")), delimiter=";"))
    assert rows[1] == ["'=Ben", misconceptions.ADDING.name.plain("fr"), "En difficulté", "0", "5"]

    class_.teacher.do("set", kind="practice", lessons=NAMES[2:4], questions=0)
    ben = class_.device(ben.token)
    for _ in range(2):
        answer(ben), do(ben, "another")
    assert skills(class_.teacher)["persisting"] == []


def test_the_same_comes_from_hand_ins_across_a_classs_assignments():
    teacher = Teacher()
    for label, name, lessons in (("7B", "Léa", NAMES[2:3]), ("8A", "Tom", NAMES[2:4])):
        teacher.set_quiz("practice", lessons, classes=[label])
        work_with_a_misconception(pupil := Pupil(teacher.link_on_show, name))
        teacher.paste(pupil.text)
    assert teacher.results == {"Tom": "0 of 6 right first time"}
    lea = Pupil(teacher.set(NAMES[0]), "lea").act(0, "lock", hundredths=30).act(5, "answer", text="4/6")
    teacher.paste(lea.text)
    found = skills(teacher)
    assert found["persisting"] == [{"name": [ADDING], "pupils": ["Léa"]}]
    assert [[cell["right"] for cell in row["cells"]] for row in found["pupils"]] == [[0, 1]]


def test_a_test_has_a_version_for_each_and_holds_back_its_marks(class_):
    pupils = class_.join(*(f"P{number}" for number in range(30)))
    ana, ben = pupils[:2]
    teacher = class_.teacher
    teacher.do("set", kind="test", lessons=NAMES[2:4], questions=4)
    seed = teacher.state["shown"]["name"].split("/")[2]
    assert len({posed(pupil).fingerprint for pupil in pupils}) == 30
    asked = {posed(pupil).text.plain("en") for pupil in (ana, ben)}
    answer(ana)
    answer(ben)
    assert do(ben, "answer", text="0") is None
    assert "no hints" in do(ana, "help", level=1)
    assert {**view(ana), "typed": 0, "seed": 0, "rounding": 0} == {
        **view(ben),
        "typed": 0,
        "seed": 0,
        "rounding": 0,
    }
    assert ana.state["steps"] == ben.state["steps"] and f"/{seed}/" not in json.dumps(ana.state)
    assert summary(ana)[1]["outcome"] == summary(ben)[1]["outcome"] == "answered"
    class_.wait(0)
    assert [teacher.state["lesson"]["questions"][0][key] for key in ("tried", "right", "wrong")] == [
        2,
        None,
        [],
    ]

    class_.restart()
    class_.teacher.do("release")
    class_.restart()
    ana, ben = class_.device(ana.token), class_.device(ben.token)
    assert (ana.state["summary"]["score"], ben.state["summary"]["score"]) == ([1, 4], [0, 4])
    assert "is over" in act(ben, 2, "answer", text="0") and view(ben)["solution"]
    assert [row["Right first time, out of 4"] for row in class_.rows()[:2]] == ["1", "0"]
    assert {row[2] for row in class_.sheets()["Tries"][1:]} == asked


def test_a_test_by_hand_in_is_marked_again_on_the_pupils_own_version():
    teacher = Teacher()
    teacher.set_quiz("test", [NAMES[7]], 0, classes=[])
    lea, tom = (Pupil(teacher.link_on_show, name) for name in ("Léa", "Tom"))
    for step in range(3):
        lea.do("go", step=step), answer(lea)
    [leas] = hand_in.found_in(lea.text)
    do(tom, "answer", text="1")
    teacher.paste(lea.text, tom.text, leas._replace(name="Eve", sitting="eve").text)
    assert teacher.results == {"Léa": "3 of 3 answered", "Tom": "1 of 3 answered"}
    assert teacher.state["skipped"][0].startswith("Eve") and teacher.marks_link is None
    teacher.do("release")
    assert teacher.results == {"Léa": "3 of 3 right", "Tom": "0 of 3 right"}
    marked = Pupil(teacher.marks_link, "Léa")
    marked.do("resume", record=lea.state["record"])
    assert summary(lea)[1]["outcome"] == "answered" and summary(marked)[1]["outcome"] == "first"
    lea.do("resume", record=marked.state["record"])
    assert "is over" in act(lea, 1, "answer", text="0")


def test_a_hand_in_is_never_marked_against_another_question():
    teacher = Teacher()
    teacher.set_quiz("practice", NAMES[2:3], 0, classes=[])
    work_with_a_misconception(lea := Pupil(teacher.link_on_show, "Léa"))
    [found] = hand_in.found_in(lea.text)
    found.work[0][2][3] = "??"  # as if its seed had given another answer
    teacher.paste(found.text)
    assert teacher.results == {"Léa": "0 of 5 right first time"} and "Léa" in teacher.state["cautions"][0]


def test_a_wrong_try_in_another_tab_still_counts():
    one, other = (Reader(fw.Quiz([3], seed=1)) for _ in range(2))
    answer(one, next(iter(posed(one).wrong))), answer(other)
    other.do("merge", record=one.state["record"])
    assert summary(other)[1]["outcome"] == "later"


def quiz(capsys, *options):
    assert cli.main(["quiz", "--lessons", "3", "4", "--json", *options]) == 0
    return json.loads(capsys.readouterr().out)["versions"]


def test_one_seed_gives_one_quiz_whose_versions_are_alike_but_for_their_numbers(capsys):
    versions = quiz(capsys, "--versions", "30", "--seed", "1")
    assert versions == quiz(capsys, "--versions", "30", "--seed", "1") != quiz(capsys, "--versions", "30")
    assert len({tuple((one["family"], one["level"]) for one in version) for version in versions}) == 1
    for place in zip(*versions, strict=True):
        assert len({(one["text"], one["board"]) for one in place}) == 30
        for one in place:
            marking = {"answer": Fraction(one["answer"]), "places": one["places"], "probability": False}
            assert one["wrong"] and not any(mark(wrong, **marking) for wrong in one["wrong"])
    french = quiz(capsys, "--versions", "2", "--seed", "1", "--lang", "fr")
    assert [one["answer"] for one in french[1]] == [one["answer"] for one in versions[1]]
    assert french[1][0]["text"] != versions[1][0]["text"]
    shown = Reader(fw.Quiz([3, 4], seed=1, version=2))
    assert posed(shown).text.plain("en") == versions[1][0]["text"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["99"], "“99” is not a lesson"),
        (["3", "--versions", "0"], "--versions"),
        (["3", "--questions", "10"], "1 to 9"),
    ],
)
def test_a_quiz_that_cannot_be_made_says_why(capsys, options, cause):
    assert cli.main(["quiz", "--lessons", *options]) == 2 and cause in capsys.readouterr().err
