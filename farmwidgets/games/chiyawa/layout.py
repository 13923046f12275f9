"""The pasture: its squares, gates and straight lines."""

from __future__ import annotations

import string
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from farmwidgets.core import layouts
from farmwidgets.core.errors import LayoutError
from farmwidgets.core.game import Layout
from farmwidgets.games.chiyawa import dead_ends
from farmwidgets.i18n import Message, say

GRASS, WATER = "G", "~"
MAX_SIDE = 28  # 26 lettered columns and the fence
MAX_ANIMALS = 100
_KEYS = ("game", "name", "animals", "board")
_GROUND = GRASS + WATER + "."
_DIRECTIONS = [(dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy]


@dataclass(frozen=True)
class Pasture(Layout):
    game = "chiyawa"
    dice = 1

    name: str
    animals: int
    rows: tuple[str, ...]
    slips: tuple[Message, ...] = field(default=(), compare=False, repr=False)  # in how its file was typed

    @cached_property
    def places(self) -> dict[str, tuple[int, int]]:
        """Column and row on the map of each field square ("c3") and each gate ("1")."""
        return {
            mark if mark.isdigit() else f"{string.ascii_lowercase[x - 1]}{len(self.rows) - 1 - y}": (x, y)
            for y, row in enumerate(self.rows)
            for x, mark in enumerate(row)
            if mark != "#"
        }

    @cached_property
    def ground(self) -> dict[str, str]:
        """What each field square is made of."""
        return {name: self.rows[y][x] for name, (x, y) in self.places.items() if not name.isdigit()}

    @cached_property
    def lines(self) -> dict[str, list[list[str]]]:
        """From each square and gate, the squares met in each direction before the fence."""
        squares = {self.places[name]: name for name in self.ground}

        def line(x: int, y: int, dx: int, dy: int) -> list[str]:
            names = []
            while (x := x + dx, y := y + dy) in squares:
                names.append(squares[x, y])
            return names

        return {
            name: [line(*place, *direction) for direction in _DIRECTIONS]
            for name, place in self.places.items()
        }

    @cached_property
    def grass_by_seat(self) -> list[frozenset[str]]:
        """The grass that each seat's animals might come to."""
        return [_grass_in_reach(self, str(gate)) for gate in range(1, self.gates + 1)]

    @property
    def gates(self) -> int:
        return len(self.places) - len(self.ground)

    @property
    def grass(self) -> int:
        return "".join(self.rows).count(GRASS)

    @property
    def players(self) -> range:
        return range(2, min(self.gates, self.grass // self.animals) + 1)

    def to_dict(self) -> dict[str, Any]:
        return {
            "game": self.game,
            "name": self.name,
            "animals": self.animals,
            "board": "\n".join(self.rows) + "\n",
        }

    def view(self) -> dict[str, Any]:
        return self.to_dict() | {"places": {name: list(place) for name, place in self.places.items()}}

    def warnings(self) -> list[Message]:
        return [*self.slips, *dead_ends.warnings(self.grass_by_seat[: self.players[-1]], self.animals)]

    def summary(self) -> Message:
        return say(
            "chiyawa.summary" if self.players[-1] == self.gates else "chiyawa.summary_short_of_grass",
            name=self.name,
            width=len(self.rows[0]) - 2,
            height=len(self.rows) - 2,
            grass=self.grass,
            water="".join(self.rows).count(WATER),
            animals=self.animals,
            gates=self.gates,
            count=len(self.players),
            most=self.players[-1],
        )


def read(keys: Mapping[str, Any]) -> Pasture:
    rows = tuple(row.upper() for row in layouts.grid(keys, "board", _GROUND + "g#1234", MAX_SIDE))
    gates: set[str] = set()
    for y, row in enumerate(rows, 1):
        for x, mark in enumerate(row, 1):
            if mark in _GROUND and (y in (1, len(rows)) or x in (1, len(row))):
                raise LayoutError("layout.open_fence", name="board", row=y, column=x)
            if mark in gates:
                raise LayoutError("layout.gate_twice", name="board", gate=mark, row=y, column=x)
            if mark.isdigit():
                gates.add(mark)
    for gate in range(1, int(max(gates | {"2"})) + 1):
        if str(gate) not in gates:
            raise LayoutError("layout.gate_missing", name="board", gate=gate)
    animals = layouts.count(keys, "animals", 1, MAX_ANIMALS)
    slips = (*layouts.unknown_keys([keys], _KEYS), *layouts.indented_rows(keys, "board"))
    pasture = Pasture(layouts.name_in(keys), animals, rows, slips)
    if not pasture.players:
        raise LayoutError(
            "layout.grass", name="board", grass=pasture.grass, animals=animals, needed=2 * animals
        )
    for mark in sorted(gates):
        if not any(pasture.lines[mark]):
            raise LayoutError("layout.gate_walled", name="board", gate=mark, row=pasture.places[mark][1] + 1)
    return pasture


def _grass_in_reach(pasture: Pasture, gate: str) -> frozenset[str]:
    """Return the grass that a gate's animals might reach. A move may jump animals, so any distance counts."""
    met, origins = set[str](), [gate]
    while origins:
        ahead = {square for line in pasture.lines[origins.pop()] for square in line} - met
        met |= ahead
        origins += [square for square in ahead if pasture.ground[square] != GRASS]
    return frozenset(square for square in met if pasture.ground[square] == GRASS)
