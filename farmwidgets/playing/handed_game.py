"""A pupil's game as they hand it in: their own moves. The dice and the robot are played again, so neither can be faked."""

from collections import deque
from collections.abc import Sequence
from typing import Any

from farmwidgets import games
from farmwidgets.core.errors import IllegalMove, whole
from farmwidgets.core.game import Move, move_of
from farmwidgets.core.match import Match
from farmwidgets.core.strategy import ask

PUPIL = 0  # their seat
MOST_ROLLS = 3000


def condensed(moves: Sequence[str]) -> list[Any]:
    """The number of rolls, and the pupil's actions."""
    actions = [move.split(" ", 1)[1] for move in moves if Move(move).seat == PUPIL]
    return [sum(move.startswith("roll") for move in moves), ",".join(actions)]


def replay(match: Match, work: Any) -> Match:
    """Plays the work on from where `match` stands. Raises if the dice do not allow it."""
    rolls, written = work
    last_roll = match.timeline.rolls + whole(rolls, "rolls", 0, MOST_ROLLS)
    actions, robot = deque(filter(None, written.split(","))), games.strategy(match.game)
    while not match.finished:
        movers = match.position.movers
        if PUPIL in movers and actions:
            match.play(move_of(PUPIL, actions.popleft()))
        elif movers and PUPIL not in movers:
            match.play(ask(robot, match.position, movers[0], 0, 0))
        elif not movers and match.timeline.rolls < last_roll:
            match.roll()
        else:
            break
    if actions or match.timeline.rolls != last_roll:
        raise IllegalMove("hand_in.impossible")
    return match
