"""A diagram whose cells the pupil fills in. Each cell is marked as it is typed."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import count
from typing import Any, NamedTuple, TypedDict

from farmwidgets.answers import marking
from farmwidgets.answers.reading import MAX_LENGTH, Reading
from farmwidgets.core.errors import FarmError, expect, whole
from farmwidgets.core.plain_text import visible
from farmwidgets.i18n import rounded, say
from farmwidgets.lessons.screens import tries
from farmwidgets.lessons.screens.marks import Asked, Blank, Key, Marks
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.screens.settings import Version
from farmwidgets.lessons.screens.tries import NumberBox, Try, outcome_of, typed_reading
from farmwidgets.lessons.screens.wrong_answers import (
    QuestionFindings,
    WrongAnswer,
    commonest,
    counted,
    projected,
)
from farmwidgets.lessons.writing.text import Text
from farmwidgets.ui.states import Json, Rich, Words

LEAST_PLACES, EXACT_PLACES = 2, 6
OPEN = ("open", "wrong")  # the states of a box that can still be typed in
ByBox = dict[int, list[Try]]  # the tries at each box, by its cell's index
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
    """A diagram as it is drawn: its `cells`, and the keys of a table, a tree or a Venn diagram."""

    cells: list[FillCell]
    hint: Rich | None
    corner: Rich | None
    columns: list[Rich]
    rows: list[Rich]
    bars: list[tuple[int, int]]
    branches: list[Branch]
    root: Words | None
    sets: list[Rich]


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


def _state(made_so_far: list[Try]) -> str:
    if any(made.right for made in made_so_far):
        return "right"
    return "shown" if len(made_so_far) >= SHOWN_AFTER else "wrong" if made_so_far else "open"


def _is_new(earlier: list[Try], text: str) -> bool:
    """Return whether a box is open, and its text has changed since its last try."""
    return _state(earlier) in OPEN and all(made.given != text for made in earlier[-1:])


def _most_missed(by_box: ByBox) -> list[Try]:
    """Return the tries at the box that is giving the most trouble now, if any."""
    return max((made for made in by_box.values() if _state(made) == "wrong"), key=len, default=[])


def _outcome(by_box: ByBox) -> str:
    """Return a question's outcome, or "started" for a diagram that is unfinished and right so far."""
    states = set(map(_state, by_box.values()))
    if "wrong" in states:
        return "trying"
    if "open" in states:
        return "started" if len(states) > 1 else "blank"
    if "shown" in states:
        return "shown"
    return "first" if all(made[0].right for made in by_box.values()) else "later"


