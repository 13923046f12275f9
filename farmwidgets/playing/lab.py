"""The Strategy lab: set a strategy with dials, and watch it measured against a rival on the same dice."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal

from farmwidgets import games
from farmwidgets.core import dice
from farmwidgets.core.errors import whole
from farmwidgets.core.game import Strategy
from farmwidgets.i18n import say
from farmwidgets.playing.states import Compared, LabResult, LabState
from farmwidgets.ui import charts, sync
from farmwidgets.ui.link import Link
from farmwidgets.ui.page import Page
from farmwidgets.ui.scheduler import Job, Pause
from farmwidgets.ui.states import Figure, Json
from farmwidgets.ui.words import Number

FIRST_GAMES, MOST_AT_ONCE, MOST_GAMES = 10, 10_000, 1_000_000
FRAME_SECONDS = 0.12  # the first games are shown slowly enough to watch the interval close


def _comparing(game: str, strategies: list[Strategy], total: int) -> Iterator[Compared | Pause]:
    from farmwidgets.analysis.simulation import compared, comparing, lineup

    pair = lineup(game, strategies, dice.new_code(12), None)
    found, history = compared(pair, range(FIRST_GAMES)), []
    while True:
        history.append([found.games, found.difference, *found.interval])
        counts = [[list(pair) for pair in sorted(results.items())] for results in (found.first, found.second)]
        yield {"total": total, "means": list(found.means), "counts": counts, "history": list(history)}
        if found.games >= total:
            return
        began, more = time.monotonic(), min(found.games // 4, MOST_AT_ONCE, total - found.games)
        earlier = found
        for added in comparing(pair, range(earlier.games, earlier.games + more)):
            found = earlier.plus(added)
            yield Pause(0)
        yield Pause(max(0, FRAME_SECONDS - (time.monotonic() - began)))


def _verdict(low: float, high: float) -> str:
    if low > 0:
        return "better"
    if high < 0:
        return "worse"
    return "same" if low == high else "unsure"


class LabPage(Page):
    view = "lab"

    def __init__(self, link: Link, game: str) -> None:
        super().__init__(link)
        self.job: Job[Compared] | None = None
        self.total = 0
        self.kept: Compared | None = None  # a comparison from before a reload
        self.on_game(game)

    def needs_engines(self, action: object, args: Any) -> bool:
        return action == "run"

    def on_game(self, game: str) -> None:
        self.game = games.named(game)
        self.on_clear()

    def on_clear(self) -> None:
        """A verdict is for the settings that were run."""
        self.on_stop()
        self.job = self.kept = None

    def on_resume(self, game: str, found: Compared | None) -> None:
        self.on_game(game)
        with suppress(LookupError, ValueError):  # a damaged one is only not shown
            sync.plain(found and self._result(found), self.lang)
            self.kept = found

    @property
    def rookie(self) -> dict[str, int]:
        """The settings that the lab opens on, for the pupil and for the rival."""
        return {dial.name: dial.default if dial.rookie is None else dial.rookie for dial in self.game.dials}

    def on_run(
        self, settings: dict[str, int], rival: Literal["rookie", "greedy", "random"], count: int
    ) -> None:
        name = self.game.name
        other = games.strategy(name, **self.rookie) if rival == "rookie" else games.strategy(name, rival)
        strategies: list[Strategy] = [games.strategy(name, **settings), other]
        self.total, self.kept = whole(count, "games", 100, MOST_GAMES), None
        self.on_stop()
        self.job = self.link.start(_comparing(name, strategies, count))

    def on_stop(self) -> None:
        if self.job:
            self.job.stop()

    def state(self) -> LabState:
        found = self.job.value if self.job else self.kept
        return {
            "game": self.game.name,
            "games": list(games.GAMES),
            "dials": [
                {"name": dial.name, "least": dial.least, "most": dial.most, "default": self.rookie[dial.name]}
                for dial in self.game.dials
            ],
            "running": bool(self.job and self.job.running),
            "total": found["total"] if found else self.total,
            "found": found,
            "result": self._result(found) if found else None,
        }

    def _result(self, found: Compared) -> LabResult:
        is_chance = self.game.aim.is_chance
        played, lead, low, high = found["history"][-1]
        per = self.game.aim.per
        places = 1 if min(abs(low), abs(high)) * per >= 0.1 else 2  # an end of the interval keeps its sign
        gap, least, most = (Number(value * per, places, signed=True) for value in (lead, low, high))
        return {
            "played": played,
            "means": [Number(mean, 1, is_chance) for mean in found["means"]],
            "verdict": say(f"lab.{_verdict(low, high)}"),
            "gap": say("lab.gap_in_races" if is_chance else "lab.gap_is", gap=gap, low=least, high=most),
            "interval": self._interval(found),
            "histogram": self._histogram(*found["counts"]),
        }

    def _interval(self, found: Compared) -> Figure:
        """The lead and its interval, as the games add up."""
        per = self.game.aim.per
        scaled = [[played, *(round(value * per, 2) for value in lead)] for played, *lead in found["history"]]
        return charts.figure(
            charts.interval_lines(scaled, say("lab.gap")),
            say("lab.games"),
            say(f"{self.game.name}.lab.gap"),
            charts.log_axis(FIRST_GAMES, found["total"]),
            {"zerolinecolor": charts.INK, "zerolinewidth": 2},
            showlegend=True,
        )

    def _histogram(self, *both: list[list[int]]) -> Figure:
        yours, rivals = both
        bars = [
            self._bars("yours", yours, {"color": charts.COLOURS[0]}),
            self._bars("rival", rivals, {"color": charts.COLOURS[1], "pattern": {"shape": "/"}}),
        ]
        few_values = self.game.aim.bin_width == 1
        return charts.figure(
            bars,
            say(f"{self.game.name}.lab.x"),
            say("lab.games"),
            {"dtick": 1} if few_values else {},
            barmode="group" if few_values else "overlay",
            bargap=0.06,
        )

    def _bars(self, name: str, counts: list[list[int]], marker: Json) -> Json:
        width, bins = self.game.aim.bin_width, Counter[int]()
        for value, count in counts:
            bins[value // width * width + width // 2] += count
        bars = {"type": "bar", "name": say(f"lab.{name}"), "x": list(bins), "y": list(bins.values())}
        return bars | {"marker": marker, "opacity": 0.7}
