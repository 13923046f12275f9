"""Reviews that tell luck from skill."""

import copy
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from farmwidgets import games
from farmwidgets.core.coaching import Choice, ReviewStep
from farmwidgets.core.errors import expect
from farmwidgets.core.match import Match

MOST_LISTED = 3


@dataclass(frozen=True)
class Review:
    """One player's game: `start + luck + choices == final`. In Chiyawa the unit is the chance of winning."""

    name: str
    steps: list[ReviewStep] = field(repr=False)

    @property
    def start(self) -> float:
        return self.steps[0].expected

    @property
    def dice(self) -> float:
        """What the rolls brought beyond average ones. It averages zero over many games."""
        return self.luck - self.others

    @property
    def others(self) -> float:
        """What the other players did: their choices in a race, or their ending the game and lowering prices."""
        return sum(step.others for step in self.steps)

    @property
    def luck(self) -> float:
        return self.final - self.start - self.choices

    @property
    def choices(self) -> float:
        """The costs of the choices that had a better answer, added up. It is never positive."""
        return 0.0 - sum(choice.cost for choice in self.costly)

    @property
    def final(self) -> float:
        """The result, or in an unfinished game the result expected now."""
        return self.steps[-1].expected

    @property
    def costly(self) -> list[Choice]:
        """Every choice that had a better answer, costliest first."""
        return sorted((step.choice for step in self.steps if step.choice), key=lambda choice: -choice.cost)

    @property
    def costliest(self) -> list[Choice]:
        return self.costly[:MOST_LISTED]

    def expected_after(self, choice: Choice) -> float:
        return next(step.expected for step in self.steps if step.choice == choice)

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
