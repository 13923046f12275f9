"""The teacher's private view. The page that holds it is projected, so it sends nothing until it is opened."""

from typing import Protocol

from farmwidgets.classes import pupil_work
from farmwidgets.classes.class_skills import ClassAnswers, Skills
from farmwidgets.classes.class_work import ClassWork
from farmwidgets.classes.private_states import PrivateViewState, Tab
from farmwidgets.classes.skills_export import skills_file
from farmwidgets.classes.sources import Class
from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.screens.written import Mark
from farmwidgets.ui.link import Link
from farmwidgets.ui.page import Part


class Holder(Protocol):
    """A room's dashboard, or the page of assignments."""

    def group(self) -> Class: ...

    def lesson_work(self) -> ClassWork | None:
        """Return the class's work on the lesson that is on show."""

    def all_answers(self) -> ClassAnswers:
        """Return what the class has answered in all its lessons."""


class PrivateView(Part):
    """The private view of one dashboard or page of assignments, which passes its messages on."""

    def __init__(self, link: Link, holder: Holder) -> None:
        self.link, self.holder = link, holder
        self.tab: Tab | None = None
        self.pupil: int | None = None

    def state(self) -> PrivateViewState | None:
        if self.tab is None:
            return None
        work, pupil = self.holder.lesson_work(), self.pupil
        tab = self.tab if work else "skills"
        return {
            "tab": tab,
            "has_lesson": work is not None,
            "grid": pupil_work.grid(work) if work and tab == "grid" else None,
            "pupil": pupil_work.typed_by(work, pupil)
            if work and pupil and pupil in work.room.pupils
            else None,
            "written": pupil_work.written(work) if work and tab == "written" else None,
            "skills": Skills(self.holder.all_answers()).report() if tab == "skills" else None,
        }

    def on_private_view(self, tab: Tab | None, pupil: int | None = None) -> None:
        """Open the private view at a tab, or close it if `tab` is None."""
        self.tab, self.pupil = tab, pupil

    def on_mark(self, pupil: int, screen: int, mark: Mark | None) -> None:
        self._work().judge(pupil, screen, mark=mark)

    def on_pick(self, pupil: int, screen: int, on: bool) -> None:
        self._work().judge(pupil, screen, picked=on)

    def _work(self) -> ClassWork:
        if (work := self.holder.lesson_work()) is None:
            raise FarmError("class.no_activity")
        return work

    def on_export_skills(self, kind: str) -> None:
        """Download the class's skills. `kind` is "xlsx" or a CSV's language."""
        group, answered = self.holder.group(), self.holder.all_answers()
        self.link.download(*skills_file(group.label, answered, group.hides_names, kind, self.link.lang))
