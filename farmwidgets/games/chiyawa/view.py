"""A position of Chiyawa as the board draws it, and its moves as the log tells them."""

from typing import TypedDict

from farmwidgets.core.game import Move
from farmwidgets.games.chiyawa.rules import GATE, Position
from farmwidgets.i18n import Message, say


class HerdShown(TypedDict):
    pen: int
    gate: int
    roaming: list[str]
    fed: list[str]


class ChiyawaBoard(TypedDict):
    herds: list[HerdShown]
    turn: int | None  # the seat to move
    wet: str
    last: str | None  # the last move


def board(position: Position, seat: int, last: Move | None) -> ChiyawaBoard:
    """What the board draws for this seat, as JSON."""
    return {
        "herds": [
            {"pen": herd.pen, "gate": herd.gate, "roaming": sorted(herd.roaming), "fed": sorted(herd.fed)}
            for herd in position.herds
        ],
        "turn": None if position.finished else position.seat,
        "wet": position.wet,
        "last": last,
    }


def prompt(position: Position, seat: int) -> Message:
    """What this seat is asked to do now."""
    if seat != position.seat:
        return say("chiyawa.not_your_turn")
    if position.chance:
        return say("chiyawa.do.roll")
    verbs = sorted({move.verb for move in position.moves_for(seat)})
    stuck = verbs == ["pass"] and not position.origins(seat)
    return say("chiyawa.do." + ("penned" if stuck else "_".join(verbs)), count=position.roll)


def describe(before: Position, move: Move, after: Position) -> Message:
    """A move that was played, as a line of the log."""
    verb, args = move.verb, move.args
    if move.seat is None:
        (face,) = args
        return say("chiyawa.log.roll", face=face)
    fed = "_fed" if after.scores != before.scores else ""
    gate = "_gate" if GATE in args else ""
    return say(f"chiyawa.log.{verb}{gate}{fed}", **_squares(move))


def instruct(position: Position, move: Move) -> Message:
    """A move as advice to play it."""
    gate = "_gate" if GATE in move.args else ""
    return say(f"chiyawa.advise.{move.verb}{gate}", **_squares(move))


def _squares(move: Move) -> dict[str, list[str]]:
    """The first and the last place that a move names. Each is a list, empty if it names none."""
    return {"origin": move.args[:1], "square": move.args[-1:]}
