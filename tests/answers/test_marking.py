import tomllib
from fractions import Fraction as F
from math import ceil, floor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import farmwidgets as fw
from farmwidgets.i18n import LANGUAGES, decimal, percent
from farmwidgets.lessons import mark
from farmwidgets.lessons.screens.numeric import Numeric
from tests.support.course import each_lesson, screens
from tests.support.servers import ROOT

CASES = tomllib.loads((ROOT / "tests/cases/answers.toml").read_text(encoding="utf-8"))["cases"]


def verdict(typed, answer, **options):
    try:
        return "right" if mark(typed, answer, **options) else "wrong"
    except fw.FarmError as error:
        assert error.text("fr") != error.text("en")
        return "again"


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["typed"])
def test_a_teachers_verdicts(case):
    options = {key: case[key] for key in ("lang", "places", "probability") if key in case}
    assert verdict(case["typed"], F(case["answer"]), **options) == case["verdict"]


# fmt: off
READINGS = {
    ("en", F(2, 3)): ["0.(6)", "0.6\u0307", "0.6\u0305", "0.66…", "0.6 recurring", "P(X = 2) = 2/3", "p: 2/3",
                      "The probability is 2/3.", "4/6 = 2/3 ≈ 0.67 = 67%", "2 red marbles out of 3", "2 times out of 3",
                      "2 times 1/3", "2·1/3", "66 2/3 %", "200/3 %", "2/3 crows per turn",
                      "2\u200b/\u20603", "2/3 = about 0.667", "P(not A) is 2/3", "2/3 = 0.666",
                      "4/6 (2/3)", "2/3 (67%)", "two out of three", "2/3 = 0.67 (2dp)"],
    ("en", F(1, 6)): ["0.166...", "0.1(6)", "16.666...%", "a 1 in 6 chance", "1/2·1/3", "red = 1/6"],
    ("en", F(1, 7)): ["0.1\u030742857\u0307", "0.142857142857..."],
    ("en", F(1, 32)): ["3.125E-2", "3.125 × 10^-2", "3.125x10⁻²", "3,125e-2", "3.125*10^(-2)", "3,125%", "0,03125"],
    ("en", F(5, 4)): ["€1.25", "£1.25", "1·25", "1,25", "1.25 euros", "E(X) = 1.25", "+/-1.25", "1¼"],
    ("en", F(1250)): ["1,250", "1 250", "1,250.0", "2,500/2", "1.25e3", "about 1,250 times"],
    ("en", F(2524, 500)): ["2,524/0,5"],
    ("en", F(5177, 10_000)): ["0.5177...", "1 - 0.4823 = 0.5177"],
    ("fr", F(5, 4)): ["1,250", "1.25", "1€25", "2,500/2", "c’est 1,25 €", "Réponse : 1,25", "1,25 lancers en moyenne"],
    ("fr", F(1, 4)): ["1 chance sur 4", "3 billes rouges sur 12", "25 pour cent", "0, 25",
                      "une chance sur quatre", "1/4, soit 25 %", "la probabilité est de 1/4"],
    ("fr", F(2501, 2)): ["1 250,5", "1\u202f250,5", "1.250,5"],
    ("fr", F(10)): ["environ 10 fois", "10 fois environ", "10 DÉS", "60 × 0,1667 = 10", "2 fois 5"],
}
CHANGED_MEANINGS = [
    "less than 10", "10 or more", "at least 10", "over 10", "not 10", "10 million", "10 dozen", "half of 10",
    "minus 10", "10 squared", "10!", "10k", "10 cents", "10 tenths", "<10", "≥ 10", "P ≠ 10", "P != 10", "P <= 10",
    "1 - P = 10", "max = 10", "10 ± 2", "10, 12", "10 times more", "between 9 and 11", "9 to 11", "almost 10",
    "moins de 10", "plus de 10", "au moins 10", "pas 10", "10 ou 12", "10 et demi", "10 mille", "10 fois moins",
    "10 euros 50", "10 = 12", "21/2 = 10", "10 sixièmes", "10x", "2 x", "10 per 100", "not P = 10", "10 (12)",
    "10 out of 30", "10 fois sur 30", "twenty ten", "ten or more",
]
# fmt: on


