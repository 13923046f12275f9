"""`farmwidgets check --fairness`: the Designer's report, for a layout file."""

import json
from argparse import Namespace
from collections import deque
from typing import Any

from farmwidgets.core.errors import whole
from farmwidgets.core.game import Layout
from farmwidgets.i18n import ENGLISH, show
from farmwidgets.workshop.designs import findings, report

OPTIONS = ("games", "players", "seed", "json")


def add_options(check: Any) -> None:
    group = check.add_argument_group("the fairness of a layout")
    group.add_argument(
        "--fairness", action="store_true", help="play test games with robots, and report on them"
    )
    group.add_argument(
        "--games", type=int, metavar="N", help=f"default: {findings.USUAL_GAMES}, which gives ±1 point"
    )
    group.add_argument(
        "--players", type=int, metavar="N", help="default: all that a Chiyawa board seats, or else 2"
    )
    group.add_argument("--seed", metavar="S")
    group.add_argument("--json", action="store_true", default=None, help="print one JSON object")


def print_report(layout: Layout, arguments: Namespace) -> None:
    from farmwidgets.workshop.designs.testing import testing

    counts = findings.seat_counts(layout)
    seats = findings.usual_seats(layout) if arguments.players is None else arguments.players
    games = findings.USUAL_GAMES if arguments.games is None else arguments.games
    whole(seats, "--players", counts[0], counts[-1])
    whole(games, "--games", findings.LEAST_GAMES, findings.MOST_GAMES)
    [test] = deque(testing(layout, seats, arguments.seed or 0, games), maxlen=1)
    if arguments.json:
        print(json.dumps(report.as_json(test["own"], layout), ensure_ascii=False))
    else:
        print(*(show(line, ENGLISH) for line in report.lines(test["own"], layout)), sep="\n")
