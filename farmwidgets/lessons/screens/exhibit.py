"""A screen to read or look at: an explanation, an image, a figure or a widget."""

from typing import Any, TypedDict

from farmwidgets.core.errors import wrong_kind
from farmwidgets.lessons.screens.marks import Blank
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.writing import media
from farmwidgets.lessons.writing.prose import Prose
from farmwidgets.ui.states import Figure, Json, Rich


class ExhibitView(TypedDict, total=False):
    """What the screen shows, which is exactly one of these."""

    prose: Rich
    image: str
    figure: Figure
    widget: str  # its model's id


class Exhibit(Screen):
    kind, minutes, is_done_once_seen = "exhibit", 2, True

    def __init__(self, shown: ExhibitView) -> None:
        self.shown = shown

    def subject(self) -> Any:
        prose = self.shown.get("prose")
        return prose.filled("en") if isinstance(prose, Prose) else list(self.shown)

    def view(self, data: Json) -> ExhibitView:
        return self.shown

    def done(self, data: Json) -> bool:
        return bool(data.get("seen"))

    def exercise(self, trials: int | None = None) -> Blank | None:
        if "prose" in self.shown:
            return {"reading": [self.shown["prose"]]}
        return {"image": self.shown["image"]} if "image" in self.shown else None


def screen_for(given: Any) -> Screen:
    """Return the screen that shows what an author gave to `Lesson.show`."""
    if isinstance(given, Screen):
        return given
    if figure := media.figure_of(given):
        return Exhibit({"figure": figure})
    if hasattr(given, "model_id"):
        return Exhibit({"widget": given.model_id})
    if image := media.image_of(given):
        return Exhibit({"image": image})
    raise wrong_kind(given, "picture", "picture")
