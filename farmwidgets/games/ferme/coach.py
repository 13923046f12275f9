"""Hints and reviews for La ferme de, in points. A choice is the whole of one turn."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from itertools import combinations
from math import comb
from statistics import fmean

from farmwidgets.core import counting
from farmwidgets.core.coaching import Choice, Step
from farmwidgets.core.compiled import Array
from farmwidgets.core.game import Move, move_of
from farmwidgets.games.ferme import odds
from farmwidgets.games.ferme.compiled import fast, search
from farmwidgets.games.ferme.compiled.expert import Mind
from farmwidgets.games.ferme.rules import DONE, Position
from farmwidgets.i18n import Message, say

SAMPLES = 1200  # imagined games for each option of a hint
NOTICEABLE = 0.5  # a smaller cost is within the net's error
DEALS = 100
# The net learned from play without the lookahead, so the expert outscores its forecasts on the classic sheet.
# Left uncorrected, that gap would show as a gain from choices. benchmarks/bots.py prints what is left of it.
LOOKAHEAD_GAIN = 1.023


def options(position: Position, seat: int, most: int) -> list[tuple[list[Move], Callable[[range], Array]]]:
    """The best different ways to finish the turn, each with a way to sample its final score."""
    mind, found = Mind(position.layout), {}
    for move in position.moves_for(seat):
        farm = mind.best(mind.see(position, seat, position.play(move).farms[seat]))
        moves = [move, *mind.plan(farm, seat)]
        found[tuple(sorted(moves))] = (farm, sorted(moves, key=lambda move: _ORDER[move.verb]))

    def sampler(farm: Array) -> Callable[[range], Array]:
        farms = fast.farms_of(position, mind.table, position.at_roll)
        farms[seat] = farm
        return lambda seeds: mind.play_out(farms, seat, seeds)

    return [
        (moves, sampler(farm))
        for farm, moves in sorted(found.values(), key=lambda pair: -pair[0]["value"])[:most]
    ]


_ORDER = {"bag": 0, "plant": 0, "rest": 0, "crow": 1, "speaker": 1, "sell": 2, "done": 3}


def reasons(position: Position, moves: list[Move]) -> list[Message]:
    seat = moves[0].seat or 0
    after = reduce(Position.play, moves, position)
    old, farm, verbs = position.farms[seat], after.farms[seat], [move.verb for move in moves]
    if "bag" in verbs:
        letter = max(moves, key=lambda move: move.args[1]).args[0]
        best = farm.enclosure(letter)
        return [
            say("ferme.why.bag", letter=letter, size=best.size, bag=best.bag, points=best.size * best.bag)
        ]
    told = [say("ferme.why.gain", count=farm.score - old.score)] * (farm.score > old.score)
    if position.ends_game(farm) or farm.out:
        return [*told, say("ferme.why.ends")]
    if "speaker" in verbs:
        told.append(say("ferme.why.speaker", count=farm.speakers))
    elif "crow" in verbs:
        lost = sum(old.enclosure(move.args[0]).bag + 1 for move in moves if move.verb == "crow")
        told.append(say("ferme.why.crow_keeps" if farm.speakers else "ferme.why.crow", points=lost))
    started = [
        new for was, new in zip(old.enclosures, farm.enclosures, strict=True) if new.growing and not was.live
    ]
    if started:
        new = max(started, key=lambda e: e.bag * (e.live + e.empty))
        unsold = set(position.market) - {card for card, _ in farm.sales}
        wanted = sum(position.layout.cards[card - 1].wants[new.crop - 1] > 0 for card in unsold)
        points, crop = new.bag * (new.live + new.empty), position.layout.crops[new.crop - 1]
        told.append(say("ferme.why.starts", letter=new.letter, points=points, crop=crop, wanted=wanted))
    chances = {
        key: round(100 * counting.chance(4, event.happens)) for key, event in odds.events(after, seat).items()
    }
    nearest = max((key for key in chances if key.startswith("finish")), key=chances.__getitem__, default=None)
    if chances["plant"] < 99 or not nearest or not chances[nearest]:
        return [*told, say("ferme.why.plant", chance=chances["plant"])]
    return [*told, say("ferme.why.finish", chance=chances[nearest], letter=nearest[-1])]


def marks(position: Position, moves: list[Move]) -> list[str]:
    """What the board highlights for these moves."""
    return [
        move.args[0] if move.verb in ("bag", "plant", "crow") else move.partition(" ")[2] for move in moves
    ]


def _start(mind: Mind, position: Position, seat: int) -> float:
    """The expected score before the deal: over every deal, or over a sample when they are many."""
    sheet, rng = position.layout, random.Random(0)
    deck = range(1, len(sheet.cards) + 1)
    few = comb(len(deck), sheet.cards_dealt) <= DEALS
    deals = (
        combinations(deck, sheet.cards_dealt)
        if few
        else (rng.sample(deck, sheet.cards_dealt) for _ in range(DEALS))
    )
    farm, table = mind.see(replace(position, market=tuple(deck[: sheet.cards_dealt])), seat), mind.table

    def dealt(cards: tuple[int, ...] | list[int]) -> float:
        table["market"] = sum(1 << card - 1 for card in cards)
        return mind.worth(farm)

    return fmean(map(dealt, deals))


class Audit:
    """One player's review, a round at a time. A round is a chance move and what follows it."""

    def __init__(self, start: Position, seat: int) -> None:
        self.seat, self.mind = seat, Mind(start.layout)
        self.mind.table["scale"] *= LOOKAHEAD_GAIN if self.mind.classic else 1
        self.steps = [Step(0, _start(self.mind, start, seat))]

    def follow(self, positions: list[Position], moves: list[Move], begin: int, end: int) -> None:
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
        clock = mind.table["clock"] = max(float(mind.table["clock"]), 0.5)
        average = mind.foresee(waiting)
        # A forecast allows for rivals who may speed up, and the average does not. The gap is theirs.
        rivalry = average - self.steps[-1].expected if before.seats > 1 else 0.0
        farm = fast.farms_of(rolled, mind.table, [rolled.farms[seat]])[0]
        mind.table["clock"] = search.tick(clock)
        luck = float(mind.best(farm, search.NARROW)["value"]) - average
        reached = fast.farms_of(rolled, mind.table, [after.farms[seat]])[0]
        if reached["stage"] != DONE:
            return Step(rolled.turn, float(mind.best(reached)["value"]), luck, rivalry)
        alone = mind.worth(reached)
        expected = after.farms[seat].score if after.finished else mind.worth(mind.see(after, seat))
        own = move_of(seat, "")
        played = [move for move in moves[begin:end] if move.startswith(own)]
        choice = _choice(mind, rolled, after, seat, begin + 1, played)
        return Step(rolled.turn, expected, luck, rivalry + expected - alone, choice)


def _choice(
    mind: Mind, rolled: Position, after: Position, seat: int, index: int, played: list[Move]
) -> Choice | None:
    better = mind.best(mind.see(rolled, seat))
    reached = mind.see(rolled, seat, after.farms[seat])
    if better["value"] - mind.worth(reached) < NOTICEABLE:
        return None
    cost = mind.foresee(better) - mind.foresee(reached)
    return Choice(cost, rolled.turn, index, played, mind.plan(better, seat)) if cost >= NOTICEABLE else None
