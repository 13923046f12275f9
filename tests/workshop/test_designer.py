"""The Designer, and the fairness report."""

import base64
import json
import random
from collections import Counter
from functools import partial
from statistics import fmean

import pytest

import farmwidgets as fw
from farmwidgets import games
from farmwidgets.analysis.simulation import lineup
from farmwidgets.cli import main
from farmwidgets.core import dice, packing
from farmwidgets.lessons import pictures
from farmwidgets.lessons.pages.workshop_page import designer_page
from farmwidgets.ui.scheduler import Stepper
from farmwidgets.workshop.designs import findings, model
from farmwidgets.workshop.designs.testing import testing as play_test
from tests.support.homework import Pupil, Teacher
from tests.support.paging import Reader
from tests.support.private_view import private_view
from tests.support.servers import ROOT
from tests.workshop.test_sampler import do

LOPSIDED = "###########\n#G........#\n1GGGGGG...2\n#G........#\n###########"
ENDLESS = "#######\n1GG#..2\n#GG#..#\n#######"


def view(reader):
    return reader.state["screen"]["view"]


def opened(game=None, layout=None):
    return Reader(partial(designer_page, game=game, layout=layout), scheduler=Stepper())


def pasture(board):
    return games.layout_for("chiyawa", {"game": "chiyawa", "animals": 2, "board": board})


@pytest.mark.parametrize("game", ["chiyawa", "ferme"])
def test_every_design_that_the_editor_accepts_can_be_saved_loaded_and_played(game, tmp_path, caplog):
    rng, pupil, accepted = random.Random(game), opened(game, "short"), 0
    for _ in range(150):
        design, shown = view(pupil)["design"], view(pupil)
        width, height = len(design["rows"][0]), len(design["rows"])
        key, card = rng.choice([*shown["numbers"]]), rng.randrange(3)
        stroke = {
            "cells": [[rng.randrange(width), rng.randrange(height)]],
            "mark": rng.choice(shown["marks"][:8] + "."),
        }
        edits = [
            *[("paint", stroke)] * 6,
            ("resize", {"width": width + rng.randint(-1, 1), "height": height + rng.randint(-1, 1)}),
            ("number", {"key": key, "value": rng.randint(0, 4)}),
            ("name", {"name": rng.choice(['"""\\', "Pré d’Élo # 1", "<b>", ""])}),
            (
                "crop",
                {"crop": card, "name": rng.choice(["pomme de terre", 'a"b', "radish", "Radish", "x.y"])},
            ),
            ("card", {"card": card, "place": rng.randrange(7), "value": rng.randint(0, 3)}),
            (rng.choice(["copy_card", "remove_card"]), {"card": card}),
        ]
        verb, args = rng.choice(edits)
        do(pupil, verb, **args)
        assert model.from_link(view(pupil)["sharing"]["packed"]) == view(pupil)["design"]
        if not view(pupil)["scene"]:
            assert view(pupil)["problems"][0]["is_fault"] and view(pupil)["sharing"]["file"] is None
            do(pupil, "undo")
            continue
        (path := tmp_path / "design.toml").write_text(view(pupil)["sharing"]["file"], encoding="utf-8")
        layout = fw.load_layout(path)
        assert layout == model.layout_of(view(pupil)["design"])
        assert fw.simulate(game, ["greedy", "random"], 1, layout=layout).unfinished == 0 or game == "chiyawa"
        assert (
            do(pupil, "again")
            is do(pupil, "play", action="roll", args={"at": view(pupil)["game"]["table"]["at"]})
            is None
        )
        accepted += 1
    assert accepted > 60 and not caplog.records


def test_faults_and_warnings_name_their_squares():
    pupil = opened("chiyawa", "blank")
    assert "Paint more grass" in view(pupil)["problems"][0]["words"] and do(pupil, "test", count=100)
    do(pupil, "paint", cells=[[x, 4] for x in range(1, 9)], mark="G")
    assert [(one["is_fault"], one["cells"]) for one in view(pupil)["problems"]] == [(True, [[8, 4]])]
    do(pupil, "paint", cells=[[8, 4]], mark="1")
    assert view(pupil)["design"]["rows"][-1] == "#" * 9 and view(pupil)["scene"]
    do(pupil, "paint", cells=[[x, 2] for x in range(1, 8)], mark="#")
    assert [(one["is_fault"], one["cells"]) for one in view(pupil)["problems"]] == [(False, [[4, 0]])]
    assert "28 rows" in do(pupil, "resize", width=29)


