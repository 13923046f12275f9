"""Layouts as teachers type them."""

import base64
import random
from functools import partial

import pytest

import farmwidgets as fw
from farmwidgets import games
from farmwidgets.cli import main
from farmwidgets.playing.layouts import LayoutChoice
from farmwidgets.playing.projector import ProjectorPage
from tests.support.layouts import random_pasture
from tests.support.paging import Reader
from tests.support.servers import ROOT

CASES = ROOT / "tests/cases/layouts"
FARM = """game = "ferme"
name = "mine"
sheet = \"\"\"
AA...
CCBBB
\"\"\"
crops = ["pomme de terre", "épinard", "carotte", "chou", "citrouille"]
speakers = 2
cats = 2
harvest_boxes = 3
market_boxes = 1
cards_dealt = 1
cards = [
  { wants = { carotte = 1 }, first = 5, later = 3 },
  { wants = { "pomme de terre" = 2, "épinard" = 1 }, first = 9, later = 6 },
]
"""


def read(text):
    return games.layout_from(text.encode())


def pasture(*rows, animals=1):
    return games.make_layout({"game": "chiyawa", "animals": animals, "board": "\n".join(rows)})


def warnings_of(layout):
    return [warning.key for warning in layout.warnings()]


@pytest.mark.parametrize(
    "changes",
    [
        {"AA...\nCCBBB": "A A . . .\nC C B B B"},
        {"AA...\nCCBBB": "A\tA\t.\t.\t.\nC\tC\tB\tB\tB\t"},
        {"...": "…"},
        {"AA...\nCCBBB": "A A …\nC C B B B"},
        {"AA...\nCCBBB": "Aa...\nCcbbb"},
        {"game": "Game", "cats": "CATS", "harvest_boxes": "Harvest boxes", "wants": "Wants"},
        {'"ferme"': '"La Ferme de…"'},
        {'"pomme de terre" = 2, "épinard"': "pomme de terre = 2, épinard"},
        {'"pomme de terre" = 2, "épinard"': "Pomme de Terre = 2, Epinard"},
        {'"""': "“””", '"mine"': "“mine”", '"épinard" =': "épinard ="},
        {'"mine"': "«\u00a0mine\u00a0»", '"""': "«\u00a0«\u00a0«\u00a0"},
        {"\n": "\n    "},
    ],
)
def test_what_has_one_meaning_is_read(changes):
    text = FARM
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    assert read(text) == read(FARM)
    assert read(text).warnings() == []


