"""The games, by name. Each is a folder with the same modules; see docs/architecture.md."""

import os
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from farmwidgets.core import files, layouts, saves
from farmwidgets.core.errors import FarmError, LayoutError, SaveError, excerpt, whole
from farmwidgets.core.game import Layout, Strategy
from farmwidgets.core.match import Match
from farmwidgets.core.strategy import EXPERT, GREEDY, RANDOM, BuiltIn

GAMES = ("ferme", "chiyawa")
BOTS = ("random", "greedy", "expert")
LAYOUTS = ("classic", "short", "tiny")

LayoutSource = Layout | Mapping[str, Any] | str | os.PathLike[str] | None


def part(game: object, module: str) -> ModuleType:
    """One module of one game, imported on first use."""
    if game not in GAMES:
        raise FarmError("error.game", game=excerpt(game), games=GAMES)
    return import_module(f"{__name__}.{game}.{module}")


def make_layout(table: Mapping[str, Any]) -> Layout:
    game = layouts.required(table, "game")
    game = game.strip().lower() if isinstance(game, str) else game
    if game not in GAMES:
        raise LayoutError("error.game", game=excerpt(game), games=GAMES)
    return part(game, "layout").read(table)


def load_layout(path: str | os.PathLike[str]) -> Layout:
    """Read and check a layout file."""
    return make_layout(layouts.parse(files.read_bytes(path, layouts.MAX_BYTES, LayoutError)))


@cache
def _bundled(game: str, name: str) -> Layout:
    return load_layout(Path(__file__).parent / game / "layouts" / f"{name}.toml")


def layout_for(game: str, source: LayoutSource = None) -> Layout:
    """The layout that `source` means: a bundled name, a file, a table of keys or a layout."""
    part(game, "layout")
    if source is None or source in LAYOUTS:
        return _bundled(game, source or "classic")
    if isinstance(source, Mapping):
        source = make_layout(source)
    layout = source if isinstance(source, Layout) else load_layout(source)
    if layout.game != game:
        raise LayoutError("layout.other_game", found=layout.game, wanted=game)
    return layout


def restore(document: Any) -> Match:
    return saves.restore(document, make_layout)


def load(path: str | os.PathLike[str]) -> Match:
    """Open a saved game."""
    return restore(saves.parse(files.read_bytes(path, saves.MAX_BYTES, SaveError)))


def strategy(game: str, name: str = "greedy", /, **settings: int) -> BuiltIn:
    """A built-in strategy. `greedy` takes the settings of the Strategy lab, such as `speaker_from=2`."""
    bots = part(game, "bots")
    if name not in BOTS:
        raise FarmError("error.strategy", name=excerpt(name), names=BOTS)
    dials = bots.SETTINGS if name == "greedy" else ()
    for unknown in settings.keys() - {dial.name for dial in dials}:
        raise FarmError("error.setting", name=excerpt(unknown), names=[dial.name for dial in bots.SETTINGS])
    if name == "random":
        return BuiltIn(game, name, RANDOM)
    if name == "expert":
        return BuiltIn(game, name, EXPERT, _expert)
    asked = {key: int(value) if isinstance(value, bool) else value for key, value in settings.items()}
    values = tuple(whole(asked.get(d.name, d.default), d.name, d.least, d.most) for d in dials)
    label = ", ".join(f"{key}={value}" for key, value in asked.items())
    return BuiltIn(game, f"greedy({label})" if label else name, GREEDY, bots.greedy, values)


def _expert(position: Any, moves: list[str]) -> str:
    return (
        moves[0] if len(moves) == 1 else part(position.layout.game, "compiled.expert").choose(position, moves)
    )


def as_strategy(game: str, player: str | Strategy) -> Strategy:
    if isinstance(player, BuiltIn) and player.game != game:
        raise FarmError("error.strategy_game", found=player.game, wanted=game)
    return player if callable(player) else strategy(game, player)
