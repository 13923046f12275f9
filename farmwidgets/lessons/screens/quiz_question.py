"""A screen that asks one generated question: in an exit ticket, or in a lesson."""

import copy
from collections import Counter
from collections.abc import Sequence
from typing import Any

from farmwidgets.core.errors import whole
from farmwidgets.i18n import say, translate
from farmwidgets.lessons.parts import paper
from farmwidgets.lessons.parts.part import LETTERS
from farmwidgets.lessons.practice import attempts, drawing, part_attempts
from farmwidgets.lessons.practice.family import Family
from farmwidgets.lessons.practice.quiz import QuestionVersions
from farmwidgets.lessons.screens.generated import Drill
from farmwidgets.lessons.screens.marks import Blank, Key, Marks
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.screens.settings import Version
from farmwidgets.lessons.screens.tries import RIGHT
from farmwidgets.lessons.screens.wrong_answers import QuestionFindings, WrongAnswer, counted
from farmwidgets.lessons.writing.text import Text, plain
from farmwidgets.ui.states import Json


class QuizQuestion(Drill):
    """A question of an exit ticket, with feedback, a hint and a solution. In an outline it has no `versions`."""

    kind, minutes, section = "generated", 3, "questions"
    is_marked = is_scored = True

    def __init__(self, versions: QuestionVersions | None) -> None:
        super().__init__([versions.family] if versions else [])
        self.versions = versions
        self.out_of = versions.problem(Version()).out_of if versions else 1

    def subject(self) -> Any:
        return [self.versions.family.id, self.versions.level] if self.versions else None

    def with_own_question(self, data: Json, version: Version) -> Json:
        if data["attempts"] or self.versions is None:
            return data
        return {
            "attempts": [
                drawing.new(
                    self.versions.family, self.versions.level_in(version), self.versions.seed(version)
                )
            ]
        }

    def done(self, data: Json) -> bool:
        return any(map(attempts.is_over, data["attempts"]))

    def marks(self, data: Json, progress: str) -> Marks:
        if not (made := attempts.begun(data)):
            return Marks(data, "blank")
        text = Text.from_pair(made[0]["text"])
        return Marks(data, attempts.outcome(made[0]), attempts.tries(made[0]), attempts=made, own_text=text)

    def score(self, marks: Marks) -> tuple[int, int]:
        return attempts.score(marks.attempts[0]) if marks.attempts else (0, self.out_of)

    def summary(self, marks: Marks, is_released: bool) -> Json:
        if not (marks.tries and attempts.has_parts(marks.attempts[0])):
            return {}
        earned, out_of = self.score(marks)
        return {
            "marks": say("parts.score", count=earned, out_of=out_of),
            "given": [one.given for one in marks.tries],
        }

    def columns(self, marks: Marks, lang: str) -> list[tuple[str, Any]]:
        """A question in parts has its marks, and then the tries at each part."""
        if not (marks.attempts and attempts.has_parts(attempt := marks.attempts[0])):
            return super().columns(marks, lang)
        earned, out_of = self.score(marks)
        found: list[tuple[str, Any]] = [(translate(lang, "csv.marks", out_of=out_of), earned)]
        for index in range(len(attempt["parts"])):
            given = (part_attempts.as_try(stored).given for stored in part_attempts.tries_at(attempt, index))
            found.append((f"({LETTERS[index]})", " → ".join(plain(words, lang) for words in given) or None))
        return found

    def is_missed(self, data: Json, is_released: bool) -> bool:
        is_shown = self.done(data) and (is_released or not self.hides_marks)
        return is_shown and attempts.outcome(data["attempts"][0]) not in RIGHT

    def findings(self, of_class: Sequence[Marks], is_revealed: bool, is_released: bool) -> QuestionFindings:
        """Count the wrong answers by their misconceptions, since each pupil had other numbers."""
        shown = Counter(
            tuple(name)
            for marks in of_class
            for made in marks.attempts
            for name in attempts.shown(made).values()
        )
        wrong: list[WrongAnswer] = [
            {"given": Text.from_pair(name), "pupils": pupils, "why": None} for name, pupils in shown.items()
        ]
        found: QuestionFindings = {**counted(of_class, wrong), "has_answer": False}
        return {**found, "right": None, "wrong": []} if self.hides_marks and not is_released else found

    def outline(self) -> Json:
        return ({"out_of": self.out_of} if self.out_of > 1 else {}) | (
            {} if self.is_scored else {"in_lesson": True}
        )

    @classmethod
    def from_outline(cls, outline: Json) -> Screen:
        screen = cls(None)
        screen.out_of, screen.is_scored = outline.get("out_of", 1), not outline.get("in_lesson")
        return screen

    def restored(self, given: Any, generated: list[Any], version: Version) -> tuple[Json, bool]:
        """Refuse a question that is not from this pupil's own version."""
        whole(len(generated), "attempts", 0, 1)
        data, _ = super().restored(given, generated, version)
        for attempt in data["attempts"]:
            own = self.with_own_question(self.start(), version)
            if self.question_on_show(own) != self.question_on_show({"attempts": [attempt]}):
                raise ValueError("another version's question")
        return data, False


class LessonQuestion(QuizQuestion):
    """A generated question on a lesson's screen. The whole class gets the same numbers, which the worksheet has too."""

    is_scored = False

    def __init__(self, family: Family, level: int, seed: int) -> None:
        super().__init__(None)
        self.families, self._attempt = {family.id: family}, drawing.new(family, level, seed)
        self.problem = family(level, seed)
        self.out_of, self.minutes = self.problem.out_of, 1 + sum(part.marks for part in self.problem.asked)

    def subject(self) -> Any:
        return [self._attempt[key] for key in ("family", "level", "seed")]

    def with_own_question(self, data: Json, version: Version) -> Json:
        return data if data["attempts"] else {"attempts": [copy.deepcopy(self._attempt)]}

    def exercise(self, trials: int | None = None) -> Blank:
        return self.problem.on_paper()

    def key(self) -> Key:
        return {"answer": "", "mistakes": [], "scheme": paper.scheme(self.problem.asked)}
