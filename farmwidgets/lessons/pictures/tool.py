"""What the two workshop tools share: undo, and their lines in a summary and in the private view."""

import copy
from typing import Any, TypedDict

from farmwidgets.core.errors import whole
from farmwidgets.lessons.screens.marks import Asked, Marks
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.playing.states import Scene
from farmwidgets.ui.states import Json, Words

MOST_UNDONE = 30  # changes


class Sharing(TypedDict):
    parameter: str  # of a link
    packed: str
    file_name: str
    file: str | None  # None while the work could not be opened from a file


class Tool(Screen):
    """Its data's `undo` lists what the rest of the data was before each of the latest changes."""

    def remember(self, data: Json) -> None:
        """Call it before a change that can be undone."""
        before = copy.deepcopy({key: value for key, value in data.items() if key != "undo"})
        data["undo"] = [*data["undo"], before][-MOST_UNDONE:]

    def check_one(self, data: Json) -> None:
        """Raise, in any way, if the data is impossible. Its `undo` is checked apart."""
        raise NotImplementedError

    def check(self, data: Json) -> None:
        whole(len(data["undo"]), "undo", 0, MOST_UNDONE)
        for one in (data, *data["undo"]):
            self.check_one(one)

    def on_undo(self, data: Json) -> None:
        if data["undo"]:
            self.restore(data, data["undo"].pop())

    def restore(self, data: Json, earlier: Json) -> None:
        """Take `data` back to what it was before the latest change."""
        raise NotImplementedError

    def lines(self, data: Json) -> list[Words]:
        """Return what the pupil has built and found, in sentences."""
        raise NotImplementedError

    def board(self, data: Json) -> Scene | None:
        return None

    def summary(self, marks: Marks, is_released: bool) -> Json:
        return {"given": [] if marks.outcome == "untouched" else self.lines(marks.data)}

    def asked(self, marks: Marks) -> list[Asked]:
        if marks.outcome == "untouched":
            return []
        return [Asked(marks.outcome, lines=self.lines(marks.data), board=self.board(marks.data))]


def item(items: list[Any], index: int) -> Any:
    """Return the item of a list that a message names."""
    return items[whole(index, "index", 0, len(items) - 1)]
