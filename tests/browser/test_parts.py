"""Questions in parts: in a lesson under Voilà, in a test on the static site, on paper, and in a room."""

from playwright.sync_api import expect

from farmwidgets.course.units import UNITS
from farmwidgets.lessons.drawings import Diagram
from tests.support import servers
from tests.support.boxes import set_of
from tests.support.browser import parts
from tests.support.browser.driving import NASTY, SIZES, app, overflows, press, serious_faults
from tests.support.browser.pages import (
    CLIPBOARD,
    begin,
    go,
    handed_in,
    paste,
    printed,
    private_view,
    stored_on_site,
    teacher_and_pupils,
)
from tests.support.parts import EXAM_FAMILIES, slipped
from tests.support.schooling import write_notebook

EVERY_KIND = ["exam-scale", "exam-cards", "exam-stake", "exam-simulation", "exam-venn"]
LESSON = f"""from farmwidgets.lessons import *
from farmwidgets.lessons.practice.family import course_families
lesson = Lesson("Exam questions")
for id in {EVERY_KIND}:
    lesson.question(course_families()[id], level=1, seed=3)
lesson"""
EVERY_QUESTION = """from farmwidgets import assets
from farmwidgets.lessons.loading import opening
opening.now(assets.notebooks(), "{}")[0]"""
CLASHES = """() => {
  const boxes = (tree) => [...tree.querySelectorAll(".pinned")].map((one) => [one, one.getBoundingClientRect()]);
  const meet = (a, b) => Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 4;
  const crowded = [...document.querySelectorAll(".fill-tree")].map(boxes).flatMap((all) =>
    all.filter(([one, box]) => all.some(([other, its]) => other !== one && meet(box, its))).map(([one]) => one));
  const cut = [...document.querySelectorAll(".two-way :is(th, td), .drawn, .part .fill")];
  return [...crowded, ...cut.filter((one) => one.scrollWidth > one.clientWidth + 1)].map((one) => one.innerText);
}"""


def check(page):
    assert serious_faults(page) == []
    before = page.viewport_size
    for size in [*SIZES.values(), before]:
        page.set_viewport_size(size)
        assert not overflows(page)


def test_every_kind_of_part_is_answered_in_a_lesson(visit, tmp_path):
    write_notebook(tmp_path / "exam.ipynb", LESSON)
    problems = [EXAM_FAMILIES[id](1, 3) for id in EVERY_KIND]
    assert len({part.kind for problem in problems for part in problem.parts}) == 10
    with servers.serve("--notebooks", str(tmp_path)) as server:
        page = visit(app(server, "exam"), "phone")
        for problem in problems:
            expect(page.locator(".asking")).to_contain_text(problem.text.plain("en")[:20])
            for index, part in enumerate(problem.parts):
                parts.check(parts.give(page, index, part))
            expect(page.locator(".verdict")).to_contain_text(f"{problem.out_of} out of {problem.out_of}")
            check(page)
            page.locator(".onward").click()
        page.goto("about:blank")


def shown_problem(page, screen):
    [record] = stored_on_site(page)
    attempt = record["screens"][screen]["data"]["attempts"][-1]
    return EXAM_FAMILIES[attempt["family"]](attempt["level"], attempt["seed"])


def choose_unit_test(teacher, unit):
    press(teacher, "Units")
    teacher.get_by_label("Ready-made unit").select_option(unit)
    check(teacher)
    press(teacher, "See the test")
    expect(teacher.locator(".quiz-preview > li")).to_have_count(len(UNITS[unit].test.split()))
    check(teacher)


