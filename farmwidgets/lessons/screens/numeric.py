"""A question whose answer is a number."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Annotated, Any

from farmwidgets.answers import marking
from farmwidgets.answers.marking import Target
from farmwidgets.answers.reading import MAX_LENGTH, Reading
from farmwidgets.core.errors import FarmError, whole
from farmwidgets.core.plain_text import visible
from farmwidgets.i18n import Message, rounded, say
from farmwidgets.lessons.screens.marks import Blank, Key
from farmwidgets.lessons.screens.question import Question, QuestionView
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.screens.tries import ANSWER_BOX, NumberBox, Try, typed_reading, typed_try
from farmwidgets.lessons.writing.text import Text
from farmwidgets.ui.states import Json, Rich, Words, Wordy
from farmwidgets.ui.words import equality


class NumericView(QuestionView):
    started: list[Rich]
    rounding: Words
    typed: Words
    diagram: Annotated[Json, "FillView"] | None  # to read the answer from


class Numeric(Question):
    """A question whose answer is typed, and marked to `places` decimals."""

    kind = "numeric"
    started: Sequence[Text] = ()  # the first steps of its working, if it is half worked

    def __init__(
        self,
        answer: Fraction,
        places: int,
        is_chance: bool,
        wrong: Mapping[Any, Text],
        hint: Text,
        solution: Wordy,
    ) -> None:
        super().__init__(
            [(marking.exact(value, "wrong"), why) for value, why in wrong.items()], hint, solution
        )
        self.answer, self.is_chance = answer, is_chance
        self.places = whole(places, "places", 0, marking.MOST_PLACES)
        self.box = NumberBox(self.places, is_chance)
        for value, _ in self.mistakes:
            if marking.passes_for(value, answer, places):
                raise FarmError("author.tolerance", wrong=float(value), answer=float(answer), places=places)

    def subject(self) -> Any:
        return self.answer

    def marked(self, stored: Json) -> Try:
        text = visible(stored["text"][:MAX_LENGTH])
        if (given := typed_reading(stored)) is None:
            return Try(text, text, False, None, stored["help"])
        right = Target(self.answer, self.places).is_met_by(given)
        return Try(text, given, right, None if right else self._mistake(given), stored["help"])

    def _mistake(self, given: Reading) -> int | None:
        known = (Target(value, self.places) for value, _ in self.mistakes)
        return next((index for index, target in enumerate(known) if target.is_met_by(given)), None)

    def boxes(self, data: Json) -> list[str]:
        return [] if self.done(data) else [ANSWER_BOX]

    def read_box(self, data: Json, box: str, text: str, lang: str) -> Reading:
        given = marking.read_answer(text, lang, self.places, self.is_chance)
        if self.is_chance and self._mistake(given) is None:
            marking.check_probability(text, given)
        return given

    def enter(self, data: Json, box: str, text: str, lang: str) -> None:
        given = self.box.stored(text, lang)
        if given["text"] and all(given["text"] != last["text"] for last in data["tries"][-1:]):
            with suppress(FarmError):  # there have been too many tries
                self._add(data, given)

    def on_answer(self, data: Json, text: str, lang: str) -> None:
        self._add(data, typed_try(visible(text), self.read_box(data, ANSWER_BOX, text, lang)))

    def rounding_remark(self, made: Try) -> Message | None:
        """Return the feedback on a wrong try that is only badly rounded. Rounding is blamed only where there was some."""
        given = made.meaning
        if made.mistake is None and self.places and isinstance(given, Reading):
            near = abs(given.value - self.answer) < Fraction(1, 10**self.places)
            coarse = any(given.value == rounded(self.answer, fewer) for fewer in range(1, self.places))
            if given.form == "decimal" and (near or coarse):
                key = "question.rounding_percent" if "%" in str(made.given) else "question.rounding"
                return say(key, count=self.places)
            if given.form == "calculation" and near:
                return say("question.rounded_early")
        return None

    def feedback(self, made: Try) -> Any:
        return self.rounding_remark(made) or super().feedback(made)

    def written(self, value: Fraction) -> Wordy:
        return equality(value, False, self.places)

    def _rounding(self) -> Message:
        form = "number" if self.places else "whole"
        return say(f"question.as_{'chance' if self.is_chance else form}", count=self.places)

    def exercise(self, trials: int | None = None) -> Blank:
        return {"rounding": self._rounding(), "started": [*self.started]}

    def view(self, data: Json) -> NumericView:
        tries = self.tries(data)
        shown = [made for made in tries if made.right] or tries
        return {
            **super().view(data),
            "started": [*self.started],
            "rounding": self._rounding(),
            "typed": shown[-1].given if shown else "",
            "diagram": self.diagram,
        }

    def key(self) -> Key:
        return {
            "answer": self.written(self.answer),
            "mistakes": [(self.written(value), why) for value, why in self.mistakes],
        }

    def outline(self) -> Json:
        mistakes = [[str(value), why.pair()] for value, why in self.mistakes]
        return {
            "answer": str(self.answer),
            "places": self.places,
            "chance": self.is_chance,
            "mistakes": mistakes,
        }

    @classmethod
    def from_outline(cls, outline: Json) -> Screen:
        wrong = {Fraction(value): Text.from_pair(why) for value, why in outline["mistakes"]}
        return cls(
            Fraction(outline["answer"]), outline["places"], outline["chance"], wrong, Text(""), Text("")
        )

    def condensed_try(self, stored: Json) -> list[Any]:
        return self.box.condensed(stored)

    def restored_try(self, *handed: Any) -> Json:
        return self.box.restored(*handed)
