"""A third language is one file. These tests add it to a copy of the package."""

import json
import subprocess
import sys


def test_plurals_numbers_and_lessons_in_a_new_language(with_polish):
    script = """
import json, farmwidgets as fw
from farmwidgets.i18n import percent, translate
from farmwidgets.lessons import Lesson, mark
titles = [Lesson(words).title.plain("pl") for words in (("Doubles", "Les doubles"), {"en": "Doubles", "pl": "Dublety"})]
counts = [translate("pl", "class.count", count=count) for count in (1, 3, 5)]
chart = fw.DiceChart(fw.new("ferme"), lang="pl").figure.data[0].name
marked = mark("1,250", 1.25, probability=False, lang="pl")
print(json.dumps([titles, counts, percent(0.125, 1, "pl"), chart, marked]))
"""
    printed = subprocess.run(
        [sys.executable, "-c", script], cwd=with_polish, check=True, capture_output=True
    ).stdout
    assert json.loads(printed) == [
        ["Doubles", "Dublety"],
        ["1 uczeń", "3 uczniowie", "5 uczniów"],
        "12,5%",
        "Seen",
        True,
    ]
