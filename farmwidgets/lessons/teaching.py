"""The teacher's page of a lesson, and the paper to print."""

from itertools import groupby
from pathlib import Path

from farmwidgets import games
from farmwidgets.core import layouts
from farmwidgets.core.errors import FarmError, excerpt
from farmwidgets.lessons import course
from farmwidgets.lessons.experiment import Play, Predict
from farmwidgets.lessons.lesson import Lesson, Step
from farmwidgets.lessons.questions import Question
from farmwidgets.playing.board import scene
from farmwidgets.playing.layouts import LayoutChoice
from farmwidgets.ui.page import LOCK, Json, Page
from farmwidgets.ui.words import equality

CLOSING_MINUTES = 5


def plan(lesson: Lesson) -> list[Json]:
    rows = [
        {"phase": phase, "minutes": sum(step.activity.minutes for step in steps)}
        for phase, steps in groupby(lesson._steps, lambda step: step.phase)
    ]
    return [*rows, {"phase": "summary", "minutes": CLOSING_MINUTES}]


def answer_key(lesson: Lesson) -> list[Json]:
    rows = []
    for number, (_, text, activity, *_) in enumerate(lesson._steps, 1):
        if isinstance(activity, Question):
            rows.append({"screen": number, "text": text, "solution": activity.solution} | activity.key())
        elif isinstance(activity, Predict):
            exact = equality(activity.experiment.exact, activity.is_chance)
            rows.append({"screen": number, "text": text, "answer": exact, "mistakes": []})
    return rows


def worksheet(lesson: Lesson) -> Json:
    def item(number: int, step: Step) -> Json:
        activity = step.activity
        blank = (
            activity.paper() if isinstance(activity, Question) else {"boxes": getattr(activity, "trials", 0)}
        )
        return {
            "screen": number,
            "text": step.text,
            "board": None if isinstance(activity, Play) else step.board,
        } | blank

    numbered = enumerate(lesson._steps, 1)
    items = [item(n, step) for n, step in numbered if isinstance(step.activity, Predict | Play | Question)]
    return {"title": lesson._title, "items": items}


class _CoursePage(Page):
    def __init__(self, folder: Path, name: str) -> None:
        super().__init__()
        self.folder, self.names = folder, course.names(folder)
        self.loading = course.Loading(folder, name if name in self.names else self.names[0], self._loaded)

    def _loaded(self) -> None:
        with LOCK:
            if not self.loading.pending:
                self.loading.close()
            self.push()

    def on_lesson(self, name: str) -> None:
        """A lesson that does not run is named on the page, and the others can still be chosen."""
        self.names = course.names(self.folder)
        if name not in self.names:
            raise FarmError("lesson.unknown", name=excerpt(name))
        self.loading.close()
        self.loading = course.Loading(self.folder, name, self._loaded)

    def state(self) -> Json:
        return {"lessons": self.names, "name": self.loading.name, "fault": self.loading.fault}


class TeacherPage(_CoursePage):
    view = "teacher"

    def state(self) -> Json:
        if (lesson := self.loading.lesson) is None:
            return super().state() | {"notes": None}
        notes = {
            "title": lesson._title,
            "ages": lesson._ages,
            "plan": plan(lesson),
            "key": answer_key(lesson),
        }
        return super().state() | {"notes": lesson._notes | notes}


class PaperPage(_CoursePage):
    view = "paper"

    def __init__(self, folder: Path, name: str, layouts: LayoutChoice) -> None:
        super().__init__(folder, name)
        self.layouts = layouts
        self.on_sheet("worksheet" if name else games.GAMES[0])

    def on_sheet(self, sheet: str, layout: str = "custom") -> None:
        """`sheet` is a game, or "worksheet"."""
        self.layout = None if sheet == "worksheet" else self.layouts.pick(sheet, layout)

    def on_layout(self, data: str) -> None:
        self.layout = self.layouts.upload(data)

    def state(self) -> Json:
        if (layout := self.layout) is None:
            lesson = self.loading.lesson
            return super().state() | {"sheet": "worksheet", "worksheet": lesson and worksheet(lesson)}
        return super().state() | {
            "sheet": layout.game,
            "scene": scene(layout.start(layout.players[-1] if not layout.simultaneous else 1)),
            "layouts": self.layouts.options(layout.game),
            "layout_id": self.layouts.name_of(layout),
            "limit": layouts.MAX_BYTES,
        }
