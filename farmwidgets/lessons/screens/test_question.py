"""A question of a test, which shows no mark until the teacher releases them."""

from farmwidgets.answers.reading import Reading
from farmwidgets.core.errors import FarmError
from farmwidgets.i18n import say
from farmwidgets.lessons.practice import attempts, drawing
from farmwidgets.lessons.screens.generated import GeneratedView, shows_parts
from farmwidgets.lessons.screens.marks import Marks
from farmwidgets.lessons.screens.parts import InPartsMarked, InPartsTest
from farmwidgets.lessons.screens.quiz_question import QuizQuestion
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.screens.settings import TeacherSettings
from farmwidgets.lessons.screens.tries import ANSWER_BOX
from farmwidgets.ui.states import Json


class TestQuestion(QuizQuestion):
    """A question of a test. Whatever is in its box is the pupil's answer, and it says nothing of the mark."""

    kind, hides_marks, counts_drafts = "sealed", True, True

    def current(self, settings: TeacherSettings, data: Json) -> Screen:
        if shows_parts(data):
            return InPartsMarked(self) if settings.released else InPartsTest(self)
        return _MarkedTestQuestion(self.versions) if settings.released else self

    def done(self, data: Json) -> bool:
        """Return whether it has an answer, in each of its parts."""
        return any(len(attempt["tries"]) >= len(attempt.get("parts", [0])) for attempt in data["attempts"])

    def merged(self, older: Json, newer: Json) -> Json:
        return newer

    def view(self, data: Json) -> GeneratedView:
        view = super().view(data)
        return {
            **view,
            "solved": False,
            "feedback": None,
            "hint": None,
            "solution": None,
            "misconception": None,
        }

    def boxes(self, data: Json) -> list[str]:
        return [ANSWER_BOX]

    def read_box(self, data: Json, box: str, text: str, lang: str) -> Reading:
        """Refuse any probability above 1, even a known mistake. Accepting that one would give it away."""
        return attempts.box(data["attempts"][-1]).read(text, lang)

    def enter(self, data: Json, box: str, text: str, lang: str) -> None:
        """Replace the answer. An empty box takes the answer back."""
        attempt, problem = data["attempts"][-1], self.posed(data)
        given = attempts.box(attempt).stored(text, lang)
        attempt["tries"] = [given | {"help": 0}] if given["text"] else []
        drawing.judge(attempt, problem)

    def on_answer(self, data: Json, text: str, lang: str) -> None:
        self.read_box(data, ANSWER_BOX, text, lang)
        self.enter(data, ANSWER_BOX, text, lang)

    def on_help(self, data: Json, level: int) -> None:
        raise FarmError("quiz.no_help")

    def summary(self, marks: Marks, is_released: bool) -> Json:
        if marks.tries and not is_released:
            return {"outcome": "answered" if self.done(marks.data) else "part_answered"}
        is_missed = marks.outcome in ("trying", "started")
        return super().summary(marks, is_released) | ({"outcome": "missed"} if is_missed else {})


class _MarkedTestQuestion(QuizQuestion):
    """A question of a test whose marks are out."""

    def view(self, data: Json) -> GeneratedView:
        """Show the solution. The usual feedback is replaced, since it would offer another try."""
        view = super().view(data)
        feedback = say("quiz.wrong") if view["feedback"] and not view["misconception"] else view["feedback"]
        return {**view, "solution": self.posed(data).steps, "hint": None, "feedback": feedback}

    def boxes(self, data: Json) -> list[str]:
        return []

    def on_answer(self, data: Json, text: str, lang: str) -> None:
        raise FarmError("quiz.over")

    def on_help(self, data: Json, level: int) -> None:
        raise FarmError("quiz.over")
