"""What the coach says must be true of the position that it is shown for."""

import random
import re
from functools import partial, reduce
from itertools import product
from operator import mul

import pytest

import farmwidgets as fw
from farmwidgets import games
from farmwidgets.analysis import hints
from farmwidgets.core.game import Move
from farmwidgets.core.strategy import ask
from farmwidgets.playing import review
from farmwidgets.playing.coached_page import CoachedPage
from farmwidgets.playing.lab import LabPage
from farmwidgets.ui import sync
from farmwidgets.ui.scheduler import Stepper
from tests.support import exact
from tests.support.layouts import LARGEST
from tests.support.matches import played
from tests.support.paging import Reader


def after(position, moves):
    return reduce(lambda reached, move: reached.play(move), moves, position)


def can_plant(position):
    rolls = list(product("123456", repeat=4))
    planting = ("plant" in position.play("roll " + " ".join(roll)).legal_moves[0] for roll in rolls)
    return sum(planting) / len(rolls)


def feeding_faces(position):
    """By playing each face, as if it were the first seat's roll again."""
    own_turn = type(position)(position.layout, position.herds)
    rolled = [own_turn.play(f"roll {face}") for face in range(1, 7)]
    return sum(any(end.scores[0] > one.scores[0] for end in exact._endings(one)) for one in rolled)


def eaten(before, moves):
    return sum(before.me.enclosure(move.args[0]).bag + 1 for move in moves if move.verb == "crow")


# Each figure again, from the rules alone: a function of the position, the moves and the position after them.
RECOUNTS = {
    "ferme.why.points": lambda before, moves, end: end.scores[0] - before.scores[0],
    "ferme.why.goes_on": lambda before, moves, end: int(not end.finished),
    "ferme.why.planted": lambda before, moves, end: " ".join(moves).count("plant"),
    "ferme.why.eaten": lambda before, moves, end: eaten(before, moves),
    "ferme.why.speakers": lambda before, moves, end: before.me.speakers - ("p1 speaker" in moves),
    "ferme.why.crops": lambda before, moves, end: len(set(re.findall(r"\[(\d)[\dx]*\.", str(end)))),
    "ferme.why.free": lambda before, moves, end: len(re.findall(r"\[x*\.+\]", str(end))),
    "ferme.why.plant": lambda before, moves, end: pytest.approx(100 * can_plant(end), abs=1),
    "chiyawa.why.hungry": lambda before, moves, end: before.layout.animals - end.scores[0],
    "chiyawa.why.pen": lambda before, moves, end: end.herds[0].pen,
    "chiyawa.why.faces": lambda before, moves, end: feeding_faces(end),
}


@pytest.mark.parametrize("game", games.GAMES)
def test_a_reason_sets_an_option_against_another_with_true_figures(game, monkeypatch):
    monkeypatch.setattr(hints, "HINT_SECONDS", 0)
    monkeypatch.setattr(hints, "LEAST_SECONDS", 0.05)
    checked = 0
    for position, _ in [
        turn for match in played(game, "greedy", 2) for turn in list(exact.turns(match))[:16]
    ]:
        if position.__dict__.get("finishers"):
            continue
        options = fw.hint(position)
        for option, other in zip(options, [*options[1:2], *[options[0]] * 3], strict=False):
            assert "{" not in option.reason("en") + option.reason("fr")
            for reason in option.reasons[1:]:
                assert ".cut_short." in reason.key or reason.values["count"] != reason.values["other"]
                if recount := RECOUNTS.get(reason.key):
                    for name, moves in ("count", option.moves), ("other", other.moves):
                        assert reason.values[name] == recount(position, moves, after(position, moves))
                    checked += 1
    assert checked > 10


def test_the_bags_still_to_come_are_counted_at_their_average_when_placed_by_size():
    position = fw.new("ferme", players=1).position.play("deal 1 2 3 4").play("roll 1 3 4 6")
    moves = [*map(Move, ["p1 bag A 1", "p1 bag C 3", "p1 bag E 4", "p1 bag H 6"])]
    sizes = position.layout.sizes
    placed = sum(sizes[move.args[0]] * int(move.args[1]) for move in moves)
    waiting = sorted(sizes[letter] for letter in "BDFG")
    totals = [sum(map(mul, waiting, sorted(roll))) for roll in product(range(1, 7), repeat=4)]
    [fact] = games.coach_of(position.layout).facts(position, moves)
    assert float(fact.value) == round(placed + sum(totals) / len(totals), 1)


