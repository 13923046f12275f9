"""The guided first games, and what spares a player who is out of the game."""

from fractions import Fraction
from functools import partial

import pytest

import farmwidgets as fw
from farmwidgets.analysis.odds import outcomes
from farmwidgets.playing import address
from farmwidgets.playing.guided_page import GuidedPage
from farmwidgets.playing.guides import GUIDES
from tests.support.paging import Reader
from tests.support.schooling import Class, started


def guided(game, lang="en"):
    player = Reader(partial(GuidedPage, match=fw.new(game), bots={}), lang=lang)
    assert player.do("guide") is None
    return player


def advance(player, choice=0):
    state = player.state
    if state["robot_due"]:
        return player.do("step", at=state["at"])
    if state["can_roll"]:
        return player.do("roll", at=state["at"])
    return player.do("move", at=state["at"], action=sorted(state["legal"])[choice])


def test_the_chances_of_the_decisions():
    """A pair of vegetables is missed by 501 rolls: 120, 240, 120, 20 and 1 with no crow to four crows."""
    ferme, chiyawa = GUIDES["ferme"], GUIDES["chiyawa"]
    assert (ferme.chance("planted"), ferme.chance("waited")) == (
        1 - Fraction(5, 6) ** 4,
        1 - Fraction(501, 6**4),
    )
    assert (chiyawa.chance("left"), chiyawa.chance("right")) == (Fraction(2, 6), Fraction(3, 6))


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("game", GUIDES)
def test_each_choice_is_led_to_its_verdict_and_then_play_is_free(game, lang):
    verdicts = set()
    for choice in (0, -1):
        player, steps = guided(game, lang), set()
        while (guide := player.state["guide"])["is_leading"]:
            steps.add(guide["progress"][0])
            assert (
                "{" not in guide["words"]
                and ".guide." not in guide["words"]
                and player.state["can_hint"] is None
            )
            assert advance(player, choice) is None
        assert steps == set(range(1, guide["progress"][1] + 1)) and guide["words"].count("%") == 2
        verdicts.add(guide["words"])
        assert advance(player) is None and player.state["guide"]["words"] == player.state["prompt"]
        assert len(player.state["legal"]) == len(player.page.match.legal_moves)
    assert len(verdicts) == 2


def test_the_numbers_in_the_guides_words_are_true():
    player = guided("ferme")
    while len(player.state["legal"]) < 2:
        advance(player)
    board = player.state["board"]
    assert (board["harvests"], board["sales"], sum(board["crate"])) == ([[2, 2, 4], [4, 5, 20]], [[1, 7]], 4)
    for choice, event, faces in [(0, "grass a5", [1, 4]), (-1, "grass e5", [1, 3, 4])]:
        player = guided("chiyawa")
        while player.state["guide"]["is_leading"]:
            advance(player, choice)
        assert [face for (face,) in outcomes(player.page.match, event)] == faces


def test_another_move_is_refused_for_its_true_reason():
    player = guided("ferme")
    advance(player)
    move = partial(player.do, "move", at=player.state["at"])
    assert "guided game" in move(action="bag A 5") and "guided game" not in move(action="plant A 5")
    assert player.state["legal"] == ["bag C 5"]


@pytest.mark.parametrize("game", GUIDES)
def test_a_kept_game_is_still_guided_and_can_be_left(game):
    player, other = guided(game), Reader(partial(GuidedPage, match=fw.new(game), bots={}))
    for _ in range(7):
        advance(player)
    other.do("resume", save=player.state["save"], script=player.state["script"])
    assert other.state["guide"] == player.state["guide"]
    other.do("leave_guide")
    assert other.state["guide"] is None and other.page.match.layout == fw.new(game).layout


def test_a_link_opens_the_guided_game(monkeypatch):
    monkeypatch.setenv(address.QUERY_VARIABLE, "guide=1")
    assert fw.play("chiyawa").match.layout == GUIDES["chiyawa"].layout


def test_the_robots_roll_for_themselves_once_the_player_is_out():
    match = fw.new("ferme", players=2, layout="tiny", seed=1)
    match.play_all(["deal 1", "roll 1 2 3 4", "p1 bag A 1", "p1 bag B 2", "p2 bag A 1", "p2 bag B 2"])
    match.play_all(["roll 1 2 3 3", "p1 plant A 1", "p1 plant B 2", "p1 done", "p2 plant B 3", "p2 done"])
    match.play_all(["roll 4 5 5 5", "p1 rest", "p1 done", "p2 plant A 4", "p2 done"])
    player = Reader(partial(GuidedPage, match=match, bots={1: fw.strategy("ferme")}))
    assert not player.state["robot_due"]
    match.play_all(["roll 3 5 5 5", "p1 rest", "p2 plant B 3", "p2 done"])
    assert not match.finished
    while player.page.robot_due:
        assert not player.page.can_roll
        player.do("step", at=player.page.at)
    assert match.finished


@pytest.mark.parametrize("game", GUIDES)
def test_a_room_plays_the_guided_game_while_its_own_game_waits(tmp_path, game):
    with Class(tmp_path) as class_:
        ana, ben = started(class_, "Ana", "Ben")
        waiting = ana.state["at"]
        class_.teacher.do("timer", seconds=20)
        assert class_.teacher.do("guide", game=game) is None
        assert (ana.state["game"], ana.state["players"][0]["name"]) == (game, "Ana")
        for action in ("leave_guide", "guide", "download", "hint"):
            assert ben.do(action) is not None
        ben.advance()
        while ana.state["guide"]["is_leading"]:
            assert ana.advance() is None
        class_.wait(30)
        assert class_.teacher.state["interlude"] == {
            "kind": "guide",
            "game": game,
            "finished": 1,
            "pupils": 2,
        }
        reloaded = class_.device(ben.token)
        assert reloaded.state["at"] == ben.state["at"] and reloaded.state["rolls"] == 1
        class_.teacher.do("end_interlude")
        class_.wait(1)
        assert ana.state["at"] == waiting and ana.state["legal"] and "guide" not in ana.state
