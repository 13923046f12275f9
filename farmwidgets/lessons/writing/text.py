"""A lesson's own words: English and French side by side, with computed values and formulas."""

import html
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from numbers import Number
from typing import Any
from xml.etree.ElementTree import Element

from farmwidgets.core.errors import FarmError, excerpt
from farmwidgets.i18n import ENGLISH, decimal, is_singular, percent, show
from farmwidgets.lessons.writing import slips

# One text for every language, or (English, French), or a text for each language's code, English among them.
Wording = str | tuple[str, str] | Mapping[str, str]
PAIR = ("en", "fr")  # the languages of a pair of texts
_SLOT = re.compile(r"\{\{(\w+)(?:, ?(\d|%|\.|[^{}|]*\|[^{}]*))?\}\}")
MOST_PLACES = 6  # of `{{p, .}}`
_FORMULA = re.compile(r"\$((?:\S|[\f\t\r\v](?=[a-z]))[^$]*?(?<=\S))\$(?!\d)")  # it may start with a slip
_BETWEEN = {"mfrac": "/", "msup": "^", "msub": "_", "msubsup": "_^"}
_SIMPLE = re.compile(r"[\w.,]+|\)|√\([^()]*\)|\([^()]*\)")  # needs no more brackets


def _by_language(words: Any) -> dict[str, str]:
    sources = words
    if isinstance(words, str):
        sources = dict.fromkeys(PAIR, words)
    elif isinstance(words, tuple | list) and len(words) == len(PAIR):
        sources = dict(zip(PAIR, words, strict=True))
    if (
        not isinstance(sources, Mapping)
        or ENGLISH not in sources
        or not all(isinstance(one, str) for one in sources.values())
    ):
        raise FarmError("author.words", text=excerpt(words))
    return {lang: str(source) for lang, source in sources.items()}


def _is_pair(value: Any) -> bool:
    return isinstance(value, tuple) and len(value) == len(PAIR) and all(isinstance(one, str) for one in value)


class Text:
    """A lesson's words in each language, with values and formulas.

    `{{p}}` is the value p, `{{p, 2}}` has two decimals and `{{p, %}}` is a percentage. `$…$` is LaTeX.

    `{{p, .}}` has the decimals that it needs, and `{{n, die|dice}}` is the word that agrees with n.
    """

    def __init__(
        self, words: Wording, values: Mapping[str, Any] | None = None, literal: bool = False
    ) -> None:
        """Check the words, and keep the values that they use. A `literal` text has been filled in already."""
        self.sources, self.literal = _by_language(words), literal
        self.values: dict[str, Any] = {}
        for name, _ in [] if literal else _SLOT.findall(" ".join(self.sources.values())):
            if not values or name not in values:
                raise FarmError("author.value", name=name, text=excerpt(self.sources[ENGLISH]))
            value = values[name]
            self.values[name] = value if isinstance(value, Number) or _is_pair(value) else str(value)
        for latex in [] if literal else _FORMULA.findall(" ".join(self.sources.values())):
            slips.check_formula(latex)
        if values and not literal:
            slips.check_braces(words_and_formulas(self.sources[ENGLISH])[::2], values)

    def source(self, lang: str) -> str:
        """A language that the author did not give gets the English."""
        return self.sources.get(lang, self.sources[ENGLISH])

    def _runs(self, lang: str) -> list[str]:
        return words_and_formulas(self.source(lang))

    def formulas(self, lang: str) -> list[str]:
        return [self._filled(run, lang, True) for run in self._runs(lang)[1::2]]

    def filled(self, lang: str) -> str:
        """The source, with its values in place."""
        runs = self._runs(lang)
        return "$".join(self._filled(run, lang, latex=bool(index % 2)) for index, run in enumerate(runs))

    def pair(self) -> list[str]:
        """Return the English and the French, filled in, as they are stored."""
        return [self.filled(lang) for lang in PAIR]

    @staticmethod
    def from_pair(stored: Sequence[str]) -> "Text":
        english, french = stored
        return Text((english, french), literal=True)

    def plain(self, lang: str) -> str:
        """Return the text on one line with no markup, as for a spreadsheet."""
        return "".join(map(_in_line, self.text(lang)))

    def text(self, lang: str) -> list[Any]:
        """Runs of words, and formulas as MathML trees of `[tag, attributes, *children]`."""
        runs = self._runs(lang)
        return [
            formula(self._filled(run, lang, True)) if index % 2 else self._filled(run, lang, False)
            for index, run in enumerate(runs)
            if run
        ]

    def _filled(self, run: str, lang: str, latex: bool) -> str:
        def fill(slot: re.Match[str]) -> str:
            value, form = self.values[slot[1]], slot[2]
            if isinstance(value, tuple):
                return value[PAIR.index(lang) if lang in PAIR else 0]
            if form and "|" in form:
                return form.split("|", 1)[not is_singular(float(value), lang)]
            if form == "%":
                shown = percent(value, 1, lang)
            elif form == ".":
                shown = decimal(value, MOST_PLACES, lang, trim=True)
            elif form or isinstance(value, float):
                shown = decimal(value, int(form or 4), lang, trim=not form)
            elif latex and isinstance(value, Fraction) and value.denominator > 1:
                return rf"\frac{{{value.numerator}}}{{{value.denominator}}}"
            else:
                return str(value)
            return rf"\text{{{shown}}}" if latex else shown

        filled = run if self.literal else _SLOT.sub(fill, run)
        return filled if latex else re.sub(r" (?=[?!:;%»€])|(?<=«) ", "\u00a0", filled)


@dataclass(frozen=True)
class PlainText:
    """A text that is shown with no markup, as in a drop-down list."""

    words: Text

    def text(self, lang: str) -> str:
        return self.words.plain(lang)


def words_and_formulas(source: str) -> list[str]:
    """Split a source into words and formulas. They alternate, starting with words."""
    return _FORMULA.split(source)


def _in_line(node: Any) -> str:
    if isinstance(node, str):
        return node
    tag, attributes, words, *children = node
    parts = [_in_line(child) for child in children]
    for index in range(1, len(parts)):
        if parts[index - 1] == "÷" and "/" in parts[index] and not parts[index].startswith("("):
            parts[index] = f"({parts[index]})"
    if tag == "mover":  # a bar, over an event or a mean
        return f"{parts[0]}\u0305"
    if tag == "mfrac" and attributes.get("linethickness") == "0":  # a binomial coefficient
        return " C ".join(parts)
    if tag == "msup" and parts[1] == "′":  # the opposite event
        return "".join(parts)
    if signs := _BETWEEN.get(tag):
        first, *others = (part if _SIMPLE.fullmatch(part) else f"({part})" for part in parts)
        return first + "".join(sign + part for sign, part in zip(signs, others, strict=False))
    return f"√({''.join(parts)})" if tag == "msqrt" else words + "".join(parts)


@lru_cache(1000)
def formula(latex: str) -> Any:
    from latex2mathml.converter import convert_to_element

    def tree(element: Element) -> list[Any]:
        attributes = {name: value for name, value in element.items() if name != "xmlns"}
        return [element.tag, attributes, html.unescape(element.text or ""), *map(tree, element)]

    try:
        return tree(convert_to_element(slips.repaired(latex)))
    except Exception:  # each kind of bad LaTeX has its own class; the author sees the source instead
        return latex


def plain(words: Any, lang: str) -> str:
    """Return a text, a number or a message on one line with no markup."""
    return words.plain(lang) if isinstance(words, Text) else show(words, lang)
