"""Plays the test games of a layout with robots. It needs the compiled engines."""

import copy
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from farmwidgets import games
from farmwidgets.analysis.results import tally
from farmwidgets.analysis.simulation import compared, lineup
from farmwidgets.core.dice import Seed
from farmwidgets.core.game import Layout
from farmwidgets.workshop.designs.findings import (
    MOST_BARS,
    MOST_UNFINISHED,
    Changes,
    FairnessTest,
    Findings,
    Sums,
)

FIRST_BATCH, BATCH = 100, 500  # games, between two chances for a page to answer a tap
GAMES_FOR_EACH_LEAD = 4  # good play's lead is large, so it needs fewer games
USUAL_BARS = 30


class _Batch(NamedTuple):
    """A row for each game."""

    is_symmetric: bool
    finished: np.ndarray
    wins: np.ndarray
    rolls: np.ndarray
    scores: np.ndarray
    leads: np.ndarray  # these are of other games
    unused: list[str]


def _play(layout: Layout, seats: int, seed: Seed, numbers: range) -> _Batch:
    """Where all players share the dice, greedy robots would always tie, so random ones try the seats."""
    is_shared = games.of(layout).turns == "together"
    played, surveyed = lineup(layout.game, ["greedy"] * (1 if is_shared else seats), seed, layout).survey(
        numbers
    )
    if is_shared:
        played = lineup(layout.game, ["random"] * seats, seed, layout).play(numbers)
    fewer = range(*(-(-end // GAMES_FOR_EACH_LEAD) for end in (numbers.start, numbers.stop)))
    duel = compared(lineup(layout.game, ["greedy", "random"], seed, layout), fewer)
    leads = () if duel.unfinished else duel.gaps.elements()
    wins = played.wins / np.maximum(played.wins.sum(1, keepdims=True), 1)
    return _Batch(
        is_shared,
        played.finished == 1,
        wins,
        surveyed.rolls,
        surveyed.scores,
        np.array([*leads]),
        surveyed.unused,
    )


def _add(sums: Sums, values: np.ndarray) -> None:
    for power in range(3):
        sums[power] += float((values.astype(float) ** power).sum())


def _range(before: list[int], values: np.ndarray) -> list[int]:
    ends = [*before, int(values.min()), int(values.max())] if values.size else before
    return [min(ends), max(ends)] if ends else []


def _with(earlier: Findings | None, batch: _Batch) -> Findings:
    found: Findings = earlier or {
        "is_symmetric": batch.is_symmetric,
        "games": 0,
        "unfinished": 0,
        "wins": [0] * batch.wins.shape[1],
        "rolls": [0, 0, 0],
        "roll_range": [],
        "scores": [0, 0, 0],
        "score_range": [],
        "bar_width": _round_width(int(batch.scores.max())),
        "bars": {},
        "lead": [0, 0, 0],
        "unused": batch.unused,
    }
    rolls, scores, width = batch.rolls[batch.finished], batch.scores[batch.finished], found["bar_width"]
    found["games"] += len(batch.finished)
    found["unfinished"] += int((~batch.finished).sum())
    found["wins"] = (batch.wins.sum(0) + found["wins"]).tolist()
    _add(found["rolls"], rolls)
    _add(found["scores"], scores.mean(1))
    _add(found["lead"], batch.leads)
    found["roll_range"] = _range(found["roll_range"], rolls)
    found["score_range"] = _range(found["score_range"], scores)
    bars = tally(np.minimum(scores.ravel() // width, MOST_BARS - 1) * width)
    found["bars"] = dict(
        Counter(found["bars"]) + Counter({str(start): count for start, count in bars.items()})
    )
    unused = {*batch.unused}
    found["unused"] = [name for name in found["unused"] if name in unused]
    return found


def _round_width(highest: int) -> int:
    widths = (step * 10**power for power in range(9) for step in (1, 2, 5))
    return next(width for width in widths if width * USUAL_BARS >= highest)


def _with_changes(earlier: Changes | None, own: _Batch, other: _Batch) -> Changes:
    changes: Changes = earlier or {
        "wins": [[0, 0, 0] for _ in own.wins.T],
        "rolls": [0, 0, 0],
        "scores": [0, 0, 0],
    }
    both = own.finished & other.finished
    for sums, gains in zip(changes["wins"], (own.wins - other.wins)[both].T, strict=True):
        _add(sums, gains)
    _add(changes["rolls"], (own.rolls - other.rolls)[both])
    _add(changes["scores"], (own.scores - other.scores)[both].mean(1))
    return changes


def testing(
    layout: Layout,
    seats: int,
    seed: Seed,
    count: int,
    earlier: Layout | None = None,
    so_far: FairnessTest | None = None,
) -> Iterator[FairnessTest]:
    """Play `count` more games, and yield the test after each batch. An `earlier` version gets the same dice.

    It stops early on a board whose games do not end.
    """
    test = copy.deepcopy(so_far)
    start = test["own"]["games"] if test else 0
    last = start + count
    while start < last and not (test and test["own"]["unfinished"] >= MOST_UNFINISHED):
        is_slow = not test or any(one and one["unfinished"] for one in (test["own"], test["earlier"]))
        numbers = range(start, min(start + (FIRST_BATCH if is_slow else BATCH), last))
        own = _play(layout, seats, seed, numbers)
        before: Any = test or {}
        after: FairnessTest = {"own": _with(before.get("own"), own), "earlier": None, "changes": None}
        if earlier:
            other = _play(earlier, seats, seed, numbers)
            after["earlier"] = _with(before.get("earlier"), other)
            after["changes"] = _with_changes(before.get("changes"), own, other)
        test, start = after, numbers.stop
        yield after
