"""The dashboard, the tablets and the exports tell one story."""

import io
import json
import random
import zipfile

import pytest

import farmwidgets as fw
from farmwidgets import cli
from tests.support.course import screen_of
from tests.support.schooling import act, finish_turn, sheets_of, started, summary

LESSON = "lesson-03-at-least-one-crow"
TWO, SIX = screen_of(3, "two-dice"), screen_of(3, "six-dice")
SIX_DICE = f"{SIX}. With six dice, what is the probability of at least one crow?"


def play_to_the_end(class_, pupils):
    random.seed(1)
    while not pupils[0].state["result"]:
        finish_turn(*pupils)
        class_.wait(0)
        class_.teacher.do("roll", rolls=pupils[0].state["rolls"])


def test_removing_the_winner_changes_no_rank_and_no_farm_number(class_):
    pupils, ranks = class_.join("Ana", "Ben", "Cy"), []
    while ranks.count(1) != 1:  # a room's dice have no seed, and can give a tie
        class_.teacher.do("start", game="ferme", layout="short")
        play_to_the_end(class_, pupils)
        ranks = [pupil.state["result"]["ranks"][0] for pupil in pupils]
    assert ranks == class_.match().ranks
    winner = ranks.index(1)
    class_.teacher.do("switch", name="hidden", on=True)
    assert class_.teacher.state["game"]["winners"] == [f"Farm {winner + 1} wins!"]
    class_.teacher.do("remove", pupil=pupils[winner].state["pupil"])
    class_.join("Dan")
    class_.restart()
    assert class_.teacher.state["game"]["winners"] == ["First place went to a pupil who has been removed."]
    staying = [(f"Farm {n + 1}", rank) for n, rank in enumerate(ranks) if n != winner]
    assert [(row["name"], row["rank"]) for row in class_.teacher.state["pupils"]] == [
        *staying,
        ("Farm 4", None),
    ]
    assert [int(row["Rank"]) for row in class_.rows()] == ranks


def test_a_large_tie_is_counted_and_each_chiyawa_table_has_its_winner(class_):
    pupils = started(class_, *(f"Pupil {n}" for n in range(28)), layout="tiny")
    for pupil in pupils:
        assert pupil.advance() is None
    class_.teacher.do("play_out")
    assert class_.teacher.state["game"]["winners"] == ["28 players tie for first place!"]
    class_.teacher.do("start", game="chiyawa", layout="tiny", size=2)
    for pupil in pupils * 40:
        if pupil.state["can_roll"] or pupil.state["legal"]:
            assert pupil.advance() is None
        class_.wait(1)
    class_.teacher.do("play_out")
    matches = [class_.match(table=number) for number in range(1, 15)]
    assert class_.teacher.state["game"]["winners"] == [
        f"Table {number}: {match.players[match.ranks.index(1)]} wins!"
        for number, match in enumerate(matches, 1)
    ]


def test_luck_and_skill_are_worked_out_during_play_and_kept(class_):
    fw.review(fw.new("ferme", layout="tiny"))
    pupils = started(class_, "Ana", "Ben", layout="short")
    for rolls in range(1, 4):
        class_.teacher.do("roll", rolls=rolls)
    [table] = class_.teacher.page.room.tables
    class_.hub.reviewer.follow(table)
    class_.until(lambda: class_.hub.reviewer._reviewing[table].share_done > 0.7)
    pupils += class_.join("Late")
    play_to_the_end(class_, pupils)
    reviews = fw.review(class_.match())
    expected = [pytest.approx([review.dice, review.choices], abs=0.006) for review in reviews]
    assert [
        [float(row["Luck of the dice (points)"]), float(row["Choices (points)"])] for row in class_.rows()
    ] == expected
    class_.teacher.do("start", game="chiyawa")
    class_.restart()
    class_.teacher.do("show", game=1)
    class_.teacher.do("review")
    dots = class_.teacher.state["game"]["review"]["chart"]["data"][0]
    assert dots["x"] == [round(review.dice, 1) for review in reviews]


