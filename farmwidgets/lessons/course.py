"""The lessons of a folder. Each is a notebook, so its teacher's page and worksheet follow any edit."""

import json
from functools import lru_cache
from pathlib import Path
from typing import Any

from farmwidgets import assets
from farmwidgets.core.errors import FarmError, excerpt
from farmwidgets.lessons.lesson import Lesson

TEMPLATE = "lesson-template"


def _cells(path: Path) -> list[str]:
    """The code that Voilà would run."""
    cells = json.loads(path.read_bytes())["cells"]
    return [
        "".join(cell["source"])
        for cell in cells
        if cell["cell_type"] == "code" and "lab-only" not in cell["metadata"].get("tags", [])
    ]


def names(folder: Path) -> list[str]:
    """The notebooks that build a lesson, without running any."""

    def builds(path: Path) -> bool:
        try:
            return any("Lesson(" in cell for cell in _cells(path))
        except (OSError, ValueError, KeyError, TypeError):
            return False

    return [path.stem for path in sorted(folder.glob("*.ipynb")) if path.stem != TEMPLATE and builds(path)]


def here() -> Path:
    """The kernel's folder if it has lessons, or else the ones that come with the package."""
    return Path.cwd() if names(Path.cwd()) else assets.notebooks()


def load(folder: Path, name: str) -> Lesson:
    """Runs the notebook. `name` may come from a browser, so it is only ever looked up."""
    if name not in names(folder):
        raise FarmError("lesson.unknown", name=excerpt(name))
    path = folder / f"{name}.ipynb"
    return run(path, path.stat().st_mtime)


@lru_cache(64)
def run(path: Path, changed: float = 0) -> Lesson:
    space: dict[str, Any] = {"__name__": "__main__"}
    try:
        for cell in _cells(path):
            exec(compile(cell, path.name, "exec"), space)
        return [value for value in space.values() if isinstance(value, Lesson)][-1]
    except Exception as cause:
        raise FarmError("lesson.broken", name=path.name, cause=excerpt(cause)) from cause
