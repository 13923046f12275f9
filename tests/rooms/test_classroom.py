"""Rooms through their pages, with no network and a clock that the test turns."""

import base64
import csv
import io
import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import farmwidgets as fw
from farmwidgets import games
from farmwidgets.analysis.simulation import lineup
from farmwidgets.core.game import move_of
from farmwidgets.games.ferme.late import catch_up
from farmwidgets.rooms import pace, school, table
from tests.support.schooling import finish_turn, started
from tests.support.servers import ROOT


def test_the_dice_roll_when_all_are_ready_and_a_closed_tablet_blocks_nobody(class_):
    ana, ben = started(class_, "Ana", "Ben")
    assert ana.state["dice"] == ben.state["dice"]
    finish_turn(ana)
    class_.wait(600)
    assert [row["thinking"] for row in class_.teacher.state["pupils"]] == [False, True]
    ben.close()
    class_.wait(5)
    assert class_.match().position.movers == (1,)
    class_.wait(pace.AWAY_SECONDS)
    class_.wait(pace.ROLL_SECONDS)
    assert ana.state["rolls"] == 2
    ana.close()
    for _ in range(3):
        class_.wait(600)
    assert class_.match().position.movers == (0, 1)


def test_pause_timer_stand_in_and_a_double_tap_on_roll(class_):
    ana, ben = started(class_, "Ana", "Ben")
    teacher, action = class_.teacher, ana.state["legal"][0]
    teacher.do("roll", rolls=0)
    teacher.do("timer", seconds=30)
    teacher.do("switch", name="paused", on=True)
    class_.wait(100)
    assert "Paused" in ana.do("move", at=ana.state["at"], action=action)
    teacher.do("switch", name="paused", on=False)
    class_.wait(29)
    assert len(class_.match().moves) == 2
    teacher.do("stand_in", pupil=ben.page.pupil.id)
    assert (bool(ana.state["legal"]), ben.state["legal"]) == (True, [])
    class_.wait(2)
    assert ana.state["legal"] == []


def test_a_pupil_cannot_move_for_another_or_roll_or_look(class_):
    ana, ben = started(class_, "Ana", "Ben")
    at, action = ben.state["at"], ben.state["legal"][0]
    assert ana.do("move", at=at, action=f"p2 {action}")
    assert ana.do("move", at=at, action="roll 6 6 6 6")
    ana.do("move", at=at, action=action)
    ana.do("move", at=at, action=action)
    ben.do("undo", at=ben.state["at"])
    assert class_.match().moves[2:] == [f"p1 {action}"]
    finish_turn(ana, ben)
    before = class_.match().moves
    ana.do("roll", at=ana.state["at"], typed="6666")
    forbidden = {
        "look": {"seat": 1},
        "download": {},
        "hint": {},
        "review": {},
        "start": {"game": "ferme"},
        "export": {"kind": "en"},
    }
    for verb, arguments in (forbidden | {"switch": {"name": "locked", "on": True}, "delete": {}}).items():
        assert ana.do(verb, **arguments) and "download" not in ana.replied
    assert class_.match().moves == before


def test_there_are_no_future_dice(class_):
    (ana,) = started(class_, "Ana")
    finish_turn(ana)
    assert "seed" not in json.dumps(ana.state).replace("seeds", "") and "seed" not in json.loads(
        class_.export()
    )
    current = ana.page.room.tables[0]
    assert len({table._chance(current.position) for _ in range(20)}) > 10


def test_undo_and_a_latecomer_outlive_a_restart(class_):
    ana, ben = started(class_, "Ana", "Ben")
    for rolls in range(1, 6):
        class_.teacher.do("roll", rolls=rolls)
    for pupil in (ana, ben):
        pupil.do("move", at=pupil.state["at"], action=pupil.state["legal"][0])
    ana.do("undo", at=ana.state["at"])
    before = class_.match()
    (zoe,) = class_.join("Zoé")
    after = class_.match()
    assert after.position.farms[:2] == before.position.farms and zoe.state["legal"]
    assert all(bag for bag, *_ in zoe.state["board"]["enclosures"].values())
    finish_turn(zoe, ana)
    moves, shown = class_.match().moves, ben.state
    class_.restart()
    assert class_.match().moves == moves
    again = class_.device(ben.token).state
    assert all(again[key] == shown[key] for key in ("at", "board", "legal", "log"))


