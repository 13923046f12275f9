"""Each picture's mathematics, against a second derivation."""

import random
from collections import Counter
from fractions import Fraction as F
from itertools import groupby, product

import icepool
import numpy as np
import pytest

import farmwidgets as fw
from farmwidgets.lessons import pictures
from farmwidgets.lessons.pictures import runs
from tests.support.course import seen

SIX = icepool.d6 == 6


def test_layers_overlap():
    view = seen(pictures.Layers(), dice=[0, 1, 2, 3])
    assert (view["added"], view["covered"], view["bare"], view["cells"].count("2")) == (864, 671, 625, 171)


@pytest.mark.parametrize(("dice", "faces"), [(4, 1), (5, 3), (1, 5)])
def test_paths(dice, faces):
    counts = Counter(sum(face <= faces for face in roll) for roll in product(range(1, 7), repeat=dice))
    bars = seen(pictures.Paths(), dice=dice, faces=faces)["bars"]
    assert [bar["paths"] * bar["each"] for bar in bars] == [counts[k] for k in range(dice + 1)]
    assert [bar["chance"] for bar in bars] == [counts[k] / 6**dice for k in range(dice + 1)]


def test_streaks():
    triples = [max(len(list(same)) for _, same in groupby(roll)) >= 3 for roll in product(range(6), repeat=6)]
    assert runs.streak_chance(6, 3) == F(sum(triples), len(triples))
    view = seen(pictures.Streaks(), invented=[1, 1, 1, 2, 2, 3])
    assert (view["invented"]["repeats"], view["invented"]["longest"]) == (3, 3)
    assert view["as_few"] == float((29 @ SIX).probability("<=", 3))


def test_the_herd():
    random.seed(1)
    herd, waits = pictures.Herd(), Counter()
    for _ in range(100):
        herd.on_roll(data := herd.start(), to_the_end=True)
        waits.update(min(wait, 10) for wait in data["waits"])
    assert [waits[n] / 100 for n in range(1, 11)] == pytest.approx(seen(herd)["expected"], abs=1.2)


def test_the_beam_and_the_bags():
    view = seen(pictures.Beam({"best": max}), tenths=52)
    assert view["mean"].startswith("6797/1296") and view["spread"] == pytest.approx(
        icepool.d6.highest(4).sd()
    )
    bags = pictures.Bags([6, 1, 2, 3], "short")
    data = bags.start()
    for die, letter in enumerate("ABCD"):
        bags.on_place(data, die, letter)
    bags.on_place(data, 0, "D")
    assert (bags.view(data)["total"], bags.done(data), bags.best) == (
        2 * 3 + 3 + 6 + 24,
        False,
        2 + 6 + 9 + 24,
    )


def test_the_area():
    area = pictures.Area(
        ("a", "b", lambda roll: 1 in roll), ("c", "d", lambda roll: roll.count(6) > 1), dice=3
    )
    assert [seen(area, zoom=zoom)["share"].split()[0] for zoom in range(4)] == [
        "91/216",
        "3/16",
        "88/200",
        "3/91",
    ]


def test_false_alarms_and_power():
    view = seen(pictures.Threshold(), least=16)
    assert (view["alarm"], view["power"]) == pytest.approx((0.0338, 0.4312), abs=5e-5)
    mystery = seen(pictures.Mystery(), faces=[6] * 16 + [1] * 44, crooked=True)
    assert (mystery["tail"], mystery["crooked"]) == (view["alarm"], None)


def test_the_same_dice_give_the_narrower_interval():
    random.seed(0)
    duel = pictures.Duel({"ferme": ["greedy", fw.strategy("ferme", speaker_from=2)]})
    data = duel.start()
    for _ in range(4):
        list(duel.on_run(data))
    (apart, wide), (paired, narrow) = data["rounds"][-1]["ferme"]
    assert narrow < 0.8 * wide and abs(apart - paired) < 2 * wide


def test_the_chain():
    view = seen(pictures.Chain(), cells=3, turns=5)
    assert view["shares"][-1] == pytest.approx(float((20 @ SIX).probability(">=", 3)))
    waits = np.linalg.solve(np.eye(3) - np.array(view["moves"])[:3, :3], np.ones(3))
    assert view["mean"] == pytest.approx(waits[0]) == pytest.approx(4.8749, abs=5e-5)


def test_the_heat_map():
    # Along a corridor, c1 needs a 2. A 1 takes it to b1, where a 1 is the only face that moves.
    corridor = {"game": "chiyawa", "animals": 1, "board": "#####\n#G..1\n#####\n#G..2\n#####"}
    assert pictures.Heat(corridor).rolls == pytest.approx({"b1": 6, "c1": 6, "b3": 6, "c3": 6})
    heat = pictures.Heat()
    for square, rolls in heat.rolls.items():
        position = heat.position
        feeding = sum(
            any(position.feeds(square, end) for end in position.reach(0, square, face))
            for face in range(1, 7)
        )
        assert 2 - feeding / 6 - 1e-9 <= rolls <= 1 + (1 - feeding / 6) * max(heat.rolls.values()) + 1e-9
