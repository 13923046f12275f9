"""What simulations and comparisons give back. They hold counts, so their size does not grow with the games."""

from __future__ import annotations

import os
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from farmwidgets.analysis import estimates
from farmwidgets.analysis.estimates import Estimate
from farmwidgets.core import files, spreadsheet


def tally(values: np.ndarray) -> Counter[int]:
    return Counter(
        dict(zip(*(column.tolist() for column in np.unique(values, return_counts=True)), strict=True))
    )


class _Table:
    def rows(self) -> list[dict[str, Any]]:
        raise NotImplementedError

    def to_pandas(self) -> Any:
        import pandas

        return pandas.DataFrame(self.rows())

    def to_csv(self, path: str | os.PathLike[str] | None = None) -> str:
        """The table as CSV text, written to `path` if there is one."""
        rows = self.rows()
        text = spreadsheet.table([list(rows[0]), *(list(row.values()) for row in rows)])
        if path is not None:
            files.write_text(path, text)
        return text

    def _repr_html_(self) -> str:
        return self.to_pandas().round(3).to_html(index=False)


@dataclass(repr=False)
class Results(_Table):
    """A simulation, by seat. Everyone ranked first counts as a winner."""

    strategies: list[str]
    games: int
    moves: int
    unfinished: int
    wins: list[int]
    scores: list[Counter[int]]  # how often each score came up
    seconds: float = field(default=0.0, compare=False)

    @staticmethod
    def _of(names: list[str], rows: np.ndarray) -> Results:
        seats, sums = len(names), rows.sum(0).tolist()
        return Results(
            names,
            len(rows),
            sums[-1],
            len(rows) - sums[-2],
            sums[seats:-2],
            [tally(rows[:, seat]) for seat in range(seats)],
        )

    def _plus(self, other: Results) -> Results:
        wins, scores = (
            [a + b for a, b in zip(getattr(self, key), getattr(other, key), strict=True)]
            for key in ("wins", "scores")
        )
        return Results(
            self.strategies,
            self.games + other.games,
            self.moves + other.moves,
            self.unfinished + other.unfinished,
            wins,
            scores,
        )

    @property
    def mean_scores(self) -> list[float]:
        return [estimates.mean(counts).value for counts in self.scores]

    @property
    def win_rates(self) -> list[float]:
        return [wins / self.games for wins in self.wins]

    def rows(self) -> list[dict[str, Any]]:
        """One for each seat, with 95% intervals."""
        return [
            {"seat": seat, "strategy": name, "games": self.games}
            | dict(
                zip(("mean_score", "score_low", "score_high"), estimates.mean(self.scores[seat]), strict=True)
            )
            | dict(
                zip(
                    ("win_rate", "win_low", "win_high"),
                    estimates.share(self.wins[seat], self.games),
                    strict=True,
                )
            )
            for seat, name in enumerate(self.strategies)
        ]

    def __repr__(self) -> str:
        line = "{strategy}: mean score {mean_score:.2f} ({score_low:.2f} to {score_high:.2f}), "
        line += "wins {win_rate:.1%} ({win_low:.1%} to {win_high:.1%})"
        stopped = f", {self.unfinished} stopped unfinished" * bool(self.unfinished)
        return "\n".join(
            [
                f"{self.games} games{stopped}; 95% intervals in brackets",
                *(line.format(**row) for row in self.rows()),
            ]
        )


@dataclass(repr=False)
class Comparison(_Table):
    """Two strategies on the same dice: in points where each plays alone, in shares of wins where they race."""

    strategies: list[str]
    measure: str  # "score" or "win_rate"
    _first: Counter[int]
    _second: Counter[int]
    _gaps: Counter[int]

    def _plus(self, other: Comparison) -> Comparison:
        return Comparison(
            self.strategies,
            self.measure,
            self._first + other._first,
            self._second + other._second,
            self._gaps + other._gaps,
        )

    def _estimate(self, counts: Counter[int]) -> Estimate:
        return estimates.mean(counts, 1 if self.measure == "score" else 0.5)  # a race is run twice

    @property
    def games(self) -> int:
        return self._gaps.total()

    @property
    def means(self) -> list[float]:
        return [self._estimate(counts).value for counts in (self._first, self._second)]

    @property
    def difference(self) -> float:
        """The first strategy's mean less the second's."""
        return self._estimate(self._gaps).value

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the paired difference."""
        return self._estimate(self._gaps)[1:]

    def rows(self) -> list[dict[str, Any]]:
        named = zip([*self.strategies, "difference"], (self._first, self._second, self._gaps), strict=True)
        return [
            {"strategy": name, "games": self.games}
            | dict(zip((self.measure, "low", "high"), self._estimate(counts), strict=True))
            for name, counts in named
        ]

    def __repr__(self) -> str:
        low, high = self.interval
        gap = f"{' − '.join(self.strategies)}: {self.measure} {self.difference:+.3f}"
        return f"{gap} (95% interval {low:.3f} to {high:.3f}, {self.games} games)"
