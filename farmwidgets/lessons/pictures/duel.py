"""Two strategies over more and more games, on the same dice and on different ones."""

import random
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypedDict

from farmwidgets import games
from farmwidgets.core.errors import expect, listed
from farmwidgets.core.game import Strategy
from farmwidgets.core.strategy import name_of
from farmwidgets.i18n import say
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.ui import charts
from farmwidgets.ui.states import Figure, Json

SIZES = (10, 100, 1000, 10_000)


class DuelSide(TypedDict):
    game: str
    last: list[list[float]] | None
    chart: Figure


class DuelView(TypedDict):
    played: int
    next: int | None
    sides: list[DuelSide]


class Duel(Screen):
    """For each game, two strategies, A and B. The games are drawn side by side."""

    kind, needs_engines = "duel", True

    def __init__(self, strategies: Mapping[str, Sequence[str | Strategy]]) -> None:
        expect(strategies, "strategies", Mapping, "dictionary")
        self.strategies = {
            game: [games.as_strategy(game, one) for one in listed(pair, "strategies")]
            for game, pair in strategies.items()
        }

    def subject(self) -> Any:
        return {game: [name_of(one) for one in pair] for game, pair in self.strategies.items()}

    def start(self) -> Json:
        return {"rounds": []}  # for each size and game: [lead, margin] on different dice, then on the same

    def view(self, data: Json) -> DuelView:
        rounds = data["rounds"]
        sides: list[DuelSide] = [
            {"game": game, "last": rounds[-1][game] if rounds else None, "chart": self._chart(game, rounds)}
            for game in self.strategies
        ]
        return {"played": [0, *SIZES][len(rounds)], "next": [*SIZES, None][len(rounds)], "sides": sides}

    def _chart(self, game: str, rounds: list[Json]) -> Figure:
        def marks(way: int, name: str, symbol: str) -> Json:
            found = [played[game][way] for played in rounds]
            return {
                "type": "scatter",
                "mode": "markers",
                "name": say(f"duel.{name}"),
                "x": [size * (0.85, 1.18)[way] for size in SIZES[: len(found)]],
                "y": [lead for lead, _ in found],
                "error_y": {"array": [margin for _, margin in found], "thickness": 3, "width": 6},
                "marker": {"color": charts.COLOURS[way], "size": 10, "symbol": symbol},
                "hoverinfo": "y",
            }

        return charts.figure(
            [marks(0, "apart", "square"), marks(1, "paired", "circle")],
            say("lab.games"),
            say(f"{game}.duel.lead"),
            charts.log_axis(SIZES[0] / 2, SIZES[-1] * 2),
            {"zerolinecolor": charts.INK, "zerolinewidth": 2},
            showlegend=True,
        )

    def done(self, data: Json) -> bool:
        return len(data["rounds"]) == len(SIZES)

    def on_run(self, data: Json) -> Iterator[float]:
        from farmwidgets.analysis.simulation import comparing, lineup

        if self.done(data):
            return
        size, found = SIZES[len(data["rounds"])], dict[str, list[Any]]()
        for index, (game, strategies) in enumerate(self.strategies.items()):
            pair = lineup(game, strategies, random.getrandbits(60), None)
            per, found[game] = games.named(game).aim.per, []
            for way, other_seed in enumerate((pair.seed + 1, pair.seed)):
                for result in comparing(pair, range(size), other_seed):
                    yield (2 * index + way + result.games / size) / (2 * len(self.strategies))
                margin = result.interval[1] - result.difference
                found[game].append([round(result.difference * per, 2), round(margin * per, 2)])
        data["rounds"].append(found)

    def on_again(self, data: Json) -> None:
        data.update(self.start())
