"""Searching a turn of La ferme de: bags, plantings, crows and sales, over the learned value.

It is a beam search. The beam is the best few farms so far, and each decision of the turn gives a next beam.
"""

from collections import Counter
from itertools import product

import numpy as np

from farmwidgets.core.compiled import (
    Array,
    Record,
    first,
    has,
    integer,
    jit,
    seed_dice,
    size,
    stream,
    without_first,
)
from farmwidgets.core.game import FACES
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
from farmwidgets.games.ferme.compiled.value import ALONE, HORIZON, worth
from farmwidgets.games.ferme.layout import Sheet
from farmwidgets.games.ferme.rules import CROW, DONE, MUST_PLANT

WIDE, NARROW = 24, 3  # beams: for the turn in hand, and for turns that are only imagined

# A pool is the farms that one search works in. Its slots:
BEST = 0  # the start of the beam, which `search` leaves sorted
NEXT_BEAM = WIDE  # the start of the next beam
SOLD = 2 * WIDE  # the farm on trial, after selling all that it can
TRIAL = SOLD + 1  # the farm on trial
POOL = TRIAL + 1  # how many slots there are

NO_MOVE = -1
FINALISTS, CLOSE = 4, 0.025  # the lookahead weighs this many turns, within this many units of the best
LAST_TURN = 0.5  # with less on the clock, no turn is expected after this one
CLOCK_GAMES = 8  # imagined games for each reading of the clocks
NEVER = 40  # turns, for a farm that does not end the game
RACERS = 8  # turns tried in a race
FEWEST_RACE_GAMES, MOST_RACE_GAMES = 100, 400  # games for each of them
RACE_CELLS = 40_000  # the most cells in those games, over all their farms
CLOCK_SEED, RACE_SEED = -1, -100  # imagined games count down from these seeds

MOST_EFFORT = 60_000  # see `is_large`; the classic sheet's is about 4,000

_ROLLS = Counter(fast.hand_of(roll) for roll in product(FACES, repeat=fast.DICE))
HANDS = np.array(list(_ROLLS))
CHANCES = np.array(list(_ROLLS.values())) / fast.OUTCOMES


def is_large(sheet: Sheet) -> bool:
    """Whether a whole game by the net is too slow for a hint to imagine.

    Its turns grow with the cells, a turn's options with the enclosures, and an option's features with the cards too.
    """
    enclosures = len(sheet.sizes)
    return sum(sheet.sizes.values()) * enclosures * (enclosures + 2 * sheet.cards_dealt) > MOST_EFFORT


@jit
def _step(common: Record, farm: Record, move: int) -> None:
    """Play a move, and add it to the farm's plan."""
    apply(common, farm, move)
    farm.plan[farm.steps] = move
    farm.steps += 1
    farm.key += stream(move, 0)  # a sum, so that the same moves in another order are known for the same


@jit
def _judge(common: Record, net: Record, pool: Array) -> None:
    """Value the farm on trial as it stands, and with its orders sold."""
    farm, sold = pool[TRIAL], pool[SOLD]
    farm.value = farm.promise = worth(common, farm, net)
    if farm.sellable and not farm.out:
        pool[SOLD] = farm
        for rank in range(common.deck):
            card = common.dearest_first[rank]
            if has(sold.sellable, card):
                apply(common, sold, code(SELL, card))
        farm.promise = max(farm.value, worth(common, sold, net))


@jit
def _offer(common: Record, net: Record, pool: Array, kept: int, width: int, parent: int, move: int) -> int:
    """Keep the parent after `move` in the next beam, if it is new and among the best. Returns that beam's size."""
    key = pool[parent].key
    if move != NO_MOVE:
        key += stream(move, 0)
    worst = NEXT_BEAM
    for slot in range(NEXT_BEAM, NEXT_BEAM + kept):
        if pool[slot].key == key:
            return kept
        if pool[slot].promise < pool[worst].promise:
            worst = slot
    pool[TRIAL] = pool[parent]
    if move != NO_MOVE:
        _step(common, pool[TRIAL], move)
        _judge(common, net, pool)
    if kept < width:
        pool[NEXT_BEAM + kept] = pool[TRIAL]
        return kept + 1
    if pool[TRIAL].promise > pool[worst].promise:
        pool[worst] = pool[TRIAL]
    return kept


