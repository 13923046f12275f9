"""Random layouts and games for property tests."""

import random

import farmwidgets as fw
from farmwidgets import games


def random_sheet(rng):
    width, height = rng.randint(1, 5), rng.randint(1, 4)
    letters = "ABCDEFGHIJ"[: rng.randint(1, 10)]
    cells = "A" + "".join(rng.choice(letters + ".") for _ in range(width * height - 1))
    crops = ["a", "b", "c", "d", "e"]
    cards = [
        {
            "wants": {crop: rng.randint(1, 2) for crop in rng.sample(crops, rng.randint(1, 3))},
            "first": rng.randint(5, 20),
            "later": rng.randint(0, 9),
        }
        for _ in range(rng.randint(1, 6))
    ]
    return {
        "game": "ferme",
        "sheet": "\n".join(cells[row * width : (row + 1) * width] for row in range(height)),
        "crops": crops,
        "cards": cards,
        "cards_dealt": rng.randint(1, len(cards)),
        **{key: rng.randint(0, 3) for key in ("speakers", "cats")},
        **{key: rng.randint(1, 8) for key in ("harvest_boxes", "market_boxes")},
    }


def random_pasture(rng):
    width, height = rng.randint(3, 7), rng.randint(3, 7)
    rows = ["".join(rng.choice("GGG..~~#") for _ in range(width)) for _ in range(height - 2)]
    rows = ["G" * width, *rows, "G" * width]
    board = ["#2" + "#" * width, f"3{rows[0]}4", *(f"#{row}#" for row in rows[1:]), "#1" + "#" * width]
    return {"game": "chiyawa", "animals": rng.randint(1, 3), "board": "\n".join(board)}


def random_layout(game, seed):
    return games.make_layout({"ferme": random_sheet, "chiyawa": random_pasture}[game](random.Random(seed)))


def random_match(game, seed, most=250):
    rng = random.Random(seed)
    layout = random_layout(game, seed)
    match = fw.new(game, rng.choice(layout.players[:4]), seed=seed, layout=layout)
    while not match.finished and len(match.moves) < most:
        match.play(rng.choice(match.legal_moves)) if match.legal_moves else match.roll()
    return match


def _largest_sheet():
    cells = "".join(sorted("ABCDEFGHIJKLMNOPQRSTUVWXYZ" * 16))[:400]
    crops = ["a", "b", "c", "d", "e"]
    return {
        "game": "ferme",
        "sheet": "\n".join(cells[row : row + 20] for row in range(0, 400, 20)),
        "crops": crops,
        "cards": [
            {"wants": {crops[n % 5]: 1 + n % 3, crops[n // 8]: 2}, "first": 20 + n, "later": 9}
            for n in range(40)
        ],
        "cards_dealt": 40,
        **dict.fromkeys(("speakers", "cats", "harvest_boxes", "market_boxes"), 30),
    }


def _largest_pasture():
    rng = random.Random(0)
    rows = ["".join(rng.choice("GGGGGGG..~") for _ in range(26)) for _ in range(26)]
    board = [
        "#2" + "#" * 26,
        f"3{rows[0]}#",
        *(f"#{row}#" for row in rows[1:-1]),
        f"#{rows[-1]}4",
        "#1" + "#" * 26,
    ]
    return {"game": "chiyawa", "animals": 100, "board": "\n".join(board)}


LARGEST = {"ferme": _largest_sheet(), "chiyawa": _largest_pasture()}  # at every limit of a layout file
