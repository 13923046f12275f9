"""The teacher's page on the site. It holds the book, which the browser stores, and passes messages to its parts."""

import time
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from farmwidgets import games
from farmwidgets.assignments import dropped, version_1
from farmwidgets.assignments.dropped import Piece
from farmwidgets.assignments.hand_ins import GameHandIns, LessonHandIns, hand_ins_of
from farmwidgets.assignments.inbox import Inbox
from farmwidgets.assignments.marking import Marker
from farmwidgets.assignments.receipt import Receipt
from farmwidgets.assignments.results_part import ResultsPart, row_of
from farmwidgets.assignments.setting_part import SettingPart
from farmwidgets.assignments.states import AssignmentRow, AssignmentsState, Correction, OpenWork, OtherGo
from farmwidgets.assignments.version_1 import EarlierAssignment
from farmwidgets.classes import (
    activities,
    counting,
    erasing,
    game_report,
    kept_work,
    markbook,
    matching,
    pupil_work,
    register,
    register_files,
)
from farmwidgets.classes.book import LOCAL, WORK, Book, entries_in, until_changed
from farmwidgets.classes.book_states import Listed
from farmwidgets.classes.class_pages import ClassPages
from farmwidgets.classes.standings import pupil_names, standings
from farmwidgets.core import layout_files
from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.loading import catalogue, notebooks
from farmwidgets.lessons.pages.workshop_choice import WorkshopChoice
from farmwidgets.playing.layouts import LayoutChoice
from farmwidgets.ui import messages
from farmwidgets.ui.link import Link
from farmwidgets.ui.page import Page
from farmwidgets.ui.scheduler import Job

STEP_SECONDS = 0.05  # of slow work between two looks at the messages
MOST_CORRECTIONS = 300  # on show
LIMITS = {"layout": layout_files.MAX_BYTES, "paste": dropped.MOST_TEXT, "register": register_files.MOST_BYTES}


def _in_long_steps(work: Iterator[Any]) -> Iterator[Any]:
    began = time.monotonic()
    for value in work:
        if time.monotonic() - began > STEP_SECONDS:
            yield value
            began = time.monotonic()


@until_changed
def _rows(book: Book, lang: str) -> list[AssignmentRow]:
    return [row_of(book, id, lang) for id in reversed(activities.in_order(book))]


def _unclassed(book: Book, lang: str) -> list[Listed]:
    """Return one activity for each room or assignment whose class the teacher has yet to give."""
    found: dict[str, Listed] = {}
    for id, about in activities.in_order(book).items():
        if activities.lacks_class(book, id):
            found.setdefault(
                about["room"] or id, {"id": id, "name": about["room_name"] or activities.title(about, lang)}
            )
    return list(found.values())


def _corrections(book: Book, lang: str) -> Iterator[Correction]:
    known = register.pupils(book)
    for id in (id for id in activities.in_order(book) if book.folder(f"corrected/{id}")):
        for one in counting.counted(book, id):
            if (before := book.get(f"corrected/{id}", one.id)) is not None:
                yield {
                    "title": activities.title(activities.kept(book, id), lang),
                    "name": known[one.pupil].name if one.pupil in known else one.work["name"],
                    "before": before,
                    "score": one.work["score"],
                    "out_of": one.work["out_of"],
                }


