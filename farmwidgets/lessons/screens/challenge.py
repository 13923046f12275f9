"""Real positions for lessons, and the game that a pupil finishes from one."""

import copy
from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypedDict

from farmwidgets import games
from farmwidgets.core.errors import FarmError, expect, whole
from farmwidgets.core.match import Match
from farmwidgets.core.strategy import ask
from farmwidgets.games.chiyawa.layout import Pasture
from farmwidgets.i18n import translate
from farmwidgets.lessons.screens.marks import Marks
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.screens.settings import Version
from farmwidgets.playing import handed_game
from farmwidgets.playing.match_page import typed_faces
from farmwidgets.playing.play_page import PlayPage
from farmwidgets.ui import messages, sync
from farmwidgets.ui.link import Link
from farmwidgets.ui.scheduler import Stepper
from farmwidgets.ui.states import Json, Wordy

SHORT_RACE_ANIMALS, SHORT_RACE_MINUTES = 3, 3


def position(game: str, rolls: str = "", *, layout: games.LayoutSource = "short", last: bool = True) -> Match:
    """A two-player game after these rolls, such as "6532 1126", with Robot Greedy's moves in both seats.

    With `last=False` the last roll has been made and has not been played.
    """
    expect(rolls, "rolls", str, "text")
    match, robot = Match(games.layout_for(game, layout), ["Player 1", "greedy"], 0), games.strategy(game)
    match.deal()
    for index, roll in enumerate(thrown := rolls.split(), 1):
        match.roll(*typed_faces(roll, match.layout.dice))
        while match.position.movers and (last or index < len(thrown)):
            match.play(ask(robot, match.position, match.position.movers[0], 0, 0))
    return match


def ending(match: Match) -> Json:
    """Return the final scores and the pupil's place. Both are None until the game is over."""
    return {
        "scores": match.scores if match.finished else None,
        "place": match.ranks[0] if match.ranks else None,
    }


@dataclass(frozen=True)
class _Shown:
    """The game's state, which has no language yet."""

    page: PlayPage

    def text(self, lang: str) -> Json:
        self.page.link.lang = lang
        return sync.plain({**self.page.state(), "save": None, "charts": None}, lang)


class ChallengeView(TypedDict):
    table: Annotated[Wordy, "PlayState"]


class _GameResult(Screen):
    """The result of a game, which is all that an outline keeps of one."""

    is_outline = True

    def __init__(self, game: str) -> None:
        self.kind, self.game = Challenge.kind, game

    def start(self) -> Json:
        return {"moves": [], "scores": None, "place": None}

    def check(self, data: Json) -> None:
        for score in data["scores"] or []:
            whole(score, "score", 0, 10**9)

    def marks(self, data: Json, progress: str) -> Marks:
        if games.named(self.game).aim.is_chance:  # all who finish a race have the same score
            return Marks(data, progress, figures={"place": data.get("place")})
        own, *robots = data.get("scores") or [None]
        return Marks(data, progress, figures={"score": own, "robot": max(robots, default=None)})

    def columns(self, marks: Marks, lang: str) -> list[tuple[str, Any]]:
        return [
            (translate(lang, "csv.place" if name == "place" else f"csv.{self.game}.{name}"), value)
            for name, value in marks.figures.items()
        ]

    def outline(self) -> Json:
        return {"game": self.game}

    @classmethod
    def from_outline(cls, outline: Json) -> Screen:
        return _GameResult(outline["game"])


class Challenge(_GameResult):
    """The pupil plays on against Robot Greedy, with the odds on the board."""

    kind, minutes, is_outline = "challenge", 7, False

    def __init__(self, match: Match, code: str | None = None) -> None:
        """Start from `match`. Without a table `code`, each roll is fresh."""
        self.match, self.game, self.code = copy.copy(match), match.game, code
        if isinstance(match.layout, Pasture) and match.layout.animals <= SHORT_RACE_ANIMALS:
            self.minutes = SHORT_RACE_MINUTES

    def opening(self) -> Match:
        """Return a new match, as the pupil finds it."""
        return Match(self.match.layout, self.match.players, self.code, id="lesson").play_all(self.match.moves)

    def subject(self) -> Any:
        return [self.match.layout.to_dict(), len(self.match.players), self.match.moves]

    def check(self, data: Json) -> None:
        """Replay the game. This also adds the pupil's place, which records before version 3 did not have."""
        match = self._page(data).match
        if data["scores"] != (match.scores if match.finished else None):
            raise ValueError("not this game's scores")
        data.update(ending(match))

    def _page(self, data: Json) -> PlayPage:
        """Return a game page for one message or one drawing. It has no browser of its own, and no slow work."""
        match = self.opening().play_all(data["moves"])
        robots = dict.fromkeys(range(1, len(match.players)), games.strategy(match.game))
        page = PlayPage(Link(Stepper()), match, robots)
        page.odds_on = not match.finished
        return page

    def view(self, data: Json) -> ChallengeView:
        return {"table": _Shown(self._page(data))}

    def done(self, data: Json) -> bool:
        return data["scores"] is not None

    def on_play(self, data: Json, action: Literal["move", "roll", "undo", "step"], args: Json) -> None:
        page, given = self._page(data), self.match.moves
        messages.deliver(page.handler(action), args)
        match = page.match
        if match.moves[: len(given)] != given:
            raise FarmError("move.no_undo")
        data["moves"] = match.moves[len(given) :]
        data.update(ending(match))

    def on_again(self, data: Json) -> None:
        data.update(self.start())

    def with_table_code(self, code: str) -> Screen:
        return Challenge(self.match, code)

    def condensed(self, data: Json, is_done: bool) -> Any:
        return handed_game.condensed(data["moves"])

    def restored(self, given: Any, generated: list[Any], version: Version) -> tuple[Json, bool]:
        match = handed_game.replay(self.opening(), given)
        return {"moves": match.moves[len(self.match.moves) :], **ending(match)}, match.finished
