"""The Sampler and the Designer: built by touch and by keyboard, shared, and opened in a fresh browser."""

import time

import pytest
from playwright.sync_api import expect

import farmwidgets as fw
from farmwidgets.i18n import catalogue
from tests.support import servers
from tests.support.browser.driving import NASTY, app, downloaded, overflows, play_moves, press, serious_faults
from tests.support.browser.learning import DOUBLE_CLICK
from tests.support.browser.pages import CLIPBOARD, begin, handed_in, paste, printed, teacher_and_pupils

TOUCH = {"has_touch": True}


@pytest.fixture(params=[("site", "phone", "fr"), ("server", "tablet", "en")], ids=["site", "voila"])
def host(request):
    """Returns the address of each page, with a size and a language."""
    name, size, lang = request.param
    found = request.getfixturevalue(name)
    return found.page if name == "site" else lambda page: app(found, page), size, lang


def check(page):
    assert serious_faults(page) == [] and not overflows(page)


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def slide(page, *points):
    """Drags a finger through these points."""
    touch = page.context.new_cdp_session(page)
    for index, point in enumerate(points):
        touch.send(
            "Input.dispatchTouchEvent",
            {"type": "touchMove" if index else "touchStart", "touchPoints": [point]},
        )
        page.wait_for_timeout(40)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def shared_link(page, words):
    page.get_by_role("button", name=words["workshop.share"]).tap()
    check(page)
    return page.locator(".shared-link").input_value()


def cell(page, place):
    return page.locator(f'[data-cell="{place}"]')


def test_an_experiment_is_built_by_touch_shared_and_opened_afresh(host, visit):
    address, size, lang = host
    page, words = visit(address("sampler"), size, lang, ready=".gallery", **TOUCH), catalogue(lang)
    check(page)
    page.locator('[data-add="spinner"]').tap()
    page.locator(".device.open .wheel").scroll_into_view_if_needed()
    hub, edge = centre(page.locator(".wheel")), centre(page.locator(".handle").first)
    slide(page, edge, {"x": edge["x"], "y": hub["y"] + 30}, {"x": hub["x"] + 50, "y": hub["y"] + 50})
    expect(page.locator(".pieces .stepper input").first).to_have_value("3")
    page.locator('.kinds [data-add="bag"]').tap()
    bag = page.locator('[data-device="bag"]')
    bag.locator(".pieces .stepper .btn").nth(1).tap()
    expect(bag.locator(".sack .token")).to_have_count(6)
    bag.locator(".pieces li > input").first.fill("<i>$hen$")
    page.keyboard.press("Enter")
    page.locator('[data-add="question"]').tap()
    page.locator('.clause [name="label"]').nth(1).select_option("<i>$hen$")
    page.locator('[name="guess"]').fill("33")
    page.locator('[data-do="100"]').tap()
    expect(page.locator(".predict .notice")).to_contain_text("33")
    page.locator('[name="guess"]').fill("1/3")
    page.locator('[data-do="1"]').tap()
    expect(page.locator(".drawn-tokens .token")).to_have_count(2)
    page.locator('[data-do="100000"]').tap()
    expect(page.locator(".figure").last).to_contain_text("1/4 =")
    page.locator('[data-do="why"]').tap()
    expect(page.locator('.outcomes [data-verdict="yes"]')).to_have_count(1)
    expect(page.locator(".plot .legendtext").first).to_be_visible()
    check(page)
    page.reload()
    expect(page.locator(".trial-count")).to_contain_text("001")
    link = shared_link(page, words)
    assert str(fw.Sampler(downloaded(page, words["workshop.save_file"])).exact) == "1/4"

    fresh = visit(link, lang=lang, ready=".sampler")
    expect(fresh.locator(".asked")).to_have_text(page.locator(".asked").inner_text())
    expect(fresh.locator(".asked")).to_contain_text("<i>$hen$")
    fresh.goto(link[:-12])
    expect(fresh.get_by_text(words["workshop.link_cut"])).to_be_visible()


