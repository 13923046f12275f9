"""Questions in parts: how each kind of part is marked, and how they work in each kind of set and on each host."""

import io
import json
from fractions import Fraction
from functools import partial

import pytest

from farmwidgets import assets
from farmwidgets.core.errors import FarmError
from farmwidgets.lessons import Lesson, Problem, drawings, pictures
from farmwidgets.lessons.loading import checking
from farmwidgets.lessons.pages.lesson_page import SoloLessonPage
from farmwidgets.lessons.pages.worksheet import answer_key, worksheet
from farmwidgets.lessons.records import outline, results
from farmwidgets.lessons.records.work import Work
from farmwidgets.ui import sync
from tests.support.boxes import set_of
from tests.support.homework import Pupil, Teacher
from tests.support.paging import Reader
from tests.support.parts import typed
from tests.support.practising import answer_parts, do, posed, view
from tests.support.private_view import private_view
from tests.support.schooling import sheets_of, write_notebook

STEPS = {"steps": ["Think.", "Work it out."]}
NOTEBOOK = """
from fractions import Fraction
from farmwidgets.lessons import Lesson, Problem, drawings

lesson = Lesson("Socks")

@lesson.family("Draw a sock")
def socks(rng):
    red, blue = rng.randint(2, 9), rng.randint(10, 19)
    problem = Problem("A sock is taken at random.", diagram=drawings.Bag({"red": red, "blue": blue}))
    p = problem.ask("Find P(red).", Fraction(red, red + blue), steps=["Count.", "${{answer}}$"])
    problem.ask("Find P(not red).", 1 - p, marks=2, steps=["Subtract.", "${{answer}}$"])
    problem.write("Say why.", model="They add up to 1.")
    return problem

lesson.question(socks)
"""


def only_part(add):
    add(problem := Problem("A story."))
    return problem.parts[0]


def earned(part, text, lang="en"):
    return part.mark(text, lang, {}).earned


