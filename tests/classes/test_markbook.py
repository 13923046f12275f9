import base64
import io
import json
import time
from datetime import date, timedelta
from unittest import mock

import openpyxl
import pytest

from farmwidgets import cli
from farmwidgets.assignments.assignment import Assignment
from tests.support.course import NAMES
from tests.support.homework import Pupil, Teacher, zipped
from tests.support.practising import answer, practise, sit

DAY = 24 * 3600


def day(offset):
    return (date.today() + timedelta(offset)).isoformat()


def later(days):
    return mock.patch("time.time", return_value=time.time() + days * DAY)


@pytest.fixture
def teacher():
    teacher = Teacher()
    teacher.add_class("7B", "Ana Diaz", "Ben Hill", "Cy Young")
    return teacher


def test_who_is_late_missing_or_not_due_yet(teacher):
    link = teacher.set_quiz("ticket", NAMES[2:3], 2, due=day(1))
    on_time = sit(Pupil(link, "Ana Diaz"), 0).text
    assert f"due={day(1)}" in link and "Ana" not in link
    assert set(map(tuple, teacher.markbook().values())) == {("awaited",)}
    with later(3):
        (teacher := teacher.reloaded()).paste(
            on_time, Pupil(link, "Ben Hill").text, sit(Pupil(link, "Ben Hill"), 2).text
        )
        book = teacher.open_class("7B")["markbook"]
        assert teacher.markbook() == {"Ana Diaz": [(0, 2)], "Ben Hill": [(2, 2)], "Cy Young": ["missing"]}
    assert [(row["cells"][0]["is_late"], row["average"]) for row in book["rows"]] == [
        (False, 0),
        (True, 1),
        (False, None),
    ]
    assert book["columns"][0]["copied"] == "0\n2\n\n"
    assert (
        book["missing"].splitlines()[1].endswith(": Cy Young")
        and "Exit ticket: lesson 3, due on" in book["missing"]
    )


def test_unfinished_work_counts_in_the_average_only_once_it_is_due(teacher):
    teacher.paste(Pupil(teacher.set_quiz("ticket", NAMES[2:3], 2, due=day(1)), "Ana Diaz").text)
    assert teacher.open_class("7B")["markbook"]["rows"][0]["average"] is None
    with later(3):
        assert teacher.reloaded().open_class("7B")["markbook"]["rows"][0]["average"] == 0


def test_one_link_fills_the_markbook_of_each_class(teacher):
    teacher.add_class("8A", "Zoé Roy")
    link = teacher.set_quiz("test", NAMES[2:3], 2, classes=["7B", "8A"])
    teacher.paste(sit(Pupil(link, "zoe roy"), 2).text, sit(Pupil(link, "Ben Hill"), 1).text)
    teacher.do("of_class", id=teacher.class_id("8A"))
    assert teacher.results == {"Zoé Roy": "2 of 2 answered"}
    assert (teacher.markbook("8A"), teacher.markbook()["Ben Hill"]) == ({"Zoé Roy": [(2, 2)]}, [(1, 2)])
    teacher = teacher.reloaded()
    teacher.do("open_work", activity=Assignment.from_link(link).id, pupil=teacher.pupil_id("Ben Hill"))
    work = teacher.state["work"]
    assert work["result"] == "1 of 2 right"
    assert [one["tries"][0]["right"] for one in work["typed"]["asked"]] == [True, False]


def test_averages_trends_and_the_workbook(teacher):
    for rights in zip((0, 1, 1, 2, 2, 2), (2, 2, 1, 1, None, 0), strict=True):
        link = teacher.set_quiz("ticket", NAMES[2:3], 2)
        done = zip(("Ana Diaz", "Ben Hill"), rights, strict=True)
        teacher.paste(*(sit(Pupil(link, name), right).text for name, right in done if right is not None))
    game = Pupil(teacher.set("ferme"), "Ana Diaz").play()
    right = practise(practice := Pupil(teacher.set_quiz("practice", NAMES[:1]), "Cy Young"), 3)
    teacher.paste(game.text, practice.text)
    teacher.do("rename_pupil", pupil=teacher.pupil_id("Cy Young"), name="=1+1")
    assert right == 2
    book = openpyxl.load_workbook(
        io.BytesIO(teacher.downloaded("export_markbook", id=teacher.class_id("7B")))
    )
    heads, *rows = book["7B"].values
    assert heads[3] == f"Exit ticket: lesson 3 (/2)\n{date.today()}"
    assert rows == [
        ("Ana Diaz", 67, "going up", 0, 1, 1, 2, 2, 2, game.page.match.scores[0], "missing"),
        ("Ben Hill", 60, "going down", 2, 2, 1, 1, "missing", 0, "missing", "missing"),
        ("=1+1", 67, None, *["missing"] * 7, 2),
    ]
    assert book["7B"]["A4"].data_type == "s" and book["Every mark"].max_row == 1 + 3 * 8
    teacher.do("hide", on=True)
    hidden = openpyxl.load_workbook(
        io.BytesIO(teacher.downloaded("export_markbook", id=teacher.class_id("7B")))
    )
    assert "Ana" not in str([list(sheet.values) for sheet in hidden])


