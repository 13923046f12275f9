"""Lessons of one workshop screen, for a room or an assignment. As with a set, the name says all of such a lesson.

It is `experiment/ID` for the gallery's, `experiment/PACKED/TITLE` for any other, or `design/GAME`.
"""

from farmwidgets.core import packing
from farmwidgets.core.errors import FarmError
from farmwidgets.i18n import translate
from farmwidgets.lessons.lesson import Lesson
from farmwidgets.lessons.pictures.designer import Designer
from farmwidgets.lessons.pictures.sampler import Sampler
from farmwidgets.lessons.screens.identity import digest
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.writing.text import PAIR, Text
from farmwidgets.workshop.designs.model import KITS
from farmwidgets.workshop.experiments import gallery
from farmwidgets.workshop.experiments.model import BuiltExperiment

EXPERIMENT, DESIGN = "experiment/", "design/"


def is_name(name: str) -> bool:
    return name.startswith((EXPERIMENT, DESIGN))


def ready_names() -> list[str]:
    return [*(EXPERIMENT + id for id in gallery.gallery()), *(DESIGN + game for game in KITS)]


def name_of(experiment: BuiltExperiment) -> str:
    return EXPERIMENT + (gallery.id_of(experiment) or f"{packing.as_text(experiment)}/{experiment['name']}")


def title(name: str, lang: str) -> str:
    """`course.js` gives the same."""
    _, what, *typed = name.split("/", 2)
    if name.startswith(DESIGN):
        return translate(lang, "workshop.title.design", game=what)
    own = translate(lang, f"gallery.{what}") if what in gallery.gallery() else "".join(typed)
    return (
        translate(lang, "workshop.title.experiment", name=own)
        if own
        else translate(lang, "workshop.title.unnamed")
    )


def of_screen(screen: Screen, id: str, heading: list[str]) -> Lesson:
    """`heading` is its title in each language. It is a user's text, and so holds no formula."""
    lesson = Lesson("", id=id)
    lesson.title = Text.from_pair(heading)
    task = [translate(lang, f"{screen.kind}.task") for lang in PAIR]
    lesson.add_screen("workshop", Text.from_pair(task), screen, id=screen.kind)
    return lesson


class WorkshopLoading:
    """It has its `lesson` or its `fault` at once."""

    pending = False

    def __init__(self, name: str) -> None:
        self.name = name
        self.lesson: Lesson | None = None
        self.fault: FarmError | None = None
        what = name.split("/")[1]
        try:
            screen = Designer(what) if name.startswith(DESIGN) else Sampler(gallery.from_link(what))
            self.lesson = of_screen(
                screen, f"{screen.kind}-{digest(name)}", [title(name, lang) for lang in PAIR]
            )
        except FarmError as fault:
            self.fault = fault

    def close(self) -> None:
        """It has no process to end."""
