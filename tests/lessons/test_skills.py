"""The teacher chooses a quiz's skills and levels, its easier and harder versions, and some of a lesson's screens."""

import json
from fractions import Fraction as F
from functools import partial

import pytest

from farmwidgets import cli
from farmwidgets.i18n import catalogue
from farmwidgets.lessons.loading import sets
from farmwidgets.lessons.pages.teaching import TeacherPage
from farmwidgets.lessons.practice.family import Family, Topic, course_families
from farmwidgets.lessons.practice.problem import Problem
from farmwidgets.lessons.practice.quiz import short_id
from farmwidgets.lessons.practice.skills import course_skills
from farmwidgets.lessons.records import pairing
from farmwidgets.lessons.writing.text import Text
from farmwidgets.ui.scheduler import Stepper
from tests.support.course import NAMES, lesson
from tests.support.homework import Pupil, Teacher
from tests.support.own_site import OwnSite
from tests.support.paging import Reader
from tests.support.practising import sit, view
from tests.support.schooling import write_notebook

CHOSEN = [("two-draws", 3), ("marbles", 1), ("marbles", 2), ("dice-sums", 2)]


def printed(capsys, *arguments):
    assert cli.main([*arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_every_family_is_listed_with_labels_that_have_words(capsys):
    skills = printed(capsys, "skills", "--lang", "fr")["skills"]
    assert {skill["id"] for skill in skills} == set(course_skills()) == set(course_families())
    for skill in skills:
        assert skill["name"] == course_families()[skill["id"]].skill.plain("fr") and skill["levels"] == [
            1,
            2,
            3,
        ]
        assert 8 <= skill["ages"][0] <= skill["ages"][1] <= 18 and isinstance(skill["forms"], list)
        assert {f"topic.{skill['topic']}", *(f"exam.{exam}" for exam in skill["exams"])} <= catalogue(
            "fr"
        ).keys()


def test_the_command_asks_the_skills_that_it_is_given(capsys):
    versions = printed(capsys, "quiz", "--skills", *["marbles:1"] * 5, "two-draws", "--versions", "4")[
        "versions"
    ]
    assert [(one["family"], one["level"]) for one in versions[0]] == [("marbles", 1)] * 5 + [("two-draws", 3)]
    assert len({one["text"] for version in versions for one in version[:5]}) == 20
    for wrong, cause in (("marble", "no skill called “marble”"), ("marbles:4", "from 1 to 3")):
        assert cli.main(["quiz", "--skills", wrong]) == 2 and cause in capsys.readouterr().err


def choose(teacher):
    """Arrives at CHOSEN by every means that the picker has."""
    steps = [
        ("open", {"on": True}),
        ("sample", {"skill": "marbles", "level": 2}),
        ("add", {"skill": "marbles", "level": 1, "count": 3}),
        ("add", {"skill": "dice-sums", "level": 1, "count": 1}),
        ("add", {"skill": "second-draw", "level": 3, "count": 1}),
        ("remove", {"place": 0}),
        ("shift", {"by": 1}),
        ("level", {"place": 0, "level": 1}),
        ("swap", {"place": 3, "among": ["two-draws", "marbles"]}),
        ("move", {"place": 3, "to": 0}),
    ]
    for verb, arguments in steps:
        assert teacher.do(f"skills_{verb}", **arguments) is None
    assert [(one["skill"], one["level"]) for one in teacher.state["picker"]["questions"]] == CHOSEN


def asked(pupil):
    page = pupil.page.inner() if hasattr(pupil.page, "inner") else pupil.page
    return [
        (attempt["family"], attempt["level"])
        for step in page.work.steps
        for attempt in page._data(step)["attempts"]
    ]


def test_an_assignment_and_a_room_ask_what_was_chosen(class_):
    choose(teacher := Teacher())
    assert asked(Pupil(teacher.set_quiz("test", []), "Léa")) == CHOSEN
    practice = view(Pupil(teacher.set_quiz("practice", []), "Léa"))["topics"]
    assert sorted(skill["id"] for topic in practice for skill in topic["skills"]) == [
        "dice-sums",
        "marbles",
        "two-draws",
    ]
    [ana] = class_.join("Ana")
    choose(class_.teacher)
    assert class_.teacher.do("set", kind="ticket", lessons=[], questions=0) is None
    assert asked(ana) == CHOSEN


def test_a_printed_quiz_asks_a_teachers_own_skill(tmp_path):
    source = """from farmwidgets.lessons import *
lesson = Lesson("Own")
@lesson.family("Doubling", id="doubling")
def doubling(rng):
    return Problem("Double {{n}}.", 2 * (n := rng.randint(1, 99)), steps=["Add."], probability=False, n=n)
lesson.ask("One?", 1, hint="h", solution="s")"""
    write_notebook(tmp_path / "own.ipynb", source)
    teacher = Reader(partial(TeacherPage, folder=tmp_path, name="own"), scheduler=(stepper := Stepper()))
    teacher.do("skills_open", on=True)
    assert [(skill["name"], skill["topic"]) for skill in teacher.state["picker"]["skills"]] == [
        ("Doubling", "own")
    ]
    assert "at least one" in teacher.do("quiz", kind="test", lessons=[], questions=0, versions=1, seed=1)
    teacher.do("skills_add", skill="doubling", level=1, count=2)
    teacher.do("quiz", kind="test", lessons=[], questions=0, versions=1, seed=1)
    while stepper.step():
        pass
    teacher.close()
    assert ["".join(one["text"])[:6] for one in teacher.state["quiz"]["versions"][0]] == ["Double"] * 2


def test_easier_and_harder_versions_share_one_column():
    choose(teacher := Teacher())
    teacher.set_quiz("ticket", [])
    links = teacher.state["shown"]["sent"]["other_links"]
    pupils = [Pupil(link, level, f"a-{level}") for level, link in links.items()]
    assert [[level for _, level in asked(pupil)] for pupil in pupils] == [[2, 1, 1, 1], [3, 2, 3, 3]]
    on_platform = Pupil(links["easier"], "", platform={"student": "1", "name": "A", "saved": ""})
    assert asked(on_platform) == asked(pupils[0])
    teacher.paste(*(sit(pupil, 3).text for pupil in pupils), links["easier"])
    rows = teacher.open_class("7B")["markbook"]["rows"]
    assert [[(cell["score"], cell["level"]) for cell in row["cells"]] for row in rows] == [
        [(3, "easier")],
        [(3, "harder")],
    ]


def test_one_tap_sets_a_quiz_on_what_the_class_found_hard():
    teacher = Teacher()
    assert teacher.do("set_hard_skills", class_id=teacher.add_class("7B"))
    choose(teacher)
    link = teacher.set_quiz("test", [])
    teacher.paste(*(sit(Pupil(link, name), 3).text for name in ("Léa", "Tom")))
    assert teacher.do("set_hard_skills", class_id=teacher.class_id("7B")) is None
    assert asked(Pupil(teacher.link_on_show, "Léa")) == [("dice-sums", 1), ("dice-sums", 2)]
    assert teacher.state["shown"]["classes"] == [teacher.class_id("7B")]


def set_screens(teacher, name, kept):
    teacher.do("screens", lesson=name)
    skipped = [
        screen["id"] for index, screen in enumerate(teacher.state["screens"]["screens"]) if index not in kept
    ]
    return teacher.do(
        "make", activity=name, layout="", options=teacher._options("", ["7B"], ""), skipped=skipped
    )


@pytest.mark.parametrize("number", range(1, len(NAMES) + 1))
def test_any_screen_can_be_set_without_those_before_it(number):
    teacher, steps = Teacher(), lesson(number).steps
    for kept in (range(1, len(steps), 2), range(2, len(steps), 2)):
        assert set_screens(teacher, NAMES[number - 1], kept) is None
        pupil = Pupil(teacher.link_on_show, "Léa")
        assert [step.text for step in pupil.page.work.steps] == [steps[index].text for index in kept]
        for index in range(pupil.state["reach"] + 1):
            assert pupil.do("go", step=index) is None
        teacher.paste(pupil.text)
        assert list(teacher.results) == ["Léa"]


def test_the_mark_is_out_of_the_screens_that_were_set_even_after_an_edit(tmp_path, monkeypatch):
    (site := OwnSite(tmp_path, monkeypatch)).write(("A?", 0.5), ("B?", 0.25))
    teacher = Teacher()
    assert set_screens(teacher, "own", []) == "Tick at least one screen."
    set_screens(teacher, "own", [1])
    site.write(("B?", 0.25), ("A?", 0.5))
    teacher.paste(Pupil(teacher.link_on_show, "Léa").act(0, "answer", text="1/4").text)
    assert (teacher.results, teacher.state["shown"]["title"]) == ({"Léa": "1 of 1 right"}, "Own (part)")


def test_work_on_a_quiz_stays_with_its_questions_when_their_skills_are_renamed():
    def quiz(name):
        families = [Family(id, f"{name} {id}", halves) for id in ("first", "second")]
        picked = tuple(f"{short_id(id)}1" for id in ("first", "second", "first"))
        return sets.built(sets.Recipe("test", 3, 1, ("own",), picked), [Topic("own", Text("Own"), families)])

    def halves(rng):
        return Problem(f"Halve {(n := rng.randint(1, 99))}.", F(n, 2), steps=["Divide."], probability=False)

    old, new = ([step.identity for step in quiz(name).slots] for name in ("Count", "Work out"))
    assert old != new and pairing.pair(old, new) == {0: 0, 1: 1, 2: 2}
