"""Loading whatever a name stands for: a lesson's notebook, or a set that is made from several."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path

from farmwidgets.core.errors import FarmError, excerpt
from farmwidgets.lessons.lesson import Lesson
from farmwidgets.lessons.loading import catalogue, notebooks, sets, workshop
from farmwidgets.lessons.practice import quiz
from farmwidgets.lessons.practice.family import Topic
from farmwidgets.lessons.practice.problem import Problem
from farmwidgets.lessons.practice.quiz import QuestionVersions
from farmwidgets.lessons.screens.settings import Version
from farmwidgets.ui.scheduler import Scheduler, Stepper


class SetLoading:
    """Loads the notebooks of a set, and builds its lesson. Its `name` is then that of the settled recipe."""

    def __init__(self, scheduler: Scheduler, folder: Path, name: str, then: Callable[[], None]) -> None:
        self.name, self._then = name, then
        self.lesson: Lesson | None = None
        self._fault: FarmError | None = None
        self._parts: list[notebooks.Loading] = []
        try:
            self._recipe = sets.Recipe.named(name)
        except FarmError as fault:
            self._fault = fault
            return
        self._parts = [
            notebooks.Loading(scheduler, folder, part, self._loaded) for part in self._recipe.lessons
        ]
        self._build()

    def _loaded(self) -> None:
        if self.pending and len(self._parts) == len(self._recipe.lessons):
            self._build()
        self._then()

    def topics(self) -> list[Topic]:
        lessons = ((part.name, part.lesson) for part in self._parts)
        return [Topic(name, lesson.title, [*lesson.families.values()]) for name, lesson in lessons if lesson]

    def _build(self) -> None:
        topics = self.topics()
        if len(topics) < len(self._parts):
            return
        try:
            recipe = self._recipe.settled(topics)
            self.lesson, self.name = sets.built(recipe, topics), recipe.name
        except FarmError as fault:
            self._fault = fault

    @property
    def fault(self) -> FarmError | None:
        return self._fault or next((part.fault for part in self._parts if part.fault), None)

    @property
    def pending(self) -> bool:
        return self.lesson is None and self.fault is None

    def close(self) -> None:
        for part in self._parts:
            part.close()


Loading = notebooks.Loading | SetLoading | workshop.WorkshopLoading


def start(scheduler: Scheduler, folder: Path, name: str, then: Callable[[], None]) -> Loading:
    """Start to load a lesson or a set, to be played. The caller closes what is returned."""
    if workshop.is_name(name):
        return workshop.WorkshopLoading(name)
    return (SetLoading if sets.is_built(name) else notebooks.Loading)(scheduler, folder, name, then)


def now(folder: Path, name: str) -> tuple[Lesson, Loading]:
    """Load a lesson or a set, and wait for it. The caller closes the loading."""
    loading = start(stepper := Stepper(), folder, name, lambda: None)
    while stepper.step():
        pass
    if loading.lesson is None:
        loading.close()
        raise loading.fault or FarmError("lesson.unknown", name=name)
    return loading.lesson, loading


def versions(
    folder: Path, recipe: sets.Recipe, count: int
) -> Iterator[list[tuple[QuestionVersions, Problem]]]:
    """Yield the questions of a quiz's first versions."""
    _, loading = now(folder, recipe.name)
    with closing(loading):
        assert isinstance(loading, SetLoading)
        topics = sets.with_exam_questions(loading.topics())
        questions = quiz.questions(topics, sets.Recipe.named(loading.name).picked, recipe.seed)
        for number in range(count):
            yield [(question, question.problem(Version(number))) for question in questions]


def lessons_named(folder: Path, given: Iterable[object]) -> list[str]:
    """Return the names of lessons, each given by its number in the course, its notebook's name, or that file's path."""
    # A notebook that does not run is accepted here, so that loading it can name its fault.
    known = [name for name, found in catalogue.listings(folder).items() if found["has_families"] is not False]
    found = []
    for one in given:
        name = Path(str(one)).name.removesuffix(".ipynb")
        numbered = [other for other in known if name.isdecimal() and other.startswith(f"lesson-{name:0>2}-")]
        if name not in known and not numbered:
            raise FarmError("set.unknown", name=excerpt(one), names=known)
        found.append(name if name in known else numbered[0])
    return list(dict.fromkeys(found))
