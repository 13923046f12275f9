"""A screen that asks generated questions. Its data's `attempts` ends with the one on show."""

import random
from collections import Counter
from collections.abc import Iterable

from farmwidgets.core.reading import Reading
from farmwidgets.lessons.activity import Activity
from farmwidgets.lessons.practice import attempts
from farmwidgets.lessons.practice.attempts import Attempt
from farmwidgets.lessons.practice.family import SEEDS, Family
from farmwidgets.lessons.practice.problem import Problem
from farmwidgets.lessons.questions import ANSWER_BOX
from farmwidgets.lessons.states import GeneratedView
from farmwidgets.ui.states import Json

MOST_ATTEMPTS = 300  # on one screen. Past that, the oldest of the most practised skill goes
CANDIDATES = 12  # drawn to find a question that is new to the pupil, and meets their misconception


class Drill(Activity):
    kind = "generated"
    way_back: str | None = None  # what its button goes back to

    def __init__(self, families: Iterable[Family]) -> None:
        self.families = {family.id: family for family in families}

    def start(self) -> Json:
        return {"attempts": []}

    def check(self, data: Json) -> None:
        for attempt in attempts.in_data(data):
            attempts.check(attempt)

    def merged(self, older: Json, newer: Json) -> Json:
        return newer | {"attempts": attempts.merged(attempts.in_data(older), attempts.in_data(newer))}

    def stamp(self, data: Json, now: float) -> None:
        for attempt in attempts.in_data(data):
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
        attempts.judge(attempt, problem)

    def posed(self, data: Json) -> Problem:
        attempt = data["attempts"][-1]
        return attempts.problem_of(attempt, self.families.get(attempt["family"]))

    def view(self, data: Json) -> GeneratedView:
        attempt = data["attempts"][-1]
        view = self.posed(data).question.view(attempt)
        shows = attempt["tries"][-1]["shows"] if view["feedback"] else None
        return {
            **view,
            "seed": attempt["seed"],
            "way_back": self.way_back,
            "onward": "another" if self.way_back and attempts.is_over(attempt) else None,
            "misconception": attempts.words(shows[1:]) if shows else None,
        }

    def on_answer(self, data: Json, text: str, lang: str) -> None:
        attempt, problem = data["attempts"][-1], self.posed(data)
        problem.question.on_answer(attempt, text, lang)
        attempts.judge(attempt, problem)

    def on_help(self, data: Json, level: int) -> None:
        self.posed(data).question.on_help(data["attempts"][-1], level)

    def _ask(self, data: Json, family: Family, level: int) -> None:
        """A question that was never begun gives way."""
        made = attempts.begun(data)
        if len(made) >= MOST_ATTEMPTS:
            [(commonest, _)] = Counter(attempt["family"] for attempt in made).most_common(1)
            made.remove(next(attempt for attempt in made if attempt["family"] == commonest))
        data["attempts"] = [*made, _fitting(family, level, made)]


def _fitting(family: Family, level: int, made: list[Attempt]) -> Attempt:
    """New to the pupil if it can be, and one where a misconception that they hold would show."""
    own = [attempt for attempt in made if attempt["family"] == family.id]
    seen = {(attempt["text"][0], attempt["answer"]) for attempt in own}
    wanted = attempts.held(made).keys() & {id for attempt in own for id in attempt["offers"]}

    def fit(attempt: Attempt) -> tuple[bool, bool]:
        is_new = (attempt["text"][0], attempt["answer"]) not in seen
        return is_new, not wanted or not wanted.isdisjoint(attempt["offers"])

    used = {attempt["seed"] for attempt in own}
    drawn = []
    for seed in set(random.sample(range(SEEDS), CANDIDATES)) - used:
        drawn.append(attempts.new(family, level, seed))
        if all(fit(drawn[-1])):
            break
    return max(drawn, key=fit)


class Repeat(Drill):
    """ "Another like this", after one of a lesson's own questions. It shares that question's data."""

    way_back = "question"

    def check(self, data: Json) -> None:
        super().check(data)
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
