"""The components of a game: the whole table, and its parts."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import ipywidgets
import traitlets

from farmwidgets import api, games
from farmwidgets.core import dice
from farmwidgets.core.errors import expect, whole, wrong_kind
from farmwidgets.core.game import Move, Strategy
from farmwidgets.core.match import MAX_NAME, Match
from farmwidgets.core.strategy import name_of
from farmwidgets.playing import address
from farmwidgets.playing.guided_page import GuidedPage
from farmwidgets.playing.match_page import MatchPage
from farmwidgets.playing.play_page import PlayPage
from farmwidgets.ui import sync
from farmwidgets.ui.link import Link
from farmwidgets.ui.scheduler import LOCK
from farmwidgets.widgets.base import Checked, PageWidget


class Component(PageWidget):
    """A view of a match. Moves played on the match from Python appear on screen."""

    match = Checked(help="The match on show. It changes when the players go on to another game.")
    moves = traitlets.List[Move](read_only=True, help="The match's moves so far, chance included.")
    scores = traitlets.List[int](read_only=True, help="Each seat's score.")
    finished = traitlets.Bool(read_only=True, help="Whether the game is over.")

    _page: MatchPage

    def __init__(self, match: Match, **options: Any) -> None:
        expect(match, "match", Match, "match")
        self._on_move = ipywidgets.CallbackDispatcher()
        # Through a dispatcher, an observer that raises is reported, and the game goes on.
        self._refresh = ipywidgets.CallbackDispatcher()
        self._refresh.register_callback(self._read_match)

        def make_page(link: Link) -> MatchPage:
            self._page = self._make_page(link, match)
            return self._page

        super().__init__(make_page, **options)
        self.match = match

    def _make_page(self, link: Link, match: Match) -> MatchPage:
        return MatchPage(link, match, self._part)

    def on_move(self, callback: Callable[[Move], Any], remove: bool = False) -> None:
        """Call `callback(move)` after each move, tapped or played from Python. A roll is a move, with no seat."""
        if not callable(callback):
            raise wrong_kind(callback, "callback", "function")
        self._on_move.register_callback(callback, remove=bool(remove))

    @traitlets.validate("match")
    def _check_match(self, proposal: Any) -> Match:
        expect(proposal["value"], "match", Match, "match")
        return proposal["value"]

    @traitlets.observe("match")
    def _show_match(self, change: Any) -> None:
        if self.comm is None:  # closed
            return
        if change["old"] is not None:
            change["old"].unwatch(self)
        self.match.watch(self)
        with LOCK:
            self._page.match_replaced(self.match)
        self._refresh()

    def _read_match(self) -> None:
        """All three change before any observer is called."""
        with self.hold_trait_notifications():
            for name in ("moves", "scores", "finished"):
                self.set_trait(name, getattr(self.match, name))

    def match_changed(self, move: Move | None) -> None:
        self._refresh()
        if move is not None:
            self._on_move(move)

    def match_replaced(self, successor: Match) -> None:
        self.match = successor

    def close(self) -> None:
        """Takes it off the screen, stops its work and stops following its match."""
        if self.match is not None:
            self.match.unwatch(self)
        super().close()


class Board(Component):
    """The clickable farm sheet or pasture of a match."""

    _part = traitlets.Unicode("board").tag(sync=True)


class DiceTray(Component):
    """The dice of a match, with its buttons and the line that says what to do."""

    _part = traitlets.Unicode("tray").tag(sync=True)


class _Chart(Component):
    @property
    def figure(self) -> Any:
        """The chart as it stands, as a `plotly.graph_objects.Figure`."""
        from plotly.graph_objects import Figure

        return Figure(sync.plain(self._page.charts(self._page.names()), self.lang)[self._part])


class ScoreChart(_Chart):
    """Each player's score, turn by turn."""

    _part = traitlets.Unicode("scores").tag(sync=True)


class DiceChart(_Chart):
    """The faces seen, against the number expected."""

    _part = traitlets.Unicode("dice").tag(sync=True)


class Table(Component):
    """A whole game screen. `bots` maps seats, counted from 0, to strategies or their names."""

    _page: PlayPage

    def __init__(
        self, match: Match, bots: Mapping[int, str | Strategy] | None = None, **options: Any
    ) -> None:
        expect(match, "match", Match, "match")
        expect({} if bots is None else bots, "bots", Mapping, "bots")
        last = len(match.players) - 1
        self._bots = {
            whole(seat, "seat", 0, last): games.as_strategy(match.game, bot)
            for seat, bot in (bots or {}).items()
        }
        super().__init__(match, **options)

    def _make_page(self, link: Link, match: Match) -> PlayPage:
        return GuidedPage(link, match, self._bots)

    @classmethod
    def for_new_game(cls, match: Match, bots: Mapping[int, str | Strategy], **options: Any) -> "Table":
        table = cls(match, bots, **options)
        table._page.open_afresh()
        return table


def play(
    game: str,
    players: int | Sequence[str | Strategy] = ("Player 1", "greedy"),
    *,
    seed: dice.Seed | None = None,
    layout: games.LayoutSource = None,
    **options: Any,
) -> Table:
    """A table for a new game. A player is a person's name, "random", "greedy", "expert" or a strategy.

    `layout` is the game's sheet or board. The other keywords, such as `lang=`, are a Table's.
    """
    games.named(game)
    if layout is None:
        layout = address.asked_layout(game)
    if seed is None:
        seed = address.asked_code()
    bots = {}
    names: Any = players
    if isinstance(players, Iterable) and not isinstance(players, str | bytes):
        seated = list(players)
        bots = {
            seat: player for seat, player in enumerate(seated) if callable(player) or games.is_bot(player)
        }
        names = [name_of(player)[:MAX_NAME] if callable(player) else player for player in seated]
    return Table.for_new_game(api.new(game, names, seed=seed, layout=layout), bots, **options)
