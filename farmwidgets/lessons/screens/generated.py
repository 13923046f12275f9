"""A screen that asks generated questions. Its data's `attempts` ends with the one on show."""

import random
from collections.abc import Iterable
from typing import Annotated, Any, TypedDict

from farmwidgets.answers.reading import Reading
from farmwidgets.core.errors import whole
from farmwidgets.lessons.practice import attempts, drawing, mastery
from farmwidgets.lessons.practice.attempts import MOST_SEED, SEEDS, Attempt
from farmwidgets.lessons.practice.family import Family
from farmwidgets.lessons.practice.problem import Problem
from farmwidgets.lessons.screens.marks import Asked, Marks
from farmwidgets.lessons.screens.numeric import NumericView
from farmwidgets.lessons.screens.parts import InParts
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.screens.settings import TeacherSettings, Version
from farmwidgets.lessons.screens.tries import ANSWER_BOX, MOST_TRIES, UNKNOWN_TIME
from farmwidgets.lessons.writing.text import Text
from farmwidgets.ui.states import Json, Rich

MOST_ATTEMPTS = 300  # on one screen. Past that, the oldest are dropped, and only their totals stay
CANDIDATES = 12  # drawn to find a question that is new to the pupil, and meets their misconception


class QuestionFrame(TypedDict):
    way_back: str | None  # where its button goes back to
    onward: str | None  # "another", if another like it can be asked for


class GeneratedView(NumericView):
    seed: int
    misconception: Rich | None  # that the last try fits
    drawings: list[Annotated[Json, "DrawingView"]]
    frame: Annotated[Json, "QuestionFrame & Partial<PracticeFrame>"]


def shows_parts(data: Json) -> bool:
    return any(map(attempts.has_parts, attempts.in_data(data)[-1:]))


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

    def current(self, settings: TeacherSettings, data: Json) -> Screen:
        return InParts(self) if shows_parts(data) else self

    def frame(self, data: Json) -> QuestionFrame:
        """Return what stands around the question, whether or not it has parts."""
        attempt = data["attempts"][-1]
        is_over = attempts.is_over(attempt) or not self.posed(data).asked
        return {"way_back": self.way_back, "onward": "another" if self.way_back and is_over else None}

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
        attempt, problem, frame = data["attempts"][-1], self.posed(data), self.frame(data)
        view = problem.question.view(attempt)
        shows = attempt["tries"][-1]["shows"] if view["feedback"] else None
        return {
            **view,
            "seed": attempt["seed"],
            "drawings": problem.drawing_views(),
            "frame": dict(frame),
            "onward": frame["onward"],
            "misconception": Text.from_pair(shows[1:]) if shows else None,
        }

    def on_answer(self, data: Json, text: str, lang: str) -> None:
        attempt, problem = data["attempts"][-1], self.posed(data)
        problem.question.on_answer(attempt, text, lang)
        drawing.judge(attempt, problem)

    def on_help(self, data: Json, level: int) -> None:
        self.posed(data).question.on_help(data["attempts"][-1], level)

    def asked(self, marks: Marks) -> list[Asked]:
        return attempts.all_asked(marks.attempts)

    def restored(self, given: Any, generated: list[Any], version: Version) -> tuple[Json, bool]:
        """Draw each question again, and mark its tries. A question that its family no longer gives is left out."""
        whole(len(generated), "attempts", 0, 2 * MOST_ATTEMPTS)
        found = []
        for id, level, seed, seal, help, *handed in (one for one in generated if one[0] in self.families):
            whole(len(handed), "tries", 0, 2 * MOST_TRIES)
            attempt = drawing.new(
                self.families[id], whole(level, "level", 1, 3), whole(seed, "seed", 0, MOST_SEED)
            )
            if attempts.fits(attempt, seal):
                attempt = attempts.restored(attempt, help, handed)
                parts = [made.get("part", 0) for made in attempt["tries"]]
                if self.hides_marks and parts != sorted(set(parts)):
                    raise ValueError("a test has one answer for each part")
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
    for seed in set(random.sample(range(family.first_seed, family.first_seed + SEEDS), CANDIDATES)) - used:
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
