"""The parts that a pupil answers on a diagram: one to fill in, and a tree to build."""

import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from farmwidgets.answers.reading import Reading
from farmwidgets.core.errors import FarmError, whole
from farmwidgets.core.plain_text import visible
from farmwidgets.i18n import Message, say, show, translate
from farmwidgets.lessons.drawings import Diagram
from farmwidgets.lessons.parts.part import Heading, Part, PartForm, Verdict, can_be_followed, index_in
from farmwidgets.lessons.parts.quantity import OwnAnswers
from farmwidgets.lessons.screens.fill import Cell, Fill
from farmwidgets.lessons.screens.tries import NumberBox, typed_reading
from farmwidgets.lessons.writing.solutions import Misconception
from farmwidgets.lessons.writing.text import PAIR, PlainText, Text
from farmwidgets.ui.states import Rich, Wordy

MOST_BOXES = 16
BOX_LETTERS = 24  # so that all the boxes of a diagram fit in one answer
Path = tuple[int | None, ...]  # the labels of a branch's parent, if it has one, and of the branch


def _share(marks: int, right: int, boxes: int) -> int:
    """Return the marks for so many right boxes. Only a whole right answer earns them all."""
    return marks * right // boxes


class _DiagramPart(Part):
    """Each of `wrong` gives the values that a misconception puts in some of the cells, by their index."""

    def __init__(
        self, heading: Heading, diagram: Fill, wrong: Mapping[Misconception, Mapping[int, Fraction]]
    ) -> None:
        super().__init__(heading, wrong)
        self.diagram, self.cells = diagram, diagram.cells
        self.solved_drawing = Diagram(diagram, is_solved=True)

    @property
    def is_telling(self) -> bool:
        return not any(
            all(self.cells[index].is_met_by(Reading(value, "exact")) for index, value in cells.items())
            for cells in self.wrong.values()
        )

    def _readings(self, text: str, lang: str) -> dict[int, Reading]:
        """Return the numbers that can be read in an answer, by the index of their cell."""
        raise NotImplementedError

    def _idea(self, given: Mapping[int, Reading]) -> Misconception | None:
        def fits(index: int, value: Fraction) -> bool:
            return index in given and self.cells[index]._replace(value=value).is_met_by(given[index])

        return next(
            (idea for idea, cells in self.wrong.items() if all(map(fits, cells, cells.values()))), None
        )

    def numbers_in(self, text: str, lang: str) -> dict[int, Fraction]:
        return {
            index: given.value
            for index, given in self._readings(text, lang).items()
            if can_be_followed(
                given.value, right := self.cells[index].value, 0 < right < 1, right.denominator == 1
            )
        }

    def _listed(self, values: Mapping[int, Any], lang: str) -> str:
        return " ".join(
            translate(lang, "drawing.cell", name=self.cells[index].name.plain(lang), value=show(value, lang))
            for index, value in values.items()
        )

    def _text(self, values: Mapping[int, Any]) -> Text:
        return Text.from_pair([self._listed(values, lang) for lang in PAIR])

    def exact(self) -> Any:
        return [str(cell.value) for cell in self.cells]

    def mistakes(self) -> list[tuple[Rich, Rich]]:
        return [(self._text(cells), idea.name) for idea, cells in self.wrong.items()]


class FillPart(_DiagramPart):
    """A table, a tree or a Venn diagram to complete. The answer has a line for each blank cell."""

    kind = "fill"

    def __init__(
        self, heading: Heading, diagram: Fill, wrong: Mapping[Misconception, Mapping[int, Fraction]]
    ) -> None:
        super().__init__(heading, diagram, wrong)
        whole(len(diagram.blanks), "blank cells", 1, MOST_BOXES)
        self.drawing = Diagram(diagram)

    def form(self) -> PartForm:
        return {"diagram": dict(self.diagram.view(self.diagram.start())), "most": BOX_LETTERS}

    def _typed(self, text: str) -> dict[int, str]:
        lines = zip(self.diagram.blanks, map(visible, text.split("\n")), strict=False)
        return {index: line for index, line in lines if line}

    def check(self, text: str, lang: str) -> None:
        for index, line in (typed := self._typed(text)).items():
            self.diagram.box(index).read(line, lang)
        if empty := len(self.diagram.blanks) - len(typed):
            raise FarmError("parts.boxes_empty", count=empty)

    def _readings(self, text: str, lang: str) -> dict[int, Reading]:
        stored = {
            index: self.diagram.box(index).stored(line, lang) for index, line in self._typed(text).items()
        }
        return {index: given for index, one in stored.items() if (given := typed_reading(one))}

    def mark(self, text: str, lang: str, own: OwnAnswers) -> Verdict:
        given, blanks = self._readings(text, lang), self.diagram.blanks
        wrong = [
            index for index in blanks if not (index in given and self.cells[index].is_met_by(given[index]))
        ]
        if not wrong:
            return self._right()
        return Verdict(
            _share(self.marks, len(blanks) - len(wrong), len(blanks)),
            idea=self._idea(given),
            remark=say("parts.boxes_wrong", count=len(wrong)),
            wrong_boxes=[*map(blanks.index, wrong)],
        )

    def given(self, text: str, lang: str) -> str:
        return self._listed(self._typed(text), lang)

    def key(self) -> Wordy:
        return self._text({index: self.cells[index].written for index in self.diagram.blanks})

    def awarding(self) -> Message | None:
        is_one_number = len(self.diagram.blanks) == 1 and self.marks > 1
        return say("scheme.number", count=self.marks) if is_one_number else super().awarding()


