"""Playing a batch of games, compiled if it can be. Game n of a seed is the same wherever it is played."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from farmwidgets import games
from farmwidgets.core import dice
from farmwidgets.core.contract import Surveyed
from farmwidgets.core.game import Layout, Move, Strategy
from farmwidgets.core.match import MAX_MOVES, MAX_NAME, Match
from farmwidgets.core.strategy import EXPERT, BuiltIn, ask, name_of

_NO_LOG = np.zeros(0, np.int64)
MOST_DIALS = 4


@dataclass(frozen=True)
class Played:
    """A row for each game: each seat's score, whether each seat won, whether it finished, and its moves."""

    rows: np.ndarray

    @staticmethod
    def blank(games: int, seats: int) -> "Played":
        return Played(np.zeros((games, 2 * seats + 2), np.int64))

    @property
    def seats(self) -> int:
        return self.rows.shape[1] // 2 - 1

    @property
    def scores(self) -> np.ndarray:
        return self.rows[:, : self.seats]

    @property
    def wins(self) -> np.ndarray:
        return self.rows[:, self.seats : 2 * self.seats]

    @property
    def finished(self) -> np.ndarray:
        return self.rows[:, 2 * self.seats]

    @property
    def moves(self) -> np.ndarray:
        return self.rows[:, 2 * self.seats + 1]


def _row(match: Match) -> list[int]:
    ranks = match.ranks or [0] * len(match.players)
    return [*match.scores, *(rank == 1 for rank in ranks), match.finished, len(match.timeline)]


@dataclass(frozen=True)
class Lineup:
    """Who plays, on what, with which dice."""

    layout: Layout
    strategies: Sequence[Strategy]
    seed: int

    @property
    def names(self) -> list[str]:
        return [name_of(strategy) for strategy in self.strategies]

    @property
    def compiled(self) -> bool:
        built_in = all(isinstance(strategy, BuiltIn) for strategy in self.strategies)
        return built_in and games.of(self.layout).engine is not None

    @property
    def slow(self) -> bool:
        return not self.compiled or any(getattr(bot, "kind", None) == EXPERT for bot in self.strategies)

    def play(self, numbers: range, log: np.ndarray = _NO_LOG) -> Played:
        played = Played.blank(len(numbers), len(self.strategies))
        if not self.compiled:
            for row, number in zip(played.rows, numbers, strict=True):
                row[:] = _row(self.read_out(number))
            return played
        game = games.of(self.layout)
        load = game.expert if self.slow else game.engine
        assert load
        load().play(self.layout, self._bots(), self._signed_seed, numbers.start, played.rows, log)
        return played

    def survey(self, numbers: range) -> tuple[Played, Surveyed]:
        """`play`, with what a designer wants to know of the games. The strategies must be random or greedy."""
        played, load = Played.blank(len(numbers), len(self.strategies)), games.of(self.layout).survey
        assert load
        return played, load().play(self.layout, self._bots(), self._signed_seed, numbers.start, played.rows)

    @property
    def _signed_seed(self) -> int:
        return int(np.uint64(self.seed).astype(np.int64))

    def _bots(self) -> np.ndarray:
        """A row for each seat: its kind, then its dials."""
        bots = np.zeros((len(self.strategies), 1 + MOST_DIALS), np.int64)
        for row, bot in zip(bots, self.strategies, strict=True):
            assert isinstance(bot, BuiltIn)
            row[: 1 + len(bot.settings)] = bot.kind, *bot.settings
        return bots

    def new_match(self, number: int) -> Match:
        names = [name[:MAX_NAME] for name in self.names]
        return Match(self.layout, names, dice.bits(self.seed, dice.GAMES, number))

    def read_out(self, number: int) -> Match:
        """One game by the readable engine."""
        match = self.new_match(number)
        while not match.finished and (played := len(match.timeline)) < MAX_MOVES:
            if movers := match.position.movers:
                match.play(
                    ask(self.strategies[movers[0]], match.position, movers[0], match.seed_number, played)
                )
            else:
                match.roll()
        return match

    def compiled_moves(self, number: int) -> list[Move]:
        log, load = np.zeros(MAX_MOVES, np.int64), games.of(self.layout).engine
        [count] = self.play(range(number, number + 1), log).moves
        assert load
        decode = load().decode
        return [decode(self.layout, entry) for entry in log[:count].tolist()]

    def play_and_save(self, numbers: range, folder: Path, digits: int) -> Played:
        """`play`, with each game checked by the readable engine and written to `folder`."""
        played = Played.blank(len(numbers), len(self.strategies))
        for row, number in zip(played.rows, numbers, strict=True):
            if self.compiled:
                match = self.new_match(number).play_all(self.compiled_moves(number))
            else:
                match = self.read_out(number)
            match.save(folder / f"game-{number + 1:0{digits}}.json")
            row[:] = _row(match)
        return played
