"""Reads the moves of compiled games, for a fairness report."""

import numpy as np

from farmwidgets.core.compiled import PLAYED, Array, Record, jit, records
from farmwidgets.core.contract import Surveyed
from farmwidgets.core.match import MAX_MOVES
from farmwidgets.games.chiyawa.compiled import fast
from farmwidgets.games.chiyawa.compiled.fast import (
    DETAIL_SHIFT,
    GRASS,
    MOVE,
    MOVE_MASK,
    ROLL,
    SQUARE_MASK,
    STEP,
    parts,
    play_games,
)
from farmwidgets.games.chiyawa.layout import Pasture


@jit
def _read_log(opening: Record, log: Array, notes: Array, visits: Array) -> None:
    """`notes` gets the rolls and then each seat's score, as they stand when the first player finishes."""
    has_winner = False
    for entry in log:
        verb, _, square = parts(entry & MOVE_MASK)
        if verb == ROLL and not has_winner:
            notes[0] += 1
        elif verb in (MOVE, STEP):
            visits[square] += 1
            if opening.ground[square] == GRASS and not has_winner:
                column = 1 + (entry >> DETAIL_SHIFT)
                notes[column] += 1
                has_winner = notes[column] == opening.animals


@jit
def _survey(
    opening: Record,
    current: Array,
    moves: Array,
    bots: Array,
    seed: int,
    start: int,
    rows: Array,
    log: Array,
    notes: Array,
    visits: Array,
) -> None:
    for game in range(len(rows)):
        play_games(opening, current, moves, bots, seed, start + game, rows[game : game + 1], log)
        _read_log(opening, log[: rows[game, PLAYED]], notes[game], visits)


def play(pasture: Pasture, bots: Array, seed: int, start: int, rows: Array) -> Surveyed:
    """The scores are those of the other players at the moment when the winner finishes."""
    moves, log, visits = (np.zeros(size, np.int64) for size in (fast.MOST_MOVES, MAX_MOVES, SQUARE_MASK + 1))
    notes, opening = np.zeros((len(rows), 1 + len(bots)), np.int64), fast.field_of(pasture.start(len(bots)))
    _survey(opening, records(fast.FIELD), moves, bots, seed, start, rows, log, notes, visits)
    unused = [name for name in pasture.ground if not visits[fast.index_of(pasture, name)]]
    return Surveyed(notes[:, 0], np.sort(notes[:, 1:])[:, :-1], unused)
