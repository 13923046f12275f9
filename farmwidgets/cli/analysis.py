"""Commands that simulate and review games."""

import json
from argparse import Namespace
from typing import Any

import farmwidgets as fw
from farmwidgets import games
from farmwidgets.cli.files import read, warn_of


def add_commands(commands: Any) -> None:
    simulate = commands.add_parser("simulate", help="play many games between strategies")
    simulate.add_argument("game", metavar="GAME", help=" or ".join(games.GAMES))
    simulate.add_argument(
        "--players",
        nargs="+",
        required=True,
        metavar="NAME",
        help="one of each seat: " + ", ".join(games.BOTS),
    )
    simulate.add_argument("--games", type=int, default=1000, metavar="N")
    simulate.add_argument("--seed", default="0", metavar="S")
    simulate.add_argument("--layout", metavar="FILE", help="a file, or one of: " + ", ".join(games.LAYOUTS))
    simulate.add_argument("--workers", type=int, metavar="N", help="default: one for each core")
    simulate.add_argument("--json", action="store_true", help="print one JSON object")
    simulate.add_argument("--save", metavar="DIR", help="write each game as a saved game")
    simulate.set_defaults(run=_simulate)

    review = commands.add_parser("review", help="split a saved game's results into luck and choices")
    review.add_argument("file", metavar="FILE")
    review.add_argument("--json", action="store_true", help="print one JSON object")
    review.set_defaults(run=_review)

    commands.add_parser(
        "warm", help="compile the simulator, the experts and the coach ahead of use"
    ).set_defaults(run=_warm)


def _simulate(arguments: Namespace) -> None:
    layout = arguments.layout and read(
        lambda source: games.layout_for(arguments.game, source), arguments.layout
    )
    if layout:
        warn_of(layout)
    results = fw.simulate(
        arguments.game,
        arguments.players,
        arguments.games,
        arguments.seed,
        layout,
        workers=arguments.workers,
        save=arguments.save,
    )
    keys = ("games", "seconds", "moves", "mean_scores", "win_rates", "unfinished")
    print(json.dumps({key: getattr(results, key) for key in keys}) if arguments.json else results)


def _review(arguments: Namespace) -> None:
    reviews = fw.review(read(games.load, arguments.file))
    print(
        json.dumps({"players": [review.to_dict() for review in reviews]})
        if arguments.json
        else "\n".join(map(repr, reviews))
    )


def _warm(arguments: Namespace) -> None:
    from farmwidgets.analysis.warming import warm

    warm()
