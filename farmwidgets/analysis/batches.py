"""Playing a batch of games, compiled if it can be. Game n of a seed is the same wherever it is played."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from farmwidgets.core import dice
from farmwidgets.core.game import Layout, Move, Strategy
from farmwidgets.core.match import MAX_MOVES, Match
from farmwidgets.core.strategy import EXPERT, BuiltIn, ask, name_of
from farmwidgets.games import part

_NO_LOG = np.zeros(0, np.int64)


@dataclass(frozen=True)
class Lineup:
    """Who plays, on what, with which dice. A game's row holds scores, wins, whether it finished, and moves."""

    layout: Layout
    strategies: Sequence[Strategy]
    seed: int

    @property
    def compiled(self) -> bool:
        return all(isinstance(strategy, BuiltIn) for strategy in self.strategies)

    @property
    def slow(self) -> bool:
        return any(getattr(strategy, "kind", EXPERT) == EXPERT for strategy in self.strategies)

    def rows(self, games: range, log: np.ndarray = _NO_LOG) -> np.ndarray:
        rows = np.zeros((len(games), 2 * len(self.strategies) + 2), np.int64)
        if not self.compiled:
            for row, game in zip(rows, games, strict=True):
                row[:] = _row(self.read_out(game))
            return rows
        bots = np.array(
            [
                (bot.kind, *bot.settings, 0, 0, 0, 0)[:5]
                for bot in self.strategies
                if isinstance(bot, BuiltIn)
            ],
            np.int64,
        )
        signed = self.seed - 2**64 * (self.seed >= 2**63)
        part(self.layout.game, "compiled.expert" if self.slow else "compiled.fast").play(
            self.layout, bots, signed, games.start, rows, log
        )
        return rows

    def _new_match(self, game: int) -> Match:
        return Match(
            self.layout,
            [name_of(strategy)[:60] for strategy in self.strategies],
            dice.bits(self.seed, dice.GAMES, game),
        )

    def read_out(self, game: int) -> Match:
        """One game by the readable engine."""
        match = self._new_match(game)
        while not match.finished and (played := len(match._moves)) < MAX_MOVES:
            if movers := match.position.movers:
                match.play(ask(self.strategies[movers[0]], match.position, movers[0], match._seed, played))
            else:
                match.roll()
        return match

    def compiled_moves(self, game: int) -> list[Move]:
        log = np.zeros(MAX_MOVES, np.int64)
        played = self.rows(range(game, game + 1), log)[0, -1]
        decode = part(self.layout.game, "compiled.fast").decode
        return [decode(self.layout, entry) for entry in log[:played].tolist()]

    def saved_rows(self, games: range, folder: Path, digits: int) -> np.ndarray:
        """`rows`, with each game checked by the readable engine and written to `folder`."""
        rows = []
        for game in games:
            match = (
                self._new_match(game)._play_all(self.compiled_moves(game))
                if self.compiled
                else self.read_out(game)
            )
            match.save(folder / f"game-{game + 1:0{digits}}.json")
            rows.append(_row(match))
        return np.array(rows)


def _row(match: Match) -> list[int]:
    ranks = match.ranks or [0] * len(match.players)
    return [*match.scores, *(rank == 1 for rank in ranks), match.finished, len(match._moves)]
