"""The built-in strategies, when they are offered only some of the legal moves."""

import random
import statistics

import pytest
from hypothesis import given
from hypothesis import strategies as st

import farmwidgets as fw
from farmwidgets.games.chiyawa import bots as chiyawa_bots
from farmwidgets.games.ferme import bots as ferme_bots
from tests.support import exact
from tests.support.layouts import random_match

SETTINGS = {"ferme": ferme_bots.SETTINGS, "chiyawa": chiyawa_bots.SETTINGS}


def decisions(match):
    """Each position of the match where a player had a choice, with that player's moves."""
    for position in match.positions:
        for seat in position.movers:
            if len(moves := position.moves_for(seat)) > 1:
                yield position, moves


def preferences(strategy, position, moves):
    """The moves in the order that the strategy takes them, as each is withdrawn."""
    left, taken = list(moves), []
    while left:
        taken.append(strategy(position, list(left)))
        left.remove(taken[-1])
    return taken


@pytest.mark.parametrize("name", ["random", "greedy", "expert"])
@pytest.mark.parametrize("game", SETTINGS)
@given(seed=st.integers(0, 10**6))
def test_a_strategy_plays_one_of_the_moves_offered(game, name, seed):
    rng = random.Random(seed)
    dials = SETTINGS[game] if name == "greedy" else ()
    strategy = fw.strategy(game, name, **{dial.name: rng.randint(dial.least, dial.most) for dial in dials})
    found = list(decisions(random_match(game, seed)))
    most = 6 if name == "expert" else 100
    for position, moves in rng.sample(found, min(len(found), most)):
        favourite = strategy(position, moves)
        others = [move for move in moves if move != favourite]
        offered = rng.sample(others, rng.randint(1, len(others)))
        assert strategy(position, list(offered)) in offered
        if name != "random":
            kept = [move for move in moves if move == favourite or move in offered]
            assert strategy(position, kept) == favourite


def test_greedy_falls_back_on_its_next_best():
    match = fw.new("ferme", 1, seed=1)
    greedy = fw.strategy("ferme")
    match.roll(6, 2, 2, 1)
    sizes = match.layout.sizes
    order = [move.args for move in preferences(greedy, match.position, match.legal_moves)]
    assert [face for _, face in order] == sorted((face for _, face in order), reverse=True)
    assert [sizes[letter] for letter, face in order if face == "6"] == sorted(sizes.values(), reverse=True)

    while not match.position.me.fertilised:
        if match.legal_moves:
            match.play(greedy(match.position, match.legal_moves))
        else:
            match.roll()
    match.roll(3, 3, 1, 6)
    farm = match.position.me
    order = [move.args for move in preferences(greedy, match.position, match.legal_moves)]
    assert [face for _, face in order] == ["3"] * len(sizes) + ["1"] * len(sizes)
    points = [farm.enclosure(letter).bag * sizes[letter] for letter, face in order if face == "3"]
    assert points == sorted(points, reverse=True)


def perfect_from(position):
    """Seat 0's result under perfect play, from anywhere in its turn."""
    if moves := position.moves_for(0):
        return max(perfect_from(position.play(move)) for move in moves)
    return exact.perfect(position)


@pytest.mark.parametrize(
    ("game", "opening", "slack"),
    [
        # One opening is quick to solve. The net's error costs 0.2 a move, and taking the first move left 0.9.
        ("ferme", ["deal 1", "roll 1 1 3 5", "p1 bag A 3", "p1 bag B 5"], 0.4),
        ("chiyawa", [], 0.01),
    ],
)
def test_the_expert_falls_back_on_nearly_the_best_that_is_left(game, opening, slack):
    expert, rng, costs = fw.strategy(game, "expert"), random.Random(0), []
    for seed in range(30):
        match = fw.new(game, seed=seed, layout="tiny")
        for move in opening:
            match.play(move)
        while not match.finished and not getattr(match.position, "finishers", ()):
            position, moves = match.position, match.position.moves_for(0)
            if len(moves) > 2:
                moves.remove(expert(position, moves))
                values = {move: perfect_from(position.play(move)) for move in moves}
                costs.append(max(values.values()) - values[expert(position, moves)])
            match.play(rng.choice(match.legal_moves)) if match.legal_moves else match.roll()
    assert len(costs) > 20
    assert statistics.mean(costs) < slack
