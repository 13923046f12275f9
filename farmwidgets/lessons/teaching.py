"""The teacher's page of a lesson, and the paper to print."""

from itertools import groupby
from pathlib import Path

from farmwidgets import games
from farmwidgets.core import layout_files
from farmwidgets.core.errors import FarmError, excerpt
from farmwidgets.i18n import say
from farmwidgets.lessons import course
from farmwidgets.lessons.experiment import Play, Predict
from farmwidgets.lessons.lesson import Lesson, Step
from farmwidgets.lessons.questions import Question
from farmwidgets.lessons.states import (
    CourseState,
    Exercise,
    KeyRow,
    Notes,
    PaperState,
    TeacherState,
    Timing,
    Worksheet,
)
from farmwidgets.playing.board import scene
from farmwidgets.playing.layouts import LayoutChoice
from farmwidgets.ui.link import Link
from farmwidgets.ui.page import Page
from farmwidgets.ui.words import equality

CLOSING_MINUTES = 5
MOST_DICE = 120  # that a worksheet's experiment throws, unless its author says otherwise


def plan(lesson: Lesson) -> list[Timing]:
    rows: list[Timing] = [
        {"phase": phase, "minutes": sum(step.activity.minutes for step in steps)}
        for phase, steps in groupby(lesson.steps, lambda step: step.phase)
    ]
    return [*rows, {"phase": "summary", "minutes": CLOSING_MINUTES}]


def answer_key(lesson: Lesson) -> list[KeyRow]:
    rows: list[KeyRow] = []
    on_paper = {screen: number for number, screen in enumerate(_printed(lesson), 1)}
    for number, step in enumerate(lesson.steps, 1):
        activity = step.activity
        if isinstance(activity, Question):
            rows.append(
                {
                    **activity.key(),
                    "screen": number,
                    "exercise": on_paper[number],
                    "text": step.text,
                    "solution": activity.solution,
                }
            )
        elif isinstance(activity, Predict):
            exact = equality(activity.experiment.exact, activity.is_chance)
            rows.append(
                {
                    "answer": exact,
                    "mistakes": [],
                    "screen": number,
                    "exercise": on_paper[number],
                    "text": step.text,
                    "solution": None,
                }
            )
    return rows


def notes(lesson: Lesson) -> Notes:
    return {
        **lesson.aims,
        "title": lesson.title,
        "ages": lesson.ages,
        "plan": plan(lesson),
        "key": answer_key(lesson),
    }


def worksheet(lesson: Lesson) -> Worksheet:
    return {"title": lesson.title, "items": [_exercise(step) for step in _printed(lesson).values()]}


def _printed(lesson: Lesson) -> dict[int, Step]:
    """The screens that a worksheet has, by their numbers."""
    numbered = enumerate(lesson.steps, 1)
    return {number: step for number, step in numbered if isinstance(step.activity, Predict | Play | Question)}


def _exercise(step: Step) -> Exercise:
    exercise: Exercise = {"text": step.paper_text or step.text, "board": step.board}
    activity = step.activity
    if isinstance(activity, Question):
        return {**activity.paper(), **exercise}
    if isinstance(activity, Play):
        by_hand = step.paper_trials or min(activity.trials, max(MOST_DICE // activity.experiment.dice, 1))
        tally = say("paper.tally_chance" if activity.is_chance else "paper.tally_mean", count=by_hand)
        return {**exercise, "boxes": by_hand, "tally": tally, "board": None}
    return exercise


class CoursePage(Page):
    """A lesson that does not run is named on the page, and the others can still be chosen."""

    def __init__(self, link: Link, folder: Path, name: str) -> None:
        super().__init__(link)
        self.folder, self.names = folder, course.names(folder)
        self.loading = self._load(name if name in self.names else self.names[0])

    def _load(self, name: str) -> course.Loading:
        return course.Loading(self.link.scheduler, self.folder, name, self.link.push, to_play=False)

    def close(self) -> None:
        self.loading.close()

    def on_lesson(self, name: str) -> None:
        self.names = course.names(self.folder)
        if name not in self.names:
            raise FarmError("lesson.unknown", name=excerpt(name))
        self.loading.close()
        self.loading = self._load(name)

    def state(self) -> CourseState:
        return {"lessons": self.names, "name": self.loading.name, "fault": self.loading.fault}


class TeacherPage(CoursePage):
    view = "teacher"

    def state(self) -> TeacherState:
        lesson = self.loading.lesson
        return {**super().state(), "notes": notes(lesson) if lesson else None}


class PaperPage(CoursePage):
    view = "paper"

    def __init__(self, link: Link, folder: Path, name: str, layouts: LayoutChoice) -> None:
        super().__init__(link, folder, name)
        self.layouts = layouts
        self.on_sheet("worksheet" if name else next(iter(games.GAMES)))

    def on_sheet(self, sheet: str, layout: str = "custom") -> None:
        """`sheet` is a game, or "worksheet"."""
        self.layout = None if sheet == "worksheet" else self.layouts.pick(sheet, layout)

    def on_layout(self, data: str) -> None:
        self.layout = self.layouts.upload(data)

    def state(self) -> PaperState:
        layout, lesson = self.layout, self.loading.lesson
        return {
            **super().state(),
            "sheet": layout.game if layout else "worksheet",
            "worksheet": worksheet(lesson) if lesson and not layout else None,
            "scene": scene(layout.start(layout.players[-1])) if layout else None,
            "layouts": self.layouts.options(layout.game) if layout else [],
            "layout_id": self.layouts.name_of(layout) if layout else "",
            "limit": layout_files.MAX_BYTES,
        }
