"""The farm that a robot would have played, for someone who joins a game in progress."""

import random
from collections.abc import Sequence
from itertools import pairwise

from farmwidgets.core.game import Move, Strategy
from farmwidgets.games.ferme import bots
from farmwidgets.games.ferme.rules import Position

ATTEMPTS = 30


def catch_up(positions: Sequence[Position], moves: Sequence[Move]) -> list[list[str]] | None:
    """The new farm's actions after the deal and after each roll. A turn in progress is left to its owner.

    Nobody else's game may change, so the farm turns no card over and does not end the game.
    None if no such farm was found.
    """
    rng, defaults = random.Random(0), [setting.default for setting in bots.SETTINGS]
    for attempt in range(ATTEMPTS):

        def choose(position: Position, legal: list[Move], slips: float = attempt / ATTEMPTS) -> str:
            return rng.choice(legal) if rng.random() < slips else bots.greedy(position, legal, *defaults)

        if (rounds := _alongside(positions, moves, choose)) is not None:
            return rounds
    return None


def _alongside(
    positions: Sequence[Position], moves: Sequence[Move], choose: Strategy
) -> list[list[str]] | None:
    """Play one farm alone on the game's dice. None if it is left without a harmless move."""
    alone, rounds = positions[0].layout.start(1), []
    starts = [index for index, move in enumerate(moves) if move.seat is None]
    for begin, end in pairwise([*starts, len(moves)]):
        alone = alone.play(moves[begin])
        real, actions = positions[end], []
        while alone.movers and not real.thinking:
            harmless = [move for move in alone.moves_for(0) if _harmless(alone, move, real)]
            if not harmless:
                return None
            move = choose(alone, harmless)
            alone = alone.play(move)
            _, action = move.split(" ", 1)
            actions.append(action)
        rounds.append(actions)
    return rounds


def _harmless(alone: Position, move: Move, real: Position) -> bool:
    """Whether the farm stays in, leaves the game going, and sells only cards that are turned already."""
    farm = alone.play(move).farms[0]
    if farm.out or alone.ends_game(farm):
        return False
    return all(card in real.turned for card, _ in farm.sales)
