"""Searching a turn of La ferme de: bags, plantings, crows and sales, over the learned value."""

from collections import Counter
from itertools import product

import numpy as np

from farmwidgets.core.compiled import Array, Record, first, integer, jit, size, stream
from farmwidgets.games.ferme.compiled import fast
from farmwidgets.games.ferme.compiled.fast import (
    BAG,
    END,
    FEED,
    PLANT,
    REST,
    SELL,
    SPEAKER,
    apply,
    code,
    crows,
    held,
)
from farmwidgets.games.ferme.compiled.value import ALONE, worth
from farmwidgets.games.ferme.rules import CROW, DONE, FEEDING, MUST_PLANT

WIDE, NARROW = 24, 3  # beams: for the turn in hand, and for turns that are only imagined
POOL = 2 * WIDE + 2  # farms of working memory for one search
FINALISTS, CLOSE = 4, 0.025  # the lookahead weighs this many turns, within this many units of the best
CLOCK_GAMES = 8
RACERS, RACE_GAMES, RACE_CELLS = (
    8,
    400,
    40_000,
)  # turns tried; games for each; and at most, their cells in all
_ROLLS = Counter(sum(1 << 4 * face for face in roll) for roll in product(range(1, 7), repeat=4))
HANDS, CHANCES = np.array(list(_ROLLS)), np.array(list(_ROLLS.values())) / 6**4


@jit
def _step(t: Record, f: Record, move: int) -> None:
    apply(t, f, move)
    f.plan[f.steps] = move
    f.steps += 1
    f.key += stream(move, 0)  # a sum, so that the same moves in another order are known for the same


@jit
def _judge(t: Record, net: Record, pool: Array) -> None:
    """Value the farm at the end of the pool as it stands, and with its orders sold."""
    f, sold = pool[-1], pool[-2]
    f.value = f.promise = worth(t, f, net)
    if f.sellable and not f.out:
        pool[-2] = f
        for rank in range(t.deck):
            if sold.sellable >> t.by_price[rank] & 1:
                apply(t, sold, code(SELL, t.by_price[rank], 0))
        f.promise = max(f.value, worth(t, sold, net))


@jit
def _offer(t: Record, net: Record, pool: Array, kept: int, width: int, parent: int, move: int) -> int:
    """Keep a parent's child in the next beam, if it is new and among the best. Move −1 is the parent itself."""
    key, worst = pool[parent].key + (stream(move, 0) if move >= 0 else 0), WIDE
    for slot in range(WIDE, WIDE + kept):
        if pool[slot].key == key:
            return kept
        if pool[slot].promise < pool[worst].promise:
            worst = slot
    pool[-1] = pool[parent]
    if move >= 0:
        _step(t, pool[-1], move)
        _judge(t, net, pool)
    if kept < width:
        pool[WIDE + kept] = pool[-1]
        return kept + 1
    if pool[-1].promise > pool[worst].promise:
        pool[worst] = pool[-1]
    return kept


@jit
def _widen(t: Record, net: Record, pool: Array, count: int, width: int, verb: int, face: int) -> int:
    """Give each farm of the beam one more decision of this kind."""
    kept = integer(0)
    for parent in range(count):
        f = pool[parent]
        if verb == BAG:
            targets = f.unbagged
        elif verb == PLANT:
            targets = fast.takers(t, f, face)
        elif verb == FEED:
            targets = f.growing * (crows(f) > 0)
            if targets and f.speakers and f.stage != FEEDING:
                kept = _offer(t, net, pool, kept, width, parent, code(SPEAKER, 0, 0))
        else:
            targets = f.sellable
        if not targets or verb in (PLANT, SELL):
            kept = _offer(t, net, pool, kept, width, parent, integer(-1))
        while targets:
            kept = _offer(t, net, pool, kept, width, parent, code(verb, first(targets), face))
            targets &= targets - 1
    for slot in range(kept):
        pool[slot] = pool[WIDE + slot]
    return kept


@jit
def search(t: Record, start: Record, net: Record, pool: Array, width: int) -> int:
    """The best ways to finish a turn, best first, at the start of `pool`. Returns how many."""
    pool[-1] = start
    pool[-1].steps = pool[-1].key = 0
    options = 0
    for face in range(1, 6):
        options |= fast.takers(t, start, face)
    if start.stage == MUST_PLANT and not start.unbagged and not options:
        _step(t, pool[-1], code(REST, 0, 0))
    _judge(t, net, pool)
    pool[0] = pool[-1]
    count, none = integer(1), integer(0)
    if pool[0].stage == DONE:
        return count
    for face in range(6 if start.unbagged else 5, 0, -1):
        for _ in range(held(start, face)):
            count = _widen(t, net, pool, count, width, BAG if start.unbagged else PLANT, face)
    if not start.unbagged:
        for slot in range(count):
            if pool[slot].stage == MUST_PLANT:
                count -= 1
                pool[slot] = pool[count]
                break
        for _ in range(held(start, CROW)):
            count = _widen(t, net, pool, count, width, integer(FEED), none)
        orders = 0
        for slot in range(count):
            orders = max(orders, size(pool[slot].sellable))
        for _ in range(orders):
            count = _widen(t, net, pool, count, width, integer(SELL), none)
        for slot in range(count):
            _step(t, pool[slot], code(END, 0, 0))
    for slot in range(1, count):
        pool[-1] = pool[slot]
        while slot and pool[slot - 1].value < pool[-1].value:
            pool[slot] = pool[slot - 1]
            slot -= 1
        pool[slot] = pool[-1]
    return count


