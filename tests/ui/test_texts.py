import re
from fractions import Fraction

import pytest

import farmwidgets as fw
from farmwidgets.i18n import catalogue, decimal, percent, translate


def test_both_languages_have_the_same_keys_and_slots():
    def slots(lang):
        return {key: set(re.findall(r"\{\{(\w+)", text)) - {"count"} for key, text in catalogue(lang).items()}

    assert slots("en") == slots("fr")


def test_numbers_are_local_and_free_of_float_artefacts():
    assert decimal(0.1 + 0.2, 4, "en", trim=True) == "0.3"
    assert decimal(Fraction(1, 8), 2, "fr") == "0,13"
    assert percent(Fraction(1, 6), 1, "fr") == "16,7\u00a0%"


def test_french_elides_before_a_vowel():
    wins = [
        translate("fr", "table.wins", count=1, names=[name]) for name in ("Éloïse", "Yves", "Yasmine", "Zoé")
    ]
    assert [line.removesuffix("\u00a0!") for line in wins] == [
        *("Victoire d’Éloïse", "Victoire d’Yves", "Victoire de Yasmine", "Victoire de Zoé")
    ]
    assert not [text for text in catalogue("fr").values() if re.search(r"\b(de|que) \{\{names?\}\}", text)]


def test_a_board_for_two_has_no_range_of_players():
    layout = fw.new("chiyawa", layout="tiny").layout
    with pytest.raises(fw.FarmError) as refused:
        fw.new("chiyawa", 3, layout=layout)
    assert "pour 2 joueurs" in refused.value.text("fr") and ": 2 joueurs" in layout.summary().text("fr")


def test_french_has_one_word_for_a_hint():
    assert not [text for text in catalogue("fr").values() if "conseil" in text.lower()]
