"""Pupils and a teacher on the pages of assignments, with no browser."""

import base64
import csv
import io
import json
import random
import tempfile
import zipfile
from pathlib import Path
from urllib.parse import urlsplit

from farmwidgets import assets
from farmwidgets.assignments.pupil_pages import assigned_page
from farmwidgets.assignments.teacher_page import AssignmentsPage
from farmwidgets.classes import backup
from farmwidgets.classes.book import entries_in
from farmwidgets.playing.layouts import LayoutChoice
from farmwidgets.ui.scheduler import Stepper
from tests.support.paging import Reader

SITE = "https://school.example/maths/"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


class Teacher(Reader):
    """It does what `assignments/saving.js` does, with a dictionary as the browser's database."""

    def __init__(self, folder=None, lang="en", stored=None, version="1"):
        self.stepper, self.stored, self.refused = Stepper(), {} if stored is None else stored, {}
        self.folder, self.version, self.is_full = folder or assets.notebooks(), version, False
        super().__init__(lambda link: AssignmentsPage(link, self.folder, LayoutChoice()), lang, self.stepper)
        self.do("hello", lang=lang, site=SITE, version=version)
        self.do("stored", lines=self._lines(lambda key: not key.startswith("work/")), erased=[])

    def _lines(self, is_wanted):
        return "\n".join(self.stored[key] for key in sorted(self.stored) if is_wanted(key))

    def do(self, verb, /, **arguments):
        """Returns the notice, once all that follows from the message is done, except the reviews of games."""
        notice, replied = super().do(verb, **arguments), self.replied
        while True:
            if any(job and job.running for job in (self.page._taking, self.page._checking)):
                self.stepper.step()
            elif self.state["is_unsaved"]:
                super().do("changes")
                self._store(self.replied["report"])
            elif wanted := self.state["wanted"]:
                assert (
                    super().do(
                        "load",
                        activity=wanted,
                        lines=self._lines(lambda key: key.startswith(f"work/{wanted}|")),
                    )
                    is None
                )
            else:
                self.replied = replied
                return notice

    def receive(self, message):
        assert "ack" in message or "notice" not in message, message["notice"]
        super().receive(message)

    def _store(self, changes):
        self.refused |= changes
        if not self.is_full:
            self.stored.update(self.refused)
            for key in [key for key, line in self.refused.items() if line is None]:
                del self.stored[key]
            self.refused = {}

    def reloaded(self, version=None):
        """Returns the page as it opens again in the same browser, at the same activity."""
        again = Teacher(self.folder, self.state["lang"], self.stored, version or self.version)
        again.do("show", id=(self.state["shown"] or {}).get("id"))
        return again

    def backup(self):
        return backup.file("backup", entries_in(filter(None, (self.stored | self.refused).values()))).content

    def class_id(self, name):
        return next((one["id"] for one in self.state["register"]["classes"] if one["name"] == name), None)

    def add_class(self, name, *pupils):
        self.do("show")
        assert self.do("read_register", text="\n".join(pupils)) is None
        assert self.do("keep_class", name=name) is None
        return self.class_id(name)

    def pupil_id(self, name):
        listed = self.state["register"]["everyone"].values()
        return next(pupil["id"] for pupils in listed for pupil in pupils if pupil["name"] == name)

    def _options(self, code, classes, due, send_to=""):
        ids = [self.class_id(name) or self.add_class(name) for name in classes]
        return {"lang": "en", "code": code, "classes": ids, "due": due, "send_to": send_to}

    def set(self, activity, layout="tiny", code="OAK", classes=("7B",), due="", send_to=""):
        options = self._options(code, classes, due, send_to)
        assert self.do("make", activity=activity, layout=layout, options=options) is None
        return self.link_on_show

    def set_quiz(self, kind, lessons, questions=0, code="", classes=("7B",), due=""):
        options = self._options(code, classes, due)
        assert self.do("set", kind=kind, lessons=list(lessons), questions=questions, options=options) is None
        return self.link_on_show

    @property
    def link_on_show(self):
        return self.state["shown"]["sent"]["link"]

    @property
    def marks_link(self):
        return self.state["shown"]["sent"]["marks_link"]

    def paste(self, *texts):
        return self.do("paste", text="\n\n".join(texts))

    def drop(self, name, data):
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "0")).write_bytes(data)
            return self.do("drop", files=[[name, str(path)]])

    @property
    def results(self):
        return {pupil["name"]: pupil["result"] for pupil in self.state["pupils"]}

    @property
    def doubts(self):
        return self.state["register"]["doubts"]

    def settle(self, doubt, pupil):
        assert self.do("match", signer=doubt["signer"], activity=doubt["activity"], pupil=pupil) is None

    def open_class(self, name, tab="marks"):
        self.do("show", class_id=self.class_id(name))
        self.do("class_tab", tab=tab)
        return self.state["register"]["shown"]

    def markbook(self, name="7B"):
        """Returns each pupil's cells, oldest first: a mark as its score and what that is out of, or else its state."""
        return {
            row["name"]: [
                (cell["score"], cell["out_of"]) if cell["state"] == "marked" else cell["state"]
                for cell in row["cells"]
            ]
            for row in self.open_class(name)["markbook"]["rows"]
        }

    def downloaded(self, verb, **arguments):
        while self.stepper.step():
            pass
        assert self.do(verb, **arguments) is None
        file = self.replied["download"]
        return file.get("text") or base64.b64decode(file["base64"])

    def export(self, kind):
        return self.downloaded("export", kind=kind)

    def rows(self):
        return {row["Name"]: row for row in csv.DictReader(io.StringIO(self.export("en").lstrip("\ufeff")))}


class Pupil(Reader):
    def __init__(self, link, name, key=None, lang="en", **who):
        """`key` is the sitting's. `who` may give the `pupil`'s own key, a `hand_in` to carry on from, or a `platform`."""
        address, who = urlsplit(link), json.dumps({"key": key or name, "name": name} | who)
        activity = address.path.split("/")[-1].removesuffix(".html")
        super().__init__(lambda link: assigned_page(link, activity, address.query, who), lang)
        self.rng = random.Random(name)

    @property
    def text(self):
        self.do("hand_in")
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