@jit
def tick(clock: float) -> float:
    return clock if clock >= ALONE else max(clock - 1, 0.0)


@jit
def foresee(t: Record, f: Record, net: Record, pool: Array, width: int) -> float:
    """The value of a farm between turns, one roll deeper: the exact mean, over all rolls, of its best turn."""
    if f.out or fast.ends_game(t, f) or t.clock < 0.5:
        return worth(t, f, net)
    clock, hand, total = t.clock, f.hand, 0.0
    t.clock, f.stage = tick(clock), MUST_PLANT
    for roll in range(len(HANDS)):
        f.hand = HANDS[roll]
        search(t, f, net, pool, width)
        total += CHANCES[roll] * pool[0].value
    t.clock, f.hand, f.stage = clock, hand, DONE
    return total


@jit
def decide(t: Record, f: Record, net: Record, pool: Array, finalists: Array) -> int:
    """The expert's turn, as an index into `finalists`. Close calls are settled one roll deeper."""
    count = 0
    for slot in range(min(search(t, f, net, pool, integer(WIDE)), len(finalists))):
        if pool[0].value - pool[slot].value <= CLOSE * t.unit:
            finalists[count] = pool[slot]
            count += 1
    best = 0
    for slot in range(count if count > 1 else 0):
        finalists[slot].value = foresee(t, finalists[slot], net, pool, integer(NARROW))
        if finalists[slot].value > finalists[best].value:
            best = slot
    return best


@jit
def read_clocks(t: Record, farms: Array, copies: Array, greedy: Array, clocks: Array) -> None:
    """For each seat, the turns after this one until another player ends the game.

    It is a mean over imagined dice, with everyone playing greedily.
    """
    if len(farms) == 1:
        clocks[0] = ALONE
        return
    saved, no_log = (t.roll_key, t.choice_key, t.rolls, t.played), greedy[0, :0]
    for seat in range(len(farms)):
        clocks[seat] = 0
    for game in range(CLOCK_GAMES):
        fast.seed_table(t, -1 - game)
        soonest, second, leader = 40, 40, -1
        for seat in range(len(farms)):
            copies[0], turns, t.rolls = farms[seat], 0, 0
            fast.simple_turn(t, copies[0], integer(0), greedy, no_log)
            while turns < second and not fast.ends_game(t, copies[0]):
                turns += 1 + 40 * copies[0].out
                fast.roll(t, copies[:1], no_log)
                fast.simple_turn(t, copies[0], integer(0), greedy, no_log)
            if turns < soonest:
                soonest, second, leader = turns, soonest, seat
            else:
                second = min(second, turns)
        for seat in range(len(farms)):
            clocks[seat] += min(second if seat == leader else soonest, 16) / CLOCK_GAMES
    t.roll_key, t.choice_key, t.rolls, t.played = saved
    for seat in range(len(farms)):
        if clocks[seat] >= 16:
            clocks[seat] = ALONE


@jit
def race_games(t: Record, seats: int) -> int:
    """How many games `race` can afford for each turn that it tries; 0 alone, or if too few to tell them apart."""
    cells = 0
    for e in range(t.enclosures):
        cells += t.cells[e]
    games = min(RACE_CELLS // (cells * seats), RACE_GAMES)
    return games if seats > 1 and games >= 100 else 0


@jit
def race(
    t: Record, f: Record, seat: int, at_roll: Array, work: Array, net: Record, pool: Array, greedy: Array
) -> int:
    """The expert's turn against a few rivals, as an index into `pool`.

    The net knows when rivals may end the game, but not that they share its dice. So its best turns, and
    the greedy one, are each played out on the same imagined dice, with everyone greedy from then on.
    """
    count = min(search(t, f, net, pool, integer(WIDE)), RACERS)
    pool[count] = f
    plain = pool[count]
    plain.steps = 0
    while plain.stage != DONE:
        _step(t, plain, fast.greedy_move(t, plain, greedy[0, 1], greedy[0, 2], greedy[0, 3], greedy[0, 4]))
    saved, turned, no_log = (t.roll_key, t.choice_key, t.rolls, t.played), t.turned, greedy[0, :0]
    best, most = 0, 0
    for slot in range(count + 1):
        total = 0
        for game in range(race_games(t, len(work))):
            fast.seed_table(t, -100 - game)
            for other in range(len(work)):
                work[other] = at_roll[other]
            work[seat] = pool[slot]
            while True:
                for other in range(len(work)):
                    fast.simple_turn(t, work[other], integer(0), greedy, no_log)
                if fast.close_turn(t, work):
                    break
                fast.roll(t, work, no_log)
            total += work[seat].score
            t.turned = turned
        if not slot or total > most:
            best, most = slot, total
    t.roll_key, t.choice_key, t.rolls, t.played = saved
    return best
