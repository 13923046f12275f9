"""A whole game on one device: people and robots, real dice, the replay, new games, files and layouts."""

import json
import time
from collections.abc import Mapping, Sequence
from typing import Any

from farmwidgets import games
from farmwidgets.core import dice, layout_files, saves
from farmwidgets.core.errors import FarmError, IllegalMove, whole
from farmwidgets.core.game import Strategy
from farmwidgets.core.match import Match, check_players
from farmwidgets.core.strategy import EXPERT, BuiltIn, ask
from farmwidgets.i18n import Message, say
from farmwidgets.playing.address import query
from farmwidgets.playing.coached_page import CoachedPage
from farmwidgets.playing.layouts import LayoutChoice
from farmwidgets.playing.states import PlayState, Seated
from farmwidgets.ui.link import Link
from farmwidgets.ui.page import uploaded
from farmwidgets.ui.states import Json

ROBOT_SECONDS = 0.3  # of robots' moves between two drawings, where nobody watches them play


class PlayPage(CoachedPage):
    def __init__(self, link: Link, match: Match, bots: Mapping[int, Strategy]) -> None:
        self.bots = dict(bots)
        self.fresh = False  # nobody has asked for this very game, so a kept one may be offered instead
        self.real_dice = False
        self.layouts = LayoutChoice(match.layout)
        super().__init__(link, match)
        match.deal()

    def show(self, match: Match) -> None:
        """Robots keep their seats, as far as the match has them."""
        super().show(match)
        self.bots = {
            seat: bot
            for seat, bot in self.bots.items()
            if seat < len(match.players) and getattr(bot, "game", match.game) == match.game
        }
        match.robots = frozenset(self.bots)
        self.fresh = False
        self.replay: int | None = None  # the moves shown, while the replay slider is in use
        self.robot_failed = False
        self.stopped_at: int | None = None  # the match's revision, if the players stopped there with a winner
        self.layout_id = self.layouts.name_of(match.layout)

    def open_afresh(self) -> None:
        """Nobody has asked for this very game, so the browser may offer one that it kept."""
        self.fresh, self.odds_on = True, query("odds") == "1"

    def match_replaced(self, successor: Match) -> None:
        given = successor is not self.match
        super().match_replaced(successor)
        if given:
            successor.deal()

    @property
    def mine(self) -> Sequence[int]:
        return [seat for seat in range(len(self.match.players)) if seat not in self.bots]

    @property
    def shown(self) -> int:
        return super().shown if self.replay is None else min(self.replay, super().shown)

    @property
    def live(self) -> bool:
        return self.replay is None and not self.stopped

    @property
    def stopped(self) -> bool:
        return self.stopped_at == self.match.revision

    def ranks(self) -> Sequence[int | None] | None:
        if not self.stopped:
            return super().ranks()
        places = {seat: place for place, seat in enumerate(self.game.finishers(self.match.position), 1)}
        return [places.get(seat) for seat in range(len(self.match.players))]

    @property
    def typing(self) -> bool:
        """The next roll is typed in. With the same dice again, it is not until those have run out."""
        chance = self.match.position.chance
        return self.real_dice and chance is not None and self.match.scripted(chance) is None

    @property
    def can_roll(self) -> bool:
        if self.mine and self.robot_due:
            return False
        return super().can_roll or (self.live and self.typing)

    @property
    def can_retype(self) -> bool:
        """A typed roll can be corrected once every move that a person made with it has been undone."""
        typed = self.match.timeline.rolls > sum(move.startswith("roll") for move in self.match.script)
        return self.real_dice and typed and self.live and self.undoer() is None

    @property
    def robot_due(self) -> bool:
        """Robots move after people, so that nobody waits for them or copies them."""
        position = self.match.position
        if position.finished or self.robot_failed or not self.live:
            return False
        if position.chance:
            if self.game.is_stuck(position) and set(self.mine) <= set(self.game.finishers(position)):
                return False
            return not self.typing and (position.roller in self.bots or self._is_roll_for_robots())
        return all(seat in self.bots for seat in position.movers)

    def _is_roll_for_robots(self) -> bool:
        """Whether no person will play the next roll, because there are none or they are all out of the game."""
        position = self.match.position
        if not self.mine or not (position.chance and position.chance.verb == "roll" and self.bots):
            return not self.mine
        return set(position.play(dice.chance_move(position.chance, 0, 0)).movers) <= self.bots.keys()

    def needs_engines(self, action: object, args: Any) -> bool:
        has_expert = any(isinstance(bot, BuiltIn) and bot.kind == EXPERT for bot in self.bots.values())
        return super().needs_engines(action, args) or (action == "step" and has_expert)

    def rolls(self) -> int:
        return self.match.timeline.until(self.shown).rolls

    def prompt(self, names: list[str]) -> Message:
        if self.replay is not None:
            return say("table.replaying", move=self.shown, moves=len(self.match.timeline))
        if self.typing and not self.stopped:
            return say("table.type_dice", count=self.match.layout.dice)
        return super().prompt(names)

    def refusal(self) -> IllegalMove:
        return super().refusal() if self.replay is None else IllegalMove("table.in_replay")

    def document(self) -> Json:
        names = {seat: bot.name for seat, bot in self.bots.items() if isinstance(bot, BuiltIn)}
        bots = [names.get(seat) for seat in range(len(self.match.players))]
        return self.match.document() | {
            "bots": bots,
            "real_dice": self.real_dice,
            "code_chosen": self.match.is_seed_chosen,
        }

    def state(self) -> PlayState:
        return {
            **super().state(),
            "save": self.document(),
            "script": self.match.script,
            "code": str(self.match.seed) if self.match.is_seed_chosen else "",
            "fresh": self.fresh and not self.match.timeline.rolls,
            "robot_due": self.robot_due,
            "real_dice": self.real_dice,
            "typing": self.typing,
            "can_retype": self.can_retype,
            "shown": self.shown,
            "moves": len(self.match.timeline),
            "replaying": self.replay is not None,
            "stopped": self.stopped,
            "layouts": self.layouts.options(self.match.game),
            "layout_id": self.layout_id,
            "limits": {"save": saves.MAX_BYTES, "layout": layout_files.MAX_BYTES},
        }

    def on_step(self, at: str) -> None:
        """Let robots play: one move where they take turns, and as many as fit in a moment where they do not."""
        if at != self.at or not self.robot_due:
            return
        match, until = self.match, time.monotonic() + ROBOT_SECONDS
        if match.position.chance:
            match.roll()
            return
        self.robot_failed = True
        while (movers := match.position.movers) and movers[0] in self.bots:
            seat = movers[0]
            match.play(ask(self.bots[seat], match.position, seat, match.seed_number, len(match.timeline)))
            if self.game.turns == "in turn" or time.monotonic() > until:
                break
        self.robot_failed = False

    def on_retype(self, at: str) -> None:
        if at == self.at and self.can_retype:
            self.match.take_back_roll()
            self.looking = None

    def on_stop(self, on: bool) -> None:
        """Once there is a winner. The game itself is left as it is, so it can go on."""
        can_stop = self.game.finishers(self.match.position) and not self.match.finished
        self.stopped_at = self.match.revision if on and can_stop else None

    def on_look(self, seat: int) -> None:
        self.looking = whole(seat, "seat", 0, len(self.match.players) - 1)

    def on_replay(self, moves: int | None) -> None:
        played = len(self.match.timeline)
        self.replay = None if moves is None or moves == played else whole(moves, "moves", 0, played)

    def on_new(self, players: list[Seated], layout: str, code: str, real_dice: bool) -> None:
        game = self.match.game
        sheet = self.layouts.pick(game, layout)
        check_players(sheet, len(players))
        bots = {
            seat: games.strategy(game, player["bot"]) for seat, player in enumerate(players) if player["bot"]
        }
        names = [player["bot"] or _or_default(player["name"], seat) for seat, player in enumerate(players)]
        self._begin(Match(sheet, names, code.strip() or None), bots)
        self.real_dice = real_dice

    def on_again(self, same_dice: bool) -> None:
        old = self.match
        if not same_dice:
            return self._begin(Match(old.layout, old.players), self.bots)
        played = [move for move in old.moves if move.seat is None]
        script = [*played, *old.script[len(played) :]]
        match = Match(old.layout, old.players, old.seed, script=script)
        match.is_seed_chosen = old.is_seed_chosen
        self._begin(match, self.bots)

    def _begin(self, match: Match, bots: Mapping[int, Strategy]) -> None:
        """Every other component of the old match comes along."""
        old, self.bots = self.match, dict(bots)
        self.show(match)
        old.hand_over(match)
        match.deal()

    def on_download(self) -> None:
        name = f"{self.match.game}-{self.match.id[:4]}.json"
        self.link.download(name, json.dumps(self.document(), ensure_ascii=False))

    def on_open(self, data: str) -> None:
        self.on_resume(saves.parse(uploaded(data)))

    def on_resume(
        self,
        save: Json,
        id: str = "",
        real_dice: bool = False,
        script: Sequence[str] = (),
        stopped: bool = False,
    ) -> None:
        match = games.restore(save, id[:12], tuple(script))
        match.is_seed_chosen = save.get("code_chosen") is True
        names = save["bots"] if isinstance(save.get("bots"), list) else []
        self._begin(
            match,
            {seat: games.strategy(match.game, name) for seat, name in enumerate(names) if games.is_bot(name)},
        )
        self.real_dice = real_dice or save.get("real_dice") is True
        self.on_stop(stopped)

    def on_layout(self, data: str) -> None:
        self.link.reply(summary=self.layouts.upload(data, self.match.game).summary().text(self.lang))

    def on_rename(self, seat: int, name: str) -> None:
        if seat not in self.mine:
            raise FarmError("move.not_yours")
        self.match.rename(seat, _or_default(name, seat))
        self.fresh = False

    def on_real_dice(self, on: bool) -> None:
        self.real_dice = on


def _or_default(name: str, seat: int) -> str:
    return name.strip() or f"Player {seat + 1}"
