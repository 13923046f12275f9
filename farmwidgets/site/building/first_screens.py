"""What a page draws while Python is loading: its first state, and the files that it needs to draw that state."""

import json
import posixpath
import re
from pathlib import Path
from typing import Any

from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.loading import notebooks
from farmwidgets.site.building import archives, tools
from farmwidgets.site.building.archives import Files

MOST_BYTES = 200_000  # a larger first screen, such as one with a photograph, would hold up its own page
_IMPORT = re.compile(r'^(?:import|export) (?:[^;"]* from )?"(\.[^"]+)";', re.MULTILINE)


def computed(lessons: dict[str, Path], python: Files) -> dict[str, dict[str, Any]]:
    """Return the first screen of each game and lesson that always opens in the same way.

    The pages are opened in Pyodide, so a lesson that would fail in a pupil's browser fails the build instead.
    """
    for path in lessons.values():
        if not notebooks.is_bundled(path):
            notebooks.load(path.parent, path.stem)  # in a process with a time limit, since it may never end
    script = tools.DENO / "open_pages.py"
    made_from = [archives.zipped(python), script.read_bytes()]
    found = json.loads(tools.cached("screens", made_from, lambda: tools.in_pyodide(script, python)))
    if "fault" in found:
        name, cell, cause = found["fault"]
        raise FarmError("site.lesson_broken", name=f"{name}.ipynb", cell=cell, cause=cause)
    return {name: one for name, one in found["screens"].items() if len(json.dumps(one)) <= MOST_BYTES}


def modules(scripts: Files, *entries: str) -> list[str]:
    """Return these modules and all that they import, so that a browser can ask for them all at once."""
    found = list(entries)
    for name in found:
        for relative in _IMPORT.findall(scripts[name].decode()):
            if (path := posixpath.normpath(posixpath.join(name, "..", relative))) not in found:
                found.append(path)
    return found
