"""Compiling ahead of use, so that no class waits for it."""

import hashlib
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

import platformdirs

from farmwidgets import games
from farmwidgets.analysis import hints, reviews
from farmwidgets.core.match import Match

_PACKAGE = Path(__file__).parents[1]


@cache
def _stamp() -> Path:
    """Exists once this very install has been compiled."""
    sources = sorted([*_PACKAGE.glob("games/**/*.py"), *_PACKAGE.glob("core/*.py")])
    facts = [sys.version, version("numba"), *(f"{path} {path.stat().st_mtime}" for path in sources)]
    return (
        platformdirs.user_cache_path("farmwidgets")
        / f"warm-{hashlib.sha256(str(facts).encode()).hexdigest()[:16]}"
    )


def is_warm() -> bool:
    return _stamp().exists()


def exercise() -> None:
    """Calls every compiled function that Python calls, so that each is compiled for its arguments."""
    from farmwidgets.analysis.simulation import lineup

    for game in games.GAMES.values():
        lineup(game.name, ["greedy", "greedy"], 0, "tiny").compiled_moves(0)
    for game in games.GAMES.values():
        players = lineup(game.name, ["expert" if game.expert else "greedy", "greedy"], 0, "tiny")
        players.play(range(1))
        if game.survey:
            lineup(game.name, ["greedy", "greedy"], 0, "tiny").survey(range(1))
        if game.coach:
            match = players.read_out(0)
            hints.hint(next(position for position in match.positions if position.movers))
            reviews.review(match)


def warm() -> None:
    if not is_warm():
        for stale in _PACKAGE.glob("**/__pycache__/*.nb[ic]"):
            with suppress(OSError):
                stale.unlink()
    exercise()
    with suppress(OSError):
        _stamp().parent.mkdir(parents=True, exist_ok=True)
        _stamp().touch()


def loading_coaches() -> Iterator[None]:
    """Brings the compiled reviews into this process, a game at a time."""
    for game in games.GAMES.values():
        if game.coach:
            match = Match(games.layout_for(game.name), ["greedy"] * 2)
            match.roll()
            reviews.review(match)
            yield


def warm_in_background() -> subprocess.Popen[bytes] | None:
    """Starts `farmwidgets warm` at low priority, unless it has been run."""
    if is_warm():
        return None
    process = subprocess.Popen([sys.executable, "-m", "farmwidgets", "warm"], stdout=subprocess.DEVNULL)
    if hasattr(os, "setpriority"):
        os.setpriority(os.PRIO_PROCESS, process.pid, 15)
    return process
