"""A screen that asks generated questions. Its data's `attempts` ends with the one on show."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from farmwidgets.answers.reading import Reading
from farmwidgets.core.errors import whole
from farmwidgets.lessons.practice import attempts, drawing, mastery
from farmwidgets.lessons.practice.attempts import SEEDS, Attempt
from farmwidgets.lessons.practice.family import Family
from farmwidgets.lessons.practice.problem import Problem
from farmwidgets.lessons.practice.quiz import QuestionVersions
from farmwidgets.lessons.screens.marks import Asked, Marks
from farmwidgets.lessons.screens.numeric import NumericView
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.screens.settings import Version
from farmwidgets.lessons.screens.tries import ANSWER_BOX, MOST_TRIES, RIGHT, UNKNOWN_TIME
from farmwidgets.lessons.screens.wrong_answers import QuestionFindings, WrongAnswer, counted
from farmwidgets.lessons.writing.text import Text
from farmwidgets.ui.states import Json, Rich

MOST_ATTEMPTS = 300  # on one screen. Past that, the oldest are dropped, and only their totals stay
CANDIDATES = 12  # drawn to find a question that is new to the pupil, and meets their misconception


class GeneratedView(NumericView):
    seed: int
    misconception: Rich | None  # that the last try fits
    way_back: str | None  # where its button goes back to


class Drill(Screen):
    """The base class of the screens that ask generated questions."""

    kind = "generated"
    way_back: str | None = None  # what its button goes back to

    def __init__(self, families: Iterable[Family]) -> None:
        self.families = {family.id: family for family in families}

    def start(self) -> Json:
        return {"attempts": []}

    def check(self, data: Json) -> None:
        attempts.check_all(data)

    def merged(self, older: Json, newer: Json) -> Json:
        return newer | attempts.merged(older, newer)

    def stamp(self, data: Json, now: float) -> None:
        made = attempts.in_data(data)
        for attempt in made if now == UNKNOWN_TIME else made[-1:]:
            attempts.stamp(attempt, now)

    def boxes(self, data: Json) -> list[str]:
        return [] if attempts.is_over(data["attempts"][-1]) else [ANSWER_BOX]

    def question_on_show(self, data: Json) -> str:
        return "{family} {level} {seed}".format_map(data["attempts"][-1])

    def read_box(self, data: Json, box: str, text: str, lang: str) -> Reading:
        return self.posed(data).question.read_box(data["attempts"][-1], box, text, lang)

    def enter(self, data: Json, box: str, text: str, lang: str) -> None:
        attempt, problem = data["attempts"][-1], self.posed(data)
        problem.question.enter(attempt, box, text, lang)
        drawing.judge(attempt, problem)

    def posed(self, data: Json) -> Problem:
        attempt = data["attempts"][-1]
        return drawing.problem_of(attempt, self.families.get(attempt["family"]))

    def view(self, data: Json) -> GeneratedView:
        attempt = data["attempts"][-1]
        view = self.posed(data).question.view(attempt)
        shows = attempt["tries"][-1]["shows"] if view["feedback"] else None
        return {
            **view,
            "seed": attempt["seed"],
            "way_back": self.way_back,
            "onward": "another" if self.way_back and attempts.is_over(attempt) else None,
            "misconception": Text.from_pair(shows[1:]) if shows else None,
        }

    def on_answer(self, data: Json, text: str, lang: str) -> None:
        attempt, problem = data["attempts"][-1], self.posed(data)
        problem.question.on_answer(attempt, text, lang)
        drawing.judge(attempt, problem)

    def on_help(self, data: Json, level: int) -> None:
        self.posed(data).question.on_help(data["attempts"][-1], level)

    def asked(self, marks: Marks) -> list[Asked]:
        return [*map(attempts.asked, marks.attempts)]

    @classmethod
    def from_outline(cls, outline: Json) -> Screen:
        return QuizQuestion(None)

    def restored(self, given: Any, generated: list[Any], version: Version) -> tuple[Json, bool]:
        """Draw each question again, and mark its tries. A question that its family no longer gives is left out."""
        whole(len(generated), "attempts", 0, 2 * MOST_ATTEMPTS)
        found = []
        for id, level, seed, seal, help, *handed in (one for one in generated if one[0] in self.families):
            whole(len(handed), "tries", 0, 1 if self.hides_marks else 2 * MOST_TRIES)
            attempt = drawing.new(
                self.families[id], whole(level, "level", 1, 3), whole(seed, "seed", 0, SEEDS)
            )
            if attempts.fits(attempt, seal):
                attempt |= {"help": help, "tries": [attempts.box(attempt).restored(*made) for made in handed]}
                drawing.judge(attempt, self.families[id](level, seed))
                found.append(attempt)
        return {"attempts": found}, False

    def _ask(self, data: Json, family: Family, level: int) -> None:
        """Add a new question. It replaces the last one if the pupil never began that."""
        made = data["attempts"] = attempts.begun(data)
        data["attempts"] = [*made, _fitting(family, level, made)]
        if len(made) >= MOST_ATTEMPTS:
            attempts.drop_one(data)


def _fitting(family: Family, level: int, made: list[Attempt]) -> Attempt:
    """Return a question that is new to the pupil if possible, and in which a misconception that they hold would show."""
    own = [attempt for attempt in made if attempt["family"] == family.id]
    seen = {(attempt["text"][0], attempt["answer"]) for attempt in own}
    wanted = mastery.held(made).keys() & {id for attempt in own for id in attempt["offers"]}

    def fit(attempt: Attempt) -> tuple[bool, bool]:
        is_new = (attempt["text"][0], attempt["answer"]) not in seen
        return is_new, not wanted or not wanted.isdisjoint(attempt["offers"])

    used = {attempt["seed"] for attempt in own}
    drawn = []
    for seed in set(random.sample(range(SEEDS), CANDIDATES)) - used:
        drawn.append(drawing.new(family, level, seed))
        if all(fit(drawn[-1])):
            break
    return max(drawn, key=fit)


class Repeat(Drill):
    """The screen of "Another like this", after a lesson's own question. It shares that question's data."""

    way_back = "question"

    def check(self, data: Json) -> None:
        if data.get("repeating"):
            attempts.check(data["attempts"][-1])

    def __init__(self, family: Family, level: int) -> None:
        super().__init__([family])
        self.family, self.level = family, level

    def done(self, data: Json) -> bool:
        return True

    def on_another(self, data: Json) -> None:
        made = attempts.in_data(data)
        if not made or attempts.is_over(made[-1]):
            self._ask(data, self.family, self.level)
        data["repeating"] = True

    def on_back(self, data: Json) -> None:
        data["repeating"] = False


class QuizQuestion(Drill):
    """A question of an exit ticket, with feedback, a hint and a solution. In an outline it has no `versions`."""

    minutes, section = 3, "questions"
    is_marked = is_scored = True

    def __init__(self, versions: QuestionVersions | None) -> None:
        super().__init__([versions.family] if versions else [])
        self.versions = versions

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
        return int(marks.outcome == "first"), 1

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

    @classmethod
    def from_outline(cls, outline: Json) -> Screen:
        return cls(None)

    def restored(self, given: Any, generated: list[Any], version: Version) -> tuple[Json, bool]:
        """Refuse a question that is not from this pupil's own version."""
        whole(len(generated), "attempts", 0, 1)
        data, _ = super().restored(given, generated, version)
        for attempt in data["attempts"]:
            if self.with_own_question(self.start(), version)["attempts"] != [
                attempt | {"help": 0, "tries": []}
            ]:
                raise ValueError("another version's question")
        return data, False
