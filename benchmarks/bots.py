"""The bots' strength and speed, and the coach against perfect play: python benchmarks/bots.py"""

import statistics
import sys
import time
from itertools import product
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).parents[1]))
import farmwidgets as fw
from farmwidgets import games
from farmwidgets.analysis.reviews import reviewing
from farmwidgets.analysis.simulation import lineup
from farmwidgets.core.compiled import records
from farmwidgets.games.ferme.compiled import expert, fast
from tests.support import exact
from tests.support.matches import played, replayed

REVIEWED = [
    *(("ferme", [name]) for name in games.BOTS),
    *(("ferme", [name, "greedy"]) for name in games.BOTS),
    ("chiyawa", ["expert", "expert"]),
]


def spread(values):
    return f"{statistics.mean(values):.3f} ± {1.96 * statistics.stdev(values) / len(values) ** 0.5:.3f}"


def without_lookahead(count):
    mind, farms, scores = expert.Mind(games.layout_for("ferme")), records(fast.FARM), []
    for game in range(count):
        fast.begin(mind.common, farms, game, np.zeros(0, np.int64))
        scores.append(mind.play_out(farms, 0, range(game, game + 1))[0])
    return scores


def best_greedy_at_chiyawa():
    """Its setting is picked on one seed, and raced on another."""
    names = [dial.name for dial in games.named("chiyawa").dials]
    settings = [dict(zip(names, values, strict=True)) for values in product((0, 1), repeat=len(names))]
    bots = {(bot := fw.strategy("chiyawa", **setting)).name: bot for setting in settings}
    best = bots[fw.tournament("chiyawa", bots, 5000, seed=1).rows()[0]["strategy"]]
    print(comparison := fw.compare("chiyawa", ["expert", best], 5000, seed=2026), comparison.means)


def reviews(game, names):
    """The first seat's. A roll's true luck averages zero, so the rest of `dice` is the coach's error."""
    table = lineup(game, names, 2026, None)
    done = [list(reviewing(replayed(table, number), 0))[-1] for number in range(100)]
    rest = [review.dice - sum(step.dice for step in review.steps) for review in done]
    print(
        f"{game} {names}: dice {spread([review.dice for review in done])}, beyond the rolls' {spread(rest)}",
        f"with sd {statistics.stdev(rest):.3f}, choices {spread([review.choices for review in done])},",
        f"others {spread([review.others for review in done])}",
        flush=True,
    )


def timed(work, *arguments):
    began = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - began


def main():
    for name, count in ("random", 100_000), ("greedy", 100_000), ("expert", 1000):
        print(fw.simulate("ferme", name, count, seed=2026))
    print("learned value, narrow search, no lookahead:", spread(without_lookahead(5000)))
    print(fw.compare("ferme", ["expert", "greedy"], 1000, layout="short"))
    print(fw.simulate("ferme", ["expert", "greedy"], 300))
    for pair in ("greedy", "random"), ("expert", "greedy"):
        print(comparison := fw.compare("chiyawa", pair, 5000, seed=2026), comparison.means)
    best_greedy_at_chiyawa()
    for game, names in REVIEWED:
        reviews(game, names)
    for game in games.GAMES:
        for name in ("expert", "greedy", "random"):
            matches = played(game, name, 300, "tiny")
            costs = [sum(exact.cost(*turn) for turn in exact.turns(match)) for match in matches]
            error = statistics.mean(
                abs(fw.review(match)[0].choices + cost) for match, cost in zip(matches, costs, strict=True)
            )
            print(
                f"{game} tiny: {name} gives away {spread(costs)} a game; the review's mean error on that is {error:.3f}"
            )
        match, bot = lineup(game, ["expert", "greedy"], 0, None).read_out(0), fw.strategy(game, "expert")
        turns = [(position, len(moves)) for position, moves in exact.turns(match)]
        print(
            f"{game}: slowest turn {max(timed(bot, p, p.moves_for(0)) * moves for p, moves in turns):.2f} s,",
            end=" ",
        )
        print(
            f"hint {max(timed(fw.hint, p) for p, _ in turns[:6]):.1f} s, review of both {timed(fw.review, match):.1f} s"
        )


if __name__ == "__main__":
    main()
