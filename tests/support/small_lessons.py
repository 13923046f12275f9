"""Small lessons that tests build and edit, and the work on them."""

import json
from fractions import Fraction as F
from functools import partial

from farmwidgets.lessons.lesson import Lesson
from farmwidgets.lessons.pages.lesson_page import SoloLessonPage
from farmwidgets.lessons.records import results
from farmwidgets.lessons.records.work import Work
from tests.support.paging import Reader
from tests.support.schooling import STORED

BROWSER_1 = json.loads((STORED / "browser-1.json").read_text(encoding="utf-8"))
SIX, EVEN = ("What is the chance of a six?", F(1, 6)), ("What is the chance of an even face?", F(1, 2))


def build(*questions):
    built = Lesson("Sample")
    for text, answer, *id in questions:
        built.ask(text, answer, hint="Count", solution=f"Solution of {text}", id="".join(id))
    return built


def opened(built, record=None, lang="en"):
    reader = Reader(partial(SoloLessonPage, work=Work(built)), lang)
    if record is not None:
        assert reader.do("resume", record=json.loads(json.dumps(record))) is None
    return reader


def marks(built, record):
    found = results.results(Work(built, json.loads(json.dumps(record))))
    return [(one.outcome, [made.given for made in one.tries]) for one in found]
