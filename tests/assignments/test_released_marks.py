"""A test whose marks have been released: who gets the marks link, and which hand-in counts."""

import io

import openpyxl
import pytest

from tests.support.course import NAMES
from tests.support.homework import Pupil, Teacher
from tests.support.practising import answer, view
from tests.support.schooling import summary

SCORE = "Right first time, out of 2"
LATER = "Later hand-in (not counted): "


def released_test():
    """Léa has one answer right and one wrong, and Tom has none right. Both have handed in."""
    teacher = Teacher()
    teacher.set_quiz("test", NAMES[2:3], 2, code="OAK")
    lea, tom = (Pupil(teacher.link_on_show, name) for name in ("Léa", "Tom"))
    answer(lea)
    teacher.paste(lea.act(1, "answer", text="0").text, tom.act(0, "answer", text="0").text)
    teacher.do("release")
    return teacher, lea


def outcomes(teacher):
    return [(row["name"], row["result"], row["later"]) for row in teacher.state["pupils"]]


def test_the_marks_link_gives_no_solution_to_a_pupil_who_has_not_done_the_test():
    teacher, lea = released_test()
    link = teacher.marks_link
    sibling = Pupil(link, "Max")
    sibling.do("resume", record=sibling.state["record"])
    assert view(sibling)["solution"] is None
    answer(sibling)
    assert view(sibling)["solution"] is None and summary(sibling)[1]["outcome"] == "answered"
    marked = Pupil(link, "Léa")
    marked.do("resume", record=lea.state["record"])
    assert view(marked)["solution"] and summary(marked)[1]["outcome"] == "first"
    teacher.paste(marked.text)
    assert outcomes(teacher)[0] == ("Léa", "1 of 2 right", None)


def test_a_hand_in_after_the_release_is_shown_beside_the_mark():
    teacher, lea = released_test()
    first, second = lea.text, lea.act(1, "answer", text="1").text
    answer(lea)
    teacher.paste(second, lea.text, second, first)
    both = [("Léa", "1 of 2 right", "2 of 2 right"), ("Tom", "0 of 2 right", None)]
    assert outcomes(teacher) == both and "released: Léa." in teacher.state["cautions"][0]
    assert [question["right"] for question in teacher.state["lesson"]["questions"]] == [1, 0]

    teacher.do("private_view", tab="grid", pupil=teacher.state["pupils"][0]["id"])
    typed = teacher.state["private_view"]["pupil"]
    assert [[one["tries"][0]["right"] for one in typed[key]] for key in ("asked", "later")] == [
        [True, False],
        [True, True],
    ]
    assert [(row[SCORE], row[LATER + SCORE]) for row in teacher.rows().values()] == [("1", "2"), ("0", "")]
    tries = list(openpyxl.load_workbook(io.BytesIO(teacher.export("xlsx")))["Tries"].values)[1:]
    assert [(row[0], row[5], row[-1] is None) for row in tries if row[1] == 2] == [
        ("Léa", "wrong", True),
        ("Léa", "right", False),
    ]

    reloaded, elsewhere = teacher.reloaded(), Teacher(lang="fr")
    elsewhere.drop("7B.zip", teacher.export("zip"))
    elsewhere.do("show", id=teacher.state["shown"]["id"])
    elsewhere.do("hello", lang="en")
    assert outcomes(reloaded) == outcomes(elsewhere) == both


def test_the_teacher_can_count_the_later_hand_in_or_remove_both():
    teacher, lea = released_test()
    first, id = lea.text, teacher.state["pupils"][0]["id"]
    answer(lea)
    teacher.paste(lea.text)
    assert teacher.state["receipt"] == ["1 came after the marks were released, and is not counted."]
    teacher.do("count_later", pupil=id)
    teacher.paste(first)
    teacher.do("show", id=teacher.state["shown"]["id"])
    assert outcomes(teacher)[0] == ("Léa", "2 of 2 right", None) and teacher.state["cautions"] == []
    teacher.paste(lea.act(1, "answer", text="0").text)
    teacher.do("remove", pupil=id)
    assert list(teacher.results) == ["Tom"] and teacher.state["shown"]["count"] == 1


@pytest.mark.parametrize("order", [1, -1])
def test_the_order_of_a_latecomers_hand_ins_does_not_change_their_mark(order):
    teacher, _ = released_test()
    zoe = Pupil(teacher.link_on_show, "Zoé")
    answer(zoe)
    earlier = zoe.text
    zoe.do("go", step=1)
    answer(zoe)
    teacher.paste(*[earlier, zoe.text][::order])
    name, mark, later = outcomes(teacher)[-1]
    assert (name, mark[0], later[0]) == ("Zoé", "1", "2")
    assert any("Zoé" in caution and "reached you after" in caution for caution in teacher.state["cautions"])


def test_a_new_name_after_the_release_is_pointed_out():
    teacher, lea = released_test()
    lea.do("sign", name="Léa B")
    teacher.paste(lea.text)
    cautions = " ".join(teacher.state["cautions"])
    assert "may have seen the answers" in cautions and "remove it" not in cautions
