"""Big dice and the market, for a class that plays on paper. It knows no player."""

from collections.abc import Sequence

from farmwidgets.core import dice
from farmwidgets.core.errors import whole
from farmwidgets.core.game import FACES, Chance
from farmwidgets.core.layout_files import MAX_BYTES
from farmwidgets.core.match import Match
from farmwidgets.games import GAMES, make_layout
from farmwidgets.playing.layouts import LayoutChoice
from farmwidgets.playing.states import ProjectedCard, ProjectorState
from farmwidgets.ui import charts
from farmwidgets.ui.link import Link
from farmwidgets.ui.page import Page
from farmwidgets.ui.states import Json

MOST_ROLLS = 2000


class ProjectorPage(Page):
    """Its dice are those of its table code, so tablets can play along."""

    view = "projector"
    sold: dict[int, int]  # the roll after which each card was first sold

    def __init__(self, link: Link, layouts: LayoutChoice) -> None:
        super().__init__(link)
        self.layouts = layouts
        self.on_new(next(iter(GAMES)), "custom")

    def on_new(self, game: str, layout: str, code: str = "") -> None:
        self._begin(self.layouts.pick(game, layout).to_dict(), code.strip() or None)

    def on_layout(self, data: str) -> None:
        self._begin(self.layouts.upload(data).to_dict(), None)

    def on_resume(
        self, layout: Json, code: str, rolls: int, turned: list[int], sold_at: Sequence[int] = ()
    ) -> None:
        self._begin(layout, code)
        self.rolls = whole(rolls, "rolls", 0, MOST_ROLLS)
        self.sold = dict.fromkeys(turned, 0) | dict(zip(turned, sold_at, strict=False))

    def _begin(self, keys: Json, code: str | None) -> None:
        layout = make_layout(keys)
        self.match = Match(layout, ["-"] * layout.players[0], code)
        self.match.deal()
        self.rolls = 0
        self.sold = {}

    def on_roll(self, rolls: int) -> None:
        """`rolls` is the number that the tap was meant to reach, so a double tap rolls once."""
        if abs(rolls - self.rolls) == 1:
            self.rolls = whole(rolls, "rolls", 0, MOST_ROLLS)

    def on_sell(self, card: int) -> None:
        """The card keeps its price until the next roll, for all who sell it in this turn."""
        self.sold[whole(card, "card", 1, 99)] = min(self.sold.get(card, self.rolls), self.rolls)

    def on_unsell(self, card: int) -> None:
        self.sold.pop(card, None)

    def _card(self, number: int) -> ProjectedCard:
        sold_at = self.sold.get(number, MOST_ROLLS + 1)
        return {"number": number, "sold": sold_at <= self.rolls, "turned": sold_at < self.rolls}

    def state(self) -> ProjectorState:
        match, layout = self.match, self.match.layout
        chance = Chance("roll", layout.dice)
        rolls = [
            list(map(int, dice.chance_move(chance, match.seed_number, n).args)) for n in range(self.rolls)
        ]
        shown = rolls[-1] if rolls else [0] * layout.dice
        call = GAMES[layout.game].call(layout, self.rolls, shown)
        return {
            "games": list(GAMES),
            "layouts": self.layouts.options(layout.game),
            "layout_id": self.layouts.name_of(layout),
            "limit": MAX_BYTES,
            "kept": {
                "layout": layout.to_dict(),
                "code": str(match.seed),
                "rolls": self.rolls,
                "turned": list(self.sold),
                "sold_at": list(self.sold.values()),
            },
            "dice": shown,
            "title": call.title,
            "steps": [*call.steps],
            "in_play": call.in_play,
            "market": [self._card(int(card)) for move in match.moves for card in move.args],
            "chart": charts.dice_chart([sum(roll.count(face) for roll in rolls) for face in FACES]),
        }
