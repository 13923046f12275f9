"""A term as a state machine. Whatever happens, the markbook equals what the pupils did."""

import tempfile
from itertools import count
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from farmwidgets.assignments.assignment import Assignment
from tests.support.homework import Pupil, Teacher
from tests.support.own_site import OwnSite

# The children, by their names on the register. The last one is listed twice, until the teacher merges the two.
REGISTER = ["Tom Petit", "Tom Petit", "Léa Martin", "Ben Hill"]
TWICE = "Benjamin Hill"
SPELLINGS = [
    str,
    str.upper,
    lambda name: " ".join(reversed(name.split())),
    lambda name: name[:-1],
    lambda name: name.split()[0],
]
CHILDREN = st.integers(0, len(REGISTER) - 1)
ANY = st.integers(0, 100)


class Term(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.patch = tempfile.TemporaryDirectory(), pytest.MonkeyPatch()
        self.site, self.numbers = OwnSite(Path(self.folder.name), self.patch), count(1)
        self.keys = {"Question 0?": "1/4"}  # the lesson today
        self.removed = {}  # the keys that its removed questions had
        self.site.write(*self.keys.items())
        self.teacher = Teacher(version=self.site.version)
        self.teacher.add_class("7B", *REGISTER, TWICE)
        *self.ids, self.twice = (pupil["id"] for pupil in self.teacher.open_class("7B")["pupils"])
        self.devices = [self.new_device(child, str) for child in range(len(REGISTER))]
        self.links, self.backups, self.sent = [], [], []
        self.work = {}  # by child and link: their latest hand-in, and what they have typed at each question
        self.taken = {}  # the same, as far as the teacher has it, with the keys that its lesson had
        self.set_homework()

    def teardown(self):
        self.patch.undo()
        self.folder.cleanup()

    def new_device(self, child, spelling):
        name = TWICE if child == len(REGISTER) - 1 and spelling is str.upper else spelling(REGISTER[child])
        return {"name": name, "pupil": f"{child}-{next(self.numbers)}"}

    @rule()
    def set_homework(self):
        self.links.append(self.teacher.set("own", code=f"W{next(self.numbers)}"))

    @rule(child=CHILDREN, spelling=st.sampled_from(SPELLINGS))
    def a_pupils_browser_is_wiped(self, child, spelling):
        self.devices[child] = self.new_device(child, spelling)

    @rule(
        child=CHILDREN,
        which=ANY,
        question=ANY,
        typed=st.sampled_from(["1/4", "1/2"]),
        is_pasted=st.booleans(),
    )
    def a_pupil_works(self, child, which, question, typed, is_pasted):
        """They carry on from their last hand-in, if they have one. Any week's homework may be done at any time."""
        link = self.links[which % len(self.links)]
        text, answers = self.work.get((child, link), (None, {}))
        device = self.devices[child]
        who = {"hand_in": text} if text else {"pupil": device["pupil"]}
        pupil = Pupil(link, device["name"], f"s{next(self.numbers)}", **who)
        answers = {asked: given for asked, given in answers.items() if asked in self.keys}
        step = question % len(self.keys)
        if (asked := list(self.keys)[step]) in answers:
            return
        answers[asked] = typed
        self.work[child, link] = pupil.act(step, "answer", text=typed).text, answers
        self.sent.append((child, link, pupil.text, answers, list(self.keys)))
        if is_pasted:
            self.the_teacher_pastes(len(self.sent) - 1)

    @precondition(lambda self: self.sent)
    @rule(which=ANY)
    def the_teacher_pastes(self, which):
        """It may be an old hand-in, or one that they have pasted before. They say truly whose work is in doubt."""
        child, link, text, answers, asked = self.sent[which := which % len(self.sent)]
        if asked != list(self.keys) and self.taken.get((child, link), (-1,))[0] < which:
            return  # the book may never have seen that edition. test_editions.py covers those that it has
        self.teacher.paste(text)
        assert self.teacher.state["skipped"] == []
        for doubt in list(self.teacher.doubts):
            self.teacher.settle(doubt, self.ids[child])
        self.taken[child, link] = max(
            self.taken.get((child, link), (-1,)), (which, answers, asked), key=lambda one: one[0]
        )

    @rule(edit=st.sampled_from(["add", "remove", "correct"]))
    def the_lesson_is_edited(self, edit):
        first = next(iter(self.keys))
        if edit == "add":
            self.keys[f"Question {next(self.numbers)}?"] = "1/2"
        elif edit == "correct":
            self.keys[first] = "1/2" if self.keys[first] == "1/4" else "1/4"
        elif len(self.keys) > 1:
            self.removed[first] = self.keys.pop(first)
        self.site.write(*self.keys.items())
        self.reload()

    def reload(self):
        """A teacher whose browser has refused a write saves the file that it offers, and drops that afterwards."""
        rescued = self.teacher.backup() if self.teacher.refused else None
        self.teacher = self.teacher.reloaded(self.site.version)
        if rescued:
            self.teacher.drop("rescued.farmwidgets", rescued)

    @rule()
    def the_store_is_full(self):
        self.teacher.is_full = True

    @rule(is_old_first=st.booleans())
    def the_teachers_browser_is_wiped_and_restored(self, is_old_first):
        self.backups.append(self.teacher.backup())
        self.teacher = Teacher(version=self.site.version)
        for file in self.backups[:: 1 if is_old_first else -1]:
            self.teacher.drop("backup.farmwidgets", file)

    @rule(is_undone=st.booleans())
    def two_pupils_are_merged(self, is_undone):
        """Merging the namesakes is a mistake, which is undone."""
        pupil, into = self.ids[:2] if is_undone else (self.twice, self.ids[-1])
        self.teacher.do("merge_pupil", pupil=pupil, into=into)
        if is_undone:
            self.teacher.do("undo")

    def expected(self, child, link):
        if (child, link) not in self.taken:
            return None
        _, answers, asked = self.taken[child, link]
        keys = self.removed | self.keys
        return sum(keys[question] == typed for question, typed in answers.items()), len(asked)

    @invariant()
    def the_markbook_equals_what_the_pupils_did(self):
        book = self.teacher.open_class("7B")["markbook"]
        assert [column["id"] for column in book["columns"]] == [
            Assignment.from_link(link).id for link in self.links
        ]
        marks = {
            row["id"]: [
                (cell["score"], cell["out_of"]) if cell["state"] == "marked" else None
                for cell in row["cells"]
            ]
            for row in book["rows"]
        }
        if twice := marks.pop(self.twice, None):
            marks[self.ids[-1]] = [
                own or other for own, other in zip(marks[self.ids[-1]], twice, strict=True)
            ]
        assert marks == {
            id: [self.expected(child, link) for link in self.links] for child, id in enumerate(self.ids)
        }


TestTerm = Term.TestCase
TestTerm.settings = settings(max_examples=25, stateful_step_count=40)
