"""What the projector tells a class that plays Chiyawa on paper."""

from collections.abc import Sequence

from farmwidgets.core.contract import Call
from farmwidgets.games.chiyawa.layout import Pasture
from farmwidgets.games.chiyawa.rules import ENTERING_FACES
from farmwidgets.i18n import say


def call(pasture: Pasture, rolls: int, dice: Sequence[int]) -> Call:
    if not rolls:
        return Call(
            say("projector.ready"),
            [say("chiyawa.call.pens", count=pasture.animals), say("chiyawa.call.first")],
        )
    (face,) = dice
    action = say("chiyawa.call.enter_or_move" if face in ENTERING_FACES else "chiyawa.call.move", count=face)
    then = ["landing", "return", "again"] if face == 6 else ["landing", "next"]
    steps = [action, *(say(f"chiyawa.call.{step}") for step in then)]
    return Call(say("projector.rolls", count=rolls), steps, in_play=True)
