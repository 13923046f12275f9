"""The teacher's page: it makes assignments, takes in hand-ins, and shows the report. The browser keeps them."""

import copy
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path

from farmwidgets import games
from farmwidgets.assignments import dropped, hand_in
from farmwidgets.assignments.assignment import Assignment
from farmwidgets.assignments.hand_in import Unreadable
from farmwidgets.assignments.hand_ins import MOST_PUPILS, GameHandIns, HandIns, LessonHandIns
from farmwidgets.assignments.receipt import Receipt
from farmwidgets.assignments.states import AssignmentRow, AssignmentsState, KeptAssignment, ShownAssignment
from farmwidgets.classes import exports, game_report, lesson_report
from farmwidgets.classes.class_work import ClassWork
from farmwidgets.classes.exports import Export, File
from farmwidgets.classes.private_view import PrivateView
from farmwidgets.classes.sources import Activity
from farmwidgets.classes.standings import Names, pupil_names, standings
from farmwidgets.classes.states import ClassReview, GameReport
from farmwidgets.core import layout_files
from farmwidgets.core.errors import FarmError, excerpt
from farmwidgets.core.match import MAX_NAME
from farmwidgets.core.plain_text import bare, visible
from farmwidgets.i18n import say
from farmwidgets.lessons.loading import catalogue, notebooks, opening, sets
from farmwidgets.playing.layouts import LayoutChoice
from farmwidgets.ui import messages
from farmwidgets.ui.link import Link
from farmwidgets.ui.page import Page, uploaded
from farmwidgets.ui.qr import qr_rows
from farmwidgets.ui.scheduler import Job

VERSION = 1  # of what the browser keeps
YEAR_SECONDS = 365 * 24 * 3600
MOST_AT_ONCE = 5 * MOST_PUPILS  # hand-ins in one paste, with all their copies


def _row(id: str, kept: KeptAssignment) -> AssignmentRow:
    assignment = Assignment.from_link(kept["address"])
    return {
        "id": id,
        "activity": assignment.activity,
        "label": kept["label"],
        "code": assignment.code,
        "made": kept["made"],
        "count": len(kept["hand_ins"]),
    }


