"""Many games, on any number of cores or machines, with one result for one seed."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import partial, reduce
from pathlib import Path
from typing import TypeVar

from farmwidgets.analysis.batches import Lineup
from farmwidgets.analysis.results import Comparison, Results, tally
from farmwidgets.core import dice
from farmwidgets.core.errors import FarmError, whole
from farmwidgets.core.game import Strategy
from farmwidgets.core.match import check_players
from farmwidgets.core.strategy import name_of
from farmwidgets.games import LayoutSource, as_strategy, layout_for

MAX_GAMES = 10**12
Players = str | Strategy | Sequence[str | Strategy]
T = TypeVar("T")


def lineup(game: str, strategies: Players, seed: dice.Seed, layout: LayoutSource) -> Lineup:
    listed = [strategies] if isinstance(strategies, str) or callable(strategies) else strategies
    return Lineup(
        layout_for(game, layout), [as_strategy(game, player) for player in listed], dice.seed_number(seed)
    )


def simulate(
    game: str,
    strategies: Players,
    games: int = 1000,
    seed: dice.Seed = 0,
    layout: LayoutSource = None,
    *,
    workers: int | None = None,
    executor: Executor | None = None,
    save: str | os.PathLike[str] | None = None,
) -> Results:
    """Play `games` games with one strategy in each seat: a name, or a function of the position and its moves.

    Built-in strategies use `workers` threads, by default one for each core, or else any `executor`.
    `save` is a folder that gets every game as a file.
    """
    players = lineup(game, strategies, seed, layout)
    check_players(players.layout, len(players.strategies))
    whole(games, "games", 1, MAX_GAMES)
    folder = None if save is None else _empty_folder(Path(save))
    if players.compiled and executor is None:
        players.rows(range(0))  # loads the compiled code, which is no part of playing
    began = time.perf_counter()
    results = reduce(
        Results._plus,
        _spread(partial(_simulated, players, folder, len(str(games))), players, games, workers, executor),
    )
    results.seconds = time.perf_counter() - began
    return results


def compare(
    game: str,
    strategies: Sequence[str | Strategy],
    games: int = 1000,
    seed: dice.Seed = 0,
    layout: LayoutSource = None,
    *,
    workers: int | None = None,
    executor: Executor | None = None,
) -> Comparison:
    """Two strategies on the same dice, `games` times.

    In La ferme de each plays alone. In Chiyawa they race twice on each set of dice, with the seats swapped.
    """
    pair = lineup(game, strategies, seed, layout)
    if len(pair.strategies) != 2:
        raise FarmError("error.two_strategies")
    return reduce(
        Comparison._plus,
        _spread(partial(compared, pair), pair, whole(games, "games", 1, MAX_GAMES), workers, executor),
    )


def _simulated(players: Lineup, folder: Path | None, digits: int, games: range) -> Results:
    rows = players.saved_rows(games, folder, digits) if folder else players.rows(games)
    return Results._of([name_of(strategy) for strategy in players.strategies], rows)


def compared(pair: Lineup, games: range, other_seed: int | None = None) -> Comparison:
    """With `other_seed`, the second half of each pair has its own dice, which shows what pairing is worth."""
    alone, seeds = pair.layout.simultaneous, (pair.seed, pair.seed if other_seed is None else other_seed)
    if alone:
        first, second = (
            Lineup(pair.layout, [strategy], seed).rows(games)[:, 0]
            for strategy, seed in zip(pair.strategies, seeds, strict=True)
        )
    else:
        swapped = Lineup(pair.layout, pair.strategies[::-1], seeds[1])
        first, second = (pair.rows(games)[:, 2:4] + swapped.rows(games)[:, 3:1:-1]).T
    names = [name_of(strategy) for strategy in pair.strategies]
    return Comparison(
        names, "score" if alone else "win_rate", tally(first), tally(second), tally(first - second)
    )


def _empty_folder(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as cause:
        raise FarmError("file.unwritable", path=str(folder), cause=cause.strerror) from None
    if any(folder.glob("game-*.json")):
        raise FarmError("error.folder_used", path=str(folder))
    return folder.absolute()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _spread(
    work: Callable[[range], T], players: Lineup, games: int, workers: int | None, executor: Executor | None
) -> Iterator[T]:
    """The results of `work` on batches of the games. Only a few batches exist at a time."""
    width = whole(workers, "workers", 1, 4096) if workers is not None else 64 if executor else cores()
    size = min(-(-games // width), 10 if players.slow else 20_000 // len(players.strategies))
    batches = (range(start, min(start + size, games)) for start in range(0, games, size))
    if executor is None and (width == 1 or not players.compiled):
        yield from map(work, batches)
        return
    pool = executor or ThreadPoolExecutor(width)
    running: deque[Future[T]] = deque()
    try:
        for batch in batches:
            running.append(pool.submit(work, batch))
            if len(running) > 2 * width:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()
    finally:
        for future in running:
            future.cancel()
        if executor is None:
            pool.shutdown(wait=False)