@jit
def _widen(common: Record, net: Record, pool: Array, count: int, width: int, verb: int, face: int) -> int:
    """Give each of the beam's `count` farms one more decision of this kind. Returns the beam's new size."""
    kept = integer(0)
    for parent in range(count):
        farm = pool[parent]
        if verb == BAG:
            targets = farm.unbagged
        elif verb == PLANT:
            targets = fast.takers(common, farm, face)
        elif verb == FEED:
            targets = farm.growing if crows(farm) else 0
            if targets and fast.may_scare(farm):
                kept = _offer(common, net, pool, kept, width, parent, code(SPEAKER))
        else:
            targets = farm.sellable
        if not targets or verb in (PLANT, SELL):
            kept = _offer(common, net, pool, kept, width, parent, integer(NO_MOVE))
        while targets:
            kept = _offer(common, net, pool, kept, width, parent, code(verb, first(targets), face))
            targets = without_first(targets)
    for slot in range(kept):
        pool[slot] = pool[NEXT_BEAM + slot]
    return kept


@jit
def _must_rest(common: Record, farm: Record) -> bool:
    plantable = 0
    for face in range(1, CROW):
        plantable |= fast.takers(common, farm, face)
    return farm.stage == MUST_PLANT and not farm.unbagged and not plantable


@jit
def _drop_unplanted(pool: Array, count: int) -> int:
    """Take out of the beam the farm that planted nothing when it had to. Returns the beam's new size."""
    for slot in range(count):
        if pool[slot].stage == MUST_PLANT:
            pool[slot] = pool[count - 1]
            return count - 1
    return count


@jit
def _sort(pool: Array, count: int) -> None:
    """Put the beam in order of value, best first, by insertion."""
    for unsorted in range(1, count):
        pool[TRIAL] = pool[unsorted]
        slot = unsorted
        while slot > BEST and pool[slot - 1].value < pool[TRIAL].value:
            pool[slot] = pool[slot - 1]
            slot -= 1
        pool[slot] = pool[TRIAL]


@jit
def search(common: Record, start: Record, net: Record, pool: Array, width: int) -> int:
    """Put the best ways to finish a turn at the start of `pool`, best first. Returns how many."""
    pool[TRIAL] = start
    pool[TRIAL].steps = pool[TRIAL].key = 0
    if _must_rest(common, start):
        _step(common, pool[TRIAL], code(REST))
    _judge(common, net, pool)
    pool[BEST] = pool[TRIAL]
    count, no_face = integer(1), integer(0)
    if pool[BEST].stage == DONE:
        return count
    verb = BAG if start.unbagged else PLANT
    highest_face = CROW if start.unbagged else CROW - 1
    for face in range(highest_face, 0, -1):
        for _ in range(held(start, face)):
            count = _widen(common, net, pool, count, width, verb, face)
    if not start.unbagged:
        count = _drop_unplanted(pool, count)
        for _ in range(held(start, CROW)):
            count = _widen(common, net, pool, count, width, integer(FEED), no_face)
        orders = 0
        for slot in range(count):
            orders = max(orders, size(pool[slot].sellable))
        for _ in range(orders):
            count = _widen(common, net, pool, count, width, integer(SELL), no_face)
        for slot in range(count):
            _step(common, pool[slot], code(END))
    _sort(pool, count)
    return count


@jit
def tick(clock: float) -> float:
    """The clock one turn later."""
    return clock if clock >= ALONE else max(clock - 1, 0.0)


@jit
def foresee(common: Record, farm: Record, net: Record, pool: Array, width: int) -> float:
    """The value of a farm between turns, one roll deeper: the exact mean, over all rolls, of its best turn."""
    if farm.out or fast.ends_game(common, farm) or common.clock < LAST_TURN:
        return worth(common, farm, net)
    clock, hand = common.clock, farm.hand
    common.clock = tick(clock)
    farm.stage = MUST_PLANT
    total = 0.0
    for roll in range(len(HANDS)):
        farm.hand = HANDS[roll]
        search(common, farm, net, pool, width)
        total += CHANCES[roll] * pool[BEST].value
    common.clock, farm.hand = clock, hand
    farm.stage = DONE
    return total


@jit
def settle(common: Record, net: Record, pool: Array, count: int, finalists: Array) -> int:
    """Choose among the pool's first `count` turns, which are sorted, looking one roll deeper at close calls.

    Returns the slot that the turn had. The lookahead reuses the pool, so read it at that slot of `finalists`.
    """
    close = 0
    for slot in range(min(count, len(finalists))):
        if pool[BEST].value - pool[slot].value <= CLOSE * common.unit:
            finalists[close] = pool[slot]
            close += 1
    best = BEST
    if close > 1:
        for slot in range(close):
            finalists[slot].value = foresee(common, finalists[slot], net, pool, integer(NARROW))
            if finalists[slot].value > finalists[best].value:
                best = slot
    return best


@jit
def decide(common: Record, farm: Record, net: Record, pool: Array, finalists: Array) -> int:
    """The expert's turn when it does not race, as an index into `finalists`."""
    count = search(common, farm, net, pool, integer(WIDE))
    return settle(common, net, pool, count, finalists)


