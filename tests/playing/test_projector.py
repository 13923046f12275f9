"""The projector leads a class through a game on paper."""

from functools import partial

import pytest

import farmwidgets as fw
from farmwidgets.playing.layouts import LayoutChoice
from farmwidgets.playing.projector import ProjectorPage
from tests.support.paging import Reader


def projector(game, layout="classic"):
    reader = Reader(partial(ProjectorPage, layouts=LayoutChoice()))
    assert reader.do("new", game=game, layout=layout, code="7") is None
    return reader


@pytest.mark.parametrize("layout", ["classic", "short", "tiny"])
def test_it_shows_what_the_engine_has_through_a_whole_game(layout):
    shown, robot = projector("ferme", layout), fw.strategy("ferme")
    match = fw.new("ferme", 2, seed="7", layout=layout)
    while not match.finished:
        match.roll()
        shown.do("roll", rolls=match.timeline.rolls)
        position, state = match.position, shown.state
        assert (state["dice"], state["in_play"]) == (list(position.dice), not position.fertilising)
        assert state["title"].startswith("Fertiliser" if position.fertilising else f"Turn {position.turn}")
        assert ("Cross out" in str(state["steps"])) == (6 in position.dice and not position.fertilising)
        while match.position.movers:
            match.play(move := robot(match.position, match.position.moves_for(match.position.movers[0])))
            if move.verb == "sell":
                shown.do("sell", card=int(move.args[0]))
            turned = {card["number"] for card in shown.state["market"] if card["turned"]}
            assert turned == position.turned


def test_a_sale_is_undone_only_on_purpose_and_an_earlier_place_still_opens():
    shown = projector("ferme")
    card = shown.state["market"][0]["number"]
    shown.do("resume", layout=shown.state["kept"]["layout"], code="7", rolls=5, turned=[card])
    shown.do("sell", card=card)
    assert shown.state["market"][0]["turned"]
    shown.do("unsell", card=card)
    assert shown.state["market"][0] == {"number": card, "sold": False, "turned": False}


def test_chiyawas_calls_follow_the_face():
    shown = projector("chiyawa")
    for rolls in range(1, 30):
        shown.do("roll", rolls=rolls)
        [face], steps = shown.state["dice"], " ".join(shown.state["steps"])
        assert ("to your gate" in steps, "next roll too" in steps) == (face in (3, 6), face == 6)