class AssignmentsPage(Page):
    view = "assignments"

    def __init__(self, link: Link, folder: Path, layouts: LayoutChoice) -> None:
        super().__init__(link)
        self.book, self.layouts = Book(), layouts
        self.lessons, self.practised = notebooks.names(folder), catalogue.practised(folder)
        self.marker = Marker(self.book, folder)
        self.inbox = Inbox(self.marker)
        self.results, self.classes = ResultsPart(link, self.book, folder), ClassPages(link, self.book)
        self.setting = SettingPart(link, self.marker, layouts, self.on_show)
        self._parts = (
            self.results,
            self.results.private_view,
            self.classes,
            self.setting,
            self.setting.picker,
            WorkshopChoice(link, layouts),
        )
        self._opened: tuple[str, str] | None = None  # the activity and the pupil of the work that is open
        self._loaded: set[str] = set()  # the activities whose large folder the browser has sent
        self._tried: set[str] = set()  # the activities whose check has failed. The next visit tries again
        self._batches: deque[Iterator[float]] = deque()
        self._taking: Job[float] | None = None
        self._checking: Job[None] | None = None
        self._has_moved_earlier = False
        self._latest: AssignmentsState | None = (
            None  # it stands for the state while a batch is being taken in
        )

    def handler(self, action: object) -> messages.Handler:
        self._latest = None
        own = (messages.handler_of(part, action) for part in self._parts)
        return next(filter(None, own), None) or super().handler(action)

    def needs_engines(self, action: object, args: Any) -> bool:
        """For reviews. The libraries that draw its QR code and read and write workbooks come with them."""
        return True

    def close(self) -> None:
        self.marker.close()
        self.setting.picker.close()

    def _unchecked(self) -> list[str]:
        return [id for id in self.marker.unchecked() if id not in self._tried]

    def _is_loaded(self, activity: str | None) -> bool:
        return activity in self._loaded or self._has_details(activity)

    def _has_details(self, activity: str | None) -> bool:
        loaded = self.book.folder(f"{WORK}/{activity}")
        pieces = kept_work.of_activity(self.book, activity or "").values()
        return all(kept["details"] in loaded for kept in pieces)

    def _wanted(self) -> str | None:
        """Return the activity whose details are needed next: to show them, or else to check their keys."""
        for activity in (self._opened and self._opened[0], self.results.activity):
            if not self._is_loaded(activity):
                return activity
        is_busy = any(job and job.running for job in (self._taking, self._checking))
        unchecked = [] if is_busy else self._unchecked()
        return self.results.activity if self.results.activity in unchecked else next(iter(unchecked), None)

    def state(self) -> AssignmentsState:
        working = (self._taking.value or 0) if self._taking and self._taking.running else None
        if self._latest is None or working is None:
            self._latest = self._whole_state()
        return {**self._latest, "working": working, "is_unsaved": working is None and bool(self.book.unsaved)}

    def _whole_state(self) -> AssignmentsState:
        book, receipt, hidden = self.book, self.inbox.receipt, self.results.hides_names
        return {
            **self.results.state(self._is_loaded(self.results.activity)),
            "is_sample": False,
            "sample_lesson": None,
            "is_unsaved": False,
            "wanted": self._wanted(),
            "working": None,
            "has_moved_earlier": self._has_moved_earlier,
            "unchecked": len(self._unchecked()),
            "assignments": _rows(book, self.lang),
            "register": self.classes.state(),
            "work": self._open_work(),
            "lessons": self.lessons,
            "practised": self.practised,
            "picker": self.setting.picker.state(),
            "screens": self.setting.screens,
            "layouts": {game: self.layouts.options(game) for game in games.GAMES},
            "limits": LIMITS,
            "receipt": [*receipt.taken()],
            "arrived": [id for id in receipt.activities if id in book.folder("activity")],
            "skipped": [*receipt.skipped(hidden and self.results.activity is not None)],
            "unclassed": _unclassed(book, self.lang),
            "corrections": [*_corrections(book, self.lang)][:MOST_CORRECTIONS],
            "hidden": hidden,
        }

    def _open_work(self) -> OpenWork | None:
        if self._opened is None or not self._is_loaded(self._opened[0]):
            return None
        activity, pupil = self._opened
        if (own := counting.work_of(self.book, pupil).get(activity)) is None:
            return None
        hand_ins = hand_ins_of(self.book, activity, [own], {})
        hand_ins.released = True  # the markbook is private, so it shows a test's marks at once
        names = pupil_names(hand_ins, self.lang)
        [row] = hand_ins.rows(names)
        return {
            "activity": activity,
            "pupil": pupil,
            "signer": own.work["signer"],
            "name": row["name"],
            "title": activities.title(activities.kept(self.book, activity), self.lang),
            "result": row["result"],
            "is_whole": own.work["is_whole"],
            "others": [
                OtherGo(**markbook.short_mark(kept), id=id)
                for id, kept in counting.other_goes(self.book, activity, own)
            ],
            "typed": pupil_work.typed_by(hand_ins.results(), row["id"])
            if isinstance(hand_ins, LessonHandIns)
            else None,
            "sheet": game_report.sheet(standings(hand_ins.results())[0], names)
            if isinstance(hand_ins, GameHandIns)
            else None,
        }

    # The browser's storage.

    def on_hello(self, lang: str, site: str = "", version: str = "") -> None:
        """`site` is the address that links begin with, and `version` changes whenever the site is built differently."""
        super().on_hello(lang)
        self.results.site, self.marker.site = site, version

    def on_stored(self, lines: str, erased: list[str]) -> None:
        """Take in what the browser has stored: the whole book at first, and then what other tabs change."""
        for key in erased:
            self.book.forget(*key.split("|", 1))
        self.book.load(entries_in(lines.splitlines()))
        self._loaded.clear()

    def on_load(self, activity: str, lines: str) -> None:
        """Take in the large folder of the activity that was wanted."""
        self.book.load(entries_in(lines.splitlines()))
        self._loaded.add(activity)
        if activity in self._unchecked() and not (self._checking and self._checking.running):
            self._checking = self.link.start(self._check(activity))

    def _check(self, activity: str) -> Iterator[None]:
        unread = len(self.book.folder(f"unread/{activity}"))
        try:
            yield from _in_long_steps(self.marker.checking(activity))
        finally:  # an assignment that cannot be checked now must not hold up the others
            self._tried.add(activity)
        if self._has_details(activity):
            self.book.set(LOCAL, f"checked.{activity}", self.marker.site)
            self._tried.discard(activity)
        if unread:
            matching.settle(self.book)

    def on_changes(self) -> None:
        """Reply with the lines that the browser must store."""
        self.link.reply(report=self.book.take_unsaved())

    def on_earlier(self, version: int, assignments: list[EarlierAssignment]) -> None:
        if version != version_1.VERSION:
            raise FarmError("assign.newer")
        self._take(self._moving(assignments))

    def _moving(self, assignments: list[EarlierAssignment]) -> Iterator[float]:
        yield from version_1.moving(self.marker, assignments)
        self._has_moved_earlier = True

    # Places.

    def on_show(self, id: str | None = None, class_id: str | None = None, pupil: str | None = None) -> None:
        """Show an activity, a class or a pupil, or else the first page."""
        self.results.show(id)
        self.classes.show(class_id, pupil)
        self._opened = None

    def on_open_work(self, activity: str | None, pupil: str = "") -> None:
        self._opened = (activity, pupil) if activity else None

    def on_count_instead(self, activity: str, id: str) -> None:
        counting.count_instead(self.book, activity, id)

    def on_hide(self, on: bool) -> None:
        self.results.hides_names = self.classes.hides_names = on

    def on_delete(self, id: str) -> None:
        erasing.erase_activity(self.book, id)

    def on_class_of(self, id: str, class_id: str = "", new_name: str = "") -> None:
        """Say which class an activity or its room is for: one that exists, a new one, or none."""
        activities.kept(self.book, id)
        chosen = class_id or (new_name and register.add_class(self.book, new_name))
        activities.set_classes(self.book, id, [chosen] if chosen else [])
        matching.settle(self.book)

    # The inbox.

    def _take(self, batch: Iterator[float]) -> None:
        self._batches.append(batch)
        if not (self._taking and self._taking.running):
            self._taking = self.link.start(self._all_batches())

    def _all_batches(self) -> Iterator[float]:
        while self._batches:
            yield from _in_long_steps(self._batches.popleft())

    def on_paste(self, text: str) -> None:
        if len(text) > dropped.MOST_TEXT:
            raise dropped.too_big(dropped.MOST_TEXT)
        self._take(self.inbox.taking([Piece("", text)]))

    def on_drop(self, files: list[list[str]]) -> None:
        """Each file is its name, and the path at which the browser has put it."""
        self._take(
            self.inbox.taking(piece for name, path in files for piece in dropped.pieces_of(name, path))
        )

    def on_dismiss(self) -> None:
        self.inbox.receipt = Receipt()

    def on_dismiss_corrections(self) -> None:
        for id in activities.in_order(self.book):
            for piece in [*self.book.folder(f"corrected/{id}")]:
                self.book.set(f"corrected/{id}", piece, None)
