"""Pacing, written answers, tests and practice, in a room, under Voilà and on the static site."""

from playwright.sync_api import expect

from farmwidgets.lessons.loading import notebooks
from farmwidgets.lessons.practice.family import course_families
from tests.support import servers, toy
from tests.support.browser import learning
from tests.support.browser.driving import NASTY, SIZES, app, overflows, press, serious_faults
from tests.support.browser.pages import (
    CLIPBOARD,
    STAYS_IN,
    begin,
    choose_set,
    handed_in,
    paste,
    printed,
    private_view,
    stored_on_site,
    teacher_and_pupils,
)
from tests.support.course import NAMES, lesson
from tests.support.parts import EXAM_FAMILIES
from tests.support.private_view import WHY
from tests.support.schooling import write_notebook


def check(page):
    assert serious_faults(page) == [] and not overflows(page)


def test_a_paced_lesson_with_written_answers_and_then_a_test(visit):
    with servers.classroom() as server:
        teacher, (ana, ben) = teacher_and_pupils(visit, server, ["Ana", "Ben"])
        press(teacher, "Lesson")
        press(teacher, "Start the lesson")
        teacher.locator("[name=first]").select_option(str(STAYS_IN))
        for page, texts in ((ana, ["4/6"]), (ben, ["1/2", "0.3"])):
            expect(page.locator(".lesson")).to_have_attribute("data-step", str(STAYS_IN - 1))
            expect(page.locator(".onward")).to_be_disabled()
            for text in texts:
                learning.answer(page, text)
                page.wait_for_timeout(400)
        learning.do(ana, "another")
        learning.answer(ana, "1/2")
        expect(ana.locator(".idea")).to_have_text("Taking unequal chances as equal")
        check(ana)

        private = private_view(teacher)
        expect(private.locator("td.here")).to_have_text(["✓", "!"])
        check(private)
        private.locator("tbody tr", has_text="Ben").click()
        expect(private.locator(".typed .said b")).to_have_text(["✗ 1/2", "✗ 0.3"])
        check(private)
        private.keyboard.press("Escape")
        private.locator("[name=first]").select_option(str(WHY))
        ben.locator("textarea").fill("Dunno")
        ben.wait_for_timeout(900)
        ben.reload()
        expect(ben.locator("textarea")).to_have_value("Dunno")
        check(ben)
        ana.locator("textarea").fill(NASTY)
        for page in (ana, ben):
            press(page, "Send")
            expect(page.locator(".said.solution")).to_contain_text("Only 2 faces")
        press(teacher, "In their own words")
        expect(teacher.locator(".picked")).to_contain_text("2 answers")
        assert "img" not in teacher.locator(".dashboard").inner_text()
        press(private, "Written answers")
        private.locator('[data-mark="good"]').first.click()
        press(private, "Project")
        expect(teacher.locator(".picked blockquote")).to_have_text([NASTY])
        expect(ana.locator(".verdict")).to_contain_text("good")
        check(private), check(teacher), check(ana)
        press(teacher, "Let the class go")
        expect(ben.locator(".onward")).to_be_enabled()
        expect(ben.locator(".lesson")).to_have_attribute("data-step", str(WHY - 1))

        press(teacher, "Game or lesson")
        press(teacher, "Practice, tests")
        choose_set(teacher, "test", 7)
        check(teacher)
        press(teacher, "Start")
        for page in (ana, ben):
            page.wait_for_selector('[data-kind="sealed"]')
            learning.answer(page, "0.999")
            expect(page.locator(".doing .said")).to_have_text(
                "Saved: 0.999. You can change it until the end of the test."
            )
            assert page.locator('[data-do="help"]').count() == 0
        ben.locator(".answer").fill("0.998")
        for button in (".onward", ".trail-map button >> nth=0"):
            ben.locator(button).click()
            ben.wait_for_timeout(400)
        expect(ben.locator(".answer")).to_have_value("0.998")
        assert ana.locator(".asking").inner_text() != ben.locator(".asking").inner_text()
        expect(teacher.locator(".answers .said").first).to_have_text("2 answers")
        check(ben), check(teacher)
        press(teacher, "Release the marks")
        expect(ben.locator(".said.solution li").first).to_be_visible()
        expect(ben.locator(".said.miss")).to_be_visible()
        check(ben)
        press(private, "Skills, over all lessons")
        expect(private.locator('[data-list="next"]')).to_contain_text("Teach again")
        check(private)
        for page in (teacher, private, ana, ben):
            page.goto("about:blank")


