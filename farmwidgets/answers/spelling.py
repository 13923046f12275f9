"""The many ways to spell a number, brought to one: ASCII signs, a decimal point, and no words."""

import re
import unicodedata
from typing import Literal

from farmwidgets.answers import number_words, units
from farmwidgets.answers.arithmetic import ARRANGE, CHOOSE
from farmwidgets.answers.vocabulary import LETTER, any_of, folded
from farmwidgets.i18n import decimal_mark

# What the question asks for, which settles what a colon or "parmi" means. None is for a text with no question.
Asked = Literal["probability", "count", "number"] | None

_OVER_DIGIT = "\u0304\u0305\u0307"  # a bar or a dot, which marks a recurring digit
_BRACKETS = r"\((?:[^()]|\([^()]*\))*\)"
_THOUSANDS = r"(?<![\d.,])[1-9]\d{0,2}(?:,\d{3})+(?![\d,])"
_EXPONENT = "\x03"  # stands for the e of 3e-2 while words are being dropped
_NOUN = "unit"  # stands for a noun that looks like a number, such as "six"


def spread_out(text: str) -> str:
    """Parts a power or a ½ from the digits before it, which Unicode's normal form would run together."""
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]+", r"^\g<0>", text)
    return re.sub("[¼-¾⅐-⅞]", r" \g<0> ", text)


def close_up(text: str) -> str:
    """Leaves a space only where two numbers meet."""
    text = re.sub(r" ?([^\d ]) ?", r"\1", text.strip()).replace("**", "^")
    text = re.sub(r"(?<![\d.,/])(\d+) (\d{1,2}/\d+)(?![\d.,])", r"(\1+\2)", text)  # one and a half
    return re.sub(r"(?<=\d) (?=\d{3}(?!\d))", "", text)


def without_thousands(text: str) -> str:
    return re.sub(r"(?<![\d.,])[1-9]\d{0,2}(,\d{3})+(?!\d)", lambda found: found[0].replace(",", ""), text)


def sides(text: str, lang: str, asked: Asked = None) -> list[str]:
    """Return each side of the working, such as `369/625` and `≈0.59`, as a sum that a parser can read.

    Raises `units.Refused` for a word that cannot be dropped.
    """
    if millions := re.search(r"(?<=\d) ?(M)(?!\w)", text):  # a small m is metres
        raise units.Refused("number.qualified", millions[1])
    text = _without_ending(_plain(text))
    text = _without_label(_with_counting(_with_figures(text, lang), asked))
    text = re.sub(r"(?<=[^\s(=≈*/+^-]) \(([^()\d]+)\)", r" \1", text)  # 12 (farms)
    text = re.sub(rf"(?:(?<=[\d%])|(?<={LETTER})) \(([^()]+)\)$", _other_form, _with_signs(text))
    text = re.sub(r"(?<=[\d.]) ?e ?(?=[-+]? ?\d)", _EXPONENT, text)
    text = " ".join(units.dropped(text).replace(_EXPONENT, "e").split())
    if asked in ("count", "number") and decimal_mark(lang) == ",":
        text = text.replace(":", "/")  # where a comma marks decimals, schools divide with a colon
    text = _with_points(text, lang)
    return [close_up(side) for side in re.split("=|(?=≈)", re.sub("(?:^|= ?)≈", "≈", text).lstrip("≈"))]


def says_out_of(text: str) -> bool:
    return bool(re.search(any_of("over"), folded(text)))


def names_a_part(text: str) -> bool:
    """Whether the text has a word such as "half" or "tenths"."""
    return bool(re.search(number_words.any_part(), folded(text)))


def _plain(text: str) -> str:
    """Return the text folded, with a recurring decimal's period in brackets and a power after a ^."""
    text = re.sub(rf"\d[{_OVER_DIGIT}](?:[\d{_OVER_DIGIT}]*[{_OVER_DIGIT}])?", r"(\g<0>)", text)
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹]+(?=[CP][₀-₉])", lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = folded(unicodedata.normalize("NFKC", spread_out(text)))
    text = re.sub(rf"(?<=\d)[{_OVER_DIGIT}]|(?<={LETTER})[\u0300-\u0307]", "", text)
    return " ".join(text.split())


def _without_ending(text: str) -> str:
    """Drop the punctuation that ends a sentence, and a note such as "to 2 dp"."""
    text = re.sub(rf"(?<=[^.]) ?\.$| ?\?+$|(?:(?<={LETTER})|(?<=[%€])) ?!+$", "", text)
    text = re.sub(r"(\d[.,]\d+) ?!+$", r"\1", text)
    places = rf"(?:{any_of('to')} )?(?<![\d.,/])\d ?"
    return re.sub(rf"(?<=.),? ?\(?(?:(?<=[ (]){places})?{any_of('rounding')}\)?$", "", text)


def _other_form(found: re.Match[str]) -> str:
    """Brackets after a number give it in another form, as in "2/3 (67%)"."""
    return f"={found[1]}" if re.search(r"\d", found.string[: found.start()]) else found[0]


def _with_figures(text: str, lang: str) -> str:
    """Write number words as figures, except where they name a face of a die: "10 six", "1/6 to roll a 6"."""
    text = re.sub(any_of("percent"), "%", text)
    text = re.sub(rf"(?<=\d) ?{any_of('nouns')}(?![ -]{number_words.any_part()})", f" {_NOUN}", text)
    text = number_words.in_figures(text, lang)
    text = re.sub(rf"(/ ?\d+) ?{any_of('ordinals')}(?![-+]?\d)", r"\1", text)  # 1/6th
    text = re.sub(rf"({any_of('over')}) {any_of('articles')} (?=\d)", r"\1 ", text)  # one in a hundred
    face = rf"([\d%] (?:{LETTER}[^\s\d]* )+){any_of('articles')} [1-6](?![\d/%]|[.,]\d)"
    return re.sub(face, rf"\1{_NOUN}", text)


