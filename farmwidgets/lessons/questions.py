"""Questions that check themselves: feedback on a known mistake, then a hint, then the worked solution."""

import zlib
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from farmwidgets.core.errors import FarmError, whole
from farmwidgets.core.numbers import read_number
from farmwidgets.core.spelling import without_thousands
from farmwidgets.i18n import rounded, say
from farmwidgets.lessons.activity import Activity
from farmwidgets.lessons.text import Text
from farmwidgets.pages.page import Json
from farmwidgets.pages.words import Number, equality

HINT, SOLUTION = 1, 2
KEPT_TRIES = 12


class Question(Activity):
    """A try is `[what was given, the index of the known mistake or None]`."""

    minutes = 3

    def __init__(self, mistakes: list[tuple[Any, Text]], hint: Text, solution: Text) -> None:
        self.mistakes, self.hint, self.solution = mistakes, hint, solution

    def start(self) -> Json:
        return {"wrong": [], "right": None, "help": 0}

    def done(self, data: Json) -> bool:
        return data["right"] is not None or data["help"] >= SOLUTION

    def view(self, data: Json) -> Json:
        missed = data["wrong"] and data["right"] is None
        return {
            "wrong": [given for given, _ in data["wrong"]],
            "right": data["right"],
            "feedback": self.feedback(*data["wrong"][-1]) if missed else None,
            "hint": self.hint if data["help"] >= HINT and data["right"] is None else None,
            "solution": self.solution if self.done(data) else None,
        }

    def feedback(self, given: Any, mistake: int | None) -> Any:
        return say("question.not_yet") if mistake is None else self.mistakes[mistake][1]

    def on_help(self, data: Json, level: int) -> None:
        """The hint is there for anyone who is stuck; the solution comes only after a try and the hint."""
        if level == data["help"] + 1 and level <= (SOLUTION if data["wrong"] else HINT):
            data["help"] = level

    def _mark(self, data: Json, given: Any, right: bool, mistake: int | None) -> None:
        if self.done(data):
            return
        if right:
            data["right"] = given
        else:
            data["wrong"] = [*data["wrong"][: KEPT_TRIES - 1], [given, mistake]]

    def worded(self, given: Any) -> Any:
        """A pupil's answer, for a summary."""
        return given

    def same(self, given: Any) -> Any:
        """Equal for two answers that mean the same."""
        return given

    def paper(self) -> Json:
        """What a worksheet needs, without the answer."""
        raise NotImplementedError

    def key(self) -> Json:
        raise NotImplementedError


class Numeric(Question):
    kind = "numeric"

    def __init__(
        self,
        answer: Fraction,
        places: int,
        is_chance: bool,
        wrong: Mapping[Any, Text],
        hint: Text,
        solution: Text,
    ) -> None:
        super().__init__([(Fraction(value), why) for value, why in wrong.items()], hint, solution)
        self.answer, self.places, self.is_chance = answer, whole(places, "places", 0, 8), is_chance
        for value, _ in self.mistakes:
            if any(
                self.accepts(form) for form in (value, *(rounded(value, places + more) for more in range(3)))
            ):
                raise FarmError("author.tolerance", wrong=float(value), answer=float(answer), places=places)

    def near(self, value: Fraction, target: Fraction) -> bool:
        if self.places == 0 and target.denominator == 1:
            return value == target
        return abs(value - target) <= Fraction(1, 2 * 10**self.places)

    def accepts(self, value: Fraction) -> bool:
        return self.near(value, self.answer)

    def on_answer(self, data: Json, text: str) -> None:
        value = read_number(text)
        if self.places == 0 and self.accepts(grouped := read_number(without_thousands(text))):
            value = grouped
        mistake = next((n for n, (known, _) in enumerate(self.mistakes) if self.near(value, known)), None)
        if self.is_chance and not 0 <= value <= 1 and mistake is None:
            if 1 < value <= 100 and not {"%", "/"} & set(text):
                raise FarmError("question.percent", value=Number(value, 6))
            raise FarmError("question.range")
        self._mark(
            data, "".join(filter(str.isprintable, " ".join(text.split()))), self.accepts(value), mistake
        )

    def feedback(self, given: Any, mistake: int | None) -> Any:
        if mistake is None and self.places:
            value = read_number(given)
            coarse = any(value == rounded(self.answer, fewer) for fewer in range(1, self.places))
            if coarse or abs(value - self.answer) < Fraction(1, 10**self.places):
                return say("question.rounding", count=self.places)
        return super().feedback(given, mistake)

    def same(self, given: Any) -> Any:
        return read_number(given)

    def paper(self) -> Json:
        form = "chance" if self.is_chance else "number" if self.places else "whole"
        return {"rounding": say(f"question.as_{form}", count=self.places)}

    def view(self, data: Json) -> Json:
        return super().view(data) | self.paper()

    def key(self) -> Json:
        return {
            "answer": equality(self.answer, False, self.places),
            "mistakes": [[equality(value, False, self.places), why] for value, why in self.mistakes],
        }


class Choice(Question):
    kind = "choice"

    def __init__(self, right: Text, wrong: list[tuple[Text, Text]], hint: Text, solution: Text) -> None:
        super().__init__(list(wrong), hint, solution)
        self.right = right
        # An order that gives nothing away, and is the same on paper and on screen.
        self.options = sorted(
            [right, *(option for option, _ in wrong)],
            key=lambda option: zlib.crc32(option.sources["en"].encode()),
        )

    def on_answer(self, data: Json, option: int) -> None:
        chosen = self.options[whole(option, "option", 0, len(self.options) - 1)]
        mistake = next((n for n, (known, _) in enumerate(self.mistakes) if known is chosen), None)
        self._mark(data, option, chosen is self.right, mistake)

    def worded(self, given: Any) -> Any:
        return self.options[given]

    def paper(self) -> Json:
        return {"options": self.options}

    def view(self, data: Json) -> Json:
        return super().view(data) | self.paper()

    def key(self) -> Json:
        return {"answer": self.right, "mistakes": self.mistakes}
