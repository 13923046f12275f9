import re

import pytest
from playwright.sync_api import expect

import farmwidgets as fw
from farmwidgets.i18n import catalogue
from farmwidgets.lessons.screens.question import Question
from tests.support.browser import learning
from tests.support.browser.driving import NASTY, SIZES, app, downloaded, overflows, press, serious_faults
from tests.support.browser.pages import printed
from tests.support.course import NAMES, lesson, screen_of, screens
from tests.support.servers import ROOT

# What `count && h(…)` leaves on the screen when the count is 0.
STRAY_ZERO = "xpath=//*[contains(@class, 'doing')]//*[self::div or local-name() = 'svg'][*][text() = '0']"


@pytest.mark.parametrize("number", range(1, len(NAMES) + 1))
def test_a_lesson_from_start_to_summary_in_both_languages(site, visit, number):
    """On the static site. Voilà shows the same page, and the next test takes a lesson through it."""
    lang, other = ("fr", "English") if number % 2 else ("en", "Français")
    page = visit(site.page(NAMES[number - 1]), "tablet", lang)
    checked = {step.screen.kind for earlier in range(1, number) for step in lesson(earlier).steps}

    def look():
        assert not re.search(r"undefined|NaN|\[object|\{\{|\d[.,]\d{8}", page.locator(".lesson").inner_text())
        assert page.locator(STRAY_ZERO).count() == 0
        kind = page.locator(".lesson").get_attribute("data-kind")
        if kind not in checked:
            assert serious_faults(page) == []
        checked.add(kind)

    learning.complete(page, lesson(number), lang, look)
    outcomes = page.locator("[data-outcome]:not([data-outcome=unmarked])")
    expect(outcomes.last).to_contain_text("✓")
    assert all("✓" in text for text in outcomes.all_inner_texts())
    assert sum("→" in text for text in outcomes.all_inner_texts()) == len(screens(number, Question))
    assert page.locator('.fw a[href*="teacher"]').count() == 0

    # Every screen again, in the other language and on a phone. A missing text is a console error.
    press(page, other)
    page.set_viewport_size(SIZES["phone"])
    for index, step in enumerate(lesson(number).steps):
        page.locator(".trail-map button").nth(index).click()
        words = next(run for run in step.text.text("en" if lang == "fr" else "fr") if isinstance(run, str))
        expect(page.locator(".asking")).to_contain_text(words)
        assert not overflows(page)


def test_answers_outlive_a_reload_and_are_handed_in(server, visit):
    page = visit(server.url)
    press(page, "Ages 8–10")
    expect(page.locator(".tile .ages")).to_have_count(3)
    expect(page.locator(".path")).to_contain_text("1 → 2 → 11")
    page.get_by_role("link", name="Open the gate").click()
    learning.complete(page, lesson(1), "en", screens=2)
    page.locator(".trail-map button").nth(screen_of(1, "stays-in") - 1).click()
    learning.answer(page, "67")
    expect(page.locator(".notice")).to_contain_text("Did you mean 67 %?")
    learning.answer(page, "4 in 6")
    expect(page.locator(".solution mfrac")).to_have_count(2)
    page.reload()
    expect(page.locator(".answer")).to_have_value("4 in 6")
    page.locator(".trail-map button").last.click()
    page.get_by_label("Name").fill(NASTY)
    handed = downloaded(page, "Download").read_text(encoding="utf-8")
    assert "4 in 6" in handed and "60%" in handed and "&lt;img src=x" in handed and "<img" not in handed
    assert "4 in 6" in printed(page)[0].extract_text()
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Erase my answers")
    expect(page.locator(".predicting input")).to_be_enabled()


VOICES = """
window.heard = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{ lang: "fr-FR", localService: false }, { lang: "fr-CA", localService: true }];
speechSynthesis.speak = ({ text, voice }) => heard.push(`${voice.lang} ${text}`);
"""


def test_a_pupil_hears_the_screen_in_a_voice_that_stays_on_the_device(site, visit):
    page = visit(site.page(NAMES[0]), lang="fr")
    page.evaluate(f"() => {{ {VOICES} }}")
    page.locator(".aloud").click()
    heard, *_ = page.evaluate("heard")
    assert heard.startswith("fr-CA Ta chèvre")
    press(page, "English")
    press(page, "Read aloud")
    expect(page.locator(".notice")).to_contain_text(catalogue("en")["aloud.no_voice"])


def test_on_a_phone_the_prediction_and_new_feedback_are_in_sight(site, visit):
    def in_sight(selector):
        box = page.locator(selector).bounding_box()
        return box["y"] + box["height"] <= page.locator(".paging").bounding_box()["y"]

    page = visit(site.page(NAMES[10]), "phone", "fr")
    assert in_sight(".predicting .btn")
    learning.predict(page, None, "fr")
    page.locator(".trail-map button").nth(screen_of(11, "seven") - 1).click()
    expect(page.locator(".still td")).to_have_count(37)
    learning.answer(page, "1/11")
    page.wait_for_selector(".said.miss")
    assert in_sight(".said.miss")


