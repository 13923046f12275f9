"""One position as the browser draws it."""

from farmwidgets import games
from farmwidgets.core.game import Move, State
from farmwidgets.playing.states import Scene


def scene(position: State, seat: int = 0, last: Move | None = None, playable: bool = False) -> Scene:
    game = games.of(position.layout)
    return {
        "game": game.name,
        "layout": position.layout.view(),
        "seat": seat,
        "board": dict(game.view.board(position, seat, last)),
        "dice": position.dice,
        "dice_count": position.layout.dice,
        "legal": [move.partition(" ")[2] for move in position.moves_for(seat)] if playable else [],
    }
