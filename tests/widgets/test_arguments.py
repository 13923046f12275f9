"""Every argument of the public surface, given every kind of wrong value."""

import inspect
import os
import re
from fractions import Fraction

import numpy as np
import pytest

import farmwidgets as fw
from farmwidgets import lessons
from farmwidgets.lessons import pictures

JUNK = [
    None,
    2,
    -1,
    2.5,
    float("nan"),
    True,
    "",
    "junk",
    b"junk",
    [],
    [None],
    {},
    {"a": 1},
    object(),
    np.arange(3),
]
# What a message may call an argument, besides its name.
ALSO = {
    "players": "player|name|joueur",
    "strategies": "strateg|player",
    "bots": "seat|strateg",
    "layout": "file|key|game|sheet|cannot be read",
    "path": "file|cannot be",
    "save": "cannot be written|already holds",
    "move": "move",
    "like": "family",
    "picture": "image",
    "faces": "roll",
    "seat": "nothing to take back",
    "event": "odds",
    "name": "strateg|part",
    "text": "number|text",
    "answer": "probability",
    "rolls": "roll",
    "wrong": "text",
    "dice": "dice",
    "lang": "lang",
}
WORDS = (
    "title",
    "hint",
    "solution",
    "right",
    "aim",
    "curricula",
    "misconceptions",
    "discuss",
    "events",
    "measures",
)
ALSO |= dict.fromkeys(WORDS, "text")


def six(roll):
    return roll[0] == 6


def calls():
    """Each callable, with arguments that are right."""
    match = fw.new("ferme", layout="tiny")
    match.roll()
    lesson, experiment, event = lessons.Lesson("x"), lessons.Experiment(six), ("a", "b", six)
    run = {"game": "ferme", "strategies": ["greedy", "random"], "games": 1, "layout": "tiny", "workers": 1}
    helps = {"text": "x", "hint": "h", "solution": "s"}
    results, board = fw.simulate(**run), fw.Board(match)
    yield from (
        (part, {"match": match}) for part in (fw.Board, fw.DiceTray, fw.ScoreChart, fw.DiceChart, fw.Table)
    )
    yield from ((function, {"match": match}) for function in (fw.odds, fw.hint, fw.review))
    yield from ((function, run) for function in (fw.simulate, fw.compare, fw.tournament))
    yield from (
        (function, {"game": "ferme"}) for function in (fw.new, fw.play, fw.StrategyLab, lessons.position)
    )
    yield from (
        (function, {"path": "missing"}) for function in (fw.load, fw.load_layout, match.save, results.to_csv)
    )
    yield from (
        (method, {"text": "x", "experiment": experiment})
        for method in (lesson.predict, lesson.play, lesson.simulate)
    )
    yield from [
        (fw.outcomes, {"match": match, "event": "plant"}),
        (lambda game, name: fw.strategy(game, name), {"game": "ferme", "name": "greedy"}),
        (fw.strategy("ferme"), {"position": match.position, "moves": match.legal_moves}),
        (fw.read_number, {"text": "1"}),
        (match.play, {"move": "p1 done"}),
        (match.undo, {}),
        (results.to_pandas, {}),
        (fw.Board(match).on_move, {"callback": print}),
        (lambda lang: fw.Board(match, lang=lang), {}),
        (lambda layout: fw.Board(match, layout=layout), {}),
        (lambda lang: setattr(fw.Board(match), "lang", lang), {}),
        (lambda match: setattr(board, "match", match), {}),
        (lessons.mark, {"text": "1", "answer": 1}),
        (lessons.chance, {"event": six}),
        (lessons.mean, {"measure": six}),
        (lessons.Experiment, {"measure": six}),
        (experiment.run, {"trials": 1}),
        (lessons.Lesson, {"title": "x"}),
        (lesson.ask, helps | {"answer": Fraction(1, 6)}),
        (lesson.choose, helps | {"right": "r", "wrong": {"w": "no"}}),
        (lesson.show, {"text": "x", "picture": pictures.Herd()}),
        (lesson.game, {"text": "x", "match": match}),
        (lesson.part, {"name": "win"}),
        (lesson.notes, {"aim": "x"}),
        (pictures.Area, {"first": event, "second": event, "dice": 1}),
        (pictures.Bags, {"dice": [1, 2], "layout": "tiny"}),
        (pictures.Beam, {"measures": {"a": max}, "dice": 1}),
        (pictures.Duel, {"strategies": {}}),
        (pictures.Scale, {"events": {"a": six}}),
        (pictures.Paint, {"event": six}),
        *((picture, {}) for picture in (pictures.Heat, pictures.Mystery, pictures.Threshold, pictures.Paths)),
    ]


FLAGS = ("probability", "last", "remove", "sliders", "id")  # any value has a truth, or a text


def test_a_wrong_argument_gets_an_error_that_names_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    faults = []
    for function, right in calls():
        parameters = inspect.signature(function).parameters.values()
        for name in (one.name for one in parameters if one.kind is not one.VAR_KEYWORD):
            for junk in JUNK if name not in FLAGS else []:
                try:
                    function(**right | {name: junk})
                except (fw.FarmError, TypeError) as error:
                    if isinstance(error, fw.FarmError) and re.search(
                        f"{name}|{ALSO.get(name, name)}", str(error), re.I
                    ):
                        continue
                    faults.append((function, name, junk, repr(error)))
                except Exception as error:
                    faults.append((function, name, junk, repr(error)))
    assert not faults, "\n".join(map(str, faults))
    os.fstat(2)


def test_an_unknown_keyword_is_named():
    with pytest.raises(TypeError, match="Board takes no keyword “colour”"):
        fw.Board(fw.new("ferme"), colour="red")


def test_numpys_integers_are_integers():
    two = np.int64(2)
    match = fw.new("ferme", two, seed=two, layout="tiny")
    match.roll(*np.array([1, 2, 3, 4]))
    assert fw.odds(match, two - 1) == fw.odds(match, 1) and fw.Table(match, {two - 1: "greedy"}).scores == [
        0,
        0,
    ]
    assert '"seed": "2"' in match.to_json()
    bot = fw.strategy("ferme", speaker_from=two)
    assert fw.simulate("ferme", bot, two, two, workers=two) == fw.simulate(
        "ferme", fw.strategy("ferme", speaker_from=2), 2, 2
    )
    assert lessons.chance(six, two) == Fraction(1, 6) and lessons.mark(
        "2", two, places=two, probability=False
    )


@pytest.mark.parametrize("card", [0, -1, 99, "1"])
def test_a_card_that_does_not_exist_has_no_price(card):
    with pytest.raises(fw.FarmError, match="card"):
        fw.new("ferme").position.price(card)
