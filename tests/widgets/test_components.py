"""The components as a Jupyter user builds with them, and the data that comes out."""

import gc
import subprocess
import sys
import weakref

import ipywidgets
import pytest
import traitlets

import farmwidgets as fw
from farmwidgets.analysis import simulation
from tests.support.paging import Reader

PARTS = [fw.Board, fw.DiceTray, fw.ScoreChart, fw.DiceChart, fw.Table]
each_part = pytest.mark.parametrize("part", PARTS)


def play_out(match):
    while not match.finished:
        if moves := match.legal_moves:
            match.play(fw.strategy(match.game)(match.position, moves))
        else:
            match.roll()


@each_part
def test_traits_and_on_move_follow_python_and_taps(part):
    match = fw.new("chiyawa", seed=1, layout="tiny")
    widget, heard, seen, bar = part(match), [], [], ipywidgets.IntProgress()
    widget.on_move(heard.append)
    widget.observe(lambda change: seen.append((change.new, widget.scores, widget.moves)), "finished")
    ipywidgets.dlink((widget, "scores"), (bar, "value"), transform=max)
    tapper = Reader(fw.Board(match))
    tapper.advance()
    tapper.advance()
    match.undo()
    assert widget.moves == match.moves == heard[:1]
    del heard[1:]
    play_out(match)
    assert heard == match.moves and seen == [(True, match.scores, match.moves)]
    assert bar.value == max(match.scores) > 0
    with pytest.raises(traitlets.TraitError, match="read-only"):
        widget.scores = []


@each_part
def test_another_match_can_be_set_even_of_another_game(part):
    old, new = fw.new("ferme"), fw.new("chiyawa")
    widget, heard = part(old), []
    reader = Reader(widget)
    widget.on_move(heard.append)
    widget.match = new
    old.roll()
    new.roll(3)
    assert (reader.state["game"], reader.state["dice"], widget.moves, heard) == (
        "chiyawa",
        [3],
        ["roll 3"],
        ["roll 3"],
    )


def test_after_play_again_every_component_shows_the_new_game():
    table = fw.play("ferme", 1, layout="tiny")
    old, board, other = table.match, fw.Board(table.match), fw.Table(table.match)
    readers = [Reader(widget) for widget in (table, board, other)]
    play_out(old)
    readers[0].do("again", same_dice=False)
    readers[1].advance()
    assert table.match is board.match is other.match is not old and old.finished and not board.finished
    assert len({reader.state["at"] for reader in readers}) == 1 and len(table.moves) == 2


def test_a_callback_may_move_and_one_that_raises_stops_nothing():
    match = fw.new("chiyawa", seed=1)
    first, second, heard = fw.Board(match), fw.Board(match), []
    first.on_move(lambda move: match.legal_moves and match.play(match.legal_moves[0]))
    first.on_move(lambda move: 1 / 0)
    first.observe(lambda change: 1 / 0, "moves")
    second.on_move(heard.append)
    match.roll(3)
    assert heard == match.moves == ["roll 3", "p1 enter"]


def test_the_language_follows_the_browser_until_it_is_set():
    match = fw.new("ferme")
    free, chosen = fw.DiceChart(match), fw.DiceChart(match, lang="fr")
    assert [chart.figure.data[0].name for chart in (free, chosen)] == ["Seen", "Observé"]
    free._receive(None, {"do": "hello", "args": {"lang": "fr"}}, [])
    assert (free.lang, free._lang_chosen) == ("fr", False)
    free.lang = "fr"
    assert free._lang_chosen and chosen._lang_chosen


