"""Hints: the best few ways to finish a turn, and why one beats another."""

import time
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field
from typing import Any

from farmwidgets import games
from farmwidgets.analysis import estimates
from farmwidgets.analysis.odds import whose
from farmwidgets.core.coaching import Candidate, Fact
from farmwidgets.core.errors import FarmError, language
from farmwidgets.core.game import Move, State
from farmwidgets.core.match import Match
from farmwidgets.i18n import Message, say

OPTIONS, MOST_REASONS = 4, 2
LEAST_SHARE = 0.25  # of the weightiest difference. A slighter one is not given as a reason
FEWEST_GAMES, BATCHES = 2, 20
HINT_SECONDS = 2.0  # from the start of a hint, when to stop playing its options out
LEAST_SECONDS = 0.4  # of playing out, even when loading the coach has taken the rest
STEP_SECONDS = 0.02  # for one batch of one option: where there are no threads, a tap waits for it


@dataclass(frozen=True)
class Option:
    """One way to finish the turn. `value ± margin` is its expected final score, or its chance of winning."""

    moves: list[Move]
    value: float
    margin: float
    close: bool  # it is one of several that are so near the best that a review counts no cost
    reasons: list[Any] = field(repr=False)

    def reason(self, lang: str = "en") -> str:
        return " ".join(message.text(language(lang)) for message in self.reasons)


def hint(match: Match | State, seat: int | None = None) -> list[Option]:
    """Return the best few options, best first, as a review would value them."""
    *_, options = hinting(match, seat)
    assert options
    return options


def hinting(match: Match | State, seat: int | None = None) -> Iterator[list[Option] | None]:
    """`hint` in short steps: None after each, and at last the options.

    Imagined games only give the margins, so the order does not depend on how fast the device is.
    """
    began = time.monotonic()
    position, seat = whose(match, seat)
    if seat not in position.movers:
        raise FarmError("coach.no_move")
    coach = games.coach_of(position.layout)
    candidates = coach.candidates(position, seat)[:OPTIONS]
    yield None
    facts = [[*coach.facts(position, candidate.moves), *candidate.facts] for candidate in candidates]
    samples = yield from _samples(candidates, coach.SAMPLES, began + HINT_SECONDS)
    is_near = [candidates[0].value - candidate.value < coach.NOTICEABLE for candidate in candidates]

    def option(index: int, candidate: Candidate) -> Option:
        if len(candidates) == 1:
            reasons = [say("why.only")]
        elif index == 0:
            reasons = _compared("ahead", facts[0], facts[1], is_near[1])
        else:
            reasons = _compared("behind", facts[index], facts[0], is_near[index])
        margin, close = _margin(candidate.value, samples[index]), is_near[index] and sum(is_near) > 1
        return Option(candidate.moves, max(candidate.value, 0.0), margin, close, reasons)

    yield [option(*numbered) for numbered in enumerate(candidates)]


def _margin(value: float, results: Any) -> float:
    """Return the margin around `value` that covers the 95% interval of these imagined games' mean."""
    played = estimates.around(float(results.mean()), float(results.var(ddof=1)), len(results))
    return abs(played.value - value) + played.margin


def _batch(candidates: list[Candidate], seeds: range) -> Generator[None, None, list[Any]]:
    rows = []
    for candidate in candidates:
        rows.append(candidate.sample(seeds))
        yield
    return rows


def _samples(candidates: list[Candidate], wanted: int, until: float) -> Generator[None, None, Any]:
    """A row of results for each candidate. Batches start small, and none is begun that would overrun."""
    import numpy as np

    first = yield from _batch(candidates, range(FEWEST_GAMES))
    batches = [first]
    until = max(until, time.monotonic() + LEAST_SECONDS)
    done, size = FEWEST_GAMES, 1
    while size > 0:
        began = time.monotonic()
        batch = yield from _batch(candidates, range(done, done + size))
        batches.append(batch)
        done, now = done + size, time.monotonic()
        pace = size / max(now - began, 1e-6)
        in_a_step = max(int(pace * STEP_SECONDS * len(candidates)), 1)
        size = min(2 * size, wanted // BATCHES, wanted - done, in_a_step, int(pace * (until - now)))
    return np.concatenate(batches, axis=1)


def _compared(standing: str, own: list[Fact], other: list[Fact], close: bool) -> list[Message]:
    """The weightiest differences that go the way of this standing. In a close call, one of each way."""
    theirs = {fact.key: fact.value for fact in other}
    sign = 1 if standing == "ahead" else -1
    gains = {fact: sign * fact.weight * (fact.value - theirs[fact.key]) for fact in own if fact.key in theirs}
    ranked = sorted(gains, key=lambda fact: -gains[fact])
    least = LEAST_SHARE * max([0, *gains.values()])
    telling = [fact for fact in ranked if gains[fact] > least][:MOST_REASONS]
    telling.sort(key=lambda fact: fact.is_estimate)  # what can be seen on the board comes first
    if close and (telling or standing == "behind"):
        telling = telling[:1] + [fact for fact in reversed(ranked) if gains[fact] < 0][:1]
    verdict = f"why.{standing}_close" if close else f"why.{standing}"
    if not telling:
        return [say(f"{verdict}_somehow")]
    return [say(verdict), *(_told(fact, theirs[fact.key]) for fact in telling)]


def _told(fact: Fact, other: Any) -> Message:
    if fact.is_estimate:
        return say(f"{fact.key}.{'more' if fact.value > other else 'less'}")
    return say(fact.key, count=_plain(fact.value), other=_plain(other))


def _plain(value: Any) -> int | float:
    return int(value) if value == int(value) else float(value)
