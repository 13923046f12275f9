"""The expert: it weighs each move by the learned chance of winning, one roll deeper."""

from pathlib import Path

import numpy as np

from farmwidgets.core import net as nets
from farmwidgets.core.compiled import KIND, Array, Record, bits, integer, jit, records, seed_dice, stream
from farmwidgets.core.dice import GAMES
from farmwidgets.core.game import Move
from farmwidgets.core.strategy import EXPERT
from farmwidgets.games.chiyawa.bots import SETTINGS
from farmwidgets.games.chiyawa.compiled import fast, search
from farmwidgets.games.chiyawa.layout import Pasture
from farmwidgets.games.chiyawa.rules import Position

_ENTER_FIRST, _USES_WATER, _LOOKS_AHEAD = (setting.default for setting in SETTINGS)


def mind() -> tuple[Record, Array, Record]:
    """The net and the search's working memory. One for each thread."""
    return nets.load(Path(__file__).with_name("net.npz")), *search.scratch()


@jit
def _move(field: Record, moves: Array, net: Record, copies: Array, work: Record) -> int:
    """The one of `moves` that the expert plays. The last player has nobody to race, and plays greedily."""
    if field.finished < field.seats - 1:
        return search.decide(field, moves, net, copies, work)
    return fast.greedy_move(field, moves, integer(_ENTER_FIRST), integer(_USES_WATER), integer(_LOOKS_AHEAD))


def choose(position: Position, moves: list[Move]) -> Move:
    """The expert's choice among `moves`."""
    field, codes = fast.field_of(position), np.zeros(fast.MOST_MOVES, np.int64)
    count = fast.legal(field, codes)
    legal = {code: fast.spell(position.layout, position.seat, code) for code in codes[:count].tolist()}
    offered = np.array([code for code, move in legal.items() if move in moves], np.int64)
    if not len(offered):  # compiled code checks no bounds
        raise ValueError("none of the moves offered is legal")
    return legal[_move(field, offered, *mind())]


@jit
def _play(
    opening: Record,
    current: Array,
    net: Record,
    copies: Array,
    work: Record,
    bots: Array,
    seed: int,
    start: int,
    rows: Array,
    log: Array,
) -> None:
    """`current` holds one field, since compiled code can copy a record only into an array."""
    moves = work.moves[search.CHOICE]
    for game in range(len(rows)):
        current[0] = opening
        field = current[0]
        seed_dice(field, bits(stream(seed, GAMES), start + game))
        while fast.going(field):
            if not field.roll:
                fast.roll(field, log)
                continue
            bot = bots[field.seat]
            if bot[KIND] == EXPERT:
                count = fast.legal(field, moves)
                move = _move(field, moves[:count], net, copies, work)
            else:
                move = fast.simple_move(field, bot, moves)
            fast.record(field, log, field.seat, move)
            fast.apply(field, move)
        fast.write_result(field, rows[game])


def play(pasture: Pasture, bots: Array, seed: int, start: int, rows: Array, log: Array) -> None:
    """`fast.play`, with experts among the players."""
    opening = fast.field_of(pasture.start(len(bots)))
    _play(opening, records(fast.FIELD), *mind(), bots, seed, start, rows, log)