class TestMarking:
    @pytest.mark.parametrize(
        ("text", "marks"),
        [("3/8", 2), ("6/16 = 3/8", 2), ("P(A) = 3 / 8", 2), ("6/16", 1), ("0.375", 1), ("3/5", 0), ("", 0)],
    )
    def test_a_fraction_must_be_in_its_simplest_form(self, text, marks):
        part = only_part(lambda problem: problem.ask("?", "3/8", simplest=True, marks=2, **STEPS))
        assert earned(part, text) == marks

    @pytest.mark.parametrize(
        ("text", "marks"),
        [
            ("0,3 × 0,8 + 0,7 × 0,5", 2),
            ("P(B) = 0,5x0,7+0,8x0,3 = 0,59", 2),
            ("30% × 80% + (1 − 0,3) × 1/2", 2),
            ("3/10 * 8/10 + 7/10 * 5/10", 2),
            ("0,24 + 0,35", 2),
            ("D’après l’arbre, P(B)=P(A∩B)+P(Ā∩B)=0,3×0,8+0,7×0,5=0,59", 2),
            ("il y a deux chemins donc 0,24 + 0,35 = 0,59", 2),
            ("P(B)=P(A∩B)+P(Ā∩B)=0,59", 0),
            ("0,3 × 0,8 = 0,24 ; 0,7 × 0,5 = 0,35 ; 0,24 + 0,35 = 0,59", 2),
            ("0,3 × 0,8 = 0,24 ; 0,59", 0),
            ("0,59", 0),
            ("59/100", 0),
            ("0,59 × 1", 0),
            ("0,59 + 0", 0),
            ("0,5 + 0,09", 0),
            ("0,3 × 0,8", 0),
            ("0,3 × 0,8 = 0,59", 0),
        ],
    )
    def test_show_that_marks_the_calculation_and_never_the_copied_result(self, text, marks):
        part = only_part(lambda problem: problem.show_that("?", ["0.3 * 0.8 + 0.7 * 0.5"], **STEPS))
        assert earned(part, text, "fr") == marks

    @pytest.mark.parametrize(
        "text",
        [
            "P(A∩B)=P(A)×P_A(B)=0,3×0,5=0,15",
            "P(A∩B)/P(B)=0,03/0,2",
            "P(X≤2)=P(X=0)+P(X=1)+P(X=2)≈0,15",
            "P(X=2) = 0,15",
        ],
    )
    def test_a_number_may_come_after_its_formula(self, text):
        part = only_part(lambda problem: problem.ask("?", 0.15, **STEPS))
        part.check(text, "fr")
        assert earned(part, text, "fr") == 1

    def test_a_count_over_a_total_shows_a_fraction(self):
        part = only_part(lambda problem: problem.show_that("?", ["6/36"], **STEPS))
        assert [earned(part, text) for text in ("6/36", "6/36 = 1/6", "1/6", "2/12", "0.1667")] == [
            2,
            2,
            0,
            0,
            0,
        ]
        part.check("2/12", "en")  # a guess at the counts is a try, and draws no warning in a test
        with pytest.raises(FarmError, match="cannot see where"):
            part.check("1/12 + 1/12", "en")

    @pytest.mark.parametrize(
        ("text", "marks"),
        [
            ("HH, HT, TH, TT", 2),
            ("tt th ht hh", 2),
            ("(H,H), (H,T); (T,H) and (T,T)", 2),
            ("PP ; PF ; FP ; FF", 2),
            ("HH, HT, TT", 1),
            ("HH, HT, TH, TT, HT", 1),
            ("HH", 0),
            ("HH, HT, TH, TT, HX", 0),
            ("heads and tails", 0),
        ],
    )
    def test_a_list_is_taken_in_any_order(self, text, marks):
        sides = [("H", "P"), ("T", "F")]
        outcomes = [[one, other] for one in sides for other in sides]
        assert earned(only_part(lambda problem: problem.list_outcomes("?", outcomes, **STEPS)), text) == marks

    def test_a_list_of_numbers_may_have_negative_ones(self):
        part = only_part(lambda problem: problem.list_outcomes("?", [-2, 0, 10], **STEPS))
        assert [earned(part, text, "fr") for text in ("10,0,-2", "{−2 ; 0 ; 10}", "2, 0, 10")] == [2, 2, 0]
        assert [
            earned(part, text) for text in ("Ω = {-2; 0; 10}", "X=-2, X=0 or X = 10", "X(Ω) = {-2,0,10}")
        ] == [2] * 3
        for text in ("-2 to 10", "-2, ..., 10", "-2.00, 0, 10", "-2 euros, 0, 10"):
            with pytest.raises(FarmError, match="whole number with no unit"):
                part.check(text, "en")

    def test_a_tree_may_be_built_in_any_order_or_from_the_other_event(self):
        tree = pictures.Tree({"A": (0.2, {"B": 0.5, "C": 0.5}), "D": (0.8, {"B": 0.25, "C": 0.75})})
        part = only_part(lambda problem: problem.build_tree("?", tree, **STEPS))

        def built(lines):
            rows = (line.split() for line in lines.split(", "))
            return "\n".join(f"{level} {'ABCD'.index(label)} {weight}" for level, label, weight in rows)

        assert earned(part, built("1 D 0.8, 2 C 3/4, 2 B 25%, 1 A 0.2, 2 B 0.5, 2 C 0.5")) == 2
        assert earned(part, built("1 B 0.3, 2 A 1/3, 2 D 2/3, 1 C 0.7, 2 A 1/7, 2 D 6/7")) == 2
        assert earned(part, built("1 A 0.2, 2 B 0.5, 2 C 0.5, 1 D 0.8")) == 1
        assert earned(part, built("1 A 0.2, 2 B 0.5, 2 C 0.5, 1 A 0.2, 2 B 0.5, 2 C 0.5")) == 1
        assert earned(part, built("1 B 0.5, 1 C 0.5")) == 0

    def test_a_decision_needs_a_reason_and_a_sentence_earns_nothing(self):
        options = {"above": "A", "below": "B", "equal": "Same", "reason": "It is more.", "hint": "Compare."}
        part = only_part(lambda problem: problem.decide("?", 1, **options))
        assert [earned(part, text) for text in ("0\nMore red", "0", "0\n.", "1\nMore red")] == [1, 0, 0, 0]
        assert earned(only_part(lambda problem: problem.write("?", model="It is more.")), "It is more.") == 0

    @pytest.mark.parametrize("slip", ["0", "1", "7", "1/3^300"])
    def test_an_answer_that_leaves_no_work_to_do_is_not_followed(self, slip):
        assert only_part(lambda problem: problem.ask("?", "1/3", **STEPS)).numbers_in(slip, "en") == {}

    @pytest.mark.parametrize(
        ("message", "add"),
        [
            ("cannot have parts", lambda _: Problem("?", 0.5, **STEPS).write("?", model="So.")),
            ("no answer", lambda _: Problem("?", **STEPS)),
            ("not one of those", lambda problem: problem.choose("?", "C", among=["A", "B"], **STEPS)),
            ("same result", lambda problem: problem.show_that("?", ["1/4 + 1/4", "1 - 1/4"], **STEPS)),
            ("scale’s marks", lambda problem: problem.mark_on_scale("?", "1/3", divisions=4, **STEPS)),
            ("single letters", lambda problem: problem.list_outcomes("?", [["red", "blue"]], **STEPS)),
            ("labels", lambda _: drawings.Net([1, 2, 3])),
        ],
    )
    def test_an_author_is_told_of_a_faulty_part(self, message, add):
        with pytest.raises(FarmError, match=message):
            only_part(add)


