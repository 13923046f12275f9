"""Rebuilds Chiyawa's net by self-play with the luck taken out of the returns: python -m training.chiyawa"""

from pathlib import Path

import numpy as np

from farmwidgets import games
from farmwidgets.core.compiled import Array, Record, below, jit
from farmwidgets.core.net import FEATURES
from farmwidgets.games.chiyawa.compiled import fast, search
from farmwidgets.games.chiyawa.layout import Pasture
from training.fit import fit, remember

TRACE, ROWS = 0.8, 400


def random_pasture(rng) -> Pasture:
    width, height, grass = rng.integers(3, 12), rng.integers(3, 12), rng.uniform(0.25, 0.6)
    cells = rng.choice(list("G~."), (height, width), p=[grass, 0.07, 0.93 - grass])
    cells[[0, 0, -1, -1], [0, -1, 0, -1]] = "G"
    rows = ["#" + "".join(row) + "#" for row in cells]
    fence = "#" * (1 + width // 2) + "{}" + "#" * (width - width // 2)
    animals = rng.integers(1, min((cells == "G").sum() // 2, 14) + 1)
    return Pasture("random", int(animals), (fence.format(2), *rows, fence.format(1)))


@jit
def episode(
    f: Record, net: Record, fields: Array, s: Record, seed: int, slips: int, x: Array, notes: Array
) -> int:
    """Each row of notes: who rolls, seat 0's chance, that chance one roll deeper, and whether the move was random."""
    no_log, me, row = s.moves[0][:0], np.int64(0), 0
    fast.seed_field(f, seed)
    while row < len(x) and not f.finished:
        notes[row, 0], notes[row, 1] = f.seat, search.chance(f, me, me + 1, net, s)
        remember(net, x[row])
        notes[row, 2], notes[row, 3] = (
            search.foresee(f, me, me + 1, net, fields, s),
            below(10, f.choice_key, row) < slips,
        )
        fast.roll(f, no_log)
        while f.roll:
            if notes[row, 3]:
                s.best = s.moves[0, below(fast.legal(f, s.moves[0]), f.choice_key, ROWS + row)]
            else:
                search.best_turn(f, me, net, fields, s)
            fast.apply(f, s.best)
        row += 1
    return row


def self_play(net, rng):
    x, notes = np.zeros((ROWS, FEATURES), np.float32), np.zeros((ROWS, 4))
    xs, ys, lengths = [], [], []
    for name in ["classic"] * 9 + ["short"] * 3 + [None] * 8:
        field = fast.field_of((games.layout_for("chiyawa", name) if name else random_pasture(rng)).start(2))
        slips = rng.choice([0, 0, 0, 1, 5])
        rows = episode(field, net, *search.scratch(), rng.integers(2**62), slips, x, notes)
        surprise, targets = 0.0, []
        for seat, value, deeper, slipped in notes[:rows][::-1].tolist():
            target = min(max(deeper + (0 if slipped else TRACE * surprise), 0), 1)
            surprise = target - value
            targets.append(1 - target if seat else target)
        xs.append(x[:rows].copy())
        ys += targets[::-1]
        lengths += [rows] * int(name == "classic" and not slips)
    return np.concatenate(xs), np.array(ys), np.mean(lengths) if lengths else np.nan


if __name__ == "__main__":
    fit(self_play, 3000, Path(fast.__file__).with_name("net.npz"), logistic=True)
