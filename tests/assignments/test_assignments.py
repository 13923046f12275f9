import html
import io
import json
import quopri
import textwrap
import zipfile
from email.message import EmailMessage
from functools import cache

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

import farmwidgets as fw
from farmwidgets import assets
from farmwidgets.assignments import hand_in
from farmwidgets.assignments.assignment import Assignment
from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.records import results
from tests.support.course import NAMES, lesson
from tests.support.homework import Pupil, Teacher, zipped
from tests.support.servers import ROOT

NASTY = "=1+1 <b>x</b>"


@cache
def a_class():
    link = Teacher().set("ferme")
    return [Pupil(link, name).play() for name in ("Léa", "Tom", "李明")]


def collecting():
    teacher = Teacher()
    teacher.set("ferme")
    return teacher


def altered(pupil, **changes):
    """As one who has read the code would, with a sound checksum."""
    [found] = hand_in.found_in(pupil.text)
    return found._replace(**changes).text


def screen(number, kind):
    return next(index for index, step in enumerate(lesson(number).steps) if step.screen.kind == kind)


@pytest.mark.parametrize("game", ["ferme", "chiyawa"])
def test_the_teachers_figures_are_those_of_the_games_that_were_played(game):
    teacher = Teacher()
    link = teacher.set(game)
    pupils = {name: Pupil(link, name).play() for name in ("Léa", NASTY, "Tom")}
    late = Pupil(link, "Zoé").play(taps=4)
    teacher.paste(*(pupil.text for pupil in [*pupils.values(), late]))
    rows, matches = teacher.rows(), [pupil.page.match for pupil in pupils.values()]
    assert list(rows) == ["Léa", f"'{NASTY}", "Tom", "Zoé"]
    finals = [match.scores[0] for match in matches]
    for row, match in zip(rows.values(), matches, strict=False):
        _, _, score, robot, rank, luck, choices, _ = row.values()
        review, per = fw.review(match)[0], 1 if game == "ferme" else 100
        in_class = 1 + sum(other > match.scores[0] for other in finals)
        assert [int(score), int(robot)] == match.scores
        assert int(rank) == (in_class if game == "ferme" else 1 + (match.scores[0] < match.scores[1]))
        assert [float(luck), float(choices)] == pytest.approx(
            [review.dice * per, review.choices * per], abs=0.006
        )
    assert rows["Zoé"]["Finished"] == "no" and teacher.results["Zoé"].startswith("unfinished")
    assert len(teacher.state["game"]["review"]["chart"]["data"][0]["x"]) == 3
    rolls = [[move for move in match.moves if move.seat is None] for match in matches]
    assert len({tuple(own[: min(map(len, rolls))]) for own in rolls}) == 1
    saved = json.loads(zipfile.ZipFile(io.BytesIO(archive := teacher.export("zip"))).read(f"{game}-1.json"))
    assert sorted(saved["moves"]) == sorted(matches[0].moves)
    elsewhere = Teacher()
    elsewhere.drop("7B.zip", archive)
    elsewhere.do("show", id=teacher.state["shown"]["id"])
    assert (elsewhere.results, elsewhere.state["skipped"]) == (teacher.results, [])


def test_a_game_on_other_dice_counts_for_nothing():
    teacher, (lea, tom, _) = collecting(), a_class()
    lucky = Pupil(Teacher().set("ferme", code="ELM"), "Eve").play()
    id = teacher.state["shown"]["id"]
    teacher.paste(lea.text, lucky.text, altered(lucky, assignment=id, name="Max"), tom.text)
    assert list(teacher.results) == ["Léa", "Tom"]
    assert sorted(teacher.state["skipped"]) == [
        "Eve: skipped. It is for an assignment that is not here. Paste that assignment’s link, and then the hand-in again.",
        "Max: skipped. It does not fit this assignment’s dice or questions.",
    ]


def _quoted(text):
    return "On Monday, Léa <lea@school.example> wrote:\n" + textwrap.indent(textwrap.fill(text, 31), "> ")