def parts(pupil, key):
    return [part[key] for part in view(pupil)["parts"]]


def socks_lesson():
    exec(NOTEBOOK, space := {})
    return space["lesson"]


def test_a_slip_is_followed_through_and_the_feedback_says_so():
    lesson = socks_lesson()
    pupil = Reader(partial(SoloLessonPage, work=(work := Work(lesson))))
    assert parts(pupil, "state") == ["open", "waiting", "waiting"]
    do(pupil, "answer", part=1, text="1/2")
    assert parts(pupil, "tries") == [0, 0, 0]

    do(pupil, "answer", part=0, text="1/50")
    do(pupil, "answer", part=1, text="0.98")
    assert "your own answer to part (a)" in parts(pupil, "follows")[1]
    assert parts(pupil, "solution")[1] is None  # it would give part (a) away
    do(pupil, "answer", part=2, text="I paid $5 and $6")
    do(pupil, "answer", part=0, text=typed(lesson.steps[0].screen.problem.parts[0]))
    assert (parts(pupil, "earned"), view(pupil)["score"]) == ([0, 2, None], [2, 3])

    stored = json.loads(json.dumps(work.record))
    assert results.score(results.results(Work(outline.lesson(outline.of(lesson)), stored))) == (2, 3)
    [exercise], [row] = worksheet(lesson)["items"], answer_key(lesson)
    assert [part["marks"] for part in exercise["parts"]] == [1, 2, 1]
    assert "pupil’s own (a)" in json.dumps(sync.plain(row["scheme"][1], "en"), ensure_ascii=False)


def test_a_question_whose_family_has_changed_keeps_its_marks():
    pupil = Reader(partial(SoloLessonPage, work=(work := Work(lesson := socks_lesson()))))
    do(pupil, "answer", part=0, text=typed(lesson.steps[0].screen.problem.parts[0]))
    exec(NOTEBOOK.replace("10, 19", "20, 29"), space := {})
    later = Reader(partial(SoloLessonPage, work=(kept := Work(space["lesson"], work.record))))
    assert view(later)["parts"] == [] and results.score(results.results(kept)) == (1, 3)


def test_a_teachers_own_question_in_parts_works_in_a_room(class_):
    write_notebook(path := class_.notebooks / "socks.ipynb", NOTEBOOK)
    assert not any(finding.is_fault for finding in checking.findings(path, 5))
    [ana] = class_.join("Ana")
    assert not class_.teach("socks")
    for part, text in enumerate(["1/50", "49/50", "=They make one"]):
        assert do(ana, "answer", part=part, text=text) is None
    [row] = class_.rows()
    assert (row["1. Marks, out of 3"], row["1. (b)"].strip()) == ("2", "49/50") and "They make one" in row[
        "1. (c)"
    ]
    asked = private_view(class_.teacher, "grid", pupil=class_.teacher.state["pupils"][0]["id"])["pupil"][
        "asked"
    ]
    assert asked[-1]["written"] == "=They make one"


def test_in_a_test_a_changed_answer_marks_the_later_parts_again(class_):
    [ana] = class_.join("Ana")
    assert not class_.teach(set_of("test", "exam-bag-size:1"))
    first, second = posed(ana).parts
    total = second.number.value / first.number.value
    assert do(ana, "answer", part=1, text="1") is do(ana, "answer", part=0, text=str(1 / total)) is None
    assert parts(ana, "earned") == parts(ana, "follows") == parts(ana, "solution") == [None, None]
    assert class_.rows()[0]["Marks, out of 3"] == "2"
    do(ana, "answer", part=0, text=typed(first))
    assert class_.rows()[0]["Marks, out of 3"] == "1"

    class_.teacher.do("release")
    ana.do("all_sent")
    assert parts(ana, "earned") == [1, 0] and all(parts(ana, "solution"))
    assert "over" in do(ana, "answer", part=1, text=typed(second))


