"""Hints and reviews for La ferme de, in points. A choice is the whole of one turn."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations
from math import comb
from statistics import fmean

from farmwidgets.core.coaching import Candidate, Choice, Fact, ReviewStep
from farmwidgets.core.game import Move
from farmwidgets.games.ferme.compiled import fast, search
from farmwidgets.games.ferme.compiled.expert import Mind
from farmwidgets.games.ferme.facts import facts as facts
from farmwidgets.games.ferme.rules import Position
from farmwidgets.games.ferme.valuation import LOOKAHEAD_GAIN, Turn, Valuation

SAMPLES = 600
NOTICEABLE = 0.5  # a smaller cost is within the net's error
DEALS = 100  # the most deals that a review's start is averaged over


def is_large(position: Position) -> bool:
    return search.is_large(position.layout)


def candidates(position: Position, seat: int) -> list[Candidate]:
    turns = Valuation(position.layout, seat).best_turns(position)
    mind = Mind(position.layout)
    mind.see(position, seat)
    at_roll = fast.farms_of(position, mind.common, position.at_roll)

    def candidate(turn: Turn) -> Candidate:
        farms = at_roll.copy()
        farms[seat] = turn.farm
        cut_short = Fact("ferme.why.cut_short", turn.loss, -1, is_estimate=True)
        return Candidate(turn.moves, turn.value, partial(mind.play_out, farms, seat), (cut_short,))

    return [*map(candidate, turns)]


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
        self.seat, self.valuation = seat, Valuation(start.layout, seat, gain)
        self.mind = self.valuation.mind
        self.steps = [ReviewStep(0, _start(self.mind, start, seat))]

    def follow(self, positions: list[Position], moves: list[Move], begin: int, end: int) -> None:
        """Add the step of the round `moves[begin:end]`, unless the player is out."""
        if moves[begin].verb == "deal":
            dealt = self.mind.worth(self.mind.pack(positions[end], positions[end].farms[self.seat]))
            self.steps.append(ReviewStep(0, dealt, dice=dealt - self.steps[-1].expected))
        elif not positions[begin].farms[self.seat].out:
            self.steps.append(self._turn(positions, moves, begin, end))

    def _turn(self, positions: list[Position], moves: list[Move], begin: int, end: int) -> ReviewStep:
        mind, seat = self.mind, self.seat
        before, rolled, after = positions[begin], positions[begin + 1], positions[end]
        average = mind.foresee(mind.pack(before, before.farms[seat]))
        dice = float(mind.best(mind.pack(rolled, rolled.farms[seat]), search.NARROW)["value"]) - average
        own = [(positions[at], moves[at]) for at in range(begin, end) if moves[at].seat == seat]
        choice = None
        if seat in after.movers:
            expected = self.valuation.best_turns(after)[0].value
        else:
            played = [move for _, move in own]
            expected = self.valuation.turn(rolled, mind.pack(rolled, after.farms[seat]), played).value
            best = self.valuation.best_turns(rolled)[0]
            if (cost := best.value - expected) >= NOTICEABLE and not self._followed_hints(best, own):
                choice = Choice(cost, rolled.turn, begin + 1, played, best.moves)
        if after.finished:
            expected = after.farms[seat].score
        # With rivals, what the dice and the choice leave unexplained is theirs.
        rest = expected - self.steps[-1].expected - dice + (choice.cost if choice else 0)
        return ReviewStep(rolled.turn, expected, dice, rest if rolled.seats > 1 else 0.0, choice)

    def _followed_hints(self, first: Turn, played: list[tuple[Position, Move]]) -> bool:
        """Whether a top hint advised every move. A hint in mid-turn searches afresh, so it may leave the first one."""
        plans = [Counter(first.moves)]  # what is left of each hint that has been followed so far
        for index, (position, move) in enumerate(played):
            if index:
                plans.append(Counter(self.valuation.best_turns(position)[0].moves))
            if not (plans := [plan - Counter([move]) for plan in plans if move in plan]):
                return False
        return True
