"""Writes the files that are made from the Python and the notebooks: python -m tools.generate"""

import json
import os

from farmwidgets import assets
from farmwidgets.course import units
from farmwidgets.lessons.loading import catalogue, notebooks
from farmwidgets.lessons.pages import teaching
from farmwidgets.lessons.screens.screen import kinds
from tools import protocol

SCRIPTS = "lessons/screens/index.js"


def course() -> str:
    """Return the list of the course's lessons, for the pages that run no notebook."""
    lessons = []
    for name, art in zip(notebooks.names(assets.notebooks()), units.ART, strict=True):
        lesson = notebooks.load(assets.notebooks(), name)
        minutes = sum(row["minutes"] for row in teaching.plan(lesson))
        lessons.append(
            {
                "name": name,
                "ages": lesson.ages,
                "art": art,
                "minutes": minutes,
                **catalogue.listing_of(lesson),
            }
        )
    paths = [{"ages": ages, "lessons": numbers} for ages, numbers in units.UNITS.items()]
    return json.dumps({"lessons": lessons, "paths": paths}, ensure_ascii=False, indent=1) + "\n"


def scripts() -> str:
    """Return the module that names each kind's script. A script's path below static/ is its Python module's."""
    imports, names = [], []
    for name, kind in sorted(kinds().items()):
        path = kind.__module__.removeprefix("farmwidgets.").replace(".", "/") + ".js"
        if (assets.STATIC / path).exists():
            relative = os.path.relpath(path, os.path.dirname(SCRIPTS)).replace(os.sep, "/")
            relative = relative if relative.startswith(".") else f"./{relative}"
            imports.append(f'import * as {name} from "{relative}";\n')
            names.append(f"  {name},\n")
    heading = "// The script of each kind of screen. `python -m tools.generate` writes this file.\n"
    return f"{heading}{''.join(imports)}\nexport const SCRIPTS = {{\n{''.join(names)}}};\n"


def generated() -> dict[str, str]:
    """Return each file's text, by its path below static/."""
    return {"runtime/protocol.d.ts": protocol.source(), catalogue.BUNDLED: course(), SCRIPTS: scripts()}


if __name__ == "__main__":
    for path, text in generated().items():
        (assets.STATIC / path).write_text(text, encoding="utf-8")
