"""A lesson's own words: English and French side by side, with computed values and formulas."""

import html
import re
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

from farmwidgets.core.errors import FarmError, excerpt
from farmwidgets.i18n import LANGUAGES, decimal, percent

Words = str | tuple[str, str]  # one text for both languages, or (English, French)
_SLOT = re.compile(r"\{\{(\w+)(?:, ?(\d|%))?\}\}")
_FORMULA = re.compile(r"\$(\S[^$]*?(?<=\S))\$(?!\d)")


class Text:
    """`{{p}}` is the value p, `{{p, 2}}` has two decimals and `{{p, %}}` is a percentage. `$…$` is LaTeX."""

    def __init__(self, words: Words, values: Mapping[str, Any] | None = None) -> None:
        pair = (words, words) if isinstance(words, str) else words
        if not isinstance(pair, tuple | list) or [type(side) for side in pair] != [str, str]:
            raise FarmError("author.words", text=excerpt(words))
        self.sources, self.values = dict(zip(LANGUAGES, pair, strict=True)), dict(values or {})
        for name, _ in _SLOT.findall(" ".join(pair)):
            if name not in self.values:
                raise FarmError("author.value", name=name, text=excerpt(pair[0]))

    def text(self, lang: str) -> list[Any]:
        """Runs of words, and formulas as MathML trees of `[tag, attributes, *children]`."""
        runs = _FORMULA.split(self.sources[lang])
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

        filled = _SLOT.sub(fill, run)
        return filled if latex else re.sub(r" (?=[?!:;%»€])|(?<=«) ", "\u00a0", filled)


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
