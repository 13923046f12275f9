"""Rebuilds the nets of La ferme de by TD(λ) self-play: python -m training.ferme general, then classic."""

import dataclasses
import sys
from pathlib import Path

import numpy as np

from farmwidgets import games
from farmwidgets.core.compiled import Array, Record, below, jit, records, stream
from farmwidgets.core.net import FEATURES
from farmwidgets.core.strategy import GREEDY, RANDOM
from farmwidgets.games.ferme.compiled import fast, search, value
from farmwidgets.games.ferme.layout import Card, Sheet
from training.fit import fit, remember

FOLDER = Path(fast.__file__).parent / "nets"
TRACE, ROWS = 0.6, 400
CLASSIC = games.layout_for("ferme")


def random_sheet(rng) -> Sheet:
    count, largest = rng.integers(2, 13) + 8 * (rng.random() < 0.05), rng.choice([3, 4, 6, 6, 8, 14])
    sizes = rng.integers(1 + (rng.random() < 0.6), largest + 1, count)
    cards, rate = [], rng.choice([2, 3, 3, 4, 7])
    for _ in range(8):
        wants = rng.permutation(
            rng.integers(1, rng.integers(2, 6), 5) * (np.arange(5) < rng.choice([1, 2, 2, 3, 3, 5]))
        )
        price = int(wants.sum() * rate * rng.uniform(0.7, 1.3))
        cards.append(Card(tuple(wants), price, int(price * rng.uniform(0.4, 0.9))))
    return dataclasses.replace(
        CLASSIC,
        rows=tuple(chr(65 + e) * size for e, size in enumerate(sizes)),
        cards=tuple(cards),
        cards_dealt=rng.integers(1, 7),
        speakers=rng.integers(0, 6),
        cats=rng.integers(0, 6),
        harvest_boxes=max(1, count + rng.choice([0, 0, 0, 0, 1, -1, -2, -count // 2])),
        market_boxes=rng.integers(1, 6),
    )


@jit
def episode(
    t: Record,
    farms: Array,
    net: Record,
    pool: Array,
    bots: Array,
    clocks: Array,
    seed: int,
    slips: int,
    x: Array,
    notes: Array,
) -> int:
    """Seat 0 plays by the net against greedy rivals, with a random turn `slips` times in 10.

    Each row of notes: the score, the best value after the next roll, the value then reached, and whether it slipped.
    """
    no_log, me, row = bots[0, :0], farms[0], 0
    fast.begin(t, farms, seed, no_log)
    search.read_clocks(t, farms, pool, bots[1:], clocks)
    t.clock = clocks[0]
    while row < len(x):
        value.worth(t, me, net)
        remember(net, x[row])
        notes[row, 0] = me.score
        fast.roll(t, farms, no_log)
        for seat in range(1, len(farms)):
            fast.simple_turn(t, farms[seat], seat, bots, no_log)
        search.read_clocks(t, farms, pool, bots[1:], clocks)
        t.clock = clocks[0]
        search.search(t, me, net, pool, np.int64(4))
        notes[row, 1], notes[row, 3] = pool[0].value, below(10, stream(seed, 9), row) < slips
        if notes[row, 3]:
            fast.simple_turn(t, me, np.int64(0), bots, no_log)
        else:
            farms[0] = pool[0]
        over = fast.close_turn(t, farms) or me.out
        notes[row, 2] = me.score if over else value.worth(t, me, net)
        row += 1
        if over:
            break
    return row


def self_play(pick_sheet):
    greedy = [GREEDY, *games.strategy("ferme").settings]
    bots, pool, clocks = (
        np.array([[RANDOM, 0, 0, 0, 0], *[greedy] * 4]),
        records(fast.FARM, search.POOL),
        np.zeros(5),
    )
    x, notes = np.zeros((ROWS, FEATURES), np.float32), np.zeros((ROWS, 4))

    def play(net, rng):
        xs, ys, scores = [], [], []
        for game in range(100):
            if game % 5 == 0:
                sheet = pick_sheet(rng)
                table = fast.table_of(sheet)
                table["unit"], table["scale"] = value.unit_of(sheet), 1
            rivals, slips = rng.choice([0, 0, 0, 0, 1, 1, 3]), rng.choice([0, 0, 0, 0, 1, 3, 9])
            rows = episode(
                table,
                records(fast.FARM, 1 + rivals),
                net,
                pool,
                bots,
                clocks,
                rng.integers(2**62),
                slips,
                x,
                notes,
            )
            final, targets = notes[rows - 1, 2], []
            for score, best, reached, slipped in notes[:rows][::-1].tolist():
                final = best if slipped else reached + TRACE * (final - reached)
                targets.append((final - score) / table["unit"])
            xs.append(x[:rows].copy())
            ys += targets[::-1]
            if sheet is CLASSIC and not rivals and not slips:
                scores.append(notes[rows - 1, 2])
        return np.concatenate(xs), np.array(ys), np.mean(scores) if scores else np.nan

    return play


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    if sys.argv[1] == "general":
        known = [CLASSIC, games.layout_for("ferme", "short")]
        fit(
            self_play(lambda rng: known[rng.integers(2)] if rng.random() < 0.25 else random_sheet(rng)),
            4000,
            FOLDER / "general.npz",
        )
    else:
        fit(
            self_play(lambda rng: CLASSIC),
            6000,
            FOLDER / "classic.npz",
            rate=6e-4,
            start=FOLDER / "general.npz",
        )
