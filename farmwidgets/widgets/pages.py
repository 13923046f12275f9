"""The app's other pages, as widgets."""

from collections.abc import Iterable
from typing import Any

from farmwidgets.lessons.lesson import Lesson
from farmwidgets.lessons.loading import notebooks
from farmwidgets.lessons.pages.lesson_page import SoloLessonPage
from farmwidgets.lessons.pages.practice_page import practice_page, quiz_page
from farmwidgets.lessons.pages.teaching import PaperPage, TeacherPage
from farmwidgets.lessons.records.work import Work
from farmwidgets.playing.address import query
from farmwidgets.playing.lab import LabPage
from farmwidgets.playing.layouts import LayoutChoice
from farmwidgets.playing.projector import ProjectorPage
from farmwidgets.ui.page import Page
from farmwidgets.widgets.base import PageWidget


class LessonWidget(PageWidget):
    def __init__(self, lesson: Lesson) -> None:
        super().__init__(lambda link: SoloLessonPage(link, Work(lesson)))


class Practice(PageWidget):
    """Generated questions on the skills of these lessons, or of all those in the current folder."""

    def __init__(self, lessons: Iterable[int | str] | None = None, **options: Any) -> None:
        super().__init__(lambda link: practice_page(link, notebooks.here(), lessons), **options)


class Quiz(PageWidget):
    """One version of the exit ticket that `farmwidgets quiz` gives for these lessons and this seed."""

    def __init__(
        self,
        lessons: Iterable[int | str],
        *,
        seed: int = 0,
        version: int = 1,
        questions: int = 0,
        **options: Any,
    ) -> None:
        super().__init__(
            lambda link: quiz_page(link, notebooks.here(), lessons, seed, version, questions), **options
        )


class StrategyLab(PageWidget):
    """Sets a strategy with sliders and switches, and measures it over thousands of games."""

    def __init__(self, game: str = "ferme", **options: Any) -> None:
        super().__init__(lambda link: LabPage(link, game), **options)


class Projector(PageWidget):
    """Big dice and the market, for a class that plays on paper."""

    def __init__(self, **options: Any) -> None:
        super().__init__(lambda link: ProjectorPage(link, LayoutChoice.served()), **options)


class TeacherNotes(PageWidget):
    """The aim, plan and answer key of each lesson in the current folder."""

    def __init__(self, **options: Any) -> None:
        super().__init__(lambda link: TeacherPage(link, notebooks.here(), query("lesson")), **options)


class Paper(PageWidget):
    """Sheets, cards, boards and worksheets to print."""

    def __init__(self, **options: Any) -> None:
        super().__init__(
            lambda link: PaperPage(link, notebooks.here(), query("lesson"), LayoutChoice.served()), **options
        )


class _Elsewhere(Page):
    view = "dashboard"


class Dashboard(PageWidget):
    """A class's room. Rooms live in the server, so the browser talks to it and not to this kernel."""

    def __init__(self, **options: Any) -> None:
        super().__init__(_Elsewhere, **options)
