"""Writes the files that are made from the Python and the notebooks: python -m tools.generate"""

import json
import os

from farmwidgets import assets
from farmwidgets.course import units
from farmwidgets.i18n import LANGUAGES
from farmwidgets.lessons.loading import catalogue, notebooks, workshop
from farmwidgets.lessons.pages import teaching
from farmwidgets.lessons.practice.family import course_families
from farmwidgets.lessons.screens.screen import kinds
from tools import protocol

SCRIPTS = "lessons/screens/index.js"
UNITS = "course/units.json"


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
    paths = [{"ages": ages, "lessons": numbers} for ages, numbers in units.PATHS.items()]
    return (
        json.dumps(
            {"lessons": lessons, "paths": paths, "workshop": workshop.ready_names()},
            ensure_ascii=False,
            indent=1,
        )
        + "\n"
    )


def _questions(written: str) -> dict[str, object]:
    picks = [(skill, int(level)) for skill, level in (one.split(":") for one in written.split())]
    problems = [course_families()[skill](level) for skill, level in picks]
    return {"picks": picks, "marks": sum(part.marks for problem in problems for part in problem.asked)}


def ready_made_units() -> str:
    """Return the units, with the names of their skills, for the pages on which a teacher sets work."""
    names = notebooks.names(assets.notebooks())
    listed = {
        id: {
            "steps": [
                {"lesson": names[number - 1], "homework": _questions(written)}
                for number, written in unit.homework.items()
            ],
            "test": _questions(unit.test),
        }
        for id, unit in units.UNITS.items()
    }
    used = " ".join(" ".join([*unit.homework.values(), unit.test]) for unit in units.UNITS.values())
    skills = {
        id: {lang: course_families()[id].skill.plain(lang) for lang in LANGUAGES}
        for id in sorted({one.partition(":")[0] for one in used.split()})
    }
    return json.dumps({"units": listed, "skills": skills}, ensure_ascii=False) + "\n"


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
    return {
        "runtime/protocol.d.ts": protocol.source(),
        catalogue.BUNDLED: course(),
        SCRIPTS: scripts(),
        UNITS: ready_made_units(),
    }


if __name__ == "__main__":
    for path, text in generated().items():
        (assets.STATIC / path).write_text(text, encoding="utf-8")