def test_a_board_is_painted_by_touch_tested_played_shared_and_opened_afresh(host, visit):
    address, size, lang = host
    page, words = visit(address("designer"), size, lang, ready=".map", **TOUCH), catalogue(lang)
    page.get_by_role("button", name=words["designer.new"]).tap()
    page.locator('[data-start="chiyawa blank"]').tap()
    expect(page.locator(".problems .notice")).to_be_visible()
    slide(page, *(centre(cell(page, f"{x},6")) for x in range(1, 9)))
    expect(cell(page, "8,6")).to_have_attribute("data-flag", "fault")
    page.locator('[data-brush="#"]').tap()
    cell(page, "8,6").tap()
    expect(page.locator(".playable")).to_be_visible()
    page.get_by_label(words["designer.name"]).fill(NASTY)
    page.locator('[data-tab="test"]').tap()
    page.locator('[data-guess="1"]').tap()
    page.locator('[data-do="10000"]').tap()
    expect(page.locator(".fairness")).to_be_visible(timeout=180_000)
    check(page)
    page.locator('[data-tab="play"]').tap()
    play_moves(page, 2)
    page.locator('[data-tab="print"]').tap()
    expect(page.locator(".paper .square.grass")).to_have_count(7)
    assert len(printed(page)) == 2
    link = shared_link(page, words)
    assert fw.load_layout(downloaded(page, words["workshop.save_file"])).name == NASTY

    fresh = visit(link, lang=lang, ready=".map")
    expect(fresh.locator('.map [data-ground="grass"]')).to_have_count(7)
    expect(fresh.get_by_label(words["designer.name"])).to_have_value(NASTY)
    check(fresh)


def test_the_keyboard_paints_and_undoes_and_a_second_tab_follows(site, visit):
    page = visit(site.page("designer"), ready=".map")
    other = page.context.new_page()
    other.goto(site.page("designer"))
    page.get_by_role("button", name="Water", exact=True).press("Enter")
    page.locator('.map [tabindex="0"]').focus()
    for key in ("ArrowDown", "ArrowRight", "Enter", "ArrowRight", "Space"):
        page.keyboard.press(key)
    expect(cell(other, "2,1")).to_have_attribute("data-ground", "water")
    page.get_by_role("button", name="Undo").press("Enter")
    expect(cell(page, "2,1")).to_have_attribute("data-ground", "grass")
    expect(cell(page, "1,1")).to_have_attribute("aria-label", "a9, Water")


def test_an_experiment_becomes_an_assignment(site, visit):
    teacher = visit(site.page("sampler", "?experiment=mystery-bag"), ready=".sampler")
    expect(teacher.get_by_role("button", name="Reveal")).to_have_count(0)
    teacher = visit(site.page("sampler", "?experiment=a-six"), ready=".sampler", **CLIPBOARD)
    press(teacher, "Share, save")
    teacher.get_by_role("link", name="set it as an assignment").click()
    expect(teacher.locator('select[name="activity"]')).to_have_value("experiment/a-six")
    teacher.locator('form [type="submit"]').last.click()
    pupil = visit(site.url, **CLIPBOARD)
    begin(pupil, teacher.locator("input.link").first.input_value(), "Ana")
    pupil.locator('[data-do="1000"]').click()
    expect(pupil.locator(".trial-count")).to_have_text("1,000 trials")
    pupil.locator(".onward").click()
    time.sleep(DOUBLE_CLICK)
    paste(teacher, handed_in(pupil))
    expect(teacher.get_by_text("One pupil has run 1000 trials")).to_be_visible()


def test_a_room_pools_a_hidden_bag_and_plays_a_pupils_design(visit):
    with servers.classroom() as server:
        teacher, pupils = teacher_and_pupils(visit, server, ["Ana", "Ben"])
        press(teacher, "Workshop")
        teacher.get_by_label("Activity").select_option("experiment/mystery-bag")
        press(teacher, "Start")
        for pupil in pupils:
            pupil.locator('[data-do="100"]').click()
            check(pupil)
        expect(teacher.get_by_text("2 pupils have run 200 trials")).to_be_visible()
        press(teacher, "Show the answer")
        expect(teacher.locator(".sack .token")).to_have_count(10)
        check(teacher)
        press(teacher, catalogue("en")["class.activity"])
        teacher.locator('dialog select[name="activity"]').select_option("design/chiyawa")
        press(teacher, "Start")
        pupils[0].locator('[data-brush="~"]').click()
        cell(pupils[0], "1,1").click()
        press(teacher, "Play it with the class")
        press(teacher, "Start the game")
        expect(pupils[1].locator('.pasture [data-square^="a"].water')).to_have_count(1)