def answer_rightly(page):
    [record] = stored_on_site(page)
    attempt = record["screens"][0]["data"]["attempts"][-1]
    assert course_families()[attempt["family"]](attempt["level"], attempt["seed"]).question.answer
    learning.answer(page, attempt["answer"])
    page.wait_for_selector(".said.solution")


def test_a_room_gets_a_ticket_on_a_chosen_skill(visit):
    with servers.classroom() as server:
        teacher, [ana] = teacher_and_pupils(visit, server, ["Ana"])
        for name in ("Practice, tests", "Exit ticket", "Choose the skills"):
            press(teacher, name)
        teacher.locator('[data-skill="reach-grass"]').click()
        teacher.locator(".sample [data-tab='3']").click()
        expect(teacher.locator(".sample")).to_contain_text("lands in water")
        press(teacher, "Add")
        expect(teacher.locator(".quiz-preview > li")).to_have_count(1)
        check(teacher)
        press(teacher, "Start")
        expect(ana.locator(".asking")).to_contain_text("lands in water")
        for size in SIZES.values():
            ana.set_viewport_size(size)
            check(ana)


def test_practice_a_test_by_hand_in_and_a_printed_quiz_on_the_site(site, visit):
    pupil = visit(site.url, "phone", "fr", **CLIPBOARD)
    check(pupil)
    pupil.get_by_role("link", name="S’entraîner").click()
    pupil.locator('[data-skill="can-plant"]').click()
    for _ in range(2):
        pupil.wait_for_selector(".answer:not([readonly])")
        answer_rightly(pupil)
        check(pupil)
        pupil.wait_for_timeout(400)
        learning.do(pupil, "another")
    pupil.wait_for_selector(".answer:not([readonly])")
    pupil.reload()
    expect(pupil.locator(".skill-bar")).to_contain_text("Niveau 2")
    learning.do(pupil, "back")
    expect(pupil.locator('[data-skill="can-plant"] i.on')).to_have_count(2)
    check(pupil)

    teacher = visit(site.page("assignments"), **CLIPBOARD)
    teacher.on("dialog", lambda dialog: dialog.accept())
    press(teacher, "Practice, tests")
    choose_set(teacher, "test", 1, 2)
    check(teacher)
    press(teacher, "Make the link")
    begin(pupil, teacher.locator("input.link").input_value(), "Léa")
    learning.answer(pupil, "1")
    pupil.wait_for_selector(".said.hint")
    paste(teacher, handed_in(pupil))
    expect(teacher.locator(".pupil b")).to_have_text("1 of 7 answered")
    press(teacher, "Release the marks")
    expect(teacher.locator(".pupil b")).to_have_text("0 of 7 right")
    check(teacher)
    pupil.goto(teacher.locator("input.marks").input_value())
    press(pupil, "Carry on as Léa")
    expect(pupil.locator(".said.solution li").first).to_be_visible()
    expect(private_view(teacher).locator('tbody [data-state="wrong"]')).to_have_count(1)

    teacher.goto(site.teacher_link)
    press(teacher, "Quizzes to print")
    choose_set(teacher, "ticket", 1, 3)
    teacher.get_by_label("Versions").fill("4")
    press(teacher, "Make the sheets")
    expect(teacher.locator(".paper")).to_have_count(5)
    check(teacher)
    pages = [page.extract_text() for page in printed(teacher)]
    assert len(pages) == len(set(pages)) == 5 and "Answer key" in pages[4] and "Version 4" in pages[3]
    choose_set(teacher, "test", 1, 3)
    teacher.get_by_label("Questions").select_option("15")
    teacher.get_by_label("Versions").fill("1")
    press(teacher, "Make the sheets")
    expect(teacher.locator(".paper")).to_have_count(2)
    expect(teacher.locator(".paper .drawing-card").first).to_be_visible()
    texts = [page.extract_text() for page in printed(teacher)]
    sheets = texts[: ["Answer key" in text for text in texts].index(True)]
    assert len(sheets) > 1 and all("Name" in text and "Version 1" in text for text in sheets)