@pytest.mark.parametrize("game", ["chiyawa", "ferme"])
def test_the_findings_are_those_of_the_same_games_by_the_readable_engine(game):
    layout, count = games.layout_for(game, "short"), 12
    own = [*play_test(layout, 2, 5, count)][-1]["own"]
    robots = lineup(game, ["greedy"] * (2 if game == "chiyawa" else 1), 5, layout)
    rolls, scores, used = [], [], set()
    for match in map(robots.read_out, range(count)):
        end = next(
            at for at, one in enumerate(match.positions) if one.finished or getattr(one, "finishers", ())
        )
        rolls.append(sum(move.verb == "roll" for move in match.moves[:end]))
        scores.append(min(match.positions[end].scores))
        used |= {move.args[-1] for move in match.moves if move.verb in ("move", "step", "sell")}
        used |= {move.args[0] for move in match.moves if move.verb == "plant"}
    names = (
        [*layout.ground] if game == "chiyawa" else [*layout.sizes, *map(str, range(1, len(layout.cards) + 1))]
    )
    assert own["unused"] == [name for name in names if name not in used]
    assert (own["roll_range"], own["score_range"]) == ([min(rolls), max(rolls)], [min(scores), max(scores)])
    assert [findings.mean_of(own[key]).value for key in ("rolls", "scores")] == pytest.approx(
        [fmean(rolls), fmean(scores)]
    )
    seated, wins = lineup(game, ["greedy" if game == "chiyawa" else "random"] * 2, 5, layout), Counter()
    for match in map(seated.read_out, range(count)):
        wins.update({seat: 1 / match.ranks.count(1) for seat in (0, 1) if match.ranks[seat] == 1})
    assert own["wins"] == [wins[0], wins[1]]
    duel = fw.compare(game, ["greedy", "random"], count // 4, 5, layout)
    assert findings.good_play(own, layout).value == pytest.approx(
        duel.means[0] if game == "chiyawa" else duel.difference
    )


@pytest.mark.parametrize(
    ("wins", "verdict"),
    [
        ([55, 45], ("unsure", 0)),
        ([5050, 4950], ("fair", 0)),
        ([5200, 4800], ("unsure", 0)),
        ([4600, 5400], ("favoured", 1)),
        ([2650, 2650, 2650, 2050], ("hindered", 3)),
    ],
)
def test_a_verdict_waits_for_the_intervals(wins, verdict):
    assert (
        findings.verdict({"is_symmetric": False, "games": sum(wins), "unfinished": 0, "wins": wins})
        == verdict
    )


def test_a_mended_board_is_compared_with_the_last_that_was_tested(monkeypatch):
    monkeypatch.setattr(dice, "new_code", lambda length=5: "7")
    pupil = opened("chiyawa", pasture(LOPSIDED))
    do(pupil, "predict", seat=1)
    do(pupil, "test", count=1000)
    assert "player 1 wins too often" in view(pupil)["report"]["headline"] and do(pupil, "predict", seat=0)
    do(pupil, "name", name="Still tested")
    assert view(pupil)["report"]
    do(pupil, "paint", cells=[[9, 1], [9, 2], [9, 3], [8, 2], [7, 2]], mark="G")
    assert view(pupil)["report"] is None and view(pupil)["is_comparing"]
    do(pupil, "test", count=100)
    earlier, _, _, first, second, *_ = view(pupil)["report"]["comparison"]
    assert earlier.startswith("After 1000 games") and "cannot tell yet" in first
    do(pupil, "test", count=10_000)
    earlier, _, _, first, second, *_ = view(pupil)["report"]["comparison"]
    assert "too often" in earlier and "lower now" in first and "higher now" in second
    later = opened("chiyawa", pasture(LOPSIDED))
    later.do("resume", record=pupil.state["record"])
    assert view(later) == view(pupil)


def test_an_edit_stops_a_test_of_the_board_as_it_was():
    pupil = opened("chiyawa", "short")
    pupil.do("act", step=0, verb="test", args={"count": 10_000})
    pupil.link.scheduler.step()
    do(pupil, "paint", cells=[[1, 1]], mark="~")
    assert pupil.state["working"] is view(pupil)["report"] is None


def test_a_test_of_a_board_that_never_ends_is_stopped():
    designer = fw.Designer("chiyawa", pasture(ENDLESS))
    designer.test()
    assert (designer.report["verdict"], designer.report["games"]) == ("endless", 100) and designer.problems
    assert designer.report["good_play"] is designer.report["seats"][0]["win_rate"] is None


def test_a_farm_sheet_is_fair_whatever_the_dice():
    own = [*play_test(games.layout_for("ferme"), 2, 113, 100)][-1]["own"]
    assert findings.verdict(own).name == "symmetric"


def test_a_board_counts_as_mended_once_a_changed_one_has_been_tested():
    tool = pictures.Designer("chiyawa", "short", players=2).to("mend")
    data, done = tool.start(), []
    for mark in ("G", "~"):
        [*tool.on_test(data, 1000)]
        tool.on_paint(data, [[1, 1]], "~")
        tool.on_paint(data, [[1, 1]], mark)
        [*tool.on_test(data, 1000)]
        done.append(tool.done(data))
    tool.on_stop_comparing(data)
    assert [*done, tool.done(data)] == [False, True, True] and len(data["test"]["own"]["wins"]) == 2


def test_the_command_gives_the_widgets_report(tmp_path, capsys):
    designer = fw.Designer("chiyawa")
    designer.design = pasture(LOPSIDED)
    designer.save(path := tmp_path / "lopsided.toml")
    assert main(["check", str(path), "--fairness", "--games", "700", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    rows = fw.simulate("chiyawa", ["greedy"] * 2, 700, layout=path).rows()
    assert [[seat[key] for key in ("win_rate", "low", "high")] for seat in report["seats"]] == [
        [row[key] for key in ("win_rate", "win_low", "win_high")] for row in rows
    ]
    designer.test(700)
    assert designer.report.keys() == report.keys() and len(designer.to_pandas()) == 2
    assert main(["check", str(path), "--fairness"]) == 0 and "not fair" in capsys.readouterr().out
    for options in (["--json"], ["--fairness", "--games", "0"], ["--fairness", "--players", "3"]):
        assert main(["check", str(path), *options]) == 2


def test_links_and_files_open_or_name_their_damage(monkeypatch):
    design = json.loads((ROOT / "tests/stored/design-1.json").read_bytes())
    for given, fault in [
        (design, None),
        (design | {"rows": ["#"] * 99}, "28 rows"),
        (design | {"numbers": {}}, "damaged"),
        ([], "damaged"),
    ]:
        monkeypatch.setenv("QUERY_STRING", f"design={packing.as_text(given)}")
        pupil = opened()
        assert fault in pupil.state["link_fault"] if fault else view(pupil)["design"] == design
    assert "Line 1" in do(pupil, "open", file=base64.b64encode(b"game = ").decode())


def test_a_design_is_handed_in_with_its_report_and_carried_on():
    teacher = Teacher()
    pupil = Pupil(teacher.set("design/ferme"), "Ana")
    assert do(pupil, "begin", game="chiyawa", layout="short")
    do(pupil, "card", card=0, place=0, value=90)
    pupil.link.scheduler = Stepper()
    do(pupil, "test", count=1000)
    assert len(pupil.text) < 2500 and teacher.paste(pupil.text) is None
    assert "Card 1 was never sold." in teacher.export("en") and teacher.results["Ana"] == "Tested: fair"


def test_a_class_designs_in_a_room_and_then_plays_one_design(class_):
    ana, _ = class_.join("Ana", "Ben")
    assert not class_.teach("design/chiyawa")
    do(ana, "paint", cells=[[1, 1]], mark="~")
    do(ana, "name", name="Rude words")
    class_.wait(1)
    [design] = class_.teacher.state["lesson"]["designs"][0]["designs"]
    assert "Rude" not in json.dumps(class_.teacher.state) and private_view(class_.teacher, "grid")
    class_.teacher.do("workshop_link", text=f"?design={design['packed']}")
    assert class_.teacher.do("start", **class_.teacher.replied["report"]) is None
    assert ana.state["layout"]["board"].split()[1][1] == "~"