@given(st.integers(0, 10**6), st.sampled_from(games.LAYOUTS), st.floats(0, 1))
def test_a_latecomers_farm_changes_nobody_elses_game(seed, layout, share):
    whole = lineup("ferme", ["greedy", "random"], seed, layout).read_out(0)
    cut = 1 + int(share * (len(whole.moves) - 2))
    rounds = catch_up(whole.positions[: cut + 1], whole.moves[:cut])
    assert rounds is not None or layout == "tiny"
    merged, pending = fw.new("ferme", 3, layout=layout), iter(rounds or [])
    for move in whole.moves[:cut] if rounds else []:
        merged.play_all(
            [move, *(move_of(2, action) for action in (next(pending) if move.seat is None else []))]
        )
    if rounds:
        real = whole.positions[cut]
        assert (merged.position.farms[:2], merged.position.turned, merged.finished) == (
            real.farms,
            real.turned,
            False,
        )


def test_chiyawa_at_tables_with_robots_to_the_end(class_):
    pupils = class_.join(*"ABCDE")
    class_.teacher.do("start", game="chiyawa", layout="short", size=3)
    assert sorted(t.seats.count(None) for t in pupils[0].page.room.tables) == [0, 1]
    pupils += class_.join("F", "G")
    assert [t.seats.count(None) for t in pupils[0].page.room.tables] == [0, 0, 1]
    waiting = next(pupil for pupil in pupils if not pupil.state["can_roll"])
    waiting.do("roll", at=waiting.state["at"])
    assert waiting.state["rolls"] == 0
    for _ in range(3000):
        for pupil in pupils:
            pupil.do("roll", at=pupil.state["at"])
            finish_turn(pupil)
        class_.wait(1)
        if not class_.teacher.state["game"]["playing"]:
            break
    assert [class_.match(table=number).finished for number in (1, 2, 3)] == [True] * 3
    class_.teacher.do("review")
    class_.until(lambda: "chart" in class_.teacher.state["game"]["review"])
    assert len(class_.teacher.state["game"]["review"]["chart"]["data"][0]["x"]) == 7


def test_lock_new_code_rename_free_and_remove(class_):
    ana, ben = started(class_, "Ana", "Benedict")
    teacher, (ana_id, ben_id), new = class_.teacher, (ana.page.pupil.id, ben.page.pupil.id), class_.device()
    assert "has that name" in new.do("join", code=class_.code.lower(), name=" ANA\u200b")
    teacher.do("switch", name="locked", on=True)
    assert "locked" in new.do("join", code=class_.code, name="Cy")
    code, invitation = class_.code, ana.page.room.invitation
    teacher.do("new_code")
    assert "No room" in new.do("join", code=code, invitation=invitation, name="Cy")
    teacher.do("rename", pupil=ana_id, name="Anna")
    assert ana.state["players"][0]["name"] == "Anna"
    teacher.do("free", pupil=ana_id)
    assert ana.state["view"] == "join" and class_.device(ana.token).state["view"] == "join"
    assert new.do("join", code=class_.code, name="anna", returning=True) is None
    class_.let_in()
    assert new.state["legal"]
    teacher.do("remove", pupil=ben_id)
    assert ben.state["turned_out"] and b"Benedict" not in class_.stored()
    finish_turn(new)
    class_.wait(1)
    assert class_.match().players == ["Anna", "greedy"] and not class_.match().position.movers


def test_wrong_codes_are_limited_and_the_class_still_gets_in(class_):
    def guess(device, code="AAAAA", **more):
        return device.do("join", code=code, name=f"Farm {random.random()}", **more)

    guesser = class_.device()
    assert ["Too many" in guess(guesser) for _ in range(7)] == [False] * 5 + [True] * 2
    assert "Too many" in guess(guesser, class_.code)
    (ana,) = class_.join("Ana")
    for _ in range(school.ADDRESS_TRIES):
        guess(class_.device())
    assert "Too many" in guess(class_.device(), class_.code)
    assert guess(class_.device(address="other"), class_.code) is None
    assert guess(class_.device(), invitation=ana.page.room.invitation) is None
    assert class_.device(ana.token).state["nickname"] == "Ana"
    class_.wait(61)
    assert guess(guesser, class_.code) is None


