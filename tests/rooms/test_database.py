"""The class database: what it keeps, for how long, and what happens when it is old or damaged."""

import json
import re
import shutil
import sqlite3
from contextlib import closing

import pytest

import farmwidgets as fw
from farmwidgets import cli
from farmwidgets.rooms.store import DAY, Store
from tests.support.course import screen_of
from tests.support.schooling import STORED, act, started, summary
from tests.support.servers import ROOT

LESSON = "lesson-01-open-the-gate"
VERSION_1 = json.loads((STORED / "class-1.json").read_text(encoding="utf-8"))


def test_tokens_are_hashed_and_a_deleted_room_leaves_no_trace(class_):
    (ana,) = started(class_, "Anastasia")
    key, db = class_.hub.store.new_teacher_key(), class_.hub.store.db
    assert db.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    assert b"Anastasia" in class_.stored()
    assert not any(secret.encode() in class_.stored() for secret in (key, ana.token))
    class_.hub.store.new_teacher_key(revoke=True)
    assert not class_.hub.store.is_teacher_key(key)
    class_.teacher.do("delete")
    assert b"Anastasia" not in class_.stored() and ana.state["view"] == "join"


def test_a_second_server_or_a_newer_database_is_refused(class_):
    with pytest.raises(fw.FarmError, match="Another farmwidgets"):
        Store(class_.folder).claim()
    class_.hub.store.db.execute("PRAGMA user_version = 99")
    with pytest.raises(fw.FarmError, match="format 99"):
        Store(class_.folder)


def after(class_, days):
    """Whether the room is still there, and whether the teacher is asked about it."""
    class_.now += days * DAY
    class_.restart()
    return b"Bartholomew" in class_.stored(), bool(class_.teacher.state["idle"])


def test_a_room_is_erased_only_30_days_after_the_teacher_was_told(class_):
    class_.join("Bartholomew")
    assert [after(class_, days) for days in (29, 2, 400)] == [(True, False), (True, True), (True, True)]
    class_.teacher.do("told", rooms=[1])
    assert after(class_, 29) == (True, True)
    class_.teacher.do("told", rooms=[1])
    assert after(class_, 2) == (False, False)


def test_use_or_keeping_or_a_clock_put_back_ends_the_notice(class_):
    class_.join("Bartholomew")
    for reprieve in (
        lambda: class_.join("Ana"),
        lambda: class_.teacher.do("keep", room=1, for_the_year=False),
        lambda: after(class_, -62),
    ):
        after(class_, 31)
        class_.teacher.do("told", rooms=[1])
        reprieve()
        assert after(class_, 100) == (True, True)
        class_.teacher.do("keep", room=1, for_the_year=False)
    class_.teacher.do("keep", room=1, for_the_year=True)
    assert [after(class_, days) for days in (364, 2)] == [(True, False), (True, True)]


def two_rooms(class_):
    """Returns the code of the first, which has a long game."""
    started(class_, *(f"Pupil {n}" for n in range(8)))
    class_.teacher.do("play_out")
    code = class_.code
    class_.teacher.do("open")
    (ana,) = class_.join("Ana")
    class_.teach(LESSON)
    act(ana, 1, "lock", hundredths=40)
    class_.stop()
    return code


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE rooms SET settings = '{' WHERE id = 1",
        """UPDATE rooms SET settings = '{"timer": "x"}' WHERE id = 1""",
        "UPDATE pupils SET name = x'ff' WHERE id = 1",
        "UPDATE moves SET move = 'p1 fly' WHERE id = 30",
        "UPDATE tables SET layout = '[]'",
        "DELETE FROM seats",
    ],
)
def test_damaged_rows_are_named_and_left_alone(class_, damage, tmp_path, capsys):
    code = two_rooms(class_)
    class_.edit(damage)
    class_.open()
    [fault] = class_.teacher.state["faults"]
    assert code in fault and class_.rows()[0]["1. Prediction (%)"] == "40"
    assert cli.main(["export", str(tmp_path / "out")]) == 0
    assert code in capsys.readouterr().err and (tmp_path / "out" / class_.code / f"{LESSON}.en.csv").exists()
    assert b"Pupil 7" in class_.stored()


