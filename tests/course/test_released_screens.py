"""Work that pupils stored with the released lessons must still find its screens after a rewording.

stored/released-screens.json holds the screens as commit eea8dc8 built them, and is never edited.

You may reword any text of a lesson. Some words are a screen's subject: the English of an example's steps, of an
explanation, of a diagram's labels, of a right option and of a model answer. If you reword those,
`test_a_reworded_subject_is_listed` fails and prints lines. Check that each screen still asks the same thing, with the same
steps or boxes. Then paste the lines under your lesson's number in farmwidgets/lessons/records/reworded.py, in place of any
lines that the test calls stale.

If the test of the options fails, keep that option's English or its French, or else most of its English words and all of
its figures.
"""

import json
from pathlib import Path

import pytest

from farmwidgets.assignments import lesson_work
from farmwidgets.lessons.records import pairing, reworded
from farmwidgets.lessons.screens.identity import Identity
from tests.support.course import NAMES, each_taught_lesson, lesson

RELEASED = json.loads((Path(__file__).parents[1] / "stored/released-screens.json").read_bytes())


def released(number):
    return RELEASED[NAMES[number - 1]]


def then_and_now(number):
    """Each released screen, with today's. No screen has been added, moved or removed since the release."""
    return list(zip(released(number), lesson(number).slots, strict=True))


@each_taught_lesson
def test_a_reworded_subject_is_listed(number):
    missing = []
    for then, now in then_and_now(number):
        old, new = Identity(*then["identity"]), now.identity
        line = (old.kind, old.subject, new.subject)
        if old.subject != new.subject and line not in reworded.SUBJECTS:
            missing.append(f"    {line},".replace("'", '"'))
        stale = [other for other in reworded.SUBJECTS if other[:2] == line[:2] and other != line]
        missing += [f"    # stale: {other}" for other in stale]
    if missing:
        pytest.fail("\n".join([f"For reworded.py, under lesson {number}:", *missing]), pytrace=False)


@each_taught_lesson
@pytest.mark.parametrize("source", ["record", "hand-in"])
def test_every_released_screen_is_found_again(number, source):
    today = [step.identity for step in lesson(number).slots]
    stored = [Identity(*screen["identity"]) for screen in released(number)]
    if source == "hand-in":
        today = [*map(lesson_work._short, today)]
        stored = [Identity(*screen["short"].split(" ")) for screen in released(number)]
    assert pairing.pair(stored, today) == {slot: slot for slot in range(len(stored))}
    for slot, screen in enumerate(stored):  # a hand-in holds only the screens that were worked on
        assert pairing.pair([screen], today) == {slot: 0}, released(number)[slot]["identity"]


@each_taught_lesson
def test_a_released_option_keeps_its_mark(number):
    for then, now in then_and_now(number):
        for place, (en, fr) in enumerate(then.get("options", [])):
            made = now.screen.marked({"en": en, "fr": fr, "place": place, "help": 0})
            assert (made.right, made.meaning) == (place == 0, place), en


def test_only_a_listed_rewording_is_taken_for_the_same_screen(monkeypatch):
    old = Identity("", "example", "Old", "Ancien", "a" * 10, "board", "none")
    new = old._replace(en="New", fr="Nouveau", subject="b" * 10)
    assert pairing.pair([old], [new]) == {}
    monkeypatch.setattr(reworded, "SUBJECTS", [("example", old.subject, new.subject)])
    monkeypatch.setattr(reworded, "_cut_to", reworded._cut_to.__wrapped__)
    assert pairing.pair([old], [new]) == pairing.pair([new], [old]) == {0: 0}
    assert pairing.pair([lesson_work._short(old)], [lesson_work._short(new)]) == {0: 0}
    assert pairing.pair([old], [new._replace(subject="c" * 10)]) == {}
    assert pairing.pair([old], [new, old]) == {1: 0}
