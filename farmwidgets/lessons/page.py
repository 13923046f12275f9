"""A lesson on screen, one step at a time."""

import copy
from collections.abc import Iterator

from farmwidgets.core.errors import FarmError, whole
from farmwidgets.lessons.lesson import Lesson, Step
from farmwidgets.lessons.work import Work
from farmwidgets.pages.page import LOCK, Job, Json, Page


class LessonPage(Page):
    """The browser keeps the record. A subclass may keep it instead."""

    view = "lesson"

    def __init__(self, lesson: Lesson) -> None:
        super().__init__()
        self.work = Work(lesson)
        self.job: Job | None = None

    def state(self) -> Json:
        work, index = self.work, self.work.record["step"]
        return {
            "name": work.lesson._name,
            "title": work.lesson._title,
            "steps": [{"phase": step.phase, "done": work.done(step)} for step in work.steps],
            "step": index,
            "reach": work.reach,
            "screen": self._screen(work.steps[index]) if index < len(work.steps) else None,
            "summary": work.summary() if index == len(work.steps) else None,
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

    def _keep_data(self, step: Step, data: Json) -> None:
        self.keep(self.work.record | {"data": self.work.record["data"] | {step.slot: data}})

    def on_resume(self, record: Json) -> None:
        self.work.restore(record)

    def on_restart(self) -> None:
        if self.job:
            self.job.stop()
        self.keep(Work(self.work.lesson).record)

    def on_go(self, step: int) -> None:
        if whole(step, "step", 0, len(self.work.steps)) > self.work.reach:
            raise FarmError("lesson.predict_first")
        self.keep(self.work.record | {"step": step})

    def on_name(self, name: str) -> None:
        self.keep(self.work.record | {"name": str(name)[:60]})

    def on_act(self, step: int, verb: str, args: Json) -> None:
        if step != self.work.record["step"]:
            return
        shown = self.work.steps[step]
        data = copy.deepcopy(self.work.data(shown))
        slow = getattr(shown.activity, f"on_{verb}")(data, **args)
        if slow is None:
            self._keep_data(shown, data)
        elif not (self.job and self.job.running):
            self.job = Job(self, self._finishing(slow, shown, data))

    def _finishing(self, slow: Iterator[float], step: Step, data: Json) -> Iterator[float]:
        yield from slow
        with LOCK:
            self._keep_data(step, data)
