"""Perfect play on the tiny layouts, by dynamic programming: the ground truth for the experts and the coach."""

from collections import Counter
from functools import cache, reduce
from itertools import pairwise, product

import numpy as np

from farmwidgets import games

ROLLS = Counter(tuple(sorted(roll)) for roll in product(range(1, 7), repeat=4))
TINY = games.layout_for("ferme", "tiny")
CARD = TINY.cards[0]

# Solo La ferme de, written again from the rules. An enclosure is (bag, crop, live, empty), or None once
# harvested. A farm is (enclosures, speakers, cats, crate), where the crate counts only seeds that the card wants.
# Values are the points still to come.


@cache
def _between_turns(farm):
    return sum(ways * _turn(farm, roll, False) for roll, ways in ROLLS.items()) / 6**4


def _changed(farm, index, enclosure):
    return (tuple(enclosure if i == index else e for i, e in enumerate(farm[0])), *farm[1:])


@cache
def _turn(farm, hand, planted):
    enclosures, speakers, cats, crate = farm
    crops = {e[1] for e in enclosures if e}
    if 0 not in crops and (useful := tuple(face for face in hand if face == 6 or face in crops)) != hand:
        return _turn(farm, useful, planted)
    values = [_crows(farm, hand.count(6), True)] if planted else []
    for face, (index, enclosure) in product(set(hand) - {6}, enumerate(enclosures)):
        if enclosure and enclosure[1] in (0, face):
            bag, _, live, empty = enclosure
            rest = hand[: hand.index(face)] + hand[hand.index(face) + 1 :]
            if empty > 1:
                values.append(_turn(_changed(farm, index, (bag, face, live + 1, empty - 1)), rest, True))
                continue
            stock = tuple(
                min(n + (live + 1) * (crop == face), CARD.wants[crop - 1]) for crop, n in enumerate(crate, 1)
            )
            values.append(
                (live + 1) * (bag + 1) + _turn((*_changed(farm, index, None)[:3], stock), rest, True)
            )
    if values:
        return max(values)
    return _crows((enclosures, speakers, cats - 1, crate), hand.count(6), True) if cats else 0


@cache
def _crows(farm, crows, may_scare):
    enclosures, speakers, cats, crate = farm
    growing = [(index, e) for index, e in enumerate(enclosures) if e and e[2]]
    if not crows or not growing:
        sale = CARD.first - sum(CARD.wants) if crate == CARD.wants else 0
        return max(sale, _between_turns(farm) if any(enclosures) else 0)
    values = [
        _crows(_changed(farm, index, (bag, crop * (live > 1), live - 1, empty)), crows - 1, False)
        for index, (bag, crop, live, empty) in growing
    ]
    return max(
        [*values, _crows((enclosures, speakers - 1, cats, crate), 0, False)]
        if speakers and may_scare
        else values
    )


@cache
def _fertilising(position):
    if position.movers:
        return max(perfect_score(position.play(move)) for move in position.legal_moves)
    if position.chance.verb == "deal":
        return perfect_score(position.play("deal 1"))
    rolled = ((position.play("roll " + " ".join(map(str, roll))), ways) for roll, ways in ROLLS.items())
    return sum(ways * perfect_score(after) for after, ways in rolled) / 6**4


def perfect_score(position):
    """The expected final score under perfect play, between turns or just after a roll."""
    farm = position.farms[0]
    if position.finished:
        return farm.score
    if not farm.fertilised:
        return _fertilising(position)
    enclosures = tuple((e.bag, e.crop, e.live, e.empty) if e.empty else None for e in farm.enclosures)
    small = (enclosures, farm.speakers, farm.cats, tuple(map(min, farm.crate, CARD.wants)))
    return farm.score + (_between_turns(small) if position.chance else _turn(small, farm.hand, False))


def _endings(position):
    """Every position that the mover can leave."""
    if not position.roll:
        return [position]
    return [end for move in position.legal_moves for end in _endings(position.play(move))]


@cache
def _race():
    """Two-player Chiyawa by value iteration over the readable engine: seat 0's chance between rolls."""
    positions = [games.layout_for("chiyawa", "tiny").start(2)]
    index, options = {positions[0]: 0}, []
    for position in positions:
        faces = [
            [position] if position.finishers else _endings(position.play(f"roll {face}"))
            for face in range(1, 7)
        ]
        for end in (end for ends in faces for end in ends):
            if index.setdefault(end, len(positions)) == len(positions):
                positions.append(end)
        options.append([[index[end] for end in ends] for ends in faces])
    widest = max(len(ends) for faces in options for ends in faces)
    table = np.array([[(ends * widest)[:widest] for ends in faces] for faces in options])
    first = np.array([position.seat == 0 for position in positions])
    values, change = np.array([float(p.finishers[0] == 0) if p.finishers else 0.5 for p in positions]), 1
    while change > 1e-10:
        better = np.where(first, values[table].max(2).mean(1), values[table].min(2).mean(1))
        values, change = better, abs(better - values).max()
    return dict(zip(positions, values.tolist(), strict=True))


def perfect_chance(position, seat):
    values = [_race()[end] for end in _endings(position)]
    value = max(values) if position.seat == 0 else min(values)
    return value if seat == 0 else 1 - value


def perfect(position, seat=0):
    return perfect_score(position) if position.layout.game == "ferme" else perfect_chance(position, seat)


def cost(position, moves):
    """What a whole turn gives away against perfect play."""
    seat = moves[0].seat
    return perfect(position, seat) - perfect(reduce(lambda p, move: p.play(move), moves, position), seat)


def luck(match, seat=0):
    """What the rolls did to `seat`'s prospects under perfect play, and what its rival's choices did."""
    dice = others = 0
    for move, (before, after) in zip(match.moves, pairwise(match.positions), strict=True):
        if getattr(before, "finishers", ()):
            break
        if move.seat not in (None, seat):
            others += perfect(after, seat) - perfect(before, seat)
        elif move.verb == "roll":
            dice += perfect(after, seat) - perfect(before, seat)
    return dice, others


def turns(match, seat=0):
    """Each position where `seat` has just been given dice, with the moves that it then played."""
    moves, positions = match.moves, match.positions
    rolls = [index for index, move in enumerate(moves) if move.verb == "roll"]
    for begin, end in zip(rolls, [*rolls[1:], len(moves)], strict=True):
        if seat in positions[begin + 1].movers and not getattr(positions[begin], "finishers", ()):
            yield positions[begin + 1], moves[begin + 1 : end]
