"""The Strategy lab: set a strategy with dials, and watch it measured against a rival on the same dice."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from farmwidgets import games
from farmwidgets.core import dice
from farmwidgets.core.errors import whole
from farmwidgets.i18n import say
from farmwidgets.playing.advice import amount
from farmwidgets.ui import charts, sync
from farmwidgets.ui.page import Job, Json, Page

MOST_GAMES = 1_000_000
FRAME_SECONDS = 0.12  # the first games are shown slowly enough to watch the interval close


def _comparing(game: str, strategies: list[Any], total: int) -> Iterator[Json]:
    """The comparison so far, as JSON that the browser can keep. `history` rows are games, lead, low and high."""
    from farmwidgets.analysis.simulation import compared, lineup

    pair = lineup(game, strategies, dice.new_code(12), None)
    found, history = compared(pair, range(10)), []
    while True:
        history.append([found.games, found.difference, *found.interval])
        counts = [sorted(map(list, scores.items())) for scores in (found._first, found._second)]
        yield {"total": total, "means": list(found.means), "counts": counts, "history": list(history)}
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
        self.kept: Json | None = None  # a comparison from before a reload
        self.on_game(game)

    def on_game(self, game: str) -> None:
        self.dials = games.part(game, "bots").SETTINGS
        self.on_stop()
        self.game, self.job, self.kept = game, None, None

    def on_resume(self, game: str, found: Json | None) -> None:
        self.on_game(game)
        with suppress(LookupError, TypeError, ValueError):  # a damaged one is only not shown
            sync.plain(found and self._result(found), self.lang)
            self.kept = found

    def on_run(self, settings: dict[str, int], rival: str, count: int) -> None:
        strategies = [
            games.strategy(self.game, "greedy", **settings),
            games.strategy(self.game, "random" if rival == "random" else "greedy"),
        ]
        self.total, self.kept = whole(count, "games", 100, MOST_GAMES), None
        self.on_stop()
        self.job = Job(self, _comparing(self.game, strategies, count))

    def on_stop(self) -> None:
        if self.job:
            self.job.stop()

    def state(self) -> Json:
        job = self.job
        found = job.value if job else self.kept
        return {
            "game": self.game,
            "games": games.GAMES,
            "dials": [dial._asdict() for dial in self.dials],
            "running": bool(job and job.running),
            "total": found["total"] if found else self.total,
            "found": found,
            "result": found and self._result(found),
        }

    def _result(self, found: Json) -> Json:
        layout, history = games.layout_for(self.game), found["history"]
        played, difference, low, high = history[-1]
        verdict = "better" if low > 0 else "worse" if high < 0 else "same" if low == high else "unsure"
        return {
            "played": played,
            "means": [amount(layout, mean) for mean in found["means"]],
            "verdict": say(f"lab.{verdict}"),
            "gap": say(
                "lab.gap_is",
                **{
                    key: amount(layout, value, 2, True)
                    for key, value in (("gap", difference), ("low", low), ("high", high))
                },
            ),
            "interval": interval_chart(
                history, 1 if layout.simultaneous else 100, say(f"{self.game}.lab.gap"), found["total"]
            ),
            "histogram": self._histogram(found["counts"], layout.simultaneous),
        }

    def _histogram(self, both: list[list[list[int]]], scored: bool) -> Json:
        yours, rivals = both
        width, data = 5 if scored else 1, []
        for name, counts, colour, shape in (("yours", yours, 0, ""), ("rival", rivals, 1, "/")):
            bins: Counter[int] = Counter()
            for value, count in counts:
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
