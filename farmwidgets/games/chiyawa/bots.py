"""The greedy player: feed if you can, else bring an animal out, else go where the most faces reach grass."""

from farmwidgets.core.game import FACES, Move
from farmwidgets.core.strategy import Setting
from farmwidgets.games.chiyawa.layout import GRASS
from farmwidgets.games.chiyawa.rules import GATE, Position

SETTINGS = (
    Setting("enter_first", 0, 1, 0),  # brings an animal out even when it could feed one
    Setting("uses_water", 0, 1, 1, rookie=0),  # sees that water can lead to grass
    Setting("looks_ahead", 0, 1, 1),  # counts the faces that reach grass from where it lands
)
ENTERING, FEEDING, ENTERING_FIRST = 100, 200, 300  # merits; any other move's is a count of faces


def greedy(position: Position, moves: list[Move], enter_first: int, uses_water: int, looks_ahead: int) -> str:
    """The one of `moves` with the most merit."""
    ground = position.layout.ground

    def prospects(origin: str) -> int:
        """How many faces reach grass from `origin`."""
        if not looks_ahead:
            return 0
        reaches = (position.reach(position.seat, origin, face) for face in FACES)
        return sum(any(ground[square] == GRASS for square in squares) for squares in reaches)

    def merit(move: Move) -> int:
        match [move.verb, *move.args]:
            case ["enter"]:
                return ENTERING_FIRST if enter_first else ENTERING
            case ["return", origin]:
                return 0 if origin == GATE else -1 - prospects(origin)
            case ["move", origin, square] if uses_water and position.feeds(origin, square):
                return FEEDING
            case ["move", _, square] | ["step", square]:
                return FEEDING if ground[square] == GRASS else prospects(square)
        return 0

    return moves[0] if len(moves) == 1 else max(moves, key=merit)
