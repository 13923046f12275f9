"""What the projector tells a class that plays La ferme de on paper."""

from collections.abc import Sequence
from math import ceil

from farmwidgets.core.contract import Call
from farmwidgets.games.ferme.layout import Sheet
from farmwidgets.games.ferme.rules import CROW
from farmwidgets.i18n import say


def call(sheet: Sheet, rolls: int, dice: Sequence[int]) -> Call:
    bags = len(sheet.sizes)
    rounds = ceil(bags / sheet.dice)
    if not rolls:
        return Call(say("projector.ready"), [say("ferme.call.name"), say("ferme.call.first", count=rounds)])
    if rolls <= rounds:
        empty = bags - (rolls - 1) * sheet.dice
        steps = [say("ferme.call.bags" if empty >= sheet.dice else "ferme.call.last_bags", count=empty)]
        sixes = [say("ferme.call.six")] if CROW in dice else []
        return Call(say("ferme.call.fertiliser", roll=rolls, rolls=rounds), steps + sixes)
    crows = dice.count(CROW)
    steps = [say("ferme.call.rest" if crows == len(dice) else "ferme.call.plant")]
    if crows:
        steps.append(say("ferme.call.crows", count=crows))
    steps += [say("ferme.call.sell"), say("ferme.call.last_turn")]
    return Call(say("class.turn", turn=rolls - rounds), steps, in_play=True)
