"""The games, by name, and what is asked of them by name: layouts, saved games and strategies."""

import os
from collections.abc import Mapping
from functools import cache
from typing import Any

from farmwidgets import i18n
from farmwidgets.core import files, layout_files, layouts, saves
from farmwidgets.core.contract import Coach, Game
from farmwidgets.core.errors import FarmError, LayoutError, SaveError, excerpt, expect, whole
from farmwidgets.core.game import Layout, Move, State, Strategy
from farmwidgets.core.match import Match
from farmwidgets.core.strategy import EXPERT, GREEDY, RANDOM, BuiltIn
from farmwidgets.games import chiyawa, ferme

GAMES: dict[str, Game] = {}
BOTS = ("random", "greedy", "expert")
LAYOUTS = ("classic", "short", "tiny")

LayoutSource = Layout | Mapping[str, Any] | str | os.PathLike[str] | None


def register(game: Game) -> None:
    known = i18n.catalogue(i18n.ENGLISH).keys() | game.texts.get(i18n.ENGLISH, {}).keys()
    if missing := [key for key in game.needed_texts() if known.isdisjoint([key, f"{key}_other"])]:
        raise ValueError(f"The game {game.name} lacks these English texts: {', '.join(missing)}")
    GAMES[game.name] = game
    i18n.add_texts(game.texts)


register(ferme.GAME)
register(chiyawa.GAME)


def named(name: object) -> Game:
    if not isinstance(name, str) or name not in GAMES:
        raise FarmError("error.game", game=excerpt(name), games=list(GAMES))
    return GAMES[name]


def of(layout: Layout) -> Game:
    return GAMES[layout.game]


def coach_of(layout: Layout) -> Coach:
    if (load := of(layout).coach) is None:
        raise FarmError("coach.none", game=layout.game)
    return load()


def make_layout(keys: Mapping[str, Any]) -> Layout:
    """The game is named by its id, or by a title that has it among its words, such as "La ferme de"."""
    typed = layouts.required(keys, "game")
    words = layouts.folded(excerpt(typed)).split() if isinstance(typed, str) else []
    meant = [game for name, game in GAMES.items() if name == typed or name in words]
    if len(meant) != 1:
        raise LayoutError("error.game", name="game", game=excerpt(typed), games=list(GAMES))
    return meant[0].read_layout(keys)


def layout_from(file: bytes) -> Layout:
    return layout_files.read(file, make_layout)


def load_layout(path: str | os.PathLike[str]) -> Layout:
    """Read and check a layout file."""
    return layout_from(files.read_bytes(path, layout_files.MAX_BYTES, LayoutError))


@cache
def _bundled(game: str, name: str) -> Layout:
    return make_layout(GAMES[game].bundled(name))


def layout_for(game: str, source: LayoutSource = None) -> Layout:
    """The layout that `source` means: a bundled name, a file, a file's keys or a layout."""
    named(game)
    if source is None or (isinstance(source, str) and source in LAYOUTS):
        return _bundled(game, source or "classic")
    expect(source, "layout", (Layout, Mapping, str, bytes, os.PathLike), "layout")
    if isinstance(source, Mapping):
        source = make_layout(source)
    layout = source if isinstance(source, Layout) else load_layout(source)
    if layout.game != game:
        raise LayoutError("layout.other_game", found=layout.game, wanted=game)
    return layout


def restore(document: Any, id: str = "", script: tuple[str, ...] = ()) -> Match:
    return saves.restore(document, make_layout, id, script)


def load(path: str | os.PathLike[str]) -> Match:
    """Open a saved game."""
    return restore(saves.parse(files.read_bytes(path, saves.MAX_BYTES, SaveError)))


def is_bot(name: object) -> bool:
    return isinstance(name, str) and name in BOTS


def strategy(game: str, name: str = "greedy", /, **settings: int) -> BuiltIn:
    """A built-in strategy. `greedy` takes the settings of the Strategy lab, such as `speaker_from=2`."""
    rules = named(game)
    offered = [bot for bot in BOTS if bot != "expert" or rules.expert]
    if not is_bot(name) or name not in offered:
        raise FarmError("error.strategy", name=excerpt(name), names=offered)
    dials = rules.dials if name == "greedy" else ()
    for unknown in settings.keys() - {dial.name for dial in dials}:
        raise FarmError("error.setting", name=excerpt(unknown), names=[dial.name for dial in rules.dials])
    if name == "random":
        return BuiltIn(game, name, RANDOM)
    if name == "expert":
        return BuiltIn(game, name, EXPERT, _expert)
    asked = {key: int(value) if isinstance(value, bool) else value for key, value in settings.items()}
    values = tuple(whole(asked.get(d.name, d.default), d.name, d.least, d.most) for d in dials)
    label = ", ".join(f"{key}={value}" for key, value in asked.items())
    return BuiltIn(game, f"greedy({label})" if label else name, GREEDY, rules.greedy, values)


def _expert(position: State, moves: list[Move]) -> str:
    load_expert = of(position.layout).expert
    assert load_expert
    return moves[0] if len(moves) == 1 else load_expert().choose(position, moves)


def as_strategy(game: str, player: str | Strategy) -> Strategy:
    if isinstance(player, BuiltIn) and player.game != game:
        raise FarmError("error.strategy_game", found=player.game, wanted=game)
    return player if callable(player) else strategy(game, player)
