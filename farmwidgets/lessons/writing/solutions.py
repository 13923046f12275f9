"""A worked solution, and the misconceptions that lead to a wrong answer."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from types import NoneType
from typing import Any

from farmwidgets.core.errors import expect
from farmwidgets.i18n import decimal, rounded
from farmwidgets.lessons.writing.text import PAIR, Text, Wording


class Misconception:
    """A wrong idea. Its `name` is what the pupil and the teacher see, and `feedback` says why it is wrong."""

    def __init__(self, name: Wording, feedback: Wording, *, id: str = "") -> None:
        self.name, self.feedback = Text(name), Text(feedback)
        self.id = str(id or self.name.plain("en"))


Wrong = Mapping[Misconception, Any] | None  # the answer that each misconception would lead to


def checked_wrong(wrong: Wrong) -> dict[Misconception, Any]:
    expect(wrong, "wrong", (Mapping, NoneType), "dictionary")
    for misconception in wrong or {}:
        expect(misconception, "wrong", Misconception, "misconception")
    return dict(wrong or {})


@dataclass(frozen=True)
class Steps:
    """A worked solution, as a numbered list."""

    lines: list[Text]

    def text(self, lang: str) -> list[Any]:
        return [["ol", {}, "", *(["li", {}, "", *line.text(lang)] for line in self.lines)]]


def answer_values(answer: Fraction, places: int) -> dict[str, Any]:
    """Return the values `answer` and `result`, which the texts of a question with this answer may use."""
    sign = "=" if rounded(answer, places) == answer else r"\approx"
    result = tuple(rf"{sign} \text{{{decimal(answer, places, lang, trim=sign == '=')}}}" for lang in PAIR)
    return {"answer": answer, "result": result}
