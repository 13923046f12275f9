"""What a pupil has typed, and what they have sent, through every interruption that Python can see."""

import copy
import json
import uuid

import pytest

from farmwidgets.lessons.screens.screen import MOST_LETTERS
from tests.support import boxes
from tests.support.course import NAMES, screen_of
from tests.support.homework import Pupil, Teacher
from tests.support.practising import posed, view
from tests.support.schooling import act, summary
from tests.support.small_lessons import EVEN, SIX, build, marks, opened

each_kind = pytest.mark.parametrize("kind", boxes.kinds_with_boxes())


def typed(pupil):
    """The draft in the first box of the screen on show."""
    return next(iter(pupil.state["screen"]["drafts"].values()))


def hold(class_, step):
    assert class_.teacher.do("hold", first=step + 1, last=step + 1) is None


def pupil_at(class_, kind):
    [pupil] = class_.join("Ana")
    name, step = boxes.places()[kind]
    assert not class_.teach(name)
    hold(class_, step)
    boxes.open_question(pupil)
    assert pupil.state["screen"]["kind"] == kind
    return pupil


@each_kind
def test_a_draft_outlives_a_pause_pacing_a_second_tab_and_a_restart(class_, kind):
    pupil = pupil_at(class_, kind)
    seen, step = copy.deepcopy(pupil.state), pupil.state["step"]
    assert pupil.type("4") is None

    class_.teacher.do("switch", name="paused", on=True)
    assert pupil.type("41", screen=seen) is None  # it was on its way when the teacher pressed Pause
    class_.teacher.do("switch", name="paused", on=False)
    assert typed(pupil) == "41"

    hold(class_, len(seen["steps"]))
    assert pupil.type("42", screen=seen) is None
    hold(class_, step)
    assert typed(pupil) == typed(class_.device(pupil.token)) == "42"

    class_.restart()
    returned = class_.device(pupil.token)
    class_.until(lambda: returned.state.get("screen"))
    assert typed(returned) == "42"


@each_kind
def test_a_draft_is_never_given_to_another_pupil(class_, kind):
    ana = pupil_at(class_, kind)
    [ben] = class_.join("Ben")
    boxes.open_question(ben)
    assert ben.type("41", screen=ana.state) == "That cannot be done here."
    assert typed(ana) is typed(ben) is None


def test_an_older_draft_from_another_tab_gives_way_to_the_newer_one():
    pupil = opened(build(SIX))
    pupil.type("1/6", tab="awake")
    pupil.type("1/", tab="was offline", age=30)
    assert typed(pupil) == "1/6"


def test_a_draft_spends_no_try_and_any_text_is_kept():
    built = build(SIX)
    pupil = opened(built)
    pupil.type("<b>1/\ud83d" + "6" * 1000)
    assert typed(opened(built, pupil.state["record"])) == ("<b>1/?" + "6" * 1000)[:MOST_LETTERS]
    assert marks(built, pupil.state["record"]) == [("blank", [])]


def test_a_message_that_is_sent_again_is_handled_once(class_):
    pupil = pupil_at(class_, "predict")
    hold(class_, step := screen_of(1, "play") - 1)
    args = {"step": step, "verb": "roll", "args": {}, "token": pupil.state["screen"]["token"]}
    message = {"id": uuid.uuid4().hex, "do": "act", "args": args, "age": 0}
    pupil.link.receive(message)
    reconnected = class_.device(pupil.token)
    reconnected.link.receive(message | {"age": 3})
    assert reconnected.replied["ack"] == message["id"] and len(view(reconnected)["hand"]) == 1


def test_enter_on_a_box_that_has_not_changed_spends_no_try():
    built = build(SIX, EVEN)
    pupil = opened(built)
    act(pupil, 1, "answer", text="0.5")
    act(pupil, 1, "help", level=1)
    assert act(pupil, 1, "answer", text="0.5")
    assert marks(built, pupil.state["record"])[0] == ("trying", ["0.5"])


