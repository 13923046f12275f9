"""The teacher's page of a lesson, and the paper to print."""

from collections.abc import Callable, Iterator
from itertools import groupby
from pathlib import Path

from farmwidgets import games
from farmwidgets.core import layout_files
from farmwidgets.core.errors import FarmError, excerpt, whole
from farmwidgets.i18n import say
from farmwidgets.lessons import course, opening, sets, titles
from farmwidgets.lessons.activity import Activity
from farmwidgets.lessons.exhibits import Example, Exhibit
from farmwidgets.lessons.experiment import Play, Predict
from farmwidgets.lessons.lesson import Lesson, Step
from farmwidgets.lessons.pictures.filling import Fill
from farmwidgets.lessons.practice.problem import Problem
from farmwidgets.lessons.practice.quiz import MOST_VERSIONS
from farmwidgets.lessons.questions import Numeric, Question
from farmwidgets.lessons.states import (
    CourseState,
    Exercise,
    KeyRow,
    Notes,
    PaperState,
    PrintedQuestion,
    PrintedQuiz,
    TeacherState,
    Timing,
    Worksheet,
)
from farmwidgets.lessons.written import Written
from farmwidgets.playing.board import scene
from farmwidgets.playing.layouts import LayoutChoice
from farmwidgets.ui.link import Link
from farmwidgets.ui.page import Page
from farmwidgets.ui.scheduler import Job
from farmwidgets.ui.states import Json, Rich
from farmwidgets.ui.words import equality

CLOSING_MINUTES = 3
WRITING_LINES = 2
MOST_DICE = 120  # that a worksheet's experiment throws, unless its author says otherwise


def plan(lesson: Lesson) -> list[Timing]:
    rows: list[Timing] = [
        {"phase": phase, "minutes": sum(step.activity.minutes for step in steps)}
        for phase, steps in groupby(lesson.steps, lambda step: step.phase)
    ]
    return [*rows, {"phase": "summary", "minutes": CLOSING_MINUTES}]


def core_minutes(lesson: Lesson) -> int:
    return sum(step.activity.minutes for step in lesson.steps if step.is_core) + CLOSING_MINUTES


def _expected(activity: Predict | Written | Fill) -> Rich:
    if isinstance(activity, Fill):
        return ""
    if isinstance(activity, Written):
        return activity.model
    return equality(activity.experiment.exact, activity.is_chance)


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
        elif isinstance(activity, Predict | Written | Fill):
            rows.append(
                {
                    "answer": _expected(activity),
                    "mistakes": [],
                    "screen": number,
                    "exercise": on_paper[number],
                    "text": step.text,
                    "solution": None,
                }
            )
            if isinstance(activity, Fill):
                rows[-1]["diagram"] = activity.solved()
    return rows


def notes(lesson: Lesson) -> Notes:
    return {
        **lesson.aims,
        "title": lesson.title,
        "ages": lesson.ages,
        "skills": [family.skill for family in lesson.families.values()],
        "plan": plan(lesson),
        "core": [number for number, step in enumerate(lesson.steps, 1) if step.is_core],
        "core_minutes": core_minutes(lesson),
    }


def worksheet(lesson: Lesson) -> Worksheet:
    """A diagram is printed once. One that an exercise asks for is never printed with its answers."""
    steps = [*_printed(lesson).values()]
    numbers = {
        _values(step.activity.solved()): number
        for number, step in enumerate(steps, 1)
        if isinstance(step.activity, Fill)
    }
    items = [_exercise(step) for step in steps]
    for number, (step, item) in enumerate(zip(steps, items, strict=True), 1):
        if isinstance(step.activity, Example | Numeric) and (diagram := step.activity.diagram):
            if (first := numbers.setdefault(_values(diagram), number)) == number:
                item["diagram"] = diagram
            else:
                item["diagram_in"] = first
    return {"title": lesson.title, "items": items}


def _values(diagram: Json) -> str:
    return str([cell["text"] for cell in diagram["cells"]])


def _printed(lesson: Lesson) -> dict[int, Step]:
    """The screens that a worksheet has, by their numbers."""
    return {number: step for number, step in enumerate(lesson.steps, 1) if _is_printed(step.activity)}


def _is_printed(activity: Activity) -> bool:
    if isinstance(activity, Exhibit):
        return "prose" in activity.shown or "image" in activity.shown
    return isinstance(activity, Predict | Play | Question | Written | Example | Fill)


def _exercise(step: Step) -> Exercise:
    exercise: Exercise = {"text": step.paper_text or step.text, "board": step.board}
    activity = step.activity
    if isinstance(activity, Question):
        return {**activity.paper(), **exercise}
    if isinstance(activity, Written):
        return {**exercise, "lines": WRITING_LINES}
    if isinstance(activity, Fill):
        return {**exercise, "diagram": activity.untouched()}
    if isinstance(activity, Example):
        return {**exercise, "reading": [*activity.steps]}
    if isinstance(activity, Exhibit):
        shown = activity.shown
        return (
            {**exercise, "reading": [shown["prose"]]}
            if "prose" in shown
            else {**exercise, "image": shown["image"]}
        )
    if isinstance(activity, Play):
        by_hand = step.paper_trials or min(activity.trials, max(MOST_DICE // activity.experiment.dice, 1))
        tally = say("paper.tally_chance" if activity.is_chance else "paper.tally_mean", count=by_hand)
        return {**exercise, "boxes": by_hand, "tally": tally, "board": None}
    return exercise


def _printed_question(problem: Problem) -> PrintedQuestion:
    question = problem.question
    values = [value for value, _ in question.key()["mistakes"]]
    return {
        **question.paper(),
        "text": problem.text,
        "board": problem.board,
        "answer": question.key()["answer"],
        "mistakes": [(value, idea.name) for value, idea in zip(values, problem.wrong, strict=True)],
    }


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
        return {
            "lessons": self.names,
            "titles": titles.own(self.folder),
            "name": self.loading.name,
            "fault": self.loading.fault,
        }


class TeacherPage(CoursePage):
    """Quizzes are printed here, and not on the paper's page, since they come with their keys."""

    view = "teacher"
    quiz: PrintedQuiz | None = None
    making: Job[None] | None = None

    def __init__(
        self, link: Link, folder: Path, name: str, opens_keys: Callable[[str], bool] = lambda secret: True
    ) -> None:
        """`opens_keys` is for a host that lets anyone open this page. It says whether a secret is the teacher's."""
        super().__init__(link, folder, name)
        self._opens_keys, self.has_keys = opens_keys, opens_keys("")

    def on_hello(self, lang: str, secret: str = "") -> None:
        super().on_hello(lang)
        self.has_keys = self._opens_keys(secret)

    def state(self) -> TeacherState:
        lesson = self.loading.lesson
        return {
            **super().state(),
            "notes": notes(lesson) if lesson else None,
            "key": answer_key(lesson) if lesson and self.has_keys else [],
            "has_keys": self.has_keys,
            "practised": opening.practised(self.folder),
            "quiz": self.quiz,
            "making": bool(self.making and self.making.running),
        }

    def on_quiz(
        self, kind: sets.Kind, lessons: list[str], questions: int, versions: int, seed: int | None
    ) -> None:
        """With no `seed`, it is a new quiz."""
        if not self.has_keys:
            raise FarmError("teacher.keys_locked")
        recipe = sets.Recipe.new(kind, lessons, questions)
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
