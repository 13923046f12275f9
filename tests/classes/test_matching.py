"""Whose work is whose: what is matched by itself, what the teacher is asked, and how they put it right."""

import pytest

from tests.support.course import NAMES
from tests.support.homework import Pupil, Teacher
from tests.support.practising import sit

CLASS = ("MARTIN Léa", "LE GALL Jean-Noël", "O’BRIEN Aoife", "SØRENSEN Łukasz", "DUBOIS Léa")


def teaching(*pupils):
    teacher = Teacher()
    teacher.add_class("7B", *pupils)
    return teacher


def week(teacher, *signed, classes=("7B",)):
    """Sets a ticket. Each of `signed` is a typed name, the pupil's key, and how many of the two they get right."""
    link = teacher.set_quiz("ticket", NAMES[2:3], 2, classes=classes)
    teacher.paste(*(sit(Pupil(link, name, key, pupil=key), right).text for name, key, right in signed))


def marked(teacher, name="7B"):
    return {name: cells for name, cells in teacher.markbook(name).items() if set(cells) != {"missing"}}


@pytest.mark.parametrize(
    ("typed", "pupil"),
    [
        ("lea martin", 0),
        ("Martin, LÉA", 0),
        ("Jean Noel Legall", 1),
        ("jeannoel le-gall", 1),
        ("Aoife O Brien", 2),
        ("Lukasz Sorensen", 3),
    ],
)
def test_case_accents_hyphens_and_order_do_not_matter(typed, pupil):
    week(teacher := teaching(*CLASS), (typed, "a", 1))
    assert (marked(teacher), teacher.doubts) == ({CLASS[pupil]: [(1, 2)]}, [])


@pytest.mark.parametrize(
    ("typed", "reason", "suggested"),
    [
        ("Lea Martn", "alike", [0]),
        ("Aoife", "alike", [2]),
        ("Léa M", "alike", [0]),
        ("Léa", "unlike", [0, 4]),
        ("Batman", "unlike", []),
    ],
)
def test_any_other_name_waits_for_the_teacher_and_is_not_called_missing(typed, reason, suggested):
    week(teacher := teaching(*CLASS), (typed, "a", 1))
    [doubt] = teacher.doubts
    assert (doubt["reason"], doubt["suggested"]) == (
        reason,
        [teacher.pupil_id(CLASS[one]) for one in suggested],
    )
    assert marked(teacher) == {CLASS[one]: ["unmatched"] for one in suggested}


def test_a_choice_is_remembered_by_the_key_and_by_a_name_that_only_one_pupil_can_have():
    week(teacher := teaching(*CLASS), ("Aoife", "a", 1), ("Lukas Sorensen", "b", 1), ("Léa", "c", 1))
    teacher.do("match_clear")
    teacher.settle(teacher.doubts[0], teacher.pupil_id("DUBOIS Léa"))
    week(teacher := teacher.reloaded(), ("aoife", "wiped", 2), ("Léa", "c", 2), ("Lea", "d", 0))
    assert [doubt["name"] for doubt in teacher.doubts] == ["Lea"]
    assert marked(teacher) == {
        "MARTIN Léa": ["missing", "unmatched"],
        "O’BRIEN Aoife": [(1, 2), (2, 2)],
        "SØRENSEN Łukasz": [(1, 2), "missing"],
        "DUBOIS Léa": [(1, 2), (2, 2)],
    }


def test_namesakes_never_swap_results():
    week(teacher := teaching("Tom Petit", "Tom Petit"), ("Tom Petit", "a", 2), ("Tom Petit", "b", 0))
    assert [doubt["reason"] for doubt in teacher.doubts] == ["namesakes"] * 2
    for doubt, pupil in zip(list(teacher.doubts), ("Tom Petit", "Tom Petit (2)"), strict=True):
        teacher.settle(doubt, teacher.pupil_id(pupil))
    week(teacher, ("Tom Petit", "b", 1), ("Tom Petit", "a", 2))
    assert teacher.markbook() == {"Tom Petit": [(2, 2), (2, 2)], "Tom Petit (2)": [(0, 2), (1, 2)]}


def test_a_neighbours_work_under_ones_own_name_is_asked_about():
    week(teacher := teaching("Ana Diaz", "Ben Hill"), ("Ana Diaz", "a", 2), ("Ben Hill", "a", 2))
    assert [(doubt["name"], doubt["reason"]) for doubt in teacher.doubts] == [("Ben Hill", "renamed")]
    teacher.do("discard", signer=teacher.doubts[0]["signer"], activity=teacher.doubts[0]["activity"])
    assert teacher.markbook() == {"Ana Diaz": [(2, 2)], "Ben Hill": ["missing"]}


