from unittest import mock

import pytest

import farmwidgets as fw
from farmwidgets import assets
from tests.support.paging import Reader
from tools import generate


def test_the_javascripts_types_are_those_of_the_pages():
    for path, text in generate.generated().items():
        assert (assets.STATIC / path).read_text(encoding="utf-8") == text, "Run: python -m tools.generate"


@pytest.mark.parametrize(
    ("action", "args", "named"),
    [
        ("look", {"seat": "0"}, "seat"),
        ("look", {}, "seat"),
        ("look", {"seat": 0, "self": 1}, "self"),
        ("real_dice", {"on": "no"}, "on"),
        (
            "new",
            {"players": [{"bot": "", "name": ""}, {"bot": 3}], "layout": "", "code": "", "real_dice": False},
            "players",
        ),
        ("look", [0], "args"),
    ],
)
def test_a_message_that_does_not_fit_its_declaration_is_refused_by_name(action, args, named, caplog):
    reader = Reader(fw.play("ferme"))
    before = dict(reader.state)
    reader.link.receive({"do": action, "args": args})
    assert f"({named})" in reader.replied["notice"] and reader.state == before and not caplog.records


@pytest.mark.parametrize("action", ["fly", "", None, 3, ["move"]])
def test_an_unknown_message_is_refused(action):
    assert Reader(fw.play("ferme")).do(action) == "That cannot be done here."


def test_a_page_that_fails_to_draw_still_answers_and_holds_no_other_back(caplog):
    match = fw.new("ferme")
    failing, other = Reader(fw.Table(match)), Reader(fw.Board(match))
    with mock.patch.object(failing.link.page, "state", side_effect=KeyError("planted")):
        match.roll()
        assert failing.do("odds", on=True)
    assert other.state["dice"] and "planted" in caplog.text
    failing.do("odds", on=False)
    assert failing.state["dice"] == other.state["dice"]
