"""The table, and its parts as separate components."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from farmwidgets import api, games
from farmwidgets.core import dice
from farmwidgets.core.errors import FarmError, whole
from farmwidgets.core.game import Strategy
from farmwidgets.core.match import Match
from farmwidgets.core.strategy import name_of
from farmwidgets.playing.layouts import served_layouts
from farmwidgets.playing.match_page import GamePage
from farmwidgets.playing.play_page import TablePage
from farmwidgets.ui import sync
from farmwidgets.widgets.base import PageWidget, query


class _GameWidget(PageWidget):
    _page: GamePage
    _part: str

    def __init__(self, match: Match) -> None:
        super().__init__(GamePage(match, self._part))

    @property
    def match(self) -> Match:
        """The match on show. Moves played on it from Python appear on screen."""
        return self._page.match


class Board(_GameWidget):
    """The clickable farm sheet or pasture of a match."""

    _part = "board"


class DiceTray(_GameWidget):
    """The dice of a match, with its buttons and the line that says what to do."""

    _part = "tray"


class _Chart(_GameWidget):
    @property
    def figure(self) -> Any:
        """The chart as it stands, as a `plotly.graph_objects.Figure`."""
        from plotly.graph_objects import Figure

        page = self._page
        return Figure(sync.plain(page.charts(page.names())[self._part], page.lang))


class ScoreChart(_Chart):
    """Each player's score, turn by turn."""

    _part = "scores"


class DiceChart(_Chart):
    """The faces seen, against the number expected."""

    _part = "dice"


class Table(_GameWidget):
    """A whole game screen. `bots` maps seats, counted from 0, to strategies or their names."""

    _page: TablePage

    def __init__(self, match: Match, bots: Mapping[int, str | Strategy] | None = None) -> None:
        last = len(match.players) - 1
        seated = {
            whole(seat, "seat", 0, last): games.as_strategy(match.game, bot)
            for seat, bot in (bots or {}).items()
        }
        PageWidget.__init__(self, TablePage(match, seated))


def play(
    game: str,
    players: int | Sequence[str | Strategy] = ("Player 1", "greedy"),
    *,
    seed: dice.Seed | None = None,
    layout: games.LayoutSource = None,
) -> Table:
    """A table for a new game. A player is a person's name, "random", "greedy", "expert" or a strategy."""
    if layout is None:
        served = next((sheet for sheet in served_layouts() if sheet.game == game), None)
        layout = query("layout") if query("layout") in games.LAYOUTS else served
    if seed is None:
        with suppress(FarmError):
            dice.seed_number(query("code"))
            seed = query("code")
    bots = {}
    names: Any = players
    if isinstance(players, Sequence) and not isinstance(players, str):
        bots = {
            seat: player for seat, player in enumerate(players) if callable(player) or player in games.BOTS
        }
        names = [name_of(player)[:60] if callable(player) else player for player in players]
    table = Table(api.new(game, names, seed=seed, layout=layout), bots)
    table._page.fresh, table._page.odds_on = True, query("odds") == "1"
    return table
