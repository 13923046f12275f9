"""The rules of Chiyawa."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from farmwidgets.core.errors import IllegalMove, excerpt
from farmwidgets.core.game import Chance, Move, State, first_position, move_of
from farmwidgets.games.chiyawa.layout import GRASS, WATER, Pasture

GATE = "gate"
ENTERING_FACES = (3, 6)


class Herd(NamedTuple):
    pen: int
    gate: int = 0
    roaming: frozenset[str] = frozenset()  # the squares of unfed animals in the field
    fed: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Position(State):
    layout: Pasture = field(hash=False, repr=False)
    herds: tuple[Herd, ...]
    seat: int = 0  # whose turn it is
    roll: int = 0  # 0 until they have rolled
    wet: str = ""  # the water square that an animal must step out of
    finishers: tuple[int, ...] = ()
    dice: tuple[int, ...] = field(default=(), compare=False)
    turn: int = field(default=0, compare=False)  # rolls so far

    @property
    def me(self) -> Herd:
        return self.herds[self.seat]

    @property
    def scores(self) -> list[int]:
        return [len(herd.fed) for herd in self.herds]

    @property
    def ranks(self) -> list[int] | None:
        return [self.finishers.index(seat) + 1 for seat in range(len(self.herds))] if self.finished else None

    @property
    def finished(self) -> bool:
        return len(self.finishers) == len(self.herds)

    @property
    def chance(self) -> Chance | None:
        return None if self.roll or self.finished else Chance("roll", 1)

    @property
    def movers(self) -> tuple[int, ...]:
        return (self.seat,) if self.roll else ()

    @property
    def roller(self) -> int:
        return self.seat

    @cached_property
    def occupied(self) -> frozenset[str]:
        return frozenset().union(*(herd.roaming | herd.fed for herd in self.herds))

    @property
    def must_return(self) -> bool:
        """Whether an animal must go back to the pen: after a 6 with an empty pen, by the balance of six."""
        return self.roll == 6 and not self.me.pen and not self.wet

    def origins(self, seat: int) -> list[str]:
        """Where a player has unfed animals out of the pen: the gate first, then in the map's order."""
        herd = self.herds[seat]

        def row_and_column(square: str) -> tuple[int, int]:
            column, row = self.layout.places[square]
            return row, column

        roaming = sorted(herd.roaming, key=row_and_column)
        return [GATE, *roaming] if herd.gate else roaming

    def reach(self, seat: int, origin: str, distance: int) -> list[str]:
        """The squares `distance` away in a straight line, where animals are jumped and not counted."""
        lines = self.layout.lines[str(seat + 1) if origin == GATE else origin]
        free = ([square for square in line if square not in self.occupied] for line in lines)
        return [line[distance - 1] for line in free if len(line) >= distance]

    def steps(self, water: str, vacated: str = "") -> list[str]:
        """Where an animal can step from `water`, once it has left the square `vacated`."""
        ahead = (
            next((square for square in line if square not in self.occupied or square == vacated), "")
            for line in self.layout.lines[water]
        )
        return [square for square in ahead if square and self.layout.ground[square] != WATER]

    def feeds(self, origin: str, square: str) -> bool:
        """Whether a move reaches grass, at once or by its step out of water."""
        ground = self.layout.ground
        if ground[square] == WATER:
            return any(ground[step] == GRASS for step in self.steps(square, origin))
        return ground[square] == GRASS

    def moves_for(self, seat: int) -> list[Move]:
        return [move_of(seat, action) for action in self._actions()] if seat in self.movers else []

    def _actions(self) -> list[str]:
        if self.wet:
            return [f"step {square}" for square in self.steps(self.wet)]
        origins = self.origins(self.seat)
        if self.must_return:
            return [f"return {origin}" for origin in origins]
        actions = ["enter"] if self.me.pen and self.roll in ENTERING_FACES else []
        for origin in origins:
            actions += [f"move {origin} {square}" for square in self.reach(self.seat, origin, self.roll)]
        return actions or ["pass"]

    def _chance(self, values: tuple[int, ...]) -> Position:
        return replace(self, roll=values[0], dice=values, turn=self.turn + 1)

    def _act(self, seat: int, verb: str, args: list[str]) -> Position:
        if seat != self.seat:
            raise IllegalMove("chiyawa.not_your_turn")
        if self.wet and verb != "step":
            raise IllegalMove("chiyawa.step_first")
        if self.must_return and verb != "return":
            raise IllegalMove("chiyawa.must_return")
        herd = self.me
        match [verb, *args]:
            case ["enter"]:
                if not herd.pen:
                    raise IllegalMove("chiyawa.pen_empty")
                if self.roll not in ENTERING_FACES:
                    raise IllegalMove("chiyawa.enter_faces")
                return self._with(herd._replace(pen=herd.pen - 1, gate=herd.gate + 1)).next_turn()
            case ["move", origin, square]:
                herd = self._lift(origin)
                if square not in self.reach(seat, origin, self.roll):
                    raise self._unreachable(square, "chiyawa.out_of_reach")
                return self._land(herd, square)
            case ["step", square]:
                if not self.wet:
                    raise IllegalMove("chiyawa.not_in_water")
                if square not in self.steps(self.wet):
                    raise self._unreachable(square, "chiyawa.bad_step")
                return self._land(self._lift(self.wet), square)
            case ["return", origin]:
                if not self.must_return:
                    raise IllegalMove("chiyawa.no_return")
                return self._with(self._lift(origin)._replace(pen=1)).next_turn()
            case ["pass"]:
                if self._actions() != ["pass"]:
                    raise IllegalMove("chiyawa.no_pass")
                return self.next_turn()
        raise IllegalMove("move.unknown", move=excerpt(" ".join([verb, *args])))

    def _lift(self, origin: str) -> Herd:
        """The mover's herd without its animal at `origin`."""
        herd = self.me
        if origin == GATE:
            if not herd.gate:
                raise IllegalMove("chiyawa.gate_empty")
            return herd._replace(gate=herd.gate - 1)
        if origin not in herd.roaming:
            raise IllegalMove(
                "chiyawa.already_fed" if origin in herd.fed else "chiyawa.not_yours", square=excerpt(origin)
            )
        return herd._replace(roaming=herd.roaming - {origin})

    def _unreachable(self, square: str, otherwise: str) -> IllegalMove:
        if square not in self.layout.ground:
            return IllegalMove("chiyawa.no_square", square=excerpt(square))
        return IllegalMove(
            "chiyawa.taken" if square in self.occupied else otherwise, square=square, count=self.roll
        )

    def _land(self, herd: Herd, square: str) -> Position:
        """Put the lifted animal down. The turn ends, unless it can step out of water."""
        ground = self.layout.ground[square]
        if ground == GRASS:
            return self._with(herd._replace(fed=herd.fed | {square})).next_turn()
        landed = self._with(herd._replace(roaming=herd.roaming | {square}))
        return replace(landed, wet=square) if ground == WATER and landed.steps(square) else landed.next_turn()

    def _with(self, herd: Herd) -> Position:
        return replace(self, herds=(*self.herds[: self.seat], herd, *self.herds[self.seat + 1 :]))

    def next_turn(self) -> Position:
        """End the turn, and pass the die to the next player who has not finished. After a 6 the mover keeps it."""
        finishers = self.finishers
        if len(self.me.fed) == self.layout.animals:
            finishers = (*finishers, self.seat)
        count = len(self.herds)
        nearest = 0 if self.roll == 6 else 1
        order = ((self.seat + ahead) % count for ahead in range(nearest, count + 1))
        seat = next((other for other in order if other not in finishers), self.seat)
        return replace(self, seat=seat, roll=0, wet="", finishers=finishers)

    def __str__(self) -> str:
        lines = [
            f"p{self.seat + 1} to play, roll {self.roll or '?'}"
            + (f", in water at {self.wet}" if self.wet else "")
        ]
        for seat, herd in enumerate(self.herds, 1):
            lines.append(
                f"p{seat} pen {herd.pen} gate {herd.gate} roaming {sorted(herd.roaming)} fed {sorted(herd.fed)}"
            )
        return "\n".join(lines)


@first_position.register(Pasture)
def start(pasture: Pasture, players: int) -> Position:
    return Position(pasture, (Herd(pasture.animals),) * players)


def is_stuck(position: Position) -> bool:
    """Whether the game is not over, though nobody can feed another animal."""
    eaten = frozenset().union(*(herd.fed for herd in position.herds))
    hungry = [seat for seat in range(len(position.herds)) if seat not in position.finishers]
    return bool(hungry) and all(position.layout.grass_by_seat[seat] <= eaten for seat in hungry)
