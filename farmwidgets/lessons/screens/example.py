"""A worked example, which the pupil uncovers one step at a time."""

from typing import Annotated, Any, TypedDict

from farmwidgets.core.errors import whole
from farmwidgets.lessons.screens.marks import Blank
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.writing.prose import Prose
from farmwidgets.ui.states import Json, Rich


class ExampleView(TypedDict):
    steps: list[Rich]
    left: int
    diagram: Annotated[Json, "FillView"] | None


class Example(Screen):
    kind, minutes = "example", 2

    def __init__(self, steps: list[Prose], diagram: Json | None = None) -> None:
        self.steps, self.diagram = steps, diagram

    def subject(self) -> Any:
        return [step.filled("en") for step in self.steps]

    def start(self) -> Json:
        return {"shown": 0}

    def view(self, data: Json) -> ExampleView:
        shown = data["shown"]
        return {
            "steps": [*self.steps[:shown]],
            "left": len(self.steps) - shown,
            "diagram": self.diagram if shown else None,
        }

    def done(self, data: Json) -> bool:
        return data["shown"] >= len(self.steps)

    def on_uncover(self, data: Json, steps: int) -> None:
        data["shown"] = max(data["shown"], whole(steps, "steps", 1, len(self.steps)))

    def exercise(self, trials: int | None = None) -> Blank:
        return {"reading": [*self.steps]}