def in_a_room(class_):
    class_.teacher.do("room_name", name="7 b")
    ana, ben, _ = class_.join("ana diaz", "Benny", "Cy Young")
    class_.teacher.do("set", kind="ticket", lessons=NAMES[2:3], questions=2)
    sit(ana, 1)
    answer(ben)
    return ben


def room_export(class_):
    class_.teacher.do("export_room", room=class_.teacher.state["room"])
    return class_.teacher.replied["download"]["base64"]


def test_a_rooms_activities_join_the_assignments(teacher, class_):
    teacher.paste(sit(Pupil(teacher.set_quiz("ticket", NAMES[2:3], 2), "Ana Diaz"), 2).text)
    class_.wait(60)
    ben = in_a_room(class_)
    teacher.drop("room.zip", base64.b64decode(room_export(class_)))
    assert teacher.state["skipped"] == teacher.state["unclassed"] == []
    teacher.settle(teacher.doubts[0], teacher.pupil_id("Ben Hill"))
    ben.do("go", step=1)
    answer(ben)
    teacher.drop("room.zip", base64.b64decode(room_export(class_)))
    assert teacher.markbook() == {
        "Ana Diaz": [(2, 2), (1, 2)],
        "Ben Hill": ["missing", (2, 2)],
        "Cy Young": ["missing", "absent"],
    }
    ana, *_ = teacher.open_class("7B", "skills")["skills"]["pupils"]
    assert [sum(cell[key] for cell in ana["cells"] if cell) for key in ("right", "out_of")] == [3, 4]
    teacher.do("show", id=teacher.state["assignments"][0]["id"])
    assert teacher.results == {"Ana Diaz": "1 of 2 right", "Ben Hill": "2 of 2 right"}
    teacher.drop("room.en.csv", teacher.export("en").encode())
    assert "export the whole room" in teacher.state["skipped"][0]


def printed(capsys, *arguments):
    assert cli.main(["markbook", *map(str, arguments), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    classes = {
        one["name"]: {
            pupil["name"]: [(mark["score"], mark["out_of"]) for mark in pupil["marks"]]
            for pupil in one["pupils"]
        }
        for one in found["classes"]
    }
    return classes, [one["name"] for one in found["unmatched"]]


def test_the_command_gives_the_same_marks(teacher, tmp_path, capsys):
    links = [teacher.set_quiz("ticket", NAMES[2:3], count) for count in (2, 3)]
    signed = [(0, "diaz ana", 1), (0, "Batman", 2), (1, "diaz ana", 3)]
    texts = [sit(Pupil(links[number], name, pupil=name), right).text for number, name, right in signed]
    (tmp_path / "all.zip").write_bytes(
        zipped({f"{number}.txt": text for number, text in enumerate(texts)} | {"a.jpg": "x"})
    )
    (tmp_path / "links.txt").write_text(f"Please do {links[0]}, and then <{links[1]}>.")
    (tmp_path / "7B.csv").write_bytes("Nom;Prénom\nHill;Ben\nDiaz;Ana".encode("cp1252"))
    given = tmp_path / "all.zip", tmp_path / "links.txt"
    assert printed(capsys, *given, "--register", tmp_path / "7B.csv", "--xlsx", tmp_path / "out.xlsx") == (
        {"7B": {"Ben Hill": [(None, 2), (None, 3)], "Ana Diaz": [(1, 2), (3, 3)]}},
        ["Batman"],
    )
    assert list(openpyxl.load_workbook(tmp_path / "out.xlsx")["7B"].values)[2][3:] == (1, 3)
    assert printed(capsys, *given) == (
        {"Class 1": {"diaz ana": [(1, 2), (3, 3)], "Batman": [(2, 2), (None, 3)]}},
        [],
    )
    teacher.paste(*texts)
    teacher.settle(teacher.doubts[0], teacher.pupil_id("Ben Hill"))
    (tmp_path / "backup").write_bytes(teacher.backup())
    assert printed(capsys, tmp_path / "backup", "--register", tmp_path / "7B.csv")[0]["7B"]["Ben Hill"] == [
        (2, 2),
        (None, 3),
    ]
    assert cli.main(["markbook", str(tmp_path / "backup")]) == 0
    assert "Ana Diaz\t1/2\t3/3" in capsys.readouterr().out
    assert cli.main(["markbook", str(tmp_path / "all.zip")]) == 2
    assert "assignment’s link" in capsys.readouterr().err


def test_the_command_reads_the_folder_that_rooms_are_exported_to(class_, tmp_path, capsys):
    in_a_room(class_)
    assert cli.main(["export", str(tmp_path / "out")]) == 0 and capsys.readouterr()
    assert printed(capsys, tmp_path / "out") == ({"7 b": {"ana diaz": [(1, 2)], "Benny": [(1, 2)]}}, [])