@pytest.mark.parametrize(("lang", "value"), READINGS)
def test_numbers_in_a_language(lang, value):
    texts = READINGS[lang, value]
    assert {text: fw.read_number(text, lang=lang) for text in texts} == dict.fromkeys(texts, value)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_word_that_changes_the_meaning_is_never_dropped(lang):
    options = {"places": 0, "probability": False, "lang": lang}
    assert [text for text in CHANGED_MEANINGS if verdict(text, 10, **options) != "again"] == []


@pytest.mark.parametrize(
    ("answer", "typed", "expected"),
    [
        (F(31031, 46656), "0.666...", "wrong"),
        (F(31031, 46656), "4/6 = 0.67", "wrong"),
        (F(31031, 46656), "4.0/6", "wrong"),
        (F(31031, 46656), "4/6 × 100%", "wrong"),
        (F(65766, 100_001), "0.6576...", "right"),
        (F(13153333, 20_000_000), "0.65766...", "right"),
        (F(671, 1296), "1 - 48/100", "right"),
        (F(671, 1296), "5.24e-1", "wrong"),
        (F(671, 1296), "5.24 × 10^-1", "wrong"),
        (F(369, 625), "369/625 = 0.95", "again"),
        (F(1, 32), "3,125/100", "right"),
        (F(1, 8), "0.12", "wrong"),
        (F(1, 8), "0.13", "right"),
        (F(1, 6), "17", "again"),
        (F(1, 2), "50/50", "again"),
        (F(25, 36), "(5/6) (5/6)", "right"),
        (1 / 6, "1/6", "right"),
        (1 - (35 / 36) ** 24, "1-(35/36)^24", "right"),
        (F(1, 6), "(1/9)¹\u200b⁹⁹⁹", "again"),
    ],
)
def test_the_edges_of_the_rule(answer, typed, expected):
    assert verdict(typed, answer) == expected


@pytest.mark.parametrize(
    ("cause", "options"),
    [("language", {"lang": "xx"}), ("places", {"places": -1}), ("number", {"answer": None})],
)
def test_a_wrong_argument_is_named(cause, options):
    with pytest.raises(fw.FarmError, match=cause):
        mark("1", **{"answer": 1} | options)


def right_spellings(question, lang):
    value, places = question.answer, question.places
    rounded = decimal(value, places, lang)
    yield from (decimal(value, places + more, lang) for more in range(6))
    yield from (f"P = {rounded}", f"≈ {rounded}", f"{decimal(value * 100, places, lang)}e-2")
    if len(str(value)) < 50:
        over = {"en": "out of", "fr": "sur"}[lang]
        yield from (
            str(value),
            f"{3 * value.numerator} {over} {3 * value.denominator}",
            f"{value} = {rounded}",
        )
    if question.is_chance:
        yield percent(value, max(places - 2, 0), lang)


@each_lesson
def test_each_question_takes_its_right_spellings_and_no_other_small_fraction(number):
    for question in screens(number, Numeric):
        answer, options = question.answer, {"places": question.places, "probability": question.is_chance}
        for lang in LANGUAGES:
            for text in right_spellings(question, lang):
                assert mark(text, answer, lang=lang, **options), text
        within_a_half = [
            f"{top}/{bottom}"
            for bottom in range(2, 61)
            for top in range(ceil((answer - F(1, 2)) * bottom), floor((answer + F(1, 2)) * bottom) + 1)
            if bottom != 10 and F(top, bottom) != answer
        ]
        assert [text for text in within_a_half if verdict(text, answer, **options) == "right"] == []


PIECES = [*"0123456789 .,/%()^-+*½²xe=≈·€:٣\u0307\u200b", "...", " fois ", " in ", "P(", " about ", "10^"]


@settings(max_examples=1000)
@given(
    st.lists(st.sampled_from(PIECES), max_size=10).map("".join) | st.text(max_size=6),
    st.sampled_from(LANGUAGES),
)
def test_any_text_is_read_or_refused(text, lang):
    try:
        assert isinstance(fw.read_number(text, lang=lang), F)
    except fw.FarmError as error:
        assert error.text("fr")
