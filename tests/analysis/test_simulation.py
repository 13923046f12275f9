import json
import multiprocessing
import random
import statistics
from concurrent.futures import ProcessPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

import farmwidgets as fw
from farmwidgets import games
from farmwidgets.analysis import estimates
from farmwidgets.analysis.simulation import lineup
from farmwidgets.cli import main
from tests.support.layouts import random_layout

each_game = pytest.mark.parametrize("game", list(games.GAMES))


@each_game
@given(seed=st.integers(0, 2**64 - 1))
def test_compiled_games_are_the_readable_engines_move_for_move(game, seed):
    rng = random.Random(seed)
    layout = rng.choice([random_layout(game, seed)] * 3 + [games.layout_for(game)])
    dials = games.named(game).dials
    tuned = fw.strategy(game, **{dial.name: rng.randint(dial.least, dial.most) for dial in dials})
    players = lineup(
        game, rng.choices(["random", "greedy", tuned], k=rng.choice(layout.players[:4])), seed, layout
    )
    match = players.read_out(3)
    assert players.compiled_moves(3) == match.moves
    assert players.play(range(4)).scores[3].tolist() == match.scores


@each_game
@given(seed=st.integers(0, 10**6))
def test_the_experts_games_are_legal_on_any_layout(game, seed):
    players = lineup(game, ["expert", "random"], seed, random_layout(game, seed))
    match = fw.new(game, 2, layout=players.layout).play_all(players.compiled_moves(0))
    assert match.scores == players.play(range(1)).scores[0].tolist()


@each_game
def test_one_seed_gives_one_result_for_any_number_of_workers(game):
    results = [fw.simulate(game, ["random", "greedy"], 301, 5, workers=workers) for workers in (1, 2, 7)]
    assert results[0] == results[1] == results[2] != fw.simulate(game, ["random", "greedy"], 301, 6)


def first_move(position, moves):
    return moves[0]


def test_a_process_pool_and_a_dask_cluster_give_the_same_result():
    from dask.distributed import Client

    def run(executor=None):
        return fw.simulate("ferme", [first_move, "random"], 12, executor=executor), fw.compare(
            "chiyawa", ["greedy", "random"], 99, executor=executor
        )

    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert run(pool) == run()
    with Client(n_workers=1, threads_per_worker=2, host="127.0.0.1", dashboard_address=None) as client:
        assert run(client.get_executor()) == run()


def test_the_command_reports_the_games_that_it_saves(tmp_path, capsys):
    command = ["simulate", "ferme", "--players", "greedy", "random", "--games", "9", "--seed", "4", "--json"]
    assert main(command) == main([*command, "--save", str(tmp_path)]) == 0
    matches = [fw.load(path) for path in tmp_path.iterdir()]
    for printed in map(json.loads, capsys.readouterr().out.splitlines()):
        assert printed["games"] == len(matches) == 9
        assert printed["moves"] == sum(len(match.moves) for match in matches)
        assert printed["mean_scores"] == [
            statistics.mean(match.scores[seat] for match in matches) for seat in (0, 1)
        ]
        assert printed["win_rates"] == [
            statistics.mean(match.ranks[seat] == 1 for match in matches) for seat in (0, 1)
        ]
    assert main([*command, "--save", str(tmp_path)]) == 2


def test_tables():
    results = fw.simulate("ferme", [fw.strategy("ferme", sells=False)], 50)
    row = results.to_pandas().iloc[0]
    scores = list(results.scores[0].elements())
    assert row.score_high - row.mean_score == pytest.approx(
        2.0096 * statistics.stdev(scores) / 50**0.5, rel=1e-4
    )
    assert results.to_csv().splitlines()[1].startswith("0,greedy(sells=0),50,")


def test_intervals_match_published_tables():
    assert [estimates.student(n) for n in (1, 2, 3, 10)] == pytest.approx(
        [12.706, 4.303, 3.182, 2.228], rel=0.01
    )
    assert estimates.share(8, 10)[1:] == pytest.approx((0.4902, 0.9433), abs=1e-4)


@each_game
def test_a_comparison_is_paired(game):
    assert fw.compare(game, ["greedy", "greedy"], 50).interval == (0, 0)
    assert fw.compare(game, ["greedy", "random"], 200).interval[0] > 0


@pytest.mark.parametrize("strategy", [lambda position, moves: 1 / 0, lambda position, moves: "p1 done"])
def test_a_faulty_strategy_is_told_the_position_and_the_seed(strategy):
    with pytest.raises(fw.StrategyError, match=r"(?s)move 3 of the game with seed \d+.*A×0\[\.\.\]"):
        fw.simulate("ferme", [strategy], 5)


def test_a_game_that_cannot_end_is_stopped_and_counted():
    board = {"game": "chiyawa", "animals": 1, "board": "#1###\n#.#G#\n2.#G#\n#####"}
    assert fw.simulate("chiyawa", ["random", "greedy"], 3, layout=board).unfinished == 3
