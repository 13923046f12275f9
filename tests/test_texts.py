import re
from fractions import Fraction

from farmwidgets.i18n import catalogue, decimal, percent


def test_both_languages_have_the_same_keys_and_slots():
    def slots(lang):
        return {key: set(re.findall(r"\{\{(\w+)", text)) - {"count"} for key, text in catalogue(lang).items()}

    assert slots("en") == slots("fr")


def test_numbers_are_local_and_free_of_float_artefacts():
    assert decimal(0.1 + 0.2, 4, "en", trim=True) == "0.3"
    assert decimal(Fraction(1, 8), 2, "fr") == "0,13"
    assert percent(Fraction(1, 6), 1, "fr") == "16,7\u00a0%"