def damage_moves(class_):
    """Overwrites the first page of the moves, and returns the file as it then is."""
    with closing(sqlite3.connect(class_.database)) as db:
        [(start,)] = db.execute("SELECT (rootpage - 1) * 4096 FROM sqlite_schema WHERE name = 'moves'")
    sound = class_.database.read_bytes()
    class_.database.write_bytes(sound[:start] + b"\xff" * 4096 + sound[start + 4096 :])
    return class_.database.read_bytes()


def names(class_):
    return [row["Name"] for row in class_.rows()]


def test_a_damaged_file_is_never_written_and_its_sound_rooms_go_on(class_):
    code = two_rooms(class_)
    class_.open()
    class_.join("Ben")
    log = class_.database.with_suffix(".sqlite3-wal")
    left_by_a_crash = log.read_bytes()
    class_.stop()
    damaged = damage_moves(class_)
    class_.open()
    recovered, lost = class_.teacher.state["faults"]
    assert "has been left as it is" in recovered and code in lost
    class_.join("Cy")
    class_.restart()
    assert (names(class_), class_.database.read_bytes()) == (["Ana", "Ben", "Cy"], damaged)

    class_.stop()
    class_.database.unlink()
    log.write_bytes(left_by_a_crash)
    class_.open()
    assert names(class_) == ["Ana", "Ben", "Cy"]


def test_a_backup_takes_over_and_an_old_copy_never_comes_back(class_):
    two_rooms(class_)
    backup = class_.database.read_bytes()
    damage_moves(class_)
    class_.open()
    class_.stop()
    class_.database.write_bytes(backup)
    class_.open()
    assert (class_.teacher.state["faults"], len(class_.teacher.state["rooms"])) == ([], 2)
    class_.join("Ben")
    class_.stop()
    damage_moves(class_)
    class_.open()
    assert names(class_) == ["Ana", "Ben"]


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (path := tmp_path / "classroom.sqlite3").write_bytes(junk := b"not a database" * 500)
    with pytest.raises(fw.FarmError, match=r"classroom\.sqlite3 cannot be read"):
        Store(tmp_path)
    assert path.read_bytes() == junk


@pytest.mark.parametrize(
    "record",
    [
        "{",
        "[]",
        '{"version": 9}',
        '{"version": 2, "screens": [3, {"data": NaN}], "at": {}}',
        '{"version": 1, "data": {"0.predict": {"guess": "x"}}}',
        '{"version": 1, "data": {"0.predict": {"hand": [1e308, 1e308]}}}',
        '{"version": 1, "data": {"0.predict": {"trials": 5, "sum": -7}}}',
        '{"version": 1, "data": {"5.numeric": {"wrong": [[{}, 0]]}, "6.choice": {"wrong": [[9, 0]]}}}',
    ],
)
def test_no_record_breaks_the_teachers_page(class_, record):
    two_rooms(class_)
    class_.edit(f"UPDATE work SET record = '{record}'")
    class_.open()
    assert class_.teacher.state["lesson"]["damaged"] == [class_.teacher.state["pupils"][0]["id"]]
    assert class_.rows()[0]["Name"] == class_.sheets()["Results"][1][0] == "Ana"
    assert "cannot be read" in class_.rows()[0]["Note"]


def test_the_smallest_version_1_database_opens_whole(class_):
    class_.open_dump(ROOT / "tests/databases/version-1.sql")
    assert (class_.match(game=1).players, class_.match(game=1).position.dice) == (["Zoé"], (1, 1, 3, 4))
    assert class_.carry_on("token").state["screen"]["view"]["typed"] == "1/2"


def tries(row):
    return {heading: cell.strip() for heading, cell in row.items() if re.search(r"Try \d", heading) and cell}