class Fill(Screen):
    """A table, a tree or a Venn diagram with boxes to fill in.

    Its data's `typed` lists the tries, each with its `cell`. It has no verdict, so a corrected cell corrects the marks.
    """

    kind, minutes, section = "fill", 3, "questions"
    drawn_as = "table"  # the kind of drawing that it is in a generated question

    def __init__(self, cells: list[Cell], shape: FillView, hint: Text | None = None) -> None:
        self.cells, self.shape, self.hint = cells, shape, hint
        self.blanks = [index for index, cell in enumerate(cells) if cell.is_blank]
        self._chances = _chances(cells, len(shape.get("columns", [])))
        self._has_counts = all(cell.value.denominator == 1 for cell in cells)

    def box(self, index: int) -> NumberBox:
        if index not in self.blanks:
            raise FarmError("room.not_allowed")
        return NumberBox(0 if self._has_counts else self.cells[index].places, index in self._chances)

    def subject(self) -> list[list[str | bool]]:
        return [[cell.name.plain("en"), cell.is_blank] for cell in self.cells]

    def start(self) -> Json:
        return {"typed": []}

    def check(self, data: Json) -> None:
        expect(data["typed"], "typed", list, "list")
        whole(len(data["typed"]), "tries", 0, 2 * SHOWN_AFTER * len(self.blanks))  # those of two tabs
        for stored in data["typed"]:
            if stored["cell"] not in self.blanks or stored["text"] != visible(stored["text"][:MAX_LENGTH]):
                raise ValueError("not a try at this diagram")
            self._marked(stored)

    def merged(self, older: Json, newer: Json) -> Json:
        """Keep the tries of both tabs in the order of their times, up to the try that closes each box."""
        data = self.start()
        for stored in tries.merged(older["typed"], newer["typed"]):
            earlier = self._tries(data)[stored["cell"]]
            if _is_new(earlier, stored["text"]) or (
                self._marked(stored).right and _state(earlier) == "shown"
            ):
                data["typed"].append(stored)
        return data

    def stamp(self, data: Json, now: float) -> None:
        tries.stamp(data["typed"], now)

    def _marked(self, stored: Json) -> Try:
        given = typed_reading(stored)
        is_right = bool(given and self.cells[stored["cell"]].is_met_by(given))
        return Try(stored["text"], given and given.value, is_right, None, 0)

    def _tries(self, data: Json) -> ByBox:
        found: ByBox = {index: [] for index in self.blanks}
        for stored in data["typed"]:
            found[stored["cell"]].append(self._marked(stored))
        return found

    def _seen(self, cell: Cell, made: list[Try]) -> FillCell:
        """Return a cell as the pupil sees it. A rounded answer gives way to the exact one."""
        state = _state(made) if cell.is_blank else "given"
        if state in OPEN:
            return {"text": str(made[-1].given) if made else "", "state": state}
        own = next((str(one.given) for one in made if one.meaning == cell.value), None)
        return {"text": own or cell.written, "state": state}

    def view(self, data: Json) -> FillView:
        by_box = self._tries(data)
        cells = [self._seen(cell, by_box.get(index, [])) for index, cell in enumerate(self.cells)]
        return {**self.shape, "cells": cells, "hint": self.hint if _most_missed(by_box) else None}

    def solved(self) -> Json:
        """Return its view with every box filled in, for a key or a worked example."""
        cells = [
            {"text": cell.written, "state": "shown" if cell.is_blank else "given"} for cell in self.cells
        ]
        return {**self.shape, "cells": cells}

    def done(self, data: Json) -> bool:
        return not self.boxes(data)

    def boxes(self, data: Json) -> list[str]:
        return [str(index) for index, made in self._tries(data).items() if _state(made) in OPEN]

    def read_box(self, data: Json, box: str, text: str, lang: str) -> Reading:
        return self.box(int(box)).read(text, lang)

    def enter(self, data: Json, box: str, text: str, lang: str) -> None:
        stored: Json = self.box(cell := int(box)).stored(text, lang) | {"cell": cell, "help": 0}
        if stored["text"] and _is_new(self._tries(data)[cell], stored["text"]):
            data["typed"].append(stored)

    def on_fill(self, data: Json, cell: int, text: str, lang: str) -> None:
        """Mark one box. No try is spent on what a question would refuse, or on a box that has not changed."""
        self.box(cell).read(text, lang)
        self.enter(data, str(cell), text, lang)

    def marks(self, data: Json, progress: str) -> Marks:
        by_box = self._tries(data)
        tried = [(self.cells[index], made) for index, made in by_box.items() if made]
        return Marks(data, _outcome(by_box), _most_missed(by_box), cells=tried)

    def is_missed(self, data: Json, is_released: bool) -> bool:
        return _outcome(self._tries(data)) == "shown"

    def summary(self, marks: Marks, is_released: bool) -> Json:
        right = sum(_state(made) == "right" for _, made in marks.cells)
        return {"given": [say("fill.score", count=right, boxes=len(self.blanks))]} if marks.cells else {}

    def asked(self, marks: Marks) -> list[Asked]:
        boxes = [Asked(outcome_of(made, 0), made, cell.written, box=cell.name) for cell, made in marks.cells]
        return [Asked(marks.outcome), *boxes] if boxes else []

    def columns(self, marks: Marks, lang: str) -> list[tuple[str, Any]]:
        typed = {cell: " → ".join(str(one.given) for one in made) for cell, made in marks.cells}
        return [(cell.name.plain(lang), typed.get(cell)) for cell in self.cells if cell.is_blank]

    def findings(self, of_class: Sequence[Marks], is_revealed: bool, is_released: bool) -> QuestionFindings:
        tried = [dict(marks.cells) for marks in of_class]
        wrong: list[WrongAnswer] = [
            {
                "cell": cell.name,
                "given": projected(made),
                "pupils": pupils,
                "why": say("fill.should_be", value=cell.written) if is_revealed else None,
            }
            for cell in self.cells
            for made, pupils in commonest(own.get(cell, []) for own in tried)
        ]
        found = counted(of_class, wrong)
        found["boxes"] = [(cell.name, cell.written) for cell in self.cells if is_revealed and cell.is_blank]
        return found

    def exercise(self, trials: int | None = None) -> Blank:
        return {"diagram": dict(self.view(self.start()))}

    def key(self) -> Key:
        return {"answer": "", "mistakes": [], "diagram": self.solved()}

    def outline(self) -> Json:
        return {"cells": [[cell.name.pair(), str(cell.value), cell.is_blank] for cell in self.cells]}

    @classmethod
    def from_outline(cls, outline: Json) -> Screen:
        cells = outline["cells"]
        return cls(
            [Cell(Text.from_pair(name), Fraction(value), value, blank) for name, value, blank in cells], {}
        )

    def condensed(self, data: Json, is_done: bool) -> Any:
        handed = ((stored["cell"], self.box(stored["cell"]).condensed(stored)) for stored in data["typed"])
        return [[cell, text, lang, time] for cell, (text, lang, _, time) in handed]

    def restored(self, given: Any, generated: list[Any], version: Version) -> tuple[Json, bool]:
        whole(len(given), "tries", 0, 2 * SHOWN_AFTER * len(self.blanks))
        typed = [
            self.box(cell).restored(text, lang, 0, *time) | {"cell": cell}
            for cell, text, lang, *time in given
        ]
        return {"typed": typed}, False
