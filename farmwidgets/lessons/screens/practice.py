"""The practice screen. It keeps a pupil on a skill until they have it, and brings old skills back."""

from collections.abc import Container, Sequence
from typing import Any, TypedDict

from farmwidgets.core.errors import FarmError
from farmwidgets.i18n import Message, say
from farmwidgets.lessons.practice import attempts, mastery
from farmwidgets.lessons.practice.attempts import LEVELS
from farmwidgets.lessons.practice.family import Family, Topic
from farmwidgets.lessons.practice.mastery import Standing
from farmwidgets.lessons.practice.skills import exam_lessons
from farmwidgets.lessons.screens.generated import Drill, QuestionFrame
from farmwidgets.lessons.screens.marks import Asked, Marks
from farmwidgets.lessons.screens.screen import STUCK_AFTER, Screen
from farmwidgets.lessons.screens.settings import TeacherSettings, Version
from farmwidgets.lessons.writing.text import Text
from farmwidgets.ui.states import Json, Rich


class SkillRow(TypedDict):
    id: str
    name: Rich
    earned: int
    most: int
    has_it: bool
    is_exam: bool  # its questions are in parts, as in an exam


class PracticeFrame(QuestionFrame):
    skill: SkillRow
    level: int
    is_review: bool
    just_got_it: bool
    watch_for: list[Rich]


class TopicRow(TypedDict):
    lesson: str
    title: Rich
    skills: list[SkillRow]


class SkillsView(TypedDict):
    topics: list[TopicRow]
    watch_for: list[Rich]
    carry_on: SkillRow | None


class PracticeReport(TypedDict):
    name: Rich
    tried: int
    have_it: int


def _row(family: Family, known: dict[str, Standing]) -> SkillRow:
    standing = known.get(family.id, Standing())
    return {
        "id": family.id,
        "name": family.skill,
        "earned": standing.earned,
        "most": mastery.RUN * len(LEVELS),
        "has_it": standing.has_it,
        "is_exam": family.id in exam_lessons(),
    }


class Asking(Drill):
    """The practice screen while a question is on show."""

    kind, way_back = "practising", "skills"

    def __init__(self, families: Sequence[Family], earlier: Sequence[Family]) -> None:
        super().__init__([*earlier, *families])
        self.order = list(dict.fromkeys(family.id for family in families))

    def frame(self, data: Json) -> PracticeFrame:
        made = data["attempts"]
        attempt = made[-1]
        before = mastery.standings(made[:-1]).get(attempt["family"], Standing())
        skill = _row(self.families[attempt["family"]], mastery.standings(made))
        working_on = [name for id, name in mastery.held(made[:-1]).items() if id in attempt["offers"]]
        return {
            **super().frame(data),
            "skill": skill,
            "level": attempt["level"],
            "is_review": before.had_it and attempt["family"] != data["chosen"],
            "just_got_it": skill["has_it"] and not before.has_it,
            "watch_for": [Text.from_pair(name) for name in working_on],
        }

    def ask(self, data: Json, skill: str) -> None:
        standing = mastery.standings(data["attempts"]).get(skill, Standing())
        self._ask(data, self.families[skill], standing.level)
        data["asking"] = True

    def on_another(self, data: Json) -> None:
        made = data["attempts"]
        if attempts.is_over(made[-1]):
            review = mastery.due_review(made, list(self.families), data["chosen"])
            if review is None:
                data["chosen"] = mastery.next_skill(made, self.order, data["chosen"])
            self.ask(data, review or data["chosen"])

    def on_back(self, data: Json) -> None:
        data["asking"] = False


