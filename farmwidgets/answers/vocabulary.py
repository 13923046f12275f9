"""The words that a typed answer may use. Each catalogue lists its language's words under `typed.`."""

import re
import unicodedata
from functools import cache

from farmwidgets.i18n import LANGUAGES, translate

LETTER = r"[^\W\d_]"
_LOOK_ALIKES = str.maketrans("−–—‐‑⋅∗÷⁄∕[]’ᴇ≃≅~٫،٪。✕✖∶", "-----**///()'e≈≈≈.,%.××:", "٬")


def folded(text: str) -> str:
    """Return the text in small letters with no accents, and with ASCII digits. A sign such as ≠ keeps its stroke."""
    letters = (unicodedata.normalize("NFD", c)[0] if c.isalpha() else c for c in text.casefold())
    return "".join(str(unicodedata.decimal(c, c)) for c in letters).translate(_LOOK_ALIKES)


def phrases(group: str, lang: str) -> list[str]:
    """Return one language's phrases in a group, folded."""
    return folded(translate(lang, f"typed.{group}")).split(", ")


def one_of(listed: list[str]) -> str:
    """Return a pattern for the longest of these phrases, as whole words. A `*` stands for any letters."""
    ordered = sorted(set(listed), key=lambda phrase: (-len(phrase), phrase))
    choices = "|".join(re.escape(phrase).replace(r"\*", f"{LETTER}*") for phrase in ordered)
    # An atomic group, so that a row of words is not tried again in every way.
    return rf"(?<!{LETTER})(?>(?:{choices})(?!{LETTER}))"


@cache
def any_of(group: str) -> str:
    """Return a pattern for one phrase of a group. It covers every language, since pupils mix them."""
    return one_of([phrase for lang in LANGUAGES for phrase in phrases(group, lang)])