class TestInATest:
    @pytest.fixture
    def pupil(self, class_):
        pupil = pupil_at(class_, "sealed")
        assert class_.teacher.do("hold", first=None, last=None) is None
        return pupil

    def test_what_is_in_the_box_at_the_release_counts(self, class_, pupil):
        pupil.type(str(posed(pupil).question.answer))
        class_.teacher.do("release")
        assert summary(pupil)[1]["outcome"] == "first"

    def test_emptying_the_box_takes_the_answer_back(self, pupil):
        pupil.type("0.5")
        pupil.type("")
        assert summary(pupil)[1]["outcome"] == "blank"

    @pytest.mark.parametrize(("age", "outcome"), [(70, "first"), (30, "blank")])
    def test_an_answer_typed_offline_counts_only_if_the_test_had_not_ended(self, class_, pupil, age, outcome):
        seen, right = copy.deepcopy(pupil.state), str(posed(pupil).question.answer)
        pupil.has_sent_all = False
        class_.teacher.do("release")
        class_.wait(60)
        assert pupil.state["screen"] is None  # no solution is shown while an answer may still come
        pupil.type(right, age=age, screen=seen)
        pupil.do("all_sent")
        assert summary(pupil)[1]["outcome"] == outcome

    def test_nothing_counts_once_the_solutions_have_been_shown(self, class_, pupil):
        seen, right = copy.deepcopy(pupil.state), str(posed(pupil).question.answer)
        class_.teacher.do("release")
        assert view(pupil)["solution"]
        pupil.type(right, age=70, screen=seen)
        assert summary(pupil)[1]["outcome"] == "blank"

    def test_a_pupil_is_told_of_an_unreadable_answer_before_they_leave_it(self, pupil):
        assert posed(pupil).question.is_chance
        pupil.type("71")
        assert "Did you mean 71" in pupil.do("go", step=1) and pupil.state["step"] == 0
        assert pupil.do("go", step=1) is None and pupil.state["unreadable"] == [1]
        pupil.do("go", step=0)
        assert typed(pupil) == "71"
        pupil.type("71%")
        assert pupil.do("go", step=1) is None and pupil.state["unreadable"] == []


def test_a_hand_in_holds_what_is_in_the_boxes():
    teacher = Teacher()
    pupil = Pupil(teacher.set(NAMES[0]), "Léa").act(0, "lock", hundredths=30)
    for name, text in (("stays-in", "4/6"), ("written", "Because there are")):
        pupil.do("go", step=screen_of(1, name) - 1)
        pupil.type(text)
    before = json.dumps(pupil.state["record"])
    assert teacher.paste(pupil.text) is None
    assert teacher.results == {"Léa": "1 of 5 right"}
    assert "Because there are" in teacher.export("en") and json.dumps(pupil.state["record"]) == before


def _sitting_a_test(class_):
    [pupil] = class_.join("Ana")
    class_.teach(f"test/2/7/{NAMES[2]}")
    return pupil


def test_a_late_save_gives_way_to_what_another_tab_has_typed_since(class_):
    pupil = _sitting_a_test(class_)
    save = {"step": 0, "verb": "answer", "args": {"text": "0"}, "token": pupil.state["screen"]["token"]}
    pupil.type(str(posed(pupil).question.answer), tab="new")
    pupil.link.receive({"id": uuid.uuid4().hex, "do": "act", "age": 60, "args": save | {"tab": "old"}})
    class_.teacher.do("release")
    assert summary(pupil)[1]["outcome"] == "first"


def test_a_draft_that_the_room_cannot_store_is_asked_for_again(class_):
    pupil = _sitting_a_test(class_)
    class_.hub.store.db.execute("PRAGMA query_only = 1")
    assert pupil.type("1/6") and pupil.replied["retry"]
    class_.hub.store.db.execute("PRAGMA query_only = 0")
    assert pupil.type("1/6") is None and "retry" not in pupil.replied


def test_a_tap_on_a_screens_number_does_not_move_the_pupil_in_the_next_activity(class_):
    pupil = _sitting_a_test(class_)
    owner = pupil.state["owner"]
    class_.teach(f"test/4/8/{NAMES[2]}")
    assert pupil.do("go", step=1, owner=owner) and pupil.state["step"] == 0
