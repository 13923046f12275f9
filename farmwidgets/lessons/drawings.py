"""Drawings that are made from a question's numbers. static/lessons/drawings.js draws them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from numbers import Real
from typing import Annotated, Any, NotRequired, TypedDict

from farmwidgets.core.errors import expect, listed, whole, wrong_kind
from farmwidgets.i18n import show, translate
from farmwidgets.lessons.screens.fill import Fill
from farmwidgets.lessons.writing import checks
from farmwidgets.lessons.writing.text import PAIR, Text, Wording
from farmwidgets.ui.states import Json, Rich

__all__ = ["Bag", "Cards", "Net", "Program", "Scale", "Spinner"]

MOST_SECTORS, MOST_COUNTERS, MOST_CARDS, MOST_DIVISIONS, MOST_LINES = 16, 40, 20, 20, 16
INDENT = 4  # spaces
COLOURS = ("red", "blue", "green", "yellow", "white", "black")  # a label that is one of these is painted


class DrawingView(TypedDict):
    kind: str
    description: Rich  # its text alternative
    caption: Rich | None
    labels: NotRequired[list[Rich]]
    colours: NotRequired[list[str]]
    divisions: NotRequired[int]
    ticks: NotRequired[list[int]]  # where each label stands on a scale
    depths: NotRequired[list[int]]  # how far each line of a program is indented
    blocks: NotRequired[bool]
    diagram: NotRequired[Annotated[Json, "FillView"]]


class Drawing:
    """The base class of drawings. Its `description` says in words all that it shows."""

    kind: str

    def __init__(self, caption: Wording | None = None) -> None:
        self.caption = None if caption is None else Text(caption)

    def words(self, lang: str) -> str:
        raise NotImplementedError

    @property
    def description(self) -> Text:
        def captioned(lang: str) -> str:
            if self.caption is None:
                return self.words(lang)
            return translate(
                lang, "drawing.captioned", caption=self.caption.plain(lang), words=self.words(lang)
            )

        return Text.from_pair([*map(captioned, PAIR)])

    def view(self) -> DrawingView:
        return {"kind": self.kind, "description": self.description, "caption": self.caption}


class _Labelled(Drawing):
    """Things that each have a label: a number, a letter or a colour."""

    sizes: tuple[int, int]

    def __init__(self, labels: Sequence[Any] | Mapping[Any, int], caption: Wording | None = None) -> None:
        """`labels` is a list, or a dictionary that says how many things have each label."""
        super().__init__(caption)
        counts = (
            labels.items() if isinstance(labels, Mapping) else [(one, 1) for one in listed(labels, "labels")]
        )
        whole(sum(whole(count, "labels", 0, self.sizes[1]) for _, count in counts), "labels", *self.sizes)
        self.labels = [
            Text(str(label).replace("-", "−") if isinstance(label, Real) else label)
            for label, count in counts
            for _ in range(count)
        ]

    def words(self, lang: str) -> str:
        names = [label.plain(lang) for label in self.labels]
        if any(len(name) > 2 and name.isalpha() for name in names):
            groups = Counter(names).items()
            names = [translate(lang, "drawing.so_many", label=name, count=count) for name, count in groups]
        return translate(lang, f"drawing.{self.kind}", count=len(self.labels), labels=_listing(names, lang))

    def view(self) -> DrawingView:
        colours = [name if (name := label.plain("en").lower()) in COLOURS else "" for label in self.labels]
        return {**super().view(), "labels": [*self.labels], "colours": colours}


def _listing(names: Sequence[str], lang: str) -> str:
    return translate(lang, "drawing.between").join(names)


class Spinner(_Labelled):
    """A fair spinner, with one equal section for each label."""

    kind, sizes = "spinner", (2, MOST_SECTORS)


class Bag(_Labelled):
    """A bag, with one counter for each label."""

    kind, sizes = "bag", (1, MOST_COUNTERS)


class Cards(_Labelled):
    """A row of cards, one for each label."""

    kind, sizes = "cards", (1, MOST_CARDS)


class Net(_Labelled):
    """The net of a die, with a label on each of its six faces."""

    kind, sizes = "net", (6, 6)


class Scale(Drawing):
    """The probability scale, cut into equal `divisions`. `arrows` gives the probability at which each label points."""

    kind = "scale"

    def __init__(
        self, divisions: int, arrows: Mapping[Any, Any] | None = None, caption: Wording | None = None
    ) -> None:
        super().__init__(caption)
        expect(arrows or {}, "arrows", Mapping, "dictionary")
        self.divisions = whole(divisions, "divisions", 2, MOST_DIVISIONS)
        self.arrows = {Text(label): self.tick(value) for label, value in (arrows or {}).items()}

    def tick(self, probability: Fraction | float) -> int:
        """Return the number of divisions from 0 to a probability. Raises FarmError if it is between two marks."""
        tick = checks.probability(probability, "scale") * self.divisions
        if tick.denominator > 1:
            raise wrong_kind(probability, "scale", "tick")
        return int(tick)

    def words(self, lang: str) -> str:
        arrows = [
            translate(lang, "drawing.arrow", label=label.plain(lang), count=tick)
            for label, tick in self.arrows.items()
        ]
        return " ".join([translate(lang, "drawing.scale", count=self.divisions), *arrows])

    def view(self) -> DrawingView:
        arrows = self.arrows
        return {
            **super().view(),
            "divisions": self.divisions,
            "labels": [*arrows],
            "ticks": [*arrows.values()],
        }


class Program(Drawing):
    """A short program with numbered lines. Four spaces indent a line. With `blocks`, each line is drawn as a block."""

    kind = "program"

    def __init__(
        self, lines: Sequence[Wording], caption: Wording | None = None, *, blocks: bool = False
    ) -> None:
        super().__init__(caption)
        whole(len(lines := listed(lines, "lines")), "lines", 1, MOST_LINES)
        written = [Text(line).pair() for line in lines]
        self.lines = [Text.from_pair([one.strip() for one in pair]) for pair in written]
        self.depths = [(len(english) - len(english.lstrip())) // INDENT for english, _ in written]
        self.blocks = bool(blocks)

    def words(self, lang: str) -> str:
        def spoken(at: int) -> str:
            outer = [number for number, depth in enumerate(self.depths[:at], 1) if depth < self.depths[at]]
            key, text = "drawing.inner_line" if outer else "drawing.line", self.lines[at].plain(lang)
            return translate(lang, key, number=at + 1, outer=max(outer, default=0), text=text)

        return " ".join([translate(lang, "drawing.program"), *map(spoken, range(len(self.lines)))])

    def view(self) -> DrawingView:
        return {**super().view(), "labels": [*self.lines], "depths": self.depths, "blocks": self.blocks}


class Diagram(Drawing):
    """A table, a tree or a Venn diagram of `pictures`. Its blank cells are empty, unless it `is_solved`."""

    def __init__(self, diagram: Fill, is_solved: bool = False) -> None:
        super().__init__()
        self.diagram, self.kind, self._is_solved = diagram, diagram.drawn_as, is_solved

    def words(self, lang: str) -> str:
        cells = [
            translate(
                lang,
                "drawing.blank" if cell.is_blank and not self._is_solved else "drawing.cell",
                name=cell.name.plain(lang),
                value=show(cell.written, lang),
            )
            for cell in self.diagram.cells
        ]
        root, corner = self.diagram.shape.get("root"), self.diagram.shape.get("corner")
        if isinstance(corner, Text) and any(map(str.isalpha, corner.plain(lang))):
            cells.insert(0, translate(lang, "drawing.columns", name=corner.plain(lang)))
        return " ".join([translate(lang, f"drawing.{self.kind}", total=root), *cells])

    def view(self) -> DrawingView:
        drawn = self.diagram.solved() if self._is_solved else dict(self.diagram.view(self.diagram.start()))
        return {**super().view(), "diagram": drawn}


def drawings_of(given: Any) -> list[Drawing]:
    """Return an author's `diagram`, which may be missing, or one drawing, or a list of them."""
    found = [] if given is None else given if isinstance(given, list) else [given]
    for one in found:
        expect(one, "diagram", (Drawing, Fill), "drawing")
    return [Diagram(one) if isinstance(one, Fill) else one for one in found]
