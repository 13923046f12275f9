"""What the next roll may bring a herd."""

from farmwidgets.core.coaching import Event
from farmwidgets.core.game import FACES
from farmwidgets.games.chiyawa.rules import ENTERING_FACES, GATE, Position
from farmwidgets.i18n import say


def feeding_faces(position: Position, seat: int, origin: str) -> list[int]:
    """The faces that take an animal to grass, through water too. With an empty pen, a 6 moves nobody."""
    faces = FACES if position.herds[seat].pen else FACES[:-1]
    return [
        face
        for face in faces
        if any(position.feeds(origin, square) for square in position.reach(seat, origin, face))
    ]


def events(position: Position, seat: int) -> dict[str, Event]:
    entering = ENTERING_FACES if position.herds[seat].pen else ()

    def grass(origin: str) -> Event:
        faces = feeding_faces(position, seat, origin)
        return Event(
            say("chiyawa.odds.gate" if origin == GATE else "chiyawa.odds.grass", square=origin),
            lambda roll: roll[0] in faces,
            origin,
        )

    return {
        "enter": Event(say("chiyawa.odds.enter"), lambda roll: roll[0] in entering, "pen"),
        **{f"grass {origin}": grass(origin) for origin in position.origins(seat)},
    }
