"""Exact odds for the next roll."""

from fractions import Fraction
from itertools import product

from farmwidgets import games
from farmwidgets.core import counting
from farmwidgets.core.coaching import Event
from farmwidgets.core.errors import FarmError, excerpt, expect, whole
from farmwidgets.core.game import FACES, State
from farmwidgets.core.match import Match


def whose(source: Match | State, seat: int | None) -> tuple[State, int]:
    """A position, and a seat in it: by default the one whose turn it is."""
    expect(source, "match", (Match, State), "match")
    position = source.position if isinstance(source, Match) else source
    if seat is None:
        seat = next(iter(position.movers), position.roller or 0)
    return position, whole(seat, "seat", 0, position.seats - 1)


def events(position: State, seat: int) -> dict[str, Event]:
    return games.of(position.layout).events(position, seat)


def odds(match: Match | State, seat: int | None = None) -> dict[str, Fraction]:
    """The chances of the next roll, such as "crows 2", "plant" and "finish A", or "enter" and "grass c3"."""
    position, seat = whose(match, seat)
    return {
        name: counting.chance(position.layout.dice, event.happens)
        for name, event in events(position, seat).items()
    }


def outcomes(match: Match | State, event: str, seat: int | None = None) -> list[tuple[int, ...]]:
    """The rolls that were counted for one of the `odds`."""
    position, seat = whose(match, seat)
    known = events(position, seat)
    if not isinstance(event, str) or event not in known:
        raise FarmError("error.event", name=excerpt(event), names=list(known))
    return [
        roll
        for roll in product(FACES, repeat=position.layout.dice)
        if known[event].happens(tuple(sorted(roll)))
    ]
