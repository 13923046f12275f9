"""Games on small screens, and taps that come twice."""

import pytest
from playwright.sync_api import expect

import farmwidgets as fw
from tests.support.browser.driving import app, overflows, play_moves, press, serious_faults, tap
from tests.support.browser.pages import open_file, saved_game
from tests.support.servers import ROOT

SIDEWAYS = {"width": 844, "height": 390}


def before_the_end(name, moves):
    match = fw.load(ROOT / f"tests/games/{name}.json")
    return fw.new(match.game, match.players, layout=match.layout).play_all(match.moves[:-moves])


def is_clear_of_the_tray(page, selector):
    box, tray = page.locator(selector).bounding_box(), page.locator(".tray").bounding_box()
    return tray["y"] + tray["height"] <= box["y"] + 1 < page.viewport_size["height"] - 100


@pytest.mark.parametrize(("game", "drawing"), [("ferme", ".meadow"), ("chiyawa", ".savanna")])
def test_a_sideways_phone_shows_the_whole_board_beside_the_dice(server, visit, game, drawing):
    page = visit(app(server, game, "?code=7"), lang="fr", viewport=SIDEWAYS)
    play_moves(page, 13)
    page.evaluate("scrollTo(0, 0)")
    board, tray = (page.locator(selector).bounding_box() for selector in (drawing, ".tray"))
    assert board["height"] > 310 and not overflows(page)
    assert max(board["y"] + board["height"], tray["y"] + tray["height"]) <= SIDEWAYS["height"]


def test_a_double_tap_does_not_feed_the_seed_that_it_planted_to_a_crow(server, visit):
    page = visit(app(server, "ferme"), "phone", has_touch=True)
    match = fw.new("ferme", layout="tiny")
    match.play_all(["deal 1", "roll 1 2 3 4", "p1 bag A 1", "p1 bag B 2", "roll 1 6 6 6"])
    open_file(page, match.to_json())
    tap(page, ".die.lit")
    box = page.locator(".enclosure[data-letter=B] .bag").bounding_box()
    for shift in 0, 5:
        page.touchscreen.tap(box["x"] + 12 + shift, box["y"] + 12)
        expect(page.locator(".prompt")).to_contain_text("crow")
    page.wait_for_timeout(500)
    assert saved_game(page).moves == [*match.moves, "p1 plant B 1"]
    tap(page, ".enclosure[data-letter=B]")
    expect(page.locator(".die.used")).to_have_count(2)


def test_the_result_and_the_review_come_into_view_on_a_phone(server, visit):
    page = visit(app(server, "ferme"), "phone")
    open_file(page, before_the_end("ferme-ends-on-market", 1).to_json())
    expect(page.locator(".finish")).to_be_enabled()
    page.evaluate("scrollTo(0, 600)")
    tap(page, ".finish")
    page.wait_for_selector(".result")
    assert is_clear_of_the_tray(page, ".result")
    press(page, "Luck or skill?")
    page.wait_for_selector(".verdict")
    assert is_clear_of_the_tray(page, ".verdict")


def test_a_win_is_announced_at_once_and_the_players_may_stop_there(server, visit):
    whole = fw.load(ROOT / "tests/games/chiyawa-two-players.json")
    won = next(index for index, position in enumerate(whole.positions) if position.finishers)
    names = ["Éloïse", "expert"] if whole.ranks[0] == 1 else ["expert", "Éloïse"]
    match = fw.new("chiyawa", names, layout=whole.layout).play_all(whole.moves[:won])
    page = visit(app(server, "chiyawa"), "phone")
    open_file(page, match.to_json())
    press(page, "Reading options")
    press(page, "Français")
    page.keyboard.press("Escape")
    expect(page.locator(".won")).to_contain_text("Victoire d’Éloïse")
    assert sorted(page.locator(".player .name").all_text_contents()) == ["expert", "Éloïse"]
    assert serious_faults(page) == []
    press(page, "S’arrêter là")
    expect(page.locator(".ranks li")).to_have_text(["1Éloïse1re place", "–expertpas fini"])
    page.reload()
    press(page, "Continuer")
    expect(page.locator(".roll")).to_be_enabled()
    press(page, "Confort de lecture")
    press(page, "English")
    page.keyboard.press("Escape")
    assert saved_game(page).moves == match.moves


def test_a_layouts_fault_stays_and_its_warning_is_shown(server, visit):
    page = visit(app(server, "ferme"), lang="fr")
    page.clock.install()
    press(page, "Nouvelle partie")
    upload = page.locator("dialog input[type=file]")
    upload.set_input_files({"name": "a.rtf", "mimeType": "text/rtf", "buffer": b"{\\rtf1 game}"})
    expect(page.locator("dialog .notice")).to_contain_text("texte enrichi")
    page.clock.fast_forward(60_000)
    expect(page.locator("dialog .notice")).to_contain_text("Ligne 1")
    upload.set_input_files(ROOT / "tests/cases/layouts/split-enclosure.toml")
    expect(page.locator("dialog .caution")).to_contain_text("l’enclos A est en 2 morceaux")
    expect(page.locator("dialog .notice")).to_have_count(0)