class SkillList(Screen):
    """The list of skills, with the pupil's progress."""

    kind, section = "practice", "practice"

    def __init__(
        self, topics: Sequence[Topic], earlier: Sequence[Family] = (), optional: Container[str] = ()
    ) -> None:
        """List the skills of these topics.

        `earlier` families are not listed. They come back as reviews, for a pupil who has had them. The practice can be
        finished without the `optional` skills.
        """
        self.topics, self.optional = topics, optional
        self.asking = Asking([family for topic in topics for family in topic.families], earlier)

    def start(self) -> Json:
        return {"attempts": [], "chosen": "", "asking": False}

    def check(self, data: Json) -> None:
        self.asking.check(data)

    def merged(self, older: Json, newer: Json) -> Json:
        return self.asking.merged(older, newer)

    def stamp(self, data: Json, now: float) -> None:
        self.asking.stamp(data, now)

    def current(self, settings: TeacherSettings, data: Json) -> Screen:
        is_asking = (
            data["asking"] and data["attempts"] and data["attempts"][-1]["family"] in self.asking.families
        )
        is_listed = data["chosen"] in self.asking.order
        return self.asking.current(settings, data) if is_asking and is_listed else self

    def done(self, data: Json) -> bool:
        known = mastery.standings(data["attempts"])
        needed = (id for id in self.asking.order if id not in self.optional)
        return bool(known) and all(id in known and known[id].has_it for id in needed)

    def view(self, data: Json) -> SkillsView:
        known = mastery.standings(data["attempts"])
        return {
            "topics": [
                {"lesson": name, "title": title, "skills": [_row(family, known) for family in families]}
                for name, title, families in self.topics
            ],
            "watch_for": [Text.from_pair(name) for name in mastery.held(data["attempts"]).values()],
            "carry_on": self._carry_on(data),
        }

    def _carry_on(self, data: Json) -> SkillRow | None:
        made = data["attempts"]
        if not made:
            return None
        skill = mastery.next_skill(made, self.asking.order, data["chosen"])
        return _row(self.asking.families[skill], mastery.standings(made))

    def on_choose(self, data: Json, skill: str) -> None:
        """Ask about a skill. Its open question is taken up again, so that leaving does not swap it for another."""
        if skill not in self.asking.order:
            raise FarmError("room.not_allowed")
        data["chosen"], data["asking"] = skill, True
        made = data["attempts"]
        if not made or made[-1]["family"] != skill or attempts.is_over(made[-1]):
            self.asking.ask(data, skill)

    def marks(self, data: Json, progress: str) -> Marks:
        return Marks(data, progress, attempts=attempts.begun(data))

    def score(self, marks: Marks) -> tuple[int, int]:
        return attempts.totals(marks.attempts, marks.data)

    def headline(self, marks: Marks) -> Message:
        right, count = self.score(marks)
        return say("summary.repeats", right=right, count=count)

    def asked(self, marks: Marks) -> list[Asked]:
        return self.asking.asked(marks)

    def grid_cell(self, marks: Marks) -> str:
        latest = [*filter(attempts.is_decided, marks.attempts[-STUCK_AFTER - 1 :])][-STUCK_AFTER:]
        is_stuck = len(latest) == STUCK_AFTER and not any(map(attempts.is_clean, latest))
        return "stuck" if is_stuck else super().grid_cell(marks)

    def findings(self, of_class: Sequence[Marks], is_revealed: bool, is_released: bool) -> Json:
        rows: dict[str, PracticeReport] = {}
        for marks in of_class:
            names = {attempt["family"]: attempt["skill"] for attempt in marks.attempts}
            for id, standing in mastery.standings(marks.attempts).items():
                row = rows.setdefault(id, {"name": Text.from_pair(names[id]), "tried": 0, "have_it": 0})
                row["tried"] += 1
                row["have_it"] += standing.has_it
        return {"skills": list(rows.values())}

    @classmethod
    def from_outline(cls, outline: Json) -> Screen:
        screen = cls([])
        screen.is_outline = True
        return screen

    def restored(self, given: Any, generated: list[Any], version: Version) -> tuple[Json, bool]:
        data, _ = self.asking.restored(given, generated, version)
        return data, self.done(data)