@pytest.mark.parametrize("kind", ["homework", "test"])
def test_marks_for_every_kind_of_part_reach_the_markbook(kind):
    teacher = Teacher()
    skills = ["exam-cards:1", "exam-scale:1", "exam-weighted-tree:1", "exam-probability-table:1", "marbles:1"]
    pupil = Pupil(teacher.set(set_of(kind, *skills)), "Ana")
    for step in range(3):
        pupil.do("go", step=step)
        answer_parts(pupil, wrong="d" if step == 1 else "")
    assert teacher.paste(pupil.text) is None
    sheets = sheets_of(io.BytesIO(teacher.export("xlsx")))
    assert "Miscounting the number at the limit" in [row[-1] for row in sheets["Tries"]]
    out_of = [step.screen.out_of for step in pupil.page.work.steps]
    mark = sum(out_of[:3]) - 1, sum(out_of)
    assert (
        results.score(results.results(Pupil(teacher.link_on_show, "Ana", hand_in=pupil.text).page.work))
        == mark
    )
    assert teacher.markbook() == {"Ana": [mark]}


def test_practice_counts_a_question_once_all_its_parts_are_right():
    pupil = Pupil(Teacher().set(set_of("practice", "exam-tree:1")), "Ana")
    do(pupil, "choose", skill="exam-tree")
    do(pupil, "answer", part=0, text=typed(posed(pupil).parts[0]))
    assert (view(pupil)["frame"]["skill"]["earned"], view(pupil)["frame"]["onward"]) == (0, None)
    for _ in range(6):
        answer_parts(pupil)
        had_it = view(pupil)["frame"]["just_got_it"]
        do(pupil, "another")
    assert had_it


def test_a_question_for_one_number_can_have_a_drawing():
    lesson = Lesson("Spin")

    @lesson.family("Spin")
    def spin(rng):
        return Problem("P(red)?", Fraction(1, 3), diagram=drawings.Spinner({"red": 1, "blue": 2}), **STEPS)

    lesson.question(spin)
    [drawn] = view(Reader(partial(SoloLessonPage, work=Work(lesson))))["drawings"]
    assert drawn["description"] == ["The spinner has 3 equal sections: 1 red, 2 blue."]


def test_the_units_use_skills_that_their_lessons_have_taught():
    units = json.loads((assets.STATIC / "course/units.json").read_bytes())["units"]
    teacher = Teacher()
    assert len(units) == 6
    for unit in units.values():
        lessons = {step["lesson"] for step in unit["steps"]}
        for quiz in [unit["test"], *(step["homework"] for step in unit["steps"])]:
            skills, levels = map(list, zip(*quiz["picks"], strict=True))
            assert teacher.do("skills_choose", skills=skills, levels=levels) is None
            questions = teacher.state["picker"]["questions"]
            assert sum(part["marks"] for one in questions for part in one["parts"]) == quiz["marks"]
        assert {teacher.page.setting.picker.skills[id].lesson for id, _ in unit["test"]["picks"]} <= lessons


def test_a_room_gives_some_pupils_an_easier_quiz_and_starts_one_on_the_hard_skills(class_):
    ana, ben = class_.join("Ana", "Ben")
    assert class_.teacher.state["shifts"] == []  # the dashboard is projected
    private_view(class_.teacher, "skills")
    assert class_.teacher.do("shift", pupil=class_.teacher.state["shifts"][0]["id"], by=-1) is None
    assert not class_.teach(set_of("ticket", "marbles:2", "marbles:2"))
    for pupil in (ana, ben):
        for step in range(2):
            pupil.do("go", step=step)
            do(pupil, "answer", text="0")
    works = [pupil.page.inner().work for pupil in (ana, ben)]
    assert [work.data(work.steps[0])["attempts"][0]["level"] for work in works] == [1, 2]

    assert class_.teacher.do("set_hard_skills") is None
    class_.until(
        lambda: (
            not any(step["done"] or step["is_missed"] for step in ben.state["steps"])
            and ben.state["step"] == 0
        )
    )
    assert [step.skill.id for step in ben.page.inner().work.steps] == ["marbles", "marbles"]
    assert ben.page.inner().work.steps[0].screen.versions.level == 1


def test_a_slip_is_followed_by_any_route_that_the_author_gives():
    problem = Problem("Two coins.")
    none = problem.ask("No heads?", "1/4", steps=["Count."])
    problem.ask("Some heads?", "3/4", steps=["Count."], routes=[1 - none, 3 * none])
    own, later = {(0, 0): Fraction(1, 5)}, problem.parts[1]
    assert [later.mark(text, "en", own).earned for text in ("3/4", "4/5", "3/5", "2/5")] == [1, 1, 1, 0]
    with pytest.raises(FarmError, match="same value"):
        problem.ask("Again?", "3/4", steps=["Count."], routes=[none])
