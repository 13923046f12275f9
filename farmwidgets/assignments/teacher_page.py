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
from farmwidgets.assignments.piles import MOST_PUPILS, GamePile, LessonPile, Pile
from farmwidgets.assignments.receipt import Receipt
from farmwidgets.assignments.states import AssignmentRow, AssignmentsState, KeptAssignment, ShownAssignment
from farmwidgets.core import layout_files
from farmwidgets.core.errors import FarmError, excerpt
from farmwidgets.core.match import MAX_NAME
from farmwidgets.core.spelling import bare, visible
from farmwidgets.i18n import LANGUAGES, say
from farmwidgets.lessons import course, opening, sets
from farmwidgets.playing.layouts import LayoutChoice
from farmwidgets.reports import exports, game_report, lesson_report
from farmwidgets.reports.class_work import ClassWork
from farmwidgets.reports.desk import Desk
from farmwidgets.reports.exports import Export, File
from farmwidgets.reports.sources import Activity
from farmwidgets.reports.standings import Names, pupil_names, standings
from farmwidgets.reports.states import ClassReview, GameReport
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
        self.pile: Pile | None = None
        self.job: Job[None] | None = None
        self.hidden = False
        self.desk = Desk(link, self)
        self._others: dict[str, tuple[KeptAssignment, LessonPile]] = {}  # each with what it was read from
        self._show(None)

    @property
    def own(self) -> Pile:
        if self.pile is None:
            raise FarmError("assign.gone")
        return self.pile

    def handler(self, action: object) -> messages.Handler:
        return messages.handler_of(self.desk, action) or super().handler(action)

    def group(self) -> Pile:
        return self.own

    def lesson_work(self) -> ClassWork | None:
        return self.pile.results() if isinstance(self.pile, LessonPile) else None

    def all_work(self) -> Sequence[tuple[ClassWork, float]]:
        """A class's assignments are those that have its name."""
        label = bare(self.kept[self.own.assignment.id]["label"])
        piles = (
            (self._lesson_pile(id), kept) for id, kept in self.kept.items() if bare(kept["label"]) == label
        )
        return [(pile.results(), kept["made"]) for pile, kept in piles if pile]

    def _lesson_pile(self, id: str) -> LessonPile | None:
        """None for a game, or for a lesson that the site no longer has."""
        kept, pile = self.kept[id], self.pile
        if pile and pile.assignment.id == id:
            return pile if isinstance(pile, LessonPile) else None
        if id not in self._others or self._others[id][0] != kept:
            with suppress(FarmError):
                if isinstance(other := self._pile(kept), LessonPile):
                    other.add_sound(hand_in.found_in("\n".join(kept["hand_ins"])))
                    self._others[id] = copy.deepcopy(kept), other
        return self._others[id][1] if id in self._others else None

    def _show(self, id: str | None) -> None:
        self.pile = self._pile(self.kept[id]) if id in self.kept else None
        self.receipt = Receipt()
        self.unread: list[str] = []  # kept hand-ins that cannot be read today. They stay as they are
        self.focus: int | None = None
        self.revealed: int | None = None  # the screen whose answer is on show
        for text in self.kept[id]["hand_ins"] if id in self.kept else []:
            if not self._take(text, is_new=False):
                self.unread.append(text)
        self.receipt.counts.clear()
        self._review()

    def _pile(self, kept: KeptAssignment) -> Pile:
        assignment = Assignment.from_link(kept["address"])
        pile: Pile
        if assignment.is_game:
            pile = GamePile(assignment)
        else:
            pile = LessonPile(
                assignment, self.folder, kept.setdefault("verdicts", {}), kept.get("released", False)
            )
        pile.label, pile.hides_names = kept["label"] or assignment.code, self.hidden
        pile.received = kept.setdefault("received", {})
        pile.late_marks = kept.setdefault("late_marks", [])
        pile.earliest = kept["made"] - (YEAR_SECONDS if kept.get("is_copy") else 0)
        return pile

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
        if isinstance(self.pile, GamePile) and self.pile.share_reviewed < 1:
            self.job = self.link.start(self.pile.reviewing())

    def needs_engines(self, action: object) -> bool:
        """For reviews. The libraries that draw its QR code and write its workbook come with them."""
        return True

    def state(self) -> AssignmentsState:
        pile = self.pile
        names = pupil_names(pile, self.lang) if pile else {}
        lesson = pile.results() if isinstance(pile, LessonPile) and pile.pupils else None
        return {
            "kept": {"version": VERSION, "assignments": list(self.kept.values())},
            "assignments": [_row(id, kept) for id, kept in reversed(self.kept.items())],
            "lessons": course.names(self.folder),
            "practised": opening.practised(self.folder),
            "desk": self.desk.state() if pile else None,
            "layouts": {game: self.layouts.options(game) for game in games.GAMES},
            "limits": {"layout": layout_files.MAX_BYTES, "hand_ins": dropped.MAX_BYTES},
            "shown": self._shown(pile.assignment) if pile else None,
            "receipt": [*self.receipt.taken()],
            "skipped": [*self.receipt.skipped(self.hidden)],
            "headline": pile.headline() if pile else None,
            "cautions": [*pile.cautions(names)] if pile else [],
            "pupils": pile.rows(names) if pile else [],
            "hidden": self.hidden,
            "focus": self.focus,
            "game": self._game(pile, names) if isinstance(pile, GamePile) and pile.pupils else None,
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

    def _game(self, pile: GamePile, names: Names) -> GameReport:
        tables, share = pile.results(), pile.share_reviewed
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
        if self.pile and self.kept.get(id := self.pile.assignment.id) != earlier[id]:
            revealed = self.revealed
            self._show(id)
            self.revealed = revealed
        elif self.pile:
            self.kept[id] = earlier[id]  # its pile adds to its verdicts

    def on_show(self, id: str | None) -> None:
        self.desk.on_desk(None)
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
        self._pile(kept)  # raises if the site has no such lesson
        self.kept[assignment.id] = kept
        self._show(assignment.id)
        self.on_label(label)

    def on_label(self, label: str) -> None:
        label, assignment = visible(label[:MAX_NAME]).strip(), self.own.assignment
        self.kept[assignment.id]["label"], self.own.label = label, label or assignment.code

    def on_delete(self, id: str) -> None:
        self.kept.pop(id, None)
        if self.pile and self.pile.assignment.id == id:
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
                self._take(text)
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
        if self.pile:
            self.pile.hides_names = on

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
        pile = self.own
        if not pile.pupils:
            raise FarmError("hand_in.none_yet")
        if isinstance(pile, GamePile) and pile.share_reviewed < 1:
            return self.link.reply(waiting=pile.share_reviewed)
        assignment = pile.assignment
        activity = Activity(assignment.activity, 0, self.kept[assignment.id]["made"], 0)
        export = Export(pile, activity, pile.results(), handed_in=True)
        if kind == "zip":
            return self.link.download(*exports.archive(pile, [*export.all_files(self.lang), *self._backup()]))
        file = export.csv(kind) if kind in LANGUAGES else export.xlsx(self.lang)
        self.link.download(f"{exports.file_name(pile.label)}-{file.name}", file.content)
