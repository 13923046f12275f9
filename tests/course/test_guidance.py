"""The teacher's notes on each stage of the course's lessons."""

import json
import re

from farmwidgets.lessons.pages import teaching
from farmwidgets.lessons.writing.text import PAIR
from farmwidgets.ui import sync
from tests.support.course import each_lesson, lesson


@each_lesson
def test_every_stage_but_the_summary_has_guidance_in_both_languages(number):
    *stages, _ = teaching.plan(lesson(number))
    for stage in stages:
        assert stage["guidance"], f"The {stage['phase']} stage, screens {stage['screens']}, has no guidance."
        for text in (text for notes in stage["guidance"] for text in notes.values()):
            english, french = text.pair()
            assert english.strip() and french.strip() and text.source("en") != text.source("fr")


@each_lesson
def test_the_guidance_is_filled_in(number):
    guidance = [step.guidance for step in lesson(number).steps]
    for lang in PAIR:
        shown = json.dumps(sync.plain(guidance, lang), ensure_ascii=False)
        assert not re.search(r"\{\{|\$|\\\\[a-z]{3}|\d[.,]\d{7}", shown)
