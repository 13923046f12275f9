import json
import subprocess
import sys
from collections import Counter
from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import farmwidgets as fw
from farmwidgets import games
from tests.support.layouts import random_match

seeds = st.integers(0, 10**6)
each_game = pytest.mark.parametrize("game", list(games.GAMES))


def conceivable(position):
    if position.layout.game == "ferme":
        letters = [*position.layout.sizes, "Z"]
        actions = [
            f"{verb} {letter} {face}" for verb, letter, face in product(["bag", "plant"], letters, range(8))
        ]
        actions += (
            [f"crow {letter}" for letter in letters]
            + [f"sell {card}" for card in range(8)]
            + ["rest", "speaker", "done"]
        )
    else:
        squares = [*position.layout.ground, "gate", "z9"]
        origins = [*position.occupied, "gate", "a1"]
        actions = [f"move {a} {b}" for a, b in product(origins, squares)] + ["enter", "pass"]
        actions += [f"{verb} {square}" for verb in ("step", "return") for square in squares]
    return {f"p{seat + 1} {action}" for seat in range(position.seats + 1) for action in actions}


@each_game
@settings(max_examples=10)
@given(seed=seeds)
def test_every_legal_move_applies_and_no_other_does(game, seed):
    for position in random_match(game, seed).positions[::7]:
        accepted = []
        for move in conceivable(position):
            try:
                position.play(move)
            except fw.IllegalMove as error:
                assert error.text("fr") != error.text("en")
            else:
                accepted.append(move)
        assert sorted(accepted) == position.legal_moves


@given(seed=seeds)
def test_seeds_are_conserved(seed):
    match = random_match("ferme", seed)
    for seat, farm in enumerate(match.position.farms):
        verbs = Counter(move.verb for move in match.moves if move.seat == seat)
        growing = sum(e.live for e in farm.enclosures if e.growing)
        sold = sum(sum(match.layout.cards[card - 1].wants) for card, _ in farm.sales)
        assert verbs["plant"] == growing + verbs["crow"] + sum(farm.crate) + sold
        assert verbs["crow"] == sum(e.crossed for e in farm.enclosures)


@given(seed=seeds)
def test_animals_are_conserved_and_never_share_a_square(seed):
    match = random_match("chiyawa", seed)
    for before, after in pairwise(match.positions):
        assert len(after.occupied) == sum(len(herd.roaming) + len(herd.fed) for herd in after.herds)
        for old, herd in zip(before.herds, after.herds, strict=True):
            assert herd.pen + herd.gate + len(herd.roaming) + len(herd.fed) == match.layout.animals
            assert old.fed <= herd.fed


@each_game
@given(seed=seeds, most=st.integers(0, 200))
def test_save_and_load_round_trip(game, seed, most):
    match = random_match(game, seed, most)
    again = games.restore(json.loads(match.to_json()))
    assert (again.position, again.to_json()) == (match.position, match.to_json())


def rolls(seed, pick, players=1):
    match = fw.new("ferme", players, seed=seed)
    while len(found := [move for move in match.moves if move.seat is None]) < 6:
        match.play(match.legal_moves[pick]) if match.legal_moves else match.roll()
    return found


def test_a_code_gives_the_same_dice_whatever_anyone_chooses():
    assert rolls("Blé-7", 0) == rolls(" ble 7", -1, players=3) != rolls("BLE8", 0)


def test_the_dice_of_a_code_never_change():
    assert rolls("BLE7", 0)[:3] == ["deal 2 4 5 7", "roll 1 2 1 1", "roll 2 1 2 6"]


def test_an_illegal_move_changes_nothing_and_undo_stops_at_a_roll():
    match = fw.new("ferme", 2, seed=1)
    match.roll(1, 2, 3, 4)
    match.play("p1 bag A 1")
    match.play("p2 bag B 2")
    before = match.to_json()
    with pytest.raises(fw.IllegalMove, match="already used the 1"):
        match.play("p1 bag B 1")
    assert match.to_json() == before
    assert (match.undo(0), match.undo()) == ("p1 bag A 1", "p2 bag B 2")
    with pytest.raises(fw.IllegalMove, match="nothing to take back"):
        match.undo()


def test_engines_import_no_widget_and_no_compiler():
    script = "import sys, farmwidgets as fw; fw.new('ferme').roll();"
    script += "print({'ipywidgets', 'numpy', 'numba', 'plotly'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
