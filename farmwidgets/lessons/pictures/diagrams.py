"""Tables, trees and Venn diagrams, as an author writes them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from numbers import Real
from typing import Any, NamedTuple

from farmwidgets.answers import marking
from farmwidgets.core.errors import expect, listed, whole, wrong_kind
from farmwidgets.core.game import FACES
from farmwidgets.i18n import translate
from farmwidgets.lessons.screens.fill import EXACT_PLACES, Branch, Cell, Fill, FillView
from farmwidgets.lessons.writing.text import PAIR, PlainText, Text, Wording
from farmwidgets.ui.states import Json
from farmwidgets.ui.words import Number

MOST_CELLS = 100
REGIONS = ("first", "both", "second", "neither")


class _Blank(NamedTuple):
    value: Any


def blank(value: Any) -> _Blank:
    """A cell of a table, a tree or a Venn diagram that the pupil must fill in."""
    return _Blank(value)


class _Unknown(NamedTuple):
    value: Any
    written: Text


def unknown(value: Any, written: Wording) -> _Unknown:
    """A cell that shows a letter or an expression, such as "2x", in the place of its value."""
    return _Unknown(value, Text(written))


def _label(given: Any) -> Text:
    return Text(str(given).replace("-", "−") if isinstance(given, Real) else given)


def _hint(given: Wording | None) -> Text | None:
    return None if given is None else Text(given)


def _name(*labels: Text) -> list[str]:
    """Return a cell's name. In French, a comma between two numbers would make one decimal of them."""
    return [translate(lang, "drawing.between").join(label.plain(lang) for label in labels) for lang in PAIR]


def _cell(name: list[str], given: Any) -> Cell:
    """Return a diagram's cell.

    A float is shown as a decimal, a Fraction in its lowest terms, and a text such as "2/4" as it is.
    """
    number = given.value if isinstance(given, _Blank | _Unknown) else given
    value = marking.exact(number, "cell")
    cell = Cell(Text((name[0], name[1]), literal=True), value, str(value), isinstance(given, _Blank))
    if isinstance(given, _Unknown):
        return cell._replace(written=PlainText(given.written))
    if isinstance(number, str) and "/" in number:
        return cell._replace(written=number)
    is_decimal = isinstance(number, float | str) and cell.is_short
    return cell._replace(written=Number(value, EXACT_PLACES)) if is_decimal else cell


class Table(Fill):
    """A two-way table to fill in.

    `rows` maps each row's heading to its cells, one for each of `columns`. Some are `blank(value)`.

    `corner` stands above the rows' headings, to say what the columns are.
    """

    def __init__(
        self,
        columns: Sequence[Any],
        rows: Mapping[Any, Sequence[Any]],
        hint: Wording | None = None,
        *,
        corner: Wording | None = None,
    ) -> None:
        expect(rows, "rows", Mapping, "dictionary")
        across, down = [*map(_label, listed(columns, "columns"))], [*map(_label, rows)]
        whole(len(across) * len(down), "cells", 1, MOST_CELLS)
        cells = []
        for row, values in zip(down, rows.values(), strict=True):
            if len(listed(values, "rows")) != len(across):
                raise wrong_kind(values, "rows", "row")
            cells += [_cell(_name(row, column), given) for column, given in zip(across, values, strict=True)]
        super().__init__(cells, {"columns": [*across], "rows": [*down]}, _hint(hint))
        if corner is not None:
            self.shape["corner"] = Text(corner)
        if len(down) == 1:
            self.drawn_as = "frequency-table" if self._has_counts else "probability-table"
        else:
            is_grid = all(label.plain("en").isdecimal() for label in [*across, *down])
            self.drawn_as = "outcome-grid" if is_grid else "two-way-table"


class Sums(Table):
    """The sums of two dice. Its diagonals fall into bars as they are filled."""

    minutes = 4

    def __init__(self) -> None:
        rows = {str(a): [blank(a + b) if a + b in (4, 7, 11) else a + b for b in FACES] for a in FACES}
        super().__init__(
            [*map(str, FACES)],
            rows,
            ("Add the row’s die and the column’s.", "Ajoute le dé de la ligne et celui de la colonne."),
        )

    def view(self, data: Json) -> FillView:
        view = super().view(data)
        states = zip(self.cells, view["cells"], strict=True)
        known = Counter(int(cell.value) for cell, seen in states if seen["state"] not in ("open", "wrong"))
        return {**view, "bars": [(total, known[total]) for total in range(2, 2 * len(FACES) + 1)]}


def _is_branch(given: Any) -> bool:
    return isinstance(given, tuple) and len(given) == 2 and isinstance(given[1], Mapping) and bool(given[1])


class Tree(Fill):
    """A tree diagram to fill in.

    Two levels of branches: `{label: (value, {label: value, …}), …}`. Some values are `blank(value)`.

    They are probabilities. With a `total` they are counts, and it is a frequency tree.
    """

    def __init__(
        self, branches: Mapping[Any, Any], total: int | None = None, hint: Wording | None = None
    ) -> None:
        expect(branches, "branches", Mapping, "dictionary")
        found: list[Branch] = []
        cells: list[Cell] = []
        for key, branch in branches.items():
            if not _is_branch(branch):
                raise wrong_kind(branch, "branches", "branch")
            first, parent = _label(key), len(cells)
            found.append({"label": first, "cell": parent, "parent": None})
            cells.append(_cell(_name(first), branch[0]))
            for name, value in branch[1].items():
                found.append({"label": (second := _label(name)), "cell": len(cells), "parent": parent})
                cells.append(_cell(_name(first, second), value))
        whole(len(cells), "cells", 1, MOST_CELLS)
        root = None if total is None else str(whole(total, "total", 1, 10**9))
        super().__init__(cells, {"branches": found, "root": root}, _hint(hint))
        self.drawn_as = "tree" if total is None else "frequency-tree"


class Venn(Fill):
    """A Venn diagram to fill in.

    `cells` are for `first` alone, both, `second` alone and neither. Some are `blank(value)`.
    """

    drawn_as = "venn"

    def __init__(
        self, first: Wording, second: Wording, cells: Sequence[Any], hint: Wording | None = None
    ) -> None:
        if len(listed(cells, "cells")) != len(REGIONS):
            raise wrong_kind(cells, "cells", "regions")
        one, other = _label(first), _label(second)
        names = [
            [
                translate(lang, f"venn.{region}", first=one.plain(lang), second=other.plain(lang))
                for lang in PAIR
            ]
            for region in REGIONS
        ]
        super().__init__([*map(_cell, names, cells)], {"sets": [one, other]}, _hint(hint))
