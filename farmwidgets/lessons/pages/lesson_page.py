"""A lesson on screen, one step at a time."""

import time
from typing import Any

from farmwidgets.core.errors import FarmError, whole
from farmwidgets.i18n import say
from farmwidgets.lessons.lesson import Step
from farmwidgets.lessons.pages.states import LessonState, ShownScreen
from farmwidgets.lessons.pages.summary import summary
from farmwidgets.lessons.practice import attempts
from farmwidgets.lessons.records import drafts
from farmwidgets.lessons.records.drafts import Draft
from farmwidgets.lessons.records.work import Work
from farmwidgets.lessons.screens.exhibit import Exhibit
from farmwidgets.lessons.screens.identity import digest
from farmwidgets.lessons.screens.screen import MOST_LETTERS, Screen
from farmwidgets.lessons.screens.settings import TeacherSettings, Version
from farmwidgets.ui import sync
from farmwidgets.ui.link import Link
from farmwidgets.ui.page import Page
from farmwidgets.ui.scheduler import Job
from farmwidgets.ui.states import Json

MOST_TAB_LETTERS = 20


def _is_newer(draft: Draft, tab: str, made: float) -> bool:
    """Whether a draft was typed in another tab than `tab`, after the time `made`."""
    return draft["tab"] != tab and made < draft["time"] <= time.time()


