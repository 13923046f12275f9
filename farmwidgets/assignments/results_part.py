"""The part of the teacher's page that shows one activity: its link, its results and its exports."""

from dataclasses import replace
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from farmwidgets import games
from farmwidgets.assignments import marking, portable, scorm
from farmwidgets.assignments.assignment import Assignment
from farmwidgets.assignments.hand_ins import (
    GameHandIns,
    HandedTable,
    HandIns,
    LessonHandIns,
    hand_ins_of,
    names_of,
)
from farmwidgets.assignments.states import AssignmentLink, AssignmentRow, ResultsState
from farmwidgets.classes import (
    activities,
    counting,
    erasing,
    exports,
    game_report,
    kept_work,
    lesson_report,
    markbook,
    matching,
    names,
    register,
)
from farmwidgets.classes.book import WORK, Book
from farmwidgets.classes.class_skills import ClassAnswers, PupilAnswers
from farmwidgets.classes.class_work import ClassWork
from farmwidgets.classes.exports import Export
from farmwidgets.classes.private_view import PrivateView
from farmwidgets.classes.sources import Activity
from farmwidgets.classes.standings import Names, pupil_names, standings
from farmwidgets.classes.states import ClassReview, GameReport
from farmwidgets.core.errors import FarmError
from farmwidgets.i18n import say
from farmwidgets.lessons.loading import sets
from farmwidgets.ui.link import Link
from farmwidgets.ui.page import Part
from farmwidgets.ui.qr import qr_rows
from farmwidgets.ui.scheduler import Job

_qr_rows = lru_cache(1)(qr_rows)


def row_of(book: Book, id: str, lang: str) -> AssignmentRow:
    about = activities.kept(book, id)
    return {
        "id": id,
        "title": activities.title(about, lang),
        "classes": activities.classes_of(book, id),
        "room_name": about["room_name"],
        "made": about["made"],
        "due": activities.due(book, id),
        "count": len({kept["signer"] for kept in kept_work.of_activity(book, id).values()}),
    }


