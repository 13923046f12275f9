"""Reads the moves of compiled games, for a fairness report."""

import numpy as np

from farmwidgets.core.compiled import PLAYED, Array, Record, jit, records
from farmwidgets.core.contract import Surveyed
from farmwidgets.core.match import MAX_MOVES
from farmwidgets.games.ferme.compiled import fast
from farmwidgets.games.ferme.compiled.fast import MOVE_MASK, PLANT, SELL, TARGET_MASK, parts, play_games
from farmwidgets.games.ferme.layout import Sheet


@jit
def _survey(
    common: Record,
    farms: Array,
    bots: Array,
    seed: int,
    start: int,
    rows: Array,
    log: Array,
    rolls: Array,
    uses: Array,
) -> None:
    """`uses` counts the moves of each verb on each enclosure or card."""
    for game in range(len(rows)):
        play_games(common, farms, bots, seed, start + game, rows[game : game + 1], log)
        rolls[game] = common.rolls
        for entry in log[: rows[game, PLAYED]]:
            verb, target, _ = parts(entry & MOVE_MASK)
            uses[verb, target] += 1


def play(sheet: Sheet, bots: Array, seed: int, start: int, rows: Array) -> Surveyed:
    """An enclosure is used if it is planted, and a card if it is sold. A card's name is its number."""
    log, rolls = np.zeros(MAX_MOVES, np.int64), np.zeros(len(rows), np.int64)
    uses = np.zeros((len(fast.VERBS), TARGET_MASK + 1), np.int64)
    _survey(fast.common_of(sheet), records(fast.FARM, len(bots)), bots, seed, start, rows, log, rolls, uses)
    unplanted = [letter for index, letter in enumerate(sheet.sizes) if not uses[PLANT, index]]
    unsold = [str(index + 1) for index in range(len(sheet.cards)) if not uses[SELL, index]]
    return Surveyed(rolls, rows[:, : len(bots)], unplanted + unsold)
