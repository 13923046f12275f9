"""The greedy player: feed if you can, else bring an animal out, else go where the most faces reach grass."""

from farmwidgets.core.game import FACES, Move
from farmwidgets.core.strategy import Setting
from farmwidgets.games.chiyawa.rules import GATE, GRASS, Position

SETTINGS = (
    Setting("enter_first", 0, 1, 0),  # brings an animal out even when it could feed one
    Setting("uses_water", 0, 1, 1),  # sees that water can lead to grass
    Setting("looks_ahead", 0, 1, 1),  # counts the faces that reach grass from where it lands
)


def greedy(position: Position, moves: list[Move], enter_first: int, uses_water: int, looks_ahead: int) -> str:
    ground = position.layout.ground

    def prospects(origin: str) -> int:
        reaches = (position.reach(position.seat, origin, face) for face in FACES)
        return (
            sum(any(ground[square] == GRASS for square in squares) for squares in reaches)
            if looks_ahead
            else 0
        )

    def merit(move: Move) -> int:
        if move.verb == "enter":
            return 300 if enter_first else 100
        square = move.args[-1]
        if move.verb == "return":
            return 0 if square == GATE else -1 - prospects(square)
        if ground[square] == GRASS or (
            uses_water and move.verb == "move" and position.feeds(move.args[0], square)
        ):
            return 200
        return prospects(square)

    return moves[0] if len(moves) == 1 else max(moves, key=merit)
