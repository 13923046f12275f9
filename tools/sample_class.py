"""Simulates the class of practical 3, and writes it with a room's own export: `python -m tools.sample_class`."""

import random
from dataclasses import dataclass
from types import SimpleNamespace

import farmwidgets as fw
from farmwidgets.classes.exports import Export, as_bytes
from farmwidgets.classes.sources import Activity
from farmwidgets.practicals import sample_class

PUPILS = 30
REMOVED = 12  # whose seat is exported under the robot's name
AWAY = ({5: 9, 21: 4}, {17: 7})  # in each game, the pupils who leave, and after which roll
MOST_CARELESS = 0.3  # each pupil is `greedy`, but plays a share of their moves at random, up to this


@dataclass(eq=False)
class Table:
    match: fw.Match
    seats: list
    reviews: dict
    by_robot: list

    def rank(self, seat):
        return self.match.ranks[seat]

    def robot_moves(self):
        return self.by_robot


def play(game, carelessness, chance):
    match, greedy = fw.new("ferme", PUPILS, seed=game), fw.strategy("ferme")
    by_robot = [0] * PUPILS
    while not match.finished:
        position = match.position
        if not position.movers:
            match.roll()
            continue
        seat = position.movers[0]
        moves, is_away = position.moves_for(seat), position.turn > AWAY[game - 1].get(seat + 1, 1000)
        by_robot[seat] += is_away
        is_careless = not is_away and chance.random() < carelessness[seat]
        match.play(chance.choice(moves) if is_careless else greedy(position, moves))
    seats = [None if pupil == REMOVED else pupil for pupil in range(1, PUPILS + 1)]
    return Table(match, seats, dict(enumerate(fw.review(match))), by_robot)


def write():
    chance = random.Random(1)
    carelessness = [chance.uniform(0, MOST_CARELESS) for _ in range(PUPILS)]
    pupils = {farm: SimpleNamespace(name="", farm=farm) for farm in range(1, PUPILS + 1)}
    room = SimpleNamespace(label="Simulated", pupils=pupils, hides_names=True)
    for game in (1, 2):
        export = Export(room, Activity("ferme", game, None, 1), [play(game, carelessness, chance)])
        for lang in ("en", "fr"):
            sample_class(lang)[game - 1].write_bytes(as_bytes(export.csv(lang)))


if __name__ == "__main__":
    write()
