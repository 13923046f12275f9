"""Markov chains: an enclosure that fills, and an animal that looks for grass."""

from fractions import Fraction
from functools import cache, cached_property
from typing import Any, TypedDict

from farmwidgets import games
from farmwidgets.core.errors import FarmError, whole
from farmwidgets.core.game import FACES
from farmwidgets.games.chiyawa.layout import GRASS, WATER
from farmwidgets.lessons.pictures.laws import binomial
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.playing.board import scene
from farmwidgets.playing.states import Scene
from farmwidgets.ui.states import Json

MOST_CELLS, MOST_TURNS, GUESSES = 4, 30, 3
WATCHED_TURNS = 4
SWEEPS, HOPELESS = 400, 99


def _moves(cells: int, seeds: int) -> list[Fraction]:
    """Return the chance of each number of seeds after one more turn, starting from `seeds`."""
    row = [Fraction(0)] * (cells + 1)
    for new, share in enumerate(binomial(4)):
        row[min(seeds + new, cells)] += share
    return row


@cache
def mean_turns(missing: int) -> Fraction:
    if missing <= 0:
        return Fraction(0)
    none, *some = binomial(4)
    return (1 + sum(share * mean_turns(missing - new) for new, share in enumerate(some, 1))) / (1 - none)


class ChainView(TypedDict):
    cells: int
    turns: int
    moves: list[list[float]]
    shares: list[float]
    mean: float
    most: int
    last: int


class Chain(Screen):
    """An enclosure that waits for one crop. Probability flows from state to state, turn by turn."""

    kind = "chain"

    def start(self) -> Json:
        return {"cells": 2, "turns": 0}

    def view(self, data: Json) -> ChainView:
        states = range(data["cells"] + 1)
        moves = [[float(share) for share in _moves(data["cells"], seeds)] for seeds in states]
        shares = [float(seeds == 0) for seeds in states]
        for _ in range(data["turns"]):
            shares = [sum(shares[old] * moves[old][new] for old in states) for new in states]
        mean = float(mean_turns(data["cells"]))
        return {
            "cells": data["cells"],
            "turns": data["turns"],
            "moves": moves,
            "shares": shares,
            "mean": mean,
            "most": MOST_CELLS,
            "last": MOST_TURNS,
        }

    def done(self, data: Json) -> bool:
        return data.get("watched", False) or data["turns"] >= WATCHED_TURNS

    def on_set(self, data: Json, cells: int, turns: int) -> None:
        """Starting again does not undo it."""
        data["watched"] = self.done(data)
        data.update(cells=whole(cells, "cells", 1, MOST_CELLS), turns=whole(turns, "turns", 0, MOST_TURNS))


class HeatView(TypedDict):
    tried: list[str]
    scene: Scene
    squares: list[str]
    rolls: dict[str, float]
    range: list[float]
    left: int


class Heat(Screen):
    """The mean number of rolls to grass from each bare square, for a lone animal that is moved as well as can be."""

    kind = "heat"

    def __init__(self, layout: games.LayoutSource = None) -> None:
        self.position: Any = games.layout_for("chiyawa", layout).start(2)

    @cached_property
    def rolls(self) -> dict[str, float]:
        """The expected number of rolls from each square, by value iteration. A face with a move must be played."""
        position, ground = self.position, self.position.layout.ground

        def ends(origin: str, face: int) -> list[str]:
            stops = position.reach(0, origin, face)
            wet = [step for stop in stops if ground[stop] == WATER for step in position.steps(stop) or [stop]]
            return [stop for stop in stops if ground[stop] != WATER] + wet or [origin]

        options = {
            name: [ends(name, face) for face in FACES] for name, mark in ground.items() if mark != GRASS
        }
        rolls = dict.fromkeys(ground, 0.0)
        for _ in range(SWEEPS):
            before = dict(rolls)
            for name, faces in options.items():
                rolls[name] = 1 + sum(min(rolls[end] for end in stops) for stops in faces) / len(FACES)
            if all(rolls[name] - before[name] < 1e-9 for name in options):
                break
        return {name: min(rolls[name], HOPELESS) for name in options if ground[name] != WATER}

    def subject(self) -> Any:
        return self.position.layout.to_dict()

    def start(self) -> Json:
        return {"tried": []}

    def view(self, data: Json) -> HeatView:
        rolls = self.rolls
        return {
            "tried": data["tried"],
            "scene": scene(self.position),
            "squares": list(rolls),
            "rolls": {name: rolls[name] for name in (rolls if self.done(data) else data["tried"])},
            "range": [min(rolls.values()), max(rolls.values())],
            "left": GUESSES - len(data["tried"]),
        }

    def done(self, data: Json) -> bool:
        return len(data["tried"]) >= min(GUESSES, len(self.rolls))

    def on_try(self, data: Json, square: str) -> None:
        if square not in self.rolls:
            raise FarmError("heat.bare")
        if square not in data["tried"] and not self.done(data):
            data["tried"].append(square)
