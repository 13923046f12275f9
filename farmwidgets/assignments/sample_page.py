"""The teacher's page with the sample class in place of their own book."""

from farmwidgets.assignments import sample_book
from farmwidgets.assignments.states import AssignmentsState
from farmwidgets.assignments.teacher_page import AssignmentsPage
from farmwidgets.classes import sample
from farmwidgets.core.errors import FarmError
from farmwidgets.ui import messages

# Nothing real can come in by these messages, and nothing that an inbox would take can go out.
ALLOWED = (
    *("hello", "ping", "show", "class_tab", "open_work", "focus", "reveal", "hide"),
    *("private_view", "mark", "pick"),
    *("export", "export_skills", "export_markbook", "export_class_skills"),
)


class SampleClassPage(AssignmentsPage):
    """Its book is only in memory. It never reads the book that the browser stores, and gives it nothing to store."""

    _has_begun = False

    def handler(self, action: object) -> messages.Handler:
        if action not in ALLOWED:
            raise FarmError("sample.not_here")
        return self.on_export if action == "export" else super().handler(action)

    def state(self) -> AssignmentsState:
        done = self.book.folder("activity").items()
        lesson = next((id for id, about in done if about["name"] == sample.LESSON), None)
        return {**super().state(), "is_sample": True, "sample_lesson": lesson, "is_unsaved": False}

    def on_hello(self, lang: str, site: str = "", version: str = "") -> None:
        super().on_hello(lang, site, version)
        if not self._has_begun:
            self._has_begun = True
            self._take(sample_book.filling(self.marker, self.lang))

    def on_export(self, kind: str) -> None:
        """A ZIP is refused, since it holds a file of marks for a real markbook."""
        if kind == "zip":
            raise FarmError("sample.not_here")
        self.results.on_export(kind)
