"""What a farm loses when another player ends the game first.

The net is good at a farm that plays alone. It does not know that rivals share its dice, so a review takes
their effect from imagined games instead, in which everyone plays greedily.
"""

from functools import lru_cache

import numpy as np

from farmwidgets.core.compiled import Array, Record, integer, jit, records, seed_dice
from farmwidgets.games.ferme.compiled import fast, search
from farmwidgets.games.ferme.compiled.expert import GREEDY_BOT
from farmwidgets.games.ferme.layout import Sheet
from farmwidgets.games.ferme.rules import Farm, Position

MOST_GAMES, MOST_FARMS = 400, 12_000  # imagined: the games, and the farms in all of them
FIRST_SEED = -10_000  # they count down from this seed


def loss(common: Record, farm: Record, rolled: Position, seat: int) -> float:
    """The points that the seat's farm, as it ends this turn, can expect to miss."""
    if rolled.seats == 1:
        return 0.0
    turns_left = _turns_left(rolled.layout, rolled.market, rolled.turned, rolled.at_roll)
    return _mean_loss(common, farm, records(fast.FARM), GREEDY_BOT, turns_left[seat])


@lru_cache(64)
def _turns_left(
    sheet: Sheet, market: tuple[int, ...], turned: frozenset[int], farms: tuple[Farm, ...]
) -> Array:
    """By seat and by imagined game, the turns after this one until another player ends it. All seats share it."""
    common, packed = fast.table_of(sheet, market, turned, farms)
    turns_left = np.zeros((len(farms), min(MOST_GAMES, MOST_FARMS // len(farms))), np.int64)
    _count_turns(common, packed, records(fast.FARM), GREEDY_BOT, turns_left)
    return turns_left


@jit
def _count_turns(common: Record, farms: Array, copies: Array, greedy: Array, turns_left: Array) -> None:
    for game in range(turns_left.shape[1]):
        seed_dice(common, FIRST_SEED - game)
        leader, soonest, second = search.first_to_end(common, farms, copies, greedy)
        for seat in range(len(farms)):
            turns_left[seat, game] = second if seat == leader else soonest


@jit
def _mean_loss(common: Record, farm: Record, alone: Array, greedy: Array, turns_left: Array) -> float:
    """What greedy play would still have scored after the end, on the same dice as the rivals had."""
    total, no_log = 0, greedy[:0]
    for game in range(len(turns_left)):
        if turns_left[game] >= search.NEVER:
            continue
        seed_dice(common, FIRST_SEED - game)
        alone[0] = farm
        copy, turns, at_the_end = alone[0], 0, farm.score
        while not (copy.out or fast.ends_game(common, copy)):
            fast.roll(common, alone, no_log)
            fast.simple_turn(common, copy, integer(0), greedy, no_log)
            turns += 1
            if turns <= turns_left[game]:
                at_the_end = copy.score
        total += copy.score - at_the_end
    return total / len(turns_left)
