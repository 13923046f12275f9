"""What the next roll may bring a herd."""

from collections.abc import Sequence
from dataclasses import replace

from farmwidgets.core.coaching import Event
from farmwidgets.core.counting import Test
from farmwidgets.core.game import FACES
from farmwidgets.games.chiyawa.rules import ENTERING_FACES, GATE, Position
from farmwidgets.i18n import say


def feeding_faces(position: Position, seat: int, origin: str) -> list[int]:
    """The faces that take an animal to grass, through water too. With an empty pen, a 6 moves nobody."""
    faces = [face for face in FACES if face != 6 or position.herds[seat].pen]
    return [
        face
        for face in faces
        if any(position.feeds(origin, square) for square in position.reach(seat, origin, face))
    ]


def _shows(faces: Sequence[int]) -> Test:
    """The test that the die shows one of these faces."""
    return lambda roll: any(face in faces for face in roll)


def _after_forced_changes(position: Position) -> Position:
    """Return the position with the changes that the mover's turn will make, however they finish it.

    An animal that must leave its square is taken off the board, and the pen gains or loses the animal that it must.
    """
    if not position.roll:
        return position
    herd, outcomes = position.me, [position.play(move).herds[position.seat] for move in position.legal_moves]
    pens = {other.pen for other in outcomes}
    settled = herd._replace(
        pen=pens.pop() if len(pens) == 1 else herd.pen,
        gate=min(herd.gate, max(other.gate for other in outcomes)),
        roaming=herd.roaming & frozenset().union(*(other.roaming for other in outcomes)),
    )
    return replace(
        position,
        herds=tuple(settled if seat == position.seat else other for seat, other in enumerate(position.herds)),
    )


def events(position: Position, seat: int) -> dict[str, Event]:
    """By name: bringing an animal out, and reaching grass from each place where one stands."""
    settled = _after_forced_changes(position)
    entering = ENTERING_FACES if settled.herds[seat].pen else ()

    def grass(origin: str) -> Event:
        label = say("chiyawa.odds.gate" if origin == GATE else "chiyawa.odds.grass", square=origin)
        may_stay = origin in settled.origins(seat)
        return Event(
            label, _shows(feeding_faces(settled, seat, origin) if may_stay else ()), origin, may_stay
        )

    return {
        "enter": Event(say("chiyawa.odds.enter"), _shows(entering), "pen", seat not in position.finishers),
        **{f"grass {origin}": grass(origin) for origin in position.origins(seat)},
    }
