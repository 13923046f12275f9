"""The work of two tabs is put together in the same way, whichever of them does it."""

import copy
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from farmwidgets import assets
from farmwidgets.lessons.loading import opening
from farmwidgets.lessons.pages.lesson_page import SoloLessonPage
from farmwidgets.lessons.records.work import Work
from farmwidgets.lessons.screens import tries
from farmwidgets.lessons.screens.settings import TeacherSettings
from tests.support import boxes
from tests.support.paging import Reader

TEXTS = st.sampled_from(["0", "1", "1/2", "0.25", "six"])
# Each is a tab's number, and what the pupil does in it.
DEEDS = st.lists(
    st.tuples(st.integers(0, 1), st.sampled_from(["type", "send", "help", "merge"]), TEXTS), max_size=8
)


def tab(lesson, step, record=None):
    work = Work(lesson, copy.deepcopy(record))
    work.settings = TeacherSettings(hold=(step, step))
    return Reader(partial(SoloLessonPage, work=work))


def do(pupil, other, deed, text):
    """A screen refuses the verbs that are not its own."""
    step, open_boxes = pupil.state["step"], list(pupil.state["screen"]["drafts"])
    if deed == "merge":
        pupil.do("merge", record=copy.deepcopy(other.state["record"]))
    elif deed == "help":
        pupil.do("act", step=step, verb="help", args={"level": 1})
    elif deed == "type" and open_boxes:
        pupil.type(text, tab=str(id(pupil)))
    elif open_boxes:
        cell = {"cell": int(open_boxes[0])} if open_boxes[0].isdecimal() else {}
        cell |= {"part": len(text) % 2} if open_boxes[0] == "a" else {}
        for verb in ("answer", "send", "fill"):
            pupil.do("act", step=step, verb=verb, args={"text": text} | cell)
        pupil.do("act", step=step, verb="lock", args={"hundredths": len(text)})


@pytest.mark.parametrize("kind", boxes.kinds_with_boxes())
def test_two_tabs_merge_alike_in_either_order_and_merging_again_changes_nothing(kind):
    name, step = boxes.places()[kind]
    lesson, loading = opening.now(assets.notebooks(), name)
    loading.close()
    first = tab(lesson, step)
    boxes.open_question(first)

    @given(DEEDS)
    def check(deeds):
        tabs = [tab(lesson, step, first.state["record"]) for _ in range(2)]
        for number, deed, text in deeds:
            do(tabs[number], tabs[1 - number], deed, text)
        one, other = (pupil.state["record"] for pupil in tabs)
        merged = Work(lesson, one).merged(other)
        assert merged == Work(lesson, other).merged(one)
        assert merged == Work(lesson, merged).merged(one) == Work(lesson, merged).merged(other)
        assert not Work(lesson, merged).damaged

    check()


def test_tries_of_the_same_moment_keep_their_order_when_merged_again():
    one, other = ([{"text": text, "help": 0, "time": 5.0}] for text in ("1/2", "1"))
    both = tries.merged(one, other)
    assert both == [*one, *other]
    for alone in one, other:
        assert tries.merged(alone, both) == tries.merged(both, alone) == both
