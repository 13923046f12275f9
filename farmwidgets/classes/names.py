"""Checks a pupil's name, and compares the ways in which one name is written."""

import re
from collections import Counter
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import permutations

from farmwidgets.core.errors import FarmError
from farmwidgets.core.match import MAX_NAME, player_name
from farmwidgets.core.plain_text import bare, visible

# Letters and symbols that draw nothing, and the controls that turn text around.
_UNSEEN = re.compile("[\u115f\u1160\u3164\uffa0\u2800\U0001d159\u202a-\u202e\u2066-\u2069]")

_JOINER = "\u200d"  # holds an emoji of several parts together
# The letters that a keyboard without accents spells in another way, and the apostrophes, which join two words.
_PLAIN_LETTERS = str.maketrans(
    {
        "æ": "ae",
        "œ": "oe",
        "ø": "o",
        "ł": "l",
        "đ": "d",
        "ð": "d",
        "þ": "th",
        "ı": "i",
        "'": "",
        "’": "",
        "ʼ": "",
    }
)
MOST_WORDS = 5  # whose orders are all tried
ALIKE = 0.8  # the share of two names' letters that must agree, for one to be a misspelling of the other
SHARES_A_WORD = 0.5


def pupil_name(typed: object) -> str:
    """Return a typed name on one line, without characters that cannot be seen. Raises FarmError if none is left."""
    if isinstance(typed, str) and len(typed) <= 4 * MAX_NAME:
        typed = _JOINER.join(map(visible, _UNSEEN.sub("", typed).split(_JOINER)))
        if not typed:
            raise FarmError("room.name_blank")
    return player_name(typed)


def first_name_first(name: str) -> str:
    """Return "Léa Martin" for "Martin, Léa"."""
    surname, _, first_name = name.partition(",")
    return f"{first_name.replace(',', ' ')} {surname}".strip()


@lru_cache(4096)
def words_of(name: str) -> tuple[str, ...]:
    """Return a name's words in alphabetical order, without case, accents or hyphens."""
    return tuple(sorted(re.findall(r"[^\W_]+", bare(name).translate(_PLAIN_LETTERS)))) or (bare(name),)


@lru_cache(4096)
def spellings(name: str) -> frozenset[str]:
    """Return a name's letters, with its words in each order. Two ways to write one name share one of these."""
    words = words_of(name)
    return frozenset(map("".join, permutations(words) if len(words) <= MOST_WORDS else [words]))


def is_same(name: str, other: str) -> bool:
    return not spellings(name).isdisjoint(spellings(other))


def is_part_of(part: str, name: str) -> bool:
    """Return whether each word of `part` begins a word of `name`, as in "Léa M" and "Martin Léa"."""
    left = list(words_of(name))
    for word in sorted(words_of(part), key=len, reverse=True):
        if (found := next((other for other in left if other.startswith(word)), None)) is None:
            return False
        left.remove(found)
    return True


@lru_cache(2**16)
def likeness(typed: str, name: str) -> float:
    """Return how like a name a typed one is, from 0 to 1. From ALIKE up, it may well be the same pupil's."""
    if is_same(typed, name):
        return 1
    if is_part_of(typed, name) or is_part_of(name, typed):
        return (1 + ALIKE) / 2
    own, others = words_of(typed), words_of(name)
    letters = SequenceMatcher(None, "", "".join(own))
    single_words = [word for word in others if len(word) > 3] if len(own) == 1 else []
    for spelling in {"".join(others), "".join(reversed(others)), *single_words}:
        letters.set_seq1(spelling)
        if letters.quick_ratio() >= ALIKE and letters.ratio() >= ALIKE:
            return ALIKE
    return SHARES_A_WORD if any(len(word) > 2 for word in set(own) & set(others)) else 0


def is_misspelling(typed: str, name: str) -> bool:
    return likeness(typed, name) >= ALIKE


def numbered(names: Iterable[str]) -> list[str]:
    """Return the names, with a number after each that reads as an earlier one does."""
    seen: Counter[tuple[str, ...]] = Counter()
    found = []
    for name in names:
        seen[words := words_of(name)] += 1
        found.append(name if seen[words] == 1 else f"{name} ({seen[words]})")
    return found
