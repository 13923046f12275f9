"""An assignment as a pupil does it: the usual game or lesson, with its hand-in always ready to copy."""

import json
from typing import Any

from farmwidgets import assets, games
from farmwidgets.assignments import lesson_work
from farmwidgets.assignments.assignment import Assignment
from farmwidgets.assignments.hand_in import HandIn
from farmwidgets.assignments.states import Assigned, KeptGame
from farmwidgets.classes.names import pupil_name
from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.pages.lesson_page import SoloLessonPage
from farmwidgets.lessons.records.work import Work
from farmwidgets.lessons.screens.settings import TeacherSettings, Version
from farmwidgets.playing import handed_game
from farmwidgets.playing.play_page import PlayPage
from farmwidgets.ui import messages
from farmwidgets.ui.link import Link
from farmwidgets.ui.page import Page
from farmwidgets.ui.states import Json

VERSION = 1  # of a game as the browser keeps it


class Sitting:
    """One pupil's go at an assignment, on one device. The browser gives its key."""

    def __init__(self, assignment: Assignment, key: str, name: str) -> None:
        self.assignment, self.key, self.name = assignment, key, pupil_name(name)
        self.kept_as = f"assigned.{assignment.id}.{key}"  # where the browser keeps the work

    def state(self, progress: int, work: Any, is_whole: bool) -> Assigned:
        """The text is sent ahead, since a browser lets a page copy only during the tap itself."""
        return {
            "hand_in": HandIn(self.assignment.id, self.key, self.name, progress, work).text,
            "is_whole": is_whole,
            "signed": self.name,
            "kept_as": self.kept_as,
        }


class _Restricted(Page):
    refused: tuple[str, ...]
    sitting: Sitting

    def handler(self, action: object) -> messages.Handler:
        if action in self.refused:
            raise FarmError("room.not_allowed")
        return super().handler(action)

    def on_sign(self, name: str) -> None:
        self.sitting.name = pupil_name(name)


class AssignedGamePage(_Restricted, PlayPage):
    view, hints_allowed = "assigned_game", False
    refused = ("again", "download", "layout", "new", "open", "real_dice", "rename", "stop")

    def __init__(self, link: Link, sitting: Sitting) -> None:
        self.sitting, assignment = sitting, sitting.assignment
        self._earlier_changes = 0  # those that the match on show does not count
        super().__init__(link, assignment.new_match(sitting.name), {1: games.strategy(assignment.activity)})

    @property
    def stopped(self) -> bool:
        """A race ends with its winner."""
        return bool(self.game.finishers(self.match.position)) and not self.match.finished

    def names(self) -> list[str]:
        _, robot = super().names()
        return [self.sitting.name, robot]

    def state(self) -> Any:
        match, work = self.match, handed_game.condensed(self.match.moves)
        progress = self._earlier_changes + match.revision  # it grows with an undo too
        kept: KeptGame = {"version": VERSION, "work": work, "progress": progress}
        assigned = self.sitting.state(progress, work, match.finished or self.stopped)
        return {**super().state(), **assigned, "save": None, "kept": kept}

    def on_resume(self, version: int, work: list[Any], progress: int) -> None:  # type: ignore[override]
        if version != VERSION:
            raise FarmError("lesson.newer_record")
        match = handed_game.replay(self.sitting.assignment.new_match(self.sitting.name), work)
        match.revision += self.match.revision  # a tap that is on its way was meant for the match before
        self._earlier_changes = progress - match.revision
        self.show(match)


class AssignedLessonPage(_Restricted, SoloLessonPage):
    view, refused = "assigned_lesson", ("name", "restart")

    def __init__(self, link: Link, sitting: Sitting) -> None:
        self.sitting = sitting
        super().__init__(link, Work(sitting.assignment.lesson(assets.notebooks())))
        self.version = Version(key=sitting.key)
        self.keep(self.work.record)

    @property
    def owner(self) -> str:
        return self.sitting.kept_as

    def keep(self, record: Json) -> None:
        """A pupil who has seen a test's solutions cannot go back to it by its first link."""
        super().keep(record)
        self.work.settings = TeacherSettings(released=bool(self.work.record.get("released")))

    def on_resume(self, record: Any) -> None:
        """The marks link ends the test only for a pupil who had begun it. Anyone else gets the test to do."""
        super().on_resume(record)
        has_begun = any(entry["data"] for entry in self.work.record["screens"])
        if self.sitting.assignment.released and has_begun:
            self.keep(self.work.record | {"released": 1})

    def state(self) -> Any:
        work = self.work
        is_whole = all(map(work.done, work.steps))
        assigned = self.sitting.state(lesson_work.progress(work), lesson_work.condensed(work), is_whole)
        return {**super().state(), **assigned}


def assigned_page(link: Link, activity: str, query: str, pupil: str) -> Page:
    """`pupil` is JSON, with the sitting's `key` and the pupil's `name`."""
    sitting = Sitting(Assignment.from_query(activity, query), **json.loads(pupil))
    return (
        AssignedGamePage(link, sitting) if sitting.assignment.is_game else AssignedLessonPage(link, sitting)
    )