def _with_counting(text: str, asked: Asked) -> str:
    """Turn roots, factorials and combinations into signs."""
    text = re.sub(rf"{any_of('root')} ?(?=[\d.,(])", "√", text)
    text = re.sub(rf"{any_of('factorial')} (\d+)", r"\1!", text)
    text = re.sub(rf"(?<=\d) {any_of('factorial')}", "!", text)
    text = re.sub(rf"{any_of('binomial')} ?\((\d+) ?[,;] ?(\d+)\)", rf"(\1{CHOOSE}\2)", text)
    text = re.sub(rf"(?<=\d) ?{any_of('choose')} ?(?=\d)", CHOOSE, text)
    text = re.sub(r"(?<=\d) ?(?:p|npr) ?(?=\d)", ARRANGE, text)
    # "2 parmi 6" is also "2 out of 6". It is a combination in a count, and in the brackets of a calculation.
    among = rf"(?<![\d.,])(\d+) {any_of('among')} (\d+)(?![\d.,])"
    if asked != "count":
        among = rf"(?:(?<=[*/×]\()|(?<=[*/×] \()|(?<=\()(?=[^()]*\) ?[*/×x(])){among}(?=\))"
    return re.sub(among, rf"\2{CHOOSE}\1", text)


def _without_label(text: str) -> str:
    """Drop `P(A) =`, `σ² =`, `number of farms:` and `the chance of a 6 is` from the start."""
    symbol = rf"{LETTER}+(?:_?\d|_\w|\^2)?"
    names = rf"{LETTER}++(?:[ '-]{LETTER}++)*+"
    event = rf"{any_of('chance')}(?:[ '-](?!{any_of('over')} \d)(?:{LETTER}++|\d++))+?"
    sign = rf"[=≈]|:(?=.)|{any_of('is')}"
    starts = [
        rf"(?P<named>{symbol}) ?{_BRACKETS}(?= ?(?:{sign}|{any_of('leads')}))",
        rf"(?P<event>{event})(?= ?(?:{sign}))",
        rf"(?:{any_of('about')}|{any_of('is')}|{any_of('leads')})(?! {any_of('links')})",
        rf"(?P<name>{names}(?:_?\d|_\w|\^2)?)(?= ?[=≈:])",
        r"[=≈]|:(?=.)",
    ]
    while found := re.match(rf"(?:{'|'.join(starts)}) ?", text):
        # An event may be "at least one six", so only its last word can qualify the number.
        words = found["named"] or found["name"] or (found["event"] or "").rpartition(" ")[2]
        units.check(re.sub(rf"(?<!{LETTER}){LETTER}(?!{LETTER}|')|{any_of('about')}", "", words))
        text = text[found.end() :]
    return text


def _with_signs(text: str) -> str:
    """Turn the words of arithmetic into signs."""
    text = re.sub(rf"(?:= ?)?{any_of('about')}(?= ?[\d.,])", "≈", text)
    text = re.sub(rf"(?:^|(?<=[=≈])) ?(?:±|\+/?-|{any_of('margin')})", "", text)
    text = re.sub(rf",? ?{any_of('equals')}(?= ?[-\d.,(≈√€$£])", "=", text)
    text = re.sub(rf"(\d) ?(?:{any_of('recurring')})", r"(\1)", text)
    text = re.sub(rf"(?:{any_of('times')}|(?<!{LETTER})x|×)(?= ?[\d(.,√])", "*", text)
    text = re.sub(r"(?<![\d.,])(\d+) ?€ ?(\d\d)(?![\d.,])", r"\1.\2", text)
    text = re.sub(r"(?<![\d)])(?<![\d)] )[€$£] ?(?=[\d.,])", "", text)
    # With no number before it, "over" compares; with none after it, "in" is part of a unit.
    return " ".join(re.sub(rf"{any_of('over')}(?= ?[-\d(.,√])", _division, text).split())


def _division(found: re.Match[str]) -> str:
    return "/" if re.search(r"\d", found.string[: found.start()]) else found[0]


def _with_points(text: str, lang: str) -> str:
    """Every decimal mark as a point, and no mark between thousands."""
    text = re.sub(r"(?<![\d.,])0, (?=\d)", "0,", text)  # a tablet adds a space after a comma
    # A raised point is a decimal mark, as in 0·67, but between fractions or decimals it multiplies.
    if re.search(r"(?<![\d.,])0·\d", text) or not re.search(r"[/,.]", text):
        text = re.sub(r"(?<=\d)·(?=\d)", ".", text)
    text = text.replace("·", "*")
    text = re.sub(r"[1-9]\d{0,2}(?:\.\d{3})+(?=,\d)", lambda found: found[0].replace(".", ""), text)
    text = re.sub(r"(?<=\d), ", "\0", text)  # a list, such as "3, 6"
    if not _has_decimal_commas(text, lang):
        text = without_thousands(text)
    return text.replace(",", ".")


def _has_decimal_commas(text: str, lang: str) -> bool:
    """A language with decimal points takes a comma for thousands, unless that makes no sense."""
    if decimal_mark(lang) == ",":
        return True
    return "," in re.sub(rf"{_THOUSANDS}(?! ?%|e-?\d| ?\* ?10\^)", "", text)
