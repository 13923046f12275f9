import json
import statistics
from functools import reduce
from itertools import product

import pytest

import farmwidgets as fw
from farmwidgets import games
from farmwidgets.analysis import hints
from farmwidgets.analysis.simulation import lineup
from farmwidgets.cli import main
from tests.support import exact
from tests.support.layouts import random_match
from tests.support.matches import played, replayed
from tests.support.servers import ROOT

each_game = pytest.mark.parametrize("game", list(games.GAMES))


def test_the_experts_are_strong():
    assert fw.compare("ferme", ["expert", "greedy"], 30).interval[0] > 3
    expert, greedy = fw.simulate("ferme", ["expert", "greedy"], 60).mean_scores
    assert expert > greedy + 2
    assert fw.compare("chiyawa", ["expert", "greedy"], 600).interval[0] > 0


@pytest.mark.parametrize(
    ("game", "names"),
    [
        ("ferme", ["expert"]),
        ("ferme", ["greedy", "expert"]),  # it plays its turns out against the rival
        ("ferme", ["expert", *["greedy"] * 12]),  # too many for that, so it only reads their clocks
        ("chiyawa", ["expert", "greedy"]),
        ("chiyawa", ["greedy", "random", "expert"]),
    ],
)
def test_the_compiled_expert_never_uses_future_dice(game, names):
    """It holds the key to the game's dice. It must start each turn as it does from a bare position, which has none."""
    seat, expert = names.index("expert"), fw.strategy(game, "expert")
    players = lineup(game, names, 1, None)
    choices = 0
    for number in range(3):
        match = replayed(players, number)
        last_mover = None
        for position, move in zip(match.positions, match.moves, strict=False):
            if move.seat == seat != last_mover and len(position.moves_for(seat)) > 1:
                assert move == expert(position, position.moves_for(seat))
                choices += 1
            last_mover = move.seat
    assert choices > 20


@pytest.mark.parametrize(("game", "slack"), [("ferme", 0.6), ("chiyawa", 0.05)])
def test_the_expert_is_near_perfect_play_on_the_tiny_layout(game, slack):
    costs = [
        sum(exact.cost(*turn) for turn in exact.turns(match)) for match in played(game, "expert", 8, "tiny")
    ]
    assert -1e-9 < statistics.mean(costs) < slack


@pytest.mark.parametrize(("game", "slack"), [("ferme", 0.7), ("chiyawa", 0.04)])
def test_hints_agree_with_perfect_play(game, slack):
    for match in played(game, "random", 4, "tiny"):
        for position, _ in list(exact.turns(match))[:5]:
            options = fw.hint(position)
            assert exact.cost(position, options[0].moves) < slack
            for option in options:
                truth = exact.perfect(reduce(lambda p, move: p.play(move), option.moves, position))
                assert option.value == pytest.approx(truth, abs=2 * option.margin + slack)
                assert option.reason("fr") != option.reason("en")


@pytest.mark.parametrize(("game", "slack"), [("ferme", 1.5), ("chiyawa", 0.08)])
def test_a_reviews_choices_agree_with_perfect_play(game, slack):
    errors = [
        fw.review(match)[0].choices + sum(exact.cost(*turn) for turn in exact.turns(match))
        for match in played(game, "random", 8, "tiny")
    ]
    assert statistics.mean(map(abs, errors)) < slack


@pytest.mark.parametrize(("game", "slack"), [("ferme", 1.5), ("chiyawa", 0.08)])
def test_a_reviews_start_and_luck_agree_with_perfect_play(game, slack):
    errors = {"start": [], "dice": [], "others": [], "luck": []}
    for match in played(game, "greedy", 12, "tiny"):
        dice, others = exact.luck(match)
        truth = {
            "start": exact.perfect(match.positions[0]),
            "dice": dice,
            "others": others,
            "luck": dice + others,
        }
        review = fw.review(match)[0]
        for name, found in errors.items():
            found.append(abs(getattr(review, name) - truth[name]))
    means = {name: statistics.mean(found) for name, found in errors.items()}
    assert max(means.values()) < slack, means


@pytest.mark.parametrize(("game", "count", "gap"), [("ferme", 30, 40), ("chiyawa", 100, 0.25)])
def test_luck_averages_zero_and_random_choices_cost_far_more(game, count, gap):
    reviews = {
        name: [fw.review(match)[0] for match in played(game, name, count)] for name in ("random", "expert")
    }
    for group in reviews.values():
        luck = [review.dice for review in group]
        assert abs(statistics.mean(luck)) < 3 * statistics.stdev(luck) / count**0.5
    cost = {name: -statistics.mean(review.choices for review in group) for name, group in reviews.items()}
    assert cost["random"] > gap > 8 * abs(cost["expert"])


@pytest.mark.parametrize("name", ["ferme-ends-on-market", "ferme-out-of-cats", "chiyawa-four-players"])
def test_the_review_command_ends_on_the_result(name, capsys):
    path = ROOT / f"tests/games/{name}.json"
    assert main(["review", str(path), "--json"]) == 0
    players, match = json.loads(capsys.readouterr().out)["players"], fw.load(path)
    assert [p["final"] for p in players] == (
        match.scores if match.game == "ferme" else [rank == 1 for rank in match.ranks]
    )
    for printed, review in zip(players, fw.review(match), strict=True):
        for figure in ("start", "luck", "choices"):
            assert printed[figure] == pytest.approx(getattr(review, figure))


@each_game
@pytest.mark.parametrize("most", [0, 2, 3, 14, 23, 37, 250])
def test_the_coach_takes_any_position_of_any_layout(game, most):
    match = random_match(game, most, most)
    assert len(fw.review(match)) == len(match.players)
    for seat in match.position.movers[:1]:
        assert (
            fw.strategy(game, "expert")(match.position, match.position.moves_for(seat)) in match.legal_moves
        )
        for move in fw.hint(match)[0].moves:
            match.play(move)
        assert match.position.moves_for(seat) == []


@pytest.mark.parametrize(
    ("layout", "name"), [("short", "greedy"), ("short", "random"), ("classic", "greedy")]
)
def test_with_a_rival_the_luck_of_the_dice_averages_zero(layout, name):
    players = lineup("ferme", [name, "greedy"], 1, layout)
    reviews = [fw.review(replayed(players, game))[0] for game in range(40)]
    dice = [review.dice for review in reviews]
    assert abs(statistics.mean(dice)) < 2.5 * statistics.stdev(dice) / len(dice) ** 0.5
    if name == "random":  # the rival ends the game before this slow player has filled their farm
        assert statistics.mean(review.others for review in reviews) < 0


@pytest.mark.parametrize(("game", "layout"), [("ferme", "short"), ("ferme", "tiny"), ("chiyawa", "short")])
def test_following_every_hint_costs_nothing(game, layout, monkeypatch):
    monkeypatch.setattr(hints, "HINT_SECONDS", 0)
    monkeypatch.setattr(hints, "LEAST_SECONDS", 0)
    robot = fw.strategy(game, "greedy")
    for seed, is_asked_at_each_move in product(range(3), (False, True)):
        match = fw.new(game, 2, seed=seed, layout=layout)
        while not match.finished:
            if 0 in match.position.movers:
                options = fw.hint(match, 0)
                assert len({tuple(sorted(option.moves)) for option in options}) == len(options)
                match.play_all(options[0].moves[: 1 if is_asked_at_each_move else None])
            elif match.position.movers:
                match.play(robot(match.position, match.position.moves_for(1)))
            else:
                match.roll()
        assert fw.review(match)[0].choices == 0