def test_a_hint_blames_a_rival_only_when_there_is_one(monkeypatch):
    monkeypatch.setattr(hints, "HINT_SECONDS", 0)
    monkeypatch.setattr(hints, "LEAST_SECONDS", 0)

    def reasons(players):
        match = fw.new("ferme", players=["greedy"] * players, seed=1)
        match.roll()
        said = set()
        while match.position.turn < 6:
            if match.position.movers[:1] == (0,):
                said |= {reason.key for reason in fw.hint(match, 0)[0].reasons}
            while movers := match.position.movers:
                match.play(ask(games.strategy("ferme"), match.position, movers[0], 0, 0))
            match.roll()
        return {key for key in said if "cut_short" in key}

    assert not reasons(1)
    assert "ferme.why.cut_short.less" in reasons(2)


def endings(position, moves=()):
    if 0 not in position.movers:
        return {tuple(sorted(moves))}
    return set().union(*(endings(position.play(move), (*moves, move)) for move in position.moves_for(0)))


def test_a_hint_says_that_there_is_no_choice_only_when_there_is_none(monkeypatch):
    monkeypatch.setattr(hints, "HINT_SECONDS", 0)
    monkeypatch.setattr(hints, "LEAST_SECONDS", 0)
    starts = [
        one
        for match in played("ferme", "random", 6)
        for one, _ in exact.turns(match)
        if len(one.legal_moves) < 3
    ]
    said = [("only way" in fw.hint(start)[0].reason(), len(endings(start)) == 1) for start in starts]
    assert set(said) == {(True, True), (False, False)}


def test_a_race_is_not_called_before_its_winning_move():
    [whole] = played("chiyawa", "greedy", 1)
    won = next(index for index, position in enumerate(whole.positions) if position.finishers)
    assert "the race" not in str(shown(fw.new("chiyawa", 2).play_all(whole.moves[: won - 1]))).lower()


@pytest.mark.parametrize("game", games.GAMES)
def test_the_largest_layouts_get_a_hint_that_says_who_plays_on(game):
    match, rng = fw.new(game, 4, seed=1, layout=LARGEST[game]), random.Random(1)
    while len(match.moves) < 900 or len(match.legal_moves) < 4:
        match.play(rng.choice(match.legal_moves)) if match.legal_moves else match.roll()
    scheduler = Stepper()
    reader = Reader(partial(CoachedPage, match=match), scheduler=scheduler)
    reader.do("hint")
    while scheduler.step():
        pass
    assert "a simple robot" in reader.state["hint"]["about"] and len(reader.state["hint"]["options"]) > 1

    reader.do("review")
    scheduler.step()
    assert "progress" in reader.state["review"]
    reader.do("stop_review")
    assert reader.state["review"] is None and not scheduler.step()


def test_a_hint_stays_while_its_moves_are_played_and_goes_with_the_turn():
    match, scheduler = fw.new("ferme", seed=1, layout="short"), Stepper()
    match.roll()
    reader = Reader(partial(CoachedPage, match=match), scheduler=scheduler)
    reader.do("hint")
    while scheduler.step():
        pass
    *firsts, last = fw.hint(match)[0].moves
    for move in firsts:
        match.play(move)
        assert reader.state["hint"]["options"]
    match.play(last)
    assert firsts and reader.state["hint"] is None


def shown(match):
    return sync.plain(review.review(match, fw.review(match)[0], 0), "en")


@pytest.mark.parametrize("strategy", ["random", "greedy", "expert"])
def test_a_review_in_points_tells_one_story(strategy):
    for match in played("ferme", strategy, 6):
        state = shown(match)
        start, *luck, choices, final = state["chart"]["data"][0]["y"]
        listed = [int(re.search(r"about (\d+)", title)[1]) for title in state["choices"]]
        assert (start + sum(luck) + choices, final) == (match.scores[0], match.scores[0])
        assert -choices >= sum(listed) and all(listed)
        assert ("cost nothing" in state["verdict"][-1]) == (not listed) == (choices == 0)


@pytest.mark.parametrize("strategy", ["random", "expert"])
def test_a_review_in_chances_shows_only_chances(strategy):
    for match in played("chiyawa", strategy, 8):
        state = shown(match)
        words = " ".join([*state["verdict"], *state["choices"]])
        figures = [float(figure.replace("−", "-")) for figure in re.findall(r"(−?[\d.]+)%", words)]
        assert all(0 <= value <= 100 for value in figures + state["chart"]["data"][0]["y"])
        assert ("was won" in words) == (match.ranks[0] == 1)
        assert ("could have been better" in words) == bool(state["choices"])


@pytest.mark.parametrize(
    ("game", "change"), [("ferme", {"most_growing": 3}), ("chiyawa", {"enter_first": 1})]
)
def test_the_lab_opens_on_a_challenge_that_one_change_wins(game, change):
    scheduler = Stepper()
    lab = Reader(partial(LabPage, game=game), scheduler=scheduler)
    opening = {dial["name"]: dial["default"] for dial in lab.state["dials"]}
    lab.do("run", settings=opening | change, rival="rookie", count=1000)
    while scheduler.step():
        pass
    assert lab.state["result"]["verdict"] == "Your strategy is better."
    lab.do("clear")
    assert lab.state["result"] is None
