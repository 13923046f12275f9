"""The messages that change the design on a Designer."""

import copy
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from farmwidgets import games
from farmwidgets.core.errors import FarmError
from farmwidgets.core.plain_text import visible
from farmwidgets.lessons.pictures.tool import Tool, item
from farmwidgets.ui.page import uploaded
from farmwidgets.ui.states import Json
from farmwidgets.workshop.designs import model, painting
from farmwidgets.workshop.designs.model import Design

BLANK = "blank"


def starting_design(game: str, layout: Any) -> Design:
    """`layout` is "blank", or anything that names a layout of this game."""
    return model.blank(game) if layout == BLANK else model.of_layout(games.layout_for(game, layout))


def is_same_board(one: Design, other: Design) -> bool:
    return {**one, "name": ""} == {**other, "name": ""}


class DesignerEditor(Tool):
    """Its data's `design` is None until the pupil has changed the screen's own.

    `earlier` has the last version that was tested: its `design`, its `findings` and the pupil's `guess`.
    """

    own: Design
    keeps_game: bool

    def design_in(self, data: Json) -> Design:
        return data["design"] or self.own

    def replace(self, data: Json, design: Design) -> None:
        model.check_limits(design)
        if self.keeps_game and design["game"] != self.own["game"]:
            raise FarmError("layout.other_game", found=design["game"], wanted=self.own["game"])
        if design == (before := self.design_in(data)):
            return
        self.remember(data)
        data["design"] = design
        if not is_same_board(before, design):
            earlier = data["earlier"]
            if data["test"]:
                earlier = {"design": before, "findings": data["test"]["own"], "guess": data["guess"]}
            is_comparable = earlier and earlier["design"]["game"] == design["game"]
            data.update(earlier=earlier if is_comparable else None, test=None, guess=None, game=None)

    def restore(self, data: Json, earlier: Json) -> None:
        """Undoing a new name keeps the test that has been run since."""
        now, then = self.design_in(data), self.design_in(earlier)
        data.update({"design": earlier["design"]} if now != then and is_same_board(now, then) else earlier)

    @contextmanager
    def _changing(self, data: Json) -> Iterator[Design]:
        design = copy.deepcopy(self.design_in(data))
        yield design
        self.replace(data, design)

    def on_begin(self, data: Json, game: str, layout: str) -> None:
        """Start from a blank, or from a bundled layout."""
        if layout not in (BLANK, *games.LAYOUTS):  # never a path, since it comes from the browser
            raise FarmError("room.not_allowed")
        self.replace(data, {**starting_design(game, layout), "name": ""})

    def on_open(self, data: Json, file: str) -> None:
        self.replace(data, model.of_layout(games.layout_from(uploaded(file))))

    def on_name(self, data: Json, name: str) -> None:
        with self._changing(data) as design:
            design["name"] = visible(name)

    def on_paint(self, data: Json, cells: list[list[int]], mark: str) -> None:
        with self._changing(data) as design:
            if len(mark) != 1 or any(len(cell) != 2 for cell in cells):
                raise FarmError("error.message", what="cells")
            painting.paint(design, cells, mark)

    def on_resize(self, data: Json, width: int | None = None, height: int | None = None) -> None:
        with self._changing(data) as design:
            rows = design["rows"]
            painting.resize(
                design, len(rows[0]) if width is None else width, len(rows) if height is None else height
            )

    def on_number(self, data: Json, key: str, value: int) -> None:
        with self._changing(data) as design:
            design["numbers"][key] = value

    def on_crop(self, data: Json, crop: int, name: str) -> None:
        with self._changing(data) as design:
            item(design["crops"], crop)
            design["crops"][crop] = visible(name)

    def on_card(self, data: Json, card: int, place: int, value: int) -> None:
        """Change one of a card's numbers."""
        with self._changing(data) as design:
            item(numbers := item(design["cards"], card), place)
            numbers[place] = value

    def on_copy_card(self, data: Json, card: int) -> None:
        with self._changing(data) as design:
            design["cards"].append([*item(design["cards"], card)])

    def on_remove_card(self, data: Json, card: int) -> None:
        with self._changing(data) as design:
            item(design["cards"], card)
            del design["cards"][card]
            design["numbers"]["cards_dealt"] = min(
                design["numbers"]["cards_dealt"], max(len(design["cards"]), 1)
            )
