"""A class through its pages, with no network and a clock that the test turns."""

import base64
import csv
import io
import json
import random
import shutil
import sqlite3
import time
from contextlib import ExitStack, closing
from types import SimpleNamespace
from unittest import mock

import nbformat
import openpyxl

from farmwidgets import assets, games
from farmwidgets.rooms import (
    dashboard,
    history,
    hub,
    pace,
    retention,
    room,
    room_work,
    roster,
    school,
    store,
    table,
    turns,
)
from farmwidgets.rooms.dashboard import DashboardPage
from farmwidgets.rooms.pupil_page import PupilPage
from farmwidgets.ui.scheduler import LOCK, Stepper, Threads
from tests.support.paging import Reader
from tests.support.servers import ROOT
from tests.support.sockets import keen

STORED = ROOT / "tests/stored"


class Class:
    def __init__(self, folder, scheduler=None):
        self.scheduler = scheduler or Threads()
        self.folder, self.notebooks, self.now = folder / "data", folder / "notebooks", 0
        self.database = self.folder / "classroom.sqlite3"
        shutil.copytree(assets.notebooks(), self.notebooks, dirs_exist_ok=True)
        start, today = time.monotonic(), time.time()
        clock = SimpleNamespace(monotonic=lambda: start + self.now, time=lambda: today + self.now)
        self.patches = ExitStack()
        self.patches.enter_context(mock.patch.dict("os.environ", FARMWIDGETS_DATA=str(self.folder)))
        for module in (
            dashboard,
            history,
            hub,
            pace,
            retention,
            room,
            room_work,
            roster,
            school,
            store,
            table,
            turns,
        ):
            self.patches.enter_context(mock.patch.object(module, "time", clock))
        self.open()

    def open(self):
        self.hub = hub.Hub(self.scheduler, lambda: self.notebooks)
        self.teacher = self.dashboard()

    def dashboard(self):
        return self.reader(lambda link: DashboardPage(link, self.hub, ["http://farm/join"], {}, True))

    def reader(self, make_page):
        return Reader(make_page, scheduler=self.scheduler)

    def stop(self):
        with LOCK:
            for opened in self.hub.school.rooms.values():
                self.hub.cancel_lesson(opened)
            for loaded in self.hub._lessons.values():
                loaded.close()
            self.hub.reviewer._reviewing.clear()
        while self.hub.reviewer.working:
            self.work()
        self.hub.store.close()

    def restart(self):
        self.stop()
        self.open()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        with self.patches:
            self.stop()

    def open_dump(self, dump):
        """Starts again on a database that an earlier version stored."""
        self.stop()
        self.database.unlink()
        self.edit(dump.read_text(encoding="utf-8"))
        self.open()

    def edit(self, script):
        with closing(sqlite3.connect(self.database)) as db:
            db.executescript(script)

    @property
    def code(self):
        return self.teacher.state["join"]["code"]

    def device(self, token=None, address="tablet", lang="en", **greeting):
        reader = self.reader(lambda link: PupilPage(link, self.hub, address))
        reader.do("hello", lang=lang, token=token, **greeting)
        return reader

    def carry_on(self, token):
        """A tablet that comes back after a break, on which the pupil taps their own name."""
        reader = self.device(token)
        for known in reader.state["classes"]:
            assert reader.do("sit", room=known["room"], name=known["own"]) is None
        return reader

    def join(self, *names):
        readers = [self.device() for _ in names]
        for reader, name in zip(readers, names, strict=True):
            assert reader.do("join", code=self.code, name=name, returning=True) is None
            if reader.state["asking"]:
                self.let_in()
            reader.seat = {key: reader.state["seat_kept"][key] for key in ("token", "invitation")}
            reader.token = reader.seat["token"]
        self.wait(0)
        return readers

    def let_in(self, is_let_in=True):
        """The teacher answers every request for a seat."""
        self.wait(0)
        asking = [request["pupil"] for request in self.teacher.state["requests"]]
        assert asking and self.teacher.do("let_in", pupils=asking, is_let_in=is_let_in) is None

    def wait(self, seconds):
        self.now += seconds
        self.hub.tick()

    def until(self, condition):
        """For what another thread or process does."""
        deadline = time.monotonic() + 240
        while not condition():
            assert time.monotonic() < deadline
            self.work()
            self.wait(0)

    def work(self):
        if isinstance(self.scheduler, Stepper):
            self.scheduler.step()
        else:
            time.sleep(0.02)

    def teach(self, name):
        assert self.teacher.do("lesson", name=name) is None
        self.until(lambda: not self.teacher.state["starting"] or self.teacher.state["starting"]["fault"])
        return self.teacher.state["starting"] and self.teacher.state["starting"]["fault"]

    def download(self, action, **arguments):
        def ready():
            assert self.teacher.do(action, **arguments) is None
            return "download" in self.teacher.replied

        self.until(ready)
        file = self.teacher.replied["download"]
        return file["text"] if "text" in file else base64.b64decode(file["base64"])

    def export(self, kind="game", **arguments):
        return self.download("export", kind=kind, **arguments)

    def rows(self, **arguments):
        """The English CSV, as a dictionary for each row."""
        return list(csv.DictReader(io.StringIO(self.export("en", **arguments).removeprefix("\ufeff"))))

    def sheets(self, **arguments):
        return sheets_of(io.BytesIO(self.export("xlsx", **arguments)))

    def match(self, **arguments):
        return games.restore(json.loads(self.export(**arguments)))

    def stored(self):
        return b"".join(path.read_bytes() for path in self.folder.iterdir())


def sheets_of(file):
    return {sheet.title: list(sheet.values) for sheet in openpyxl.load_workbook(file)}


def finish_turn(*pupils):
    for pupil in pupils:
        while pupil.state["legal"]:
            assert pupil.do("move", at=pupil.state["at"], action=keen(pupil.state, random)) is None


def started(class_, *names, layout="classic"):
    pupils = class_.join(*names)
    class_.teacher.do("start", game="ferme", layout=layout)
    class_.teacher.do("roll", rolls=0)
    return pupils


def act(pupil, screen, verb, **args):
    """On the screen with this number, counted from 1."""
    assert pupil.do("go", step=screen - 1) is None
    return pupil.do("act", step=screen - 1, verb=verb, args=args)


def summary(pupil):
    """Each line of it, by its number."""
    assert pupil.do("go", step=len(pupil.state["steps"])) is None
    return {line["number"]: line for line in pupil.state["summary"]["lines"]}


def write_notebook(path, *cells):
    notebook = nbformat.read(assets.notebooks() / "lesson-template.ipynb", 4)
    notebook.cells = [nbformat.v4.new_code_cell(cell) for cell in cells]
    nbformat.write(notebook, path)
