"""The sample class: that its work is real, and that it never meets a real class."""

import base64
import copy

import pytest

from farmwidgets import assets
from farmwidgets.assignments.sample_page import SampleClassPage
from farmwidgets.classes import sample
from farmwidgets.i18n import translate
from farmwidgets.playing.layouts import LayoutChoice
from farmwidgets.rooms import sample_room
from farmwidgets.rooms.dashboard import DashboardPage
from farmwidgets.ui.scheduler import Stepper
from tests.support.homework import Pupil, Teacher
from tests.support.paging import Reader

REFUSED = translate("en", "sample.not_here")


def opened(lang="en"):
    stepper = Stepper()
    page = Reader(lambda link: SampleClassPage(link, assets.notebooks(), LayoutChoice()), lang, stepper)
    page.do("hello", lang=lang)  # as after a change of language
    while stepper.step():
        assert not page.state["is_unsaved"]
    return page


def class_page(page, tab):
    [only] = page.state["register"]["classes"]
    assert page.do("show", class_id=only["id"]) is page.do("class_tab", tab=tab) is None
    return page.state["register"]["shown"]


@pytest.fixture(scope="module")
def page():
    return opened()


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_pupil_is_labelled_and_has_a_name_of_their_own(lang):
    names = {member.name for member in sample.members(lang)}
    assert len(names) == 24 and all(name.endswith("(sim.)") for name in names)


def test_the_markbook_is_full_of_varied_marks(page):
    rows = class_page(page, "marks")["markbook"]["rows"]
    cells = [cell for row in rows for cell in row["cells"]]
    assert len(rows) == 24 and len(cells) == 24 * 5 and not page.state["register"]["doubts"]
    assert 110 <= sum(cell["is_whole"] for cell in cells) < len(cells)
    assert not any(cell["is_late"] for cell in cells)
    averages = [row["average"] for row in rows]
    assert min(averages) < 0.4 and max(averages) > 0.9


def test_the_pupils_make_the_lessons_own_mistakes(page):
    assert class_page(page, "skills")["skills"]["next"]
    page.do("show", id=page.state["sample_lesson"])
    assert all(question["wrong"] for question in page.state["lesson"]["questions"])
    assert page.do("private_view", tab="written") is None
    assert len(page.state["private_view"]["written"][0]["answers"]) > 20


def test_a_reload_gives_the_same_places_and_marks(page):
    def marks(one):
        rows = class_page(one, "marks")["markbook"]["rows"]
        return one.state["sample_lesson"], [(row["id"], row["average"]) for row in rows]

    assert marks(opened()) == marks(page)


def test_nothing_real_comes_in_and_no_marks_file_goes_out(page):
    teacher = Teacher()
    link = teacher.set("ferme")
    page.do("show", id=page.state["sample_lesson"])
    assert page.do("paste", text=f"{link}\n{Pupil(link, 'Ana').text}") == REFUSED
    assert page.do("stored", lines="\n".join(teacher.stored.values()), erased=[]) == REFUSED
    assert page.do("keep_class", name="7B") == page.do("changes") == page.do("export", kind="zip") == REFUSED
    before = dict(teacher.stored)
    assert page.do("export", kind="xlsx") is None
    file = page.replied["download"]
    assert "simulated" in file["name"]
    teacher.drop(file["name"], base64.b64decode(file["base64"]))
    assert teacher.stored == before


def stored(class_):
    return list(class_.hub.store.db.iterdump())


def test_a_sample_room_comes_and_goes_without_touching_the_real_one(class_):
    teacher, code = class_.teacher, class_.code
    class_.device().do("join", name="Ana", code=code)
    class_.hub.tick()
    before, shown = stored(class_), copy.deepcopy(teacher.state)
    assert teacher.do("sample") is teacher.do("sample") is None
    assert teacher.state["is_sample"] and len(teacher.state["pupils"]) == 24
    assert len(teacher.state["rooms"]) == 1 and len(teacher.state["history"]) == 3
    assert any(question["wrong"] for question in teacher.state["lesson"]["questions"])
    for tab in ("grid", "written", "skills"):
        assert teacher.do("private_view", tab=tab) is None and teacher.state["private_view"][tab]
    assert teacher.do("open") == teacher.do("export_room", room=sample_room.ID) == REFUSED
    assert teacher.do("remove_sample") is None
    assert teacher.state == shown and stored(class_) == before and class_.hub.sample is None


def test_no_pupil_can_join_the_sample_room(class_):
    class_.teacher.do("sample")
    device = class_.device()
    assert device.do("join", name="Ana", code=class_.code) == translate("en", "room.wrong_code")
    assert device.do("sit", room=sample_room.ID, name="Carrot (sim.)")
    assert device.do("sample") and device.state["view"] == "join"


def test_windows_share_one_sample_room_and_all_leave_it(class_):
    class_.teacher.do("sample")
    window = class_.dashboard()
    window.do("sample")
    assert window.page.room is class_.teacher.page.room
    window.do("switch", name="hidden", on=True)
    class_.hub.tick()
    assert class_.teacher.state["settings"]["hidden"]
    window.do("remove_sample")
    class_.hub.tick()
    assert not class_.teacher.state["is_sample"] and not class_.teacher.state["settings"]["hidden"]


def test_a_first_visit_to_the_sample_opens_no_real_room(class_):
    class_.teacher.do("delete")
    page = DashboardPage(class_.teacher.link, class_.hub, ["http://farm/join"], {}, True)
    page.on_hello("en", room=sample_room.ID)
    assert page.state()["is_sample"]
    page.on_remove_sample()
    assert page.state()["room"] is None and not class_.hub.store.has_rooms()
