import json
import random

import pytest
from playwright.sync_api import expect

import farmwidgets as fw
from tests.support.browser.driving import (
    NASTY,
    PLAYABLE,
    SIZES,
    app,
    at,
    moved,
    overflows,
    play_move,
    play_moves,
    press,
    serious_faults,
    tap,
)
from tests.support.browser.pages import open_file, saved_game
from tests.support.servers import ROOT


@pytest.mark.parametrize(("game", "query"), [("ferme", "?code=1"), ("chiyawa", "?code=3&layout=short")])
def test_a_whole_game_by_clicks(server, visit, game, query):
    page = visit(app(server, game, query))
    play_moves(page, 1000, random.Random(1))
    match = saved_game(page)
    assert match.finished
    assert page.locator(".players strong").all_inner_texts() == [str(score) for score in match.scores]
    assert page.locator(".ranks .rank").all_inner_texts() == [str(rank) for rank in sorted(match.ranks)]
    page.wait_for_function(
        "(s) => String(document.querySelector('.plot').data?.map((line) => line.y.at(-1))) == s",
        arg=match.scores,
    )
    assert serious_faults(page) == []

    page.get_by_label("Replay").fill("0")
    expect(page.locator(".players strong")).to_have_text(["0", "0"])
    press(page, "Same dice again")
    expect(page.locator(".result")).to_have_count(0)
    play_move(page)
    again = saved_game(page).moves
    first_roll = next(index for index, move in enumerate(again) if move.verb == "roll")
    assert again[: first_roll + 1] == match.moves[: first_roll + 1]


def test_a_name_stays_text_and_the_game_survives_a_reload_and_a_change_of_language(server, visit):
    page = visit(app(server, "ferme"), "tablet", "fr-FR", has_touch=True)
    page.on("dialog", lambda dialog: pytest.fail("a name ran as code"))
    expect(page.locator(".prompt")).to_have_text("Lance les dés pour remplir tes sacs d’engrais.")
    page.get_by_label("Nom de la ferme").fill(NASTY)
    page.keyboard.press("Enter")
    expect(page.locator(".player .name").first).to_have_text(NASTY)
    page.locator(".roll").tap()
    page.locator(".die.lit").first.tap()
    page.locator(".enclosure.lit .bag").first.tap()
    expect(page.locator(".die.used")).to_have_count(1)
    play_moves(page, 12)
    expect(page.locator(".legendtext").first).to_contain_text("<img src=x")
    field = page.locator(".farm").text_content()
    page.reload()
    press(page, "Reprendre")
    expect(page.locator(".farm")).to_have_text(field)
    press(page, "English")
    expect(page.locator(".roll")).to_have_text("Roll")
    expect(page.locator(".farm")).to_have_text(field)
    assert saved_game(page).players == [NASTY, "greedy"]
    assert page.locator(".fw img").count() == 0


@pytest.mark.parametrize("game", ["ferme", "chiyawa"])
def test_the_keyboard_alone_plays(server, visit, game):
    page = visit(app(server, game, "?code=7"))
    while not page.evaluate("document.activeElement.matches('.roll')"):
        page.keyboard.press("Tab")
    for _ in range(22):
        page.wait_for_function("document.activeElement.matches('[data-next]:not(:disabled)')")
        before = at(page)
        picks = page.evaluate("document.activeElement.matches('.die, .animal')")
        page.keyboard.press("Enter")
        if not picks:
            moved(page, before)
    own = [move for move in saved_game(page).moves if move.seat == 0]
    assert len(own) >= 7
    expect(page.get_by_role("log")).not_to_be_empty()


def test_wrong_taps_are_explained_and_double_taps_play_once(server, visit):
    page = visit(app(server, "ferme"))
    match = fw.new("ferme", layout="tiny")
    for move in ["deal 1", "roll 1 2 3 4", "p1 bag A 1", "p1 bag B 2", "roll 2 3 3 5", "p1 plant B 2"]:
        match.play(move)
    open_file(page, match.to_json())
    tap(page, '.die.lit[data-face="3"]')
    expect(page.locator(".enclosure.lit")).to_have_count(1)
    tap(page, '.enclosure[data-letter="B"]')
    expect(page.locator(".notice")).to_have_text("Enclosure B already grows radishes.")
    page.locator('.enclosure[data-letter="A"] .bag').dblclick()
    expect(page.locator(".die.used")).to_have_count(2)
    assert saved_game(page).moves == [*match.moves, "p1 plant A 3"]
    press(page, "Undo")
    expect(page.locator(".die.used")).to_have_count(1)

    open_file(page, json.dumps(json.loads(match.to_json()) | {"moves": ["roll 9"]}))
    expect(page.locator("dialog .notice")).to_contain_text("move 1")
    page.keyboard.press("Escape")
    assert saved_game(page).moves == match.moves


def test_a_new_game_with_two_people_a_layout_file_and_real_dice(server, visit):
    page = visit(app(server, "chiyawa"))
    press(page, "New game")
    page.get_by_label("Player 2", exact=True).select_option("")
    page.get_by_label("Name of player 2").fill("Zoé")
    page.locator("dialog input[type=file]").set_input_files(
        ROOT / "farmwidgets/games/ferme/layouts/tiny.toml"
    )
    expect(page.locator("dialog .notice")).to_have_text("This file is for La ferme de, not Chiyawa.")
    page.locator("dialog input[type=file]").set_input_files(
        ROOT / "farmwidgets/games/chiyawa/layouts/tiny.toml"
    )
    expect(page.locator("dialog")).to_contain_text("Field: 3 × 3")
    page.get_by_label("Use real dice").check()
    assert serious_faults(page) == []
    press(page, "Start")
    page.locator(".typed-dice").fill("3")
    press(page, "Roll")
    tap(page, ".pen.lit")
    expect(page.locator(".pen.current")).to_contain_text("Zoé")
    match = saved_game(page)
    assert (match.layout.name, match.moves) == ("tiny", ["roll 3", "p1 enter"])


@pytest.mark.parametrize("game", ["ferme", "chiyawa"])
def test_the_game_fits_every_screen(server, visit, game):
    page = visit(app(server, game, "?code=7"), lang="fr")
    play_moves(page, 13)
    for size, viewport in SIZES.items():
        page.set_viewport_size(viewport)
        assert not overflows(page)
        for selector in [".tray", ".farm, .pasture", *[".sheet-box"] * (size != "phone")]:
            box = page.locator(selector).bounding_box()
            assert box["y"] + box["height"] <= viewport["height"], (size, selector)
    assert serious_faults(page) == []
    press(page, "Règles")
    assert serious_faults(page) == []


def test_the_home_page_leads_to_a_game_in_one_tap(server, visit):
    page = visit(server.url, "phone")
    assert serious_faults(page) == []
    page.get_by_role("link", name="Chiyawa").click()
    page.wait_for_selector(PLAYABLE)
    expect(page.locator(".pasture")).to_be_visible()