class AssignmentsPage(Page):
    view = "assignments"

    def __init__(self, link: Link, folder: Path, layouts: LayoutChoice) -> None:
        super().__init__(link)
        self.folder, self.layouts, self.site = folder, layouts, ""
        self.kept: dict[str, KeptAssignment] = {}  # by id
        self.hand_ins: HandIns | None = None
        self.job: Job[None] | None = None
        self.hidden = False
        self.private_view = PrivateView(link, self)
        self._others: dict[str, tuple[KeptAssignment, LessonHandIns]] = {}  # each with what it was read from
        self._show(None)

    @property
    def own(self) -> HandIns:
        if self.hand_ins is None:
            raise FarmError("assign.gone")
        return self.hand_ins

    def handler(self, action: object) -> messages.Handler:
        return messages.handler_of(self.private_view, action) or super().handler(action)

    def group(self) -> HandIns:
        return self.own

    def lesson_work(self) -> ClassWork | None:
        return self.hand_ins.results() if isinstance(self.hand_ins, LessonHandIns) else None

    def all_work(self) -> Sequence[tuple[ClassWork, float]]:
        """A class's assignments are those that have its name."""
        label = bare(self.kept[self.own.assignment.id]["label"])
        assignments = (
            (self._lesson_hand_ins(id), kept)
            for id, kept in self.kept.items()
            if bare(kept["label"]) == label
        )
        return [(hand_ins.results(), kept["made"]) for hand_ins, kept in assignments if hand_ins]

    def _lesson_hand_ins(self, id: str) -> LessonHandIns | None:
        """None for a game, or for a lesson that the site no longer has."""
        kept, hand_ins = self.kept[id], self.hand_ins
        if hand_ins and hand_ins.assignment.id == id:
            return hand_ins if isinstance(hand_ins, LessonHandIns) else None
        if id not in self._others or self._others[id][0] != kept:
            with suppress(FarmError):
                if isinstance(other := self._hand_ins(kept), LessonHandIns):
                    other.add_sound(hand_in.found_in("\n".join(kept["hand_ins"])))
                    self._others[id] = copy.deepcopy(kept), other
        return self._others[id][1] if id in self._others else None

    def _show(self, id: str | None) -> None:
        self.hand_ins = self._hand_ins(self.kept[id]) if id in self.kept else None
        self.receipt = Receipt()
        self.unread: list[str] = []  # kept hand-ins that cannot be read today. They stay as they are
        self.focus: int | None = None
        self.revealed: int | None = None  # the screen whose answer is on show
        for text in self.kept[id]["hand_ins"] if id in self.kept else []:
            if not self._take(text, is_new=False):
                self.unread.append(text)
        self.receipt.counts.clear()
        self._review()

    def _hand_ins(self, kept: KeptAssignment) -> HandIns:
        assignment = Assignment.from_link(kept["address"])
        hand_ins: HandIns
        if assignment.is_game:
            hand_ins = GameHandIns(assignment)
        else:
            hand_ins = LessonHandIns(
                assignment, self.folder, kept.setdefault("verdicts", {}), kept.get("released", False)
            )
        hand_ins.label, hand_ins.hides_names = kept["label"] or assignment.code, self.hidden
        hand_ins.received = kept.setdefault("received", {})
        hand_ins.late_marks = kept.setdefault("late_marks", [])
        hand_ins.earliest = kept["made"] - (YEAR_SECONDS if kept.get("is_copy") else 0)
        return hand_ins

    def _take(self, text: str, is_new: bool = True) -> bool:
        """Adds the hand-ins of a text, and names those that it skips. Returns whether it took any."""
        found = list(islice(hand_in.found_in(text), MOST_AT_ONCE + 1))
        if len(found) > MOST_AT_ONCE:
            raise FarmError("hand_in.too_many", most=MOST_PUPILS)
        taken = self.receipt.counts.total()
        for number, one in enumerate(found, 1):
            try:
                if isinstance(one, Unreadable):
                    raise one.fault
                self.receipt.take(one.name, self.own.receive(one) if is_new else self.own.add(one))
            except FarmError as fault:
                self.receipt.skip(one.name or say("hand_in.numbered", number=number), fault)
        return self.receipt.counts.total() > taken

    def _keep(self) -> None:
        self.kept[self.own.assignment.id]["hand_ins"] = self.own.texts() + self.unread
        self._review()

    def _review(self) -> None:
        if self.job:
            self.job.stop()
        if isinstance(self.hand_ins, GameHandIns) and self.hand_ins.share_reviewed < 1:
            self.job = self.link.start(self.hand_ins.reviewing())

    def needs_engines(self, action: object) -> bool:
        """For reviews. The libraries that draw its QR code and write its workbook come with them."""
        return True

    def state(self) -> AssignmentsState:
        hand_ins = self.hand_ins
        names = pupil_names(hand_ins, self.lang) if hand_ins else {}
        lesson = hand_ins.results() if isinstance(hand_ins, LessonHandIns) and hand_ins.pupils else None
        return {
            "kept": {"version": VERSION, "assignments": list(self.kept.values())},
            "assignments": [_row(id, kept) for id, kept in reversed(self.kept.items())],
            "lessons": notebooks.names(self.folder),
            "practised": catalogue.practised(self.folder),
            "private_view": self.private_view.state() if hand_ins else None,
            "layouts": {game: self.layouts.options(game) for game in games.GAMES},
            "limits": {"layout": layout_files.MAX_BYTES, "hand_ins": dropped.MAX_BYTES},
            "shown": self._shown(hand_ins.assignment) if hand_ins else None,
            "receipt": [*self.receipt.taken()],
            "skipped": [*self.receipt.skipped(self.hidden)],
            "headline": hand_ins.headline() if hand_ins else None,
            "cautions": [*hand_ins.cautions(names)] if hand_ins else [],
            "pupils": hand_ins.rows(names) if hand_ins else [],
            "hidden": self.hidden,
            "focus": self.focus,
            "game": self._game(hand_ins, names)
            if isinstance(hand_ins, GameHandIns) and hand_ins.pupils
            else None,
            "lesson": lesson_report.report(lesson, self.revealed) if lesson else None,
        }

    def _shown(self, assignment: Assignment) -> ShownAssignment:
        link, board = self.site + assignment.address, None
        if assignment.is_game:
            is_bundled = assignment.board in games.LAYOUTS
            board = (
                say(f"layouts.{assignment.board}").text(self.lang) if is_bundled else assignment.layout.name
            )
        row = _row(assignment.id, self.kept[assignment.id])
        return {
            **row,
            "link": link,
            "is_test": sets.is_test(assignment.activity),
            "marks_link": self.site + assignment.marks_address if self.own.released else None,
            "qr": qr_rows(link),
            "lang": assignment.lang,
            "board": board,
        }

    def _game(self, hand_ins: GameHandIns, names: Names) -> GameReport:
        tables, share = hand_ins.results(), hand_ins.share_reviewed
        review: ClassReview | None = {"progress": share}
        if share == 1:
            review = game_report.luck_and_skill(standings(tables), names)
        report = game_report.report(tables, names, self.focus, review)
        if finished := [table for table in tables if table.place]:
            report["spread"] = game_report.spread(finished)
        return report

    def on_hello(self, lang: str, site: str = "") -> None:
        """`site` is the address that links begin with."""
        super().on_hello(lang)
        self.site = site

    def on_resume(self, version: int, assignments: list[KeptAssignment]) -> None:
        if version != VERSION:
            raise FarmError("assign.newer")
        earlier, self.kept = (
            self.kept,
            {Assignment.from_link(kept["address"]).id: kept for kept in assignments},
        )
        if self.hand_ins and self.kept.get(id := self.hand_ins.assignment.id) != earlier[id]:
            revealed = self.revealed
            self._show(id)
            self.revealed = revealed
        elif self.hand_ins:
            self.kept[id] = earlier[id]  # the hand-ins on show add to its verdicts

    def on_show(self, id: str | None) -> None:
        self.private_view.on_private_view(None)
        self._show(id)

    def on_make(self, activity: str, lang: str, layout: str, code: str, label: str) -> None:
        sheet = self.layouts.pick(activity, layout) if activity in games.GAMES else None
        assignment = Assignment.new(activity, code, sheet, lang)
        if assignment.id in self.kept:
            raise FarmError("assign.exists", code=assignment.code)
        self._begin(assignment, label)

    def on_set(
        self, kind: sets.Kind, lessons: list[str], questions: int, lang: str, code: str, label: str
    ) -> None:
        _, loading = opening.now(self.folder, sets.Recipe.new(kind, lessons, questions).name)
        loading.close()
        self.on_make(loading.name, lang, "", code, label)

    def on_release(self) -> None:
        self.kept[id := self.own.assignment.id]["released"] = True
        self._show(id)

    def on_from_link(self, link: str) -> None:
        """For an assignment that was made on another device."""
        assignment = replace(Assignment.from_link(link), released=False)
        if assignment.id in self.kept:
            self._show(assignment.id)
        else:
            self._begin(assignment, "", is_copy=True)

    def _begin(self, assignment: Assignment, label: str, is_copy: bool = False) -> None:
        kept: KeptAssignment = {
            "address": assignment.address,
            "label": "",
            "made": time.time(),
            "hand_ins": [],
            "is_copy": is_copy,
        }
        self._hand_ins(kept)  # raises if the site has no such lesson
        self.kept[assignment.id] = kept
        self._show(assignment.id)
        self.on_label(label)

    def on_label(self, label: str) -> None:
        label, assignment = visible(label[:MAX_NAME]).strip(), self.own.assignment
        self.kept[assignment.id]["label"], self.own.label = label, label or assignment.code

    def on_delete(self, id: str) -> None:
        self.kept.pop(id, None)
        if self.hand_ins and self.hand_ins.assignment.id == id:
            self._show(None)

    def on_layout(self, data: str, game: str) -> None:
        self.link.reply(summary=self.layouts.upload(data, game).summary().text(self.lang))

    def on_paste(self, text: str) -> None:
        if len(text) > dropped.MAX_BYTES:
            raise FarmError("file.too_big", limit=dropped.MAX_BYTES // 1000)
        if next(hand_in.found_in(text), None) is None:
            raise FarmError("hand_in.none")
        self.receipt.begin()
        self._take(text)
        self._keep()

    def on_drop(self, name: str, data: str, is_first: bool) -> None:
        """Files come one at a time, and share a receipt."""
        if is_first:
            self.receipt.begin()
        try:
            for inner, text in dropped.texts_of(name, uploaded(data)):
                if next(hand_in.found_in(text), None) is None:
                    self.receipt.skip(excerpt(inner), FarmError("hand_in.none"))
                if inner == dropped.OWN_FILE and self.own.assignment.is_released_by(text):
                    self.on_release()
                late_marks = [*self.own.late_marks]
                self._take(text)
                if inner == dropped.OWN_FILE:  # these hand-ins reached the teacher earlier, on another device
                    self.own.late_marks[:] = late_marks
        except FarmError as fault:
            self.receipt.skip(excerpt(name), fault)
        self._keep()

    def on_dismiss(self) -> None:
        self.receipt = Receipt()

    def on_remove(self, pupil: int) -> None:
        self.own.remove(pupil)
        self.receipt.begin()
        self.focus = None
        self._keep()

    def on_count_later(self, pupil: int) -> None:
        self.own.count_later(pupil)
        self.receipt.begin()
        self._keep()

    def on_focus(self, pupil: int | None) -> None:
        self.focus = pupil if pupil in self.own.pupils else None

    def on_hide(self, on: bool) -> None:
        self.hidden = on
        if self.hand_ins:
            self.hand_ins.hides_names = on

    def on_reveal(self, screen: int | None) -> None:
        """Show the answer of this screen alone, counted from 1."""
        self.revealed = screen

    def _backup(self) -> list[File]:
        """Return the link and the hand-ins, to drop on another device, unless names are hidden.

        A released test has its marks link, which tells the other device to keep the same hand-ins as the marks.
        """
        assignment = self.own.assignment
        address = assignment.marks_address if self.own.released else assignment.address
        lines = [self.site + address, *self.kept[assignment.id]["hand_ins"]]
        return [] if self.hidden else [File(dropped.OWN_FILE, "\n\n".join(lines))]

    def on_export(self, kind: str) -> None:
        """`kind` is "xlsx", "zip" or a CSV's language. While reviews are missing, the browser is told to wait."""
        hand_ins = self.own
        if not hand_ins.pupils:
            raise FarmError("hand_in.none_yet")
        if isinstance(hand_ins, GameHandIns) and hand_ins.share_reviewed < 1:
            return self.link.reply(waiting=hand_ins.share_reviewed)
        assignment = hand_ins.assignment
        activity = Activity(assignment.activity, 0, self.kept[assignment.id]["made"], 0)
        export = Export(hand_ins, activity, hand_ins.results(), handed_in=True)
        if kind == "zip":
            return self.link.download(
                *exports.archive(hand_ins, [*export.all_files(self.lang), *self._backup()])
            )
        file = export.file(kind, self.lang)
        self.link.download(f"{exports.file_name(hand_ins.label)}-{file.name}", file.content)
