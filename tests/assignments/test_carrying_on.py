"""A pupil carries on from their own hand-in, or from what a learning platform has kept."""

import io
import time
import xml.etree.ElementTree as ET
import zipfile
from copy import deepcopy
from unittest import mock

import pytest

from farmwidgets import cli
from farmwidgets.assignments import hand_in
from farmwidgets.assignments.assignment import Assignment
from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.records import results
from farmwidgets.lessons.screens import generated
from tests.support.course import NAMES, lesson
from tests.support.homework import Pupil, Teacher
from tests.support.practising import answer, practise, sit
from tests.support.schooling import summary


def on_platform(link, saved="", student="https://lms.example 42"):
    return Pupil(link, "", platform={"student": student, "name": "Martin, Léa", "saved": saved})


def report(pupil, most=None):
    assert pupil.do("report", most=most) is None
    return pupil.replied["report"]


def work_through(pupil, number):
    """Does something on each screen that can be done without a browser."""
    for index, step in enumerate(lesson(number).steps):
        verbs = {
            "predict": ("lock", {"hundredths": 40}),
            "play": ("roll", {}),
            "numeric": ("answer", {"text": "0.125"}),
            "choice": ("answer", {"option": 1}),
            "written": ("send", {"text": "Because"}),
        }
        pupil.do("go", step=index)
        if step.screen.kind in verbs:
            verb, args = verbs[step.screen.kind]
            pupil.act(index, verb, **args)
        elif step.screen.kind == "challenge":
            pupil.play_screen(index)
    return pupil


@pytest.mark.parametrize("number", [1, 3, 7])
def test_a_lesson_opens_as_it_was_handed_in(number):
    link = Teacher().set(NAMES[number - 1])
    first = work_through(Pupil(link, "Léa", pupil="lea"), number)
    second = Pupil(link, "", hand_in=f"Here it is:\n{first.text}")
    assert second.text == first.text
    assert [step["done"] for step in second.state["steps"]] == [step["done"] for step in first.state["steps"]]
    second.do("resume", record=first.state["record"])  # the device still has the same work
    tries = [
        [[made.given for made in one.tries] for one in results.results(pupil.page.work)]
        for pupil in (first, second)
    ]
    assert tries[0] == tries[1]


def test_work_that_is_carried_on_replaces_the_first_hand_in():
    teacher = Teacher()
    ticket, game = teacher.set_quiz("ticket", NAMES[2:3], 2), teacher.set("ferme")
    answer(first := Pupil(ticket, "Léa", pupil="lea"))
    begun = [first.text, Pupil(game, "Léa", pupil="lea").play(taps=6).text]
    second, played = Pupil(ticket, "", hand_in=begun[0]), Pupil(game, "", hand_in=begun[1]).play()
    assert second.state["step"] == 1
    answer(second)
    teacher.paste(second.text, played.text, *begun)
    assert teacher.markbook() == {"Léa": [(2, 2), (played.page.match.scores[0], None)]}


def test_newer_work_counts_even_if_it_carries_on_from_an_older_hand_in():
    teacher = Teacher()
    first = Pupil(link := teacher.set_quiz("test", NAMES[2:3], 2), "Léa")
    older = first.act(0, "answer", text="0").text
    for digit in "123456":
        first.type(f"0.{digit}")
    with mock.patch("time.time", return_value=time.time() + 60):
        teacher.paste(sit(Pupil(link, "", hand_in=older), 2).text, first.text)
    assert teacher.markbook() == {"Léa": [(2, 2)]}


def test_a_hand_in_that_will_not_do_is_refused_with_its_cause():
    link, other = (Teacher().set("ferme", code=code) for code in ("OAK", "ELM"))
    lea, tom = (Pupil(link, name).play(taps=4).text for name in ("Léa", "Tom"))
    [found] = hand_in.found_in(lea)
    causes = {
        "Hello": "no hand-in",
        lea[:-20]: "is missing",
        Pupil(other, "Léa").text: "another assignment",
        f"{lea}\n{tom}": "only your own",
        found._replace(work=[1, "fly"]).text: "does not fit",
    }
    for text, cause in causes.items():
        with pytest.raises(FarmError, match=cause):
            Pupil(link, "", hand_in=text)