MANGLINGS = {
    "quoted": _quoted,
    "broken anywhere": lambda text: "\r\n".join(text[at : at + 7] for at in range(0, len(text), 7)),
    "raw e-mail": lambda text: quopri.encodestring(text.replace(" ", " \n").encode()).decode(),
    "html": lambda text: '<p class="x">' + html.escape(text).replace(" ", "&nbsp;<br/>") + "</p>",
    "no-break spaces": lambda text: quopri.encodestring(text.replace(" ", "\u00a0").encode()).decode(),
    "document": lambda text: text.replace(" ", '<text:line-break/><span\n  class="x">'),
    "small letters": str.lower,
    "unseen characters": lambda text: "\u200b\u00ad".join(text),
    "chatter": lambda text: f"Bonjour, voici mon travail <3 {text}Merci 2 tout, 143 points",
    "spreadsheet": lambda text: f'"Léa";"{text}";"25/12/2026"',
}


@pytest.mark.parametrize("mangled", MANGLINGS.values(), ids=MANGLINGS)
def test_what_happens_to_a_text_on_its_way_does_no_harm(mangled):
    teacher = collecting()
    teacher.paste(*(mangled(pupil.text) for pupil in a_class()))
    assert [int(words.split()[0]) for words in teacher.results.values()] == [
        pupil.page.match.scores[0] for pupil in a_class()
    ]
    assert teacher.state["skipped"] == []


@given(st.data())
def test_a_cut_or_changed_hand_in_is_named_and_the_rest_are_kept(data):
    teacher, (lea, tom, ming) = collecting(), a_class()
    text = tom.text.replace(" ", "")
    at = data.draw(st.integers(text.index("0") + 1, len(text) - 3))
    other = "B" if text[at] == "A" else "A"
    damaged = data.draw(
        st.sampled_from([text[:at], text[:at] + text[at + 1 :], text[:at] + other + text[at + 1 :]])
    )
    teacher.paste(lea.text, damaged, "Thanks", ming.text)
    assert list(teacher.results) == ["Léa", "李明"]
    [skipped] = teacher.state["skipped"]
    assert skipped.startswith("Tom: skipped. It is cut short, or has been changed.")


def test_a_skipped_hand_in_is_named_until_a_good_one_comes():
    teacher, (lea, tom, ming) = collecting(), a_class()
    teacher.paste(lea.text[:-30], tom.text[:-30])
    teacher.paste(ming.text, tom.text)
    assert [line.split(":")[0] for line in teacher.state["skipped"]] == ["Léa"]
    teacher.do("hide", on=True)
    assert [line.split(":")[0] for line in teacher.state["skipped"]] == ["A hand-in"]
    teacher.do("dismiss")
    assert teacher.state["skipped"] == []


def test_copies_later_hand_ins_and_namesakes():
    teacher = Teacher()
    link = teacher.set("ferme")
    lea = Pupil(link, "Léa").play(taps=3)
    early, final = lea.text, lea.play().text
    teacher.paste(early, final, early, final)
    assert teacher.results == {"Léa": f"{lea.page.match.scores[0]} points"}
    assert teacher.state["receipt"] == [
        "1 hand-in added.",
        "1 replaced by a later one.",
        "2 duplicates or older ones left out.",
    ]
    lea.do("sign", name="Tom")
    teacher.paste(lea.text, Pupil(link, "lea", key="other").text)
    assert list(teacher.results) == ["Léa", "Tom", "lea (2)"]
    namesakes, shared = teacher.state["cautions"]
    assert "Léa, lea (2)" in namesakes and "Léa, Tom" in shared
    teacher.do("hide", on=True)
    assert "Léa" not in json.dumps({**teacher.state, "register": None}, ensure_ascii=False)
    teacher.do("remove", pupil=teacher.state["pupils"][1]["id"])
    assert list(teacher.reloaded().results) == ["Léa", "lea (2)"]


def test_a_game_that_is_taken_back_and_reloaded_is_still_the_later_one():
    teacher = Teacher()
    link = teacher.set("ferme")
    lea, again = Pupil(link, "Léa").play(), Pupil(link, "Léa")
    finished = lea.text
    assert lea.do("undo", at=lea.state["at"]) is None
    again.do("resume", **lea.state["kept"])
    teacher.paste(again.text, finished)
    assert teacher.results["Léa"].startswith("unfinished")


