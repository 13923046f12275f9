"""One position as the browser draws it."""

from farmwidgets.core.game import Move, State
from farmwidgets.games import part
from farmwidgets.ui.page import Json


def scene(position: State, seat: int = 0, last: Move | None = None, playable: bool = False) -> Json:
    game = position.layout.game
    return {
        "game": game,
        "layout": position.layout.view(),
        "seat": seat,
        "board": part(game, "view").board(position, seat, last),
        "dice": position.dice,
        "dice_count": position.layout.dice,
        "legal": [move.partition(" ")[2] for move in position.moves_for(seat)] if playable else [],
    }
