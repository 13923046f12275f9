"""What an author has beyond the games' dice, and what they are told of their slips."""

import base64
import json
import random
import re
import warnings
from fractions import Fraction as F
from functools import partial
from math import comb

import plotly.graph_objects as go
import pytest

import farmwidgets as fw
from farmwidgets import assets, cli
from farmwidgets.lessons import (
    Experiment,
    Lesson,
    Problem,
    chance,
    coin,
    deck,
    die,
    distribution,
    mean,
    pictures,
    spinner,
    urn,
)
from farmwidgets.lessons.loading import catalogue
from farmwidgets.lessons.pages import teaching
from farmwidgets.lessons.pages.lesson_page import SoloLessonPage
from farmwidgets.lessons.records.work import Work
from farmwidgets.lessons.writing.slips import Slip
from farmwidgets.ui import sync
from tests.support.paging import Reader
from tests.support.practising import do, view
from tests.support.schooling import act, write_notebook

BAG = {"red": 3, "blue": 5}
DOT = base64.b64decode("R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==")
FAMILY = """from fractions import Fraction
from farmwidgets.lessons import *
lesson = Lesson(("Socks", "Les chaussettes"))
BACK = Misconception("Putting it back", "The first sock is gone.")

@lesson.family("Draw two")
def pair(rng):
    red, blue = rng.randint(2, 9), rng.randint(2, 9)
    n = red + blue
    return Problem("{{red}} red, {{blue}} blue", Fraction(red * (red - 1), n * (n - 1)), steps=["Multiply."],
                   wrong={BACK: Fraction(red, n) ** 2}, red=red, blue=blue)

lesson.ask("One in six?", "1/6", hint="h", solution="${{answer}}$", like=pair)
"""


def reds(roll):
    return roll.count("red")


def test_every_device_has_exact_values():
    assert distribution(reds, 3, of=urn(BAG)) == {
        k: F(comb(3, k) * comb(5, 3 - k), comb(8, 3)) for k in range(4)
    }
    with_replacement = {k: comb(3, k) * F(3, 8) ** k * F(5, 8) ** (3 - k) for k in range(4)}
    assert (
        distribution(reds, 3, of=urn(BAG, replace=True))
        == distribution(reds, 3, of=spinner(BAG))
        == with_replacement
    )
    assert chance(lambda roll: "tails" not in roll, 4, of=coin(0.7)) == F(7, 10) ** 4
    assert chance(lambda hand: hand[0].rank == hand[1].rank, 2, of=deck()) == F(3, 51)
    assert chance(
        lambda hand: hand[1].colour == "red", 2, lambda hand: hand[0].suit == "hearts", of=deck()
    ) == F(25, 51)
    assert mean(sum, 2, of=die({1: 1, 2: 1, 6: 2})) == F(15, 2) and mean(sum, of=die(20)) == F(21, 2)
    assert Experiment(len, until=lambda roll: "red" in roll, of=urn(BAG)).exact == F(8 + 1, 3 + 1)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: chance(reds, 9, of=urn(BAG)), "only 8 to draw"),
        (lambda: urn({"red": 0.5}), "whole counts"),
        (lambda: spinner({"red": -1, "blue": 2}), "not negative"),
        (lambda: coin(2), "a probability"),
        (lambda: chance(reds, 40, of=coin()), "too many to list"),
        (lambda: chance(reds, 5, of=deck()), "too many to list"),
        (lambda: chance(lambda r: r > 3), "roll\\[0\\]"),
        (lambda: Lesson("x").show("?", "nowhere.png"), "nowhere.png"),
        (lambda: Lesson("x").practise("dice"), "no family “dice”"),
    ],
)
def test_what_cannot_work_is_refused_with_its_cause(make, cause):
    with pytest.raises(fw.FarmError, match=cause):
        make()


def shown(lesson, lang="en"):
    return Reader(partial(SoloLessonPage, work=Work(lesson)), lang)


def test_a_distribution_settles_on_the_exact_one():
    random.seed(1)
    lesson, experiment = Lesson("Urn"), Experiment(reds, 3, of=urn(BAG))
    lesson.play("Draw", experiment)
    pupil = shown(lesson, "fr")
    do(pupil, "roll")
    assert len(drawn := [one["name"] for one in view(pupil)["drawn"]]) == 3 and set(drawn) <= {
        "rouge",
        "bleu",
    }
    assert view(pupil)["hand"] == [drawn.count("rouge")]
    picture = pictures.Distribution(experiment)
    list(picture.on_run(data := picture.start(), 10_000))
    drawing = sync.plain(picture.view(data), "en")
    found, exact = (trace["y"] for trace in drawing["chart"]["data"])
    assert found == pytest.approx(exact, abs=2)  # four standard errors
    assert drawing["exact"] == [["0", "5/28"], ["1", "15/28"], ["2", "15/56"], ["3", "1/56"]]


def test_explanations_examples_images_and_figures(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "dot.gif").write_bytes(DOT)
    lesson = Lesson("Own")
    lesson.let(p=F(1, 6))
    lesson.explain(
        "Read", "**Bold** $a_1 * b_1 * {{p}}$ <script>x</script>\n\n- [a](javascript:x) ![A dot](dot.gif)"
    )
    lesson.example("Worked", ["First", "Second"])
    lesson.show("Image", "dot.gif")
    lesson.show("Figure", go.Figure(go.Pie(values=[1, 2])))
    pupil = shown(lesson)
    paragraph, listing = view(pupil)["prose"]
    assert ["strong", {}, "Bold"] in paragraph
    text = json.dumps([paragraph, listing])
    assert '"mfrac"' in text and '"em"' not in text and '["script"' not in text and "javascript" not in text
    assert "data:image/gif" in text
    act(pupil, 2, "uncover", steps=1), do(pupil, "uncover", steps=1)
    assert view(pupil)["left"] == 1 and "Second" not in json.dumps(pupil.state)
    pupil.do("go", step=3)
    assert view(pupil)["figure"]["data"][0]["type"] == "pie"
    assert [step["done"] for step in pupil.state["steps"]] == [True, False, False, False]
    assert [sorted(item)[1] for item in teaching.worksheet(lesson)["items"]] == [
        "reading",
        "reading",
        "image",
    ]


