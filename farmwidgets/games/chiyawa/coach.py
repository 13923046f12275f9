"""Hints and reviews for Chiyawa, in chances of winning."""

from collections.abc import Callable, Iterator
from functools import reduce
from typing import NamedTuple

import numpy as np

from farmwidgets.core.coaching import Choice, Step
from farmwidgets.core.compiled import Array, Record
from farmwidgets.core.game import FACES, Move
from farmwidgets.games.chiyawa import odds
from farmwidgets.games.chiyawa.compiled import expert, fast, search
from farmwidgets.games.chiyawa.rules import ENTERING_FACES, GATE, Position
from farmwidgets.i18n import Message, say

SAMPLES = 300  # imagined games for each option of a hint; few are needed, as their luck is taken out
NOTICEABLE = 0.005  # a smaller cost is not reported
FIRST_PLACE = 1


class _Turn(NamedTuple):
    chance: float  # of taking the next place, after these moves
    moves: list[Move]


def _turns(position: Position, seat: int) -> Iterator[list[Move]]:
    """Each move, with each step out of water that may follow it."""
    for move in position.moves_for(seat):
        after = position.play(move)
        if after.wet:
            yield from ([move, step] for step in after.moves_for(seat))
        else:
            yield [move]


def _field_after(position: Position, moves: list[Move]) -> Record:
    return fast.field_of(reduce(Position.play, moves, position))


def _ranked(position: Position, seat: int, mind: tuple[Record, Array, Record]) -> list[_Turn]:
    """Every way to finish the turn, best first."""
    place = len(position.finishers) + 1
    turns = (
        _Turn(search.foresee(_field_after(position, moves), seat, place, *mind), moves)
        for moves in _turns(position, seat)
    )
    return sorted(turns, key=lambda turn: -turn.chance)


def options(position: Position, seat: int, most: int) -> list[tuple[list[Move], Callable[[range], Array]]]:
    """The best moves, each with a way to sample its chance of taking the next place."""
    mind, place = expert.mind(), len(position.finishers) + 1

    def sampler(moves: list[Move]) -> Callable[[range], Array]:
        field = _field_after(position, moves)

        def sample(seeds: range) -> Array:
            results = np.zeros(len(seeds))
            search.play_out(field, seat, place, *mind, seeds.start, results)
            return results

        return sample

    return [(turn.moves, sampler(turn.moves)) for turn in _ranked(position, seat, mind)[:most]]


def reasons(position: Position, moves: list[Move]) -> list[Message]:
    """The sentence that explains a turn: what it feeds, or what the next roll may bring."""
    seat, last = position.seat, moves[-1]
    after = reduce(Position.play, moves, position)
    if after.scores != position.scores:
        return [say("chiyawa.why.feeds", count=position.layout.animals - after.scores[seat])]
    if last.verb == "enter":
        return [say("chiyawa.why.enter", count=len(ENTERING_FACES), faces=len(FACES))]
    if last.verb in ("move", "step"):
        *_, square = last.args
        return [say("chiyawa.why.faces", square=square, count=len(odds.feeding_faces(after, seat, square)))]
    faces = {face for origin in after.origins(seat) for face in odds.feeding_faces(after, seat, origin)}
    return [say("chiyawa.why.left", count=len(faces))]


def marks(position: Position, moves: list[Move]) -> list[str]:
    """What the board highlights for these moves."""
    places = []
    for move in moves:
        places += ["enter", GATE] if move.verb == "enter" else move.args
    return places


class Audit:
    """One player's review, a roll at a time. It ends when somebody has won."""

    def __init__(self, start: Position, seat: int) -> None:
        self.seat, self.mind = seat, expert.mind()
        self.steps = [Step(0, self._value(start))]

    def _value(self, position: Position) -> float:
        """The player's chance of winning, before or after a roll."""
        field = fast.field_of(position)
        if position.roll:
            return search.best_turn(field, self.seat, *self.mind)
        return search.foresee(field, self.seat, FIRST_PLACE, *self.mind)

    def follow(self, positions: list[Position], moves: list[Move], begin: int, end: int) -> None:
        """Add the step of the roll and its moves, `moves[begin:end]`, unless somebody has won."""
        rolled, after = positions[begin + 1], positions[end]
        if rolled.finishers:
            return
        before, expected = self.steps[-1].expected, self._value(after)
        if rolled.seat != self.seat:
            self.steps.append(Step(rolled.turn, expected, others=expected - before))
            return
        best, *_ = _ranked(rolled, self.seat, self.mind)
        cost, choice = best.chance - expected, None
        if not after.roll and cost >= NOTICEABLE:
            choice = Choice(cost, rolled.turn, begin + 1, moves[begin + 1 : end], best.moves)
        self.steps.append(Step(rolled.turn, expected, self._value(rolled) - before, choice=choice))
