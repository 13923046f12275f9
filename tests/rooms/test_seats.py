"""Tablets that pass from pupil to pupil, and from class to class."""

import pytest

from farmwidgets.rooms import roster
from tests.support.schooling import act, finish_turn, started, summary

LESSON = "lesson-01-open-the-gate"


def offered(tablet):
    """The tablet's own name and the other names, for each class that it offers."""
    return {known["name"]: (known["own"], known["others"]) for known in tablet.state["classes"]}


def tap(tablet, name):
    [known] = tablet.state["classes"]
    assert tablet.do("sit", room=known["room"], name=name) is None


def test_a_used_tablet_only_offers_its_last_seat(class_):
    (ana,) = class_.join("Ana")
    class_.teacher.do("room_name", name="7B")
    class_.teach(LESSON)
    act(ana, 1, "lock", hundredths=10)
    assert ana.state["class_name"] == "7B"
    tablet = class_.device(seats=[ana.seat])
    assert (tablet.state["view"], offered(tablet)) == ("join", {"7B": ("Ana", [])})
    assert tablet.do("act", step=0, verb="lock", args={"hundredths": 90})
    assert tablet.do("join", code=class_.code, name="Ben") is None
    assert (tablet.state["nickname"], ana.state["view"]) == ("Ben", "join")
    act(tablet, 1, "lock", hundredths=90)
    assert [(row["Name"], row["1. Prediction (%)"]) for row in class_.rows()] == [
        ("Ana", "10"),
        ("Ben", "90"),
    ]


def test_a_class_comes_back_to_each_others_tablets_with_one_tap_each(class_):
    names, first = ["Ana", "Ben", "Zoé"], class_.teacher.state["room"]
    pupils = class_.join(*names)
    class_.teach(LESSON)
    for guess, pupil in enumerate(pupils):
        act(pupil, 1, "lock", hundredths=guess)
    class_.teacher.do("open")
    class_.wait(0)
    for name, tablet in zip(["Ana", "Dan", "Eve"], pupils, strict=True):
        assert (tablet.state["view"], tablet.state["classes"]) == ("join", [])
        assert tablet.do("join", code=class_.code, name=name) is None
        assert tablet.state["view"] == "wait"
    class_.teacher.do("room", room=first)
    class_.wait(0)
    class_.wait(0)
    assert [tablet.state["view"] for tablet in pupils] == ["join"] * 3
    for name, tablet in zip(["Zoé", "Ana", "Ben"], pupils, strict=True):
        tap(tablet, name)
    class_.let_in()
    assert [(one.state["nickname"], one.state["screen"]["view"]["locked"]) for one in pupils] == [
        ("Zoé", 2),
        ("Ana", 0),
        ("Ben", 1),
    ]
    assert [row["name"] for row in class_.teacher.state["pupils"]] == names
    assert class_.device(pupils[0].token).state["view"] == "join"


@pytest.mark.parametrize("event", ["a rename", "a lock", "a restart"])
def test_a_pupil_is_back_in_one_tap_on_their_own_tablet(class_, event):
    (ana,) = class_.join("Ana")
    id, name = ana.state["pupil"], "Anna" if event == "a rename" else "Ana"
    ana.close()
    class_.teacher.do("rename", pupil=id, name=name)
    class_.teacher.do("switch", name="locked", on=event == "a lock")
    if event == "a restart":
        class_.restart()
    tap(tablet := class_.device(seats=[ana.seat]), name)
    assert (tablet.state["pupil"], tablet.state["nickname"]) == (id, name)


def test_a_name_alone_takes_no_seat(class_):
    ana, _ = class_.join("Ana", "Ben")
    class_.teach(LESSON)
    act(ana, 1, "lock", hundredths=10)
    assert "has that name" in class_.device().do("join", code=class_.code, name="Ana", returning=True)
    ana.close()
    class_.wait(24 * 3600)
    other = class_.device()
    assert other.do("join", code=class_.code, name="Ana", returning=True) is None
    assert (other.state["view"], other.state["asking"], other.state["seat_kept"]) == ("join", "Ana", None)
    assert other.do("act", step=0, verb="lock", args={"hundredths": 90})
    class_.let_in(False)
    assert (other.state["view"], other.state["asking"]) == ("join", None)
    tap(tablet := class_.device(seats=[ana.seat]), "Ana")
    assert tablet.state["screen"]["view"]["locked"] == 10


def test_a_request_ends_when_the_seats_owner_comes_back(class_):
    (ana,) = class_.join("Ana")
    ana.close()
    (other := class_.device()).do("join", code=class_.code, name="Ana", returning=True)
    assert class_.device(ana.token).state["nickname"] == "Ana"
    class_.wait(0)
    assert (other.state["asking"], class_.teacher.state["requests"]) == (None, [])


