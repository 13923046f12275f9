"""The part of the teacher's page that makes an assignment."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypedDict

from farmwidgets import games
from farmwidgets.assignments.assignment import Assignment, screen_id
from farmwidgets.assignments.marking import Marker
from farmwidgets.assignments.states import LessonScreens
from farmwidgets.classes import activities, markbook, register
from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.loading import notebooks, opening, sets, skill_list
from farmwidgets.lessons.pages.skill_picker import SkillPicker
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
        self.picker = SkillPicker(link, marker.folder)
        self.screens: LessonScreens | None = None

    def on_screens(self, lesson: str | None) -> None:
        """List a lesson's screens, so that the teacher can leave some out."""
        self.screens = None
        if lesson:
            steps = notebooks.load(self.marker.folder, lesson).steps
            self.screens = {
                "lesson": lesson,
                "screens": [
                    {"id": screen_id(step), "phase": step.phase, "text": step.text, "is_core": step.is_core}
                    for step in steps
                ],
            }

    def on_make(
        self, activity: str, layout: str, options: AssignmentOptions, skipped: list[str] | None = None
    ) -> None:
        book, sheet = (
            self.marker.book,
            self.layouts.pick(activity, layout) if activity in games.GAMES else None,
        )
        left_out = ".".join(sorted(skipped or []))
        assignment = Assignment.new(
            activity, options["code"], sheet, options["lang"], options["send_to"], left_out
        )
        if assignment.id in book.folder("activity"):
            raise FarmError("assign.exists", code=assignment.code)
        classes = [register.checked_class(book, id) for id in options["classes"]]
        self.marker.learn(replace(assignment, due=activities.checked_day(options["due"])), book.now())
        activities.set_classes(book, assignment.id, classes)
        self._show(assignment.id)

    def _set(self, recipe: sets.Recipe, options: AssignmentOptions) -> None:
        _, loading = opening.now(self.marker.folder, recipe.name)
        loading.close()
        self.on_make(loading.name, "", options)

    def on_set(self, kind: sets.Kind, lessons: list[str], questions: int, options: AssignmentOptions) -> None:
        self._set(self.picker.recipe(kind, lessons, questions), options)

    def on_set_hard_skills(self, class_id: str) -> None:
        """Set a class an exit ticket on the skills that it found hard."""
        book, skills = self.marker.book, self.picker.skills
        steps = markbook.class_skills(book, register.checked_class(book, class_id)).next_steps()
        recipe = skill_list.quiz_on_hard([step["id"] for step in steps], skills)
        self._set(
            recipe, {"lang": self.link.lang, "code": "", "classes": [class_id], "due": "", "send_to": ""}
        )

    def on_layout(self, data: str, game: str) -> None:
        self.link.reply(summary=self.layouts.upload(data, game).summary().text(self.link.lang))
