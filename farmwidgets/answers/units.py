"""Drops the words beside a number that say what it counts, and refuses the words that change it.

Nouns are too many to list, so any word is taken for a unit or a label unless it is a qualifier. Qualifiers are
few enough to list, under `typed.qualifiers`: they deny, compare, offer a choice, calculate or scale.
"""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache

from farmwidgets.answers import number_words
from farmwidgets.answers.vocabulary import LETTER, any_of, phrases
from farmwidgets.i18n import LANGUAGES

_WORD = rf"(?:{LETTER}+(?:['-]{LETTER}+)*|[€$£°])"
# Words in a row. "km/h" and "points^2" are units too, and a short word may end in a full stop.
_PHRASE = rf"{_WORD}(?:\^2(?![\d.,])|\.(?![\d.])|(?:,? | ?/ ?)?{_WORD})*+"
_LATIN = re.compile(r"[a-zœæ'€$£°-]+")
_MISSPELT_FROM = 6  # letters; a shorter qualifier is too much like other words


class Refused(Exception):
    """A word cannot be dropped. `key` names the cause in the catalogues."""

    def __init__(self, key: str, word: str = "") -> None:
        super().__init__(key)
        self.key, self.word = key, word


def dropped(text: str) -> str:
    """Return a folded text without its units and its leading words. Raises Refused for any other word."""
    return re.sub(_PHRASE, _without_phrase, text)


def _without_phrase(found: re.Match[str]) -> str:
    before, after = found.string[: found.start()].rstrip(", "), found.string[found.end() :]
    follows_number = bool(re.search(r"\d\.*$|[)%!]$", before))
    if follows_number and re.match(r"[ ,]*[.√(]?\d", after):
        raise Refused("number.several")
    phrase = re.sub(any_of("about"), "", found[0])
    check(phrase)
    words = re.findall(_WORD, phrase)
    if follows_number:
        _check_unit(words, after)
    elif not before or before.endswith(("=", "≈")):
        _check_lead(words, after)
    else:
        raise Refused("number.word", found[0])
    return " "


def check(phrase: str) -> None:
    """Refuse a phrase that has a qualifier in it, or a number in words that was not understood."""
    numbers = rf"(?!{any_of('articles')}){number_words.any_number()}|{number_words.any_part()}"
    calculating = "|".join(map(any_of, ("qualifiers", "ordinals", "root", "factorial", "recurring")))
    if found := re.search(f"{calculating}|{numbers}", phrase):
        raise Refused("number.word" if len(found[0]) == 1 else "number.qualified", found[0])
    for word in re.findall(f"{LETTER}+", phrase):
        if get_close_matches(word, _spelt_like(word), 1, 0.8):
            raise Refused("number.qualified", word)


def _spelt_like(word: str) -> Iterator[str]:
    """Yield the qualifiers that `word` might be a misspelling of. Another ending makes another word: "squares"."""
    for other in _long_qualifiers():
        if (word[0], word[-1]) == (other[0], other[-1]) and abs(len(word) - len(other)) <= 1:
            yield other


@cache
def _long_qualifiers() -> list[str]:
    listed = (word for lang in LANGUAGES for word in phrases("qualifiers", lang) + phrases("percent", lang))
    return [word.strip("*") for word in listed if len(word.strip("*")) >= _MISSPELT_FROM]


def _check_letters(words: list[str], allowed: str) -> None:
    """Refuse a word that cannot be a unit.

    A letter on its own is algebra, and a word in another alphabet might mean anything.
    """
    for word in words:
        is_letter = len(word) == 1 and word.isalpha()
        if not _LATIN.fullmatch(word) or (is_letter and not re.fullmatch(allowed, word)):
            raise Refused("number.word", word)


def _check_unit(words: list[str], after: str) -> None:
    _check_letters(words[:-1], f"{any_of('symbols')}|{any_of('short_words')}")
    _check_letters(words[-1:], any_of("symbols"))
    if re.search(rf"{any_of('over')}$", " ".join(words)):
        raise Refused("number.unfinished")
    if words and not re.match(r" ?(?:$|[-+*/=≈):])", after):
        raise Refused("number.word", words[-1])


def _check_lead(words: list[str], after: str) -> None:
    """Words in front may be a sentence, "she needs 10", but not a function, "f(10)", or a relation, "north of 10"."""
    _check_letters(words, any_of("short_words"))
    phrase = " ".join(words)
    is_link = re.search(rf"(?:{any_of('links')}|{any_of('over')})$", phrase)
    if is_link and not re.search(rf"{any_of('measures')} {any_of('links')}$", phrase):
        raise Refused("number.qualified", words[-1])
    if words and words[-1].isalpha() and not re.match(r" (?:≈ ?)?-?[\d.,(√]|≈", after):
        raise Refused("number.word", words[-1])
