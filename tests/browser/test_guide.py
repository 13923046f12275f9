"""The guided first games, by touch and by keyboard, and what a tap on the board explains."""

import pytest
from playwright.sync_api import expect

from farmwidgets.i18n import catalogue
from tests.support import servers
from tests.support.browser.driving import (
    SIZES,
    app,
    at,
    moved,
    overflows,
    play_move,
    press,
    serious_faults,
    tap,
)
from tests.support.browser.pages import teacher_and_pupils

ZOOMED = {"viewport": {"width": 640, "height": 360}, "device_scale_factor": 2}  # a laptop at 200%
LEADS = ".lit, .roll:enabled, .finish:enabled"
HAS_FOCUS = "(leads) => document.activeElement.matches(leads)"


def check(page):
    assert serious_faults(page) == [] and not overflows(page)


def by_touch(page):
    page.locator(LEADS).first.wait_for()
    if page.locator(".helper.lit").count():
        before = at(page)
        tap(page, ".helper.lit")
        moved(page, before)
    return page.locator(".guided").count() and play_move(page)


def by_keyboard(page):
    """The page leads the focus to the next thing to do, so Enter alone plays the whole guide."""
    page.wait_for_function(HAS_FOCUS, arg=LEADS)
    if is_guided := page.locator(".guided").count():
        page.keyboard.press("Enter")
        page.wait_for_timeout(120)
    return is_guided


@pytest.mark.parametrize(
    ("game", "lang", "step", "device"),
    [
        ("ferme", "en", by_touch, {"viewport": SIZES["phone"], "has_touch": True}),
        ("ferme", "fr", by_keyboard, ZOOMED),
        ("chiyawa", "fr", by_touch, ZOOMED | {"has_touch": True}),
        ("chiyawa", "en", by_keyboard, {}),
    ],
)
def test_a_newcomer_is_guided_to_a_decision_and_then_plays_a_real_game(
    server, visit, game, lang, step, device
):
    page, words = visit(app(server, game), lang=lang, **device), catalogue(lang)
    check(page)
    page.get_by_role("button", name=words["guide.start"]).press("Enter")
    page.wait_for_selector(".guided")
    for _ in range(6):
        step(page)
    check(page)
    while step(page):
        pass
    expect(page.locator(".prompt")).to_contain_text({"ferme": "61", "chiyawa": "33"}[game])
    check(page)
    press(page, words["guide.real_game"])
    expect(page.locator(".guide")).to_have_count(0)
    expect(page.locator(".player")).to_have_count(2)


def test_the_guide_is_offered_once_outlasts_a_reload_and_is_found_again(site, visit):
    site.refused = ["lessons.deploy"]  # a game opens without the lessons
    page = visit(site.page("ferme"), reduced_motion="no-preference")
    site.refused = []
    press(page, "No, thanks")
    page.reload()
    press(page, "Rules")
    assert page.locator(".guide-offer").count() == 0
    press(page, "Play the guided game")
    page.wait_for_selector(".guided")
    page.get_by_label("Sounds").check()
    for _ in range(7):
        by_touch(page)
    expect(page.locator(".fw-flier").first).to_be_attached()
    expect(page.locator(".prompt")).to_contain_text("the bag of 2")
    expect(page.locator(".fw-flier")).to_have_count(0)
    tap(page, ".die:not(.lit, .used)")
    expect(page.locator(".notice")).to_contain_text("tap what is lit up")
    tap(page, ".score-line", 2)
    expect(page.locator(".notice.explains")).to_contain_text("worth 1 point each")
    tap(page, '[data-card="2"]')
    expect(page.locator(".notice")).to_contain_text("This card pays 8 points")
    expect(page.locator(".notice")).to_contain_text("crate does not")
    check(page)
    page.reload()
    press(page, "Carry on")
    expect(page.locator(".prompt")).to_contain_text("the bag of 2")
    expect(page.get_by_label("Sounds")).to_be_checked()
    press(page, "Leave")
    expect(page.locator(".enclosure")).not_to_have_count(3)


def test_a_teacher_starts_the_guided_game_for_a_room(visit):
    with servers.classroom() as server:
        teacher, [pupil] = teacher_and_pupils(visit, server, ["Ana"])
        press(teacher, "Chiyawa")
        press(teacher, "Teach the rules with the guided game")
        pupil.wait_for_selector(".guided")
        expect(teacher.get_by_text("0 pupils out of 1 have finished.")).to_be_visible()
        for page in (teacher, pupil):
            check(page)
        while by_touch(pupil):
            pass
        expect(teacher.get_by_text("1 pupil out of 1 has finished.")).to_be_visible()
        press(teacher, "End the guided game")
        expect(pupil.locator(".entrance")).to_be_visible()


def test_a_teacher_finds_the_link_to_the_guided_game(site, visit):
    teacher = visit(site.page("assignments"))
    press(teacher, "Chiyawa")
    teacher.get_by_text("A link to the guided game").click()
    pupil = visit(teacher.locator(".guide-link input").input_value(), ready=".guided")
    expect(pupil.locator(".prompt")).to_contain_text("two goats")
