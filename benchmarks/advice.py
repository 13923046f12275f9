"""What each lesson's advice gains, on more games and other dice than its test: python benchmarks/advice.py"""

import argparse
import sys
from pathlib import Path
from statistics import mean

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.support.winning import CLAIMS, both_ways, challenge, gap


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=10, help="how many times the test's games to play")
    parser.add_argument("--seed", type=int, default=2026)
    options = parser.parse_args()
    for claim in CLAIMS:
        games = options.times * claim.games
        advised, mistaken = both_ways(claim, games, options.seed)
        found = gap(advised, mistaken)
        unit = "points" if challenge(claim.lesson).game == "ferme" else "wins in 100"
        print(
            f"{claim.lesson:2}. {claim.advice} ({mean(advised):.1f}) against {claim.misconception} ({mean(mistaken):.1f}):",
            f"{found.value:+.1f} {unit}, from {found.low:.1f} to {found.high:.1f}, on {games} pairs of games",
            flush=True,
        )


if __name__ == "__main__":
    main()