@pytest.mark.parametrize("is_asleep", [False, True])
def test_a_tablet_asks_who_is_there_after_a_break(class_, is_asleep):
    (ana,) = class_.join("Ana")
    token, tablet = ana.token, ana
    for seconds, view in ((roster.BREAK_SECONDS - 1, "wait"), (roster.BREAK_SECONDS, "join")):
        if is_asleep:
            tablet.close()
        class_.wait(seconds)
        tablet = class_.device(token) if is_asleep else tablet
        assert tablet.state["view"] == view
    assert list(offered(tablet).values()) == [("Ana", [])]


@pytest.mark.parametrize("game", ["ferme", "chiyawa"])
def test_a_room_that_the_teacher_has_left_waits(class_, game):
    first, pupils = class_.teacher.state["room"], class_.join("Ana", "Ben")
    class_.teacher.do("start", game=game, layout="tiny", size=2)
    class_.teacher.do("timer", seconds=10)
    class_.wait(2)
    moves = class_.match().moves
    class_.teacher.do("open")
    class_.wait(0)
    assert pupils[0].do("join", code=class_.code, name="Dan") is None
    for _ in range(100):
        class_.wait(30)
    class_.teacher.do("room", room=first)
    class_.wait(0)
    assert class_.match().moves == moves


def test_a_seat_that_only_a_robot_played_is_not_announced(class_):
    started(class_, "Ana", "Ben", layout="tiny")
    class_.teacher.do("play_out")
    class_.until(lambda: not class_.teacher.state["playing"])
    assert not any(row["has_won"] for row in class_.teacher.state["pupils"])
    assert not any(
        name in line for line in class_.teacher.state["game"]["winners"] for name in ("Ana", "Ben")
    )


def test_the_teachers_link_opens_the_room_that_was_last_used(class_):
    first = class_.teacher.state["room"]
    class_.teacher.do("open")
    class_.join("Ana")
    class_.teacher.do("room", room=first)
    class_.restart()
    assert class_.teacher.state["room"] == first


def test_the_private_view_shows_what_the_dashboard_shows(class_):
    started(class_, "Ana")
    class_.teach(LESSON)
    private = class_.dashboard()
    assert private.do("private_view", tab="grid") is None
    class_.teacher.do("show", game=1)
    class_.wait(0)
    assert private.state["shown"] == class_.teacher.state["shown"] and private.state["shown"]["game"] == 1
    class_.teacher.do("open")
    class_.wait(0)
    assert private.state["room"] == class_.teacher.state["room"]


def test_a_test_and_a_game_can_be_put_back_on_the_tablets(class_):
    (ana,) = started(class_, "Ana")
    position = ana.state["at"]
    class_.teacher.do("set", kind="test", lessons=[LESSON], questions=3)
    class_.until(lambda: not class_.teacher.state["starting"])
    test = class_.teacher.state["shown"]["name"]
    class_.teacher.do("start", game="chiyawa")
    assert class_.teacher.do("put_back", lesson=test) is None
    class_.until(lambda: not class_.teacher.state["starting"])
    assert class_.teacher.do("release") is None
    assert len(summary(ana)) == 3 and class_.teacher.state["shown"]["live"]
    assert class_.teacher.do("put_back", game=1) is None
    assert (ana.state["view"], ana.state["at"]) == ("table", position)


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


def test_an_old_tab_stays_out_once_its_tablet_has_joined_another_class(class_):
    first, [old_tab] = class_.teacher.state["room"], class_.join("Ana")
    class_.teacher.do("open")
    class_.wait(1)
    assert old_tab.state["is_room_closed"]
    assert class_.device(seats=[old_tab.seat]).do("join", code=class_.code, name="Zoe") is None
    class_.teacher.do("room", room=first)
    class_.wait(1)
    assert (old_tab.state["view"], old_tab.state["nickname"]) == ("join", None)


def test_a_robot_plays_for_an_absent_pupil_once_the_class_has_sat_down_again(class_):
    first, (ana, ben) = class_.teacher.state["room"], started(class_, "Ana", "Ben")
    class_.teacher.do("open")
    class_.wait(1)
    assert ana.do("join", code=class_.code, name="Zoe") is None
    class_.teacher.do("room", room=first)
    class_.wait(1)
    finish_turn(ben)
    table = class_.hub.school.rooms[first].tables[0]
    class_.wait(roster.RETURN_SECONDS - 10)
    assert not any(table.robot_moves())
    class_.wait(20)
    assert any(table.robot_moves())


def test_a_tab_that_has_slept_asks_who_is_there_after_a_restart(class_):
    [ana] = class_.join("Ana")
    class_.restart()
    assert class_.device(ana.token, away=roster.BREAK_SECONDS).state["view"] == "join"
    assert class_.device(ana.token, away=60).state["nickname"] == "Ana"
