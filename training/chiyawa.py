"""Rebuilds Chiyawa's net by self-play with the luck taken out of the returns: python -m training.chiyawa"""

from pathlib import Path

import numpy as np

from farmwidgets import games
from farmwidgets.core.compiled import Array, Record, below, integer, jit, records, seed_dice, struct
from farmwidgets.core.net import FEATURES
from farmwidgets.games.chiyawa.compiled import fast, search
from farmwidgets.games.chiyawa.layout import Pasture
from training.fit import fit, remember

PATH = Path(fast.__file__).with_name("net.npz")
TRACE = 0.8  # how much of the next position's surprise goes into a target
ROWS = 400  # the most rolls of a game that are kept
LAYOUTS = ["classic"] * 9 + ["short"] * 3 + [None] * 8  # the games of a round; None is a random board
NOTE = struct(
    seat="i8",  # who rolls
    value="f8",  # seat 0's chance before the roll
    deeper="f8",  # that chance, one roll deeper
    slipped="?",  # whether the move was random
)


def random_pasture(rng: np.random.Generator) -> Pasture:
    """A board for two, with grass in its corners."""
    width, height = rng.integers(3, 12), rng.integers(3, 12)
    grass = rng.uniform(0.25, 0.6)
    cells = rng.choice(list("G~."), (height, width), p=[grass, 0.07, 0.93 - grass])
    cells[0, 0] = cells[0, -1] = cells[-1, 0] = cells[-1, -1] = "G"
    rows = ["#" + "".join(row) + "#" for row in cells]
    fence = "#" * (1 + width // 2) + "{}" + "#" * (width - width // 2)
    most_animals = min(np.count_nonzero(cells == "G") // 2, 14)
    animals = rng.integers(1, most_animals + 1)
    return Pasture("random", int(animals), (fence.format(2), *rows, fence.format(1)))


@jit
def episode(
    field: Record,
    net: Record,
    copies: Array,
    work: Record,
    seed: int,
    slips: int,
    features: Array,
    notes: Array,
) -> int:
    """Both seats play by the net until one wins, with a random turn `slips` times in 10.

    Each roll gets a row of `features` and a note. Returns how many there are.
    """
    moves = work.moves[search.CHOICE]
    no_log = moves[:0]
    me, place = integer(0), integer(1)
    seed_dice(field, seed)
    row = 0
    while row < len(features) and not field.finished:
        note = notes[row]
        note.seat = field.seat
        note.value = search.chance(field, me, place, net, work)
        remember(net, features[row])
        note.deeper = search.foresee(field, me, place, net, copies, work)
        note.slipped = below(10, field.choice_key, row) < slips
        fast.roll(field, no_log)
        while field.roll:
            if note.slipped:
                pick = below(fast.legal(field, moves), field.choice_key, ROWS + row)
                fast.apply(field, moves[pick])
            else:
                search.best_turn(field, me, net, copies, work)
                fast.apply(field, work.best)
        row += 1
    return row


def targets_of(notes: Array) -> list[float]:
    """What the net should have said before each roll of a game: the chance of the player who rolls."""
    surprise, targets = 0.0, []
    for seat, value, deeper, slipped in reversed(notes.tolist()):
        target = deeper if slipped else deeper + TRACE * surprise
        target = min(max(target, 0), 1)
        surprise = target - value
        targets.append(target if seat == 0 else 1 - target)
    return targets[::-1]


def self_play(net: Record, rng: np.random.Generator) -> tuple[Array, Array, float]:
    """One round of games: their features, their targets, and the mean rolls of a classic game without slips."""
    features, notes = np.zeros((ROWS, FEATURES), np.float32), records(NOTE, ROWS)
    all_features, all_targets, lengths = [], [], []
    for name in LAYOUTS:
        pasture = games.layout_for("chiyawa", name) if name else random_pasture(rng)
        field = fast.field_of(pasture.start(2))
        slips = rng.choice([0, 0, 0, 1, 5])
        rows = episode(field, net, *search.scratch(), rng.integers(2**62), slips, features, notes)
        all_features.append(features[:rows].copy())
        all_targets += targets_of(notes[:rows])
        if name == "classic" and not slips:
            lengths.append(rows)
    return np.concatenate(all_features), np.array(all_targets), np.mean(lengths) if lengths else np.nan


if __name__ == "__main__":
    fit(self_play, 3000, PATH, logistic=True)
