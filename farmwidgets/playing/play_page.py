"""A whole table on one device: people and robots, new games, files and layouts."""

import threading
import time
from collections.abc import Mapping, Sequence

from farmwidgets import games
from farmwidgets.core import layouts, saves
from farmwidgets.core.errors import FarmError
from farmwidgets.core.game import Strategy
from farmwidgets.core.match import Match, check_players, player_name
from farmwidgets.core.strategy import EXPERT, BuiltIn, ask
from farmwidgets.playing.coached_page import CoachedPage
from farmwidgets.playing.layouts import LayoutChoice
from farmwidgets.ui.page import Json, uploaded


class TablePage(CoachedPage):
    def __init__(self, match: Match, bots: Mapping[int, Strategy] | None = None, fresh: bool = False) -> None:
        self.bots = dict(bots or {})
        self.fresh = fresh  # nobody has asked for this very game, so a stored one may be offered instead
        self.layouts = LayoutChoice(match.layout)
        super().__init__(match)

    def show(self, match: Match) -> None:
        super().show(match)
        self.stuck = False  # a robot's strategy failed
        self.layout_id = self.layouts.name_of(match.layout)
        match._deal()
        if any(isinstance(bot, BuiltIn) and bot.kind == EXPERT for bot in self.bots.values()):
            threading.Thread(
                target=games.part, args=(match.game, "compiled.expert"), daemon=True
            ).start()  # a slow import

    @property
    def mine(self) -> Sequence[int]:
        return [seat for seat in range(len(self.match.players)) if seat not in self.bots]

    @property
    def robot_due(self) -> bool:
        """Robots move after people, so that nobody waits for them or copies them."""
        position = self.match.position
        if position.finished or self.stuck or self.replay is not None:
            return False
        if position.chance:
            return not self.typing and (position.roller in self.bots or not self.mine)
        return all(seat in self.bots for seat in position.movers)

    def document(self) -> Json:
        names = {seat: bot.name for seat, bot in self.bots.items() if isinstance(bot, BuiltIn)}
        return super().document() | {"bots": [names.get(seat) for seat in range(len(self.match.players))]}

    def state(self) -> Json:
        return super().state() | {
            "save": self.document(),
            "script": self.match._script,
            "fresh": self.fresh and not self.match._rolls,
            "robot_due": self.robot_due,
            "layouts": self.layouts.options(self.match.game),
            "layout_id": self.layout_id,
            "limits": {"save": saves.MAX_BYTES, "layout": layouts.MAX_BYTES},
        }

    def on_step(self, at: str) -> None:
        """Let robots play: one move where they take turns, and as many as fit in a moment where they do not."""
        if at != self.at or not self.robot_due:
            return
        match, until = self.match, time.monotonic() + 0.3
        if match.position.chance:
            match.roll()
            return
        self.stuck = True
        while movers := match.position.movers:
            match.play(ask(self.bots[movers[0]], match.position, movers[0], match._seed, len(match._moves)))
            if not match.layout.simultaneous or time.monotonic() > until:
                break
        self.stuck = False

    def on_new(self, players: list[Json], layout: str, code: str, real_dice: bool) -> None:
        game = self.match.game
        sheet = self.layouts.pick(game, layout)
        check_players(sheet, len(players))
        bots = {
            seat: games.strategy(game, player["bot"]) for seat, player in enumerate(players) if player["bot"]
        }
        names = [p["bot"] or p["name"].strip() or f"Player {seat + 1}" for seat, p in enumerate(players)]
        self._begin(Match(sheet, names, code.strip() or None), bots)
        self.real_dice = bool(real_dice)

    def on_again(self, same_dice: bool) -> None:
        old = self.match
        match = Match(old.layout, old.players, old.seed if same_dice else None)
        played = [move for move in old._moves if move.seat is None]
        self._begin(match, self.bots, [*played, *old._script[len(played) :]] if same_dice else [])

    def _begin(self, match: Match, bots: Mapping[int, Strategy], script: Sequence[str] = ()) -> None:
        match._script = list(script)
        self.bots, self.fresh = dict(bots), False
        self.show(match)

    def on_open(self, data: str) -> None:
        self.on_resume(saves.parse(uploaded(data)))

    def on_resume(
        self, save: Json, id: str = "", real_dice: bool = False, script: Sequence[str] = ()
    ) -> None:
        match = games.restore(save)
        match._id = str(id)[:12] or match._id
        names = save.get("bots") if isinstance(save.get("bots"), list) else []
        seated = zip(range(len(match.players)), names or [], strict=False)
        bots = {seat: games.strategy(match.game, name) for seat, name in seated if name in games.BOTS}
        self._begin(match, bots, [str(move) for move in script])
        self.real_dice = bool(real_dice)

    def on_layout(self, data: str) -> None:
        self.reply(summary=self.layouts.upload(data, self.match.game).summary().text(self.lang))

    def on_rename(self, seat: int, name: str) -> None:
        if seat not in self.mine:
            raise FarmError("move.not_yours")
        self.match.players[seat] = player_name(name.strip() or f"Player {seat + 1}")
        self.fresh = False

    def on_real_dice(self, on: bool) -> None:
        self.real_dice = bool(on)