def test_the_history_opens_and_exports_without_touching_the_tablets(class_):
    ana, bond = class_.join("Ana", "007")
    class_.teacher.do("switch", name="paused", on=True)
    class_.teach(LESSON)
    assert not ana.state["paused"]
    for pupil in (ana, bond):
        act(pupil, 1, "lock", hundredths=60)
    for text in ("4/6", "=1/2", "1 - (5/6)^6"):
        act(ana, SIX, "answer", text=text)
    act(bond, TWO, "answer", text="11/36")
    class_.teacher.do("rename", pupil=ana.state["pupil"], name="Anna")
    assert summary(ana)[SIX]["given"] == ["4/6", "=1/2", "1 - (5/6)^6"]
    assert ana.state["summary"]["name"] == "Anna"

    class_.teacher.do("start", game="ferme")
    (class_.notebooks / f"{LESSON}.ipynb").unlink()
    class_.restart()
    ana = class_.device(ana.token)
    before = json.dumps(ana.state)
    assert [(past["name"], past["game"]) for past in class_.teacher.state["history"]] == [
        (LESSON, 0),
        ("ferme", 1),
    ]
    class_.teacher.do("show", lesson=LESSON)
    questions = {question["screen"]: question for question in class_.teacher.state["lesson"]["questions"]}
    assert (questions[SIX]["right"], questions[SIX]["tried"], json.dumps(ana.state)) == (1, 1, before)

    row = class_.rows()[0]
    assert (row["Name"], row[SIX_DICE]) == ("Anna", "right after another try")
    assert [row[f"{SIX}. Try {n}"] for n in (1, 2, 3)] == ["\t4/6", "'=1/2", "\t1 - (5/6)^6"]
    sheets = class_.sheets()
    assert [row[0] for row in sheets["Results"]] == ["Name", "Anna", "007"]
    assert [(row[0], row[1], row[4], row[5]) for row in sheets["Tries"][1:]] == [
        ("Anna", SIX, "4/6", "wrong"),
        ("Anna", SIX, "=1/2", "wrong"),
        ("Anna", SIX, "1 - (5/6)^6", "right"),
        ("007", TWO, "11/36", "wrong"),
    ]


def test_a_formula_is_plain_text_in_an_export(class_):
    class_.join("Ana")
    class_.teach("lesson-07-now-that-you-know")
    assert any(
        "671/1296, and both come up with probability 151/648." in heading for heading in class_.rows()[0]
    )


def test_the_export_command_writes_what_the_dashboard_gives(class_, tmp_path, capsys):
    (ana,) = started(class_, "Ana", layout="tiny")
    class_.teacher.do("room_name", name="7B / ../x")
    class_.teacher.do("play_out")
    class_.teach(LESSON)
    act(ana, 1, "lock", hundredths=60)
    archive = zipfile.ZipFile(io.BytesIO(class_.download("export_room", room=class_.teacher.state["room"])))
    assert cli.main(["export", str(tmp_path / "running")]) == 0
    class_.stop()
    before = class_.database.read_bytes()
    assert cli.main(["export", str(tmp_path / "stopped")]) == 0
    assert class_.database.read_bytes() == before and capsys.readouterr().err == ""
    class_.open()
    for parent in ("running", "stopped"):
        folder = tmp_path / parent / f"7B-x-{class_.code}"
        assert sorted(path.name for path in folder.iterdir()) == sorted(archive.namelist())
        assert fw.load(folder / "ferme-1-1.json").finished
        for name in ("ferme-1.fr.csv", f"{LESSON}.en.csv"):
            assert (folder / name).read_bytes() == archive.read(name)
        assert sheets_of(folder / "ferme-1.fr.xlsx")["Résultats"][1][0] == "Ana"


def test_the_export_command_says_when_there_is_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("FARMWIDGETS_DATA", str(tmp_path / "none"))
    assert cli.main(["export", str(tmp_path / "out")]) == 2
    assert "no room to export" in capsys.readouterr().err and not any(tmp_path.iterdir())
