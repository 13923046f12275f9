"""A teacher's own notebook runs as it does in JupyterLab, and cannot stop the class."""

import queue
import time

import psutil
import pytest

from farmwidgets import assets
from farmwidgets.lessons.loading import catalogue, notebooks, remote
from farmwidgets.lessons.pages import teaching
from farmwidgets.lessons.practice.family import course_families
from tests.support.paging import Reader
from tests.support.schooling import act, finish_turn, started, summary, write_notebook
from tests.support.servers import cmdline

START = "from farmwidgets.lessons import *\nlesson = Lesson('Mine')"
ASK = "lesson.ask('A six?', 1/6, hint='h', solution='s')"


def workers():
    return [
        one for one in psutil.Process().children() if "farmwidgets.lessons.loading.worker" in cmdline(one)
    ]


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("while True: pass", "still running after 8 seconds"),
        ("import sys; sys.exit()", "ends Python"),
        ("exit()", "ends Python"),
        ("import os; os._exit(3)", "ends Python"),
        ("1 / 0", "ZeroDivisionError"),
        ("def (", "SyntaxError"),
        ("input()", "EOFError"),
        ("lesson.ask('?', 3, hint='h', solution='s')", "3 is not a probability"),
    ],
)
def test_a_faulty_notebook_is_named_and_the_game_goes_on(class_, monkeypatch, code, cause):
    monkeypatch.setattr(remote, "RUN_SECONDS", 8 if "while" in code else 60)
    write_notebook(class_.notebooks / "mine.ipynb", START, code, ASK)
    (ana,) = started(class_, "Ana")
    class_.teacher.do("lesson", name="mine")
    finish_turn(ana)
    assert class_.teacher.state["starting"] == {"name": "mine", "fault": None}
    class_.until(lambda: class_.teacher.state["starting"]["fault"])
    fault = class_.teacher.state["starting"]["fault"]
    assert "mine.ipynb stops at cell 2" in fault and cause in fault
    assert ana.state["view"] == "table"
    class_.until(lambda: not workers())


def test_a_pause_of_the_server_is_not_taken_for_an_endless_loop(tmp_path, monkeypatch):
    path = tmp_path / "mine.ipynb"
    write_notebook(path, START, "lesson.play('Roll.', Experiment(lambda roll: roll[0] == 6))")
    runner = remote.Runner(path, notebooks.cells_of(path))
    experiment = runner.lesson().steps[-1].screen.experiment

    def paused(timeout):
        monkeypatch.undo()
        time.sleep(remote.CALL_SECONDS + 0.1)
        raise queue.Empty

    monkeypatch.setattr(runner._messages, "get", paused)
    try:
        assert len(experiment.draw(1)) == 1
    finally:
        runner.close()


def test_what_runs_in_jupyterlab_runs_in_a_room(class_):
    (class_.notebooks / "helper.py").write_text("def six(roll):\n    return roll[0] == 6\n")
    write_notebook(
        class_.notebooks / "mine.ipynb",
        f"%load_ext autoreload\n!echo hello\nprint('hello')\n{START}",
        "%%time\nimport asyncio, threading, helper\nlock = threading.Lock()",
        "await asyncio.sleep(0)\nclass Die:\n    def __str__(self): return 'a die'\nlesson.let(die=Die())",
        "sixes = Experiment(lambda roll: bool(lock) and helper.six(roll))\nlesson.play('Roll {{die}}.', sixes)",
        "lesson.simulate('More.', sixes)\nlesson.game('Play.', position('ferme', '5423 1134'))",
        "lesson.show('Duel', pictures.Duel({'ferme': [lambda position, moves: moves[0], 'greedy']}))",
        f"{ASK}\ndisplay(lesson)",
    )
    (ana,) = class_.join("Ana")
    assert class_.teach("mine") is None
    assert act(ana, 1, "roll") is None and ana.state["screen"]["text"] == ["Roll a die."]
    assert act(ana, 2, "run", trials=1000) is None
    class_.until(lambda: ana.state["screen"]["view"]["trials"] == 1000)
    assert act(ana, 4, "run") is None
    class_.until(lambda: ana.state["screen"]["view"]["played"] == 10)
    act(ana, 5, "answer", text="1/6")
    class_.restart()
    ana = class_.device(ana.token)
    class_.until(lambda: ana.state["view"] == "lesson")
    assert summary(ana)[5]["outcome"] == "first"
    class_.teacher.do("start", game="ferme")
    class_.until(lambda: not workers())


