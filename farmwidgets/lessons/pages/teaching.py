"""The teacher's page of a lesson, and the paper to print."""

from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path

from farmwidgets import games
from farmwidgets.core import layout_files
from farmwidgets.core.errors import FarmError, excerpt, whole
from farmwidgets.lessons.lesson import Lesson, Step
from farmwidgets.lessons.loading import catalogue, notebooks, opening, sets
from farmwidgets.lessons.pages.skill_picker import SkillPicker
from farmwidgets.lessons.pages.states import (
    CourseState,
    Notes,
    PaperState,
    PrintedQuestion,
    PrintedQuiz,
    TeacherState,
    Timing,
)
from farmwidgets.lessons.pages.worksheet import answer_key, worksheet
from farmwidgets.lessons.parts import paper
from farmwidgets.lessons.practice.problem import Problem
from farmwidgets.lessons.practice.quiz import MOST_VERSIONS
from farmwidgets.playing.board import scene
from farmwidgets.playing.layouts import LayoutChoice
from farmwidgets.ui import messages
from farmwidgets.ui.link import Link
from farmwidgets.ui.page import Page
from farmwidgets.ui.scheduler import Job

CLOSING_MINUTES = 3


def _stage(phase: str, steps: dict[int, Step], has_keys: bool) -> Timing:
    given = [step.guidance for step in steps.values() if step.guidance]
    return {
        "phase": phase,
        "minutes": sum(step.screen.minutes for step in steps.values()),
        "screens": [*steps],
        "guidance": given if has_keys else [{**one, "expect": ""} for one in given],
    }


def plan(lesson: Lesson, has_keys: bool = True) -> list[Timing]:
    stages = groupby(enumerate(lesson.steps, 1), lambda numbered: numbered[1].phase)
    rows = [_stage(phase, dict(steps), has_keys) for phase, steps in stages]
    return [*rows, {"phase": "summary", "minutes": CLOSING_MINUTES, "screens": [], "guidance": []}]


def core_minutes(lesson: Lesson) -> int:
    return sum(step.screen.minutes for step in lesson.steps if step.is_core) + CLOSING_MINUTES


def notes(lesson: Lesson, has_keys: bool = True) -> Notes:
    return {
        **lesson.aims,
        "title": lesson.title,
        "ages": lesson.ages,
        "skills": [family.skill for family in lesson.families.values()],
        "plan": plan(lesson, has_keys),
        "core": [number for number, step in enumerate(lesson.steps, 1) if step.is_core],
        "core_minutes": core_minutes(lesson),
    }


def _printed_question(problem: Problem) -> PrintedQuestion:
    scheme = paper.scheme(problem.asked)
    return {**problem.on_paper(), "text": problem.text, "board": problem.board, "scheme": scheme}


class CoursePage(Page):
    """A page that shows one lesson of a folder at a time. If it does not run, the others can still be chosen."""

    def __init__(self, link: Link, folder: Path, name: str) -> None:
        super().__init__(link)
        self.folder, self.names = folder, notebooks.names(folder)
        self.loading = self._load(name if name in self.names else self.names[0])

    def _load(self, name: str) -> notebooks.Loading:
        return notebooks.Loading(self.link.scheduler, self.folder, name, self.link.push, to_play=False)

    def close(self) -> None:
        self.loading.close()

    def on_lesson(self, name: str) -> None:
        self.names = notebooks.names(self.folder)
        if name not in self.names:
            raise FarmError("lesson.unknown", name=excerpt(name))
        self.loading.close()
        self.loading = self._load(name)

    def state(self) -> CourseState:
        return {
            "lessons": self.names,
            "titles": catalogue.own_titles(self.folder),
            "name": self.loading.name,
            "fault": self.loading.fault,
        }


class TeacherPage(CoursePage):
    """The teacher's notes and answer keys. Quizzes are printed here too, since they come with their keys."""

    view = "teacher"
    quiz: PrintedQuiz | None = None
    making: Job[None] | None = None

    def __init__(
        self, link: Link, folder: Path, name: str, opens_keys: Callable[[str], bool] = lambda secret: True
    ) -> None:
        """Open the notes of one lesson.

        `opens_keys` is for a host that lets anyone open this page. It says whether a secret is the teacher's.
        """
        super().__init__(link, folder, name)
        self._opens_keys, self.has_keys = opens_keys, opens_keys("")
        self.picker = SkillPicker(link, folder)

    def handler(self, action: object) -> messages.Handler:
        return messages.handler_of(self.picker, action) or super().handler(action)

    def close(self) -> None:
        super().close()
        self.picker.close()

    def on_hello(self, lang: str, secret: str = "") -> None:
        super().on_hello(lang)
        self.has_keys = self._opens_keys(secret)

    def state(self) -> TeacherState:
        lesson = self.loading.lesson
        return {
            **super().state(),
            "notes": notes(lesson, self.has_keys) if lesson else None,
            "key": answer_key(lesson) if lesson and self.has_keys else [],
            "has_keys": self.has_keys,
            "practised": catalogue.practised(self.folder),
            "picker": self.picker.state(),
            "quiz": self.quiz,
            "making": bool(self.making and self.making.running),
        }

    def on_quiz(
        self, kind: sets.Kind, lessons: list[str], questions: int, versions: int, seed: int | None
    ) -> None:
        """Start to make a printed quiz. With no `seed`, a new quiz is drawn."""
        if not self.has_keys:
            raise FarmError("teacher.keys_locked")
        recipe = self.picker.recipe(kind, lessons, questions)
        if seed is not None:
            recipe = recipe._replace(seed=whole(seed, "seed", 0, sets.MOST_SEED))
        if self.making:
            self.making.stop()
        self.quiz = None
        self.making = self.link.start(self._making(recipe, whole(versions, "versions", 1, MOST_VERSIONS)))

    def _making(self, recipe: sets.Recipe, versions: int) -> Iterator[None]:
        yield
        printed = []
        for problems in opening.versions(self.folder, recipe, versions):
            printed.append([_printed_question(problem) for _, problem in problems])
            yield
        self.quiz = {"name": recipe.name, "seed": recipe.seed, "versions": printed}


class PaperPage(CoursePage):
    view = "paper"

    def __init__(self, link: Link, folder: Path, name: str, layouts: LayoutChoice) -> None:
        super().__init__(link, folder, name)
        self.layouts = layouts
        self.on_sheet("worksheet" if name else next(iter(games.GAMES)))

    def on_sheet(self, sheet: str, layout: str = "custom") -> None:
        """Choose what to print. `sheet` is a game, or "worksheet"."""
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
