"""Real positions for lessons, and the game that a pupil finishes from one."""

import copy
from dataclasses import dataclass
from typing import Any

from farmwidgets import games
from farmwidgets.core.errors import FarmError
from farmwidgets.core.match import Match
from farmwidgets.core.strategy import ask
from farmwidgets.lessons.activity import Activity
from farmwidgets.playing.match_page import typed_faces
from farmwidgets.playing.play_page import TablePage
from farmwidgets.ui import sync
from farmwidgets.ui.page import Json


def position(game: str, rolls: str = "", *, layout: games.LayoutSource = "short", last: bool = True) -> Match:
    """A two-player game after these rolls, such as "6532 1126", with Robot Greedy's moves in both seats.

    With `last=False` the last roll is on the table and has not been played.
    """
    match, robot = Match(games.layout_for(game, layout), ["Player 1", "greedy"], 0), games.strategy(game)
    match._deal()
    for index, roll in enumerate(thrown := rolls.split(), 1):
        match.roll(*typed_faces(roll, match.layout.dice))
        while match.position.movers and (last or index < len(thrown)):
            match.play(ask(robot, match.position, match.position.movers[0], 0, 0))
    return match


@dataclass(frozen=True)
class _Shown:
    """A table's state that has no language yet."""

    table: TablePage

    def text(self, lang: str) -> Json:
        self.table.lang = lang
        return sync.plain(self.table.state() | {"save": None, "charts": None}, lang)


class Challenge(Activity):
    """The pupil plays on against Robot Greedy, with the odds on the board."""

    kind, minutes = "challenge", 7

    def __init__(self, match: Match) -> None:
        self.match, self.game = copy.copy(match), match.game

    def subject(self) -> Any:
        return [self.match.layout.to_dict(), len(self.match.players), self.match.moves]

    def check(self, data: Json) -> None:
        match = self._table(data).match
        if data["scores"] != (match.scores if match.finished else None):
            raise ValueError("not this game's scores")

    def start(self) -> Json:
        return {"moves": [], "scores": None}

    def _table(self, data: Json) -> TablePage:
        match = Match(self.match.layout, self.match.players)._play_all([*self.match.moves, *data["moves"]])
        match._id = "lesson"
        table = TablePage(match, dict.fromkeys(range(1, len(match.players)), games.strategy(match.game)))
        table.odds_on = not match.finished
        return table

    def view(self, data: Json) -> Json:
        return {"table": _Shown(self._table(data))}

    def done(self, data: Json) -> bool:
        return data["scores"] is not None

    def on_play(self, data: Json, action: str, args: dict[str, Any]) -> None:
        if action not in ("move", "roll", "undo", "step"):
            raise FarmError("move.unknown", move=str(action)[:20])
        table = self._table(data)
        getattr(table, f"on_{action}")(**args)
        if table.match.moves[: len(self.match.moves)] != self.match.moves:
            raise FarmError("move.no_undo")
        data["moves"] = table.match.moves[len(self.match.moves) :]
        data["scores"] = table.match.scores if table.match.finished else None

    def on_again(self, data: Json) -> None:
        data.update(self.start())
