"""`read_number`: the exact value of what a pupil typed."""

import re
import unicodedata
from fractions import Fraction

from farmwidgets.core import arithmetic, reading, spelling
from farmwidgets.core.errors import FarmError, excerpt

_SIGNS = str.maketrans("−–—×·⋅x÷⁄∕[]", "---****///()")
_TOKEN = re.compile(r"(\d+\.?\d*|\.\d+)|(.)")


def read_number(text: str, lang: str | None = None) -> Fraction:
    """The exact value of `1/6`, `0,167`, `16.7 %`, `1 in 6`, `1 sur 6`, `½` or `1-(5/6)^4`.

    With `lang`, it is read as a lesson in that language reads it: with units, labels, working, recurring
    decimals and scientific notation. Without, a comma is a decimal mark, unless it can only be grouping
    thousands, as in `671/1,296`. Raises ValueError, with the cause.
    """
    if lang is not None:
        return reading.read(text, lang).value
    reading.check_length(text)
    if ":" in text:
        raise FarmError("number.ratio")
    tokens = [Fraction(number) if number else sign for number, sign in _TOKEN.findall(_plain(text))]
    try:
        return arithmetic.evaluate(tokens)
    except arithmetic.Malformed:
        raise FarmError("number.unreadable", text=excerpt(text.strip())) from None


def _plain(text: str) -> str:
    """The same sum in ASCII, for a reader with no language. Programs rely on its readings, so they stay."""
    text = unicodedata.normalize("NFKC", spelling.spread_out(text))
    text = " ".join(text.casefold().replace("\u200b", "").split())
    text = re.sub(r"^(=|≈|~|about|environ) ?|(?<=[\d%)]) ?\.$", "", text)
    text = re.sub(r"p(er|our) ?cents?", "%", text)
    text = re.sub(r"((chances?|times?|fois) ?)?(out of|in|sur|over)", "/", text)
    text = spelling.close_up(text.translate(_SIGNS))
    if "/" in text or re.search(r",\d{3}[,.]\d", text):
        text = spelling.without_thousands(text)
    return text.replace(",", ".")