@pytest.mark.parametrize(
    "make",
    [
        *(lambda part=part, **options: part(fw.new("ferme"), **options) for part in PARTS),
        *(fw.StrategyLab, fw.Projector, fw.Paper, fw.TeacherNotes, fw.Dashboard),
    ],
)
def test_the_usual_keywords_and_close(make):
    widget = make(lang="fr", layout=ipywidgets.Layout(width="300px"), tooltip="Hello")
    assert (widget.lang, widget.layout.width, widget.tooltip) == ("fr", "300px", "Hello")
    match, gone = getattr(widget, "match", None), weakref.ref(widget)
    widget.close()
    widget.close()
    if match:
        moves = widget.moves
        match.roll()
        assert widget.moves == moves
    del widget
    gc.collect()
    assert gone() is None


def test_no_thread_is_started_behind_a_users_back():
    script = """
import threading, farmwidgets as fw
match = fw.new("ferme")
fw.ScoreChart(match).figure
fw.play("ferme", players=["Me", "expert"])
fw.ScoreChart(match).figure
assert threading.active_count() == 1, threading.enumerate()
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_match_as_a_table():
    match = fw.new("chiyawa", ["Ann", "Bo"])
    assert len(match.to_pandas()) == 0
    match.play_all(["roll 3", "p1 enter"])
    frame = match.to_pandas()
    assert frame["seat"].isna().tolist() == [True, False] and frame["move"].tolist() == match.moves
    assert frame.iloc[1][["player", "verb", "score_0", "score_1"]].tolist() == ["Ann", "enter", 0, 0]


@pytest.mark.parametrize("most_kept", [10**6, 0], ids=["kept", "played again"])
def test_results_by_game_are_the_games_that_were_played(tmp_path, monkeypatch, most_kept):
    monkeypatch.setattr(simulation, "MOST_KEPT", most_kept)
    results = fw.simulate("ferme", ["greedy", "random"], 7, seed=3, save=tmp_path, workers=2)
    frame, saved = results.to_pandas(by="game"), [fw.load(path) for path in sorted(tmp_path.iterdir())]
    assert frame[["game", "seat", "score", "won"]].values.tolist() == [
        [game, seat, match.scores[seat], match.ranks[seat] == 1]
        for game, match in enumerate(saved, 1)
        for seat in (0, 1)
    ]
    assert frame.groupby("seat")["score"].mean().tolist() == pytest.approx(results.mean_scores)


def test_a_tournament_agrees_with_simulations_and_comparisons():
    solo = fw.tournament("ferme", {"careful": "greedy", "wild": "random", "twin": "greedy"}, games=50, seed=2)
    frame = solo.to_pandas()
    assert frame[["rank", "strategy"]].values.tolist() == [[1, "careful"], [1, "twin"], [3, "wild"]]
    [alone] = fw.simulate("ferme", "random", 50, seed=2).rows()
    assert frame.iloc[2][["score", "low", "high"]].tolist() == [
        alone[key] for key in ("mean_score", "score_low", "score_high")
    ]
    assert solo.figure.data[0].x == tuple(frame["score"])

    eager = fw.strategy("chiyawa", enter_first=1)
    race = (
        fw.tournament("chiyawa", ["greedy", "random", eager], games=40, seed=2)
        .to_pandas()
        .set_index("strategy")
    )
    against = [fw.compare("chiyawa", ["greedy", rival], 40, seed=2).means[0] for rival in ("random", eager)]
    assert race.loc["greedy", "win_rate"] == pytest.approx(sum(against) / 2)
    assert race["win_rate"].mean() == pytest.approx(0.5)


def test_a_table_deals_the_cards_of_a_match_that_it_is_given():
    table = fw.play("ferme")
    table.match = fw.new("ferme")
    assert [move.verb for move in table.moves] == ["deal"]


def test_a_closed_component_follows_no_new_match():
    board, match = fw.Board(fw.new("ferme")), fw.new("ferme")
    board.close()
    board.match = match
    match.roll()
    assert board.moves == []


def test_a_wrong_value_for_a_widgets_own_keyword_is_named():
    with pytest.raises(TypeError, match="tabbable"):
        fw.Board(fw.new("ferme"), tabbable="x")
