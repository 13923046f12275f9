"""What every kind of screen must do, and a toy kind that works everywhere with no other file edited."""

import io
import json
import re
from functools import cache, partial

import pytest

from farmwidgets import assets
from farmwidgets.assignments import lesson_work
from farmwidgets.i18n import catalogue
from farmwidgets.lessons.pages.lesson_page import SoloLessonPage
from farmwidgets.lessons.pages.worksheet import answer_key, worksheet
from farmwidgets.lessons.records import outline, results
from farmwidgets.lessons.records.work import Work
from farmwidgets.lessons.screens.screen import kinds
from farmwidgets.lessons.screens.settings import TeacherSettings, Version
from farmwidgets.ui import messages, sync
from farmwidgets.ui.scheduler import Stepper
from farmwidgets.widgets.pages import LessonWidget
from tests.support import boxes, toy
from tests.support.course import NAMES
from tests.support.homework import Pupil, Teacher
from tests.support.paging import Reader
from tests.support.private_view import private_view
from tests.support.schooling import act, sheets_of, summary, write_notebook
from tests.support.servers import ROOT


@cache
def examples():
    """A step of each kind, from the course and its sets. Practice shows "practising" once a skill is chosen."""
    found = {}
    for _, lesson in boxes.lessons():
        for step in lesson.steps:
            found.setdefault(step.screen.kind, (lesson, step))
    in_parts = [*boxes.lessons()][-1][1]
    return found | {"parts": (in_parts, in_parts.steps[0])} | {"practising": found["practice"]}


def simple_messages(screen):
    """Each message of a screen whose arguments are numbers, texts or switches, with 1, "1" and True for them."""
    values = {int: 1, float: 1, str: "1", bool: True}
    for name in filter(lambda name: name.startswith("on_"), dir(type(screen))):
        wanted = messages.declared(getattr(type(screen), name))
        types = {key: argument.kind for key, argument in wanted.items() if key not in ("data", "lang")}
        if all(one in values for one in types.values()):
            yield name.removeprefix("on_"), {key: values[one] for key, one in types.items()}


@pytest.mark.parametrize("kind", boxes.our_kinds())
def test_a_kind_is_drawn_stored_handed_in_reported_and_printed(kind):
    lesson, step = examples()[kind]
    work, number = Work(lesson), lesson.steps.index(step)
    work.settings = TeacherSettings(hold=(number, number))
    pupil = Reader(partial(SoloLessonPage, work=work), scheduler=Stepper())
    if kind == "practising":
        boxes.open_question(pupil)
    assert pupil.state["screen"]["kind"] == kind
    script = assets.STATIC / (kinds()[kind].__module__.partition(".")[2].replace(".", "/") + ".js")
    assert re.search(rf"export (function|const) {kind}\b", script.read_text("utf-8"))
    if has_boxes := bool(pupil.state["screen"]["drafts"]):
        assert pupil.type("0") is None
    else:
        work.record = work.with_data(step, work.data(step))
    for verb, args in simple_messages(step.screen.current(work.settings, work.data(step))):
        assert pupil.do("act", step=number, verb=verb, args=args) != catalogue("en")["error.unexpected"], verb

    stored = json.loads(json.dumps(work.record))
    for reopened in (Work(lesson, stored), Work(outline.lesson(outline.of(lesson)), stored)):
        assert not reopened.damaged and not reopened.set_aside
        assert results.results(reopened)[number].outcome == results.results(work)[number].outcome

    restoring = lesson_work.Restoring(lesson)
    record, gone, _ = restoring.restored(json.loads(json.dumps(lesson_work.condensed(work))), Version())
    marks = results.results(Work(outline.lesson(outline.of(lesson)), record))[number]
    screen = marks.step.screen
    assert gone == 0 and f"cell.{screen.grid_cell(marks)}" in catalogue("en")
    assert f"csv.{marks.outcome}" in catalogue("en")
    assert all(isinstance(heading, str) for heading, _ in screen.columns(marks, "fr"))
    assert screen.asked(marks) or not has_boxes
    if screen.section:
        assert json.dumps(sync.plain(screen.findings([marks], True, True), "fr"))
    assert step.screen.key() is None or step.screen.exercise() is not None
    assert json.dumps(sync.plain([step.screen.exercise(), step.screen.key()], "fr"))


def test_no_code_outside_the_screens_asks_what_kind_one_is():
    classes = {base.__name__ for kind in boxes.our_kinds().values() for base in kind.__mro__[:-2]}
    names = "|".join(boxes.our_kinds())
    asking = re.compile(
        rf"isinstance\(.*\b({'|'.join(classes)})\b|\.kind (={{2,3}}|!==?|in) \(?\"({names})\""
    )
    owners = re.compile(
        r"lessons/(screens|pictures|parts|drawings|records/version_\d)|/(games|core|practicals)/"
    )
    sources = [path for path in (ROOT / "farmwidgets").rglob("*") if path.suffix in (".py", ".js")]
    found = {path.as_posix() for path in sources if asking.search(path.read_text("utf-8"))}
    assert found and [path for path in found if not owners.search(path)] == []


class TestAToyKind:
    @pytest.fixture(autouse=True)
    def importable(self, monkeypatch):
        monkeypatch.setenv("PYTHONPATH", str(ROOT))

    @pytest.fixture
    def built(self):
        exec(toy.NOTEBOOK, space := {})
        return space["lesson"]

    def test_in_a_notebook(self, built):
        pupil = Reader(LessonWidget(built))
        assert act(pupil, 1, "answer", text="Certain") is None
        assert (summary(pupil)[1]["outcome"], summary(pupil)[1]["given"]) == ("first", ["Certain"])

    def test_in_a_room_and_its_export(self, class_):
        write_notebook(class_.notebooks / "words.ipynb", toy.NOTEBOOK)
        ana, ben = class_.join("Ana", "Ben")
        assert not class_.teach("words")
        assert act(ana, 1, "answer", text="certain") is act(ben, 1, "answer", text="sure") is None
        class_.wait(1)
        [question] = class_.teacher.state["lesson"]["questions"]
        assert (question["right"], question["tried"]) == (1, 2)
        assert [row["cells"] for row in private_view(class_.teacher, "grid")["grid"]["pupils"]] == [
            ["right"],
            ["stuck"],
        ]
        class_.teach(NAMES[0])
        (class_.notebooks / "words.ipynb").unlink()
        class_.restart()
        assert [row["1. Try 1"] for row in class_.rows(lesson="words")] == ["certain", "sure"]

    def test_in_a_hand_in(self, tmp_path, monkeypatch):
        write_notebook(tmp_path / "words.ipynb", toy.NOTEBOOK)
        monkeypatch.setattr(assets, "notebooks", lambda: tmp_path)  # as on the site, which holds every lesson
        teacher = Teacher()
        pupil = Pupil(teacher.set("words"), "Ana")
        assert pupil.type("certain") is teacher.paste(pupil.text) is None
        assert teacher.results["Ana"].startswith("1 ")
        assert sheets_of(io.BytesIO(teacher.export("xlsx")))["Tries"][1][4:6] == ("certain", "right")

    def test_on_a_worksheet(self, built):
        [exercise], [row] = worksheet(built)["items"], answer_key(built)
        assert (exercise["lines"], row["answer"]) == (1, "certain")
