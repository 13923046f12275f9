"""The part of the teacher's page that makes an assignment."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypedDict

from farmwidgets import games
from farmwidgets.assignments.assignment import Assignment
from farmwidgets.assignments.marking import Marker
from farmwidgets.classes import activities, register
from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.loading import opening, sets
from farmwidgets.playing.layouts import LayoutChoice
from farmwidgets.ui.link import Link
from farmwidgets.ui.page import Part


class AssignmentOptions(TypedDict):
    lang: str
    code: str
    classes: list[str]
    due: str
    send_to: str


class SettingPart(Part):
    def __init__(
        self, link: Link, marker: Marker, layouts: LayoutChoice, show: Callable[[str], None]
    ) -> None:
        self.link, self.marker, self.layouts, self._show = link, marker, layouts, show

    def on_make(self, activity: str, layout: str, options: AssignmentOptions) -> None:
        book, sheet = (
            self.marker.book,
            self.layouts.pick(activity, layout) if activity in games.GAMES else None,
        )
        assignment = Assignment.new(activity, options["code"], sheet, options["lang"], options["send_to"])
        if assignment.id in book.folder("activity"):
            raise FarmError("assign.exists", code=assignment.code)
        classes = [register.checked_class(book, id) for id in options["classes"]]
        self.marker.learn(replace(assignment, due=activities.checked_day(options["due"])), book.now())
        activities.set_classes(book, assignment.id, classes)
        self._show(assignment.id)

    def on_set(self, kind: sets.Kind, lessons: list[str], questions: int, options: AssignmentOptions) -> None:
        _, loading = opening.now(self.marker.folder, sets.Recipe.new(kind, lessons, questions).name)
        loading.close()
        self.on_make(loading.name, "", options)

    def on_layout(self, data: str, game: str) -> None:
        self.link.reply(summary=self.layouts.upload(data, game).summary().text(self.link.lang))
