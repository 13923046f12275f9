"""One generated question: a story that asks for one number, or a story with lettered parts."""

from collections.abc import Hashable, Sequence
from fractions import Fraction
from functools import cached_property
from types import NoneType
from typing import Any

from farmwidgets.answers import marking
from farmwidgets.core.errors import FarmError, expect
from farmwidgets.core.match import Match
from farmwidgets.lessons.drawings import drawings_of
from farmwidgets.lessons.parts import paper
from farmwidgets.lessons.parts.adding import PartAdding
from farmwidgets.lessons.parts.numbers import NumberPart
from farmwidgets.lessons.parts.part import Heading, Part
from farmwidgets.lessons.parts.quantity import Quantity
from farmwidgets.lessons.screens.marks import Blank
from farmwidgets.lessons.screens.numeric import Numeric
from farmwidgets.lessons.screens.tries import NumberBox
from farmwidgets.lessons.writing import checks
from farmwidgets.lessons.writing.solutions import Misconception, Steps, Wrong, answer_values, checked_wrong
from farmwidgets.lessons.writing.text import PAIR, Text, Wording
from farmwidgets.playing.board import scene
from farmwidgets.playing.states import Scene
from farmwidgets.ui.states import Json


class Problem(PartAdding):
    """What a family's function returns. Any other keyword is a value for its texts.

    With an `answer`, it asks for that one number. `steps` is the worked solution, and `wrong` gives the answer that each
    `Misconception` would lead to. Its texts may use `{{answer}}`, and in a formula `{{result}}`, which is = or ≈ and the
    rounded answer.

    With no answer, its text is a story, and each of its methods adds a lettered part.
    """

    def __init__(
        self,
        text: Wording,
        answer: Fraction | float | str | None = None,
        /,
        *,
        steps: Sequence[Wording] = (),
        hint: Wording | None = None,
        wrong: Wrong = None,
        places: int = 2,
        probability: bool = True,
        board: Match | None = None,
        art: str = "",
        diagram: Any = None,
        **values: Any,
    ) -> None:
        expect(board, "board", (Match, NoneType), "match")
        self.values, self.parts = values, []
        self._only: list[NumberPart] = []  # the question itself, if it has no parts
        if answer is not None:
            exact = checks.answer(answer, probability)
            self.values = values | answer_values(exact, checks.places(places))
            self.steps = Steps([Text(line, self.values) for line in checks.steps(steps)])
            self.hint = self.steps.lines[0] if hint is None else Text(hint, self.values)
            self.wrong = {idea: marking.exact(value, "wrong") for idea, value in checked_wrong(wrong).items()}
            heading, box = Heading(Text(""), 1, self.steps, self.hint), NumberBox(places, bool(probability))
            self._only = [NumberPart(heading, Quantity(exact), box, self.wrong)]
        elif steps or hint or wrong:
            raise FarmError("author.no_answer")
        self.text, self.art = Text(text, self.values), checks.art(art)
        self.match, self.drawings = board, drawings_of(diagram)

    @cached_property
    def board(self) -> Scene | None:
        return scene(self.match.position) if self.match else None

    @property
    def asked(self) -> Sequence[Part]:
        """Its parts. A question that asks for one number is one part, with no text of its own."""
        return self.parts or self._only

    @property
    def question(self) -> Numeric:
        """A question that has no parts, as a screen. Raises if a wrong answer would pass."""
        [only] = self._only
        return only.question

    @property
    def out_of(self) -> int:
        """The marks that the app can give."""
        return sum(part.out_of for part in self.asked)

    @property
    def is_telling(self) -> bool:
        """Whether each right answer and each wrong one can be told apart."""
        return all(part.is_telling for part in self.asked)

    @property
    def in_words(self) -> list[str]:
        """Its text in English and in French, followed by the descriptions of its drawings."""
        texts = [self.text, *(drawing.description for drawing in self.drawings)]
        return [" ".join(text.filled(lang) for text in texts) for lang in PAIR]

    @property
    def exact(self) -> str:
        """Its answers, in a form that rewording does not change."""
        return " ".join(str(part.exact()) for part in self.asked)

    @cached_property
    def fingerprint(self) -> Hashable:
        """A value that is equal for two problems that ask the same thing."""
        asked = [part.text.filled("en") for part in self.parts]
        return self.in_words[0], *asked, self.exact, self.match and str(self.match.position)

    def misconception(self, mistake: int | None) -> Misconception | None:
        return None if mistake is None else [*self.wrong][mistake]

    def drawing_views(self) -> list[Json]:
        return [dict(drawing.view()) for drawing in self.drawings]

    def on_paper(self) -> Blank:
        return {"drawings": self.drawing_views(), "parts": paper.printed(self.asked)}


def expect_problem(value: Any) -> Problem | None:
    if value is not None and not isinstance(value, Problem):
        raise FarmError("author.problem", kind=type(value).__name__)
    if value and not value.out_of:
        raise FarmError("author.nothing_marked")
    return value