def test_a_function_that_loops_later_spoils_only_its_own_screens(class_):
    write_notebook(
        class_.notebooks / "mine.ipynb",
        f"{START}\nstuck = False\ndef six(roll):\n    while stuck: pass\n    return roll[0] == 6",
        "lesson.play('Roll.', Experiment(six))",
        f"{ASK}\nstuck = True",
    )
    (ana,) = class_.join("Ana")
    class_.teach("mine")
    assert "does not work" in act(ana, 1, "roll") and "does not work" in act(ana, 1, "roll")
    assert act(ana, 2, "answer", text="1/6") is None
    class_.wait(0)
    assert "cell 2: it is still running" in class_.teacher.state["lesson_fault"]
    assert class_.teacher.state["lesson"]["questions"][0]["right"] == 1


def test_an_edit_waits_for_the_lesson_to_be_started_again_and_loses_no_answer(class_):
    write_notebook(path := class_.notebooks / "mine.ipynb", START, ASK)
    (ana,) = class_.join("Ana")
    class_.teach("mine")
    act(ana, 1, "answer", text="1/6")
    write_notebook(path, START, "lesson.ask('A one?', 1/6, hint='h', solution='s')", ASK)
    assert len(summary(ana)) == 1
    class_.teach("mine")
    assert [line["outcome"] for line in summary(ana).values()] == ["blank", "first"]
    write_notebook(path, START, "1 / 0")
    class_.restart()
    class_.until(lambda: class_.teacher.state["lesson"])
    assert "ZeroDivisionError" in class_.teacher.state["lesson_fault"]
    assert class_.device(ana.token).state["view"] == "wait"
    assert class_.rows()[0]["2. A six?"] == "right first time"


def test_one_broken_lesson_leaves_the_notes_of_the_others(tmp_path):
    def settled():
        while reader.page.loading.pending or not (reader.state["notes"] or reader.state["fault"]):
            time.sleep(0.02)
        return reader.state

    write_notebook(tmp_path / "a-broken.ipynb", START, "raise SystemExit")
    (tmp_path / "junk.ipynb").write_text("{")
    (tmp_path / "mine.ipynb").write_bytes((assets.notebooks() / "lesson-template.ipynb").read_bytes())
    reader = Reader(lambda link: teaching.TeacherPage(link, tmp_path, ""))
    assert "a-broken.ipynb stops at cell 2" in settled()["fault"]
    reader.do("lesson", name="mine")
    answers = [row["answer"] for row in settled()["key"]]
    model = ["One red sock is gone, and every blue one is left."]
    assert answers == ["1/6 ≈\u00a00.1667 ≈\u00a016.7%", "1/36 ≈\u00a00.028", model]
    assert "no lesson" in reader.do("lesson", name="../mine")


def test_a_lesson_is_asked_for_its_title_and_families_once(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    family = next(iter(course_families()))
    write_notebook(
        tmp_path / "mine.ipynb",
        "from farmwidgets.lessons import Lesson as Make\nopen('runs', 'a').write('.')",
        f"lesson = Make ('T' + 'wo')\nlesson.ask('A six?', 1/6, hint='h', solution='s', like = {family!r})",
    )
    write_notebook(
        tmp_path / "notes.ipynb",
        "from farmwidgets.lessons import Lesson  # not Lesson(\nopen('runs', 'a').write('!')",
    )
    for _ in range(2):
        catalogue._found.cache_clear()  # as in a new process
        assert catalogue.own_titles(tmp_path) == {"mine": {"en": "Two", "fr": "Two"}}
        assert catalogue.practised(tmp_path) == ["mine"]
    assert (tmp_path / "runs").read_text() == "."
