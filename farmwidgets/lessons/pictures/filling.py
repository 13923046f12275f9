"""A diagram whose cells the pupil fills in. Each cell is marked as it is typed."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import count
from typing import NamedTuple, TypedDict

from farmwidgets.core import reading
from farmwidgets.core.errors import FarmError, expect, language, whole
from farmwidgets.core.reading import Reading
from farmwidgets.core.spelling import visible
from farmwidgets.i18n import rounded
from farmwidgets.lessons import marking
from farmwidgets.lessons.activity import Activity
from farmwidgets.lessons.questions import Try
from farmwidgets.lessons.text import Text
from farmwidgets.lessons.tries import checked_time
from farmwidgets.ui.states import Json, Rich, Words

LEAST_PLACES, EXACT_PLACES = 2, 6
SHOWN_AFTER = 3  # wrong tries, when a cell gives its value


class Cell(NamedTuple):
    name: Text
    value: Fraction
    written: Words
    is_blank: bool

    @property
    def places(self) -> int:
        """How many decimals a rounded answer needs: two, or more where two would round it to 0 or 1."""
        if self.value in (0, 1):
            return LEAST_PLACES
        return next(n for n in count(LEAST_PLACES) if rounded(self.value, n) not in (0, 1))

    @property
    def is_short(self) -> bool:
        """Whether the value is a whole number or a short decimal, which can be written out in full."""
        return rounded(self.value, EXACT_PLACES) == self.value

    def is_met_by(self, given: Reading) -> bool:
        return marking.Target(self.value, self.places).is_met_by(given)


class FillCell(TypedDict):
    text: Words
    state: str  # "given", "open", "wrong", "right" or "shown"


class Branch(TypedDict):
    label: Rich
    cell: int
    parent: int | None  # its cell


class FillView(TypedDict, total=False):
    """It has `cells`, and the rest of one shape."""

    cells: list[FillCell]
    hint: Rich | None
    columns: list[Rich]
    rows: list[Rich]
    bars: list[tuple[int, int]]
    branches: list[Branch]
    root: Words | None
    sets: list[Rich]


@lru_cache(1024)
def _read(text: str, lang: str, places: int, is_chance: bool) -> Reading | None:
    try:
        return marking.read_answer(text, lang, places, is_chance)
    except FarmError:
        return None


def _are_chances(values: Sequence[Fraction]) -> bool:
    return all(map(marking.is_probability, values)) and any(value.denominator > 1 for value in values)


def _chances(cells: list[Cell], columns: int) -> set[int]:
    """Return the cells that hold probabilities: all of them, or the rows of a table that add up to 1."""
    values = [cell.value for cell in cells]
    if _are_chances(values):
        return set(range(len(values)))
    found: set[int] = set()
    for start in range(0, len(values), columns) if columns else ():
        row = values[start : start + columns]
        if _are_chances(row) and 1 in (sum(row), sum(row[:-1])):  # its last cell may be the total
            found.update(range(start, start + columns))
    return found


def _state(tries: list[Try]) -> str:
    if any(made.right for made in tries):
        return "right"
    return "shown" if len(tries) >= SHOWN_AFTER else "wrong" if tries else "open"


class Fill(Activity):
    """Its data's `typed` has each try's cell, text, language and time.

    It has no verdict, so a corrected cell corrects the marks.
    """

    kind, minutes = "fill", 3

    def __init__(self, cells: list[Cell], shape: FillView, hint: Text | None = None) -> None:
        self.cells, self.shape, self.hint = cells, shape, hint
        self.blanks = [index for index, cell in enumerate(cells) if cell.is_blank]
        self._chances = _chances(cells, len(shape.get("columns", [])))
        self._has_counts = all(cell.value.denominator == 1 for cell in cells)

    def _asked(self, index: int) -> tuple[int, bool]:
        """Return what a question would tell the marker: the decimal places, and whether it is a probability."""
        return 0 if self._has_counts else self.cells[index].places, index in self._chances

    def subject(self) -> list[list[str | bool]]:
        return [[cell.name.plain("en"), cell.is_blank] for cell in self.cells]

    def start(self) -> Json:
        return {"typed": []}

    def check(self, data: Json) -> None:
        expect(data["typed"], "typed", list, "list")
        whole(len(data["typed"]), "tries", 0, 2 * SHOWN_AFTER * len(self.blanks))  # those of two tabs
        for index, text, lang, *_ in data["typed"]:
            if index not in self.blanks or text != visible(text[: reading.MAX_LENGTH]):
                raise ValueError("not a try at this diagram")
            language(lang)

    def merged(self, older: Json, newer: Json) -> Json:
        """Keep the tries of both tabs in the order of their times, up to the try that closes each box."""
        both = [*older["typed"], *(made for made in newer["typed"] if made not in older["typed"])]
        data = self.start()
        for made in sorted(both, key=lambda made: made[3]):
            cell, text, *_ = made
            is_right = self.tries(cell, {"typed": [made]})[0].right
            if self._is_new_try(data, cell, text) or (is_right and _state(self.tries(cell, data)) == "shown"):
                data["typed"].append(made)
        return data

    def stamp(self, data: Json, now: float) -> None:
        data["typed"] = [
            [cell, text, lang, checked_time(time[0] if time else now)]
            for cell, text, lang, *time in data["typed"]
        ]

    def tries(self, index: int, data: Json) -> list[Try]:
        typed = [
            (text, _read(text, lang, *self._asked(index)))
            for at, text, lang, *_ in data["typed"]
            if at == index
        ]
        return [
            Try(text, given and given.value, bool(given and self.cells[index].is_met_by(given)), None, 0)
            for text, given in typed
        ]

    def tried(self, data: Json) -> Iterator[tuple[Cell, list[Try]]]:
        for index in self.blanks:
            if tries := self.tries(index, data):
                yield self.cells[index], tries

    def missing(self, data: Json) -> list[Try]:
        """The tries at the cell that is giving the most trouble now, if any."""
        return max((tries for _, tries in self.tried(data) if _state(tries) == "wrong"), key=len, default=[])

    def outcome(self, data: Json) -> str:
        """A question's, but for one that is well started."""
        tried = [tries for _, tries in self.tried(data)]
        if not self.done(data):
            return "trying" if self.missing(data) else "started" if tried else "blank"
        if any(_state(tries) == "shown" for tries in tried):
            return "shown"
        return "first" if all(tries[0].right for tries in tried) else "later"

    def _is_open(self, index: int, data: Json) -> bool:
        return _state(self.tries(index, data)) in ("open", "wrong")

    def _seen(self, index: int, data: Json) -> FillCell:
        """A rounded answer gives way to the exact one."""
        cell, tries = self.cells[index], self.tries(index, data)
        state = _state(tries) if cell.is_blank else "given"
        if state in ("open", "wrong"):
            return {"text": str(tries[-1].given) if tries else "", "state": state}
        own = next((str(made.given) for made in tries if made.meaning == cell.value), None)
        return {"text": own or cell.written, "state": state}

    def view(self, data: Json) -> FillView:
        cells = [self._seen(index, data) for index in range(len(self.cells))]
        return {**self.shape, "cells": cells, "hint": self.hint if self.missing(data) else None}

    def untouched(self) -> Json:
        """Its view for a worksheet."""
        return dict(self.view(self.start()))

    def solved(self) -> Json:
        """Its view for a key, or a worked example."""
        cells = [
            {"text": cell.written, "state": "shown" if cell.is_blank else "given"} for cell in self.cells
        ]
        return {**self.shape, "cells": cells}

    def done(self, data: Json) -> bool:
        return not any(self._is_open(index, data) for index in self.blanks)

    def _is_new_try(self, data: Json, cell: int, text: str) -> bool:
        """Whether the box is open, and its text has changed since its last try."""
        return self._is_open(cell, data) and all(made.given != text for made in self.tries(cell, data)[-1:])

    def boxes(self, data: Json) -> list[str]:
        return [str(cell) for cell in self.blanks if self._is_open(cell, data)]

    def read_box(self, data: Json, box: str, text: str, lang: str) -> Reading:
        places, is_chance = self._asked(int(box))
        given = marking.read_answer(text, lang, places, is_chance)
        if is_chance:
            marking.check_probability(text, given)
        return given

    def enter(self, data: Json, box: str, text: str, lang: str) -> None:
        shown = visible(visible(text)[: reading.MAX_LENGTH])
        if shown and self._is_new_try(data, int(box), shown):
            data["typed"].append([int(box), shown, lang])

    def on_fill(self, data: Json, cell: int, text: str, lang: str) -> None:
        """Mark one box. No try is spent on what a question would refuse, or on a box that has not changed."""
        if cell not in self.blanks:
            raise FarmError("room.not_allowed")
        self.read_box(data, str(cell), text, lang)
        self.enter(data, str(cell), text, lang)
