"""The parts whose answer is one number: typed, written as a simplest fraction, marked on a scale, or shown."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property

from farmwidgets.answers import marking, reading, working
from farmwidgets.answers.marking import Target
from farmwidgets.answers.reading import Reading
from farmwidgets.core.errors import FarmError
from farmwidgets.i18n import Message, rounded, say
from farmwidgets.lessons.drawings import Scale
from farmwidgets.lessons.parts.part import Heading, Part, PartForm, Verdict, can_be_followed, index_in
from farmwidgets.lessons.parts.quantity import OwnAnswers, Quantity
from farmwidgets.lessons.screens.numeric import Numeric
from farmwidgets.lessons.screens.tries import NumberBox, typed_reading
from farmwidgets.lessons.writing.solutions import Misconception
from farmwidgets.lessons.writing.text import Text
from farmwidgets.ui.states import Rich, Wordy


class NumberPart(Part):
    kind = "number"
    number: Quantity

    def __init__(
        self, heading: Heading, number: Quantity, box: NumberBox, wrong: Mapping[Misconception, Fraction]
    ) -> None:
        super().__init__(heading, wrong)
        self.number, self.box = number, box

    @cached_property
    def question(self) -> Numeric:
        """The same question as a lesson asks it. Raises FarmError if a wrong answer would pass."""
        feedback = {value: idea.feedback for idea, value in self.wrong.items()}
        return Numeric(self.number.value, *self.box, feedback, self.hint, self.steps)

    @property
    def is_telling(self) -> bool:
        return marking.are_told_apart(self.number.value, self.wrong.values(), self.box.places)

    def form(self) -> PartForm:
        return {"how": self.question.exercise()["rounding"]}

    def check(self, text: str, lang: str) -> None:
        """A probability above 1 is taken if a known misconception leads to it, so that it gets its feedback."""
        self.question.read_box({}, "", working.after_formulas(text), lang)

    def check_in_test(self, text: str, lang: str) -> None:
        self.box.read(working.after_formulas(text), lang)

    def _reading(self, text: str, lang: str) -> Reading | None:
        return typed_reading(self.box.stored(working.after_formulas(text), lang))

    def mark(self, text: str, lang: str, own: OwnAnswers) -> Verdict:
        made = self.question.marked(self.box.stored(working.after_formulas(text), lang) | {"help": 0})
        if made.right:
            return self._right()
        for followed in self._followed(own):
            if isinstance(made.meaning, Reading) and self._is_worked_out(followed.value, made.meaning):
                return self._right(followed.parts)
        if made.mistake is not None:
            return Verdict(idea=[*self.wrong][made.mistake])
        return Verdict(remark=self.question.rounding_remark(made))

    def _is_worked_out(self, followed: Fraction, given: Reading) -> bool:
        """Whether an answer is the followed value. One that rounds to 0, or to a probability of 1, must be exact."""
        if self.box.is_chance and not 0 < followed < 1:
            return False
        if rounded(followed, self.box.places) in ((0, 1) if self.box.is_chance else (0,)):
            return given.value == followed and self.box.places > 0
        return Target(followed, self.box.places).is_met_by(given)

    def numbers_in(self, text: str, lang: str) -> dict[int, Fraction]:
        given = self._reading(text, lang)
        return (
            {0: given.value}
            if given
            and can_be_followed(given.value, self.number.value, self.box.is_chance, not self.box.places)
            else {}
        )

    def key(self) -> Wordy:
        return self.question.written(self.number.value)

    def mistakes(self) -> list[tuple[Rich, Rich]]:
        return [(self.question.written(value), idea.name) for idea, value in self.wrong.items()]


class FractionPart(NumberPart):
    """A fraction in its simplest form. The right value in another form earns all but one of its marks."""

    kind = "fraction"

    def form(self) -> PartForm:
        return {"how": say("parts.how_fraction")}

    def mark(self, text: str, lang: str, own: OwnAnswers) -> Verdict:
        verdict = super().mark(text, lang, own)
        if not verdict.is_right:
            return verdict._replace(remark=None)
        values = [one.value for one in self._followed(own)] if verdict.follows else [self.number.value]
        if any(working.is_simplest(working.after_formulas(text), lang, value) for value in values):
            return verdict
        return verdict._replace(earned=self.marks - 1, is_right=False, remark=say("parts.not_simplest"))

    def key(self) -> Wordy:
        return Text(str(self.number.value))


class ScalePart(Part):
    """A probability to mark on the scale. The answer is the number of divisions from 0."""

    kind = "scale"
    number: Quantity

    def __init__(
        self, heading: Heading, number: Quantity, divisions: int, wrong: Mapping[Misconception, Fraction]
    ) -> None:
        super().__init__(heading, wrong)
        self.number, self.divisions = number, divisions
        self.drawing, self.solved_drawing = Scale(divisions), Scale(divisions, {"✕": number.value})

    @property
    def is_telling(self) -> bool:
        return len({self.number.value, *self.wrong.values()}) == len(self.wrong) + 1

    def form(self) -> PartForm:
        return {"how": say("parts.how_scale"), "divisions": self.divisions}

    def _value(self, text: str) -> Fraction | None:
        tick = index_in(text, self.divisions + 1)
        return None if tick is None else Fraction(tick, self.divisions)

    def check(self, text: str, lang: str) -> None:
        if self._value(text) is None:
            raise FarmError("parts.how_scale")

    def mark(self, text: str, lang: str, own: OwnAnswers) -> Verdict:
        if (given := self._value(text)) == self.number.value:
            return self._right()
        followed = next(self._followed(own), None)
        if followed and given is not None and abs(given - followed.value) * 2 * self.divisions <= 1:
            return self._right(followed.parts)  # the nearest mark, since a slip may fall between two
        return Verdict(idea=next((idea for idea, value in self.wrong.items() if value == given), None))

    def numbers_in(self, text: str, lang: str) -> dict[int, Fraction]:
        given = self._value(text)
        return {0: given} if given is not None and can_be_followed(given, self.number.value, True) else {}

    def given(self, text: str, lang: str) -> str:
        return "" if self._value(text) is None else f"{text}/{self.divisions}"

    def key(self) -> Wordy:
        return Text(f"{self.number.value * self.divisions}/{self.divisions}")

    def mistakes(self) -> list[tuple[Rich, Rich]]:
        return [(str(value), idea.name) for idea, value in self.wrong.items()]

    def awarding(self) -> Message | None:
        return None


class ShowPart(Part):
    """A stated result to show. The calculation is marked, and the result alone earns nothing."""

    kind = "show"
    number: Quantity

    def __init__(
        self,
        heading: Heading,
        calculations: Sequence[str],
        places: int,
        wrong: Mapping[Misconception, Fraction],
    ) -> None:
        super().__init__(heading, wrong)
        self.calculations, self.places = calculations, places
        self._models = [*map(working.model, calculations)]
        self.number = Quantity(self._models[0].value)
        if any(model.value != self.number.value or not model.operations for model in self._models):
            raise FarmError("author.calculations", calculations=[*calculations])

    @property
    def is_telling(self) -> bool:
        """Its own calculation must not be the result itself, as "1/6" would be."""
        is_shown = working.finding(self.calculations[0], "en", self._models, self.places) == "shown"
        return is_shown and marking.are_told_apart(self.number.value, self.wrong.values(), self.places)

    def form(self) -> PartForm:
        return {"how": say("parts.how_show")}

    def check(self, text: str, lang: str) -> None:
        """Refuse a calculation that the app cannot follow, since it may be a sound one."""
        if working.finding(text, lang, self._models, self.places) == "unknown":
            raise FarmError("parts.unknown_working")

    def mark(self, text: str, lang: str, own: OwnAnswers) -> Verdict:
        with suppress(FarmError):
            match working.finding(text, lang, self._models, self.places):
                case "shown":
                    return self._right()
                case "copied":
                    return Verdict(remark=say("parts.copied"))
                case "scaled":
                    return Verdict(remark=say("parts.scaled"))
                case "unknown":
                    return Verdict(remark=say("parts.unfollowed"))
            given = reading.read(working.after_formulas(text), lang, "number")
            fitting = (
                idea for idea, value in self.wrong.items() if Target(value, self.places).is_met_by(given)
            )
            return Verdict(idea=next(fitting, None), remark=say("parts.other_result"))
        return Verdict()

    def key(self) -> Wordy:
        english = self.calculations[0].replace("*", "×").replace("-", "−")
        return Text.from_pair([english, english.replace(".", ",")])

    def awarding(self) -> Message | None:
        return say("scheme.show")