def test_with_no_register_a_misspelling_makes_no_new_pupil_and_a_later_list_keeps_the_marks():
    week(teacher := teaching(), ("Léa", "a", 2), ("Tom Petit", "b", 1))
    week(teacher, ("Tom Petti", "c", 0), ("Zoé", "d", 1))
    assert [doubt["name"] for doubt in teacher.doubts] == ["Tom Petti"]
    teacher.open_class("7B")
    teacher.do("read_register", text="PETIT Tom\nMARTIN Léa\nHILL Ben")
    preview = teacher.state["register"]["preview"]
    assert ([one["was"] for one in preview["names"]], preview["others"]) == (
        ["Tom Petit", "Léa", None],
        ["Zoé"],
    )
    teacher.do("keep_class", name="")
    assert list(teacher.markbook().items()) == [
        ("PETIT Tom", [(1, 2), "unmatched"]),
        ("MARTIN Léa", [(2, 2), "missing"]),
        ("HILL Ben", ["missing", "missing"]),
        ("Zoé", ["missing", (1, 2)]),
    ]


def test_assignments_with_no_class_are_not_put_together():
    teacher = Teacher()
    for right in (0, 2):
        week(teacher, ("Léa", str(right), right), classes=[])
    teacher.do("private_view", tab="skills")
    [row] = teacher.state["private_view"]["skills"]["pupils"]
    assert [(cell["right"], cell["out_of"]) for cell in row["cells"]] == [(1, 1), (1, 1)]
    assert teacher.state["register"]["classes"] == teacher.state["unclassed"] == []


def test_a_child_on_two_registers_is_a_pupil_in_each():
    week(teacher := teaching(*CLASS), ("Léa", "a", 2))
    teacher.settle(teacher.doubts[0], teacher.pupil_id("DUBOIS Léa"))
    teacher.add_class("Club", "Léa Dubois", "Léa Roy")
    week(teacher, ("Léa", "a", 1), classes=["Club"])
    assert marked(teacher) == {"DUBOIS Léa": [(2, 2)]}
    teacher.do("erase_class", id=teacher.class_id("7B"))
    assert marked(teacher, "Club") == {"Léa Dubois": [(1, 2)]}


def test_namesakes_who_were_taken_for_one_pupil_are_asked_about_once_they_meet():
    teacher = teaching()
    for signed in ([("Léa", "a", 2)], [("Léa", "b", 0)], [("Léa", "a", 1), ("Léa", "b", 2)]):
        week(teacher, *signed)
    [doubt] = teacher.doubts
    teacher.do("match", signer=doubt["signer"], activity=doubt["activity"], new_in=teacher.class_id("7B"))
    assert teacher.markbook() == {"Léa": [(2, 2), "missing", (1, 2)], "Léa (2)": ["missing", (0, 2), (2, 2)]}


def test_a_pupil_who_starts_again_is_asked_about_and_either_go_can_count():
    week(teacher := teaching(*CLASS), ("Léa Martin", "a", 2))
    teacher.paste(sit(Pupil(teacher.link_on_show, "Léa Martin", "b", pupil="b"), 0).text)
    [doubt], pupil = teacher.doubts, teacher.pupil_id(CLASS[0])
    assert (doubt["reason"], doubt["mark"]["score"], doubt["held"][pupil]["score"]) == ("second", 0, 2)
    teacher.settle(doubt, pupil)
    assert marked(teacher) == {CLASS[0]: [(0, 2)]}
    teacher.do("open_work", activity=doubt["activity"], pupil=pupil)
    teacher.do("count_instead", activity=doubt["activity"], id=teacher.state["work"]["others"][0]["id"])
    assert marked(teacher) == {CLASS[0]: [(2, 2)]}


def test_a_list_that_is_given_again_finds_a_renamed_pupil():
    teacher = teaching("Thomas Roy", "Mohammed Khan")
    assert teacher.state["register"]["undo"] is None
    teacher.do("rename_pupil", pupil=teacher.pupil_id("Thomas Roy"), name="Tom Roy")
    teacher.open_class("7B")
    teacher.do("read_register", text="Ana Diaz\nThomas Roy\nMohammad Khan")
    teacher.do("keep_class", name="")
    assert list(teacher.markbook()) == ["Ana Diaz", "Tom Roy", "Mohammad Khan"]


