"""Layouts and saved games, through the command line."""

import json

import pytest

import farmwidgets as fw
from farmwidgets.cli import main
from farmwidgets.core import files
from tests.support.servers import ROOT

EXAMPLES = sorted(ROOT.glob("tests/games/*.json"))
CLASSIC = {
    game: (ROOT / f"farmwidgets/games/{game}/layouts/classic.toml").read_text("utf-8")
    for game in ("ferme", "chiyawa")
}


def test_example_games_give_what_they_expect(capsys):
    assert main(["replay", "--json", *map(str, EXAMPLES)]) == 0
    printed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert len(printed) >= 7
    assert printed == [json.loads(path.read_text("utf-8"))["expected"] for path in EXAMPLES]


@pytest.mark.parametrize("game", CLASSIC)
@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.replace("\n", "  \t\n").encode(),
        lambda text: text.replace("\n", "\n    ").encode(),
    ],
)
def test_a_layout_reads_the_same_however_it_was_saved(tmp_path, game, saved):
    (tmp_path / "a.toml").write_bytes(saved(CLASSIC[game]))
    assert fw.load_layout(tmp_path / "a.toml") == fw.new(game).layout


@pytest.mark.parametrize(
    ("game", "old", "new", "message"),
    [
        ("ferme", "DDEEFF", "DDEEF", "row 3: the map is ragged"),
        ("ferme", "{ carrot = 2, cabbage", "{ leek = 2, cabbage", "card 2: unknown crop “leek”"),
        ("ferme", "cats = 3", "cats = -1", "cats must be a whole number"),
        ("ferme", "cats = 3", "cats 3", "is not valid TOML"),
        ("ferme", "cats = 3", "#" * 70_000, "the limit is 64 kB"),
        ("chiyawa", "animals = 10", "animals = 30", "too little grass"),
        ("chiyawa", "#####2#####", "###########", "gate 2 is missing"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_layout_is_refused_with_its_place_and_cause(tmp_path, capsys, game, old, new, message):
    (tmp_path / "a.toml").write_text(CLASSIC[game].replace(old, new), "utf-8")
    assert main(["check", str(tmp_path / "a.toml")]) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"moves": ["roll 3", "p1 enter", "roll 7"]}, "move 3 (roll 7)"),
        ({"moves": ["roll 2", "p1 enter"]}, "move 2 (p1 enter): An animal leaves the pen only on a 3 or a 6"),
        ({"moves": [None]}, "move 1"),
        ({"moves": ["roll 1"] * 50_001}, "50000 moves at most"),
        ({"version": 2}, "Update farmwidgets"),
        ({"players": ["a"]}, "2 to 4 players"),
        ({"layout": []}, "“layout” is missing or of the wrong kind"),
    ],
)
def test_a_broken_save_is_refused(tmp_path, capsys, change, message):
    (tmp_path / "a.json").write_text(json.dumps(json.loads(fw.new("chiyawa").to_json()) | change))
    assert main(["replay", "--json", str(tmp_path / "a.json")]) == 2
    assert message in capsys.readouterr().err


def test_a_layouts_name_may_hold_any_visible_text():
    table = fw.new("chiyawa").layout.to_dict()
    name = "5e\u00a0B \U0001f469\u200d\U0001f33e"
    assert fw.new("chiyawa", layout=table | {"name": name}).layout.name == name
    with pytest.raises(fw.LayoutError, match="line break"):
        fw.new("chiyawa", layout=table | {"name": "a\nb"})


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize(
    "name",
    [
        "é",
        "Zoé",
        "Léa et Noël",
        "L’été à 5 € – cœur",
        "ÇA",
        "5e\u00a0B",
        "plain",
        "Maël ½",
        "Œuf «é» €",
        "Chèvre",
        "nàn É ÀA",
    ],
)
def test_text_is_read_the_same_in_every_encoding(encoding, name):
    for text in (f'name = "{name}"', f"To: {name}\nFWHANDIN2 ABCDEFG", f"# {name}\n{CLASSIC['ferme']}"):
        for padded in (text, text + "\n"):
            assert files.decode(padded.encode(encoding), 10**6, fw.FarmError) == padded


def test_each_kind_of_line_end_is_one_line_end():
    assert files.decode(b"a\r\r\nb\r\nc\rd\r\r\r\ne", 99, fw.FarmError) == "a\nb\nc\nd\n\ne"