OWN = r"""import ipywidgets, plotly.graph_objects as go
from farmwidgets.lessons import *
lesson = Lesson(("Urns & <b>cards</b>", "Urnes et cartes"))
reds = Experiment(lambda roll: roll.count("red"), 3, of=urn({"red": 3, "blue": 5}))
lesson.explain("Read", "A **table**:\n\n| $k$ | 0 | 1 |\n|---|---|---|\n| $P$ | 0.4 | 0.6 |\n\n" + r"$$E = \sum k p_k$$")
lesson.example("Two red?", [r"First: $\frac{3}{8}$.", r"Then: $\frac{2}{7}$."], art="red red blue")
lesson.play("Draw three.", reds, trials=3)
lesson.play("A pair?", Experiment(lambda hand: hand[0].rank == hand[1].rank, 2, of=deck()), trials=3)
lesson.show("All of it", pictures.Distribution(reds))
lesson.show("An image", "dot.svg")
lesson.show("A pie", go.Figure(go.Pie(values=[3, 5], labels=["red", "blue"]), {"title": "The urn"}))
slider, label = ipywidgets.IntSlider(3), ipywidgets.Label()
slider.observe(lambda change: setattr(label, "value", f"Twice is {2 * change.new}"), "value")
lesson.show("A widget", ipywidgets.VBox([slider, label]))
lesson"""


def test_a_kind_of_screen_with_no_script_of_its_own(visit, tmp_path):
    write_notebook(tmp_path / "words.ipynb", toy.NOTEBOOK)
    with servers.serve("--notebooks", str(tmp_path), env={"PYTHONPATH": str(servers.ROOT)}) as server:
        page = visit(app(server, "words"))
        learning.answer(page, "Certain")
        expect(page.locator(".doing .prose")).to_have_text("certain")
        page.locator(".onward").click()
        expect(page.locator(".report")).to_contain_text("✓ Right first time: Certain")
        page.goto("about:blank")


def test_a_teachers_own_screens(visit, tmp_path):
    write_notebook(tmp_path / "own.ipynb", OWN)
    (tmp_path / "dot.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"><circle r="80"/></svg>'
    )
    with servers.serve("--notebooks", str(tmp_path)) as server:
        page = visit(f"{server.url}farmwidgets/")
        expect(page.locator(".tile h3", has_text="Urns & <b>cards</b>")).to_be_visible()
        page.goto(app(server, "own"))
        learning.complete(page, notebooks.load(tmp_path, "own"), "en", lambda: check(page), screens=7)
        page.locator(".embedded .noUi-handle").press("ArrowRight")
        expect(page.locator(".embedded")).to_contain_text("Twice is 8")
        page.locator(".trail-map button").nth(6).click()
        expect(page.locator(".slice")).to_have_count(2)
        page.goto(app(server, "practice"))
        loaded = [lesson(number).families for number in range(1, len(NAMES) + 1)]
        expect(page.locator(".skill")).to_have_count(sum(map(len, loaded)) + len(EXAM_FAMILIES))
        page.goto("about:blank")
