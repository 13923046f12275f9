"""Tablets that pass from pupil to pupil, and from class to class."""

import pytest

from farmwidgets.rooms import roster
from tests.schooling import act, finish_turn, started

LESSON = "lesson-01-open-the-gate"


def come_back(class_, name, token=None):
    """Returns the device, and why it was refused."""
    device = class_.device(last_token=token)
    refusal = device.do("join", code=class_.code, name=name, token=token)
    if known := device.replied.get("known"):
        assert device.state["view"] == "join"
        refusal = device.do("join", code=class_.code, name=known, token=token, returning=True)
    return device, refusal


def test_a_used_tablet_only_offers_its_last_seat(class_):
    (ana,) = class_.join("Ana")
    class_.teacher.do("room_name", name="7B")
    class_.teach(LESSON)
    act(ana, 1, "lock", hundredths=10)
    tablet = class_.device(last_token=ana.token)
    assert (tablet.state["view"], tablet.state["carry_on"]["name"]) == ("join", "Ana")
    assert tablet.do("act", step=0, verb="lock", args={"hundredths": 90})
    assert tablet.do("join", code=class_.code, name="Ben", token=ana.token) is None
    assert (tablet.state["nickname"], ana.state["view"]) == ("Ben", "join")
    act(tablet, 1, "lock", hundredths=90)
    assert [(row["Name"], row["1. Prediction (%)"]) for row in class_.rows()] == [
        ("Ana", "10"),
        ("Ben", "90"),
    ]


def test_a_class_comes_back_to_each_others_tablets(class_):
    names, first = ["Ana", "Ben", "Zoé"], class_.teacher.state["room"]
    pupils = class_.join(*names)
    class_.teach(LESSON)
    for guess, pupil in enumerate(pupils):
        act(pupil, 1, "lock", hundredths=guess)
    class_.teacher.do("open")
    tokens = []
    for name, pupil in zip(["Ana", "Dan", "Eve"], pupils, strict=True):  # their first tabs are still open
        device, refusal = come_back(class_, name, pupil.token)
        assert (refusal, device.state["view"]) == (None, "wait")
        tokens.append(device.replied["token"])
    class_.teacher.do("room", room=first)
    for typed, guess, token in zip(["zoe", "ANA", "Ben"], [2, 0, 1], tokens, strict=True):
        device, refusal = come_back(class_, typed, token)
        assert (refusal, device.state["nickname"]) == (None, names[guess])
        assert device.state["screen"]["view"]["locked"] == guess
    assert [row["name"] for row in class_.teacher.state["pupils"]] == names
    assert class_.device(pupils[0].token).state["view"] == "join"


def test_a_seat_in_use_cannot_be_taken(class_):
    ana, ben = class_.join("Ana", "Ben")

    def taken():
        return "has that name" in (
            class_.device().do("join", code=class_.code, name="Ana", returning=True) or ""
        )

    class_.wait(3600)
    assert taken()
    ana.close()
    class_.wait(roster.NAP_SECONDS - 1)
    assert taken()  # her tablet sleeps, and the class goes on
    ana = class_.device(ana.token)
    for pupil in (ana, ben):
        pupil.close()
    assert taken()  # a reload
    class_.wait(roster.RELOAD_SECONDS)
    class_.teacher.do("switch", name="locked", on=True)
    assert "locked" in come_back(class_, "Ana")[1]
    class_.teacher.do("switch", name="locked", on=False)
    assert [come_back(class_, name)[1] for name in ("Ben", "Ana")] == [None, None]


def test_a_network_fault_or_a_restart_does_not_free_a_sleeping_tablets_seat(class_):
    ana, ben = class_.join("Ana", "Ben")
    class_.wait(1)
    ana.close()
    for fault in (ben.close, class_.restart):
        fault()
        class_.wait(2)
        class_.device(ben.token)
        class_.wait(30)
        assert "has that name" in come_back(class_, "Ana")[1]


def test_a_latecomer_is_not_credited_with_a_removed_pupils_moves(class_):
    pupils = class_.join("Ana", "Ben")
    class_.teacher.do("start", game="chiyawa", size=2)
    for pupil in pupils * 4:
        pupil.do("roll", at=pupil.state["at"])
        finish_turn(pupil)
    class_.teacher.do("remove", pupil=pupils[0].state["pupil"])
    class_.join("Cy")
    match, [row] = class_.match(), [row for row in class_.rows() if row["Name"] == "Cy"]
    inherited = sum(move.seat == match.players.index("Cy") for move in match.moves)
    assert int(row["Moves by robot (number)"]) == inherited > 0


def test_the_teacher_signs_every_tablet_out(class_):
    pupils = started(class_, "Ana", "Ben")
    class_.teacher.do("free_all")
    assert [pupil.state["view"] for pupil in pupils] == ["join", "join"]
    namesake = class_.device()
    namesake.do("join", code=class_.code, name="Ana")
    assert (namesake.replied["known"], namesake.state["view"]) == ("Ana", "join")
    assert all(pupil.state["legal"] for pupil in class_.join("Ben", "Ana"))


@pytest.mark.parametrize(
    ("cause", "names"),
    [
        ("at least one letter", ["\u200b", "...", "\u0301", "\ufe0f", "- -"]),
        ("A name needs", ["\u3164", "\u2800\u2800", " "]),
        (
            "looks the same",
            [
                "ILONA",
                "llona",
                "1lona",
                "Il\u043ena",
                "I l o n a",
                "Ilóna.",
                "Ｉlona",
                "Il0na",
                "Ilona\u3164",
            ],
        ),
        ("robot", ["Robot Greedy", "robot glouton"]),
    ],
)
def test_blank_and_look_alike_names_are_refused(class_, cause, names):
    _, ben = class_.join("Ilona", "Ben")
    for name in names:
        assert cause in class_.device().do("join", code=class_.code, name=name), name
        assert cause in class_.teacher.do("rename", pupil=ben.state["pupil"], name=name), name


def test_names_that_differ_are_let_in(class_):
    names = ["Léa", "Léo", "Léa B", "Léa 2", "🐱", "🐶", "李明", "李朋", "Мария", "रीना", "राना", "007"]
    assert [pupil.state["nickname"] for pupil in class_.join(*names)] == names


@pytest.mark.parametrize("playing", [False, True])
def test_joining_and_leaving_does_not_fill_a_room(class_, playing):
    (started if playing else lambda class_, name: class_.join(name))(class_, "Ana")
    device = class_.device()
    for number in range(roster.MOST_PUPILS + 1):
        device.do("join", code=class_.code, name=f"Ghost {number}")
        device.do("leave")
    class_.wait(0)
    assert len(class_.teacher.state["pupils"]) == (6 if playing else 1)
    assert class_.join("Ben")
