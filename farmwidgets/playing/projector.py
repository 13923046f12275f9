"""Big dice and the market, for a class that plays on paper. It knows no player."""

from farmwidgets.core import dice
from farmwidgets.core.errors import whole
from farmwidgets.core.game import FACES, Chance
from farmwidgets.core.layouts import MAX_BYTES
from farmwidgets.core.match import Match
from farmwidgets.games import GAMES, make_layout
from farmwidgets.playing.layouts import LayoutChoice
from farmwidgets.playing.states import ProjectorState
from farmwidgets.ui import charts
from farmwidgets.ui.link import Link
from farmwidgets.ui.page import Page
from farmwidgets.ui.states import Json

MOST_ROLLS = 2000


class ProjectorPage(Page):
    """Its dice are those of its table code, so tablets can play along."""

    view = "projector"

    def __init__(self, link: Link, layouts: LayoutChoice) -> None:
        super().__init__(link)
        self.layouts = layouts
        self.on_new(next(iter(GAMES)), "custom")

    def on_new(self, game: str, layout: str, code: str = "") -> None:
        self._begin(self.layouts.pick(game, layout).to_dict(), code.strip() or None)

    def on_layout(self, data: str) -> None:
        self._begin(self.layouts.upload(data).to_dict(), None)

    def on_resume(self, layout: Json, code: str, rolls: int, turned: list[int]) -> None:
        self._begin(layout, code)
        self.rolls, self.turned = whole(rolls, "rolls", 0, MOST_ROLLS), set(turned)

    def _begin(self, keys: Json, code: str | None) -> None:
        layout = make_layout(keys)
        self.match = Match(layout, ["-"] * layout.players[0], code)
        self.match.deal()
        self.rolls, self.turned = 0, set()

    def on_roll(self, rolls: int) -> None:
        """`rolls` is the number that the tap was meant to reach, so a double tap rolls once."""
        if abs(rolls - self.rolls) == 1:
            self.rolls = whole(rolls, "rolls", 0, MOST_ROLLS)

    def on_turn(self, card: int) -> None:
        self.turned ^= {whole(card, "card", 1, 99)}

    def state(self) -> ProjectorState:
        match, layout = self.match, self.match.layout
        chance = Chance("roll", layout.dice)
        rolls = [
            list(map(int, dice.chance_move(chance, match.seed_number, n).args)) for n in range(self.rolls)
        ]
        return {
            "games": list(GAMES),
            "layouts": self.layouts.options(layout.game),
            "layout_id": self.layouts.name_of(layout),
            "limit": MAX_BYTES,
            "kept": {
                "layout": layout.to_dict(),
                "code": str(match.seed),
                "rolls": self.rolls,
                "turned": sorted(self.turned),
            },
            "dice": rolls[-1] if rolls else [0] * layout.dice,
            "market": [int(card) for move in match.moves for card in move.args],
            "chart": charts.dice_chart([sum(roll.count(face) for roll in rolls) for face in FACES]),
        }
