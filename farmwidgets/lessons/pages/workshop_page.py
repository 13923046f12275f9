"""A workshop tool on a page of its own. It is a lesson of one screen, so its work is kept as any lesson's is."""

import time
from collections.abc import Callable
from typing import Any

from farmwidgets.core.errors import FarmError
from farmwidgets.i18n import translate
from farmwidgets.lessons.loading import workshop
from farmwidgets.lessons.pages.lesson_page import SoloLessonPage
from farmwidgets.lessons.pages.states import WorkshopState
from farmwidgets.lessons.pictures.designer import Designer
from farmwidgets.lessons.pictures.sampler import Sampler
from farmwidgets.lessons.pictures.tool import Tool
from farmwidgets.lessons.practice import attempts
from farmwidgets.lessons.records.work import Work
from farmwidgets.lessons.screens.identity import digest
from farmwidgets.lessons.writing.text import PAIR
from farmwidgets.playing.address import query
from farmwidgets.ui.link import Link
from farmwidgets.ui.scheduler import LOCK
from farmwidgets.ui.states import Json
from farmwidgets.workshop.designs import model as designs
from farmwidgets.workshop.experiments import gallery, model


class WorkshopPage(SoloLessonPage):
    view = "workshop"

    def __init__(
        self, link: Link, tool: Tool, is_given: bool = False, link_fault: FarmError | None = None
    ) -> None:
        """Work on something that `is_given`, by a link or from Python, is kept apart from the reader's own."""
        id = f"{tool.kind}-{digest(tool.subject())}" if is_given else tool.kind
        lesson = workshop.of_screen(tool, id, [translate(lang, f"{tool.kind}.title") for lang in PAIR])
        super().__init__(link, Work(lesson))
        self.link_fault = link_fault
        self.changed: Callable[[], object] = lambda: None

    @property
    def data(self) -> Json:
        return self.work.data(self.work.steps[0])

    def state(self) -> WorkshopState:
        return {**super().state(), "link_fault": self.link_fault}

    def keep(self, record: Json) -> None:
        super().keep(record | {"at": self.work.at(0)["at"]})
        self.changed()

    def on_resume(self, record: Any) -> None:
        """What Python has already done here is newer than what the browser has kept."""
        self.on_merge(record)

    def change(self, edit: Callable[[Json], Any]) -> None:
        """Change the tool's data from Python. If `edit` returns slow work, that is done at once."""
        with LOCK:
            self.on_stop_work()
            data = attempts.copied(self.data)
            for _ in edit(data) or ():
                pass
            if data != self.data:
                self._store(self.work.steps[0], data, self.work.timed(time.time()))
            self.link.push()


def sampler_page(link: Link, experiment: Any = None) -> WorkshopPage:
    """With no `experiment`, it opens the one in the page's address. Whoever follows a link cannot see what it hides."""
    try:
        linked = gallery.from_link(text) if experiment is None and (text := query("experiment")) else None
    except FarmError as fault:
        return WorkshopPage(link, Sampler(), link_fault=fault)
    tool = Sampler(linked or experiment, can_edit=not (linked and model.has_hidden(linked)))
    return WorkshopPage(link, tool, is_given=tool.own is not None)


def designer_page(link: Link, game: str | None = None, layout: Any = None) -> WorkshopPage:
    """With no `game`, it opens the design in the page's address."""
    tool, fault = Designer(game or "chiyawa", layout or "classic"), None
    text = "" if game else query("design")
    try:
        tool = Designer.of_design(designs.from_link(text)) if text else tool
    except FarmError as cause:
        fault = cause
    tool.keeps_game = False
    return WorkshopPage(link, tool, is_given=bool(game or (text and not fault)), link_fault=fault)
