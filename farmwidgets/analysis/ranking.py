"""What a tournament gives back."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Any

from farmwidgets.analysis import estimates
from farmwidgets.analysis.results import Report


@dataclass(repr=False)
class Ranking(Report):
    """Strategies on the same dice, best first: by mean score where each plays alone, by wins where they race."""

    strategies: list[str]
    measure: str  # "score" or "win_rate"
    unit: float  # one over the games that a strategy plays on each set of dice
    # For each strategy, how often its games on one set of dice added up to each sum.
    totals: list[Counter[int]]
    unfinished: int = 0

    def plus(self, other: Ranking) -> Ranking:
        totals = [mine + theirs for mine, theirs in zip(self.totals, other.totals, strict=True)]
        return Ranking(self.strategies, self.measure, self.unit, totals, self.unfinished + other.unfinished)

    @property
    def games(self) -> int:
        return self.totals[0].total()

    def rows(self) -> list[dict[str, Any]]:
        """With 95% intervals. Equal means share a rank; neighbours whose intervals overlap may be in either order."""
        found = [estimates.mean(counts, self.unit) for counts in self.totals]
        if self.measure == "win_rate":
            found = [one._replace(low=max(one.low, 0.0), high=min(one.high, 1.0)) for one in found]
        rows = [
            {
                "rank": 1 + sum(other.value > own.value for other in found),
                "strategy": name,
                "games": self.games,
                self.measure: own.value,
                "low": own.low,
                "high": own.high,
            }
            for name, own in zip(self.strategies, found, strict=True)
        ]
        return sorted(rows, key=lambda row: row["rank"])

    @property
    def figure(self) -> Any:
        """The ranking as a `plotly.graph_objects.Figure`: a dot for each strategy, in its interval."""
        import html

        from plotly.graph_objects import Figure, Scatter

        rows, measure = self.rows(), self.measure
        dots = Scatter(
            x=[row[measure] for row in rows],
            y=[html.escape(row["strategy"], quote=False) for row in rows],
            mode="markers",
            marker={"size": 12},
            error_x={
                "array": [row["high"] - row[measure] for row in rows],
                "arrayminus": [row[measure] - row["low"] for row in rows],
            },
        )
        title, ticks = ("Mean score", "") if measure == "score" else ("Share of games won", ".0%")
        return Figure(dots).update_layout(
            xaxis={"title": f"{title}, with its 95% interval", "tickformat": ticks},
            yaxis={"type": "category", "autorange": "reversed"},
            height=140 + 45 * len(rows),
            margin={"t": 20},
            template="plotly_white",
        )

    def __repr__(self) -> str:
        lines = (
            f"{row['rank']}. {row['strategy']}: {row[self.measure]:.3f} ({row['low']:.3f} to {row['high']:.3f})"
            for row in self.rows()
        )
        return "\n".join(
            [f"{self.measure} over {self.games} games; 95% intervals in brackets", *self._stopped(), *lines]
        )
