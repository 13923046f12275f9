"""Written answers, pacing and the teacher's private view."""

import copy

from farmwidgets.lessons.screens import written
from tests.support.course import NAMES
from tests.support.homework import Pupil, Teacher
from tests.support.private_view import WHY, begun, private_view, projected
from tests.support.schooling import act, summary
from tests.support.servers import ROOT

NASTY = "=1+1 <b>Only two faces</b>"


def test_nothing_written_is_projected_until_it_is_picked(class_):
    ana, ben, cal = begun(class_, "Ana", "Ben", "Cal")
    teacher = class_.teacher
    assert act(ana, WHY, "send", text=" ?\n") == "Write a sentence first."
    assert "too long" in act(ana, WHY, "send", text="x" * (written.MOST_LETTERS + 1))
    assert ana.state["screen"]["view"]["model"] is None
    for pupil, verb, text in [
        (ana, "send", NASTY),
        (ana, "send", "Copied"),
        (ben, "send", "Rude"),
    ]:
        act(pupil, WHY, verb, text=text)
    cal.do("go", step=WHY - 1)
    assert cal.type("Hm") is None
    act(ben, 6, "answer", text="P(Rude) = 0.9")
    assert "Only 2 faces" in ana.state["screen"]["view"]["model"][0]
    teacher.do("reveal", screen=WHY)
    assert not any(word in projected(teacher) for word in (NASTY, "Rude", "Hm"))
    [question] = private_view(teacher, "written")["written"]
    assert [(one["name"], one["text"]) for one in question["answers"]] == [("Ana", NASTY), ("Ben", "Rude")]
    first = {"pupil": question["answers"][0]["pupil"], "screen": WHY}
    teacher.do("mark", **first, mark="good"), teacher.do("pick", **first, on=True)
    assert ana.state["screen"]["view"]["mark"] == "good"
    assert ana.do("mark", **first, mark="good") and act(ben, WHY, "mark", mark="good")

    class_.restart()
    assert class_.teacher.state["lesson"]["written"][0]["picked"] == [NASTY]
    assert "Rude" not in projected(class_.teacher)
    assert summary(class_.device(ana.token))[WHY]["outcome"] == "good"
    assert class_.rows()[0][f"{WHY}. Written answer"] == f"'{NASTY}"
    class_.teacher.do("remove", pupil=first["pupil"])
    assert NASTY not in projected(class_.teacher) and b"two faces" not in class_.stored()


def test_a_handed_in_answer_keeps_its_mark_until_it_is_rewritten():
    teacher = Teacher()
    link = teacher.set(NAMES[0])
    lea = Pupil(link, "Léa").act(0, "lock", hundredths=30).act(WHY - 1, "send", text=NASTY)
    teacher.paste(lea.text)
    assert NASTY not in projected(teacher)
    who = {"pupil": teacher.state["pupils"][0]["id"], "screen": WHY}
    teacher.do("mark", **who, mark="nearly"), teacher.do("pick", **who, on=True)
    again = teacher.reloaded()
    again.paste(lea.act(1, "roll").text)
    assert (
        NASTY in projected(again)
        and private_view(again, "written")["written"][0]["answers"][0]["mark"] == "nearly"
    )
    forger = Pupil(link, "Léa").act(0, "lock", hundredths=30).act(WHY - 1, "send", text="Rude")
    again.paste(forger.act(1, "roll").act(1, "roll").text)
    assert (
        "Rude" not in projected(again)
        and private_view(again, "written")["written"][0]["answers"][0]["text"] == "Rude"
    )


def test_the_grid_says_who_is_right_stuck_or_idle(class_):
    ana, ben, cal, _ = begun(class_, "Ana", "Ben", "Cal", "Dee")
    class_.teacher.do("switch", name="hidden", on=True)
    class_.wait(240)
    for pupil, texts in [(ana, ["4/6"]), (ben, ["1/2", "0,3"]), (cal, ["1/2", "2/3"])]:
        for text in texts:
            act(pupil, 6, "answer", text=text)
    rows = private_view(class_.teacher, "grid")["grid"]["pupils"]
    assert [(row["name"], row["at"], row["cells"][5], row["idle"]) for row in rows] == [
        ("Ana", 5, "right", 0),
        ("Ben", 5, "stuck", 0),
        ("Cal", 5, "helped", 0),
        ("Dee", 0, "blank", 4),
    ]
    prediction, question = private_view(class_.teacher, "grid", pupil=rows[1]["id"])["pupil"]["asked"]
    assert (prediction["prediction"], [made["given"] for made in question["tries"]]) == (
        "30%",
        ["1/2", "0,3"],
    )
    class_.teacher.do("hold", first=6, last=6)
    class_.wait(300)
    assert [row["idle"] for row in class_.teacher.state["private_view"]["grid"]["pupils"]] == [0, 5, 0, 5]


def test_a_class_is_brought_to_a_screen_held_in_a_range_and_let_go(class_):
    ana, ben = begun(class_, "Ana", "Ben")
    ben.do("go", step=WHY - 1)
    seen = copy.deepcopy(ben.state)
    class_.teacher.do("hold", first=6, last=6)
    [late] = class_.join("Late")
    assert [pupil.state["step"] for pupil in (ana, ben, late)] == [5, 5, 5]
    ben.type("Typed as the class moved", screen=seen)
    assert b"Typed as the class moved" in class_.stored()
    assert "Your teacher chooses" in ana.do("go", step=6)
    assert ana.do("act", step=0, verb="roll", args={}) is None and act(late, 6, "answer", text="2/3") is None
    class_.teacher.do("hold", first=4, last=7)
    assert (ana.state["step"], ana.do("go", step=3), ben.state["step"]) == (5, None, 5)
    class_.restart()
    ana, ben = class_.device(ana.token), class_.device(ben.token)
    assert ben.do("go", step=7) and class_.teacher.do("hold", first=5, last=4)
    class_.teacher.do("hold", first=None, last=None)
    assert (ana.state["step"], ben.state["step"], ben.do("go", step=9)) == (3, 5, None)
    assert class_.device(late.token).state["step"] == 5
    class_.teacher.do("hold", first=2, last=2)
    class_.teach(NAMES[1]), class_.teach(NAMES[0])
    assert not ana.state["is_held"]


def test_a_database_of_version_2_opens_whole(class_):
    class_.open_dump(ROOT / "tests/databases/version-2.sql")
    rows = private_view(class_.teacher, "grid")["grid"]["pupils"]
    assert [(row["name"], row["cells"][0], row["cells"][5]) for row in rows] == [
        ("Ana", "done", "right"),
        ("Ben", "done", "wrong"),
    ]
    assert class_.teacher.do("hold", first=2, last=3) is None