def test_a_beams_pivot_is_dragged(site, visit):
    page = visit(site.page(NAMES[5]))
    page.locator(".trail-map button").nth(screen_of(6, "predict") - 1).click()
    learning.predict(page, None, "en")
    page.locator(".trail-map button").nth(screen_of(6, "beam") - 1).click()
    beam = page.locator(".drawing.beam").bounding_box()
    page.mouse.move(beam["x"] + 0.2 * beam["width"], beam["y"] + 0.8 * beam["height"])
    page.mouse.down()
    page.mouse.move(beam["x"] + 0.5 * beam["width"], beam["y"] + 0.8 * beam["height"], steps=4)
    page.mouse.up()
    expect(page.locator(".said.solution")).to_contain_text("7/2")


def test_a_die_on_the_sheet_is_dragged_to_another_bag(site, visit):
    page = visit(site.page(NAMES[5]), "tablet")
    page.locator(".trail-map button").nth(screen_of(6, "bags") - 1).click()
    learning.drag(page, '[data-drag="0"]', '[data-letter="A"] .bag')
    page.wait_for_selector('[data-on="A"]')
    learning.drag(page, '[data-on="A"]', '[data-letter="C"] .bag')
    expect(page.locator(".die-on-bag")).to_have_attribute("data-on", "C")


@pytest.mark.parametrize(("lang", "size", "height"), [("fr", "A4", 842), ("en", "letter", 792)])
def test_teachers_notes_and_paper(server, visit, lang, size, height):
    page, words = visit(app(server, "teacher"), lang=lang), catalogue(lang)
    page.get_by_label(words["teacher.lesson"]).select_option(NAMES[2])
    expect(page.locator(".key")).to_contain_text("671/1296")
    page.get_by_label(words["teacher.lesson"]).select_option(NAMES[11])
    expect(page.locator(".key .fill-tree")).to_contain_text("4/7")
    page.go_back()
    expect(page.locator(".key")).to_contain_text("671/1296")
    assert serious_faults(page) == []
    page.get_by_role("link", name=words["paper.worksheet"]).click()
    expect(page.locator(".exercises")).to_contain_text("Méré")
    assert "671" not in page.locator(".exercises").inner_text()
    page.get_by_label(words["paper.size"]).select_option(size)
    for number, name in enumerate(NAMES, 1):
        page.get_by_label(words["teacher.lesson"]).select_option(name)
        expect(page.locator(".paper h2")).to_have_text(lesson(number).title.plain(lang))
        assert len(printed(page)) <= (3 if number == 7 else 2), name
    press(page, "La ferme de")
    expect(page.locator(".paper .market-card")).to_have_count(8)
    assert [round(sheet.mediabox.height) for sheet in printed(page)] == [pytest.approx(height, abs=1)] * 3
    assert serious_faults(page) == []
    press(page, "Chiyawa")
    expect(page.locator(".paper .square")).to_have_count(81)
    *_, rules = pages = printed(page)
    assert len(pages) == 3 and words["table.rules"] in rules.extract_text()
    page.locator("input[type=file]").set_input_files(ROOT / "farmwidgets/games/chiyawa/layouts/tiny.toml")
    expect(page.locator(".paper .square")).to_have_count(9)


def test_the_projector_rolls_a_codes_dice_and_keeps_its_place(server, visit):
    page = visit(app(server, "projector"))
    expected, roll = fw.new("ferme", seed=page.locator(".code").inner_text()), page.locator(".roll")
    for title, crops in (
        ("Fertiliser: roll 1 of 2", 0),
        ("Fertiliser: roll 2 of 2", 0),
        ("Turn 1", 4),
        ("Turn 2", 4),
    ):
        if title == "Turn 2":
            page.locator(".market-card").first.dblclick()
            expect(page.locator(".stall").first).to_contain_text("Sold this turn")
        page.wait_for_timeout(400)
        roll.click()
        expect(page.locator(".rolling h2")).to_have_text(title)
        expect(page.locator(".big-dice > span > .icon")).to_have_count(crops)
        dice = expected.roll()
        while expected.legal_moves:
            expected.play(expected.legal_moves[0])
    page.locator(".market-card").first.click()
    press(page, "Rules")
    expect(page.locator(".rules li")).to_have_count(8)
    page.reload()
    expect(page.locator(".market-card.turned")).to_have_count(1)
    assert page.locator(".die").evaluate_all("dice => dice.map((die) => +die.dataset.face)") == list(dice)
    assert serious_faults(page) == []
    press(page, "New game")
    page.locator("select[name=game]").select_option("chiyawa")
    press(page, "Start")
    expect(page.locator(".die")).to_have_count(1)
