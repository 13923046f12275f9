"""The expert: it searches each turn over the learned value, and settles close calls one roll deeper."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from farmwidgets.core import net as nets
from farmwidgets.core.compiled import Array, Record, bits, integer, jit, records, stream
from farmwidgets.core.dice import GAMES
from farmwidgets.core.game import Move
from farmwidgets.core.layouts import parse
from farmwidgets.core.strategy import EXPERT, GREEDY
from farmwidgets.games.ferme import bots
from farmwidgets.games.ferme.compiled import fast, search
from farmwidgets.games.ferme.compiled.value import ALONE, unit_of, worth
from farmwidgets.games.ferme.layout import Sheet, read
from farmwidgets.games.ferme.rules import DONE, Farm, Position

_HERE = Path(__file__).parent
_CLASSIC = read(parse((_HERE.parent / "layouts" / "classic.toml").read_bytes()))
_GREEDY = np.array([[GREEDY, *(setting.default for setting in bots.SETTINGS)]] * _CLASSIC.players[-1])


class Mind:
    """The value and the search for one sheet, with their working memory. One for each thread."""

    def __init__(self, sheet: Sheet, scale: float | None = None) -> None:
        self.classic = classic = (sheet.sizes, sheet.cards) == (_CLASSIC.sizes, _CLASSIC.cards) and all(
            getattr(sheet, key) == getattr(_CLASSIC, key)
            for key in ("speakers", "cats", "harvest_boxes", "market_boxes", "cards_dealt")
        )
        self.sheet, self.table = sheet, fast.table_of(sheet)
        self.net = nets.load(_HERE / "nets" / ("classic.npz" if classic else "general.npz"))
        self.pool, self.finalists = records(fast.FARM, search.POOL), records(fast.FARM, search.FINALISTS)
        self.table["unit"], self.table["clock"] = unit_of(sheet), ALONE
        self.table["scale"] = 1 if classic else scale or _calibration(sheet)

    def see(self, position: Position, seat: int, farm: Farm | None = None) -> Record:
        """Set the market and the clock as this seat finds them, and return its farm."""
        packed = fast.farms_of(position, self.table, [farm or position.farms[seat]])[0]
        self.table["clock"] = _clocks(
            position.layout,
            position.market,
            position.turned,
            position.at_roll if position.thinking else position.farms,
        )[seat]
        return packed

    def worth(self, farm: Record) -> float:
        return worth(self.table, farm, self.net)

    def foresee(self, farm: Record) -> float:
        return search.foresee(self.table, farm, self.net, self.pool, search.NARROW)

    def best(self, farm: Record, width: int = search.WIDE) -> Record:
        """The farm after the best rest of its turn, with its `value` and its plan."""
        search.search(self.table, farm, self.net, self.pool, width)
        return self.pool[:1].copy()[0]

    def decide(self, farm: Record) -> Record:
        chosen = search.decide(self.table, farm, self.net, self.pool, self.finalists)
        return self.finalists.copy()[chosen]

    def plan(self, farm: Record, seat: int) -> list[Move]:
        return [fast.decode(self.sheet, seat << 16 | int(move)) for move in farm["plan"][: farm["steps"]]]

    def play_out(self, farms: Array, seat: int, seeds: range) -> Array:
        """The seat's final scores over imagined dice, without the lookahead, against greedy players."""
        scores = np.zeros(len(seeds))
        _play_out(self.table, farms, farms.copy(), seat, self.net, self.pool, _GREEDY, seeds.start, scores)
        return scores


@lru_cache(64)
def _clocks(
    sheet: Sheet, market: tuple[int, ...], turned: frozenset[int], farms: tuple[Farm, ...]
) -> list[float]:
    table, clocks = fast.table_of(sheet), np.zeros(len(farms))
    packed = fast.farms_of(Position(sheet, farms, market, turned), table)
    search.read_clocks(table, packed, packed[:1].copy(), _GREEDY, clocks)
    return clocks.tolist()


