"""A lesson on screen, one step at a time."""

import copy
from collections.abc import Iterator

from farmwidgets.core.errors import FarmError, whole
from farmwidgets.lessons import results
from farmwidgets.lessons.lesson import Step
from farmwidgets.lessons.work import Work
from farmwidgets.ui.page import LOCK, Job, Json, Page


class LessonPage(Page):
    """The browser keeps the record. A subclass may keep it instead."""

    view = "lesson"

    def __init__(self, work: Work) -> None:
        super().__init__()
        self.work = work
        self.job: Job | None = None

    def state(self) -> Json:
        work, index = self.work, self.work.index
        return {
            "name": work.lesson._name,
            "title": work.lesson._title,
            "steps": [{"phase": step.phase, "done": work.done(step)} for step in work.steps],
            "step": index,
            "reach": work.reach,
            "screen": self._screen(work.steps[index]) if index < len(work.steps) else None,
            "summary": results.summary(work) if index == len(work.steps) else None,
            "working": (self.job.value or 0) if self.job and self.job.running else None,
            "record": work.record,
        }

    def _screen(self, step: Step) -> Json:
        view = step.activity.view(self.work.data(step))
        return {
            "text": step.text,
            "board": step.board,
            "art": step.art,
            "kind": step.activity.kind,
            "view": view,
        }

    def keep(self, record: Json) -> None:
        self.work.record = record

    def on_resume(self, record: Json) -> None:
        self.keep(Work(self.work.lesson, record).record)

    def on_merge(self, record: Json) -> None:
        self.keep(self.work.merged(record))

    def on_restart(self) -> None:
        if self.job:
            self.job.stop()
        self.keep(self.work.erased())

    def on_go(self, step: int) -> None:
        if whole(step, "step", 0, len(self.work.steps)) > self.work.reach:
            raise FarmError("lesson.predict_first")
        self.keep(self.work.at(step))

    def on_name(self, name: str) -> None:
        self.keep(self.work.named(name))

    def on_act(self, step: int, verb: str, args: Json) -> None:
        if step != self.work.index or step == len(self.work.steps):
            return
        shown = self.work.steps[self.work.index]
        before = self.work.data(shown)
        data = copy.deepcopy(before)
        slow = shown.activity.act(data, verb, args, self.lang)
        if slow is None:
            if data != before:
                self.keep(self.work.with_data(shown, data))
        elif not (self.job and self.job.running):
            self.job = Job(self, self._finishing(slow, shown, before, data))

    def _finishing(self, slow: Iterator[float], step: Step, before: Json, data: Json) -> Iterator[float]:
        """Slow work gives way to anything that was done on its screen meanwhile."""
        yield from slow
        with LOCK:
            if self.work.data(step) == before:
                self.keep(self.work.with_data(step, data))
