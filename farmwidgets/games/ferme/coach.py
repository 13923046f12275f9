"""Hints and reviews for La ferme de, in points. A choice is the whole of one turn."""

import json
import random
import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations
from math import comb
from statistics import fmean

from farmwidgets.core.coaching import Candidate, Choice, Step
from farmwidgets.core.compiled import Record
from farmwidgets.core.game import Move
from farmwidgets.games.ferme.compiled import fast, rivals, search
from farmwidgets.games.ferme.compiled.expert import GREEDY_BOT, NETS, Mind
from farmwidgets.games.ferme.compiled.value import ALONE
from farmwidgets.games.ferme.facts import facts as facts
from farmwidgets.games.ferme.rules import DONE, Position

SAMPLES = 1200  # imagined games for each option of a hint
NOTICEABLE = 0.5  # a smaller cost is within the net's error
DEALS = 100  # the most deals that a review's start is averaged over
# The net learned from play without the lookahead, so the expert outscores its forecasts on the classic sheet.
# Left uncorrected, that gap would show as luck. training/ferme.py fits it.
GAIN_FILE = NETS / "classic.json"
LOOKAHEAD_GAIN = json.loads(GAIN_FILE.read_text(encoding="utf-8"))["lookahead_gain"]
_ORDER = {"bag": 0, "plant": 0, "rest": 0, "crow": 1, "speaker": 1, "sell": 2, "done": 3}  # within a turn


def is_large(position: Position) -> bool:
    return search.is_large(position.layout)


def candidates(position: Position, seat: int, most: int, until: float) -> list[Candidate]:
    """The best different ways to finish the turn: the best that starts with each move, as time allows.

    If those are all one turn, it looks for the first later move where there is a choice.
    """
    mind = Mind(position.layout)
    width = search.NARROW if is_large(position) else search.WIDE
    likeliest = mind.plan(mind.best(mind.see(position, seat), width), seat)
    found = {}  # by sorted moves, so that the same turn in another order counts once
    fork = position
    for played, onward in enumerate(likeliest):
        for move in sorted(fork.moves_for(seat), key=lambda move: move not in likeliest):
            farm = mind.best_after(fork, seat, move, width)
            moves = sorted(
                [*likeliest[:played], move, *mind.plan(farm, seat)], key=lambda move: _ORDER[move.verb]
            )
            found[tuple(sorted(moves))] = moves, farm
            if len(found) > 1 and time.monotonic() > until:
                break
        if len(found) > 1:
            break
        fork = fork.play(onward)
    at_roll = fast.farms_of(position, mind.common, position.at_roll)

    def candidate(moves: list[Move], farm: Record) -> Candidate:
        farms = at_roll.copy()
        farms[seat] = farm
        return Candidate(moves, partial(mind.play_out, farms, seat))

    ranked = sorted(found.values(), key=lambda turn: -turn[1]["value"])
    return [candidate(*turn) for turn in ranked[:most]]


def marks(position: Position, moves: list[Move]) -> list[str]:
    """What the board highlights for these moves: an enclosure's letter, or else the action."""
    return [_mark(move) for move in moves]


def _mark(move: Move) -> str:
    if move.verb in ("bag", "plant", "crow"):
        letter, *_ = move.args
        return letter
    return " ".join([move.verb, *move.args])


def _start(mind: Mind, position: Position, seat: int) -> float:
    """The expected score alone, before the deal: over every deal, or over a sample when they are many."""
    sheet, rng = position.layout, random.Random(0)
    deck = range(1, len(sheet.cards) + 1)
    deals: Iterable[Sequence[int]]
    if comb(len(deck), sheet.cards_dealt) <= DEALS:
        deals = combinations(deck, sheet.cards_dealt)
    else:
        deals = (rng.sample(deck, sheet.cards_dealt) for _ in range(DEALS))
    any_deal = tuple(deck[: sheet.cards_dealt])
    farm = mind.pack(replace(position, market=any_deal), position.farms[seat])

    def dealt(cards: Sequence[int]) -> float:
        mind.common["market"] = fast.cards_of(cards)
        return mind.worth(farm)

    return fmean(map(dealt, deals))


class Audit:
    """One player's review, a round at a time. A round is a chance move and what follows it."""

    def __init__(self, start: Position, seat: int, gain: float = LOOKAHEAD_GAIN) -> None:
        self.seat, self.mind = seat, Mind(start.layout)
        if self.mind.classic:
            self.mind.common["scale"] *= gain
        self.steps = [Step(0, _start(self.mind, start, seat))]

    def follow(self, positions: list[Position], moves: list[Move], begin: int, end: int) -> None:
        """Add the step of the round `moves[begin:end]`, unless the player is out."""
        if moves[begin].verb == "deal":
            dealt = self.mind.worth(self.mind.pack(positions[end], positions[end].farms[self.seat]))
            self.steps.append(Step(0, dealt, dice=dealt - self.steps[-1].expected))
        elif not positions[begin].farms[self.seat].out:
            self.steps.append(self._turn(positions, moves, begin, end))

    def _turn(self, positions: list[Position], moves: list[Move], begin: int, end: int) -> Step:
        mind, seat = self.mind, self.seat
        before, rolled, after = positions[begin], positions[begin + 1], positions[end]
        average = mind.foresee(mind.pack(before, before.farms[seat]))
        dice = float(mind.best(mind.pack(rolled, rolled.farms[seat]), search.NARROW)["value"]) - average
        reached, choice = mind.pack(rolled, after.farms[seat]), None
        if reached["stage"] == DONE:
            choice = self._choice(
                rolled, reached, begin + 1, [move for move in moves[begin:end] if move.seat == seat]
            )
        else:
            reached = mind.best(reached)
        expected = mind.worth(reached) - rivals.loss(mind.common, reached, rolled, seat)
        if after.finished:
            expected = after.farms[seat].score
        # With rivals, what the dice and the choice leave unexplained is theirs.
        rest = expected - self.steps[-1].expected - dice + (choice.cost if choice else 0)
        return Step(rolled.turn, expected, dice, rest if rolled.seats > 1 else 0.0, choice)

    def _alternatives(self, rolled: Position) -> list[Record]:
        """The net's best turn. With rivals, also its best against the clock, and the greedy one, which is quick."""
        mind, farm = self.mind, self.mind.pack(rolled, rolled.farms[self.seat])
        turns = [mind.best(farm)]
        if rolled.seats > 1:
            turns.append(mind.best(mind.see(rolled, self.seat), search.NARROW))
            mind.common["clock"] = ALONE
            search.finish_greedily(mind.common, farm, GREEDY_BOT)
            turns.append(farm)
        return turns

    def _choice(self, rolled: Position, reached: Record, index: int, played: list[Move]) -> Choice | None:
        """The better turn and what missing it cost, if that is noticeable."""
        mind, seat = self.mind, self.seat
        turns = [reached, *self._alternatives(rolled)]
        losses = [rivals.loss(mind.common, turn, rolled, seat) for turn in turns]
        values = [mind.worth(turn) - loss for turn, loss in zip(turns, losses, strict=True)]
        best = values.index(max(values))
        if values[best] - values[0] < NOTICEABLE:
            return None
        cost = (mind.foresee(turns[best]) - losses[best]) - (mind.foresee(reached) - losses[0])
        return (
            Choice(cost, rolled.turn, index, played, mind.plan(turns[best], seat))
            if cost >= NOTICEABLE
            else None
        )
