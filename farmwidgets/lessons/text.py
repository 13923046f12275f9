"""A lesson's own words: English and French side by side, with computed values and formulas."""

import html
import re
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from numbers import Number
from typing import Any
from xml.etree.ElementTree import Element

from farmwidgets.core.errors import FarmError, excerpt
from farmwidgets.i18n import ENGLISH, decimal, percent

# One text for every language, or (English, French), or a text for each language's code, English among them.
Wording = str | tuple[str, str] | Mapping[str, str]
PAIR = ("en", "fr")  # the languages of a pair of texts
_SLOT = re.compile(r"\{\{(\w+)(?:, ?(\d|%))?\}\}")
_FORMULA = re.compile(r"\$(\S[^$]*?(?<=\S))\$(?!\d)")
_BETWEEN = {"mfrac": "/", "msup": "^", "msub": "_", "msubsup": "_^"}
_SIMPLE = re.compile(r"[\w.,]+|\([^()]*\)")  # needs no more brackets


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


class Text:
    """`{{p}}` is the value p, `{{p, 2}}` has two decimals and `{{p, %}}` is a percentage. `$…$` is LaTeX."""

    def __init__(
        self, words: Wording, values: Mapping[str, Any] | None = None, literal: bool = False
    ) -> None:
        """A `literal` text has been filled in already."""
        self.sources, self.literal = _by_language(words), literal
        self.values: dict[str, Any] = {}
        for name, _ in [] if literal else _SLOT.findall(" ".join(self.sources.values())):
            if not values or name not in values:
                raise FarmError("author.value", name=name, text=excerpt(self.sources[ENGLISH]))
            self.values[name] = values[name] if isinstance(values[name], Number) else str(values[name])

    def _runs(self, lang: str) -> list[str]:
        """Words and formulas in turn. A language that the author did not give gets the English."""
        return _FORMULA.split(self.sources.get(lang, self.sources[ENGLISH]))

    def filled(self, lang: str) -> str:
        """The source, with its values in place."""
        runs = self._runs(lang)
        return "$".join(self._filled(run, lang, latex=bool(index % 2)) for index, run in enumerate(runs))

    def plain(self, lang: str) -> str:
        """On one line with no markup, as for a spreadsheet."""
        return "".join(map(_in_line, self.text(lang)))

    def text(self, lang: str) -> list[Any]:
        """Runs of words, and formulas as MathML trees of `[tag, attributes, *children]`."""
        runs = self._runs(lang)
        return [
            _formula(self._filled(run, lang, True)) if index % 2 else self._filled(run, lang, False)
            for index, run in enumerate(runs)
            if run
        ]

    def _filled(self, run: str, lang: str, latex: bool) -> str:
        def fill(slot: re.Match[str]) -> str:
            value, form = self.values[slot[1]], slot[2]
            if form == "%":
                shown = percent(value, 1, lang)
            elif form or isinstance(value, float):
                shown = decimal(value, int(form or 4), lang, trim=not form)
            elif latex and isinstance(value, Fraction) and value.denominator > 1:
                return rf"\frac{{{value.numerator}}}{{{value.denominator}}}"
            else:
                return str(value)
            return rf"\text{{{shown}}}" if latex else shown

        filled = run if self.literal else _SLOT.sub(fill, run)
        return filled if latex else re.sub(r" (?=[?!:;%»€])|(?<=«) ", "\u00a0", filled)


def _in_line(node: Any) -> str:
    if isinstance(node, str):
        return node
    tag, _, words, *children = node
    parts = [_in_line(child) for child in children]
    if signs := _BETWEEN.get(tag):
        first, *others = (part if _SIMPLE.fullmatch(part) else f"({part})" for part in parts)
        return first + "".join(sign + part for sign, part in zip(signs, others, strict=False))
    return f"√({''.join(parts)})" if tag == "msqrt" else words + "".join(parts)


@lru_cache(1000)
def _formula(latex: str) -> Any:
    from latex2mathml.converter import convert_to_element

    def tree(element: Element) -> list[Any]:
        attributes = {name: value for name, value in element.items() if name != "xmlns"}
        return [element.tag, attributes, html.unescape(element.text or ""), *map(tree, element)]

    try:
        return tree(convert_to_element(latex))
    except Exception:  # each kind of bad LaTeX has its own class; the author sees the source instead
        return latex
