"""What can be counted in the field after a turn, by which a hint tells one turn from another."""

from functools import reduce

from farmwidgets.core.coaching import Fact
from farmwidgets.core.game import FACES, Move
from farmwidgets.games.chiyawa.layout import GRASS
from farmwidgets.games.chiyawa.odds import feeding_faces
from farmwidgets.games.chiyawa.rules import GATE, Position


def facts(position: Position, moves: list[Move]) -> list[Fact]:
    """Each weight is a rough worth in rolls saved. It only decides which differences are told."""
    seat, after = position.seat, reduce(Position.play, moves, position)
    herd = after.herds[seat]
    own = [feeding_faces(after, seat, origin) for origin in after.origins(seat)]
    rivals = [other for other in range(after.seats) if other != seat]
    told = [
        Fact("chiyawa.why.hungry", after.layout.animals - len(herd.fed), -2),
        Fact("chiyawa.why.pen", herd.pen, -3),
        Fact("chiyawa.why.faces", len(set().union(*own)), 0.2),
        Fact("chiyawa.why.ways", sum(map(len, own)), 0.12),
        Fact("chiyawa.why.rivals", sum(_ways(after, rival) for rival in rivals), -0.15),
    ]
    if herd.pen or herd.gate:
        told.append(Fact("chiyawa.why.gate", len(feeding_faces(after, seat, GATE)), 0.15))
        told.append(Fact("chiyawa.why.near", _grass_near(after, seat), 0.4))
    waiting = [rival for rival in rivals if after.herds[rival].pen or after.herds[rival].gate]
    return [
        *told,
        Fact("chiyawa.why.near_rivals", sum(_grass_near(after, rival) for rival in waiting), -0.2),
    ]


def _grass_near(position: Position, seat: int) -> int:
    """The free grass that one move from the gate lands on."""
    reached = (square for face in FACES for square in position.reach(seat, GATE, face))
    return sum(position.layout.ground[square] == GRASS for square in reached)


def _ways(position: Position, seat: int) -> int:
    """The faces that feed, added up over a herd's animals. Those in the pen count as one at the gate."""
    herd = position.herds[seat]
    origins = [*herd.roaming, GATE] if herd.pen or herd.gate else herd.roaming
    return sum(len(feeding_faces(position, seat, origin)) for origin in origins)
