"""What `farmwidgets site` writes, and what it refuses."""

import ast
import gzip
import json
import re

import pytest

from farmwidgets.cli import main
from farmwidgets.site import keys
from farmwidgets.site.building import archives, secret, tools

OWN = """
%precision 3
from IPython.display import display
from farmwidgets.lessons import Lesson
from helper import HALF
mine = Lesson("Coins")
mine.ask("Heads?", HALF, hint="h", solution="s")
mine.notes(aim="A SECRET AIM")
display(mine)
"""


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("FARMWIDGETS_DATA", str(tmp_path_factory.mktemp("data")))
    for name in (secret.VARIABLE, "GITHUB_ACTIONS"):
        monkeypatch.delenv(name, raising=False)


def notebook(path, *cells):
    path.parent.mkdir(exist_ok=True)
    code = [{"cell_type": "code", "source": source} for source in cells]
    path.write_text(json.dumps({"cells": [{"cell_type": "markdown", "source": "PRIVATE"}, *code]}))


def test_own_lessons_and_a_second_build(tmp_path):
    own, site = tmp_path / "own", tmp_path / "site"
    notebook(own / "pile ou face é.ipynb", OWN)
    (own / "helper.py").write_text("HALF = 0.5")
    (own / "marks.py").write_text("PRIVATE = 1")
    assert main(["site", str(site)]) == 0
    first = archives.of_folder(site)
    (site / "CNAME").write_text("maths.example")
    assert main(["site", str(site), "--notebooks", str(own), "--no-keys"]) == 0
    second = archives.of_folder(site)

    old_packs, new_packs = (
        [name for name in files if name.endswith(("app.deploy", "lessons.deploy"))]
        for files in (first, second)
    )
    assert first.keys() - second.keys() == {"teacher.html", *old_packs}
    assert second.keys() - first.keys() == {"pile ou face é.html", *new_packs, "CNAME"}
    app = b"".join(gzip.decompress(second[name]) for name in new_packs)
    assert b"Heads?" in app and b"HALF = 0.5" in app
    assert b"SECRET" not in app and b"PRIVATE" not in app
    kept = json.loads(re.match(rb"const SITE = (.*);", second["offline.js"])[1])
    assert {*kept["lasting"], *kept["changing"]} == second.keys() - {
        "CNAME",
        "offline.js",
        "farmwidgets-site.json",
    }


@pytest.mark.parametrize(
    ("name", "cell", "words"),
    [
        (
            "own",
            "import pandas",
            "own.ipynb does not run in a browser. It stops at cell 3: ModuleNotFoundError",
        ),
        ("own", "1 +", "cell 3"),
        ("Index", "", "Rename that notebook"),
    ],
)
def test_a_lesson_that_cannot_be_sent_is_named_and_nothing_is_written(tmp_path, capsys, name, cell, words):
    notebook(
        tmp_path / "own" / f"{name}.ipynb",
        "from farmwidgets.lessons import Lesson\nlesson = Lesson('A')",
        cell,
    )
    assert main(["site", str(tmp_path / "site"), "--notebooks", str(tmp_path / "own")]) == 2
    assert words in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_a_folder_that_holds_something_else_is_left_alone(tmp_path, capsys):
    (tmp_path / "index.html").write_text("the school's")
    assert main(["site", str(tmp_path)]) == main(["site", str(tmp_path / "index.html")]) == 2
    assert "holds something else" in capsys.readouterr().err
    assert archives.of_folder(tmp_path) == {"index.html": b"the school's"}


def test_the_build_prints_one_lasting_link_and_the_site_does_not_hold_its_secret(tmp_path, capsys):
    for _ in range(2):
        assert main(["site", str(tmp_path)]) == 0
    first, second = re.findall(r"teacher\.html\?key=(\S+)", capsys.readouterr().out)
    files = archives.of_folder(tmp_path)
    [app] = (gzip.decompress(data) for name, data in files.items() if name.endswith("app.deploy"))
    assert first == second and keys.digest(first) in app
    assert not any(first.encode() in data for data in (app, *files.values()))
    assert not [name for name in files if name.endswith(".bin")]


def test_on_github_no_secret_is_made_up_and_a_weak_one_is_refused(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    assert main(["site", str(tmp_path)]) == 0
    assert "No link opens the answer keys" in capsys.readouterr().out
    monkeypatch.setenv(secret.VARIABLE, "maths")
    assert main(["site", str(tmp_path)]) == 2
    assert secret.VARIABLE in capsys.readouterr().err


def test_the_final_numpy_takes_the_place_of_a_candidate_that_has_gone(tmp_path, monkeypatch):
    def publish(version):
        tag = tools.WHEEL_TAGS[0].removeprefix("--platform=")
        name, about = f"numpy-{version}", f"Metadata-Version: 2.1\nName: numpy\nVersion: {version}\n"
        files = {"METADATA": about.encode(), "WHEEL": b"Wheel-Version: 1.0\n"}
        wheel = archives.zipped({f"{name}.dist-info/{file}": data for file, data in files.items()})
        (tmp_path / f"{name}-py3-none-{tag}.whl").write_bytes(wheel)
        return wheel

    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    publish("2.7.0")
    final = publish("2.6.1")
    assert tools.numpy_wheel() == final


def _is_compiled(node):
    return isinstance(node, ast.FunctionDef) and "jit" in map(ast.unparse, node.decorator_list)


def test_every_compiled_function_that_python_calls_is_in_the_library():
    """One that `warming.exercise` never reaches would fail only in a browser."""
    entries = json.loads(tools.engines()["farmwidgets/core/engines.json"])
    for game in ("ferme", "chiyawa"):
        folder = tools.PACKAGE / "games" / game
        paths = [folder / "coach.py", *folder.glob("compiled/*.py")]
        nodes = [node for path in paths for node in ast.parse(path.read_bytes()).body]
        calls = [
            one
            for node in nodes
            if not _is_compiled(node)
            for one in ast.walk(node)
            if isinstance(one, ast.Call)
        ]
        called = {ast.unparse(call.func).split(".")[-1] for call in calls}
        wanted = called & {node.name for node in nodes if _is_compiled(node)}
        built = {name.split("(")[0].split(".")[-1] for name in entries if game in name}
        assert len(wanted) > 5 and wanted <= built
