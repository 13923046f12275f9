"""Hints, and reviews that tell luck from skill."""

import copy
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from farmwidgets import games
from farmwidgets.analysis import estimates
from farmwidgets.analysis.odds import whose
from farmwidgets.core.coaching import Choice, Step
from farmwidgets.core.errors import FarmError, expect, language
from farmwidgets.core.game import Move, State
from farmwidgets.core.match import Match

OPTIONS, BATCHES, HINT_SECONDS = 4, 20, 2.0


@dataclass(frozen=True)
class Option:
    """One way to finish the turn. `value ± margin` is its expected final score, or its chance of winning."""

    moves: list[Move]
    value: float
    margin: float
    close: bool  # another option is too near the best, and this one among them, to call
    reasons: list[Any] = field(repr=False)

    def reason(self, lang: str = "en") -> str:
        return " ".join(message.text(language(lang)) for message in self.reasons)


def hint(match: Match | State, seat: int | None = None) -> list[Option]:
    """The best few options, best first, each played out many times on the same imagined dice."""
    import numpy as np

    position, seat = whose(match, seat)
    if seat not in position.movers:
        raise FarmError("coach.no_move")
    coach = games.coach_of(position.layout)
    options = coach.options(position, seat, OPTIONS)
    size, batches, until = coach.SAMPLES // BATCHES, [], float("inf")
    for start in range(0, coach.SAMPLES, size):
        batches.append([sample(range(start, start + size)) for _, sample in options])
        until = min(until, time.monotonic() + HINT_SECONDS)
        if time.monotonic() > until:
            break
    samples = np.concatenate(batches, axis=1)
    order = np.argsort(-samples.mean(1), kind="stable")

    def estimate(values: Any) -> estimates.Estimate:
        return estimates.around(float(values.mean()), float(values.var(ddof=1)), len(values))

    near = [index for index in order if estimate(samples[order[0]] - samples[index]).low <= 0]
    most = float(games.of(position.layout).aim.most)
    return [
        Option(
            moves,
            min(max(found.value, 0.0), most),
            found.margin,
            len(near) > 1 and index in near,
            coach.reasons(position, moves),
        )
        for index in order
        for moves, found in [(options[index][0], estimate(samples[index]))]
    ]


@dataclass(frozen=True)
class Review:
    """One player's game: `start + luck + choices == final`. In Chiyawa the unit is the chance of winning."""

    name: str
    steps: list[Step] = field(repr=False)

    @property
    def start(self) -> float:
        return self.steps[0].expected

    @property
    def dice(self) -> float:
        """Each roll's value less the average of all rolls, added up."""
        return sum(step.dice for step in self.steps)

    @property
    def others(self) -> float:
        """What the other players did to this one."""
        return sum(step.others for step in self.steps)

    @property
    def luck(self) -> float:
        return self.dice + self.others

    @property
    def choices(self) -> float:
        """Zero or negative, up to the error of the coach's own forecasts, which lands here."""
        return self.final - self.start - self.luck

    @property
    def final(self) -> float:
        """The result, or in an unfinished game the result expected now."""
        return self.steps[-1].expected

    @property
    def costliest(self) -> list[Choice]:
        return sorted((step.choice for step in self.steps if step.choice), key=lambda choice: -choice.cost)[
            :3
        ]

    def to_dict(self) -> dict[str, Any]:
        figures = {
            key: getattr(self, key) for key in ("name", "start", "luck", "choices", "final", "dice", "others")
        }
        return figures | {"costliest": [choice._asdict() for choice in self.costliest]}

    def __repr__(self) -> str:
        return (
            f"{self.name}: expected {self.start:.2f}, dice {self.dice:+.2f}, other players {self.others:+.2f}, "
            f"choices {self.choices:+.2f}, final {self.final:.2f}"
        )


def reviewing(match: Match, seat: int) -> Iterator[float | Review]:
    """The share done so far, and at last the review."""
    timeline = copy.copy(match.timeline)
    audit = games.coach_of(match.layout).Audit(timeline.positions[0], seat)
    for begin, end in timeline.rounds():
        yield begin / len(timeline)
        audit.follow(timeline.positions, timeline.moves, begin, end)
    yield Review(match.players[seat], audit.steps)


def review(match: Match) -> list[Review]:
    """Every player's luck and the cost of their choices."""
    expect(match, "match", Match, "match")
    return [
        done
        for seat in range(len(match.players))
        for done in reviewing(match, seat)
        if isinstance(done, Review)
    ]