@jit
def _turns_to_end(common: Record, farm: Record, copies: Array, greedy: Array, limit: int) -> int:
    """The turns after this one until greedy play on the farm ends the game. It gives up at `limit`."""
    alone, no_log = copies[:1], greedy[:0]
    alone[0] = farm
    copy, seat = alone[0], integer(0)
    common.rolls = 0  # every farm gets the same dice
    fast.simple_turn(common, copy, seat, greedy, no_log)
    turns = 0
    while turns < limit and not fast.ends_game(common, copy):
        if copy.out:
            return NEVER
        turns += 1
        fast.roll(common, alone, no_log)
        fast.simple_turn(common, copy, seat, greedy, no_log)
    return turns


@jit
def first_to_end(common: Record, farms: Array, copies: Array, greedy: Array) -> tuple[int, int, int]:
    """On the dice that are set: the seat that ends the game, after how many turns, and when the next would."""
    soonest = second = integer(NEVER)
    leader = 0
    for seat in range(len(farms)):
        turns = _turns_to_end(common, farms[seat], copies, greedy, second)
        if turns < soonest:
            second = soonest
            soonest, leader = turns, seat
        else:
            second = min(second, turns)
    return leader, soonest, second


@jit
def read_clocks(common: Record, farms: Array, copies: Array, greedy: Array, clocks: Array) -> None:
    """Write in `clocks`, for each seat, the turns after this one until another player ends the game.

    It is a mean over imagined dice, with everyone playing greedily. `copies` is working memory.
    """
    if len(farms) == 1:
        clocks[0] = ALONE
        return
    saved = fast.save_dice(common)
    for seat in range(len(farms)):
        clocks[seat] = 0
    for game in range(CLOCK_GAMES):
        seed_dice(common, CLOCK_SEED - game)
        leader, soonest, second = first_to_end(common, farms, copies, greedy)
        for seat in range(len(farms)):
            turns = second if seat == leader else soonest
            clocks[seat] += min(turns, HORIZON) / CLOCK_GAMES
    fast.restore_dice(common, saved)
    for seat in range(len(farms)):
        if clocks[seat] >= HORIZON:
            clocks[seat] = ALONE


@jit
def race_games(common: Record, seats: int) -> int:
    """How many games `race` can afford for each turn that it tries; 0 alone, or if too few to tell them apart."""
    cells = 0
    for enclosure in range(common.enclosures):
        cells += common.cells[enclosure]
    games = min(RACE_CELLS // (cells * seats), MOST_RACE_GAMES)
    return games if seats > 1 and games >= FEWEST_RACE_GAMES else 0


@jit
def race_winner(common: Record, turns: Array, seat: int, at_roll: Array, copies: Array, greedy: Array) -> int:
    """The index of the turn that scores most on the same imagined dice, with everyone greedy from then on.

    `turns` are the seat's farm after each, `at_roll` is every farm as the turn began, and `copies` is working memory.
    """
    saved, turned = fast.save_dice(common), common.turned
    no_log = greedy[:0]
    best, most = 0, -1
    for index in range(len(turns)):
        total = 0
        for game in range(race_games(common, len(copies))):
            seed_dice(common, RACE_SEED - game)
            for other in range(len(copies)):
                copies[other] = at_roll[other]
            copies[seat] = turns[index]
            while True:
                for other in range(len(copies)):
                    fast.simple_turn(common, copies[other], other, greedy, no_log)
                if fast.close_turn(common, copies):
                    break
                fast.roll(common, copies, no_log)
            total += copies[seat].score
            common.turned = turned
        if total > most:
            best, most = index, total
    fast.restore_dice(common, saved)
    return best


@jit
def finish_greedily(common: Record, farm: Record, greedy: Array) -> None:
    """Play the rest of the turn, and keep it as the farm's plan."""
    farm.steps = 0
    while farm.stage != DONE:
        _step(common, farm, fast.greedy_move(common, farm, greedy))


@jit
def race(
    common: Record,
    farm: Record,
    seat: int,
    at_roll: Array,
    copies: Array,
    net: Record,
    pool: Array,
    greedy: Array,
) -> int:
    """The expert's turn against a few rivals, as an index into `pool`.

    The net knows when rivals may end the game, but not that they share its dice. So its best turns, and
    the greedy one, are each played out.
    """
    count = min(search(common, farm, net, pool, integer(WIDE)), RACERS)
    pool[count] = farm
    finish_greedily(common, pool[count], greedy)
    return race_winner(common, pool[: count + 1], seat, at_roll, copies, greedy)
