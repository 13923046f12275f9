"""A match on screen: its board, dice, charts and log."""

import re
from collections.abc import Sequence

from farmwidgets import games
from farmwidgets.core.errors import IllegalMove
from farmwidgets.core.game import Move, State, move_of
from farmwidgets.core.match import Match
from farmwidgets.i18n import Message, say
from farmwidgets.playing.board import scene
from farmwidgets.playing.states import Charts, MatchState, Standings
from farmwidgets.playing.story import Story, count_faces, shown_names
from farmwidgets.ui import charts
from farmwidgets.ui.link import Link
from farmwidgets.ui.page import Page

MOST_NAMED = 5


class MatchPage(Page):
    """Every seat is played from this page. Subclasses give some to robots, or to other devices."""

    view = "table"

    def __init__(self, link: Link, match: Match, part: str = "table") -> None:
        """`part` is the whole "table", or only its "board", "tray", "scores" or "dice"."""
        super().__init__(link)
        self.part, self.match = part, match
        self.show(match)

    def show(self, match: Match) -> None:
        self.match.unwatch(self)
        self.match, self.game, self.story = match, games.of(match.layout), Story(match)
        self.looking: int | None = None  # the sheet that the reader asked to see
        self.follow()

    def follow(self) -> None:
        self.match.watch(self)

    def match_changed(self, move: Move | None) -> None:
        self.link.push()

    def match_replaced(self, successor: Match) -> None:
        if successor is not self.match:
            self.show(successor)
            self.link.push()

    def close(self) -> None:
        self.match.unwatch(self)

    @property
    def mine(self) -> Sequence[int]:
        """The seats that this page plays."""
        return range(len(self.match.players))

    @property
    def at(self) -> str:
        """Names the position that a click is meant for."""
        return f"{self.match.id}.{self.match.revision}.{self.seat}"

    @property
    def shown(self) -> int:
        """The number of moves on show."""
        return len(self.match.timeline)

    @property
    def live(self) -> bool:
        """Moves can be made now."""
        return True

    @property
    def position(self) -> State:
        return self.match.timeline.positions[self.shown]

    @property
    def seat(self) -> int:
        """The seat on show."""
        position, mine = self.position, self.mine
        if position.roller is not None:
            return position.roller
        if self.looking is not None:
            return self.looking
        waiting = [seat for seat in position.movers if seat in mine] if self.live else []
        return next(iter(waiting or mine), 0)

    @property
    def playable(self) -> bool:
        return self.live and self.seat in self.mine

    @property
    def can_roll(self) -> bool:
        return self.live and bool(self.position.chance) and self.position.roller in (None, *self.mine)

    def names(self) -> list[str]:
        return shown_names(self.match, self.lang)

    def state(self) -> MatchState:
        names = self.names()
        last = self.match.timeline.moves[self.shown - 1] if self.shown else None
        return {
            **scene(self.position, self.seat, last, self.playable),
            **self.standings(names),
            "part": self.part,
            "id": self.match.id,
            "at": self.at,
            "together": self.game.turns == "together",
            "prompt": self.prompt(names),
            "won": self._won(names),
            "can_roll": self.can_roll,
            "can_undo": self.undoer() is not None,
            "rolls": self.rolls(),
            "log": self.log(),
            "charts": self.charts(names),
        }

    def _won(self, names: list[str]) -> Message | None:
        finishers = self.game.finishers(self.position)
        if not finishers or self.ranks():
            return None
        return say("table.wins", count=1, names=[names[finishers[0]]])

    def ranks(self) -> Sequence[int | None] | None:
        """None until the game is over."""
        return self.match.ranks

    def standings(self, names: list[str]) -> Standings:
        scores, ranks, mine = self.position.scores, self.ranks(), self.mine
        return {
            "seat": self.seat,
            "players": [
                {"name": name, "score": scores[seat], "mine": seat in mine} for seat, name in enumerate(names)
            ],
            "result": {"ranks": ranks, "scores": self.match.scores, "race": self.game.aim.is_chance}
            if ranks
            else None,
        }

    def rolls(self) -> int:
        return self.match.timeline.rolls

    def log(self) -> list[tuple[int | None, str]]:
        return self.story.log(self.lang)[: self.shown]

    def charts(self, names: list[str]) -> Charts:
        return {
            "scores": charts.score_chart(self.match.layout, self.story.scores(self.shown), names, self.seat),
            "dice": charts.dice_chart(count_faces(self.match.timeline.moves[: self.shown])),
        }

    def prompt(self, names: list[str]) -> Message:
        position, seat = self.position, self.seat
        if self.shown == len(self.match.timeline) and (ranks := self.ranks()):
            if len(names) == 1:
                return say("table.solo_over", score=position.scores[0])
            winners = [name for name, rank in zip(names, ranks, strict=True) if rank == 1]
            key = "table.wins" if len(winners) <= MOST_NAMED else "class.big_tie"
            return say(key, count=len(winners), names=winners)
        if self.game.is_stuck(position):
            return say("table.stuck")
        if seat not in self.mine and not self.can_roll:
            visiting = position.roller is None and self.mine
            return say("table.visiting" if visiting else "table.plays", name=names[seat])
        advice = self.game.view.prompt(position, seat)
        everyones_roll = position.chance and position.roller is None
        if len(self.mine) > 1 and not everyones_roll:
            return say("table.turn_of", name=names[seat], what=advice)
        return advice

    def on_move(self, at: str, action: str) -> None:
        if at != self.at:
            return
        if not self.playable:
            raise self.refusal()
        self.play(move_of(self.seat, action))
        if self.looking not in self.match.position.movers:
            self.looking = None

    def refusal(self) -> IllegalMove:
        """Why no move can be made."""
        return IllegalMove("move.not_yours")

    def play(self, move: str) -> None:
        self.match.play(move)

    def on_roll(self, at: str, typed: str | None = None) -> None:
        if at != self.at or not self.can_roll:
            return
        self.roll([] if typed is None else typed_faces(typed, self.match.layout.dice))
        self.looking = None

    def roll(self, faces: list[int]) -> None:
        self.match.roll(*faces)

    def undoer(self) -> int | None:
        """The seat whose move Undo takes back: the one on show, else the last of ours that moved."""
        if not self.live:
            return None
        if self.seat in self.mine and self.match.undoable(self.seat) is not None:
            return self.seat
        moved = {index: seat for seat in self.mine if (index := self.match.undoable(seat)) is not None}
        return moved[max(moved)] if moved else None

    def on_undo(self, at: str) -> None:
        if at == self.at and (seat := self.undoer()) is not None:
            self.undo(seat)
            self.looking = seat

    def undo(self, seat: int) -> None:
        self.match.undo(seat)


def typed_faces(typed: str, count: int) -> list[int]:
    """Real dice as people type them: "2556", "2 5 5 6" or "2, 5, 5, 6"."""
    digits = re.sub(r"[\s,;.+-]", "", typed[:100])
    if not re.fullmatch(f"[1-6]{{{count}}}", digits):
        raise IllegalMove("move.bad_roll", count=count)
    return [int(digit) for digit in digits]
