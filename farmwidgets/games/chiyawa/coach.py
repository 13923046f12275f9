"""Hints and reviews for Chiyawa, in chances of winning."""

from collections.abc import Iterable, Iterator
from functools import partial, reduce
from math import comb
from typing import NamedTuple

import numpy as np

from farmwidgets.core.coaching import Candidate, Choice, ReviewStep
from farmwidgets.core.compiled import Array, Record
from farmwidgets.core.game import Move, State
from farmwidgets.games.chiyawa.compiled import expert, fast, search
from farmwidgets.games.chiyawa.facts import facts as facts
from farmwidgets.games.chiyawa.rules import GATE, Position

SAMPLES = 300  # few are needed, as the luck of imagined games is taken out
NOTICEABLE = 0.005
FIRST_PLACE = 1
MOST_EFFORT = 12_000  # see `is_large`
MOST_ANIMALS = 15  # in a herd. With more than the net was trained on, it may let ever more of them roam
FINALISTS = 4  # in a large position, the turns that are looked at one roll deep

Mind = tuple[Record, Array, Record]


class _Turn(NamedTuple):
    codes: list[int]  # its moves
    field: Record  # after them


def is_large(position: Position) -> bool:
    """An imagined game's rolls grow with the hungry animals, and a roll's options and features with the roamers."""
    hungry = position.seats * position.layout.animals - sum(position.scores)
    usual = 2 if position.layout.grass * 4 > len(position.layout.ground) else position.layout.animals
    roamers = max(usual, *(len(herd.roaming) for herd in position.herds))
    effort = hungry * comb(position.seats, 2) * (roamers + 1) ** 2
    return effort > MOST_EFFORT or position.layout.animals > MOST_ANIMALS


def _turns(field: Record) -> Iterator[_Turn]:
    """Each move, with each step out of water that may follow it."""
    codes = np.zeros(fast.MOST_MOVES, np.int64)
    for code in codes[: fast.legal(field, codes)].tolist():
        after = field.copy()
        fast.apply(after, code)
        if after["wet"]:
            yield from (_Turn([code, *step.codes], step.field) for step in _turns(after))
        else:
            yield _Turn([code], after)


def _different(position: Position, turns: Iterable[_Turn]) -> list[_Turn]:
    """Keep one turn for each position that can be reached. An animal may reach a square through either of two waters."""
    by_ending: dict[State, _Turn] = {}
    for turn in sorted(turns, key=lambda turn: len(turn.codes)):
        by_ending.setdefault(reduce(State.play, _spelt(position, turn), position), turn)
    return [*by_ending.values()]


def _ranked(position: Position, mind: Mind) -> list[tuple[float, _Turn]]:
    """Ways to finish the turn, best first, each after its chance of taking the next place."""
    seat, place, (net, _, work) = position.seat, len(position.finishers) + 1, mind
    turns = _different(position, _turns(fast.field_of(position)))

    def promise(turn: _Turn) -> tuple[int, int, float]:
        """An animal brought out, then one fed, then the net's view."""
        field = turn.field
        return -field["pen"][seat], field["fed"][seat], search.chance(field, seat, place, net, work)

    if is_large(position):
        turns = sorted(turns, key=promise, reverse=True)[:FINALISTS]
    chances = [search.foresee(turn.field, seat, place, *mind) for turn in turns]
    return sorted(zip(chances, turns, strict=True), key=lambda pair: -pair[0])


def _spelt(position: Position, turn: _Turn) -> list[Move]:
    return [fast.spell(position.layout, position.seat, code) for code in turn.codes]


def candidates(position: Position, seat: int) -> list[Candidate]:
    """The best turns. Their results say whether they take the next place."""
    mind, place, by_net = expert.mind(), len(position.finishers) + 1, not is_large(position)

    def sample(field: Record, seeds: range) -> Array:
        results = np.zeros(len(seeds))
        search.play_out(field, seat, by_net, *mind, place, seeds.start, results)
        return results

    ranked = _ranked(position, mind)
    return [Candidate(_spelt(position, turn), chance, partial(sample, turn.field)) for chance, turn in ranked]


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
        self.steps = [ReviewStep(0, self._value(start))]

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
        dice = self._value(rolled) - before
        (chance, best), *_ = _ranked(rolled, self.mind)
        if after.roll:  # the turn is not over
            step = ReviewStep(rolled.turn, expected, dice)
        elif rolled.seat != self.seat:
            at_best = search.foresee(best.field, self.seat, FIRST_PLACE, *self.mind)
            step = ReviewStep(rolled.turn, expected, dice, others=expected - at_best)
        elif (cost := chance - expected) >= NOTICEABLE:
            choice = Choice(cost, rolled.turn, begin + 1, moves[begin + 1 : end], _spelt(rolled, best))
            step = ReviewStep(rolled.turn, expected, dice, choice=choice)
        else:
            step = ReviewStep(rolled.turn, expected, dice)
        self.steps.append(step)