def test_two_classes_of_version_1_open_whole_and_are_marked_again(class_):
    shutil.copy(STORED / "coins.ipynb", class_.notebooks)
    class_.open_dump(STORED / "class-1.sql")
    class_.teacher.do("room", room=2)
    assert class_.teacher.state["lesson"]["questions"][0]["wrong"][0]["given"] == "(1/9)¹⁹⁹⁹"

    class_.teacher.do("room", room=1)
    assert [row["name"] for row in class_.teacher.state["pupils"]] == ["Zoé", "007", "Zoe"]
    for game, tables in enumerate(VERSION_1["games"], 1):
        matches = [class_.match(game=game, table=number + 1) for number in range(len(tables))]
        assert tables == [
            {"players": one.players, "scores": one.scores, "ranks": one.ranks, "moves": len(one.moves)}
            for one in matches
        ]
    assert all(row["Luck of the dice (points)"] for row in class_.rows(game=1)[:3])
    zoe, bond = (summary(class_.carry_on(VERSION_1["tokens"][name])) for name in ("Zoé", "007"))
    two, six = screen_of(3, "two-dice"), screen_of(3, "six-dice")
    assert [(zoe[n]["outcome"], zoe[n]["given"]) for n in (two, six)] == [
        ("helped", ["11/36", "25/36"]),
        ("trying", ["4/6"]),
    ]
    assert (zoe[1]["figures"]["prediction"], zoe[3]["figures"]["trials"], bond[two]["outcome"]) == (
        "60%",
        1000,
        "shown",
    )
    harvest = class_.sheets(lesson="lesson-10-when-is-the-harvest")["Tries"]
    why, three = screen_of(10, "two-potatoes"), screen_of(10, "three-potatoes")
    assert [(row[1], row[5]) for row in harvest[1:]] == [(why, "wrong"), (why, "right"), (three, "right")]
    assert tries(class_.rows(lesson="coins")[0]) == {
        "3. Try 1": "1/2",
        "3. Try 2": "0,25",
        "4. Try 1": "1/8",
        "5. Try 1": "No change",
    }


def test_a_database_of_version_3_opens_whole(class_):
    class_.open_dump(ROOT / "tests/databases/version-3.sql")
    stored = json.loads((ROOT / "tests/databases/version-3.json").read_text(encoding="utf-8"))
    class_.teacher.do("room", room=1)
    for game, tables in enumerate(stored["games"], 1):
        matches = [class_.match(game=game, table=number + 1) for number in range(len(tables))]
        assert tables == [
            {"players": one.players, "scores": one.scores, "ranks": one.ranks, "moves": len(one.moves)}
            for one in matches
        ]
    assert all(row["Luck of the dice (points)"] for row in class_.rows(game=1))
    for lesson, part in (
        ("lesson-06-bags-and-loudspeakers", "diagram"),
        (stored["practice"]["name"], "practice"),
    ):
        assert [row[4] for row in class_.sheets(lesson=lesson)["Tries"][1:]] == stored[part]["tries"]
    assert class_.carry_on(stored["tokens"]["Ben"]).state["is_held"]
    class_.teacher.do("hold", first=None, last=None)
    class_.teacher.do("release")
    for name, given in stored["test"]["given"].items():
        lines = [line for line in summary(class_.carry_on(stored["tokens"][name])).values() if line["given"]]
        assert [[*line["given"], line["outcome"] == "first"] for line in lines] == given
    class_.teacher.do("room", room=2)
    assert class_.carry_on(stored["tokens"]["Dan"]).state["class_name"] == "8B"


def test_version_1_exports_with_no_server_and_no_notebook(class_, tmp_path, capsys):
    class_.stop()
    class_.database.unlink()
    class_.edit((STORED / "class-1.sql").read_text(encoding="utf-8"))
    before = class_.database.read_bytes()
    assert cli.main(["export", str(tmp_path / "out")]) == 0
    assert class_.database.read_bytes() == before and "coins" in capsys.readouterr().err
    [coins] = (tmp_path / "out").glob("*/coins.en.csv")
    assert "1/2 → 0,25" in coins.read_text(encoding="utf-8")
    assert len(list((tmp_path / "out").glob("*/*.json"))) == 4
    class_.open()
