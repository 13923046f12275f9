"""Hints and reviews for Chiyawa, in chances of winning."""

from collections.abc import Callable, Iterator
from functools import reduce

import numpy as np

from farmwidgets.core.coaching import Choice, Step
from farmwidgets.core.compiled import Array, Record, jit
from farmwidgets.core.game import FACES, Move
from farmwidgets.games.chiyawa import odds
from farmwidgets.games.chiyawa.compiled import expert, fast, search
from farmwidgets.games.chiyawa.rules import ENTERING_FACES, GATE, Position
from farmwidgets.i18n import Message, say

SAMPLES = 300  # imagined games for each option of a hint; few are needed, as their luck is taken out
NOTICEABLE = 0.005
LONGEST = 600  # rolls of an imagined game


@jit
def _play_out(
    start: Record, me: int, place: int, net: Record, fields: Array, s: Record, seed: int, results: Array
) -> None:
    f = fields[-1]
    for game in range(len(results)):
        fields[-1] = start
        fast.seed_field(f, -1 - seed - game)
        luck = 0.0
        while f.finished < place and f.rolls < LONGEST:
            luck += search.lucky_turn(f, me, net, fields, s, s.moves[0][:0])
        results[game] = search.chance(f, me, place, net, s) - luck


def _turns(position: Position, seat: int) -> Iterator[list[Move]]:
    """Each move, with each step out of water that may follow it."""
    for move in position.moves_for(seat):
        after = position.play(move)
        yield from ([move, step] for step in after.moves_for(seat)) if after.wet else [[move]]


def _ranked(
    position: Position, seat: int, mind: tuple[Record, Array, Record]
) -> list[tuple[float, list[Move]]]:
    place = len(position.finishers) + 1
    valued = (
        (search.foresee(fast.field_of(reduce(Position.play, turn, position)), seat, place, *mind), turn)
        for turn in _turns(position, seat)
    )
    return sorted(valued, key=lambda pair: -pair[0])


def options(position: Position, seat: int, most: int) -> list[tuple[list[Move], Callable[[range], Array]]]:
    """The best moves, each with a way to sample its chance of taking the next place."""
    mind = expert.mind()

    def sampler(turn: list[Move]) -> Callable[[range], Array]:
        field = fast.field_of(reduce(Position.play, turn, position))

        def sample(seeds: range) -> Array:
            results = np.zeros(len(seeds))
            _play_out(field, seat, len(position.finishers) + 1, *mind, seeds.start, results)
            return results

        return sample

    return [(turn, sampler(turn)) for _, turn in _ranked(position, seat, mind)[:most]]


def reasons(position: Position, moves: list[Move]) -> list[Message]:
    seat, last = position.seat, moves[-1]
    after = reduce(Position.play, moves, position)
    if after.scores != position.scores:
        return [say("chiyawa.why.feeds", count=position.layout.animals - after.scores[seat])]
    if last.verb == "enter":
        return [say("chiyawa.why.enter", count=len(ENTERING_FACES), faces=len(FACES))]
    if last.verb in ("move", "step"):
        return [
            say(
                "chiyawa.why.faces",
                square=last.args[-1],
                count=len(odds.feeding_faces(after, seat, last.args[-1])),
            )
        ]
    faces = {face for origin in after.origins(seat) for face in odds.feeding_faces(after, seat, origin)}
    return [say("chiyawa.why.left", count=len(faces))]


def marks(position: Position, moves: list[Move]) -> list[str]:
    """What the board highlights for these moves."""
    return [place for move in moves for place in move.args or ["enter", GATE] * (move.verb == "enter")]


class Audit:
    """One player's review, a roll at a time. It ends when somebody has won."""

    def __init__(self, start: Position, seat: int) -> None:
        self.seat, self.mind = seat, expert.mind()
        self.steps = [Step(0, self._value(start))]

    def _value(self, position: Position) -> float:
        field = fast.field_of(position)
        if position.roll:
            return search.best_turn(field, self.seat, *self.mind)
        return search.foresee(field, self.seat, 1, *self.mind)

    def follow(self, positions: list[Position], moves: list[Move], begin: int, end: int) -> None:
        rolled, after = positions[begin + 1], positions[end]
        if rolled.finishers:
            return
        before, expected = self.steps[-1].expected, self._value(after)
        if rolled.seat != self.seat:
            self.steps.append(Step(rolled.turn, expected, others=expected - before))
            return
        best, better = _ranked(rolled, self.seat, self.mind)[0]
        choice = None
        if not after.roll and best - expected >= NOTICEABLE:
            choice = Choice(best - expected, rolled.turn, begin + 1, moves[begin + 1 : end], better)
        self.steps.append(Step(rolled.turn, expected, self._value(rolled) - before, choice=choice))
