"""The slowest hint, on layouts up to the limits: python benchmarks/hints.py"""

import sys
import time
from itertools import islice
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
import farmwidgets as fw
from farmwidgets.analysis.simulation import lineup
from tests.support.layouts import LARGEST

POSITIONS = 5  # of each game, spread from its start to its end
MOST_MOVES = 8000
FIELD = ["#2" + "#" * 26, "3" + "." * 26 + "4", *["#" + "." * 26 + "#"] * 23, *["#" + "G" * 26 + "#"] * 2]
CASES = {
    "classic sheet, 100 players": ("ferme", "classic", 100),
    "a sheet of 120 cells": (
        "ferme",
        LARGEST["ferme"] | {"sheet": LARGEST["ferme"]["sheet"][:125], "cards_dealt": 4},
        2,
    ),
    "largest sheet, alone": ("ferme", LARGEST["ferme"], 1),
    "largest sheet, 30 players": ("ferme", LARGEST["ferme"], 30),
    "classic board, 4 players": ("chiyawa", "classic", 4),
    "a wide bare field": (
        "chiyawa",
        {"game": "chiyawa", "animals": 13, "board": "\n".join([*FIELD, "#1" + "#" * 26])},
        4,
    ),
    "largest board, 2 players": ("chiyawa", LARGEST["chiyawa"], 2),
    "largest board, 4 players": ("chiyawa", LARGEST["chiyawa"], 4),
}


def positions(game, layout, players):
    """Random play leaves the most to choose from."""
    table = lineup(game, ["random"] * players, 1, layout)
    reached = table.new_match(0).play_all(table.compiled_moves(0)[:MOST_MOVES]).positions
    for start in range(0, len(reached), -(-len(reached) // POSITIONS)):
        open_ones = (one for one in reached[start:] if one.movers and len(one.moves_for(one.movers[0])) > 2)
        yield from islice(open_ones, 1)


def seconds(position):
    began = time.perf_counter()
    fw.hint(position)
    return time.perf_counter() - began


if __name__ == "__main__":
    for name, case in CASES.items():
        print(f"{name}:", *(f"{seconds(position):.1f}" for position in positions(*case)), "s", flush=True)
