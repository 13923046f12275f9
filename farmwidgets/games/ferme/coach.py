"""Hints and reviews for La ferme de, in points. A choice is the whole of one turn."""

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import reduce
from itertools import combinations
from math import comb
from statistics import fmean
from typing import NamedTuple

from farmwidgets.core import counting
from farmwidgets.core.coaching import Choice, Step
from farmwidgets.core.compiled import Array, Record
from farmwidgets.core.game import Move
from farmwidgets.games.ferme import odds
from farmwidgets.games.ferme.compiled import fast, search
from farmwidgets.games.ferme.compiled.expert import Mind
from farmwidgets.games.ferme.rules import DONE, Enclosure, Farm, Position
from farmwidgets.i18n import Message, say

SAMPLES = 1200  # imagined games for each option of a hint
NOTICEABLE = 0.5  # a smaller cost is within the net's error
DEALS = 100  # the most deals that a review's start is averaged over
NEARLY_SURE = 99  # per cent
# The net learned from play without the lookahead, so the expert outscores its forecasts on the classic sheet.
# Left uncorrected, that gap would show as a gain from choices. benchmarks/bots.py prints what is left of it.
LOOKAHEAD_GAIN = 1.023
_ORDER = {"bag": 0, "plant": 0, "rest": 0, "crow": 1, "speaker": 1, "sell": 2, "done": 3}  # within a turn


class _Turn(NamedTuple):
    moves: list[Move]
    farm: Record  # as they leave it


def options(position: Position, seat: int, most: int) -> list[tuple[list[Move], Callable[[range], Array]]]:
    """The best different ways to finish the turn, each with a way to sample its final score."""
    mind = Mind(position.layout)
    found = {}  # by sorted moves, so that the same turn in another order counts once
    for move in position.moves_for(seat):
        farm = mind.best_after(position, seat, move)
        moves = sorted([move, *mind.plan(farm, seat)], key=lambda move: _ORDER[move.verb])
        found[tuple(sorted(moves))] = _Turn(moves, farm)

    def sampler(farm: Record) -> Callable[[range], Array]:
        farms = fast.farms_of(position, mind.common, position.at_roll)
        farms[seat] = farm
        return lambda seeds: mind.play_out(farms, seat, seeds)

    ranked = sorted(found.values(), key=lambda turn: -turn.farm["value"])
    return [(turn.moves, sampler(turn.farm)) for turn in ranked[:most]]


def reasons(position: Position, moves: list[Move]) -> list[Message]:
    """The sentences that explain a turn: what it gains, what it loses, and what the next roll may bring."""
    seat = moves[0].seat or 0
    after = reduce(Position.play, moves, position)
    old, farm = position.farms[seat], after.farms[seat]
    verbs = {move.verb for move in moves}
    if "bag" in verbs:
        return [_highest_bag(farm, moves)]
    told = []
    if farm.score > old.score:
        told.append(say("ferme.why.gain", count=farm.score - old.score))
    if position.ends_game(farm) or farm.out:
        return [*told, say("ferme.why.ends")]
    if "speaker" in verbs:
        told.append(say("ferme.why.speaker", count=farm.speakers))
    elif "crow" in verbs:
        eaten = [old.enclosure(*move.args) for move in moves if move.verb == "crow"]
        lost = sum(enclosure.bag + 1 for enclosure in eaten)
        told.append(say("ferme.why.crow_keeps" if farm.speakers else "ferme.why.crow", points=lost))
    started = [
        new for was, new in zip(old.enclosures, farm.enclosures, strict=True) if new.growing and not was.live
    ]
    if started:
        told.append(_new_crop(position, farm, max(started, key=_harvest_points)))
    return [*told, _outlook(after, seat)]


def _harvest_points(enclosure: Enclosure) -> int:
    """What its harvest scores, if no more seeds are eaten."""
    return enclosure.bag * (enclosure.live + enclosure.empty)


def _highest_bag(farm: Farm, moves: list[Move]) -> Message:
    bagged = [farm.enclosure(letter) for letter, _ in (move.args for move in moves)]
    best = max(bagged, key=lambda enclosure: enclosure.bag)
    return say("ferme.why.bag", letter=best.letter, size=best.size, bag=best.bag, points=best.size * best.bag)


def _new_crop(position: Position, farm: Farm, enclosure: Enclosure) -> Message:
    sheet, crop = position.layout, enclosure.crop - 1
    unsold = set(position.market) - {card for card, _ in farm.sales}
    wanting = [card for card in unsold if sheet.cards[card - 1].wants[crop]]
    return say(
        "ferme.why.starts",
        letter=enclosure.letter,
        points=_harvest_points(enclosure),
        crop=sheet.crops[crop],
        wanted=len(wanting),
    )


