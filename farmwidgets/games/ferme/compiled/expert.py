"""The expert: it searches each turn over the learned value, and settles close calls one roll deeper."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from farmwidgets.core import net as nets
from farmwidgets.core.compiled import KIND, Array, Record, bits, integer, jit, records, seed_dice, stream
from farmwidgets.core.dice import GAMES
from farmwidgets.core.game import Move
from farmwidgets.core.layout_files import bundled
from farmwidgets.core.strategy import EXPERT, GREEDY
from farmwidgets.games.ferme import bots
from farmwidgets.games.ferme.compiled import fast, search
from farmwidgets.games.ferme.compiled.value import ALONE, unit_of, worth
from farmwidgets.games.ferme.layout import Sheet, read
from farmwidgets.games.ferme.rules import DONE, Farm, Position

_HERE = Path(__file__).parent
NETS = _HERE / "nets"
_CLASSIC = read(bundled(_HERE.parent / "layouts", "classic"))
# The usual greedy bot's row.
GREEDY_BOT = np.array([GREEDY, *(setting.default for setting in bots.SETTINGS)], np.int64)
_NO_LOG = np.zeros(0, np.int64)
_PLAY_OUT_SEED = -1000  # imagined games count down from this seed
_CALIBRATION_DEALS = 8
_LEAST_SCALE, _MOST_SCALE = 0.3, 3


def _is_classic(sheet: Sheet) -> bool:
    """Whether the sheet plays as the classic one does, whatever its names and shapes."""
    keys = ("sizes", "cards", "speakers", "cats", "harvest_boxes", "market_boxes", "cards_dealt")
    return all(getattr(sheet, key) == getattr(_CLASSIC, key) for key in keys)


class Mind:
    """The value and the search for one sheet, with their working memory. One for each thread."""

    def __init__(self, sheet: Sheet, scale: float | None = None) -> None:
        self.sheet = sheet
        self.classic = _is_classic(sheet)
        self.net = nets.load(NETS / ("classic.npz" if self.classic else "general.npz"))
        self.pool = records(fast.FARM, search.POOL)
        self.finalists = records(fast.FARM, search.FINALISTS)
        self.common = fast.common_of(sheet)
        self.common["unit"] = unit_of(sheet)
        self.common["clock"] = ALONE
        self.common["scale"] = 1 if self.classic else (scale or _calibration(sheet))

    def pack(self, position: Position, farm: Farm) -> Record:
        """Set the market as in the position, and return the farm as a record."""
        return fast.farms_of(position, self.common, [farm])[0]

    def see(self, position: Position, seat: int, farm: Farm | None = None) -> Record:
        """Set the market and the clock as this seat finds them, and return its farm, or `farm`, as a record."""
        farms = position.at_roll if position.thinking else position.farms
        self.common["clock"] = _clocks(position.layout, position.market, position.turned, farms)[seat]
        return self.pack(position, farm or position.farms[seat])

    def worth(self, farm: Record) -> float:
        """The expected final score of a farm between turns."""
        return worth(self.common, farm, self.net)

    def foresee(self, farm: Record) -> float:
        """`worth`, one roll deeper."""
        return search.foresee(self.common, farm, self.net, self.pool, search.NARROW)

    def best(self, farm: Record, width: int = search.WIDE) -> Record:
        """The farm after the best rest of its turn, with its `value` and its plan."""
        search.search(self.common, farm, self.net, self.pool, width)
        return self.pool[search.BEST].copy()

    def best_few(self, farm: Record, most: int) -> list[Record]:
        """Return the farm after each of the best different ways to finish its turn."""
        count = search.search(self.common, farm, self.net, self.pool, search.WIDE)
        return [*self.pool[: min(count, most)].copy()]

    def best_after(self, position: Position, seat: int, move: Move, width: int = search.WIDE) -> Record:
        """`best`, for the seat's farm once it has played this move."""
        return self.best(self.see(position, seat, position.play(move).farms[seat]), width)

    def decide(self, position: Position, seat: int) -> Record:
        """The seat's farm after the turn that the expert plays, with its plan."""
        farm = self.see(position, seat)
        if not search.race_games(self.common, position.seats):
            slot = search.decide(self.common, farm, self.net, self.pool, self.finalists)
            return self.finalists[slot].copy()
        at_roll = fast.farms_of(position, self.common, position.at_roll)
        slot = search.race(self.common, farm, seat, at_roll, at_roll.copy(), self.net, self.pool, GREEDY_BOT)
        return self.pool[slot].copy()

    def decide_among(self, position: Position, seat: int, moves: list[Move]) -> Move:
        """The move that starts the best turn. The turns are weighed as `decide` weighs its own."""
        turns = {move: self.best_after(position, seat, move) for move in moves}
        ranked = sorted(turns, key=lambda move: -turns[move]["value"])[: search.RACERS]
        for slot, move in enumerate(ranked):
            self.pool[slot] = turns[move]
        if not search.race_games(self.common, position.seats):
            return ranked[search.settle(self.common, self.net, self.pool, len(ranked), self.finalists)]
        racers = self.pool[: len(ranked)]
        at_roll = fast.farms_of(position, self.common, position.at_roll)
        return ranked[search.race_winner(self.common, racers, seat, at_roll, at_roll.copy(), GREEDY_BOT)]

    def plan(self, farm: Record, seat: int) -> list[Move]:
        """The moves by which the search reached this farm."""
        moves = farm["plan"][: farm["steps"]].tolist()
        return [fast.spell(self.sheet, seat, move) for move in moves]

    def play_out(self, farms: Array, seat: int, seeds: range) -> Array:
        """The seat's final scores over imagined dice, against greedy players.

        It plays by the net without the lookahead, or greedily too on a large sheet.
        """
        scores, by_net = np.zeros(len(seeds)), not search.is_large(self.sheet)
        _play_out(
            self.common,
            farms,
            farms.copy(),
            seat,
            by_net,
            self.net,
            self.pool,
            GREEDY_BOT,
            seeds.start,
            scores,
        )
        return scores