@pytest.mark.parametrize(
    ("old", "new", "line", "english", "french"),
    [
        ('game = "ferme"', "{\\rtf1\\ansi", 1, "rich text", "texte enrichi"),
        ('"ferme"', '"yams"', 1, "yams", "yams"),
        ('"mine"', "mine", 2, "quotation marks", "guillemets"),
        ('"mine"', '"mine', 2, "closing quotation mark", "guillemet qui ferme"),
        ('CCBBB\n"""', "CCBBB", 3, "three quotation marks", "trois guillemets"),
        ("AA...", "AA BB", 4, "a gap is not a cell", "un blanc"),
        ("AA...", "A\tA\t\t.\t.", 4, "a gap is not a cell", "un blanc"),
        ("CCBBB", "\nCC?BB", 6, "column 3", "colonne 3"),
        ("AA...", "AA..a", 3, "both “a” and “A”", "tous deux"),
        ("cats = 2", "cats = 99", 9, "whole number", "nombre entier"),
        ("cats = 2", "cats = 2\ncats = 3", 10, "already", "déjà"),
        ("cats = 2", "cats: 2", 9, "then =", "puis ="),
        ("cats = 2", "cat = 2", 9, "misspelling", "faute de frappe"),
        ('"épinard" = 1', "poireau = 1", 15, "unknown crop", "culture inconnue"),
        ("{ wants = { carotte", "{ want = { carotte", 13, "card 1", "carte 1"),
        ("carotte = 1", "Carotte = 2, carotte = 1", 14, "twice", "deux fois"),
        ("cats = 2", '# a map is between """\ncats = deux', 10, "must be a number", "doit être un nombre"),
        ("later = 3 },", "later = 3 }", 15, "comma", "virgule"),
        ("cats = 2", "b." * 25_000 + "b = 1", 9, "100 parts", "100 parties"),
        ("cats = 2", "[" + "“b” . 'b'." * 4_000 + "b]", 9, "100 parts", "100 parties"),
        ("cats = 2", "cats = 0x" + "f" * 5_000, 9, "1000 digits", "1000 chiffres"),
        ('"mine"', "9" * 5_000, 2, "1000 digits", "1000 chiffres"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_the_rest_is_refused_with_its_line_and_cause(old, new, line, english, french):
    with pytest.raises(fw.LayoutError) as refused:
        read(FARM.replace(old, new))
    said = {lang: refused.value.text(lang) for lang in ("en", "fr")}
    assert said["en"].startswith(f"Line {line}") and english in said["en"]
    assert f"igne {line}" in said["fr"] and french in said["fr"]


def test_the_example_files():
    layouts = {path.stem: fw.load_layout(path) for path in CASES.glob("*.toml")}
    assert layouts["french-crops"].crops[:2] == ("pomme de terre", "épinard")
    assert layouts["french-crops"].cards[0].wants == layouts["spaced-cells"].cards[0].wants == (2, 1, 0, 0, 0)
    assert layouts["spaced-cells"].rows == ("AAB.", "CCBB")
    assert layouts["small-letters"].rows[1] == "#G.G#"
    assert {name for name, layout in layouts.items() if layout.warnings()} == {
        "fenced-off",
        "split-enclosure",
    }


def test_an_unknown_key_never_stops_a_layout_from_opening():
    assert read(FARM.replace('name = "mine"', f'Name = "{"long " * 20}"')).name == "custom"


def test_small_letters_stay_small_as_saved_games_name_them():
    assert list(read(FARM.replace("AA...\nCCBBB", "aa...\nccbbb")).sizes) == ["a", "b", "c"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ((CASES / "split-enclosure.toml").read_text("utf-8"), "enclosure A is in 2 pieces"),
        ((CASES / "fenced-off.toml").read_text("utf-8"), "can never be finished"),
        (FARM.replace("CCBBB", " CCBBB"), "row 2 starts with a space"),
        (FARM.replace("carotte = 1", "carotte = 8"), "card 1 wants 8 seeds"),
        (
            FARM.replace("name =", "nmae ="),
            "“nmae” is unknown, so it is ignored. Is it a misspelling of “name”?",
        ),
        (FARM.replace("first", "bonus = 1, first"), "“bonus” is unknown"),
    ],
    ids=["split", "endless", "space", "card", "misspelt", "unknown"],
)
def test_check_and_the_app_give_the_same_warning(tmp_path, capsys, text, words):
    (tmp_path / "a.toml").write_text(text, "utf-8")
    assert main(["check", str(tmp_path / "a.toml")]) == 0
    printed = [line for line in capsys.readouterr().out.splitlines() if line.startswith("Warning")]
    projector = Reader(partial(ProjectorPage, layouts=LayoutChoice()))
    assert projector.do("layout", data=base64.b64encode(text.encode()).decode()) is None
    assert projector.state["layouts"][-1]["warnings"] == printed
    assert words in printed[0]


def test_no_bundled_layout_has_a_warning():
    assert not any(games.layout_for(game, name).warnings() for game in games.GAMES for name in games.LAYOUTS)


def test_grass_that_two_herds_must_share():
    assert warnings_of(pasture("#1#2###", "#.G.#G#", "#######")) == ["warning.endless"]
    assert warnings_of(pasture("#####", "1.G.2", "#.###", "#G###", "#####")) == []
    assert warnings_of(pasture("######", "1.G#G#", "###G##", "####2#")) == ["warning.starved"]


@pytest.mark.parametrize("seed", range(12))
def test_warnings_of_endless_boards_agree_with_play(seed):
    keys = random_pasture(random.Random(seed))
    layout = games.make_layout(keys)
    played = fw.simulate("chiyawa", ["random"] * layout.players[-1], 20, layout=layout)
    found = warnings_of(layout)
    if "warning.endless" in found:
        assert played.unfinished == 20
    else:
        assert found or played.unfinished == 0


def test_simulations_say_how_many_games_did_not_finish():
    options = {"games": 3, "layout": CASES / "fenced-off.toml"}
    for run in fw.simulate, fw.compare, fw.tournament:
        results = run("chiyawa", ["greedy", "random"], **options)
        assert results.unfinished == 3
        assert "No game finished: 3 of 3" in repr(results) and "3 of 3" in results._repr_html_()
        assert "finish" not in repr(run("chiyawa", ["greedy", "random"], 3))