class LessonPage(Page):
    """A pupil's page of a lesson. A subclass says who keeps the record."""

    view = "lesson"
    _version = Version()

    def __init__(self, link: Link, work: Work) -> None:
        super().__init__(link)
        self.work = work
        self.job: Job[float] | None = None
        self._working_on = -1  # the slot that the job is for
        self._cautioned: object = None  # the drafts about which the pupil was last told on leaving a screen

    @property
    def owner(self) -> str:
        """The name of this pupil's work on this lesson. A message that was kept is sent only to its owner."""
        return f"lesson.{self.work.lesson.name}"

    def version(self) -> Version:
        """Return which version of a quiz this pupil has."""
        return self._version

    def settings_of_message(self) -> TeacherSettings:
        """Return the teacher's settings under which the pupil made the message in hand."""
        return self.work.settings

    def keep(self, record: Json) -> None:
        raise NotImplementedError

    def state(self) -> LessonState:
        work, index = self.work, self.work.index
        return {
            "name": work.lesson.name,
            "owner": self.owner,
            "unreadable": [number for number, step in enumerate(work.steps, 1) if self._refusal(step)],
            "is_collecting": False,
            "title": work.lesson.title,
            "steps": [
                {
                    "phase": step.phase,
                    "done": work.done(step),
                    "is_missed": step.screen.is_missed(work.data(step), work.settings.released),
                    "is_core": step.is_core,
                }
                for step in work.steps
            ],
            "step": index,
            "reach": work.reach,
            "first": work.first,
            "is_young": work.lesson.is_young,
            "is_held": work.settings.hold is not None,
            "screen": self._screen(work.steps[index]) if index < len(work.steps) else None,
            "summary": summary(work) if index == len(work.steps) else None,
            "working": (self.job.value or 0) if self.job and self.job.running else None,
            "record": None,
        }

    def _data(self, step: Step) -> Json:
        return step.screen.with_own_question(self.work.data(step), self.version())

    def _token(self, step: Step, screen: Screen, data: Json) -> str:
        parts = [step.identity.id or step.identity.en, step.slot, screen.question_on_show(data)]
        return f"{self.owner} {digest([*parts, self.work.record['erasures']])}"

    def _refusal(self, step: Step) -> FarmError | None:
        """Return the reason why a draft on this screen cannot be read, if there is one."""
        if not (typed := self.work.drafts(step)):
            return None
        data = self.work.data(step)
        return drafts.refusal(typed, step.screen.current(self.work.settings, data), data)

    def _screen(self, step: Step) -> ShownScreen:
        try:
            data = self._data(step)
        except FarmError:  # its author's family has stopped giving questions
            return {
                "text": step.text,
                "board": None,
                "art": [],
                "kind": Exhibit.kind,
                "is_done_once_seen": True,
                "is_test": False,
                "view": {"prose": say("room.screen_broken")},
                "token": "",
                "drafts": {},
                "caution": None,
            }
        screen = step.screen.current(self.work.settings, data)
        asked = screen.posed(data) or step
        typed = drafts.on_show(self.work.drafts(step), screen, data)
        return {
            "text": asked.text,
            "board": asked.board,
            "art": asked.art,
            "kind": screen.kind,
            "is_done_once_seen": screen.is_done_once_seen,
            "is_test": screen.hides_marks,
            "view": screen.view(data),
            "token": self._token(step, screen, data),
            "drafts": {box: typed[box]["text"] if box in typed else None for box in screen.boxes(data)},
            "caution": self._refusal(step) if screen.counts_drafts else None,
        }

    def needs_engines(self, action: object, args: Any) -> bool:
        steps, index = self.work.steps, self.work.index
        if action != "act" or index == len(steps):
            return False
        screen = steps[index].screen
        return screen.needs_engines or args.get("verb") in screen.verbs_with_engines

    def on_go(self, step: int, owner: str | None = None) -> None:
        if owner not in (None, self.owner):
            raise FarmError("room.not_allowed")
        work, hold = self.work, self.work.settings.hold
        if not work.first <= whole(step, "step", 0, len(work.steps)) <= work.reach:
            raise FarmError(
                "lesson.held" if hold and not hold[0] <= step <= hold[1] else "lesson.predict_first"
            )
        for shown in work.steps[work.index : work.index + 1]:
            self._caution_once(shown)
            if shown.screen.is_done_once_seen and not work.done(shown):
                self.keep(work.with_data(shown, {"seen": True}))
        self.keep(work.at(step))

    def _caution_once(self, step: Step) -> None:
        """Keep the pupil on a screen whose answer cannot be read, until they have been told so once."""
        typed = self.work.drafts(step)
        if step.screen.counts_drafts and typed != self._cautioned and (cause := self._refusal(step)):
            self._cautioned = typed
            raise FarmError("quiz.before_leaving", cause=cause)

    def _addressed(self, index: int, token: str | None) -> tuple[Step, Screen, Json] | None:
        """Return the screen that a message was made on, or None if that screen or its question has gone.

        With its screen's token, a message is taken even after the pupil has been moved to another screen.
        """
        if token is not None and not token.startswith(f"{self.owner} "):
            raise FarmError("room.not_allowed")
        if not 0 <= index < len(self.work.steps) or (token is None and index != self.work.index):
            return None
        step = self.work.steps[index]
        data = self._data(step)
        screen = step.screen.current(self.settings_of_message(), data)
        return (step, screen, data) if token in (None, self._token(step, screen, data)) else None

    def _made_at(self) -> float:
        """Return the time at which the pupil made the message in hand, by this host's clock."""
        return time.time() - self.link.age

    def _store(self, step: Step, data: Json, now: float, **others: Any) -> None:
        step.screen.stamp(data, now)
        self.keep(self.work.with_data(step, data, time=now, **others))

    def on_act(self, step: int, verb: str, args: Json, token: str | None = None, tab: str = "") -> None:
        if not (found := self._addressed(step, token)):
            return
        shown, screen, before = found
        data, made = attempts.copied(before), self._made_at()
        if screen.counts_drafts and any(
            _is_newer(draft, tab, made) for draft in self.work.drafts(shown).values()
        ):
            return

        def store() -> None:
            """Slow work gives way to anything that was done on its screen meanwhile."""
            if data != before and self._data(shown) == before:
                self._store(shown, data, self.work.timed(made))

        slow = screen.act(data, verb, args, self.lang)
        if slow is None:
            if data != before and shown.slot == self._working_on:
                self.on_stop_work()
            store()
        elif not (self.job and self.job.running):
            self.job, self._working_on = self.link.start(slow, then=store), shown.slot

    def on_stop_work(self) -> None:
        """Stop slow work. Nothing of it is kept."""
        if self.job:
            self.job.stop()

    def on_draft(self, step: int, token: str, box: str, text: str, tab: str) -> None:
        """Keep what is in a box. `tab` names the browser tab in which it was typed."""
        if not (found := self._addressed(step, token)):
            return
        shown, screen, data = found
        typed, made = self.work.drafts(shown), self._made_at()
        if (box in typed and _is_newer(typed[box], tab, made)) or box not in screen.boxes(data):
            return
        draft: Draft = {
            "text": text[:MOST_LETTERS].encode(errors="replace").decode(),  # half an emoji is no text
            "lang": self.lang,
            "question": screen.question_on_show(data),
            "tab": tab[:MOST_TAB_LETTERS],
            "time": self.work.timed(made),
        }
        if screen.counts_drafts:
            data = attempts.copied(data)
            screen.enter(data, box, draft["text"], self.lang)
        self._store(shown, data, draft["time"], drafts=typed | {box: draft})


class SoloLessonPage(LessonPage):
    """A lesson outside a room, whose record the browser keeps."""

    def keep(self, record: Json) -> None:
        self.work.record = record

    def state(self) -> LessonState:
        return {**super().state(), "record": sync.Unchanging(self.work.record)}

    def on_resume(self, record: Any) -> None:
        self.keep(Work(self.work.lesson, record).record)

    def on_merge(self, record: Any) -> None:
        self.keep(self.work.merged(record))

    def on_summary(self) -> None:
        """Reply with the summary, for a pupil who must save their work from any screen."""
        self.link.reply(report=sync.plain(summary(self.work), self.lang))

    def on_restart(self) -> None:
        self.on_stop_work()
        self.keep(self.work.erased())

    def on_name(self, name: str) -> None:
        self.keep(self.work.named(name))
