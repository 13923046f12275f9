"""Rebuilds the nets of La ferme de by TD(λ) self-play: python -m training.ferme general, then classic, then gain."""

import dataclasses
import json
import string
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np

from farmwidgets import games
from farmwidgets.analysis.reviews import Review
from farmwidgets.analysis.simulation import lineup
from farmwidgets.core.compiled import Array, Record, below, integer, jit, records, stream, struct
from farmwidgets.core.net import FEATURES
from farmwidgets.core.strategy import GREEDY, RANDOM
from farmwidgets.games.ferme import coach, valuation
from farmwidgets.games.ferme.compiled import fast, search, value
from farmwidgets.games.ferme.layout import Card, Sheet
from training.fit import SelfPlay, fit, remember

FOLDER = Path(fast.__file__).parent / "nets"
TRACE = 0.6  # how much of the later turns goes into a target
ROWS = 400  # the most turns of a game that are kept
GAMES, GAMES_ON_A_SHEET = 100, 5  # in one round
BEAM = 4
LEARNER = 0  # the seat that plays by the net
SLIPS = 9  # the seed's stream that says which turns are random
GAIN_SEED, GAIN_GAMES, TRIAL_GAINS = 777, 200, (1.0, 1.04)  # the benchmarks and the tests use other seeds
CLASSIC, SHORT = games.layout_for("ferme"), games.layout_for("ferme", "short")
NOTE = struct(
    score="f8",  # before the roll
    best="f8",  # the value of the best turn after the roll
    reached="f8",  # the value of the turn that was played
    slipped="?",  # whether that turn was random
)


def random_card(rng: np.random.Generator, rate: int) -> Card:
    """A card that pays about `rate` points for a seed."""
    wants = rng.integers(1, rng.integers(2, 6), 5)
    crops = rng.choice([1, 2, 2, 3, 3, 5])
    wants[crops:] = 0
    wants = rng.permutation(wants)
    price = int(wants.sum() * rate * rng.uniform(0.7, 1.3))
    return Card(tuple(wants), price, int(price * rng.uniform(0.4, 0.9)))


