"""Asking a strategy for a move."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from farmwidgets.core import dice
from farmwidgets.core.errors import FarmError, excerpt, expect, listed, wrong_kind
from farmwidgets.core.game import Move, State, Strategy

RANDOM, GREEDY, EXPERT = range(3)  # how the compiled path tells the built-in strategies apart


class StrategyError(FarmError):
    """A strategy raised, or chose a move that is not legal."""


class Setting(NamedTuple):
    """One dial of a game's greedy strategy. A dial from 0 to 1 is a switch."""

    name: str
    least: int
    most: int
    default: int
    # where the Strategy lab opens, if not at the default: there is room to do better
    rookie: int | None = None


@dataclass(frozen=True)
class BuiltIn:
    """A strategy that the compiled path can play too."""

    game: str
    name: str
    kind: int
    choose: Callable[..., str] | None = None  # None for random play, which draws from the game's seed
    settings: tuple[int, ...] = ()

    def __call__(self, position: Any, moves: list[Move]) -> str:
        expect(position, "position", State, "position")
        if position.layout.game != self.game:
            raise FarmError("error.strategy_game", found=self.game, wanted=position.layout.game)
        moves = listed(moves, "moves")
        if not moves or not all(isinstance(move, str) and move.startswith("p") for move in moves):
            raise wrong_kind(moves, "moves", "moves")
        moves = [Move(move) for move in moves]
        if self.choose is None:
            return moves[dice.below(len(moves), dice.seed_number(dice.new_code(12)), dice.CHOICES, 0)]
        return self.choose(position, moves, *self.settings)


def name_of(strategy: Strategy) -> str:
    return str(getattr(strategy, "name", getattr(strategy, "__name__", type(strategy).__name__)))


def ask(strategy: Strategy, position: State, seat: int, seed: int, played: int) -> Move:
    """The strategy's move for `seat`, after `played` moves of the game with this seed."""
    moves = position.moves_for(seat)
    if isinstance(strategy, BuiltIn) and strategy.kind == RANDOM:
        return moves[dice.below(len(moves), seed, dice.CHOICES, played)]

    def failure(key: str, what: str) -> StrategyError:
        return StrategyError(
            key,
            name=name_of(strategy),
            what=what,
            seed=seed,
            number=played + 1,
            position=str(position),
            moves=moves,
        )

    try:
        move = strategy(position, list(moves))
    except Exception as cause:
        raise failure("strategy.raised", f"{type(cause).__name__}: {cause}") from cause
    if not isinstance(move, str) or move not in moves:
        raise failure("strategy.illegal", excerpt(repr(move)))
    return Move(move)