def _outlook(position: Position, seat: int) -> Message:
    """The chance of planting on the next roll; or, if that is nearly sure, of the likeliest harvest."""
    events = odds.events(position, seat)

    def percent(name: str) -> int:
        return round(100 * counting.chance(position.layout.dice, events[name].happens))

    likeliest = max((name for name in events if name.startswith("finish")), key=percent, default=None)
    if percent("plant") < NEARLY_SURE or not likeliest or not percent(likeliest):
        return say("ferme.why.plant", chance=percent("plant"))
    return say("ferme.why.finish", chance=percent(likeliest), letter=events[likeliest].place)


def marks(position: Position, moves: list[Move]) -> list[str]:
    """What the board highlights for these moves: an enclosure's letter, or else the action."""
    return [_mark(move) for move in moves]


def _mark(move: Move) -> str:
    if move.verb in ("bag", "plant", "crow"):
        letter, *_ = move.args
        return letter
    return " ".join([move.verb, *move.args])


def _start(mind: Mind, position: Position, seat: int) -> float:
    """The expected score before the deal: over every deal, or over a sample when they are many."""
    sheet, rng = position.layout, random.Random(0)
    deck = range(1, len(sheet.cards) + 1)
    deals: Iterable[Sequence[int]]
    if comb(len(deck), sheet.cards_dealt) <= DEALS:
        deals = combinations(deck, sheet.cards_dealt)
    else:
        deals = (rng.sample(deck, sheet.cards_dealt) for _ in range(DEALS))
    any_deal = tuple(deck[: sheet.cards_dealt])
    farm = mind.see(replace(position, market=any_deal), seat)

    def dealt(cards: Sequence[int]) -> float:
        mind.common["market"] = fast.cards_of(cards)
        return mind.worth(farm)

    return fmean(map(dealt, deals))


class Audit:
    """One player's review, a round at a time. A round is a chance move and what follows it."""

    def __init__(self, start: Position, seat: int) -> None:
        self.seat, self.mind = seat, Mind(start.layout)
        if self.mind.classic:
            self.mind.common["scale"] *= LOOKAHEAD_GAIN
        self.steps = [Step(0, _start(self.mind, start, seat))]

    def follow(self, positions: list[Position], moves: list[Move], begin: int, end: int) -> None:
        """Add the step of the round `moves[begin:end]`, unless the player is out."""
        if moves[begin].verb == "deal":
            dealt = self.mind.worth(self.mind.see(positions[end], self.seat))
            self.steps.append(Step(0, dealt, dice=dealt - self.steps[-1].expected))
        elif not positions[begin].farms[self.seat].out:
            self.steps.append(self._turn(positions, moves, begin, end))

    def _turn(self, positions: list[Position], moves: list[Move], begin: int, end: int) -> Step:
        mind, seat = self.mind, self.seat
        before, rolled, after = positions[begin], positions[begin + 1], positions[end]
        # The turn is valued on the clock from before its roll, so that every roll is valued alike.
        waiting = mind.see(before, seat)
        clock = max(float(mind.common["clock"]), search.LAST_TURN)
        mind.common["clock"] = clock
        average = mind.foresee(waiting)
        # A forecast allows for rivals who may speed up, and the average does not. The gap is theirs.
        rivalry = average - self.steps[-1].expected if before.seats > 1 else 0.0
        farm = mind.pack(rolled, rolled.farms[seat])
        mind.common["clock"] = search.tick(clock)
        luck = float(mind.best(farm, search.NARROW)["value"]) - average
        reached = mind.pack(rolled, after.farms[seat])
        if reached["stage"] != DONE:
            return Step(rolled.turn, float(mind.best(reached)["value"]), luck, rivalry)
        alone = mind.worth(reached)
        expected = after.farms[seat].score if after.finished else mind.worth(mind.see(after, seat))
        played = [move for move in moves[begin:end] if move.seat == seat]
        choice = _choice(mind, rolled, after, seat, begin + 1, played)
        return Step(rolled.turn, expected, luck, rivalry + expected - alone, choice)


def _choice(
    mind: Mind, rolled: Position, after: Position, seat: int, index: int, played: list[Move]
) -> Choice | None:
    """The better turn and what missing it cost, if that is noticeable."""
    better = mind.best(mind.see(rolled, seat))
    reached = mind.see(rolled, seat, after.farms[seat])
    if better["value"] - mind.worth(reached) < NOTICEABLE:
        return None
    cost = mind.foresee(better) - mind.foresee(reached)
    return Choice(cost, rolled.turn, index, played, mind.plan(better, seat)) if cost >= NOTICEABLE else None