def test_a_new_game_seats_only_those_who_are_here(class_):
    _, gone = class_.join("Ana", "Gone")
    gone.close()
    class_.teacher.do("start", game="ferme")
    assert class_.match().players == ["Ana"]
    assert class_.device(gone.token).state["view"] == "table"


def test_a_full_room(class_):
    class_.join(*map(str, range(100)))
    assert "full" in class_.device().do("join", code=class_.code, name="One more")


def test_a_move_that_cannot_be_stored_is_not_made(class_):
    (ana,) = started(class_, "Ana")
    legal = ana.state["legal"]
    class_.hub.store.db.execute("PRAGMA query_only = ON")
    assert "could not be saved" in ana.do("move", at=ana.state["at"], action=legal[0])
    assert ana.state["legal"] == legal


def test_hidden_names_and_spreadsheets(class_):
    formula, zoe = started(class_, "=1+1", "Zoé; & co")
    class_.teacher.do("play_out")
    scores = [str(score) for score in class_.match().scores]
    for lang, mark in (("en", ","), ("fr", ";")):
        text = class_.export(lang)
        rows = list(csv.reader(io.StringIO(text), delimiter=mark))
        assert text[0] == "\ufeff" and [[row[0], row[2]] for row in rows[1:]] == [
            ["'=1+1", scores[0]],
            ["Zoé; & co", scores[1]],
        ]
    class_.teacher.do("focus", pupil=zoe.page.pupil.id)
    class_.teacher.do("switch", name="hidden", on=True)
    assert "Zo" not in json.dumps([{**class_.teacher.state, "join": 0}, formula.state, class_.export("en")])
    class_.teacher.do("start", game="chiyawa")
    assert [str(score) for score in class_.match(game=1).scores] == scores


def test_a_lesson_is_pooled_and_kept_and_its_key_is_not_sent(class_):
    pupils, teacher = class_.join("Ana", "Ben", "Cy"), class_.teacher
    teacher.do("lesson", name=teacher.state["lessons"][0])
    for pupil, text in zip(pupils, ("1/2", "50 %", "2/3"), strict=True):
        pupil.do("act", step=0, verb="lock", args={"hundredths": 50})
        pupil.do("go", step=1)
        for _ in range(20):
            pupil.do("act", step=1, verb="roll", args={})
        pupil.do("go", step=5)
        assert "2/3" not in json.dumps(pupil.state) and "keep it in" not in json.dumps(pupil.state)
        pupil.do("act", step=5, verb="answer", args={"text": text})
        pupil.do("name", name="Real Name")
    pupils[0].do("act", step=5, verb="answer", args={"text": "0.\u200b1" + "0" * 90})
    assert pupils[0].do("resume", record={"data": {}}) and b"Real Name" not in class_.stored()
    class_.restart()
    report = class_.teacher.state["lesson"]
    first = report["questions"][0]
    assert (report["pooled"][0]["by_hand"]["trials"], report["screens"][5]["pupils"]) == (60, 3)
    assert (first["right"], first["answer"], first["wrong"][:1]) == (
        1,
        None,
        [{"given": "1/2", "pupils": 2, "why": None}],
    )
    own = report["pooled"][0]["each"]["data"][1]["y"]
    assert report["pooled"][0]["together"]["data"][2]["y"][-1] == pytest.approx(sum(own) / 3, abs=0.01)
    assert class_.device(pupils[2].token).state["screen"]["view"]["typed"] == "2/3"
    assert ',right first time,"\t2/3",' in class_.export("en").splitlines()[3]


def test_robots_leave_an_endless_board_alone(class_):
    class_.join("Ana", "Bo")
    board = (ROOT / "tests/cases/layouts/fenced-off.toml").read_bytes()
    class_.teacher.do("layout", data=base64.b64encode(board).decode(), game="chiyawa")
    class_.teacher.do("start", game="chiyawa", layout="custom", size=2)
    assert "cannot be finished" in class_.teacher.do("play_out")
    assert class_.match().moves == []