@lru_cache(64)
def _clocks(
    sheet: Sheet, market: tuple[int, ...], turned: frozenset[int], farms: tuple[Farm, ...]
) -> list[float]:
    """For each seat, the turns after this one until another player is expected to end the game."""
    (common, packed), clocks = fast.table_of(sheet, market, turned, farms), np.zeros(len(farms))
    search.read_clocks(common, packed, records(fast.FARM), GREEDY_BOT, clocks)
    return clocks.tolist()


@lru_cache(16)
def _calibration(sheet: Sheet) -> float:
    """What the general net's forecasts must be multiplied by, to match imagined games on this sheet."""
    mind, farms = Mind(sheet, scale=1.0), records(fast.FARM)
    effort = sum(sheet.sizes.values()) * len(sheet.sizes)  # a game's time grows with cells and enclosures
    games = max(1, min(200, 2000 // effort))
    forecast = scored = 0.0
    for deal in range(_CALIBRATION_DEALS):
        fast.begin(mind.common, farms, deal, _NO_LOG)
        forecast += mind.worth(farms[0])
        scored += mind.play_out(farms, 0, range(deal * games, (deal + 1) * games)).mean()
    scale = scored / max(forecast, 1)
    return min(max(scale, _LEAST_SCALE), _MOST_SCALE)


def choose(position: Position, moves: list[Move]) -> Move:
    """The expert's choice among `moves`, for the seat of the first of them."""
    seat, mind = moves[0].seat or 0, Mind(position.layout)
    wanted = mind.plan(mind.decide(position, seat), seat)[0]
    if wanted in moves:
        return wanted
    return mind.decide_among(position, seat, [move for move in position.moves_for(seat) if move in moves])


@jit
def _play_out(
    common: Record,
    start: Array,
    farms: Array,
    seat: int,
    by_net: bool,
    net: Record,
    pool: Array,
    greedy: Array,
    seed: int,
    scores: Array,
) -> None:
    """Fill `scores` with the seat's results in imagined games from `start`. `farms` is working memory."""
    turned, clock = common.turned, common.clock
    no_log = greedy[:0]
    for game in range(len(scores)):
        seed_dice(common, _PLAY_OUT_SEED - seed - game)
        for other in range(len(farms)):
            farms[other] = start[other]
        while True:
            for other in range(len(farms)):
                if other != seat or not by_net:
                    fast.simple_turn(common, farms[other], other, greedy, no_log)
                elif farms[seat].stage != DONE:
                    search.search(common, farms[seat], net, pool, integer(search.NARROW))
                    farms[seat] = pool[search.BEST]
            if fast.close_turn(common, farms) or farms[seat].out:
                break
            common.clock = max(search.tick(common.clock), search.LAST_TURN)
            fast.roll(common, farms, no_log)
        scores[game] = farms[seat].score
        common.turned, common.clock = turned, clock


@jit
def _play(
    common: Record,
    farms: Array,
    net: Record,
    pool: Array,
    finalists: Array,
    at_roll: Array,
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
        fast.begin(common, farms, bits(stream(seed, GAMES), start + game), log)
        while not fast.close_turn(common, farms):
            fast.roll(common, farms, log)
            search.read_clocks(common, farms, copies, greedy, clocks)
            for seat in range(len(farms)):
                at_roll[seat] = farms[seat]
            for seat in range(len(farms)):
                farm = farms[seat]
                if players[seat, KIND] != EXPERT or farm.out:
                    fast.simple_turn(common, farm, seat, players[seat], log)
                    continue
                common.clock = clocks[seat]
                if search.race_games(common, len(farms)):
                    slot = search.race(common, farm, seat, at_roll, copies, net, pool, greedy)
                    farms[seat] = pool[slot]
                else:
                    slot = search.decide(common, farm, net, pool, finalists)
                    farms[seat] = finalists[slot]
                for step in range(farms[seat].steps):
                    fast.record(common, log, seat, integer(farms[seat].plan[step]))
        fast.write_result(common, farms, rows[game])


def play(sheet: Sheet, players: Array, seed: int, start: int, rows: Array, log: Array) -> None:
    """`fast.play`, with experts among the players."""
    mind, farms = Mind(sheet), records(fast.FARM, len(players))
    at_roll, copies, clocks = farms.copy(), farms.copy(), np.zeros(len(players))
    _play(
        mind.common,
        farms,
        mind.net,
        mind.pool,
        mind.finalists,
        at_roll,
        copies,
        clocks,
        GREEDY_BOT,
        players,
        seed,
        start,
        rows,
        log,
    )
