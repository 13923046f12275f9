"""The teacher's private view. The page that holds it is projected, so it sends nothing until it is opened."""

from collections.abc import Sequence
from typing import Protocol

from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.written import Mark
from farmwidgets.reports import pupil_work
from farmwidgets.reports.class_skills import Skills
from farmwidgets.reports.class_work import ClassWork
from farmwidgets.reports.desk_states import DeskState, Tab
from farmwidgets.reports.skills_export import skills_file
from farmwidgets.reports.sources import Class
from farmwidgets.ui.link import Link


class Holder(Protocol):
    """A room's dashboard, or the page of assignments."""

    def group(self) -> Class: ...

    def lesson_work(self) -> ClassWork | None:
        """On the lesson that is on show."""

    def all_work(self) -> Sequence[tuple[ClassWork, float]]:
        """On each of the class's lessons, with when it began."""


class Desk:
    """Its messages reach it through its holder."""

    def __init__(self, link: Link, holder: Holder) -> None:
        self.link, self.holder = link, holder
        self.tab: Tab | None = None
        self.pupil: int | None = None

    def state(self) -> DeskState | None:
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
            "skills": Skills(self.holder.all_work()).report() if tab == "skills" else None,
        }

    def on_desk(self, tab: Tab | None, pupil: int | None = None) -> None:
        """With no `tab`, it closes."""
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
        """`kind` is "xlsx" or a CSV's language."""
        self.link.download(*skills_file(self.holder.group(), self.holder.all_work(), kind, self.link.lang))
