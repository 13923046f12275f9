"""Reads a typed list of outcomes, such as "2, 3, 4" or "(H, 1) (H, 2)"."""

import re

from farmwidgets.core.errors import FarmError, excerpt
from farmwidgets.core.plain_text import bare, visible

Outcome = tuple[str, ...]
_LINKS = ("and", "et", "or", "ou")


def symbols(text: str) -> list[str]:
    """Return the words and the whole numbers of a text. A dash is a minus sign only at the start of a number."""
    return re.findall(r"(?<!\w)-(?=\d)\d+|[^\W_]+", bare(visible(text)).replace("−", "-").replace("–", "-"))


def read(text: str, length: int, example: str) -> list[Outcome]:
    """Return the outcomes in a text, in their order. Each has `length` results, such as two for two coins.

    A single result is a word or a whole number. In a longer outcome, each result is one letter or one digit.
    """
    listed = re.sub(r"[^\W\d]+(?:\(\w\))?\s*=", " ", text)  # without a name, such as "A =" or "X ="
    found = [word for word in symbols(listed) if word not in _LINKS]
    if not found:
        raise FarmError("parts.empty")
    is_of_numbers = length == 1 and example.lstrip("−").isdecimal()
    if is_of_numbers and (
        re.search(r"\d\.\d|\.\.|…", listed) or not all(word.lstrip("-").isdecimal() for word in found)
    ):
        raise FarmError("parts.list_of_numbers", text=excerpt(text))
    if length == 1:
        return [(word,) for word in found]
    letters = "".join(word.lstrip("-") for word in found)
    sizes = {len(word.lstrip("-")) for word in found}
    if len(letters) % length or sizes not in ({1}, {length}):
        raise FarmError("parts.list_unreadable", text=excerpt(text), count=length, example=example)
    return [tuple(letters[start : start + length]) for start in range(0, len(letters), length)]
