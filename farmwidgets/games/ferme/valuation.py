"""The coach's one valuation of a turn of La ferme de. Hints rank by it, and reviews count costs by it."""

import json
from typing import NamedTuple

from farmwidgets.core.compiled import Record
from farmwidgets.core.game import Move
from farmwidgets.games.ferme.compiled import rivals, search
from farmwidgets.games.ferme.compiled.expert import GREEDY_BOT, NETS, Mind
from farmwidgets.games.ferme.compiled.value import ALONE
from farmwidgets.games.ferme.layout import Sheet
from farmwidgets.games.ferme.rules import Position

# The net learned from play without the lookahead, so the expert outscores its forecasts on the classic sheet.
# Left uncorrected, that gap would show as luck. training/ferme.py fits it.
GAIN_FILE = NETS / "classic.json"
LOOKAHEAD_GAIN = json.loads(GAIN_FILE.read_text(encoding="utf-8"))["lookahead_gain"]
FINALISTS = 4  # how many of the net's best turns are valued
_ORDER = {"bag": 0, "plant": 0, "rest": 0, "crow": 1, "speaker": 1, "sell": 2, "done": 3}  # within a turn


class Turn(NamedTuple):
    value: float  # the expected final score
    moves: list[Move]
    farm: Record  # after those moves
    loss: float  # what rivals who end the game first have taken off the value


class Valuation:
    """Values one seat's turns. It reads only that seat's farm, and the other farms as they were at the roll."""

    def __init__(self, sheet: Sheet, seat: int, gain: float = LOOKAHEAD_GAIN) -> None:
        self.seat, self.mind, self.is_large = seat, Mind(sheet), search.is_large(sheet)
        if self.mind.classic:
            self.mind.common["scale"] *= gain

    def turn(self, position: Position, farm: Record, moves: list[Move]) -> Turn:
        """Value a farm that has finished this position's turn with these moves.

        The value is what the farm would score alone, less what it loses when a rival ends the game first.
        """
        alone = self.mind.worth(farm) if self.is_large else self.mind.foresee(farm)
        loss = rivals.loss(self.mind.common, farm, position, self.seat)
        return Turn(alone - loss, moves, farm, loss)

    def best_turns(self, position: Position) -> list[Turn]:
        """Return a few different ways to finish the turn, best first."""
        farms = {}  # by sorted moves, so that the same turn in another order counts once
        for farm in self._promising(position):
            farms[tuple(sorted(self.mind.plan(farm, self.seat)))] = farm
        turns = (self.turn(position, farm, self._moves(farm)) for farm in farms.values())
        return sorted(turns, key=lambda turn: -turn.value)

    def _moves(self, farm: Record) -> list[Move]:
        return sorted(self.mind.plan(farm, self.seat), key=lambda move: _ORDER[move.verb])

    def _promising(self, position: Position) -> list[Record]:
        """The net's best turns. With rivals, also its best against the clock, and the greedy one, which is quick."""
        mind, farm = self.mind, self.mind.pack(position, position.farms[self.seat])
        farms = mind.best_few(farm, FINALISTS)
        if position.seats > 1:
            farms.append(mind.best(mind.see(position, self.seat), search.NARROW))
            mind.common["clock"] = ALONE
            search.finish_greedily(mind.common, farm, GREEDY_BOT)
            farms.append(farm)
        return farms
