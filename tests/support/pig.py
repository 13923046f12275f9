"""A third game, which lives in the tests alone: roll on for more, but a 1 loses the turn's points."""

from dataclasses import dataclass, replace

from farmwidgets.core.coaching import Event
from farmwidgets.core.contract import RACE, Game
from farmwidgets.core.errors import IllegalMove
from farmwidgets.core.game import Chance, Layout, State, move_of
from farmwidgets.core.strategy import Setting
from farmwidgets.i18n import say

GOALS = {"classic": 50, "short": 20, "tiny": 8}


@dataclass(frozen=True)
class Sty(Layout):
    game, dice, players = "pig", 1, range(2, 5)
    name: str
    goal: int

    def start(self, players):
        return Position(self, (0,) * players)

    def to_dict(self):
        return {"game": self.game, "name": self.name, "goal": self.goal}

    def summary(self):
        return say("game.pig")


@dataclass(frozen=True)
class Position(State):
    layout: Sty
    banked: tuple
    seat: int = 0
    at_stake: int = 0
    choosing: bool = False
    dice: tuple = ()
    turn: int = 0

    @property
    def scores(self):
        return list(self.banked)

    @property
    def finished(self):
        return max(self.banked) >= self.layout.goal

    @property
    def ranks(self):
        return (
            [1 + sum(other > own for other in self.banked) for own in self.banked] if self.finished else None
        )

    @property
    def chance(self):
        return None if self.choosing or self.finished else Chance("roll", 1)

    @property
    def movers(self):
        return [self.seat] if self.choosing else []

    @property
    def roller(self):
        return self.seat

    def moves_for(self, seat):
        return [move_of(seat, action) for action in ("again", "hold")] if seat in self.movers else []

    def _chance(self, values):
        rolled = replace(self, dice=values, turn=self.turn + 1)
        return (
            rolled.passed()
            if values == (1,)
            else replace(rolled, at_stake=self.at_stake + values[0], choosing=True)
        )

    def _act(self, seat, verb, args):
        if move_of(seat, verb) not in self.moves_for(seat):
            raise IllegalMove("move.unknown", move=verb)
        if verb == "again":
            return replace(self, choosing=False)
        banked = tuple(own + self.at_stake if index == seat else own for index, own in enumerate(self.banked))
        return replace(self, banked=banked).passed()

    def passed(self):
        return replace(self, seat=(self.seat + 1) % len(self.banked), at_stake=0, choosing=False)


class View:
    def board(self, position, seat, last):
        return {"at_stake": position.at_stake}

    def prompt(self, position, seat):
        return say("pig.prompt", count=position.at_stake)

    def describe(self, before, move, after):
        return self.instruct(before, move)

    def instruct(self, position, move):
        return say("pig.move", move=move)


def greedy(position, moves, hold_at):
    wanted = "hold" if position.at_stake >= hold_at else "again"
    return max(moves, key=lambda move: move.verb == wanted)


WORDS = {
    "game.pig": "Pig",
    "pig.prompt": "{{count}} at stake",
    "pig.move": "{{move}}",
    "pig.bust": "A 1",
    "pig.players": "Pig is for {{least}} to {{most}} players.",
    "pig.dial.hold_at": "Hold at",
    "pig.lab.gap": "Lead in games won",
    "pig.lab.x": "Points",
    "pig.lab.mean": "Games won",
    "pig.lab.how": "The two strategies race on the same dice.",
    "pig.chart.x": "Rolls",
    "pig.chart.y": "Points",
    **{f"csv.pig.{column}": column.title() for column in ("score", "robot", "luck", "choices")},
}
GAME = Game(
    name="pig",
    aim=RACE,
    turns="in turn",
    read_layout=lambda keys: Sty(keys["name"], keys["goal"]),
    bundled=lambda name: Sty(name, GOALS[name]).to_dict(),
    view=View(),
    events=lambda position, seat: {"bust": Event(say("pig.bust"), lambda roll: roll == (1,))},
    greedy=greedy,
    dials=[Setting("hold_at", 2, 50, 15)],
    texts={"en": WORDS},
)
