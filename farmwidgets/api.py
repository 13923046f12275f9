"""Starting a match from Python."""

from collections.abc import Iterable, Sequence
from numbers import Integral

from farmwidgets.core.dice import Seed
from farmwidgets.core.errors import FarmError
from farmwidgets.core.match import Match, check_players
from farmwidgets.games import LayoutSource, layout_for


def new(
    game: str,
    players: int | Sequence[str] | None = None,
    *,
    seed: Seed | None = None,
    layout: LayoutSource = None,
) -> Match:
    """Start a game of "ferme" or "chiyawa" for a number of players, or a list of names.

    `seed` is a number or a table code. `layout` is "classic", "short", "tiny" or a file.
    """
    sheet = layout_for(game, layout)
    if players is None:
        players = sheet.players[0]
    if isinstance(players, int | Integral):
        check_players(sheet, int(players))
        players = [f"Player {seat + 1}" for seat in range(players)]
    if isinstance(players, str | bytes) or not isinstance(players, Iterable):
        raise FarmError("error.players")
    return Match(sheet, players, seed)
