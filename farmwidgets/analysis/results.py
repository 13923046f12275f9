"""What simulations and comparisons give back. They hold counts, so their size need not grow with the games."""

from __future__ import annotations

import os
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from farmwidgets.analysis import estimates
from farmwidgets.analysis.batches import Lineup, Played
from farmwidgets.analysis.estimates import Estimate
from farmwidgets.core import files, spreadsheet
from farmwidgets.core.errors import wrong_kind
from farmwidgets.core.match import MAX_MOVES


def tally(values: np.ndarray) -> Counter[int]:
    return Counter(
        dict(zip(*(column.tolist() for column in np.unique(values, return_counts=True)), strict=True))
    )


class Report:
    """Anything that has rows to export."""

    unfinished: int  # games that were stopped at the limit of moves

    def rows(self) -> list[dict[str, Any]]:
        raise NotImplementedError

    def _stopped(self) -> list[str]:
        """A line about the games that did not finish, if there are any."""
        if not self.unfinished:
            return []
        games = self.rows()[0]["games"]
        start = "No game finished: " if self.unfinished == games else ""
        return [f"{start}{self.unfinished} of {games} games did not finish within {MAX_MOVES} moves."]

    def to_pandas(self) -> Any:
        import pandas

        return pandas.DataFrame(self.rows())

    def to_csv(self, path: str | os.PathLike[str] | None = None) -> str:
        """The rows as CSV text, written to `path` if there is one."""
        rows = self.rows()
        text = spreadsheet.csv_text([list(rows[0]), *(list(row.values()) for row in rows)])
        if path is not None:
            files.write_text(path, text)
        return text

    def _repr_html_(self) -> str:
        table = self.to_pandas().round(3).to_html(index=False)
        return table + "".join(f"<p>{line}</p>" for line in self._stopped())


@dataclass(repr=False)
class Results(Report):
    """A simulation, by seat. Everyone ranked first counts as a winner."""

    strategies: list[str]
    games: int
    moves: int
    unfinished: int
    wins: list[int]
    scores: list[Counter[int]]  # how often each score came up
    seconds: float = field(default=0.0, compare=False)
    batches: list[Played] = field(default_factory=list, compare=False)  # every game, where they were kept
    lineup: Lineup | None = field(default=None, compare=False)  # or else what plays them again

    @staticmethod
    def of(names: list[str], played: Played, keep: bool) -> Results:
        return Results(
            strategies=names,
            games=len(played.rows),
            moves=int(played.moves.sum()),
            unfinished=len(played.rows) - int(played.finished.sum()),
            wins=played.wins.sum(0).tolist(),
            scores=[tally(column) for column in played.scores.T],
            batches=[played] if keep else [],
        )

    def plus(self, other: Results) -> Results:
        return Results(
            strategies=self.strategies,
            games=self.games + other.games,
            moves=self.moves + other.moves,
            unfinished=self.unfinished + other.unfinished,
            wins=[mine + theirs for mine, theirs in zip(self.wins, other.wins, strict=True)],
            scores=[mine + theirs for mine, theirs in zip(self.scores, other.scores, strict=True)],
            batches=self.batches + other.batches,
        )

    def to_pandas(self, by: str = "seat") -> Any:
        """A row for each seat, or with `by="game"` for each game and seat. Games count from 1, as their files do."""
        import pandas

        if not isinstance(by, str) or by not in ("seat", "game"):
            raise wrong_kind(by, "by", "grouping")
        if by == "seat":
            return super().to_pandas()
        if self.lineup:
            played = self.lineup.play(range(self.games))
        else:
            played = Played(np.concatenate([batch.rows for batch in self.batches]))
        seats = len(self.strategies)
        return pandas.DataFrame(
            {
                "game": np.repeat(np.arange(1, self.games + 1), seats),
                "seat": np.tile(np.arange(seats), self.games),
                "strategy": self.strategies * self.games,
                "score": played.scores.ravel(),
                "won": played.wins.ravel().astype(bool),
                "finished": np.repeat(played.finished, seats).astype(bool),
                "moves": np.repeat(played.moves, seats),
            }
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
        line = "{strategy}: mean score {mean_score:.2f} ({score_low:.2f} to {score_high:.2f})"
        if len(self.strategies) > 1:
            line += ", wins {win_rate:.1%} ({win_low:.1%} to {win_high:.1%})"
        return "\n".join(
            [
                f"{self.games} games; 95% intervals in brackets",
                *self._stopped(),
                *(line.format(**row) for row in self.rows()),
            ]
        )


@dataclass(repr=False)
class Comparison(Report):
    """Two strategies on the same dice: in points where each plays alone, in shares of wins where they race."""

    strategies: list[str]
    measure: str  # "score" or "win_rate"
    first: Counter[int]
    second: Counter[int]
    gaps: Counter[int]
    unfinished: int = 0

    def plus(self, other: Comparison) -> Comparison:
        return Comparison(
            self.strategies,
            self.measure,
            self.first + other.first,
            self.second + other.second,
            self.gaps + other.gaps,
            self.unfinished + other.unfinished,
        )

    def _estimate(self, counts: Counter[int]) -> Estimate:
        return estimates.mean(counts, 1 if self.measure == "score" else 0.5)  # a race is run twice

    @property
    def games(self) -> int:
        return self.gaps.total()

    @property
    def means(self) -> list[float]:
        return [self._estimate(counts).value for counts in (self.first, self.second)]

    @property
    def difference(self) -> float:
        """The first strategy's mean less the second's."""
        return self._estimate(self.gaps).value

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the paired difference."""
        return self._estimate(self.gaps)[1:]

    def rows(self) -> list[dict[str, Any]]:
        named = zip([*self.strategies, "difference"], (self.first, self.second, self.gaps), strict=True)
        return [
            {"strategy": name, "games": self.games}
            | dict(zip((self.measure, "low", "high"), self._estimate(counts), strict=True))
            for name, counts in named
        ]

    def __repr__(self) -> str:
        low, high = self.interval
        gap = f"{' − '.join(self.strategies)}: {self.measure} {self.difference:+.3f}"
        line = f"{gap} (95% interval {low:.3f} to {high:.3f}, {self.games} games)"
        return "\n".join([line, *self._stopped()])
