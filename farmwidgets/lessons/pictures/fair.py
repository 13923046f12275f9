"""A race to a first success, whose devices the pupil builds and changes until it is fair."""

import random
from fractions import Fraction
from typing import Literal, TypedDict, get_args

from farmwidgets.analysis import estimates
from farmwidgets.core.errors import whole
from farmwidgets.core.game import FACES
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.ui.states import Json, Words
from farmwidgets.ui.words import equality

Kind = Literal["die", "spinner", "urn"]
MOST_PARTS, ENOUGH_GAMES, MOST_GAMES = 8, 1000, 100_000


class Built(TypedDict):
    kind: Kind
    parts: int  # faces, sectors or marbles
    winning: int


class FairView(TypedDict):
    devices: list[Built]
    most: int
    games: int
    found: list[float] | None  # the starter's share of the wins, and its 95% interval
    exact: Words | None
    verdict: str | None


def _built(kind: Kind, parts: int, winning: int) -> Built:
    if kind not in get_args(Kind):
        raise ValueError("not a device")
    parts = len(FACES) if kind == "die" else whole(parts, "parts", 2, MOST_PARTS)
    return {"kind": kind, "parts": parts, "winning": min(whole(winning, "winning", 1, MOST_PARTS), parts - 1)}


def starter_wins(devices: list[Built]) -> Fraction:
    first, second = (Fraction(device["winning"], device["parts"]) for device in devices)
    return first / (first + (1 - first) * second)


class Fair(Screen):
    """Two players try in turn, each with a die, a spinner or an urn. The first to succeed wins."""

    kind, minutes = "fair", 6

    def start(self) -> Json:
        gate: Built = {"kind": "die", "parts": len(FACES), "winning": 2}
        return {"devices": [gate, dict(gate)], "games": 0, "wins": 0, "solved": False}

    def view(self, data: Json) -> FairView:
        games, chance = data["games"], starter_wins(data["devices"])
        is_known = games >= ENOUGH_GAMES
        verdict = "fair" if 2 * chance == 1 else "first" if 2 * chance > 1 else "second"
        return {
            "devices": data["devices"],
            "most": MOST_PARTS,
            "games": games,
            "found": list(estimates.share(data["wins"], games)) if games else None,
            "exact": equality(chance, True) if is_known else None,
            "verdict": verdict if is_known else None,
        }

    def check(self, data: Json) -> None:
        if data["devices"] != [_built(**data["devices"][player]) for player in (0, 1)]:
            raise ValueError("not two devices")
        whole(data["wins"], "wins", 0, whole(data["games"], "games", 0, MOST_GAMES))

    def done(self, data: Json) -> bool:
        return data["solved"] is True

    def on_build(self, data: Json, player: int, kind: Kind, parts: int, winning: int) -> None:
        data["devices"][whole(player, "player", 0, 1)] = _built(kind, parts, winning)
        data["games"] = data["wins"] = 0

    def on_run(self, data: Json, games: int) -> None:
        for _ in range(min(whole(games, "games", 1, ENOUGH_GAMES), MOST_GAMES - data["games"])):
            data["games"] += 1
            data["wins"] += _winner(data["devices"]) == 0
        if data["games"] >= ENOUGH_GAMES and 2 * starter_wins(data["devices"]) == 1:
            data["solved"] = True


def _winner(devices: list[Built]) -> int:
    player = 0
    while random.randrange(devices[player]["parts"]) >= devices[player]["winning"]:
        player = 1 - player
    return player