def test_files_as_a_school_system_gives_them():
    teacher, (lea, tom, ming) = collecting(), a_class()
    document = zipped({"word/document.xml": f"<w:t>{tom.text[:50]}</w:t><w:t>{tom.text[50:]}</w:t>"})
    files = {
        "a/lea.txt": lea.text.encode("utf-16"),
        "b/tom.docx": document,
        "c/photo.png": b"\x89PNG\0\0\xff",
    }
    mail = EmailMessage()
    mail.set_content("Here it is")
    mail.add_attachment(ming.text.encode(), maintype="text", subtype="plain", filename="ming.txt")
    teacher.drop("all.zip", zipped(files | {"d/ming.eml": mail.as_bytes(), "d/.DS_Store": b"x"}))
    assert list(teacher.results) == ["Léa", "Tom", "李明"]
    assert [line.split(":")[0] for line in teacher.state["skipped"]] == ["c/photo.png"]
    for data, cause in [
        (b"hello", "No hand-in"),
        (b"", "No hand-in"),
        (zipped({"x": b"A" * (10**7 + 1)}), "too big"),
    ]:
        teacher.drop("<x>.txt", data)
        assert (
            teacher.state["skipped"][0].startswith(("<x>.txt: skipped.", "x: skipped."))
            and cause in teacher.state["skipped"][0]
        )
    assert len(teacher.results) == 3


@pytest.mark.parametrize("game", ["ferme", "chiyawa"])
def test_a_pupil_gets_their_review_at_the_end_and_not_before(game):
    pupil = Pupil(Teacher().set(game), "Léa").play(taps=4)
    assert pupil.do("review")
    assert pupil.play().do("review") is None and pupil.state["review"]


def test_limits():
    teacher, (lea, *_) = collecting(), a_class()
    assert "too big" in teacher.paste("x" * 10_000_001)
    teacher.paste(*[lea.text] * 20_001)
    assert "20000 at a time" in teacher.state["skipped"][0] and teacher.results == {}
    teacher.do("dismiss")
    teacher.paste(
        altered(lea, work="A" * 10**6), altered(lea, name="Tom", work=[10**9, ""]), "FWHANDIN3 AAAA0AA"
    )
    assert [line.split(". ")[1][:12] for line in teacher.state["skipped"]] == [
        "It does not ",
        "It is cut sh",
        "It comes fro",
    ]
    teacher.paste(*(altered(lea, name=f"P{number}", work=[0, ""]) for number in range(401)))
    assert len(teacher.results) == 400 and "400 pupils at most" in teacher.state["skipped"][0]


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=2), inner, max_size=2),
    max_leaves=8,
)


@cache
def a_pupil_of_lesson_1():
    pupil = Pupil(Teacher().set(NAMES[0]), "Léa").act(0, "lock", hundredths=50).act(1, "roll")
    return pupil.act(screen(1, "numeric"), "answer", text="1/2").act(screen(1, "choice"), "answer", option=0)


@given(st.data())
def test_nothing_in_a_hand_in_breaks_the_report(data):
    teacher, pupil = Teacher(), a_pupil_of_lesson_1()
    teacher.set(NAMES[0])
    [found] = hand_in.found_in(pupil.text)
    _, own = data.draw(st.sampled_from(found.work))
    own[data.draw(st.integers(0, len(own) - 1))] = data.draw(ANY_JSON)
    assert teacher.paste(pupil.text, found._replace(name="Eve", sitting="e").text) is None
    assert len(teacher.results) + len(teacher.state["skipped"]) == 2
    assert openpyxl.load_workbook(io.BytesIO(teacher.export("xlsx")))["Results"]["A2"].value == "Léa"


@pytest.mark.parametrize(("number", "lang"), [(1, "fr"), (3, "en"), (6, "fr")])
def test_a_lesson_is_marked_again_to_the_same_results(number, lang):
    teacher = Teacher()
    pupil = Pupil(teacher.set(NAMES[number - 1]), "Léa", lang=lang)
    pupil.act(screen(number, "predict"), "lock", hundredths=40)
    for index, step in enumerate(lesson(number).steps):
        if step.screen.kind == "play":
            pupil.act(index, "roll").act(index, "roll")
        elif step.screen.kind == "simulate":
            pupil.act(index, "run", trials=100)
        elif step.screen.kind == "numeric":
            pupil.act(index, "answer", text="0,125" if lang == "fr" else "0.125").act(index, "help", level=1)
            pupil.act(index, "answer", text=str(step.screen.answer))
        elif step.screen.kind == "choice":
            pupil.act(index, "answer", option=1).act(index, "answer", option=0)
        elif step.screen.kind == "challenge":
            pupil.play_screen(index)
    teacher.paste(pupil.text)

    def plain(found):
        tries = [[(made.meaning, made.right, made.mistake, made.help) for made in one.tries] for one in found]
        return tries, [(one.outcome, one.figures) for one in found]

    [marked] = teacher.page.results.group().results().results().values()
    assert plain(marked) == plain(results.results(pupil.page.work))
    assert len(pupil.text) < 1600