def test_a_units_test_is_set_by_link_and_follows_a_slip_through(site, visit):
    teacher = visit(site.page("assignments"), **CLIPBOARD)
    teacher.on("dialog", lambda dialog: dialog.accept())
    choose_unit_test(teacher, "gcse-higher")
    press(teacher, "Make the link")
    pupil = visit(site.url, "tablet", **CLIPBOARD)
    begin(pupil, teacher.locator("input.link").input_value(), "Léa")
    pupil.locator('[data-part="a"] input').fill("0.99")
    expect(pupil.locator('[data-part="a"]')).to_contain_text("Saved.")
    first, second, third = (problem := shown_problem(pupil, 0)).parts
    slip = slipped(first.number.value)
    for index, text in enumerate([slip, second.number.value, slip * second.number.value]):
        expect(parts.give(pupil, index, problem.parts[index], str(text))).to_contain_text("Saved.")
    go(pupil, 2)
    pupil.locator("textarea").fill(NASTY)
    expect(pupil.locator('[data-kind="sentence"]')).to_contain_text("Saved.")
    go(pupil, 1)
    pupil.reload()
    expect(pupil.locator('[data-part="a"] input')).to_have_value(str(slip))
    assert pupil.locator(".follows, .verdict").count() == 0
    paste(teacher, handed_in(pupil))
    press(teacher, "Release the marks")
    expect(teacher.locator(".pupil b")).to_contain_text(f"{second.marks + third.marks} out of")
    private = private_view(teacher)
    private.locator("tbody tr", has_text="Léa").click()
    expect(private.locator("dialog")).to_contain_text(NASTY)
    pupil.goto(teacher.locator("input.marks").input_value())
    press(pupil, "Carry on as Léa")
    expect(pupil.locator('[data-part="c"] .follows')).to_contain_text("your own answer to part (a)")
    check(pupil)


def test_a_units_test_is_printed_with_its_marks_and_a_mark_scheme(site, visit):
    teacher = visit(site.teacher_link)
    choose_unit_test(teacher, "gcse-foundation")
    teacher.get_by_label("Versions").fill("1")
    press(teacher, "Make the sheets")
    expect(teacher.locator(".paper")).to_have_count(2)
    check(teacher)
    questions = [EXAM_FAMILIES[pick.partition(":")[0]]() for pick in UNITS["gcse-foundation"].test.split()]
    marks = [part.marks for problem in questions for part in problem.parts]
    expect(teacher.locator(".paper .margin")).to_have_text([f"[{one}]" for one in marks])
    expect(teacher.locator(".scheme > tbody > tr > td:last-child")).to_have_text([*map(str, marks)])
    assert teacher.evaluate(CLASHES) == []
    pages = [page.extract_text() for page in printed(teacher)]
    assert (
        "[1]" in pages[0] and "Mark scheme" not in pages[0] and any("Mark scheme" in page for page in pages)
    )


def test_a_room_gives_one_pupil_an_easier_test(visit):
    with servers.classroom() as server:
        teacher, (ana, ben) = teacher_and_pupils(visit, server, ["Ana", "Ben"])
        private = private_view(teacher)
        press(private, "Skills, over all lessons")
        private.get_by_text("Easier or harder quizzes for some pupils").click()
        private.locator(".shifts li", has_text="Ben").locator('[data-tab="-1"]').click()
        choose_unit_test(teacher, "brevet")
        press(teacher, "Start")
        expect(ana.locator(".drawn table")).to_be_visible()
        expect(ben.locator(".part")).to_have_count(4)
        assert ben.locator(".drawn").count() == 0  # the easier level tells its numbers in words
        ben.locator('[data-part="b"] input').fill("1/999")
        expect(ben.locator('[data-part="b"]')).to_contain_text("Saved.")
        ben.reload()
        expect(ben.locator('[data-part="b"] input')).to_have_value("1/999")
        press(teacher, "Release the marks")
        expect(ben.locator('[data-part="b"] .said.miss')).to_be_visible()
        check(ben), check(teacher)
        for page in (teacher, private, ana, ben):
            page.goto("about:blank")


def test_no_diagram_of_any_question_is_cut_off_or_crowded(visit, tmp_path):
    """French has the longer labels, and level 3 has the larger diagrams."""
    drawn = [
        id
        for id, family in EXAM_FAMILIES.items()
        if any(
            isinstance(one, Diagram)
            for one in [*family(3).drawings, *(part.drawing for part in family(3).parts)]
        )
    ]
    write_notebook(
        tmp_path / "all.ipynb",
        EVERY_QUESTION.format(set_of("test", "exam-tree:2", *(f"{id}:3" for id in drawn))),
    )
    found = []
    with servers.serve("--notebooks", str(tmp_path)) as server:
        page = visit(app(server, "all"), lang="fr")
        for screen in range(1, len(drawn) + 2):
            go(page, screen)
            for name, size in SIZES.items():
                page.set_viewport_size(size)
                found += [(screen, name, text) for text in page.evaluate(CLASHES)]
                assert not overflows(page), (screen, name)
        page.goto("about:blank")
    assert found == []
