"""Numbers that are written in words, such as "twenty-one", "deux tiers" and "zero point five"."""

import re
from functools import cache

from farmwidgets.answers.vocabulary import LETTER, any_of, one_of, phrases
from farmwidgets.i18n import LANGUAGES

_WHOLE = r"(?<![\d.,/^])\d+"


class _Language:
    """One language's number words, and the patterns that find them."""

    def __init__(self, lang: str) -> None:
        self.numbers, self.parts = _values("numbers", lang), _values("parts", lang)
        self.parts |= {f"{word}s": value for word, value in self.parts.items()}
        self.number, self.part = one_of([*self.numbers]), one_of([*self.parts])
        self.joining, self.article = one_of(phrases("and", lang)), one_of(phrases("articles", lang))
        self.run = rf"{self.number}(?: (?:{self.joining} )?{self.number})*"

    def values(self, words: str) -> list[int]:
        return [self.numbers[word] for word in re.findall(self.number, words)]

    def whole(self, words: str) -> int | None:
        """Return the value of a row of number words, or None if they are not one number."""
        if words.isdecimal():
            return int(words)
        for joined in re.finditer(rf"({self.number}) {self.joining} (?=({self.number}))", words):
            # "vingt et un" and "a hundred and two" are one number each, and "twenty and two" is not.
            if self.numbers[joined[1]] < 100 and self.numbers[joined[2]] != 1:
                return None
        return _cardinal(self.values(words))

    def fraction(self, found: re.Match[str]) -> str:
        """Write "five thirty-sixths" as 5/36. The numerator takes as many of the words as it can."""
        part, values = self.parts[found["part"]], self.values(found["words"])
        given = [int(found["digits"] or 1)] if found["digits"] or found["article"] else []
        if not given and not values:
            return f"1/{part}" if part in (2, 4) and not found["part"].endswith("s") else found[0]
        for split in [0] if given else range(len(values), 0, -1):
            top = given[0] if given else _cardinal(values[:split])
            bottom = _cardinal([*values[split:], part])
            is_ordinal = not given and top in range(20, 100, 10) and not found["part"].endswith("s")
            if top is not None and bottom and not is_ordinal:
                return f"{top}/{bottom}"
        return found[0]

    def decimal(self, found: re.Match[str]) -> str:
        """Write "zero point two five" and "zéro virgule vingt-cinq" as 0.25."""
        whole, values = self.whole(found["whole"]), self.values(found["decimals"])
        if whole is None:
            return found[0]
        if max(values, default=0) < 10:
            return f"{whole}.{''.join(map(str, values)) or found['decimals']}"
        zeros = next(index for index, value in enumerate(values) if value)
        rest = _cardinal(values[zeros:])
        return found[0] if rest is None else f"{whole}.{'0' * zeros}{rest}"

    def in_figures(self, text: str) -> str:
        either = f"(?:{self.number}|{self.part})"
        text = re.sub(rf"({either}|{self.joining})-(?={either}|{self.joining})", r"\1 ", text)
        whole = rf"(?P<whole>{_WHOLE}|{self.run})"
        text = re.sub(rf"{whole} {any_of('point')} (?P<decimals>\d+|{self.run})", self.decimal, text)
        top = rf"(?:(?P<digits>{_WHOLE}) |(?P<article>{self.article}) )?"
        text = re.sub(rf"{top}(?P<words>(?:{self.run} )??)(?P<part>{self.part})", self._marked_fraction, text)
        text = re.sub(rf"{whole} {self.joining} \x01(?=\d+/)", self._mixed, text).replace("\x01", "")
        return re.sub(self.run, self._whole_in_figures, text)

    def _marked_fraction(self, found: re.Match[str]) -> str:
        """Mark a fraction that was in words, since only such a one makes a mixed number after "and"."""
        return f"\x01{self.fraction(found)}"

    def _mixed(self, found: re.Match[str]) -> str:
        whole = self.whole(found["whole"])
        return found[0] if whole is None else f"{whole} "

    def _whole_in_figures(self, found: re.Match[str]) -> str:
        """Words that touch a figure stay words, since "10 hundred" must not become 10 100."""
        before, after = found.string[: found.start()], found.string[found.end() :]
        if re.search(r"\d ?$", before) or re.match(r" ?\d", after) or (value := self.whole(found[0])) is None:
            return found[0]
        if re.fullmatch(self.article, found[0]) and not _counts(before, after):
            return found[0]
        return str(value)


def _counts(before: str, after: str) -> bool:
    """Whether "une" is the number one, as in "une chance sur 6", and not an article, as in "1/6 pour une face"."""
    number = rf"\d|{any_number()}"
    if re.search(rf"(?:{any_of('over')}|[-+*/=]) ?$", before):
        return True
    is_numerator = re.match(rf"(?: {LETTER}+)*? ?(?:{any_of('over')}|[-+*/%])", after)
    return not re.search(number, before) and bool(is_numerator or not re.search(number, after))


def _values(group: str, lang: str) -> dict[str, int]:
    entries = (entry.split("=") for entry in phrases(group, lang))
    return {words: int(value) for words, value in entries}


def _cardinal(values: list[int]) -> int | None:
    """Return the number that these words' values spell, such as 2, 100, 10, 6; or None if they spell none."""
    for scale, most in (1000, 999), (100, 9):
        if scale in values:
            at = values.index(scale)
            times = _cardinal(values[:at]) if at else 1
            rest = _cardinal(values[at + 1 :]) if values[at + 1 :] else 0
            if not times or times > most or rest is None or rest >= scale:
                return None
            return times * scale + rest
    if len(values) == 2 and values[0] in range(20, 100, 10) and 0 < values[1] < 10:
        return sum(values)
    return values[0] if len(values) == 1 else None


_language = cache(_Language)


@cache
def any_number() -> str:
    """Return a pattern for a number word of any language."""
    return one_of([word for lang in LANGUAGES for word in _language(lang).numbers])


@cache
def any_part() -> str:
    """Return a pattern for a word such as "half" or "sixièmes"."""
    return one_of([word for lang in LANGUAGES for word in _language(lang).parts])


def in_figures(text: str, lang: str) -> str:
    """Write a folded text's number words as figures. Words that do not spell one number are left as they are."""
    for spoken in sorted(LANGUAGES, key=lambda other: other != lang):
        text = _language(spoken).in_figures(text)
    return text
