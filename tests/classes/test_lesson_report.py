"""What the teacher sees of a lesson: one answer at a time, no empty chart, absent pupils and drafts."""

import json

import pytest

from tests.support.course import NAMES, lesson
from tests.support.homework import Pupil, Teacher
from tests.support.practising import answer, do
from tests.support.private_view import WHY, begun, private_view, projected
from tests.support.schooling import act


def answers_on_show(report):
    """Return the screens of which the report gives away any part of the answer."""
    pooled = report["pooled"][0]
    screens = [one["screen"] for one in report["written"] if one["model"]]
    screens += [
        one["screen"]
        for one in report["questions"]
        if one["answer"] or one["boxes"] or any(wrong["why"] for wrong in one["wrong"])
    ]
    return screens + ([pooled["screen"]] if pooled["exact"] or "Exact" in json.dumps(pooled) else [])


@pytest.mark.parametrize("host", ["assignment", "room"])
def test_only_the_answer_of_the_screen_being_discussed_is_shown(host, request):
    if host == "room":
        class_ = request.getfixturevalue("class_")
        teacher, [pupil] = class_.teacher, class_.join("Ana")
        class_.teach(NAMES[6])
    else:
        teacher = Teacher()
        pupil = Pupil(teacher.set(NAMES[6]), "Ana")
    steps = lesson(7).steps
    act(pupil, 1, "lock", hundredths=30)
    act(pupil, 10, "fill", cell=steps[9].screen.blanks[0], text="0.99")
    if host == "assignment":
        teacher.paste(pupil.text)
    assert answers_on_show(teacher.state["lesson"]) == []
    kinds = ("predict", "numeric", "choice", "fill", "written")
    for screen in (number for number, step in enumerate(steps, 1) if step.screen.kind in kinds):
        assert teacher.do("reveal", screen=screen) is None
        assert answers_on_show(teacher.state["lesson"]) == [screen]
    teacher.do("reveal", screen=None)
    assert answers_on_show(teacher.state["lesson"]) == []


def test_a_pooled_chart_is_sent_only_once_it_has_data(class_):
    def charts():
        class_.wait(0)
        return [name for name in ("each", "together") if class_.teacher.state["lesson"]["pooled"][0][name]]

    [ana] = class_.join("Ana")
    class_.teach(NAMES[0])
    assert charts() == []
    act(ana, 1, "lock", hundredths=0)
    assert charts() == ["each"]
    act(ana, 2, "roll")
    assert charts() == ["each", "together"]


def test_an_absent_pupil_has_no_score(class_):
    ana, ben, cal = class_.join("Ana", "Ben", "Cal")
    absent = cal.state["pupil"]
    class_.teacher.do("set", kind="test", lessons=NAMES[2:3], questions=2)
    answer(ana)
    do(ben, "answer", text="0")
    assert [row["is_absent"] for row in private_view(class_.teacher, "grid")["grid"]["pupils"]] == [False] * 3
    cal.close()
    class_.teacher.do("release")
    class_.wait(240)
    report = class_.teacher.state["lesson"]
    assert report["absent"] == [absent] and str(absent) not in report["places"]
    assert sum(screen["pupils"] for screen in report["screens"]) == 2
    *_, row = private_view(class_.teacher, "grid")["grid"]["pupils"]
    assert (row["is_absent"], row["at"], row["idle"]) == (True, None, 0)
    assert [row[1:3] for row in class_.sheets()["Results"][1:]] == [
        (1, "right first time"),
        (0, "wrong"),
        (None, "absent"),
    ]
    class_.device(cal.token).do("go", step=1)  # back the next day, and looking at the solutions
    assert [row["Right first time, out of 2"] for row in class_.rows()] == ["1", "0", ""]


def test_an_absent_pupil_has_no_figure_in_a_lessons_export(class_):
    begun(class_, "Ana")
    class_.join("Ben")[0].close()
    _, (_, *cells, _) = (row.values() for row in class_.rows())
    assert set(cells) == {"absent", ""}


def test_a_pupil_who_hands_in_nothing_is_not_absent():
    teacher = Teacher()
    teacher.set_quiz("ticket", NAMES[2:3], 2, classes=[])
    teacher.paste(Pupil(teacher.link_on_show, "Léa").text)
    assert teacher.rows()["Léa"]["Right first time, out of 2"] == "0"


def test_a_draft_is_labelled_in_the_private_view_and_exports_and_is_never_projected(class_):
    ana, ben = begun(class_, "Ana", "Ben")
    teacher, draft = class_.teacher, "Because two faces"
    ana.do("go", step=WHY - 1)
    ana.type(draft)
    act(ben, WHY, "send", text="Sent")
    who = {"pupil": ana.state["pupil"], "screen": WHY}
    [question] = private_view(teacher, "written")["written"]
    assert [(one["name"], one["text"]) for one in question["drafts"]] == [("Ana", draft)]
    assert [one["name"] for one in question["answers"]] == ["Ben"]
    shown = private_view(teacher, "grid", pupil=who["pupil"])
    assert [row["cells"][-1] for row in shown["grid"]["pupils"]] == ["draft", "unmarked"]
    assert [shown["pupil"]["asked"][-1][key] for key in ("outcome", "written")] == ["draft", draft]
    assert [
        [value for heading, value in row.items() if heading.startswith(f"{WHY}. ")] for row in class_.rows()
    ] == [["draft, not sent", "", draft], ["not marked", "Sent", ""]]
    assert teacher.do("pick", **who, on=True) and teacher.do("mark", **who, mark="good")
    assert draft not in projected(teacher) and teacher.state["lesson"]["written"][0]["sent"] == 1
