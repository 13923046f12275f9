from fractions import Fraction
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

import farmwidgets as fw
from farmwidgets.playing import advice
from tests.support.exact import ROLLS
from tests.support.layouts import random_match


def test_crows():
    odds = fw.odds(fw.new("ferme"))
    assert [odds[f"crows {count}"] * 1296 for count in range(5)] == [625, 500, 150, 20, 1]
    assert all(type(chance) is Fraction for chance in odds.values())
    assert fw.outcomes(fw.new("ferme"), "crows 4") == [(6, 6, 6, 6)]


def can_fill(position, letter):
    if not position.farms[0].enclosure(letter).empty:
        return True
    plantings = [move for move in position.moves_for(0) if move.startswith(f"p1 plant {letter}")]
    return any(can_fill(position.play(move), letter) for move in plantings)


@settings(max_examples=12)
@given(seed=st.integers(0, 10**6))
def test_farm_odds_match_playing_every_roll(seed):
    waiting = [
        p
        for p in random_match("ferme", seed).positions
        if p.chance and all(e.bag for e in p.farms[0].enclosures)
    ]
    for position in waiting[1::3]:
        rolled = {position.play("roll " + " ".join(map(str, roll))): ways for roll, ways in ROLLS.items()}
        odds = fw.odds(position, 0)
        assert odds["plant"] * 1296 == sum(
            ways for p, ways in rolled.items() if any(m.verb == "plant" for m in p.moves_for(0))
        )
        for e in position.farms[0].enclosures:
            if e.empty:
                assert odds.get(f"finish {e.letter}", 0) * 1296 == sum(
                    ways for p, ways in rolled.items() if can_fill(p, e.letter)
                )


def feeds(position, move):
    after = position.play(move)
    return after.scores != position.scores or bool(
        after.wet and any(feeds(after, step) for step in after.legal_moves)
    )


@given(seed=st.integers(0, 10**6))
def test_pasture_odds_match_playing_every_face(seed):
    for position in [p for p in random_match("chiyawa", seed, 120).positions if p.chance][::5]:
        rolled = {face: position.play(f"roll {face}") for face in range(1, 7)}
        assert fw.odds(position)["enter"] * 6 == sum(
            any(m.verb == "enter" for m in p.legal_moves) for p in rolled.values()
        )
        for origin in position.origins(position.seat):
            faces = {
                (face,)
                for face, p in rolled.items()
                for m in p.legal_moves
                if m.verb == "move" and m.args[0] == origin and feeds(p, m)
            }
            assert fw.outcomes(position, f"grass {origin}") == sorted(faces)
            assert fw.odds(position)[f"grass {origin}"] == Fraction(len(faces), 6)


@settings(max_examples=6)
@given(seed=st.integers(0, 10**6))
def test_nothing_is_planted_by_a_fertiliser_roll_or_after_the_end(seed):
    start, end = fw.new("ferme"), fw.new("ferme", seed=seed, layout="short")
    while not end.finished:
        end.play(end.legal_moves[0]) if end.legal_moves else end.roll()
    for match in (start, end):
        planting = [chance for name, chance in fw.odds(match).items() if not name.startswith("crows")]
        assert len(planting) > 1 and not any(planting)
        assert not advice.odds_layer(match.position, 0, None)[1]
    assert not any(fw.odds(end).values())


def test_no_odds_are_counted_from_water_that_an_animal_must_leave():
    wading = [p for seed in range(30) for p in random_match("chiyawa", seed, 200).positions if p.wet]
    for position in wading:
        assert not fw.odds(position, position.seat).get(f"grass {position.wet}")
    assert len(wading) > 10


def test_seeded_dice_are_fair():
    counts = dict.fromkeys(product(range(4), range(1, 7)), 0)
    for seed in range(1500):
        for die in enumerate(fw.new("ferme", seed=seed).roll()):
            counts[die] += 1
    assert (
        sum((count - 250) ** 2 / 250 for count in counts.values()) < 45.3
    )  # χ², 20 degrees of freedom, 99.9%


def test_a_badge_never_rounds_a_risk_away():
    match = fw.new("ferme", layout=fw.new("ferme").layout.to_dict() | {"sheet": "A"})
    match.roll()
    while match.legal_moves:
        match.play(match.legal_moves[0])
    assert advice.odds_layer(match.position, 0, None)[1]["A"].text("en") == "99.9%"
