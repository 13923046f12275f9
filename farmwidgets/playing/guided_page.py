"""A whole game on one device, which can also lead a newcomer through a first game."""

from farmwidgets import games
from farmwidgets.core.errors import FarmError, IllegalMove
from farmwidgets.core.game import Move, Strategy
from farmwidgets.core.match import Match
from farmwidgets.playing import address
from farmwidgets.playing.guides import GUIDES, guide_of
from farmwidgets.playing.play_page import PlayPage
from farmwidgets.playing.states import GuidedState

ROBOT = "greedy"


def robots_of(match: Match) -> dict[int, Strategy]:
    """Return a robot for every seat but the first."""
    return dict.fromkeys(range(1, len(match.players)), games.strategy(match.game, ROBOT))


class GuidedPage(PlayPage):
    def show(self, match: Match) -> None:
        self.guide = guide_of(match)
        super().show(match)

    def open_afresh(self) -> None:
        super().open_afresh()
        if address.query("guide") == "1" and self.match.game in GUIDES:
            self.on_guide()

    @property
    def allowed(self) -> list[Move]:
        """The moves that the guide lets come next. There are none when it is not leading."""
        return self.guide.allowed(self.match.moves) if self.guide else []

    def state(self) -> GuidedState:
        state: GuidedState = {**super().state(), "has_guide": self.match.game in GUIDES, "guide": None}
        played = self.match.moves
        if not (self.guide and self.live):
            return state
        words = self.guide.words(played) or state["prompt"]
        state["guide"] = {
            "words": words,
            "progress": self.guide.progress(played),
            "is_leading": bool(self.allowed),
        }
        if self.allowed:
            actions = [move.partition(" ")[2] for move in self.allowed]
            state["legal"] = [action for action in state["legal"] if action in actions]
            state["can_hint"], state["badges"] = None, {}
        return state

    def play(self, move: str) -> None:
        if self.allowed and move not in self.allowed:
            self.match.position.play(move)  # a move that breaks a rule is refused for that rule
            raise IllegalMove("guide.follow")
        super().play(move)

    def on_step(self, at: str) -> None:
        if at == self.at and self.robot_due and self.allowed:
            self.match.play(self.allowed[0])
        else:
            super().on_step(at)

    def on_guide(self) -> None:
        """Start the guided game."""
        if (guide := GUIDES.get(self.match.game)) is None:
            raise FarmError("guide.none")
        self._begin_with_robots(guide.new_match())

    def on_leave_guide(self) -> None:
        """Start a real game, as a visitor finds it."""
        game = self.match.game
        self._begin_with_robots(
            Match(games.layout_for(game, address.asked_layout(game)), ["Player 1", ROBOT])
        )

    def on_again(self, same_dice: bool) -> None:
        if not self.guide:
            super().on_again(same_dice)
        elif same_dice:
            self.on_guide()
        else:
            self.on_leave_guide()

    def _begin_with_robots(self, match: Match) -> None:
        self.real_dice = False
        self._begin(match, robots_of(match))
