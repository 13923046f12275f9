"""One generated question, and the misconceptions that it can bring to light."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import permutations
from types import NoneType
from typing import Any

from farmwidgets.answers import marking
from farmwidgets.core.errors import FarmError, expect
from farmwidgets.core.match import Match
from farmwidgets.i18n import decimal, rounded
from farmwidgets.lessons.screens.numeric import Numeric
from farmwidgets.lessons.writing import checks
from farmwidgets.lessons.writing.text import PAIR, Text, Wording
from farmwidgets.playing.board import scene
from farmwidgets.playing.states import Scene


class Misconception:
    """A wrong idea. Its `name` is what the pupil and the teacher see, and `feedback` says why it is wrong."""

    def __init__(self, name: Wording, feedback: Wording, *, id: str = "") -> None:
        self.name, self.feedback = Text(name), Text(feedback)
        self.id = str(id or self.name.plain("en"))


@dataclass(frozen=True)
class Steps:
    """A worked solution, as a numbered list."""

    lines: list[Text]

    def text(self, lang: str) -> list[Any]:
        return [["ol", {}, "", *(["li", {}, "", *line.text(lang)] for line in self.lines)]]


def _result(answer: Fraction, places: int) -> tuple[str, ...]:
    sign = "=" if rounded(answer, places) == answer else r"\approx"
    return tuple(rf"{sign} \text{{{decimal(answer, places, lang, trim=sign == '=')}}}" for lang in PAIR)


class Problem:
    """What a family's function returns. Any other keyword is a value for its texts.

    `steps` is the worked solution, and `wrong` gives the answer that each `Misconception` would lead to. Its texts may
    use `{{answer}}`, and in a formula `{{result}}`, which is = or ≈ and the rounded answer.
    """

    def __init__(
        self,
        text: Wording,
        answer: Fraction | float | str,
        /,
        *,
        steps: Sequence[Wording],
        hint: Wording | None = None,
        wrong: Mapping[Misconception, Any] | None = None,
        places: int = 2,
        probability: bool = True,
        board: Match | None = None,
        art: str = "",
        **values: Any,
    ) -> None:
        expect(board, "board", (Match, NoneType), "match")
        expect(wrong, "wrong", (Mapping, NoneType), "dictionary")
        exact = checks.answer(answer, probability)
        self.values = values | {"answer": exact, "result": _result(exact, checks.places(places))}
        self.text, self.art = Text(text, self.values), checks.art(art)
        self.match = board
        self.steps = Steps([Text(line, self.values) for line in checks.steps(steps)])
        self.hint = self.steps.lines[0] if hint is None else Text(hint, self.values)
        for misconception in wrong or {}:
            expect(misconception, "wrong", Misconception, "misconception")
        self.wrong = {idea: marking.exact(value, "wrong") for idea, value in (wrong or {}).items()}
        self._marking = exact, places, bool(probability)

    @cached_property
    def board(self) -> Scene | None:
        return scene(self.match.position) if self.match else None

    @cached_property
    def question(self) -> Numeric:
        """Raises if a wrong answer would pass."""
        feedback = {value: idea.feedback for idea, value in self.wrong.items()}
        return Numeric(*self._marking, feedback, self.hint, self.steps)

    @property
    def is_telling(self) -> bool:
        """Whether the right answer and each wrong one can be told apart, and the right one does not round to nothing."""
        answer, places, _ = self._marking
        if answer and not rounded(answer, places):
            return False
        values = [answer, *self.wrong.values()]
        return not any(marking.passes_for(one, other, places) for one, other in permutations(values, 2))

    @cached_property
    def fingerprint(self) -> Hashable:
        """A value that is equal for two problems that ask the same thing."""
        return self.text.filled("en"), self.question.answer, self.match and str(self.match.position)

    def misconception(self, mistake: int | None) -> Misconception | None:
        return None if mistake is None else [*self.wrong][mistake]


def expect_problem(value: Any) -> Problem | None:
    if value is not None and not isinstance(value, Problem):
        raise FarmError("author.problem", kind=type(value).__name__)
    return value
