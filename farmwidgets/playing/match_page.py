"""A match on screen: its board, dice, charts, log and replay."""

import json
import re
from collections.abc import Sequence

from farmwidgets.core.errors import IllegalMove, whole
from farmwidgets.core.game import State, move_of
from farmwidgets.core.match import Match
from farmwidgets.games import part
from farmwidgets.i18n import Message, say
from farmwidgets.playing.board import scene
from farmwidgets.playing.story import Story, count_faces, shown_names
from farmwidgets.ui import charts
from farmwidgets.ui.page import Json, Page


class GamePage(Page):
    """Every seat is played from this page. Subclasses give some to robots, or to other devices."""

    view = "table"

    def __init__(self, match: Match, part: str = "table") -> None:
        super().__init__()
        self.part = part
        self.real_dice = False
        self.show(match)

    def show(self, match: Match) -> None:
        self.match = match
        self.story = Story(match)
        self.looking: int | None = None  # the farm that the reader asked to see
        self.replay: int | None = None  # the moves shown, while the replay slider is in use
        self.follow()

    def follow(self) -> None:
        self.match._watch(self.push)

    @property
    def mine(self) -> Sequence[int]:
        """The seats that this page plays."""
        return range(len(self.match.players))

    @property
    def at(self) -> str:
        """Names the position that a click is meant for."""
        return f"{self.match._id}.{self.match._revision}.{self.seat}"

    @property
    def shown(self) -> int:
        """The number of moves on show."""
        played = len(self.match._moves)
        return played if self.replay is None else min(self.replay, played)

    @property
    def position(self) -> State:
        return self.match._states[self.shown]

    @property
    def seat(self) -> int:
        """The seat on show."""
        position, mine = self.position, self.mine
        if position.roller is not None:
            return position.roller
        if self.looking is not None:
            return self.looking
        waiting = [] if self.replay is not None else [seat for seat in position.movers if seat in mine]
        return next(iter(waiting or mine), 0)

    @property
    def playable(self) -> bool:
        return self.replay is None and self.seat in self.mine

    @property
    def typing(self) -> bool:
        """The next roll is typed in. With the same dice again, it is not until those have run out."""
        chance = self.match.position.chance
        return self.real_dice and chance is not None and self.match._scripted(chance) is None

    @property
    def can_roll(self) -> bool:
        position = self.position
        return (
            self.replay is None
            and bool(position.chance)
            and (position.roller in (None, *self.mine) or self.typing)
        )

    def names(self) -> list[str]:
        return shown_names(self.match.players, self.lang)

    def state(self) -> Json:
        match, names, shown = self.match, self.names(), self.shown
        board = scene(self.position, self.seat, match._moves[shown - 1] if shown else None, self.playable)
        return (
            board
            | self.standings(names)
            | {
                "part": self.part,
                "id": match._id,
                "at": self.at,
                "simultaneous": match.layout.simultaneous,
                "prompt": self.prompt(names),
                "can_roll": self.can_roll,
                "can_undo": self._undoer() is not None,
                "can_retype": self.can_retype,
                "real_dice": self.real_dice,
                "typing": self.typing,
                "rolls": self.rolls(),
                "shown": shown,
                "moves": len(match._moves),
                "replaying": self.replay is not None,
                "log": self.log(),
                "charts": self.charts(names),
            }
        )

    def standings(self, names: list[str]) -> Json:
        scores, ranks, mine = self.position.scores, self.match.ranks, self.mine
        return {
            "players": [
                {"name": name, "score": scores[seat], "mine": seat in mine} for seat, name in enumerate(names)
            ],
            "result": ranks and {"ranks": ranks, "scores": self.match.scores},
        }

    def rolls(self) -> int:
        return sum(move[0] == "r" for move in self.match._moves[: self.shown])

    def log(self) -> list[tuple[int | None, str]]:
        return self.story.log(self.lang)[: self.shown]

    def charts(self, names: list[str]) -> Json:
        return {
            "scores": charts.score_chart(self.match.layout, self.story.scores(self.shown), names, self.seat),
            "dice": charts.dice_chart(count_faces(self.match._moves[: self.shown])),
        }

    def prompt(self, names: list[str]) -> Message:
        position, seat = self.position, self.seat
        if self.replay is not None:
            return say("table.replaying", move=self.shown, moves=len(self.match._moves))
        if ranks := position.ranks:
            winners = [name for name, rank in zip(names, ranks, strict=True) if rank == 1]
            if len(names) == 1:
                return say("table.solo_over", score=position.scores[0])
            return say("table.wins", count=len(winners), names=winners[:5] + ["…"] * (len(winners) > 5))
        if self.can_roll and self.typing:
            return say("table.type_dice", count=position.layout.dice)
        if seat not in self.mine and not self.can_roll:
            return say(
                "table.visiting" if position.roller is None and self.mine else "table.plays", name=names[seat]
            )
        advice = part(self.match.game, "view").prompt(position, seat)
        shared = position.chance and position.roller is None
        return (
            say("table.turn_of", name=names[seat], what=advice)
            if len(self.mine) > 1 and not shared
            else advice
        )

    def on_move(self, at: str, action: str) -> None:
        if at != self.at:
            return
        if not self.playable:
            raise IllegalMove("table.in_replay" if self.replay is not None else "move.not_yours")
        self.play(move_of(self.seat, action))
        if self.looking not in self.match.position.movers:
            self.looking = None

    def play(self, move: str) -> None:
        self.match.play(move)

    def on_roll(self, at: str, typed: str | None = None) -> None:
        if at != self.at or not self.can_roll:
            return
        self.roll([] if typed is None else typed_faces(typed, self.match.layout.dice))
        self.looking = None

    def roll(self, faces: list[int]) -> None:
        self.match.roll(*faces)

    def _undoer(self) -> int | None:
        """The seat whose move Undo takes back: the one on show, else the last of ours that moved."""
        if self.replay is not None:
            return None
        if self.seat in self.mine and self.match._undoable(self.seat) is not None:
            return self.seat
        moved = [(index, seat) for seat in self.mine if (index := self.match._undoable(seat)) is not None]
        return max(moved)[1] if moved else None

    def on_undo(self, at: str) -> None:
        if at == self.at and (seat := self._undoer()) is not None:
            self.undo(seat)
            self.looking = seat

    def undo(self, seat: int) -> None:
        self.match.undo(seat)

    @property
    def can_retype(self) -> bool:
        """A typed roll can be corrected once every move that a person made with it has been undone."""
        match = self.match
        typed = match._rolls > sum(move.startswith("roll") for move in match._script)
        return self.real_dice and typed and self.replay is None and self._undoer() is None

    def on_retype(self, at: str) -> None:
        if at == self.at and self.can_retype:
            self.match._take_back_roll()
            self.looking = None

    def on_look(self, seat: int) -> None:
        self.looking = whole(seat, "seat", 0, len(self.match.players) - 1)

    def on_replay(self, moves: int | None) -> None:
        played = len(self.match._moves)
        self.replay = None if moves is None or moves == played else whole(moves, "moves", 0, played)

    def document(self) -> Json:
        return self.match._document()

    def on_download(self) -> None:
        self.download(
            f"{self.match.game}-{self.match._id[:4]}.json", json.dumps(self.document(), ensure_ascii=False)
        )


def typed_faces(typed: str, count: int) -> list[int]:
    """Real dice as people type them: "2556", "2 5 5 6" or "2, 5, 5, 6"."""
    digits = re.sub(r"[\s,;.+-]", "", typed[:100])
    if not re.fullmatch(f"[1-6]{{{count}}}", digits):
        raise IllegalMove("move.bad_roll", count=count)
    return [int(digit) for digit in digits]
