"""What the browser keeps, through reloads, second tabs and double taps."""

import json
import random
import shutil

import pytest
from playwright.sync_api import expect

import farmwidgets as fw
from farmwidgets.lessons.records import version_1
from tests.support import servers
from tests.support.browser import learning
from tests.support.browser.driving import app, at, moved, play_move, play_moves, press, tap
from tests.support.browser.pages import go, open_file, saved_game
from tests.support.course import NAMES, lesson, screen_of
from tests.support.schooling import STORED
from tests.support.servers import ROOT
from tests.support.small_lessons import BROWSER_1

KEPT = "JSON.parse(localStorage['farmwidgets.games.ferme'])"


def second_tab(page):
    other = page.context.new_page()
    other.goto(page.url)
    return other


def settled(page):
    page.wait_for_selector(".fw :is(.lit, .roll:enabled, .finish:enabled)")
    return page.locator(".farm").text_content()


def test_an_older_tab_catches_up_and_cuts_no_game_short(server, visit):
    old = visit(app(server, "ferme", "?code=1"))
    play_moves(old, 6)
    settled(old)
    new = second_tab(old)
    expect(new.locator(".offer")).to_contain_text("Player 1 (0) – Robot Greedy (0)")
    expect(new.locator(".roll")).to_be_disabled()
    press(new, "Carry on")
    expect(new.locator(".offer")).to_have_count(0)
    play_moves(new, 15)
    farm, moves = settled(new), saved_game(new).moves
    play_move(old)
    expect(old.locator(".notice")).to_contain_text("another tab")
    expect(old.locator(".farm")).to_have_text(farm)
    assert [kept["save"]["moves"] for kept in old.evaluate(KEPT)] == [moves]
    play_move(old)
    assert old.evaluate(KEPT)[0]["save"]["moves"][: len(moves) + 1] != moves


def test_unfinished_games_outstay_finished_ones_and_only_they_are_offered(server, visit):
    page = visit(app(server, "ferme", "?code=1"))
    play_moves(page, 3)
    for _ in range(11):
        before = at(page)
        open_file(page, (ROOT / "tests/games/ferme-out-of-cats.json").read_text())
        moved(page, before)
    assert [kept["finished"] for kept in page.evaluate(KEPT)] == [True] * 9 + [False]
    page.reload()
    expect(page.locator(".result")).to_be_visible()
    assert page.locator(".offer").count() == 0
    page.goto(app(server, "ferme"))
    expect(page.locator(".offer")).to_contain_text("code 1")


def test_switches_and_a_corrected_roll_outlive_a_reload(server, visit):
    page = visit(app(server, "ferme"))
    press(page, "Odds")
    press(page, "Save, open")
    page.get_by_label("Use real dice").check()
    page.keyboard.press("Escape")
    expect(page.locator(".typed-dice")).to_be_visible()
    page.reload()
    expect(page.locator(".odds-list")).to_be_visible()
    for typed in ("1111", "2345"):
        page.locator(".typed-dice").fill(typed)
        press(page, "Roll")
        if typed == "1111":
            press(page, "Correct the roll")
    tap(page, '.die.lit[data-face="5"]')
    page.reload()
    press(page, "Carry on")
    expect(page.locator(".odds-list")).to_be_visible()
    assert saved_game(page).moves[1:] == ["roll 2 3 4 5"]
    expect(page.get_by_role("button", name="Correct the roll")).to_be_enabled()


def test_the_same_dice_again_outlive_a_reload(server, visit):
    page, path = visit(app(server, "ferme")), ROOT / "tests/games/ferme-out-of-cats.json"
    open_file(page, path.read_text())
    press(page, "Same dice again")
    expect(page.locator(".result")).to_have_count(0)
    page.reload()
    press(page, "Carry on")
    expect(page.locator(".offer")).to_have_count(0)
    play_move(page, random.Random(0))
    assert saved_game(page).moves == fw.load(path).moves[:2]


def test_the_labs_result_outlives_a_reload(server, visit):
    page = visit(app(server, "strategy-lab"))
    page.get_by_label("Use the loudspeaker from 3 crows").fill("2")
    page.locator("select").last.select_option("100")
    press(page, "Run")
    expect(page.locator(".working")).to_contain_text("100 of 100")
    verdict = page.locator(".verdict").inner_text()
    page.reload()
    expect(page.locator(".verdict")).to_have_text(verdict, use_inner_text=True)
    expect(page.get_by_label("Use the loudspeaker from 2 crows")).to_be_visible()


