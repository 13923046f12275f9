"""Pupils and a teacher on the pages of assignments, with no browser."""

import base64
import csv
import io
import json
import random
from urllib.parse import urlsplit

from farmwidgets import assets
from farmwidgets.assignments.pupil_pages import assigned_page
from farmwidgets.assignments.teacher_page import AssignmentsPage
from farmwidgets.playing.layouts import LayoutChoice
from farmwidgets.ui.scheduler import Stepper
from tests.support.paging import Reader

SITE = "https://school.example/maths/"


class Teacher(Reader):
    def __init__(self, folder=None, lang="en"):
        self.stepper = Stepper()
        folder = folder or assets.notebooks()
        super().__init__(lambda link: AssignmentsPage(link, folder, LayoutChoice()), lang, self.stepper)
        self.do("hello", lang=lang, site=SITE)

    def set(self, activity, layout="tiny", code="OAK", label="7B"):
        assert self.do("make", activity=activity, lang="en", layout=layout, code=code, label=label) is None
        return self.state["shown"]["link"]

    def paste(self, *texts):
        return self.do("paste", text="\n\n".join(texts))

    def drop(self, name, data):
        return self.do("drop", name=name, data=base64.b64encode(data).decode(), is_first=True)

    @property
    def results(self):
        return {pupil["name"]: pupil["result"] for pupil in self.state["pupils"]}

    def export(self, kind):
        while self.stepper.step():
            pass
        assert self.do("export", kind=kind) is None
        file = self.replied["download"]
        return file.get("text") or base64.b64decode(file["base64"])

    def rows(self):
        return {row["Name"]: row for row in csv.DictReader(io.StringIO(self.export("en").lstrip("\ufeff")))}


class Pupil(Reader):
    def __init__(self, link, name, key=None, lang="en"):
        address, who = urlsplit(link), json.dumps({"key": key or name, "name": name})
        activity = address.path.split("/")[-1].removesuffix(".html")
        super().__init__(lambda link: assigned_page(link, activity, address.query, who), lang)
        self.rng = random.Random(name)

    @property
    def text(self):
        return self.state["hand_in"]

    def _next(self, table):
        if table["robot_due"]:
            return "step", {"at": table["at"]}
        if table["can_undo"] and self.rng.random() < 0.1:
            return "undo", {"at": table["at"]}
        if table["legal"]:
            return "move", {"at": table["at"], "action": self.rng.choice(table["legal"])}
        return "roll", {"at": table["at"]}

    def play(self, taps=10_000):
        """At random, with a move taken back now and then."""
        for _ in range(taps):
            if self.state["result"]:
                break
            action, args = self._next(self.state)
            assert self.do(action, **args) is None
        return self

    def act(self, step, verb, **args):
        assert self.do("go", step=step) is None
        assert self.do("act", step=step, verb=verb, args=args) is None
        return self

    def play_screen(self, step):
        """Finishes a lesson's game, and returns its scores."""
        self.do("go", step=step)
        while not (table := self.state["screen"]["view"]["table"])["result"]:
            action, args = self._next(table)
            self.do("act", step=step, verb="play", args={"action": action, "args": args})
        return table["result"]["scores"]
