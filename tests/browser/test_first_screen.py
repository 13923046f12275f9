"""The site draws a page's first screen before Python has come, and keeps what is done on it."""

import json
import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from farmwidgets import games
from farmwidgets.i18n import catalogue
from tests.support.browser.driving import overflows, play_moves, press, serious_faults
from tests.support.browser.pages import stored_on_site
from tests.support.course import NAMES


@contextmanager
def python_held(site):
    site.line.python_may_pass.clear()
    try:
        yield
    finally:
        site.line.python_may_pass.set()


def wait_for_python(page):
    expect(page.locator("#fw-loading")).to_have_count(0)


def test_every_game_and_lesson_has_a_first_screen(site):
    for name in [*games.GAMES, *NAMES]:
        html = (site.folder / f"{name}.html").read_text("utf-8")
        screen = json.loads(re.search(r'id="fw-first-screen">(.*?)</script>', html)[1])
        assert screen["states"].keys() == {"en", "fr"}, name


@pytest.mark.parametrize(("game", "lang"), [("ferme", "fr"), ("chiyawa", "en")])
def test_an_early_roll_is_played_once(site, visit, game, lang):
    with python_held(site):
        page = visit(site.page(game), "phone", lang)
        expect(page.locator(".roll")).to_have_text(catalogue(lang)["table.roll"])
        assert not overflows(page) and not serious_faults(page)
        expect(page.locator(".fw-tap-kept:visible")).to_have_count(0)
        for _ in range(2):
            page.locator(".roll").click()
            page.wait_for_timeout(600)
        expect(page.locator(".fw-tap-kept:visible")).to_have_count(1)
    wait_for_python(page)
    press(page, catalogue(lang)["table.log"])
    kept = page.wait_for_function("Object.values(localStorage).find((text) => text.includes('roll '))")
    assert kept.json_value().count('"roll ') == 1
    expect(page.locator(".face-down, .lost")).to_have_count(0)


def test_the_language_and_the_guided_game_can_be_chosen_early(site, visit):
    french = catalogue("fr")
    with python_held(site):
        page = visit(site.page("ferme"))
        page.locator(".top").get_by_text("FR").click()
        expect(page.locator(".prompt")).to_have_text(french["ferme.do.roll_bags"])
        press(page, french["guide.start"])
    expect(page.locator(".guide")).to_contain_text(french["guide.skip"])


def test_a_kept_game_is_offered_early_and_an_address_with_a_layout_waits(site, visit):
    page = visit(site.page("ferme"))
    play_moves(page, 3)
    bags = page.locator(".enclosure .bag").all_text_contents()
    with python_held(site):
        page.goto(site.page("ferme", "?layout=tiny"))
        page.wait_for_timeout(500)
        expect(page.locator(".table")).to_have_count(0)
        page.goto(site.page("ferme"))
        press(page, "Carry on")
    wait_for_python(page)
    expect(page.locator(".enclosure .bag")).to_have_text(bags)


def test_an_early_answer_outlives_a_reload_and_stored_work_is_never_covered(site, visit):
    with python_held(site):
        page = visit(site.page(NAMES[2]))
        page.locator(".predicting input").first.click()
        page.locator(".predicting .btn:enabled").click()
        page.reload()
    wait_for_python(page)
    expect(page.locator(".trail-map .done")).to_have_count(1)
    page.locator(".onward").click()
    expect(page.locator(".lesson")).to_have_attribute("data-step", "1")
    work = stored_on_site(page)
    with python_held(site):
        page.reload()
        page.wait_for_timeout(500)
        expect(page.locator(".lesson")).to_have_count(0)
    expect(page.locator(".lesson")).to_have_attribute("data-step", "1")
    assert stored_on_site(page) == work


def test_a_lesson_that_was_only_opened_stores_nothing(site, visit):
    page = visit(site.page(NAMES[2]))
    wait_for_python(page)
    assert stored_on_site(page) == []
