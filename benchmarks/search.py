"""What a far deeper search gains over La ferme de's expert: python benchmarks/search.py [GAMES]

Both play the same dice alone on the classic sheet. Each roll's luck, which averages zero whoever plays, is
taken out of the scores, so that fewer games are needed. A game takes about a minute.
"""

import statistics
import sys
import time
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1]))
from farmwidgets import games
from farmwidgets.core.compiled import integer, jit, records
from farmwidgets.games.ferme.compiled import fast, search
from farmwidgets.games.ferme.compiled.expert import Mind
from farmwidgets.games.ferme.rules import DONE, MUST_PLANT

FIRST_SEED = 7_000_000
NO_LOG = np.zeros(0, np.int64)


@jit
def two_rolls_deep(common, farm, net, pool, held):
    """The exact mean, over all rolls, of `foresee` after the best turn."""
    if farm.out or fast.ends_game(common, farm):
        return float(farm.score)
    farm.stage = MUST_PLANT
    total = 0.0
    for roll in range(len(search.HANDS)):
        farm.hand = search.HANDS[roll]
        search.search(common, farm, net, pool, integer(search.NARROW))
        held[0] = pool[search.BEST]
        total += search.CHANCES[roll] * search.foresee(common, held[0], net, pool, integer(search.NARROW))
    farm.stage = DONE
    return total


def expert_turn(mind, farm):
    """The farm after the turn, and what is expected of it beyond the expert's own turn."""
    slot = search.decide(mind.common, farm, mind.net, mind.pool, mind.finalists)
    return mind.finalists[slot].copy(), 0.0


def deep_turn(mind, farm):
    """The expert's close calls, weighed two rolls deep where it looks one."""
    usual, _ = expert_turn(mind, farm)
    count = min(search.search(mind.common, farm, mind.net, mind.pool, search.WIDE), search.FINALISTS)
    turns, held = mind.pool[:count].copy(), records(fast.FARM)
    close = turns[turns["value"] >= turns["value"][0] - search.CLOSE * mind.common["unit"]]
    if len(close) == 1:
        return usual, 0.0
    values = {
        turn["key"]: two_rolls_deep(mind.common, turn.copy(), mind.net, mind.pool, held) for turn in close
    }
    best = max(close, key=lambda turn: values[turn["key"]])
    return best, values[best["key"]] - values[usual["key"]]


def play(mind, turn, seed):
    """The score, the score less its luck, the gain that the search expects, and its seconds."""
    farms, luck, expected, seconds = records(fast.FARM), 0.0, 0.0, 0.0
    fast.begin(mind.common, farms, seed, NO_LOG)
    while not fast.close_turn(mind.common, farms):
        average = mind.foresee(farms[0].copy())
        fast.roll(mind.common, farms, NO_LOG)
        luck += mind.best(farms[0], search.NARROW)["value"] - average
        began = time.process_time()
        farms[0], gain = turn(mind, farms[0])
        seconds += time.process_time() - began
        expected += gain
    return farms[0]["score"], farms[0]["score"] - luck, expected, seconds


def spread(values):
    return f"{statistics.mean(values):+.2f} ± {1.96 * statistics.stdev(values) / len(values) ** 0.5:.2f}"


def report(expert, deep):
    score, less_luck, expected, _ = (deep - expert).T
    print(
        f"{len(deep)} games, {deep[:, -1].sum() / expert[:, -1].sum():.0f} × the time. Gain: {spread(score)};",
        f"less luck {spread(less_luck)}; by the search's own forecast {spread(expected)}",
        flush=True,
    )


def main(count):
    mind, expert, deep = Mind(games.layout_for("ferme")), [], []
    play(mind, expert_turn, 0)  # loads the compiled code
    for seed in range(FIRST_SEED, FIRST_SEED + count):
        expert.append(play(mind, expert_turn, seed))
        deep.append(play(mind, deep_turn, seed))
        if len(deep) > 1:
            report(np.array(expert, float), np.array(deep, float))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