@pytest.mark.parametrize("told", [True, False], ids=["awake", "frozen"])
def test_two_tabs_of_a_lesson_lose_no_answer(server, visit, told):
    old = visit(app(server, NAMES[0]))
    if not told:
        old.add_init_script(
            "addEventListener('storage', (event) => window.isAwake || event.stopImmediatePropagation())"
        )
        old.reload()
    learning.complete(old, lesson(1), "en", screens=1)
    new = second_tab(old)
    go(new, screen_of(1, "stays-in"))
    learning.answer(new, "2/3")
    expect(new.locator(".said.solution")).to_be_visible()
    go(old, screen_of(1, "gate-openings"))
    old.evaluate("window.isAwake = true")  # a tab that is in use hears what others store from then on
    learning.answer(old, "10 times")
    expect(old.locator(".said.solution")).to_be_visible()
    new.reload()
    go(new, len(lesson(1).steps) + 1)
    expect(new.locator("[data-outcome=first]")).to_have_text(
        ["✓ Right first time: 2/3", "✓ Right first time: 10 times"]
    )


def test_double_taps_old_feedback_a_name_and_erasing(server, visit):
    page = visit(app(server, NAMES[2]), "tablet", has_touch=True)
    learning.complete(page, lesson(3), "en", screens=1)
    six_dice, screens = screen_of(3, "six-dice"), len(lesson(3).steps)
    go(page, six_dice - 1)

    def double_tap(selector):
        box = page.locator(selector).bounding_box()
        for _ in range(2):
            page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
            page.wait_for_timeout(120)
        page.wait_for_timeout(500)

    double_tap(".onward")
    expect(page.locator(".lesson")).to_have_attribute("data-step", str(six_dice - 1))
    page.locator(".answer").fill("4/6")
    double_tap(".question .primary")
    expect(page.locator(".said.miss")).to_contain_text("Not yet")
    learning.answer(page, "less than 1")
    expect(page.locator(".notice")).to_contain_text("“less” can change what a number means")
    assert page.locator(".said.miss").count() == 0
    double_tap('[data-do="help"]')
    assert (page.locator(".said.hint").count(), page.locator(".said.solution").count()) == (1, 0)

    go(page, screens + 1)
    expect(page.locator(f'li[value="{six_dice}"] [data-outcome]')).to_have_text("✗ Not yet right: 4/6")
    assert page.locator(".report li").count() == screens
    page.get_by_label("Name").press_sequentially("Zoé B")
    page.wait_for_function("localStorage['farmwidgets.lesson.at-least-one-crow'].includes('Zoé B')")
    page.reload()
    expect(page.get_by_label("Name")).to_have_value("Zoé B")

    page.on("dialog", lambda dialog: dialog.accept())
    for _ in range(2):
        press(page, "Erase my answers")
        expect(page.locator(".predicting .figure strong")).to_have_text("?")
        page.locator(".predicting input").fill("30")
        page.locator(".predicting .btn").click()
        go(page, screens + 1)


def test_what_version_1_kept_opens(visit, tmp_path):
    shutil.copy(STORED / "coins.ipynb", tmp_path)
    with servers.serve("--notebooks", str(tmp_path)) as server:
        page = visit(server.url)
        page.evaluate("(kept) => Object.assign(localStorage, kept)", BROWSER_1)
        for game in ("ferme", "chiyawa"):
            page.goto(app(server, game, "?lang=en"))
            press(page, "Carry on")
            expect(page.locator(".offer")).to_have_count(0)
            moves = json.loads(BROWSER_1[f"farmwidgets.games.{game}"])[0]["save"]["moves"]
            assert saved_game(page).moves[: len(moves)] == moves
        page.goto(app(server, "projector"))
        expect(page.locator(".code")).to_have_text(json.loads(BROWSER_1["farmwidgets.projector"])["code"])
        page.goto(app(server, NAMES[5]))
        expect(page.locator(".trail-map .done")).to_have_count(len(version_1.course()[NAMES[5]].steps))
        expect(page.get_by_label("Name")).to_have_value("Zoé")
        page.goto(app(server, "coins"))
        expect(page.locator(".answer")).to_have_value("1/4")
        page.goto("about:blank")
