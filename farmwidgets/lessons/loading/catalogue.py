"""The title of each lesson in a folder, and its families. A notebook is run once to learn them."""

import json
import time
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import TypedDict

from farmwidgets import __version__, assets
from farmwidgets.core import files
from farmwidgets.core.errors import FarmError
from farmwidgets.i18n import LANGUAGES
from farmwidgets.lessons.lesson import Lesson
from farmwidgets.lessons.loading import notebooks
from farmwidgets.lessons.practice.skills import course_skills
from farmwidgets.lessons.screens.identity import digest
from farmwidgets.ui.scheduler import aside

BUNDLED = "course/course.json"  # among the static files. `python -m tools.generate` writes it
RETRY_SECONDS = 3600  # a notebook that fails is tried again this often, since the cause may be outside it
Titles = dict[str, dict[str, str]]  # by notebook, then by language


class Listing(TypedDict):
    title: dict[str, str]
    has_families: bool | None  # None if its notebook does not run
    skills: dict[str, dict[str, str]]  # by family. One that is not the course's has its name in each language


def listing_of(lesson: Lesson) -> Listing:
    title = {lang: lesson.title.plain(lang) for lang in LANGUAGES}
    skills = {
        id: {} if id in course_skills() else {lang: family.skill.plain(lang) for lang in LANGUAGES}
        for id, family in lesson.families.items()
    }
    return {"title": title, "has_families": bool(lesson.families), "skills": skills}


@cache
def _bundled() -> dict[str, Listing]:
    return {
        lesson["name"]: lesson for lesson in json.loads((assets.STATIC / BUNDLED).read_bytes())["lessons"]
    }


def listing(path: Path) -> Listing:
    """Return a notebook's listing. It is found again when the notebook, or a module beside it, has changed."""
    if path.stem in _bundled() and notebooks.is_bundled(path):
        return _bundled()[path.stem]
    modules = sorted((module.name, module.lstat().st_mtime_ns) for module in path.parent.glob("*.py"))
    fingerprint = digest(
        [
            path.absolute(),
            notebooks.cells_of(path),
            modules,
            LANGUAGES,
            __version__,
            [*Listing.__annotations__],
        ]
    )
    return _found(path, fingerprint, int(time.time() // RETRY_SECONDS))


@lru_cache(256)
def _found(path: Path, fingerprint: str, period: int) -> Listing:
    """Read a listing from the user's cache, or else run the notebook. A failure holds only for this `period`."""
    import platformdirs

    kept = platformdirs.user_cache_path("farmwidgets") / "lessons" / f"{fingerprint}.json"
    with suppress(OSError, ValueError):
        found, made_in = json.loads(kept.read_bytes())
        if found["has_families"] is not None or made_in == period:
            return found
    try:
        with aside():
            found = listing_of(notebooks.load(path.parent, path.stem))
    except FarmError:
        found = {"title": dict.fromkeys(LANGUAGES, path.stem), "has_families": None, "skills": {}}
    with suppress(OSError, FarmError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        files.write_text(kept, json.dumps([found, period]))
    return found


def listings(folder: Path) -> dict[str, Listing]:
    return {name: listing(folder / f"{name}.ipynb") for name in notebooks.names(folder)}


def title(folder: Path, name: str, lang: str) -> str:
    """Return a lesson's title, or its name if the folder has no such lesson."""
    return listing(folder / f"{name}.ipynb")["title"][lang] if name in notebooks.names(folder) else name


def practised(folder: Path) -> list[str]:
    """Return the names of the folder's lessons that have families."""
    return [name for name, found in listings(folder).items() if found["has_families"]]


def own_titles(folder: Path) -> Titles:
    """Return the titles of the folder's lessons that are not the course's."""
    own = assets.own_lessons(notebooks.names(folder))
    return {name: listing(folder / f"{name}.ipynb")["title"] for name in own}
