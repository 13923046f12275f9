"""The Strategy lab: set a strategy with dials, and watch it measured against a rival on the same dice."""

import time
from collections import Counter
from collections.abc import Iterator
from typing import Any

from farmwidgets import games
from farmwidgets.core import dice
from farmwidgets.core.errors import whole
from farmwidgets.i18n import say
from farmwidgets.pages import charts
from farmwidgets.pages.advice import amount
from farmwidgets.pages.page import Job, Json, Page

MOST_GAMES = 1_000_000
FRAME_SECONDS = 0.12  # the first games are shown slowly enough to watch the interval close


def _comparing(game: str, strategies: list[Any], total: int) -> Iterator[tuple[Any, list[list[float]]]]:
    """The comparison so far, and how its difference has moved: games, value, low and high."""
    from farmwidgets.analysis.simulation import compared, lineup

    pair = lineup(game, strategies, dice.new_code(12), None)
    found, history = compared(pair, range(10)), []
    while True:
        history.append([found.games, *(round(value, 4) for value in (found.difference, *found.interval))])
        yield found, list(history)
        if found.games >= total:
            return
        began = time.monotonic()
        found = found._plus(
            compared(pair, range(found.games, min(found.games + min(found.games // 4, 10_000), total)))
        )
        time.sleep(max(0, FRAME_SECONDS - (time.monotonic() - began)))


def interval_chart(history: list[list[float]], per: int, title: Any, total: int) -> Json:
    """An estimate and its interval, as the games add up."""
    scaled = [[played, *(round(value * per, 2) for value in found)] for played, *found in history]
    return charts.figure(
        charts.interval_lines(scaled, say("lab.gap")),
        say("lab.games"),
        title,
        charts.log_axis(10, total),
        {"zerolinecolor": charts.INK, "zerolinewidth": 2},
        showlegend=True,
    )


class LabPage(Page):
    view = "lab"

    def __init__(self, game: str) -> None:
        super().__init__()
        self.job: Job | None = None
        self.total = 0
        self.on_game(game)

    def on_game(self, game: str) -> None:
        self.dials = games.part(game, "bots").SETTINGS
        self.on_stop()
        self.game, self.job = game, None

    def on_run(self, settings: dict[str, int], rival: str, count: int) -> None:
        strategies = [
            games.strategy(self.game, "greedy", **settings),
            games.strategy(self.game, "random" if rival == "random" else "greedy"),
        ]
        self.total = whole(count, "games", 100, MOST_GAMES)
        self.on_stop()
        self.job = Job(self, _comparing(self.game, strategies, count))

    def on_stop(self) -> None:
        if self.job:
            self.job.stop()

    def state(self) -> Json:
        job = self.job
        return {
            "game": self.game,
            "games": games.GAMES,
            "dials": [dial._asdict() for dial in self.dials],
            "running": bool(job and job.running),
            "total": self.total,
            "result": self._result(*job.value) if job and job.value else None,
        }

    def _result(self, found: Any, history: list[list[float]]) -> Json:
        layout, (low, high) = games.layout_for(self.game), found.interval
        verdict = "better" if low > 0 else "worse" if high < 0 else "same" if low == high else "unsure"
        return {
            "played": found.games,
            "means": [amount(layout, mean) for mean in found.means],
            "verdict": say(f"lab.{verdict}"),
            "gap": say(
                "lab.gap_is",
                **{
                    key: amount(layout, value, 2, True)
                    for key, value in (("gap", found.difference), ("low", low), ("high", high))
                },
            ),
            "interval": interval_chart(
                history, 1 if layout.simultaneous else 100, say(f"{self.game}.lab.gap"), self.total
            ),
            "histogram": self._histogram(found, layout.simultaneous),
        }

    def _histogram(self, found: Any, scored: bool) -> Json:
        width, data = 5 if scored else 1, []
        for name, counts, colour, shape in (("yours", found._first, 0, ""), ("rival", found._second, 1, "/")):
            bins: Counter[int] = Counter()
            for value, count in sorted(counts.items()):
                bins[value // width * width + width // 2] += count
            marker = {"color": charts.COLOURS[colour], "pattern": {"shape": shape}}
            data.append(
                {
                    "type": "bar",
                    "name": say(f"lab.{name}"),
                    "x": list(bins),
                    "y": list(bins.values()),
                    "marker": marker,
                    "opacity": 0.7,
                }
            )
        axis = {} if scored else {"dtick": 1}
        return charts.figure(
            data,
            say(f"{self.game}.lab.x"),
            say("lab.games"),
            axis,
            barmode="overlay" if scored else "group",
            bargap=0.06,
        )
