"""The base class of every kind of part."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Annotated, Any, NamedTuple, TypedDict

from farmwidgets.core.plain_text import visible
from farmwidgets.i18n import Message, say
from farmwidgets.lessons.drawings import Drawing
from farmwidgets.lessons.parts.quantity import Followed, OwnAnswers, Quantity
from farmwidgets.lessons.writing.solutions import Misconception, Steps
from farmwidgets.lessons.writing.text import Text
from farmwidgets.ui.states import Json, Rich, Words, Wordy

LETTERS = "abcdefgh"
MOST_FOLLOWED = 10**15  # above or below the line of a fraction. Its powers would take too long to work out


class Heading(NamedTuple):
    """What every part has."""

    text: Text
    marks: int
    steps: Steps
    hint: Text


class Verdict(NamedTuple):
    earned: int = 0
    is_right: bool = False
    follows: frozenset[int] = frozenset()  # the earlier parts whose slips it follows through
    idea: Misconception | None = None
    remark: Wordy | None = None  # on a wrong answer
    wrong_boxes: Sequence[int] = ()


class PartForm(TypedDict, total=False):
    """What a pupil answers on, on screen and on paper."""

    how: Words  # how to give the answer
    options: list[Rich]
    diagram: Annotated[Json, "FillView"]
    labels: list[str | Words]  # with no markup, for the branches of a tree or for the options
    divisions: int
    most: int  # letters, or branches


class Part:
    """One lettered part of a question. A pupil's answer to it is one text, with a line for each box if it has several."""

    kind: str
    drawing: Drawing | None = None  # on which the pupil answers
    solved_drawing: Drawing | None = None
    number: Quantity | None = None  # the number that its answer is, or rests on
    routes: Sequence[Quantity] = ()  # other ways to that number, from the earlier answers
    unmarked = 0  # those of its marks that only a teacher can give

    def __init__(self, heading: Heading, wrong: Mapping[Misconception, Any] | None = None) -> None:
        self.text, self.marks, self.steps, self.hint = heading
        self.wrong = dict(wrong or {})

    @property
    def out_of(self) -> int:
        """The marks that the app can give."""
        return self.marks - self.unmarked

    @property
    def is_telling(self) -> bool:
        """Whether the right answer and each wrong one can be told apart."""
        return True

    @property
    def sources(self) -> list[int]:
        """The earlier parts that it is followed through from."""
        return sorted({at for one in self._ways for at in one.sources})

    @property
    def _ways(self) -> list[Quantity]:
        return [self.number, *self.routes] if self.number else []

    def form(self) -> PartForm:
        raise NotImplementedError

    def check(self, text: str, lang: str) -> None:
        """Raise FarmError for an answer that cannot be read. It costs no try."""
        raise NotImplementedError

    def check_in_test(self, text: str, lang: str) -> None:
        """Do as `check` does, in a way that tells nothing about the right answer."""
        self.check(text, lang)

    def mark(self, text: str, lang: str, own: OwnAnswers) -> Verdict:
        """Mark any text, even one that cannot be read. `own` has the pupil's earlier answers."""
        raise NotImplementedError

    def numbers_in(self, text: str, lang: str) -> dict[int, Fraction]:
        """Return the numbers of an answer that a later part may follow, by their index."""
        return {}

    def given(self, text: str, lang: str) -> str:
        """Return an answer as a teacher reads it, in the language `lang`."""
        return visible(text)

    def key(self) -> Wordy:
        """Return the right answer."""
        raise NotImplementedError

    def exact(self) -> Any:
        """Return the right answer as JSON, in a form that rewording does not change."""
        return str(self.number.value) if self.number else None

    def mistakes(self) -> list[tuple[Rich, Rich]]:
        """Return each known wrong answer, with the name of its misconception."""
        return []

    def awarding(self) -> Message | None:
        """Return how a teacher shares out its marks on paper."""
        return say(f"scheme.{self.kind}", count=self.marks) if self.marks > 1 else None

    def _right(self, follows: Iterable[int] = ()) -> Verdict:
        return Verdict(self.out_of, True, frozenset(follows))

    def _followed(self, own: OwnAnswers) -> Iterator[Followed]:
        """Yield its number as the pupil's earlier answers give it, for each way that uses a slip of theirs."""
        for way in self._ways:
            with suppress(ArithmeticError):
                if (found := way.followed(own)).parts:
                    yield found


def can_be_followed(given: Fraction, right: Fraction, is_chance: bool, is_count: bool = False) -> bool:
    """Return whether a later part may be marked on this answer. An answer that would leave no work to do may not."""
    if given == right:
        return True
    if max(abs(given.numerator), given.denominator) > MOST_FOLLOWED:
        return False
    if is_count and right > 0:
        return given > 0 and given.denominator == 1
    return 0 < given < 1 if is_chance else given != 0


def letters_of(parts: Iterable[int]) -> list[str]:
    return [f"({LETTERS[index]})" for index in sorted(parts)]


def index_in(text: str, count: int) -> int | None:
    """Return which of `count` options a text names by its index, if any."""
    return next((index for index in range(count) if text == str(index)), None)
