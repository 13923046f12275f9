import pytest

import farmwidgets as fw
from farmwidgets import games
from tests.support.paging import Reader


@pytest.mark.parametrize("game", list(games.GAMES))
def test_small_patches_keep_the_browsers_copy_whole(game):
    table = fw.play(game, ["Ann", "random", "Bo", "greedy"], seed=2, layout="short")
    reader = Reader(table, "fr")
    while not reader.state["result"]:
        assert reader.advance() is None
    assert reader.state == Reader(table, "fr").state
    assert max(reader.sizes[1:]) < 10_000
    assert reader.state["result"]["ranks"] == table.match.ranks


def test_a_stale_click_plays_nothing():
    table = fw.play("ferme", ["Ann"])
    reader = Reader(table)
    table.match.roll(2, 2, 2, 2)
    at = reader.state["at"]
    reader.do("move", at=at, action="bag A 2")
    reader.do("move", at=at, action="bag B 2")
    assert table.match.moves[2:] == ["p1 bag A 2"]


def test_undo_leaves_the_robots_moves_and_the_log_true():
    table = fw.play("ferme", seed=1)
    reader = Reader(table)
    while not (table.match.position.chance and table.match.position.dice):
        reader.advance()
    reader.do("undo", at=reader.state["at"])
    assert [seat for seat, _ in reader.state["log"]] == [None, None, 0, 0, 0, 1, 1, 1, 1]


def test_the_same_dice_again_repeats_real_dice_too():
    table = fw.play("ferme", ["Ann"])
    reader = Reader(table)
    assert reader.do("roll", at=reader.state["at"], typed="2 5") == "A roll is 4 numbers from 1 to 6."
    reader.do("roll", at=reader.state["at"], typed="2, 5 56")
    reader.do("again", same_dice=True)
    assert table.match.roll() == (2, 5, 5, 6)


def test_a_reload_keeps_the_dice_that_are_still_to_come():
    table = fw.play("chiyawa", ["Ann", "Bo"])
    reader = Reader(table)
    reader.do("real_dice", on=True)
    for face in "124":
        reader.do("roll", at=reader.state["at"], typed=face)
        reader.advance()
    reader.do("again", same_dice=True)
    kept = {key: reader.state[key] for key in ("save", "id", "real_dice", "script")}
    reloaded = fw.play("chiyawa")
    reader = Reader(reloaded)
    reader.do("resume", **kept)
    while not reader.state["typing"]:
        reader.advance()
    assert [move for move in reloaded.match.moves if move.seat is None] == ["roll 1", "roll 2", "roll 4"]


def test_only_a_typed_roll_can_be_corrected_and_only_before_a_person_has_used_it():
    table = fw.play("chiyawa")
    reader = Reader(table)
    reader.advance()
    assert not reader.state["can_retype"]
    reader.do(
        "new",
        players=[{"bot": "", "name": ""}, {"bot": "greedy", "name": ""}],
        layout="short",
        code="",
        real_dice=True,
    )
    reader.do("roll", at=reader.state["at"], typed="3")
    reader.advance()
    reader.do("retype", at=reader.state["at"])
    reader.do("roll", at=reader.state["at"], typed="3")
    reader.advance()
    assert table.match.moves == ["roll 3", "p1 enter", "roll 3", "p2 enter"]
    reader.do("retype", at=reader.state["at"])
    reader.do("roll", at=reader.state["at"], typed="6")
    assert (
        table.match.moves == ["roll 3", "p1 enter", "roll 6"] and reader.state["log"][-1][1] == "rolls a 6."
    )


def test_the_browser_cannot_name_a_file_as_a_layout():
    table = fw.play("ferme")
    path = games.ferme.__file__.replace("__init__.py", "layouts/tiny.toml")
    Reader(table).do("new", players=[{"bot": "", "name": ""}], layout=path, code="", real_dice=False)
    assert table.match.layout.name == "classic"


def test_a_chart_gives_a_real_plotly_figure():
    match = fw.new("ferme")
    match.roll(1, 1, 2, 6)
    seen, expected = fw.DiceChart(match).figure.data
    assert (seen.y, expected.y) == ((2, 1, 0, 0, 0, 1), (0.67, 0.67))
    assert fw.ScoreChart(match).figure.data[0].name == "Player 1"
