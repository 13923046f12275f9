"""The expert: it weighs each move by the learned chance of winning, one roll deeper."""

from pathlib import Path

from farmwidgets.core import net as nets
from farmwidgets.core.compiled import Array, Record, bits, integer, jit, records, stream
from farmwidgets.core.dice import GAMES
from farmwidgets.core.game import Move
from farmwidgets.core.strategy import EXPERT
from farmwidgets.games.chiyawa.compiled import fast, search
from farmwidgets.games.chiyawa.layout import Pasture
from farmwidgets.games.chiyawa.rules import Position


def mind() -> tuple[Record, Array, Record]:
    """The net and the search's working memory. One for each thread."""
    return nets.load(Path(__file__).with_name("net.npz")), *search.scratch()


@jit
def _move(f: Record, net: Record, fields: Array, s: Record) -> int:
    if f.finished < f.seats - 1:
        return search.decide(f, net, fields, s)
    on = integer(1)  # the last player has nobody to race, and plays greedily
    return fast.greedy_move(f, s.moves[0], fast.legal(f, s.moves[0]), on - 1, on, on)


def choose(position: Position, moves: list[Move]) -> Move:
    return fast.decode(position.layout, position.seat << 24 | _move(fast.field_of(position), *mind()))


@jit
def _play(
    opening: Record,
    games: Array,
    net: Record,
    fields: Array,
    s: Record,
    bots: Array,
    seed: int,
    start: int,
    rows: Array,
    log: Array,
) -> None:
    f = games[0]
    for game in range(len(rows)):
        games[0] = opening
        fast.seed_field(f, bits(stream(seed, GAMES), start + game))
        while fast.going(f):
            if f.roll:
                move = (
                    _move(f, net, fields, s)
                    if bots[f.seat, 0] == EXPERT
                    else fast.simple_move(f, bots, s.moves[0])
                )
                fast.record(f, log, f.seat, move)
                fast.apply(f, move)
            else:
                fast.roll(f, log)
        fast.tell(f, rows[game])


def play(pasture: Pasture, bots: Array, seed: int, start: int, rows: Array, log: Array) -> None:
    """`fast.play`, with experts among the players."""
    _play(fast.field_of(pasture.start(len(bots))), records(fast.FIELD), *mind(), bots, seed, start, rows, log)
