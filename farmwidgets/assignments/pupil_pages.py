"""An assignment as a pupil does it: the usual game or lesson, with a hand-in to copy or a platform to report to."""

import time
from collections.abc import Iterator
from typing import Any

from farmwidgets import assets, games
from farmwidgets.assignments import lesson_work, platform
from farmwidgets.assignments.assignment import Assignment
from farmwidgets.assignments.hand_in import HandIn
from farmwidgets.assignments.sitting import Sitting, sitting_of
from farmwidgets.assignments.states import Assigned, KeptGame, PlatformReport
from farmwidgets.classes.names import pupil_name
from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.pages.lesson_page import SoloLessonPage
from farmwidgets.lessons.practice import attempts
from farmwidgets.lessons.records import results
from farmwidgets.lessons.records.work import Work
from farmwidgets.lessons.screens.settings import TeacherSettings, version_of
from farmwidgets.playing import handed_game
from farmwidgets.playing.play_page import PlayPage
from farmwidgets.ui import messages
from farmwidgets.ui.link import Link
from farmwidgets.ui.page import Page
from farmwidgets.ui.states import Json

VERSION = 1  # of a game as the browser keeps it
KEPT_WHEN_SHORTENED = 0.8  # the share of a screen's generated questions, each time


class _AssignedPage(Page):
    """What an assigned game and an assigned lesson share."""

    refused: tuple[str, ...]
    sitting: Sitting
    _copied: tuple[tuple[int, str], str] | None = None  # a hand-in's text, after the progress and name in it

    @property
    def progress(self) -> int:
        """A number that grows with each change, even with an undo."""
        raise NotImplementedError

    @property
    def is_whole(self) -> bool:
        raise NotImplementedError

    def hand_in(self) -> HandIn:
        raise NotImplementedError

    def for_platform(self) -> Iterator[HandIn]:
        """Yield the work to resume from: first whole, and then ever shorter, with the same mark."""
        yield self.hand_in()

    def percent(self) -> float:
        raise NotImplementedError

    def _signed(self, work: Any, time: float, edition: str = "") -> HandIn:
        own = self.sitting
        return HandIn(
            own.assignment.id, own.key, own.name, self.progress, work, own.pupil, int(time), edition
        )

    def assigned(self) -> Assigned:
        own, (made_for, text) = self.sitting, self._copied or (None, None)
        return {
            "hand_in": text if made_for == (self.progress, own.name) else None,
            "progress": self.progress,
            "is_whole": self.is_whole,
            "signed": own.name,
            "sitting": own.key,
            "pupil_key": own.pupil,
            "kept_as": own.kept_as,
            "due": own.assignment.due,
            "send_to": own.assignment.send_to,
            "has_lost_work": own.has_lost_work,
        }

    def handler(self, action: object) -> messages.Handler:
        if action in self.refused:
            raise FarmError("room.not_allowed")
        return super().handler(action)

    def on_sign(self, name: str) -> None:
        self.sitting.name = pupil_name(name)

    def on_hand_in(self) -> None:
        """Put the hand-in's text in the state. It is not made at every tap, since a long one is slow to make."""
        self._copied = (self.progress, self.sitting.name), self.hand_in().text

    def on_report(self, most: int | None = None) -> None:
        """Reply with what a platform keeps. `most` is the length of text that it takes, once it has refused one."""
        forms = self.for_platform()
        whole = next(forms)
        in_full = platform.saved(whole)
        saved: str | None = in_full
        while saved and most and len(saved) > most:
            saved = next(map(platform.saved, forms), None)
        report: PlatformReport = {
            "score": round(self.percent(), 2),
            "is_whole": self.is_whole,
            "saved": saved,
            "is_shortened": saved != in_full,
            "parts": platform.parts(self.sitting.assignment, whole),
            "has_lost_work": self.sitting.has_lost_work,
        }
        self.link.reply(report=report)


class AssignedGamePage(_AssignedPage, PlayPage):
    view, hints_allowed = "assigned_game", False
    refused = ("again", "download", "layout", "new", "open", "real_dice", "rename", "stop")

    def __init__(self, link: Link, sitting: Sitting) -> None:
        self.sitting, assignment = sitting, sitting.assignment
        self._earlier_changes = 0  # those that the match on show does not count
        super().__init__(link, assignment.new_match(sitting.name), {1: games.strategy(assignment.activity)})
        self._changed = self.progress, 0  # the progress that was last seen, and when that was made
        if carried := sitting.carried:
            self._take_up(carried.work, carried.progress, carried.time)

    @property
    def stopped(self) -> bool:
        """A race ends with its winner."""
        return bool(self.game.finishers(self.match.position)) and not self.match.finished

    @property
    def progress(self) -> int:
        return self._earlier_changes + self.match.revision

    @property
    def is_whole(self) -> bool:
        return self.match.finished or self.stopped

    def names(self) -> list[str]:
        _, robot = super().names()
        return [self.sitting.name, robot]

    def hand_in(self) -> HandIn:
        return self._signed(handed_game.condensed(self.match.moves), self._changed[1])

    def percent(self) -> float:
        """Return the pupil's score as a share of the robot's on the same dice, once the game is over."""
        own, robot = self.match.scores
        return (100 if own >= robot else 100 * max(own, 0) / max(robot, 1)) if self.is_whole else 0

    def state(self) -> Any:
        if self._changed[0] != self.progress:
            self._changed = self.progress, max(int(time.time()), self._changed[1])
        made = self.hand_in()
        kept: KeptGame = {"version": VERSION, "work": made.work, "progress": made.progress, "time": made.time}
        return {**super().state(), **self.assigned(), "save": None, "kept": kept}

    def on_resume(self, version: int, work: list[Any], progress: int, time: int = 0) -> None:  # type: ignore[override]
        if version != VERSION:
            raise FarmError("lesson.newer_record")
        if self.sitting.carried and progress <= self.sitting.carried.progress:
            return
        # An older tab may store its copy late. That must not set this one back, nor drop the die that is picked up.
        if progress > self.progress or (progress == self.progress and work != self.hand_in().work):
            self._take_up(work, progress, time)

    def _take_up(self, work: Any, progress: int, time: int) -> None:
        match = handed_game.replay(self.sitting.assignment.new_match(self.sitting.name), work)
        match.revision += self.match.revision  # a tap that is on its way was meant for the match before
        self._earlier_changes, self._changed = progress - match.revision, (progress, time)
        self.show(match)


