"""Each lesson's advice, and the misconception that it answers, played from the lesson's own challenge.

A strategy here is a function of the position, the legal moves and the game's rolls so far. Each plays as Robot Greedy
does, but for the one thing that its name says.
"""

import random
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import farmwidgets as fw
from farmwidgets import assets
from farmwidgets.analysis import estimates
from farmwidgets.core.game import FACES
from farmwidgets.games.chiyawa.odds import feeding_faces
from farmwidgets.games.ferme.rules import CROW
from farmwidgets.lessons.loading import notebooks


def robot(game, **settings):
    bot = fw.strategy(game, **settings)
    return lambda position, moves, rolls: bot.choose(position, moves, *bot.settings)


farmer, herder = robot("ferme"), robot("chiyawa")
waits_for_two_crows = robot("ferme", speaker_from=2)


def any_of(position, moves):
    """A choice made without thought, and the same one on every run."""
    return random.Random(f"{position.turn} {moves}").choice(moves)


def plants_one_die(position, moves, rolls):
    return farmer(position, [move for move in moves if move.verb != "plant"] or moves, rolls)


def holds_back_when_crows_are_due(position, moves, rolls):
    due = not any(CROW in roll for roll in rolls[-2:])
    return (plants_one_die if due else farmer)(position, moves, rolls)


def holds_back_after_a_bad_roll(position, moves, rolls):
    alarmed = any(roll.count(CROW) >= 2 for roll in rolls)
    return (plants_one_die if alarmed else farmer)(position, moves, rolls)


def keeps_the_last_loudspeaker(position, moves, rolls):
    return (waits_for_two_crows if position.me.speakers == 1 else farmer)(position, moves, rolls)


def fills_bags_anyhow(position, moves, rolls):
    return any_of(position, moves) if position.fertilising else farmer(position, moves, rolls)


def repeats(farm, moves):
    """The moves that sow an empty enclosure with a crop that another is waiting for."""
    awaited = {enclosure.crop for enclosure in farm.enclosures if enclosure.growing}
    return [
        move
        for move in moves
        if move.verb == "plant" and int(move.args[1]) in awaited and not farm.enclosure(move.args[0]).live
    ]


def sows_different_crops(position, moves, rolls):
    avoided = repeats(position.me, moves)
    return farmer(position, [move for move in moves if move not in avoided] or moves, rolls)


def sows_the_same_crop(position, moves, rolls):
    return farmer(position, repeats(position.me, moves) or moves, rolls)


def faces_to_grass(position, move):
    """What the board's label will show for the animal, after its best step if it lands in water."""
    after = position.play(move)
    if after.wet:
        return max(faces_to_grass(after, step) for step in after.moves_for(move.seat))
    return len(feeding_faces(after, move.seat, move.args[-1]))


def most_faces(position, moves):
    return max(moves, key=lambda move: faces_to_grass(position, move))


def stops_on(choose):
    """Leaves the square to `choose`, when no animal can be fed or brought out."""

    def strategy(position, moves, rolls):
        move = herder(position, moves, rolls)
        if move.verb in ("move", "step") and not position.feeds(move.args[0], move.args[-1]):
            return choose(position, moves)
        return move

    return strategy


class Claim(NamedTuple):
    lesson: int
    advice: str
    follows: Callable
    misconception: str
    errs: Callable
    games: int  # for the test
    within: int | None = None  # where the lesson says that it hardly matters: the most that the gap may be


# fmt: off
CLAIMS = [
    Claim(1, "stop where most faces reach grass", stops_on(most_faces), "stop anywhere", stops_on(any_of), 1500, within=5),
    Claim(2, "plant as usual", farmer, "plant less when crows are due", holds_back_when_crows_are_due, 200),
    Claim(3, "keep several crops open", farmer, "one crop at a time", robot("ferme", most_growing=1), 200),
    Claim(4, "scare the first crow", farmer, "wait for two crows", waits_for_two_crows, 200),
    Claim(5, "leave the pen on a 3 or a 6", robot("chiyawa", enter_first=1), "feed first", herder, 400),
    Claim(6, "high dice on large enclosures", farmer, "any die on any bag", fills_bags_anyhow, 200),
    Claim(6, "use the last loudspeaker now", farmer, "keep it for two crows", keeps_the_last_loudspeaker, 400),
    Claim(7, "wait for different crops", sows_different_crops, "wait for the same crop", sows_the_same_crop, 200),
    Claim(8, "keep to the plan", farmer, "plant less after a bad roll", holds_back_after_a_bad_roll, 300),
    Claim(9, "robot A: scare the first crow", farmer, "robot B: wait for two crows", waits_for_two_crows, 200),
    Claim(10, "stop where most faces reach grass", stops_on(most_faces), "stop anywhere", stops_on(any_of), 1500, within=5),
]
# fmt: on


def lesson(number):
    return notebooks.load(assets.notebooks(), notebooks.names(assets.notebooks())[number - 1])


def challenge(number):
    """The match that the pupil is given to finish, once the lesson has given its advice."""
    *_, match = [step.screen.match for step in lesson(number).steps if step.screen.kind == "challenge"]
    return match


def finish(match, strategy, seed):
    """The last position, with `strategy` in the first seat and Robot Greedy in the second.

    In Chiyawa each seat has a die of its own, so that two games with one seed stay paired when their turns drift apart.
    """
    position, shared = match.position, match.game == "ferme"
    players = strategy, farmer if shared else herder
    dice = [random.Random(f"{seed} {seat}") for seat in range(2)]
    rolls = [tuple(map(int, move.args)) for move in match.moves if move.verb == "roll"]
    while not position.finished:
        if position.movers:
            seat = position.movers[0]
            moves = position.moves_for(seat)
            position = position.play(players[seat](position, moves, rolls) if moves[1:] else moves[0])
        else:
            rolls.append(tuple(dice[0 if shared else position.seat].choices(FACES, k=match.layout.dice)))
            position = position.play(" ".join(["roll", *map(str, rolls[-1])]))
    return position


def results(match, strategy, games, seed):
    """The pupil's points in each game of La ferme de. In Chiyawa, 100 for a win, so that a mean is a percentage."""
    ends = (finish(match, strategy, f"{seed} {game}") for game in range(games))
    return [end.scores[0] if match.game == "ferme" else 100 * (end.ranks[0] == 1) for end in ends]


def both_ways(claim, games, seed):
    """The results of the advice and of the misconception, on the same dice."""
    match = challenge(claim.lesson)
    return [results(match, strategy, games, seed) for strategy in (claim.follows, claim.errs)]


def gap(first, second):
    """The mean lead of the first results, with its 95% interval."""
    return estimates.mean(Counter(one - other for one, other in zip(first, second, strict=True)))
