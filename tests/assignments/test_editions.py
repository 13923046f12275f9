"""Work outlives its content: what happens to marks when a lesson or a family is edited or removed."""

import pytest

from tests.support.homework import Pupil, Teacher
from tests.support.own_site import OwnSite, add_up

SIX, HEADS, RED = ("A six?", 0.25, "six"), ("Heads?", 0.5), ("Red?", 0.75)


@pytest.fixture
def site(tmp_path, monkeypatch):
    return OwnSite(tmp_path, monkeypatch)


def work_of(teacher, name="Léa"):
    """Returns each question that the pupil was asked, with what they typed and whether that is right."""
    teacher.do("open_work", activity=teacher.state["assignments"][0]["id"], pupil=teacher.pupil_id(name))
    asked = teacher.state["work"]["typed"]["asked"]
    return [("".join(one["text"]), one["tries"][0]["given"], one["tries"][0]["right"]) for one in asked]


EDITS = {
    "a question is removed": lambda site: site.write(SIX, HEADS),
    "a question is added": lambda site: site.write(("New?", 0.1), SIX, HEADS, RED),
    "a question keeps its id and asks something else": lambda site: site.write(
        ("A one?", 0.2, "six"), HEADS, RED
    ),
    "a question is reworded": lambda site: site.write(("A six, then?", 0.25, "six"), HEADS, RED),
    "the lesson is removed": OwnSite.remove,
}


@pytest.mark.parametrize("arrives_after", [False, True])
@pytest.mark.parametrize("edit", EDITS.values(), ids=EDITS)
def test_a_hand_in_keeps_its_mark_and_its_questions(site, edit, arrives_after):
    site.write(SIX, HEADS, RED)
    teacher = Teacher(version=site.version)
    pupil = Pupil(teacher.set("own"), "Léa")
    text = pupil.act(0, "answer", text="1/4").act(1, "answer", text="1/3").act(2, "answer", text="3/4").text
    if not arrives_after:
        teacher.paste(text)
    edit(site)
    (teacher := teacher.reloaded(site.version)).paste(text)
    assert (teacher.results, teacher.state["cautions"], teacher.state["corrections"]) == (
        {"Léa": "2 of 3 right"},
        [],
        [],
    )
    assert teacher.markbook() == {"Léa": [(2, 3)]}
    assert work_of(teacher) == [("A six?", "1/4", True), ("Heads?", "1/3", False), ("Red?", "3/4", True)]


def test_pupils_who_did_different_editions_share_one_report(site):
    site.write(SIX, RED)
    teacher = Teacher(version=site.version)
    link = teacher.set("own")
    teacher.paste(Pupil(link, "Léa").act(0, "answer", text="1/4").act(1, "answer", text="3/4").text)
    site.write(HEADS, ("New?", 0.1), SIX)
    (teacher := teacher.reloaded(site.version)).paste(Pupil(link, "Tom").act(2, "answer", text="1/4").text)
    assert teacher.results == {"Léa": "2 of 2 right", "Tom": "1 of 3 right"}
    assert [question["right"] for question in teacher.state["lesson"]["questions"]] == [0, 0, 2, 1]
    assert teacher.open_class("7B")["markbook"]["columns"][0]["copied"] == "100\n33\n"


def test_the_computer_that_knows_the_edition_gives_the_mark(site):
    site.write(SIX, HEADS)
    school = Teacher(version=site.version)
    link = school.set("own")
    text = Pupil(link, "Léa").act(0, "answer", text="1/4").text
    site.write(("A one?", 0.2, "six"), HEADS)
    (home := Teacher(version=site.version)).paste(link, text)
    (school := school.reloaded(site.version)).paste(text)
    for one, other in ((school, home), (home, school)):
        one.drop("a.farmwidgets", other.backup())
        assert one.markbook() == {"Léa": [(1, 2)]}


def test_work_that_cannot_be_marked_is_not_missing_and_is_erased_with_its_pupil(site):
    site.write(SIX)
    teacher = Teacher(version=site.version)
    teacher.add_class("7B", "Léa Martin")
    text = add_up(Pupil(teacher.set_quiz("test", ["own"], 1), "Léa Martin")).text
    site.remove()
    (teacher := teacher.reloaded(site.version)).paste(text)
    assert teacher.markbook() == {"Léa Martin": ["unread"]}
    teacher.do("erase_pupil", pupil=teacher.pupil_id("Léa Martin"))
    assert "Martin" not in str(teacher.stored)


def test_a_corrected_key_is_applied_and_the_teacher_is_told(site):
    site.write(("A six?", 0.5), HEADS)
    teacher = Teacher(version=site.version)
    link = teacher.set("own")
    typed = {"Léa": "1/4", "Tom": "1/2", "Zoé": "1/3"}
    teacher.paste(*(Pupil(link, name).act(0, "answer", text=text).text for name, text in typed.items()))
    old_backup = teacher.backup()
    site.write(("A six?", 0.25), HEADS)
    teacher = teacher.reloaded(site.version)
    assert [(one["name"], one["before"], one["score"]) for one in teacher.state["corrections"]] == [
        ("Léa", 0, 1),
        ("Tom", 1, 0),
    ]
    teacher.do("dismiss_corrections")
    (teacher := teacher.reloaded()).drop("old.farmwidgets", old_backup)
    assert (
        teacher.markbook() == {"Léa": [(1, 2)], "Tom": [(0, 2)], "Zoé": [(0, 2)]}
        and teacher.state["corrections"] == []
    )


FAMILY_EDITS = {
    "its key is corrected": ({"key": "a + b + 1"}, 0),
    "it asks something else": ({"key": "a * b", "words": "Multiply {{a}} and {{b}}."}, 1),
    "it is removed": ({"key": ""}, 1),
}


@pytest.mark.parametrize(("edit", "score"), FAMILY_EDITS.values(), ids=FAMILY_EDITS)
def test_a_generated_question_outlives_its_family(site, edit, score):
    site.write(SIX)
    teacher = Teacher(version=site.version)
    teacher.paste(add_up(Pupil(teacher.set_quiz("test", ["own"], 1), "Léa")).text)
    [(asked, typed, _)] = work_of(teacher)
    site.write(SIX, **edit)
    teacher = teacher.reloaded(site.version)
    assert (teacher.markbook(), len(teacher.state["corrections"])) == ({"Léa": [(score, 1)]}, 1 - score)
    assert work_of(teacher) == [(asked, typed, bool(score))]


def test_a_hand_in_that_arrives_after_its_family_has_changed(site):
    site.write(SIX, key="a + b + 1")
    teacher = Teacher(version=site.version)
    link = teacher.set_quiz("test", ["own"], 1)
    lea, tom, zoe = (add_up(Pupil(link, name)).text for name in ("Léa", "Tom", "Zoé"))
    for text, edit in [(lea, {}), (tom, FAMILY_EDITS["it asks something else"][0]), (zoe, {"key": ""})]:
        site.write(SIX, **edit)
        (teacher := teacher.reloaded(site.version)).paste(text)
    assert "It is kept" in teacher.state["skipped"][0]
    assert teacher.markbook() == {"Léa": [(1, 1)], "Tom": [(0, 0)]}
    site.write(SIX)
    assert teacher.reloaded(site.version).markbook()["Zoé"] == [(1, 1)]