@pytest.mark.parametrize(
    ("slip", "words"),
    [
        (lambda: Lesson("x").explain("t", "$\frac{1}{6}$"), r"\\frac as a control character"),
        (lambda: Lesson("x").write("$2 \times 3$", model="m"), r"\\times"),
        (lambda: Lesson("x").write("?", model="m", art="x.png"), 'lesson.show\\(text, "x.png"\\)'),
        (lambda: Problem("{red} socks", 1, steps=["x"], red=2), "{{red}}"),
        (lambda: chance(lambda r: "Red" in r, of=urn({"red": 2})), r"\('red',\)"),
        (lambda: Experiment(reds), "same value"),
        (lambda: chance(lambda r: r == 6), r"roll\[0\] == 6"),
        (lambda: Experiment(lambda r: r in (3, 6)), r"roll\[0\] == 3"),
    ],
)
def test_a_slip_is_told_at_its_line(slip, words):
    with pytest.warns(Slip) as caught:
        slip()
    assert re.search(words, str(caught[0].message))
    assert (caught[0].filename, caught[0].lineno) == (__file__, slip.__code__.co_firstlineno)


def test_prices_and_line_breaks_are_no_slips():
    with warnings.catch_warnings(action="error"):
        Lesson("x").explain("t", "It costs $2.\nYou win $5 or\tnothing.\n\n$$\n\\frac{1}{6}\n$$")


def check(capsys, tmp_path, *cells):
    write_notebook(tmp_path / "own.ipynb", *cells)
    return cli.main(["check", str(tmp_path / "own.ipynb"), "--seeds", "40"]), "".join(capsys.readouterr())


@pytest.mark.slow
def test_check_runs_a_lesson_and_names_each_fault_at_its_line(capsys, tmp_path):
    status, said = check(capsys, tmp_path, FAMILY)
    assert status == 0 and "socks.pair: " in said and "No fault" in said
    rare = FAMILY.replace("n = red + blue", "n = red + blue + 0 // (red - 9)")
    status, said = check(
        capsys, tmp_path, rare, "x = 1\nchance(lambda r: r == 6)\nlesson.explain('t', r'$\\frac{1$')"
    )
    assert (
        status == 2
        and "cell 1, line 9: ZeroDivisionError" in said
        and "cell 2, line 2: A roll is a tuple" in said
    )
    status, said = check(
        capsys, tmp_path, FAMILY.replace("Fraction(red, n) ** 2", "Fraction(red, n) * (red - 1) / (n - 1)")
    )
    assert status == 2 and "no usable question" in said
    assert "use rng" in check(capsys, tmp_path, "import random", FAMILY.replace("rng.", "random."))[1]
    assert "cell 2, line 2: NameError" in check(capsys, tmp_path, FAMILY, "x = 1\nnothing")[1]
    assert cli.main(["check", str(assets.notebooks() / "lesson-template.ipynb"), "--seeds", "40"]) == 0


@pytest.mark.slow
def test_a_teachers_own_family_serves_a_room_and_outlives_its_notebook(class_):
    write_notebook(class_.notebooks / "own.ipynb", FAMILY)
    assert catalogue.own_titles(class_.notebooks) == {"own": {"en": "Socks", "fr": "Les chaussettes"}}
    [ana] = class_.join("Ana")
    assert class_.teach("ticket/2/5/own") is None
    for screen in (1, 2):
        ana.do("go", step=screen - 1)
        red, blue = (int(word) for word in ana.state["screen"]["text"][0].split()[::2])
        act(ana, screen, "answer", text=f"({red}/{red + blue})^2")
        assert view(ana)["misconception"] == ["Putting it back"]
    write_notebook(class_.notebooks / "own.ipynb", FAMILY, "lesson.practise('marbles', 'margins')")
    class_.restart()
    ana = class_.device(ana.token)
    class_.until(lambda: ana.state["view"] == "lesson")
    assert view(ana)["misconception"] == ["Putting it back"] and len(ana.state["steps"]) == 2
    write_notebook(
        class_.notebooks / "bad.ipynb", FAMILY.replace("pair(rng):", "pair(rng, level):\n    1 / (3 - level)")
    )
    assert "ZeroDivisionError" in class_.teach("test/3/5/bad")
    class_.teach("lesson-01-open-the-gate")
    (class_.notebooks / "own.ipynb").unlink()
    class_.restart()
    class_.teacher.do("private_view", tab="skills")
    assert class_.teacher.state["private_view"]["skills"]["persisting"] == [
        {"name": ["Putting it back"], "pupils": ["Ana"]}
    ]


@pytest.mark.parametrize("twin", ["Yes", " Yes ", ("Sure", "Yes")])
def test_choose_refuses_two_options_that_read_the_same(twin):
    with pytest.raises(fw.FarmError, match="Yes"):
        Lesson("Twins").choose("Is it?", "Yes", wrong={twin: "No."}, hint="h", solution="s")
