"""The teacher's pages, as widgets."""

from farmwidgets.lessons import course
from farmwidgets.lessons.teaching import PaperPage, TeacherPage
from farmwidgets.playing.layouts import LayoutChoice
from farmwidgets.widgets.base import PageWidget, query


class TeacherNotes(PageWidget):
    """The aim, plan and answer key of each lesson in the current folder."""

    def __init__(self) -> None:
        super().__init__(TeacherPage(course.here(), query("lesson")))


class Paper(PageWidget):
    """Sheets, cards, boards and worksheets to print."""

    def __init__(self) -> None:
        super().__init__(PaperPage(course.here(), query("lesson"), LayoutChoice.served()))