@lru_cache(16)
def _calibration(sheet: Sheet) -> float:
    """What the general net's forecasts must be multiplied by, to match its own play on this sheet."""
    mind, farms, forecast, scored = Mind(sheet, 1.0), records(fast.FARM), 0.0, 0.0
    games = max(1, min(200, 20_000 // (sum(sheet.sizes.values()) * len(sheet.sizes) * 10)))
    for deal in range(8):
        fast.begin(mind.table, farms, deal, _GREEDY[0, :0])
        forecast += mind.worth(farms[0])
        scored += mind.play_out(farms, 0, range(deal * games, (deal + 1) * games)).mean()
    return min(max(scored / max(forecast, 1), 0.3), 3)


def choose(position: Position, moves: list[Move]) -> Move:
    seat, mind = moves[0].seat or 0, Mind(position.layout)
    farm = mind.see(position, seat)
    if not search.race_games(mind.table, position.seats):
        return mind.plan(mind.decide(farm), seat)[0]
    rivals = fast.farms_of(position, mind.table, position.at_roll)
    best = search.race(mind.table, farm, seat, rivals, rivals.copy(), mind.net, mind.pool, _GREEDY)
    return mind.plan(mind.pool[best], seat)[0]


@jit
def _play_out(
    t: Record,
    start: Array,
    farms: Array,
    seat: int,
    net: Record,
    pool: Array,
    greedy: Array,
    seed: int,
    scores: Array,
) -> None:
    turned, clock, no_log = t.turned, t.clock, greedy[0, :0]
    for game in range(len(scores)):
        fast.seed_table(t, -1000 - seed - game)
        for other in range(len(farms)):
            farms[other] = start[other]
        while True:
            for other in range(len(farms)):
                if other != seat:
                    fast.simple_turn(t, farms[other], other, greedy, no_log)
                elif farms[seat].stage != DONE:
                    search.search(t, farms[seat], net, pool, integer(search.NARROW))
                    farms[seat] = pool[0]
            if fast.close_turn(t, farms) or farms[seat].out:
                break
            t.clock = max(search.tick(t.clock), 0.5)
            fast.roll(t, farms, no_log)
        scores[game], t.turned, t.clock = farms[seat].score, turned, clock


@jit
def _play(
    t: Record,
    farms: Array,
    net: Record,
    pool: Array,
    finalists: Array,
    copies: Array,
    clocks: Array,
    greedy: Array,
    players: Array,
    seed: int,
    start: int,
    rows: Array,
    log: Array,
) -> None:
    for game in range(len(rows)):
        fast.begin(t, farms, bits(stream(seed, GAMES), start + game), log)
        while not fast.close_turn(t, farms):
            fast.roll(t, farms, log)
            search.read_clocks(t, farms, pool, greedy, clocks)
            for seat in range(len(farms)):
                copies[0, seat] = farms[seat]
            for seat in range(len(farms)):
                if players[seat, 0] != EXPERT or farms[seat].out:
                    fast.simple_turn(t, farms[seat], seat, players, log)
                    continue
                t.clock = clocks[seat]
                if search.race_games(t, len(farms)):
                    farms[seat] = pool[
                        search.race(t, farms[seat], seat, copies[0], copies[1], net, pool, greedy)
                    ]
                else:
                    farms[seat] = finalists[search.decide(t, farms[seat], net, pool, finalists)]
                for step in range(farms[seat].steps):
                    fast.record(t, log, seat, integer(farms[seat].plan[step]))
        fast.tell(t, farms, rows[game])


def play(sheet: Sheet, players: Array, seed: int, start: int, rows: Array, log: Array) -> None:
    """`fast.play`, with experts among the players."""
    mind, farms, clocks = Mind(sheet), records(fast.FARM, len(players)), np.zeros(len(players))
    _play(
        mind.table,
        farms,
        mind.net,
        mind.pool,
        mind.finalists,
        np.stack([farms, farms]),
        clocks,
        _GREEDY,
        players,
        seed,
        start,
        rows,
        log,
    )
