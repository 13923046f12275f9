"""The Python practicals: the notebooks, their checks, and how they reach a pupil."""

import ast
import io
import json
import random
import re
from contextlib import redirect_stdout
from functools import cache

import nbformat
import pandas as pd
import pytest
from nbclient import NotebookClient

import farmwidgets as fw
from farmwidgets.lessons.loading import notebooks
from farmwidgets.practicals import Practical, calling, sample_class
from farmwidgets.practicals.practical import PRACTICALS
from farmwidgets.practicals.strategies import GAMES, LEAD
from farmwidgets.server.routes import copy_notebooks
from farmwidgets.site.building import packs
from tests.support import servers
from tests.support.schooling import started
from tests.support.servers import get
from tools.practicals import FOLDER, SOLVED, pupil_copy, pupil_path, solved

COPIES = [pytest.param(lang, path, id=f"{lang}-{path.stem}") for lang in SOLVED for path in solved(lang)]
PLOT = "application/vnd.plotly.v1+json"


def code_of(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def exercises_of(path):
    return len(PRACTICALS[int(path.name[0]) - 1])


def run(notebook, folder):
    """The status of each exercise, and every output, with those below sliders."""
    client = NotebookClient(notebook, timeout=120, resources={"metadata": {"path": str(folder)}})
    # While it imitates an Output widget, nbclient can miss a cell's end. Without that, the cell gets the outputs.
    client.comm_open_handlers.clear()
    client.execute()
    outputs = [output for cell in code_of(notebook) for output in cell.outputs]
    assert not [one for one in outputs if one["output_type"] == "error" or one.get("name") == "stderr"]
    checks = [cell.outputs[0].data["text/html"] for cell in code_of(notebook) if ".check(" in cell.source]
    return [re.search(r'data-status="(\w+)"', check)[1] for check in checks], outputs


@cache
def solutions(number, lang="en"):
    """A solved copy's imports and functions, without its charts."""
    space = {}
    for cell in code_of(nbformat.read(solved(lang)[number - 1], 4)):
        for node in ast.parse(cell.source).body:
            is_plain = isinstance(node, ast.FunctionDef) and not node.decorator_list
            if is_plain or isinstance(node, ast.Import | ast.ImportFrom):
                exec(ast.unparse(node), space)
    return space


def verdict(number, exercise, source, lang="en"):
    return Practical(number, lang).check(exercise, eval(f"lambda {source}", dict(solutions(number))))


@pytest.mark.parametrize(("lang", "path"), COPIES)
def test_a_pupils_copy_is_up_to_date_and_holds_no_solution(lang, path):
    text = pupil_path(path).read_text(encoding="utf-8")
    assert text == pupil_copy(path, lang), "Run python -m tools.practicals"
    assert "# Solution" not in text and "teacher_only" not in text
    assert text.count("    return ...") == exercises_of(path)
    assert not any(cell.outputs or cell.execution_count for cell in code_of(nbformat.read(path, 4)))


def test_the_languages_have_the_same_cells_and_state_the_champions_aim():
    shapes = [
        [[(cell.cell_type, cell.metadata) for cell in nbformat.read(path, 4).cells] for path in solved(lang)]
        for lang in SOLVED
    ]
    assert shapes[0] == shapes[1] and len(shapes[0]) == len(PRACTICALS)
    for lang in SOLVED:
        assert re.search(f"{LEAD} points .* {GAMES} ", solved(lang)[1].read_text(encoding="utf-8"))


@pytest.mark.slow
@pytest.mark.parametrize(("lang", "path"), COPIES)
def test_a_pupils_copy_runs_with_all_to_do_and_a_solved_one_with_all_right(lang, path, tmp_path):
    """One kernel runs both, which spares a start. The solved copy begins with no name defined."""
    notebook = nbformat.read(pupil_path(path), 4)
    notebook.cells += [nbformat.v4.new_code_cell("%reset -f"), *nbformat.read(path, 4).cells]
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"
    statuses, outputs = run(notebook, tmp_path)
    assert statuses == ["todo"] * exercises_of(path) + ["right"] * exercises_of(path)
    text = json.dumps(outputs, ensure_ascii=False)
    waiting = [one for one in outputs if re.search("is waiting for|cellule attend", str(one.get("data")))]
    assert len(waiting) == path.read_text(encoding="utf-8").count(".after(")
    assert "✗" not in text and sum(PLOT in one.get("data", {}) for one in outputs) >= 2


WRONG = [
    (1, 1, "k: [randint(1, 6)] * k", "afresh"),
    (1, 1, "k: [randint(0, 6) for _ in range(k)]", "both ends"),
    (1, 1, "k: [randint(1, 5) for _ in range(k)]", "the face 6 came up 0 times"),
    (1, 1, "k: roll(4)", "length 1"),
    (1, 1, "k: [randint(1, k) for _ in range(k)]", "came up"),
    (1, 1, "k: sorted(roll(k))", "sort"),
    (1, 1, "k: __import__('random').sample(range(1, 7), k)", "matched 0 times"),
    (1, 2, "dice: int(dice[0] == 6)", "inside the loop"),
    (1, 2, "dice: 6 in dice", "([6, 2, 6, 6])` should return `3`, but it returns `True`"),
    (1, 2, "dice: dice[:4].count(6)", "should return `4`"),
    (1, 2, "dice: print(dice.count(6))", "use `return`"),
    (1, 2, "dice: None", "returns nothing"),
    (1, 2, "dice: dice[9]", "IndexError"),
    (1, 2, "dice: crows", "spelling"),
    (1, 2, "dice: __import__('sys').exit()", "SystemExit"),
    (1, 2, "dice: [dice.count(6), dice.clear()][0]", "changes the data"),
    (1, 3, "n: 1 - (5 / 6) ** 4", "divided by 30"),
    (1, 3, "n: sum(count_crows(roll(4)) == 1 for _ in range(n)) / n", "exactly one"),
    (1, 3, "n: sum(count_crows(roll(4)) for _ in range(n)) / n", "however many"),
    (1, 3, "n: sum(randint(0, 1) for _ in range(n)) / n", "should average"),
    (1, 3, "n: sum(6 in roll(4) for _ in range(1, n)) / n", "should average"),
    (1, 3, "n: 1 - frequency(n)", "no crow"),
    (1, 3, "n: frequency(1)", "do not fluctuate"),
    (1, 4, "count, n: [frequency(n)] * count", "are equal"),
    (1, 4, "count, n: samples(n, count)", "the size of each"),
    (1, 4, "count, n: samples(count, count)", "divided by 7"),
    (1, 5, "fs, p, n: sum(f - p <= 1 / sqrt(n) for f in fs) / len(fs)", "`abs`"),
    (1, 5, "fs, p, n: sum(abs(f - p) < 1 / sqrt(n) for f in fs) / len(fs)", "`<=`"),
    (1, 5, "fs, p, n: share_within(fs, 0.5, n)", "should return"),
    (1, 5, "fs, p, n: float('nan')", "returns `nan`"),
    (1, 6, "margin: int(1 / margin**2)", "one too few"),
    (1, 6, "margin: int(1 / margin**2) + 1", "one too many"),
    (2, 1, "moves, verb: with_verb(moves, verb)[0]", "only the first"),
    (2, 1, "moves, verb: with_verb(moves, 'plant')", "parameter"),
    (2, 2, "position, moves: moves[0]", "come before"),
    (2, 2, "position, moves: moves[:1]", "one move"),
    (
        2,
        2,
        "p, moves: ([m for m in moves if m.verb in ('plant', 'speaker', 'sell')] + moves)[0]",
        "should return",
    ),
    (2, 2, "position, moves: (with_verb(moves, 'plant') + with_verb(moves, 'speaker') + moves)[0]", "sell"),
    (2, 2, "position, moves: (with_verb(moves, 'speaker') or [by_priority(position, moves)])[0]", "Planting"),
    (2, 3, "farm: sum(one.live * one.bag for one in farm.enclosures)", "harvested"),
    (2, 4, "position, moves, weight: best_move(position, moves, 0.5)", "is worth"),
    (2, 4, "position, moves, weight: best_move(position, moves, 0)", "is worth"),
    (2, 4, "position, moves, weight: 12", "not one of the legal moves"),
    (2, 5, "low, high: 1 if low + high > 0 else -1", "contains 0"),
    (2, 5, "low, high: (low >= 0) - (high <= 0)", "ends at 0"),
    (2, 6, "position, moves: best_move(position, moves, 1)", "largest bags"),
    (2, 6, "position, moves: 'plant'", "not one of the legal moves"),
    (2, 6, "position, moves: with_verb(moves, 'bag')[0]", "IndexError"),
    (3, 1, "game: game[game.robot == 0]", "notna"),
    (3, 1, "game: game.dropna()", "for whom the robot played"),
    (3, 1, "game: game.robot == 0", "DataFrame"),
    (3, 1, "game: played_alone(game).assign(score=0)", "change no figure"),
    (3, 1, "game: game[game.robot == 0 & game.farm.notna()]", "in brackets"),
    (3, 1, "game: game[game.robot == 0 and game.farm.notna()]", "`&`"),
    (3, 2, "game: (game.score.mean(), game.score.median(), game.score.std())", "ddof=0"),
    (3, 2, "game: game.describe()", "should return"),
    (3, 3, "game, target: (game.score > target).mean()", "`>=`"),
    (3, 3, "game, target: game['Score']", "column’s name"),
    (3, 4, "game, k: game.sort_values('choices').name[:k]", "ascending=False"),
    (3, 4, "game, k: list(game.nlargest(k, 'score').name)", "include luck"),
    (3, 5, "a, b: a.merge(b, on='name', suffixes=('_1', '_2'))", "A name can change"),
    (3, 5, "a, b: a.merge(b, on='farm')", "column `score_1`"),
    (3, 5, "a, b: a.merge(b, on='farm', how='outer', suffixes=('_1', '_2'))", "should be"),
    (3, 5, "a, b: both_games(b, a)", "of the first game"),
]


@pytest.mark.parametrize(("number", "exercise", "source", "advice"), WRONG)
def test_a_wrong_solution_is_refused_with_advice(number, exercise, source, advice):
    found = verdict(number, exercise, source)
    assert found.status == "wrong" and advice in repr(found)


@pytest.mark.parametrize(
    ("number", "exercise", "source"),
    [
        (1, 1, "k: __import__('random').choices(range(1, 7), k=k)"),
        (1, 3, "n: sum(__import__('random').random() < 671 / 1296 for _ in range(n)) / n"),
        (2, 4, "position, moves, weight: best_move(position, moves[::-1], weight)"),
        (3, 1, "game: game.dropna().query('robot == 0').reset_index()"),
        (3, 4, "game, k: game.nlargest(k, 'choices').name"),
        (3, 5, "a, b: b.merge(a, on='farm', suffixes=('_2', '_1'))"),
    ],
)
def test_another_right_solution_passes(number, exercise, source):
    assert verdict(number, exercise, source).status == "right"


@pytest.mark.parametrize(
    "junk", [0, True, "x", [], [[1]], {}, (1, 2, 3), 10**5000, pd.DataFrame(), pd.Series([1])], ids=type
)
def test_no_exercise_passes_or_breaks_on_junk(junk):
    for number, checks in enumerate(PRACTICALS, 1):
        for exercise in range(1, len(checks) + 1):
            for function in (junk, lambda *_: junk):
                found = Practical(number, "fr").check(exercise, function)
                assert found.status == "wrong" and "à corriger" in found._repr_html_()


def test_an_endless_loop_is_stopped_and_a_check_leaves_no_trace(monkeypatch):
    def endless(margin):
        while margin:
            print(random.random())

    monkeypatch.setattr(calling, "SECONDS", 0.05)
    state = random.getstate()
    with redirect_stdout(io.StringIO()) as printed:
        assert "never ends" in repr(Practical(1).check(6, endless))
    assert random.getstate() == state and not printed.getvalue()


def test_a_loop_on_one_line_is_stopped(monkeypatch):
    monkeypatch.setattr(calling, "SECONDS", 0.05)
    exec("def endless(margin):\n    while True: pass", space := {})
    assert "never ends" in repr(Practical(1).check(6, space["endless"]))


def test_a_chart_waits_for_its_exercise_and_shows_no_traceback():
    practical = Practical(1)
    chart = practical.after(2)(lambda n: 1 / n)
    assert chart(1).status == "todo"
    practical.check(2, lambda dice: dice.count(6))
    assert (
        chart(1) == 1 and "ZeroDivisionError" in repr(chart(0)) and "1 out of 6" in repr(practical.progress())
    )
    assert "<b>" not in practical.check(2, lambda dice: "<b>")._repr_html_()
    assert chart(1).status == "todo"


def test_bad_arguments_are_farm_errors():
    for call in (lambda: Practical(4), lambda: Practical(1, "de"), lambda: Practical(1).check(0, len)):
        with pytest.raises(fw.FarmError):
            call()


def test_a_real_rooms_export_reads_as_the_simulated_class_does(class_, tmp_path):
    started(class_, "Ana", "Zoé", layout="tiny")
    class_.teacher.do("play_out")
    for lang, loader in (("en", "load"), ("fr", "charger")):
        (own := tmp_path / f"{lang}.csv").write_bytes(class_.export(lang).encode())
        for sample in sample_class(lang):
            assert own.read_bytes().splitlines()[0] == sample.read_bytes().splitlines()[0]
        game = solutions(3, lang)[loader](own)
        assert list(game.iloc[:, 0]) == ["Ana", "Zoé"] and len(game.select_dtypes("number").columns) == 7


def test_they_are_copied_but_are_no_lessons_and_no_part_of_the_site(tmp_path):
    (mine := tmp_path / "practicals/en/1-samples.ipynb").parent.mkdir(parents=True)
    mine.write_text("mine")
    copy_notebooks(tmp_path)
    assert mine.read_text() == "mine" and len(list(tmp_path.glob("practicals/**/*.ipynb"))) == 2 * len(COPIES)
    assert notebooks.names(tmp_path) == notebooks.names(FOLDER.parent)
    assert all(name.startswith("lesson-") for name in notebooks.names(tmp_path))
    assert not [name for name in packs._ours() if "practicals" in name]


@pytest.mark.slow
def test_a_pupil_in_a_class_cannot_reach_a_solved_copy():
    with servers.classroom() as server:
        for path in (path for lang in SOLVED for path in solved(lang)):
            place = path.relative_to(FOLDER.parent).as_posix()
            assert get(f"{server.url}voila/render/{place}").status == 403
            assert get(f"{server.url}voila/files/{place}").status == 404
