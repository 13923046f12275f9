import pytest
from playwright.sync_api import expect

import farmwidgets as fw
from farmwidgets.i18n import catalogue
from tests.support.browser.driving import PLAYABLE, app, play_move, play_moves, press, serious_faults
from tests.support.servers import ROOT


@pytest.mark.parametrize(
    ("game", "lang", "forms", "counted"),
    [
        ("ferme", "fr", "625/1296 ≈ 0,4823 ≈ 48,2 %", "1 296 lancers"),
        ("chiyawa", "en", "1/3 ≈ 0.3333 ≈ 33.3%", "2 of them count"),
    ],
)
def test_odds_and_hints(server, visit, game, lang, forms, counted):
    page, words = visit(app(server, game, "?code=7"), lang=lang), catalogue(lang)
    press(page, words["table.odds"])
    page.locator(".odds-list li", has_text=forms).get_by_role("button").click()
    expect(page.locator("dialog")).to_contain_text(counted)
    assert serious_faults(page) == []
    page.keyboard.press("Escape")
    play_moves(page, 12)
    while page.wait_for_selector(PLAYABLE) and not page.locator(".die.lit, .animal.lit").count():
        play_move(page)
    press(page, words["coach.hint"])
    expect(page.locator(".option").first).to_contain_text("±")
    expect(page.locator(".marked").first).to_be_visible()
    assert serious_faults(page) == []
    play_move(page)
    expect(page.locator(".option")).to_have_count(0)


@pytest.mark.parametrize(("name", "lang"), [("ferme-ends-on-market", "en"), ("chiyawa-two-players", "fr")])
def test_the_review_of_an_uploaded_game(server, visit, name, lang):
    page, words = visit(app(server, "ferme"), lang=lang), catalogue(lang)
    press(page, words["table.files"])
    page.locator("dialog input[type=file]").set_input_files(saved := ROOT / f"tests/games/{name}.json")
    press(page, words["review.ask"])
    if "ferme" in name:
        labels = page.locator(".review .barlayer text")
        expect(labels).to_have_count(4 + (len(fw.load(saved).players) > 1))
        *parts, final = (int(text.replace("−", "-")) for text in labels.all_text_contents())
        assert sum(parts) == final
    expect(page.locator(".review .legendtext").first).to_be_visible()
    expect(page.locator(".costly")).to_have_count(3)
    assert serious_faults(page) == []
    page.locator(".costly").first.click()
    expect(page.locator("dialog .sheet-box")).to_have_count(2)
    assert serious_faults(page) == []


def test_the_strategy_lab_runs_and_stops(server, visit):
    page = visit(app(server, "strategy-lab"), "tablet")
    page.get_by_label("Use the loudspeaker from 3 crows").fill("5")
    page.locator("select").last.select_option("1000000")
    press(page, "Run")
    expect(page.locator(".verdict h2")).to_have_text("The rival is better.")
    press(page, "Stop")
    expect(page.get_by_role("button", name="Stop")).to_be_disabled()
    assert 0 < page.locator("progress").evaluate("bar => bar.value") < 1
    assert serious_faults(page) == []
    page.get_by_label("Sell at the market").click()
    expect(page.locator(".verdict")).to_have_count(0)
    press(page, "Français")
    press(page, "Chiyawa")
    page.locator("select").first.select_option("random")
    press(page, "Lancer")
    expect(page.locator(".verdict h2")).to_have_text("Ta stratégie est meilleure.")