def test_a_lessons_game_is_held_to_the_assignments_dice():
    teacher, step = Teacher(), screen(3, "challenge")
    teacher.set(NAMES[2])
    lucky = Pupil(Teacher().set(NAMES[2], code="ELM"), "Eve").act(0, "lock", hundredths=40)
    lucky.play_screen(step)
    teacher.paste(altered(lucky, assignment=teacher.state["shown"]["id"]))
    assert teacher.results == {} and "dice" in teacher.state["skipped"][0]


def test_answers_stay_with_their_questions_when_the_lesson_is_edited(tmp_path, monkeypatch):
    def write(*questions, faces=(6, 7), named=False):
        lines = ["from farmwidgets.lessons import Lesson", "lesson = Lesson('Own')"]
        for text, answer in questions:
            lines.append(f"lesson.ask({text!r}, {answer}, hint='h', solution={text!r}, id={text * named!r})")
        lines.append(
            "lesson.choose('Faces?', '{}', wrong={{'{}': 'no'}}, hint='h', solution='s')".format(*faces)
        )
        cells = [{"cell_type": "code", "source": "\n".join(lines)}]
        (tmp_path / "own.ipynb").write_text(json.dumps({"cells": cells}))

    monkeypatch.setattr(assets, "notebooks", lambda: tmp_path)  # as on the site, which holds every lesson
    write(("A six?", 0.5), ("Heads?", 0.5), ("Gone?", 0.75))
    pupil = Pupil(Teacher().set("own"), "Léa")
    pupil.act(0, "answer", text="1/4").act(1, "answer", text="1/2").act(2, "answer", text="3/4")
    pupil.do("go", step=3)
    pupil.act(3, "answer", option=pupil.state["screen"]["view"]["options"].index(["6"]))
    write(("New?", 0.1), ("Heads?", 0.5), ("A six?", 0.25), faces=(7, 6), named=True)
    teacher = Teacher()
    teacher.set("own")
    teacher.paste(pupil.text)
    assert [(one["tried"], one["right"]) for one in teacher.state["lesson"]["questions"]] == [
        (0, 0),
        (1, 1),
        (1, 1),
        (1, 0),
    ]
    assert "no longer has" in teacher.state["cautions"][0]


def test_a_link_holds_a_whole_layout_and_shows_when_it_is_cut():
    layout = fw.load_layout(ROOT / "tests/cases/layouts/french-crops.toml")
    address = Assignment.new("ferme", " chêne-1 ", layout, "fr").address
    found = Assignment.from_link(f"https://school.example/a/{address[:40]}\n{address[40:]}&from=mail#top")
    assert (found.layout, found.code, found.lang) == (layout, "CHENE1", "fr")
    for broken in (address[:-1], address.replace("CHENE1", "CHENE2"), "http://[", ""):
        with pytest.raises(FarmError, match="cut or has been changed"):
            Assignment.from_link(broken)


def test_a_pupil_cannot_leave_the_assignments_dice_or_ask_for_hints():
    pupil = Pupil(Teacher().set("ferme"), "Léa")
    assert pupil.do("real_dice", on=True) and pupil.do("again", same_dice=False) and pupil.do("hint")
    back = Pupil(Teacher().set("ferme"), "Léa")
    back.do("resume", **pupil.play(taps=9).state["kept"])
    assert back.state["board"] == pupil.state["board"]


def test_what_version_1_stored_still_opens():
    stored, teacher = json.loads((ROOT / "tests/stored/assignments-1.json").read_bytes()), Teacher()
    assert teacher.do("earlier", **stored["kept"]) is None
    for assignment in teacher.state["assignments"]:
        teacher.do("show", id=assignment["id"])
        assert (
            teacher.results == stored["results"][teacher.page.book.get("activity", assignment["id"])["name"]]
        )
    assert len(teacher.state["assignments"]) == 3
    lea = Pupil(stored["kept"]["assignments"][0]["address"], "Léa")
    assert lea.do("resume", **stored["pupil's game"]) is None
    assert f"{lea.state['result']['scores'][0]} points" == stored["results"]["ferme"]["Léa"]
    assert "newer version" in teacher.do("earlier", version=2, assignments=[])
