"""The `farmwidgets` command. Bad input ends it with status 2 and one message."""

import argparse
import io
import os
import sys
from collections.abc import Sequence

from farmwidgets import __version__
from farmwidgets.cli import analysis, classes, export, files, lessons, serving, site
from farmwidgets.core.errors import FarmError


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="farmwidgets", description="Teach probability with two dice games.")
    parser.add_argument("--version", action="version", version=f"farmwidgets {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (serving, site, export, classes, lessons, files, analysis):
        module.add_commands(commands)
    arguments = parser.parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        arguments.run(arguments)
    except FarmError as error:
        print(f"farmwidgets: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
