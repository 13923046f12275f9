"""Practice or a quiz for one pupil, with no room."""

from collections.abc import Iterable
from pathlib import Path

from farmwidgets.core.errors import FarmError, listed, whole
from farmwidgets.lessons.loading import catalogue, opening, sets
from farmwidgets.lessons.pages.lesson_page import SoloLessonPage
from farmwidgets.lessons.practice.quiz import MOST_QUESTIONS, MOST_VERSIONS
from farmwidgets.lessons.records.work import Work
from farmwidgets.lessons.screens.settings import Version
from farmwidgets.ui.link import Link


class SetPage(SoloLessonPage):
    def __init__(self, link: Link, folder: Path, recipe: sets.Recipe, version: int = 0) -> None:
        self._version = Version(version)
        lesson, self._loading = opening.now(folder, recipe.name)
        super().__init__(link, Work(lesson))

    def close(self) -> None:
        self._loading.close()


def practice_page(link: Link, folder: Path, lessons: Iterable[object] | None = None) -> SetPage:
    """Return the practice page for these lessons, or for all those of the folder that run."""
    if lessons is not None:
        return SetPage(
            link,
            folder,
            sets.Recipe.new("practice", opening.lessons_named(folder, listed(lessons, "lessons"))),
        )
    names = catalogue.practised(folder)[: sets.MOST_LESSONS]
    while True:
        try:
            return SetPage(link, folder, sets.Recipe.new("practice", names))
        except FarmError as fault:
            if fault.key != "lesson.broken":
                raise
            names.remove(Path(fault.values["name"]).stem)


def quiz_page(
    link: Link, folder: Path, lessons: Iterable[object], seed: int, version: int, questions: int
) -> SetPage:
    number = whole(version, "version", 1, MOST_VERSIONS)
    names = tuple(opening.lessons_named(folder, listed(lessons, "lessons")))
    questions, seed = whole(questions, "questions", 0, MOST_QUESTIONS), whole(seed, "seed", 0, sets.MOST_SEED)
    page = SetPage(link, folder, sets.Recipe.new("ticket", names, questions)._replace(seed=seed), number - 1)
    page.work.lesson.name += f"-{number}"  # so that the browser keeps each version apart
    return page