def first_signer(teacher, name):
    teacher.do("show", pupil=teacher.pupil_id(name))
    return teacher.state["register"]["pupil"]["signers"][0]["signer"]


CHANGES = {
    "rename": (
        lambda one: one.do("rename_pupil", pupil=one.pupil_id("Ana Diaz"), name="Ana Ruiz"),
        {"Ana Ruiz": [(2, 2), (1, 2)], "Ben Hill": [(0, 2), "missing"], "Benjamin H": ["missing", (2, 2)]},
    ),
    "move": (
        lambda one: one.do("move_pupil", pupil=one.pupil_id("Ana Diaz"), to=one.class_id("8A")),
        {"Ben Hill": [(0, 2), "missing"], "Benjamin H": ["missing", (2, 2)]},
    ),
    "merge": (
        lambda one: one.do("merge_pupil", pupil=one.pupil_id("Benjamin H"), into=one.pupil_id("Ben Hill")),
        {"Ana Diaz": [(2, 2), (1, 2)], "Ben Hill": [(0, 2), (2, 2)]},
    ),
    "give": (
        lambda one: one.do(
            "give",
            signer=first_signer(one, "Ben Hill"),
            activity=one.state["assignments"][1]["id"],
            pupil=one.pupil_id("Benjamin H"),
        ),
        {"Ana Diaz": [(2, 2), (1, 2)], "Ben Hill": ["missing", "missing"], "Benjamin H": [(0, 2), (2, 2)]},
    ),
    "split": (
        lambda one: one.do(
            "split",
            signer=first_signer(one, "Ana Diaz"),
            of=one.pupil_id("Ana Diaz"),
            new_in=one.class_id("7B"),
        ),
        {
            "Ana Diaz": [(2, 2), "missing"],
            "Ben Hill": [(0, 2), "missing"],
            "Benjamin H": ["missing", (2, 2)],
            "Ana Diaz (2)": ["missing", (1, 2)],
        },
    ),
}


def two_weeks():
    teacher = teaching("Ana Diaz", "Ben Hill", "Benjamin H")
    teacher.add_class("8A", "Zoé Roy")
    week(teacher, ("Ana Diaz", "a", 2), ("Ben Hill", "b", 0))
    week(teacher, ("Ana Diaz", "c", 1), ("Benjamin H", "d", 2))
    return teacher


@pytest.mark.parametrize(("change", "expected"), CHANGES.values(), ids=CHANGES)
def test_each_change_can_be_undone_even_after_a_reload(change, expected):
    teacher = two_weeks()
    before = teacher.markbook(), teacher.markbook("8A")
    assert change(teacher) is None and teacher.markbook() == expected
    teacher = teacher.reloaded()
    assert teacher.markbook() == expected and teacher.state["register"]["undo"].startswith("Undo: ")
    teacher.do("undo")
    assert (teacher.markbook(), teacher.markbook("8A")) == before


def test_a_moved_pupil_keeps_their_marks_and_owes_nothing_that_was_set_before():
    teacher = two_weeks()
    week(teacher, ("Zoé Roy", "z", 2), classes=["8A"])
    CHANGES["move"][0](teacher)
    week(teacher, ("Ana Diaz", "a", 0), classes=["8A"])
    assert teacher.markbook("8A") == {"Zoé Roy": [(2, 2), "missing"], "Ana Diaz": ["not_set", (0, 2)]}
    teacher.do("show", pupil=teacher.pupil_id("Ana Diaz"))
    teacher.do("erase_class", id=teacher.class_id("7B"))
    teacher.do("show", pupil=teacher.pupil_id("Ana Diaz"))
    assert [mark["score"] for mark in teacher.state["register"]["pupil"]["marks"]] == [2, 1, 0]


def test_erasing_a_pupil_or_a_class_leaves_no_trace_of_them():
    teacher = two_weeks()
    CHANGES["merge"][0](teacher)
    teacher.do("erase_pupil", pupil=teacher.pupil_id("Ben Hill"))
    assert "Ben" not in str(
        [line for key, line in teacher.stored.items() if not key.startswith(("work", "outline", "marks"))]
    )
    assert (
        sum(key.startswith("work/") for key in teacher.stored)
        == sum(key.startswith("marks/") for key in teacher.stored)
        == 2
    )
    teacher.do("erase_class", id=teacher.class_id("7B"))
    kinds = {key.split("|")[0].split("/")[0] for key in teacher.stored}
    assert kinds.isdisjoint({"work", "marks", "activity", "owner", "alias"}) and list(
        teacher.markbook("8A")
    ) == ["Zoé Roy"]