def random_sheet(rng: np.random.Generator) -> Sheet:
    count = rng.integers(2, 13)
    if rng.random() < 0.05:
        count += 8
    largest = rng.choice([3, 4, 6, 6, 8, 14])
    smallest = 2 if rng.random() < 0.6 else 1
    sizes = rng.integers(smallest, largest + 1, count)
    rate = rng.choice([2, 3, 3, 4, 7])
    return dataclasses.replace(
        CLASSIC,
        rows=tuple(letter * size for letter, size in zip(string.ascii_uppercase, sizes, strict=False)),
        cards=tuple(random_card(rng, rate) for _ in range(8)),
        cards_dealt=rng.integers(1, 7),
        speakers=rng.integers(0, 6),
        cats=rng.integers(0, 6),
        harvest_boxes=max(1, count + rng.choice([0, 0, 0, 0, 1, -1, -2, -count // 2])),
        market_boxes=rng.integers(1, 6),
    )


def any_sheet(rng: np.random.Generator) -> Sheet:
    """A bundled sheet one time in four, and otherwise a random one."""
    bundled = [CLASSIC, SHORT]
    return bundled[rng.integers(len(bundled))] if rng.random() < 0.25 else random_sheet(rng)


@jit
def episode(
    common: Record,
    farms: Array,
    net: Record,
    pool: Array,
    random: Array,
    greedy: Array,
    clocks: Array,
    seed: int,
    slips: int,
    features: Array,
    notes: Array,
) -> int:
    """The learner plays by the net against greedy rivals, with a random turn `slips` times in 10.

    Each turn gets a row of `features` and a note. Returns how many there are.
    """
    me, no_log = farms[LEARNER], greedy[:0]
    fast.begin(common, farms, seed, no_log)
    search.read_clocks(common, farms, pool, greedy, clocks)
    common.clock = clocks[LEARNER]
    row, over = 0, False
    while row < len(features) and not over:
        note = notes[row]
        value.worth(common, me, net)
        remember(net, features[row])
        note.score = me.score
        fast.roll(common, farms, no_log)
        for seat in range(LEARNER + 1, len(farms)):
            fast.simple_turn(common, farms[seat], seat, greedy, no_log)
        search.read_clocks(common, farms, pool, greedy, clocks)
        common.clock = clocks[LEARNER]
        search.search(common, me, net, pool, integer(BEAM))
        note.best = pool[search.BEST].value
        note.slipped = below(10, stream(seed, SLIPS), row) < slips
        if note.slipped:
            fast.simple_turn(common, me, integer(LEARNER), random, no_log)
        else:
            farms[LEARNER] = pool[search.BEST]
        over = fast.close_turn(common, farms) or me.out != 0
        note.reached = me.score if over else value.worth(common, me, net)
        row += 1
    return row


def targets_of(notes: Array, unit: float) -> list[float]:
    """What the net should have said before each turn of a game: the points still to come, in its unit."""
    final, targets = notes[-1]["reached"], []
    for score, best, reached, slipped in reversed(notes.tolist()):
        final = best if slipped else reached + TRACE * (final - reached)
        targets.append((final - score) / unit)
    return targets[::-1]


def self_play(pick_sheet: Callable[[np.random.Generator], Sheet]) -> SelfPlay:
    """Self-play on the sheets picked. Its figure is the mean score alone on the classic sheet, without slips."""
    random = np.array([RANDOM])
    greedy = np.array([GREEDY, *games.strategy("ferme").settings])
    pool = records(fast.FARM, search.POOL)
    features, notes = np.zeros((ROWS, FEATURES), np.float32), records(NOTE, ROWS)

    def play(net: Record, rng: np.random.Generator) -> tuple[Array, Array, float]:
        all_features, all_targets, scores = [], [], []
        for game in range(GAMES):
            if game % GAMES_ON_A_SHEET == 0:
                sheet = pick_sheet(rng)
                common = fast.common_of(sheet)
                common["unit"] = value.unit_of(sheet)
                common["scale"] = 1
            rivals = rng.choice([0, 0, 0, 0, 1, 1, 3])
            slips = rng.choice([0, 0, 0, 0, 1, 3, 9])
            farms, clocks = records(fast.FARM, 1 + rivals), np.zeros(1 + rivals)
            seed = rng.integers(2**62)
            rows = episode(common, farms, net, pool, random, greedy, clocks, seed, slips, features, notes)
            all_features.append(features[:rows].copy())
            all_targets += targets_of(notes[:rows], common["unit"])
            if sheet is CLASSIC and not rivals and not slips:
                scores.append(notes[rows - 1]["reached"])
        return np.concatenate(all_features), np.array(all_targets), np.mean(scores) if scores else np.nan

    return play


def fit_gain(count: int = GAIN_GAMES) -> float:
    """What the classic net's forecasts must be multiplied by, for the expert's own luck to average zero.

    A roll's true luck averages zero, so it is left out: what is fitted is the rest of `Review.luck`.
    That falls as the gain rises, and nearly in a straight line, so two trials place it.
    """
    experts = lineup("ferme", "expert", GAIN_SEED, None)
    matches = [experts.new_match(number).play_all(experts.compiled_moves(number)) for number in range(count)]

    def unexplained(gain: float) -> float:
        errors = []
        for match in matches:
            timeline = match.timeline
            audit = coach.Audit(timeline.positions[0], 0, gain)
            for begin, end in timeline.rounds():
                audit.follow(timeline.positions, timeline.moves, begin, end)
            errors.append(Review("", audit.steps).luck - sum(step.dice for step in audit.steps))
        return float(np.mean(errors))

    low, high = TRIAL_GAINS
    at_low, at_high = unexplained(low), unexplained(high)
    return low + (high - low) * at_low / (at_low - at_high)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    general, classic = FOLDER / "general.npz", FOLDER / "classic.npz"
    if sys.argv[1] == "general":
        fit(self_play(any_sheet), 4000, general)
    elif sys.argv[1] == "classic":
        fit(self_play(lambda rng: CLASSIC), 6000, classic, rate=6e-4, start=general)
        fit(self_play(lambda rng: CLASSIC), 12_000, classic, rate=4e-4, start=classic)
    else:
        valuation.GAIN_FILE.write_text(json.dumps({"lookahead_gain": round(fit_gain(), 4)}) + "\n", "utf-8")
