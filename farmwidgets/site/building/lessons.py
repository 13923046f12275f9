"""A folder's lessons, as a browser runs them: plain Python, with no IPython and no other cell."""

import ast
import json
import os
from collections.abc import Iterator
from pathlib import Path

from IPython.core.inputtransformer2 import TransformerManager

from farmwidgets import assets
from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.loading import notebooks
from farmwidgets.lessons.writing import media, prose
from farmwidgets.site.building.archives import Files


def found_in(folder: Path) -> dict[str, Path]:
    """By name: the course, with the folder's own copies and lessons. As for `serve`, a copy takes the place of ours."""
    ours = {name: assets.notebooks() for name in notebooks.names(assets.notebooks())}
    kept = {name: place for name, place in ours.items() if not (folder / f"{name}.ipynb").exists()}
    if damaged := sorted(ours.keys() - kept.keys() - set(notebooks.names(folder))):
        raise FarmError("site.not_a_lesson", path=str(folder / f"{damaged[0]}.ipynb"))
    places = kept | dict.fromkeys(notebooks.names(folder), folder)
    return {name: place / f"{name}.ipynb" for name, place in sorted(places.items())}


def _is_call_of(statement: ast.stmt, *names: str) -> bool:
    """Whether it only calls a function or a method of one of these names."""
    if not (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call)):
        return False
    return ast.unparse(statement.value.func).split(".")[-1] in names


def _is_for_ipython(statement: ast.stmt) -> bool:
    imports_it = isinstance(statement, ast.ImportFrom) and (statement.module or "").startswith("IPython")
    return imports_it or _is_call_of(statement, "display", "run_line_magic", "system")


def _statements(path: Path, number: int, code: str, with_notes: bool) -> list[ast.stmt]:
    try:
        body = ast.parse(TransformerManager().transform_cell(code)).body
    except (SyntaxError, ValueError) as cause:
        raise FarmError("lesson.broken", name=path.name, cell=number, cause=f"SyntaxError: {cause}") from None
    kept = [one for one in body if not _is_for_ipython(one) and (with_notes or not _is_call_of(one, "notes"))]
    if kept and isinstance(shown := kept[-1], ast.Expr):  # it may be a lesson that has no name
        kept[-1:] = ast.parse(f"_{number} = ({ast.unparse(shown.value)})").body
    return kept


def _neighbours(folder: Path, statements: list[ast.stmt], found: Files) -> None:
    """Adds to `found` the folder's own modules that these statements import. No other file of it is published."""
    for name in _imported(statements):
        if (path := folder / f"{name}.py").is_file() and path.name not in found:
            found[path.name] = path.read_bytes()
            _neighbours(folder, _parsed(path), found)


def _parsed(module: Path) -> list[ast.stmt]:
    try:
        return ast.parse(module.read_bytes(), module.name).body
    except (SyntaxError, ValueError) as cause:
        raise FarmError("site.module_broken", name=module.name, cause=f"SyntaxError: {cause}") from None


def _imported(statements: list[ast.stmt]) -> Iterator[str]:
    for node in (node for statement in statements for node in ast.walk(statement)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def _shown(path: Path, statements: list[ast.stmt]) -> Iterator[str]:
    """The images and figures that a notebook names, in its folder or below."""
    for call in (node for one in statements for node in ast.walk(one) if isinstance(node, ast.Call)):
        if ast.unparse(call.func).split(".")[-1] in ("show", "explain", "example"):
            texts = [node.value for node in ast.walk(call) if isinstance(node, ast.Constant)]
            for name in (one for text in map(str, texts) for one in [text, *prose.IMAGE.findall(text)]):
                is_below = not Path(name).is_absolute() and ".." not in Path(name).parts
                if name.lower().endswith(media.SUFFIXES) and is_below and os.path.isfile(path.parent / name):
                    yield Path(name).as_posix()


def packed(paths: dict[str, Path], with_notes: bool) -> Files:
    """Each cell keeps its number."""
    files: Files = {}
    for path in paths.values():
        code = {
            number: _statements(path, number, text, with_notes) for number, text in notebooks.cells_of(path)
        }
        sources = ("\n".join(map(ast.unparse, code.get(number, []))) for number in range(1, max(code) + 1))
        cells = [{"cell_type": "code", "source": source} for source in sources]
        files[f"farmwidgets/notebooks/{path.name}"] = json.dumps({"cells": cells}).encode()
        statements = [one for cell in code.values() for one in cell]
        _neighbours(path.parent, statements, files)
        files |= {
            f"farmwidgets/notebooks/{name}": (path.parent / name).read_bytes()
            for name in _shown(path, statements)
        }
    return files