class ResultsPart(Part):
    def __init__(self, link: Link, book: Book, folder: Path) -> None:
        self.link, self.book, self.folder = link, book, folder
        self.site, self.hides_names = "", False
        self.private_view = PrivateView(link, self)
        self._job: Job[None] | None = None
        self.show(None)

    def show(self, activity: str | None) -> None:
        self._activity = activity
        self._class_id: str | None = None
        self.private_view.on_private_view(None)
        self.focus: int | None = None
        self._revealed: int | None = None  # the screen whose answer is on show
        self._built: tuple[Any, HandIns] | None = None  # with what it was built from
        self._played: dict[str, HandedTable] = {}
        if self._job:
            self._job.stop()

    @property
    def activity(self) -> str | None:
        """The activity on show, unless it has been deleted."""
        return self._activity if self._activity in self.book.folder("activity") else None

    @property
    def _id(self) -> str:
        if self.activity is None:
            raise FarmError("assign.gone")
        return self.activity

    def _class_ids(self) -> list[str]:
        own = activities.classes_of(self.book, self._id)
        return [self._class_id] if self._class_id and self._class_id in own else own

    def group(self) -> HandIns:
        """Return the work on show. It is built again only when that work has changed."""
        book, id, known = self.book, self._id, register.pupils(self.book)
        counted = counting.counted(book, id)
        if self._class_id in activities.classes_of(book, id):
            counted = [
                one for one in counted if one.pupil in known and known[one.pupil].class_id == self._class_id
            ]
        made_from = (
            counted,
            names_of(book, counted),
            book.get("released", id),
            len(book.folder(f"{WORK}/{id}")),
        )
        if self._built is None or self._built[0] != made_from:
            self._built = made_from, hand_ins_of(book, id, counted, self._played)
            self._review(self._built[1])
        hand_ins, about = self._built[1], activities.kept(book, id)
        label = ", ".join(register.classes(book)[class_id] for class_id in self._class_ids())
        hand_ins.label = label or about["room_name"] or marking.assignment_of(book, id).code
        hand_ins.hides_names = self.hides_names
        return hand_ins

    def _review(self, hand_ins: HandIns) -> None:
        if self._job:
            self._job.stop()
        if isinstance(hand_ins, GameHandIns) and hand_ins.share_reviewed < 1:
            self._job = self.link.start(hand_ins.reviewing())

    def lesson_work(self) -> ClassWork | None:
        return hand_ins.results() if isinstance(hand_ins := self.group(), LessonHandIns) else None

    def all_answers(self) -> ClassAnswers:
        """Return the answers of the activity's classes, and of anyone else who handed it in.

        Those who handed it in keep the farm numbers that its page gives them.
        """
        book, shown = self.book, self.group().pupils.values()
        numbers = {one.counted.pupil: one.farm_number for one in shown if one.counted.pupil}
        listed = [pupil for class_id in self._class_ids() for pupil in register.registers(book)[class_id]]
        listed_ids = {pupil.id for pupil in listed}
        others = sorted(listed_ids - numbers.keys())
        numbers |= dict(zip(others, count(len(shown) + 1), strict=False))
        found = [
            PupilAnswers(
                pupil.name, numbers[pupil.id], markbook.answers_of(book, counting.work_of(book, pupil.id))
            )
            for pupil in listed
        ]
        found += [
            PupilAnswers(one.name, one.farm_number, kept_work.answers_of(book, self._id, one.work))
            for one in shown
            if one.counted.pupil not in listed_ids
        ]
        told_apart = zip(found, names.numbered(pupil.name for pupil in found), strict=True)
        return ClassAnswers(
            [pupil._replace(name=name) for pupil, name in told_apart], kept_work.skill_names(book)
        )

    def state(self, is_loaded: bool) -> ResultsState:
        state: ResultsState = {
            "shown": None,
            "private_view": None,
            "cautions": [],
            "headline": None,
            "pupils": [],
            "focus": self.focus,
            "game": None,
            "lesson": None,
        }
        if self.activity:
            row = row_of(self.book, self.activity, self.link.lang)
            of_class = self._class_id if self._class_id in row["classes"] else None
            state["shown"] = {**row, "sent": None if row["room_name"] else self._sent(), "of_class": of_class}
        if not (self.activity and is_loaded):
            return state
        hand_ins, work = self.group(), self.lesson_work()
        shown_names = pupil_names(hand_ins, self.link.lang)
        return {
            **state,
            "private_view": self.private_view.state(),
            "cautions": [*hand_ins.cautions(shown_names)],
            "headline": hand_ins.headline(),
            "pupils": hand_ins.rows(shown_names),
            "game": self._game(hand_ins, shown_names) if isinstance(hand_ins, GameHandIns) else None,
            "lesson": lesson_report.report(work, self._revealed) if work else None,
        }

    @property
    def _assignment(self) -> Assignment:
        return marking.assignment_of(self.book, self._id)

    def _latest_link(self) -> str:
        """Return the link, or the marks link once a test's marks are released."""
        is_released = self._id in self.book.folder("released")
        return self.site + (self._assignment.marks_address if is_released else self._assignment.address)

    def _sent(self) -> AssignmentLink:
        assignment, latest = self._assignment, self._latest_link()
        link, board = self.site + assignment.address, None
        if assignment.is_game:
            is_bundled = assignment.board in games.LAYOUTS
            board = (
                say(f"layouts.{assignment.board}").text(self.link.lang)
                if is_bundled
                else assignment.layout.name
            )
        return {
            "link": link,
            "is_test": sets.is_test(assignment.activity),
            "marks_link": None if latest == link else latest,
            "qr": _qr_rows(link),
            "code": assignment.code,
            "lang": assignment.lang,
            "board": board,
            "send_to": assignment.send_to,
            "other_links": {
                level: self.site + replace(assignment, level=level).address
                for level in assignment.other_levels
            },
        }

    def _game(self, hand_ins: GameHandIns, shown_names: Names) -> GameReport:
        tables, share = hand_ins.results(), hand_ins.share_reviewed
        review: ClassReview | None = {"progress": share}
        if share == 1:
            review = game_report.luck_and_skill(standings(tables), shown_names)
        report = game_report.report(tables, shown_names, self.focus, review)
        if finished := [table for table in tables if table.place]:
            report["spread"] = game_report.spread(finished)
        return report

    def on_of_class(self, id: str | None) -> None:
        """Show one class's results, or those of all the classes."""
        self._class_id, self.focus = id, None

    def on_edit(self, classes: list[str], due: str) -> None:
        self.book.set("due", self._id, activities.checked_day(due) or None)
        activities.set_classes(self.book, self._id, classes)
        matching.settle(self.book)

    def on_release(self) -> None:
        activities.release(self.book, self._id)

    def on_remove(self, pupil: int) -> None:
        if found := self.group().pupils.get(pupil):
            erasing.erase_work(self.book, self._id, found.work["signer"])
            matching.settle(self.book)
        self.focus = None

    def on_count_later(self, pupil: int) -> None:
        if (found := self.group().pupils.get(pupil)) and found.counted.later:
            counting.count_instead(self.book, self._id, found.counted.later[0])

    def on_focus(self, pupil: int | None) -> None:
        self.focus = pupil if pupil in self.group().pupils else None

    def on_reveal(self, screen: int | None) -> None:
        """Show the answer of this screen alone, counted from 1."""
        self._revealed = screen

    def on_scorm(self) -> None:
        self.link.download(*scorm.package(self._latest_link(), self.folder))

    def on_export(self, kind: str) -> None:
        """`kind` is "xlsx", "zip" or a CSV's language. While reviews are missing, the browser is told to wait."""
        hand_ins, about, lang = self.group(), activities.kept(self.book, self._id), self.link.lang
        if isinstance(hand_ins, GameHandIns) and hand_ins.share_reviewed < 1:
            return self.link.reply(waiting=hand_ins.share_reviewed)
        export = Export(
            hand_ins, Activity(about["name"], 0, about["made"], 0), hand_ins.results(), handed_in=True
        )
        if kind == "zip":
            own = [] if self.hides_names else portable.files(self.book, self._id, self.site)
            return self.link.download(*exports.archive(hand_ins.label, [*export.all_files(lang), *own]))
        file = export.file(kind, lang)
        self.link.download(f"{exports.file_name(hand_ins.label)}-{file.name}", file.content)