class _Drawn(NamedTuple):
    """One branch of the pupil's tree."""

    path: Path
    weight: str


class TreePart(_DiagramPart):
    """A tree to build. The answer has a line for each branch: its level, the index of its label, and its probability.

    A branch of level 2 grows from the last branch of level 1 before it. The tree that starts with the second event is
    right too, if its probabilities are.
    """

    kind = "tree"
    _BOX = NumberBox(2, True)

    def __init__(
        self, heading: Heading, diagram: Fill, wrong: Mapping[Misconception, Mapping[int, Fraction]]
    ) -> None:
        super().__init__(heading, diagram, wrong)
        branches = diagram.shape["branches"]
        whole(len(branches), "branches", 1, MOST_BOXES)
        names = [Text.from_pair([branch["label"].plain(lang) for lang in PAIR]) for branch in branches]  # type: ignore[union-attr]
        by_name = {name.plain("en"): name for name in names}
        self.labels = [by_name[name] for name in sorted(by_name)]  # an order that gives no structure away
        own = [sorted(by_name).index(name.plain("en")) for name in names]
        self.paths: list[Path] = [
            (label,) if branch["parent"] is None else (own[branch["parent"]], label)
            for label, branch in zip(own, branches, strict=True)
        ]

    def _trees(self) -> list[dict[Path, Cell]]:
        """Return the author's tree, and the same experiment with its two events the other way round."""
        tree = dict(zip(self.paths, self.cells, strict=True))
        both = {
            path[::-1]: tree[path[:1]].value * cell.value for path, cell in tree.items() if len(path) == 2
        }
        totals = {path[:1]: sum(both[one] for one in both if one[0] == path[0]) for path in both}
        if not all(totals.values()):
            return [tree]
        values = totals | {path: value / totals[path[:1]] for path, value in both.items()}
        return [tree, {path: self.cells[0]._replace(value=Fraction(value)) for path, value in values.items()}]

    def form(self) -> PartForm:
        return {"labels": [PlainText(label) for label in self.labels], "most": MOST_BOXES}

    def _drawn(self, text: str) -> list[_Drawn]:
        found: list[_Drawn] = []
        for level, label, weight in re.findall(r"^([12]) (\d*) (.*)$", text, re.MULTILINE)[:MOST_BOXES]:
            parent = found[-1].path[:1] if found and level == "2" else ()
            found.append(_Drawn((*parent, index_in(label, len(self.labels))), visible(weight)))
        return found

    def check(self, text: str, lang: str) -> None:
        if not (drawn := self._drawn(text)):
            raise FarmError("parts.no_branches")
        if any(None in branch.path or not branch.weight for branch in drawn):
            raise FarmError("parts.branch_empty")
        for branch in drawn:
            self._BOX.read(branch.weight, lang)

    def _weights(self, text: str, lang: str) -> list[tuple[Path, Reading | None]]:
        return [(path, typed_reading(self._BOX.stored(weight, lang))) for path, weight in self._drawn(text)]

    def _readings(self, text: str, lang: str) -> dict[int, Reading]:
        weights = self._weights(text, lang)
        return {self.paths.index(path): given for path, given in weights if given and path in self.paths}

    def mark(self, text: str, lang: str, own: OwnAnswers) -> Verdict:
        weights = self._weights(text, lang)

        def wrong_in(tree: dict[Path, Cell]) -> list[int]:
            left = dict(tree)  # so that a branch which is drawn twice is right only once
            cells = [(left.pop(path, None), given) for path, given in weights]
            return [
                at for at, (cell, given) in enumerate(cells) if not (cell and given and cell.is_met_by(given))
            ]

        wrong = min(map(wrong_in, self._trees()), key=len)
        right, size = len(weights) - len(wrong), max(len(weights), len(self.paths))
        if right == size:
            return self._right()
        remark = say("parts.branches_wrong", count=len(wrong)) if wrong else say("parts.branches_missing")
        idea = self._idea(self._readings(text, lang))
        return Verdict(_share(self.marks, right, size), idea=idea, remark=remark, wrong_boxes=wrong)

    def given(self, text: str, lang: str) -> str:
        def name(path: Path) -> str:
            return translate(lang, "drawing.between").join(
                "?" if label is None else self.labels[label].plain(lang) for label in path
            )

        branches = self._drawn(text)
        return " ".join(
            translate(lang, "drawing.cell", name=name(path), value=weight) for path, weight in branches
        )

    def key(self) -> Wordy:
        return self._text({index: cell.written for index, cell in enumerate(self.cells)})