class AssignedLessonPage(_AssignedPage, SoloLessonPage):
    view, refused = "assigned_lesson", ("name", "restart")

    def __init__(self, link: Link, sitting: Sitting) -> None:
        self.sitting = sitting
        lesson, _ = sitting.assignment.opened(
            assets.notebooks()
        )  # on the site, no lesson has a process to close
        super().__init__(link, Work(lesson))
        self._version = version_of(sitting.key)
        self.keep(self._record_of(sitting.carried) if sitting.carried else self.work.record)
        self._release()

    def _record_of(self, carried: HandIn) -> Json:
        """Return the record of a hand-in, open at its first unfinished screen, or else at its last."""
        record = lesson_work.Restoring(self.work.lesson).restored(carried.work, self.version()).record
        for entry in record["screens"]:
            entry |= {"time": carried.time, "was_done": entry["done"]}
        work = Work(self.work.lesson, record)
        if work.damaged:
            raise ValueError("not a lesson's work")
        at = next(
            (index for index, step in enumerate(work.steps) if not work.done(step)), len(work.steps) - 1
        )
        return work.at(at) | {"carried": max(carried.progress - lesson_work.progress(work), 0)}

    @property
    def owner(self) -> str:
        return self.sitting.kept_as

    @property
    def progress(self) -> int:
        return lesson_work.progress(self.work)

    @property
    def is_whole(self) -> bool:
        return all(map(self.work.done, self.work.steps))

    def _handed(self, work: Work, with_drafts: bool) -> HandIn:
        condensed = lesson_work.condensed(work, with_drafts)
        return self._signed(condensed, work.changed_at, lesson_work.edition(work.lesson))

    def hand_in(self) -> HandIn:
        return self._handed(self.work, with_drafts=True)

    def for_platform(self) -> Iterator[HandIn]:
        """A platform hears of each change, so a half-typed answer must not count there."""
        work = Work(self.work.lesson)
        work.record, work.settings = self.work.record, self.work.settings
        while True:
            yield self._handed(work, with_drafts=False)
            longest = max(work.steps, key=lambda step: len(attempts.begun(work.data(step))))
            data = work.data(longest) | {"attempts": attempts.begun(work.data(longest))}
            if len(data["attempts"]) <= 1:
                return
            for _ in range(len(data["attempts"]) - int(KEPT_WHEN_SHORTENED * len(data["attempts"]))):
                attempts.drop_one(data)
            work.record = work.with_data(longest, data)

    def percent(self) -> float:
        """Return the mark that the markbook would show. A lesson with no question gives the share of its screens."""
        right, asked = results.score(results.results(self.work))
        steps = self.work.steps
        return 100 * (right / asked if asked else sum(map(self.work.done, steps)) / len(steps))

    def keep(self, record: Json) -> None:
        """A pupil who has seen a test's solutions cannot go back to it by its first link."""
        super().keep(record)
        self.work.settings = TeacherSettings(released=bool(self.work.record.get("released")))

    def on_resume(self, record: Any) -> None:
        """Open what the device has kept. It is added to the work of a hand-in that the pupil carries on from."""
        if self.sitting.carried:
            self.on_merge(record)
        else:
            super().on_resume(record)
        self._release()

    def _release(self) -> None:
        """The marks link ends the test only for a pupil who had begun it. Anyone else gets the test to do."""
        has_begun = any(entry["data"] for entry in self.work.record["screens"])
        if self.sitting.assignment.released and has_begun:
            self.keep(self.work.record | {"released": 1})

    def state(self) -> Any:
        return {**super().state(), **self.assigned()}


def assigned_page(link: Link, activity: str, query: str, who: str) -> Page:
    """Return a pupil's page. `sitting_of` reads `who`."""
    sitting = sitting_of(Assignment.from_query(activity, query), who)
    page = AssignedGamePage if sitting.assignment.is_game else AssignedLessonPage
    try:
        return page(link, sitting)
    except Exception:  # anything may be in a hand-in
        if sitting.carried is None:
            raise
    sitting.carried, sitting.has_lost_work = None, True
    blank = page(link, sitting)  # this names the cause if the lesson itself has gone
    if not sitting.is_on_platform:
        raise FarmError("carry_on.impossible")
    return blank
