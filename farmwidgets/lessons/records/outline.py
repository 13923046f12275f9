"""A lesson as JSON: enough to mark and report its work when its notebook has changed or gone."""

from farmwidgets.lessons.lesson import Lesson, Skill, Step
from farmwidgets.lessons.screens.identity import Identity
from farmwidgets.lessons.screens.screen import Screen, kinds
from farmwidgets.lessons.writing.text import Text
from farmwidgets.ui.states import Json


def of(lesson: Lesson) -> Json:
    """Return a lesson's outline."""
    return {"name": lesson.name, "title": lesson.title.pair(), "screens": [*map(_of_step, lesson.steps)]}


def _of_step(step: Step) -> Json:
    skill = {"skill": [step.skill.id, *step.skill.name.pair()]} if step.skill else {}
    place = {"phase": step.phase, "kind": step.screen.kind, "slot": step.slot}
    return place | {"text": step.text.pair(), "identity": list(step.identity)} | skill | step.screen.outline()


def lesson(outline: Json) -> Lesson:
    """Rebuild a lesson from its outline. Its work can be marked and reported, but it cannot be played."""
    built = Lesson("", id=outline["name"])
    built.title = Text.from_pair(outline["title"])
    for stored in outline["screens"]:
        screen, named = kinds().get(stored["kind"], Screen).from_outline(stored), stored.get("skill")
        text, identity = Text.from_pair(stored["text"]), Identity(*stored["identity"])
        skill = Skill(named[0], Text.from_pair(named[1:])) if named else None
        built.steps.append(
            Step(stored["phase"], text, screen, None, [], stored["slot"], identity, skill=skill)
        )
    return built
