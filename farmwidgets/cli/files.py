"""Commands that read a layout or a saved game."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable
from typing import Any, TypeVar

from farmwidgets import games
from farmwidgets.cli import fairness
from farmwidgets.cli.lessons import check_lesson
from farmwidgets.core.errors import FarmError
from farmwidgets.core.game import Layout
from farmwidgets.playing.layouts import warning_lines

T = TypeVar("T")


def add_commands(commands: Any) -> None:
    check = commands.add_parser(
        "check", help="validate a layout file, or run a lesson's notebook and try its families"
    )
    check.add_argument(
        "--seeds", type=int, default=200, metavar="N", help="for a lesson's families, at each level"
    )
    check.add_argument("file", metavar="FILE")
    fairness.add_options(check)
    check.set_defaults(run=_check)

    replay = commands.add_parser("replay", help="replay saved games and print where they stand")
    replay.add_argument("files", metavar="FILE", nargs="+")
    replay.add_argument("--json", action="store_true", help="print one JSON line for each file")
    replay.set_defaults(run=_replay)


def read(reader: Callable[[str], T], path: str) -> T:
    """What `reader` makes of a file. Its errors name the file."""
    try:
        return reader(path)
    except FarmError as cause:
        raise cause if "path" in cause.values else FarmError("cli.in_file", file=path, cause=cause) from None


def warn_of(layout: Layout) -> None:
    """On stderr, for the commands whose output is something else."""
    for line in warning_lines(layout):
        print(line.text(), file=sys.stderr)


def _check(arguments: Namespace) -> None:
    is_lesson = arguments.file.lower().endswith(".ipynb")
    for option in (name for name in fairness.OPTIONS if getattr(arguments, name) is not None):
        if not arguments.fairness:
            raise FarmError("cli.needs_fairness", option=option)
    if is_lesson and arguments.fairness:
        raise FarmError("cli.fairness_of_lesson")
    if is_lesson:
        return check_lesson(arguments)
    layout = read(games.load_layout, arguments.file)
    if arguments.json:
        warn_of(layout)
    else:
        print(*(message.text() for message in (layout.summary(), *warning_lines(layout))), sep="\n")
    if arguments.fairness:
        fairness.print_report(layout, arguments)


def _replay(arguments: Namespace) -> None:
    for path in arguments.files:
        match = read(games.load, path)
        if arguments.json:
            print(
                json.dumps(
                    {
                        "finished": match.finished,
                        "scores": match.scores,
                        "ranks": match.ranks,
                        "legal": match.legal_moves,
                    }
                )
            )
            continue
        print(
            f"{path}: {match.game}, {len(match.moves)} moves, {'finished' if match.finished else 'not finished'}"
        )
        for seat, (name, score) in enumerate(zip(match.players, match.scores, strict=True)):
            print(f"  {name}: {score}" + (f" (rank {match.ranks[seat]})" if match.ranks else ""))