def test_totals_stay_true_past_the_questions_that_a_screen_keeps(monkeypatch):
    monkeypatch.setattr(generated, "MOST_ATTEMPTS", 6)
    teacher = Teacher()
    link = teacher.set_quiz("practice", NAMES[:1])
    right = practise(pupil := Pupil(link, "Léa"), 9)
    (stale := Pupil(link, "Léa")).do("resume", record=deepcopy(pupil.state["record"]))
    right += practise(pupil, 12)
    stale.do("merge", record=pupil.state["record"])
    assert len(pupil.state["record"]["screens"][0]["data"]["attempts"]) == 6
    assert pupil.state["record"] == pupil.page.work.record
    assert summary(stale)[1]["repeats"] == summary(pupil)[1]["repeats"] == [right, 21]
    teacher.paste(Pupil(link, "", hand_in=pupil.text).text)
    assert teacher.results == {"Léa": f"{right} of 21 right first time"}
    assert [*teacher.rows()["Léa"].values()][-3:-1] == [
        "21",
        str(right),
    ]
    assert teacher.markbook() == {"Léa": [(right, 21)]}


def test_a_platform_gets_the_score_and_its_report_fills_the_markbook():
    link = Teacher().set_quiz("ticket", NAMES[2:3], 4)
    answer(first := on_platform(link))
    first.do("go", step=1)
    first.type("1/")
    assert (first.state["signed"], report(first)["score"], report(first)["is_whole"]) == (
        "Léa Martin",
        25,
        False,
    )
    second = on_platform(link, report(first)["saved"])
    assert (second.state["step"], second.state["screen"]["view"]["tries"]) == (1, 0)
    parts = report(sit(second, 3))["parts"]
    assert report(second)["score"] == 75 and len(parts) > 1 and max(map(len, parts)) <= 255
    teacher = Teacher()
    teacher.add_class("7B", "MARTIN Léa")
    teacher.drop("report.txt", "\t".join(["Léa Martin", "75", *parts[1:]]).encode())
    assert "responses are missing" in teacher.state["skipped"][0]
    teacher.drop(
        "report.txt",
        "\t".join(["Léa Martin", "75", *(f"part-1\t{part}" for part in reversed(parts))]).encode(),
    )
    teacher.do("class_of", id=teacher.state["unclassed"][0]["id"], class_id=teacher.class_id("7B"))
    assert (
        teacher.markbook() == {"MARTIN Léa": [(3, 4)]}
        and teacher.open_class("7B", "skills")["skills"]["skills"]
    )
    assert on_platform(link, report(second)["saved"][:-9]).state["has_lost_work"]


def test_work_that_outgrows_a_platform_is_shortened_and_keeps_its_score():
    link = Teacher().set_quiz("practice", NAMES[:1])
    right = practise(first := on_platform(link), 30)
    whole, short = report(first), report(first, 500)
    assert len(whole["saved"]) > 500 >= len(short["saved"]) and (
        whole["is_shortened"],
        short["is_shortened"],
    ) == (False, True)
    right += practise(second := on_platform(link, short["saved"]), 2)
    assert report(second)["score"] == round(100 * right / 32, 2)
    assert report(first, 50)["saved"] is None


def test_the_package_frames_the_link(tmp_path, capsys):
    link = Teacher().set(NAMES[0])
    assert cli.main(["scorm", link, str(tmp_path / "a.zip")]) == 0
    package = zipfile.ZipFile(io.BytesIO((tmp_path / "a.zip").read_bytes()))
    manifest = ET.fromstring(package.read("imsmanifest.xml"))
    assert manifest.findtext(".//{*}schemaversion") == "1.2" and manifest.findtext(
        ".//{*}item/{*}title"
    ).startswith("1. ")
    assert (
        sorted(file.get("href") for file in manifest.findall(".//{*}file")) == sorted(package.namelist())[1:]
    )
    assert f'data-link="{link.replace("&", "&amp;")}"' in package.read("index.html").decode()
    for broken in (link[:-2], Assignment.from_link(link).address):
        assert cli.main(["scorm", broken, str(tmp_path / "b.zip")]) == 2 and "link" in capsys.readouterr().err


@pytest.mark.parametrize(
    "address",
    ["http://school.example/a", "javascript:alert(1)", "https://school.example@other.example/", "https://"],
)
def test_hand_ins_go_only_to_an_https_address_that_the_link_holds_whole(address):
    link = Teacher().set("ferme", send_to="https://school.example/form?entry=HANDIN")
    assert Pupil(link, "Léa").state["send_to"] == "https://school.example/form?entry=HANDIN"
    assert Pupil(Teacher().set("ferme"), "Léa").state["send_to"] == ""
    with pytest.raises(FarmError, match="cut or has been changed"):
        Assignment.from_link(link[:-3])
    with pytest.raises(FarmError, match="https://"):
        Assignment.new("ferme", "", None, "en", address)
