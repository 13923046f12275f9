"""What the next roll may bring a herd."""

from collections.abc import Sequence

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


def events(position: Position, seat: int) -> dict[str, Event]:
    """By name: bringing an animal out, and reaching grass from each place where one stands."""
    entering = ENTERING_FACES if position.herds[seat].pen else ()

    def grass(origin: str) -> Event:
        faces = feeding_faces(position, seat, origin)
        return Event(
            say("chiyawa.odds.gate" if origin == GATE else "chiyawa.odds.grass", square=origin),
            _shows(faces),
            origin,
        )

    return {
        "enter": Event(say("chiyawa.odds.enter"), _shows(entering), "pen"),
        **{f"grass {origin}": grass(origin) for origin in position.origins(seat)},
    }
