"""Run natively and in the site's WebAssembly, to compare them. It imports nothing from the tests."""

import json

import farmwidgets as fw
from farmwidgets import games
from farmwidgets.analysis.simulation import lineup

TABLES = [
    ("ferme", ["random", "greedy", "greedy"], "classic", 20),
    ("chiyawa", ["random", "greedy", "greedy"], "classic", 20),
    ("ferme", ["expert"], "classic", 3),
    ("ferme", ["expert", "greedy"], "short", 3),
    ("chiyawa", ["expert", "greedy"], "classic", 10),
    ("chiyawa", ["expert", "random", "expert"], "short", 3),
]


def coached(game, seats):
    """A review, a hint's first imagined games, and the expert's choice among all moves and among some."""
    match = lineup(game, ["greedy"] * seats, 5, "classic").read_out(0)
    position = [one for one in match.positions if one.movers and len(one.moves_for(one.movers[0])) > 3][-4]
    seat, expert = position.movers[0], fw.strategy(game, "expert")
    moves = position.moves_for(seat)
    candidates = games.coach_of(match.layout).candidates(position, seat)
    best = expert(position, moves)
    return {
        "moves": [best, expert(position, [move for move in moves if move != best])]
        + [move for candidate in candidates for move in candidate.moves],
        "figures": [step.expected for step in fw.review(match)[0].steps]
        + [value for candidate in candidates for value in candidate.sample(range(3)).tolist()],
    }


def findings():
    played = [
        lineup(game, bots, 2**63 + 7, layout).compiled_moves(number)
        for game, bots, layout, count in TABLES
        for number in range(count)
    ]
    runs = [fw.simulate(game, ["greedy", "random"], 2000, seed=1) for game in games.GAMES]
    totals = [
        {name: f"{value:.12g}" if isinstance(value, float) else value for name, value in row.items()}
        for run in runs
        for row in run.rows()
    ]
    coaches = [coached("ferme", 1), coached("ferme", 2), coached("chiyawa", 2)]
    return json.dumps({"played": played, "totals": totals, "coaches": coaches})
