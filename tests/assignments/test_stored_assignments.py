"""Links, hand-ins and the teacher's assignments that version 1 stored still open, with the results that they had.

The released code made `stored/assignments-1-every-kind.json`, and `findings` recorded what its teacher's page showed.
"""

import json
from urllib.parse import urlsplit

import pytest

from farmwidgets.assignments.assignment import Assignment
from farmwidgets.lessons.practice import attempts
from tests.support.homework import Pupil, Teacher
from tests.support.servers import ROOT

KINDS = [
    "ferme",
    "own layout",
    "chiyawa",
    "lesson 7",
    "lesson 13",
    "practice",
    "ticket",
    "test",
    "marked test",
]


def stored():
    return json.loads((ROOT / "tests/stored/assignments-1-every-kind.json").read_bytes())


def _tries(tries):
    return [
        [made.given if isinstance(made.given, str) else made.given.plain("en"), made.right, made.help]
        for made in tries
    ]


def _screen(result):
    found = {
        "outcome": result.outcome,
        "tries": _tries(result.tries),
        "figures": {name: value and round(value, 6) for name, value in result.figures.items()},
        "written": result.written,
        "boxes": [_tries(tries) for _, tries in result.cells],
        "generated": [
            [attempt["family"], attempt["level"], attempt["seed"], _tries(attempts.tries(attempt))]
            for attempt in result.attempts
        ],
    }
    return {key: value for key, value in found.items() if value}


def findings(teacher):
    """Return each pupil's result, and all their moves or tries, in the assignment that the teacher has open."""
    assert teacher.state["skipped"] == teacher.state["cautions"] == []
    hand_ins = teacher.page.results.group()
    if teacher.state["game"]:
        work, picked = [" / ".join(table.match.moves) for table in hand_ins.results()], []
    else:
        work = [list(map(_screen, found)) for found in hand_ins.results().results().values()]
        picked = [question["picked"] for question in teacher.state["lesson"]["written"]]
    return {"results": teacher.results, "work": work, "picked": picked}


def reopened(kept, link):
    teacher = Teacher()
    assert teacher.do("earlier", **kept) is None
    assert teacher.do("show", id=Assignment.from_link(link).id) is None
    return teacher


@pytest.mark.parametrize("kind", KINDS)
def test_the_teachers_assignments_open_with_the_same_results(kind):
    old = stored()["assignments"][kind]
    teacher = reopened(stored()["kept"], old["link"])
    assert teacher.do("earlier", **stored()["kept"]) is None  # as after a move that was interrupted
    assert len(teacher.state["assignments"]) == len(KINDS)
    assert findings(teacher) == old["findings"]
    assert (teacher.marks_link is None) == (old["marks_link"] is None)
    assert findings(teacher.reloaded()) == old["findings"]


@pytest.mark.parametrize("kind", KINDS)
def test_a_pupils_kept_work_opens_and_hands_in_the_same_results(kind):
    old, kept = stored()["assignments"][kind], stored()["kept"]
    for assignment in kept["assignments"]:
        assignment |= {"hand_ins": [], "released": False}
    teacher = reopened(kept, old["link"])
    for one in old["pupils"]:
        pupil = Pupil(old["link"], one["name"], one["sitting"])
        assert pupil.do("resume", **one["kept"]) is None
        teacher.paste(pupil.text)
    if old["marks_link"]:
        teacher.do("release")
    assert findings(teacher) == old["findings"]


def test_the_marks_link_shows_a_pupil_the_same_marks():
    old = stored()["assignments"]["marked test"]
    assert "marks=" in urlsplit(old["marks_link"]).query
    for one in old["pupils"]:
        pupil = Pupil(old["marks_link"], one["name"], one["sitting"])
        pupil.do("resume", **one["kept"])
        pupil.do("go", step=len(pupil.state["steps"]))
        assert pupil.state["summary"]["score"] == one["score"]
        pupil = Pupil(old["link"], one["name"], one["sitting"])
        pupil.do("resume", record=one["record after the marks link"])
        assert pupil.state["summary"]["score"] == one["score"]
