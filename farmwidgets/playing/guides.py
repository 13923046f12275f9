"""The guided first games. Each is a small layout and a list of moves, which the real engine plays."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property, reduce
from typing import NamedTuple

from farmwidgets import games
from farmwidgets.analysis.odds import odds
from farmwidgets.core.game import Layout, Move, State
from farmwidgets.core.match import Match
from farmwidgets.i18n import Message, say
from farmwidgets.ui.states import Json
from farmwidgets.ui.words import Number


class Choice(NamedTuple):
    """One side of the decision that ends a guided game."""

    ways: list[str]  # each way to take it, as moves with commas between them
    event: str  # the name of the odds that it is judged by


class Guide:
    """`steps` gives the moves of each step, chance's and the robot's too. Its words are under `GAME.guide.NAME`."""

    def __init__(
        self, keys: Json, players: list[str], steps: dict[str, str], choices: dict[str, Choice]
    ) -> None:
        self._keys, self.game, self.players = keys, keys["game"], players
        self._steps, self._choices = [*steps, "decide"], choices
        led = [(name, move) for name, moves in steps.items() for move in _moves(moves)]
        self._names = [name for name, _ in led]
        self._lines = {
            (*(move for _, move in led), *_moves(way)): name
            for name, choice in choices.items()
            for way in choice.ways
        }
        self.script = [move for move in next(iter(self._lines)) if move.seat is None]

    @cached_property
    def layout(self) -> Layout:
        return games.layout_for(self.game, self._keys)

    def new_match(self) -> Match:
        return Match(self.layout, self.players, script=self.script)

    def allowed(self, played: Sequence[Move]) -> list[Move]:
        """Return the moves that may come next. There are none once the decision has been played out."""
        count = len(played)
        return [
            *dict.fromkeys(
                line[count] for line in self._lines if line[:count] == tuple(played) and line[count:]
            )
        ]

    def progress(self, played: Sequence[Move]) -> tuple[int, int]:
        """Return the number of the present step, and the number of steps."""
        return self._steps.index(self._step(played)) + 1, len(self._steps)

    def _step(self, played: Sequence[Move]) -> str:
        return self._names[len(played)] if len(played) < len(self._names) else "decide"

    def words(self, played: Sequence[Move]) -> Message | None:
        """Return what the guide says after these moves. It falls silent when play goes on past the decision."""
        if (taken := self._lines.get(tuple(played))) is not None:
            chances = {name: self.chance(name) for name in self._choices}
            verdict = say("guide.best" if chances[taken] == max(chances.values()) else "guide.not_best")
            percents = {name: Number(chance, 0, as_percent=True) for name, chance in chances.items()}
            return say(f"{self.game}.guide.verdict", verdict=verdict, **percents)
        if not self.allowed(played):
            return None
        is_decided = len(played) > len(self._names)
        return say(f"{self.game}.guide.{'decided' if is_decided else self._step(played)}")

    def chance(self, choice: str) -> Fraction:
        """Return the probability that a choice pays at the next roll."""
        line = next(line for line, name in self._lines.items() if name == choice)
        position = reduce(State.play, line, self.layout.start(len(self.players)))
        return odds(position, 0)[self._choices[choice].event]


def _moves(text: str) -> list[Move]:
    return [*map(Move, text.split(", "))]


_FERME = Guide(
    {
        "game": "ferme",
        "name": "first game",
        "sheet": "AACC\n..CC\nBBB.",
        "crops": ["potato", "radish", "carrot", "cabbage", "pumpkin"],
        "speakers": 1,
        "cats": 1,
        "harvest_boxes": 3,
        "market_boxes": 2,
        "cards_dealt": 2,
        "cards": [
            {"wants": {"potato": 2}, "first": 7, "later": 5},
            {"wants": {"cabbage": 1, "pumpkin": 1}, "first": 8, "later": 6},
        ],
    },
    ["Player 1"],
    {
        "welcome": "deal 1 2, roll 5 3 2 1",
        "best_bag": "p1 bag C 5",
        "middle_bag": "p1 bag B 3",
        "last_bag": "p1 bag A 2",
        "seeds": "roll 1 1 3 4",
        "plant": "p1 plant A 1",
        "fill": "p1 plant A 1",
        "harvest": "p1 plant C 3",
        "sell": "p1 sell 1",
        "end_turn": "p1 done, roll 3 2 6 5",
        "one_crop": "p1 plant C 3, p1 plant B 2",
        "crow": "p1 crow B",
        "eaten": "p1 done, roll 3 6 6 4",
        "two_crows": "p1 plant C 3",
        "speaker": "p1 speaker",
        "cat": "p1 done, roll 3 2 1 5",
        "big_harvest": "p1 plant C 3",
    },
    {
        "planted": Choice([f"p1 plant B {face}, p1 done" for face in (1, 2, 5)], "finish B"),
        "waited": Choice(["p1 done"], "finish B"),
    },
)
_CHIYAWA = Guide(
    {
        "game": "chiyawa",
        "name": "first game",
        "animals": 2,
        "board": "###2###\n#.G...#\n#....G#\n#..~..#\n#G....#\n#....G#\n###1###",
    },
    ["Player 1", "greedy"],
    {
        "welcome": "roll 2",
        "pass": "p1 pass",
        "try_again": "roll 1, p2 pass, roll 6",
        "enter": "p1 enter",
        "six": "roll 2",
        "move": "p1 move gate c2",
        "grass_ahead": "roll 4, p2 pass, roll 2",
        "grass": "p1 move c2 a2",
        "fed": "roll 3, p2 enter, roll 3",
        "enter_again": "p1 enter",
        "empty_pen": "roll 2, p2 move gate c4, roll 3",
        "water": "p1 move gate c3",
        "jump": "p1 step c5",
        "last_roll": "roll 5, p2 pass, roll 2",
    },
    {
        "left": Choice(["p1 move c5 a5, roll 5, p2 pass"], "grass a5"),
        "right": Choice(["p1 move c5 e5, roll 5, p2 pass"], "grass e5"),
    },
)
GUIDES = {guide.game: guide for guide in (_FERME, _CHIYAWA)}


def guide_of(match: Match) -> Guide | None:
    """Return the guide whose game this is. A kept game has its script, so it is still guided after a reload."""
    guide = GUIDES.get(match.game)
    return guide if guide and match.script == guide.script and match.layout == guide.layout else None
