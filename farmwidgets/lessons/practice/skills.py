"""The practice screen. It keeps a pupil on a skill until they have it, and brings old skills back."""

from collections.abc import Sequence
from typing import NamedTuple

from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.activity import Activity
from farmwidgets.lessons.practice import attempts, mastery
from farmwidgets.lessons.practice.drill import Drill
from farmwidgets.lessons.practice.family import LEVELS, Family
from farmwidgets.lessons.practice.mastery import Standing
from farmwidgets.lessons.states import PracticeView, SkillRow, SkillsView
from farmwidgets.lessons.terms import Terms
from farmwidgets.lessons.text import Text
from farmwidgets.ui.states import Json


class Topic(NamedTuple):
    """A lesson, and the families that practise it."""

    name: str
    title: Text
    families: list[Family]


def _row(family: Family, known: dict[str, Standing]) -> SkillRow:
    standing = known.get(family.id, Standing())
    return {
        "id": family.id,
        "name": family.skill,
        "earned": standing.earned,
        "most": mastery.RUN * len(LEVELS),
        "has_it": standing.has_it,
    }


class Asking(Drill):
    """The practice screen while a question is on show."""

    kind, way_back = "practising", "skills"

    def __init__(self, families: Sequence[Family], earlier: Sequence[Family]) -> None:
        super().__init__([*earlier, *families])
        self.order = list(dict.fromkeys(family.id for family in families))

    def view(self, data: Json) -> PracticeView:
        made = data["attempts"]
        attempt = made[-1]
        before = mastery.standings(made[:-1]).get(attempt["family"], Standing())
        skill = _row(self.families[attempt["family"]], mastery.standings(made))
        working_on = [name for id, name in attempts.held(made[:-1]).items() if id in attempt["offers"]]
        return {
            **super().view(data),
            "skill": skill,
            "level": attempt["level"],
            "is_review": before.had_it and attempt["family"] != data["chosen"],
            "just_got_it": skill["has_it"] and not before.has_it,
            "watch_for": [attempts.words(name) for name in working_on],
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


class Practice(Activity):
    """The list of skills, with the pupil's progress."""

    kind = "practice"

    def __init__(self, topics: Sequence[Topic], earlier: Sequence[Family] = ()) -> None:
        """`earlier` families are not listed. They come back as reviews, for a pupil who has had them."""
        self.topics = topics
        self.asking = Asking([family for topic in topics for family in topic.families], earlier)

    def start(self) -> Json:
        return {"attempts": [], "chosen": "", "asking": False}

    def check(self, data: Json) -> None:
        self.asking.check(data)

    def merged(self, older: Json, newer: Json) -> Json:
        return self.asking.merged(older, newer)

    def stamp(self, data: Json, now: float) -> None:
        self.asking.stamp(data, now)

    def under(self, terms: Terms, data: Json) -> Activity:
        is_asking = (
            data["asking"] and data["attempts"] and data["attempts"][-1]["family"] in self.asking.families
        )
        return self.asking if is_asking and data["chosen"] in self.asking.order else self

    def done(self, data: Json) -> bool:
        known = mastery.standings(data["attempts"])
        return bool(known) and all(id in known and known[id].has_it for id in self.asking.order)

    def view(self, data: Json) -> SkillsView:
        known = mastery.standings(data["attempts"])
        return {
            "topics": [
                {"lesson": name, "title": title, "skills": [_row(family, known) for family in families]}
                for name, title, families in self.topics
            ],
            "watch_for": [attempts.words(name) for name in attempts.held(data["attempts"]).values()],
            "carry_on": self._carry_on(data),
        }

    def _carry_on(self, data: Json) -> SkillRow | None:
        made = data["attempts"]
        if not made:
            return None
        skill = mastery.next_skill(made, self.asking.order, data["chosen"])
        return _row(self.asking.families[skill], mastery.standings(made))

    def on_choose(self, data: Json, skill: str) -> None:
        """An open question of that skill is taken up again, so that leaving it does not swap it for another."""
        if skill not in self.asking.order:
            raise FarmError("room.not_allowed")
        data["chosen"], data["asking"] = skill, True
        made = data["attempts"]
        if not made or made[-1]["family"] != skill or attempts.is_over(made[-1]):
            self.asking.ask(data, skill)
