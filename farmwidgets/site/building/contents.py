"""Every file of a site. All but its pages have a digest in their path, so two versions never mix."""

import gzip
import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

import jinja2

from farmwidgets import assets, games, plotly_js
from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.loading import catalogue
from farmwidgets.site import keys, pages
from farmwidgets.site.building import archives, first_screens, lessons, packs, tools
from farmwidgets.site.building.archives import Files

TEMPLATE = tools.HERE / "template"
HOME = "index"
# School web filters block `.bin` and `.zip`, and Microsoft's server refuses an ending that it does not know.
PACK_SUFFIX = ".deploy"
VIEWS = {"table": "playing/play.js", "lesson": "lessons/lesson.js"}  # the modules that draw a first screen
_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader([TEMPLATE, tools.PACKAGE / "server/template", tools.PACKAGE]),
    autoescape=True,
)
_templates.policies["json.dumps_kwargs"] = {}  # a first screen keeps the order of its keys


def _packs(paths: dict[str, Path], layouts: Sequence[Path], with_notes: bool) -> dict[str, Files]:
    """The Python files that the worker loads, by the name of their download."""
    own = {f"farmwidgets/site/layouts/{n}.toml": path.read_bytes() for n, path in enumerate(layouts)}
    tools.pyodide()  # downloaded before two threads want it
    with ThreadPoolExecutor(1) as apart:
        compiling = apart.submit(tools.engines)
        stdlib, lessons_stdlib, later_stdlib = packs.stdlib()
        app, taught, later_app = packs.app()
        engines = later_stdlib | later_app | packs.later_libraries() | compiling.result()
    app |= own
    taught |= lessons_stdlib | lessons.packed(paths, with_notes)
    (app if layouts else engines).update(packs.decoders())  # a page reads the site's own layouts as it opens
    listed = [{**catalogue.listing(path), "name": name} for name, path in paths.items()]
    taught[f"farmwidgets/static/{catalogue.BUNDLED}"] = json.dumps({"lessons": listed}).encode()
    return {"stdlib": stdlib, "app": app, "lessons": taught, "engines": engines}


def _downloads(whole: dict[str, Files]) -> Files:
    pyodide = tools.pyodide()
    large = {name: archives.zipped(files) for name, files in whole.items()}
    large["python"] = (pyodide / "pyodide.asm.wasm").read_bytes()
    # A plain server compresses nothing. It may not know `.mjs`, and may treat `.gz` as an encoding.
    return {name + PACK_SUFFIX: _compressed(name, data) for name, data in large.items()} | {
        "loader.js": (pyodide / "pyodide.mjs").read_bytes(),
        "runtime.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
    }


def _compressed(name: str, data: bytes) -> bytes:
    return tools.cached(f"{name}.gz", [data], partial(gzip.compress, data, mtime=0))


def _scripts() -> Files:
    files = {
        name: data for name, data in archives.of_folder(assets.STATIC).items() if not name.endswith(".ts")
    }
    return files | {
        assets.LANGUAGE_LIST: assets.language_list().encode(),
        "site/idb.js": (tools.idb() / "build/index.js").read_bytes(),
        plotly_js.FOR_CHARTS: plotly_js.for_charts(plotly_js.path()),
    }


def _licences() -> bytes:
    libraries = packs.installed(packs.LIBRARIES + packs.DECODERS + packs.LATER_LIBRARIES) | tools.numpy()
    libraries["idb/LICENSE"] = (tools.idb() / "LICENSE").read_bytes()
    names = [name for name in sorted(libraries) if "LICEN" in name.upper().split("/")[-1]]
    texts = [b"==== %s\n\n%s" % (name.encode(), libraries[name]) for name in names]
    return b"\n\n".join([(TEMPLATE / "licences.txt").read_bytes(), *texts])


def _page_names(lesson_names: list[str], with_notes: bool) -> list[str]:
    ours = [HOME, *pages.names()]
    for name in lesson_names:
        if name.casefold() in ours:
            raise FarmError("site.name_taken", name=f"{name}.ipynb")
    return [name for name in [*ours, *lesson_names] if with_notes or name != "teacher"]


def contents(notebooks: Path, layouts: Sequence[Path], with_notes: bool, lock: bytes | None) -> Files:
    """Return the files in the order to write them: a page comes after all that it names.

    `lock` is the digest of the secret that opens the keys. With None, the keys are open to all.
    """
    paths = lessons.found_in(notebooks)
    names = _page_names(list(paths), with_notes)
    python = _packs(paths, layouts, with_notes)
    screens = first_screens.computed(paths, python["app"] | python["lessons"] | python["engines"])
    if lock is not None:
        python["app"][f"farmwidgets/site/{keys.LOCK.name}"] = lock
    files: Files = {}
    downloads = {}
    for name, data in _downloads(python).items():
        path = f"python/{tools.digest([data])}-{name}"
        files[path], downloads[Path(name).stem] = data, {"path": path, "bytes": len(data)}
    scripts = _scripts()
    root = f"app/{tools.digest([archives.zipped(scripts)])}/"
    files |= {root + name: data for name, data in scripts.items()}
    lasting = {path: len(data) for path, data in files.items()}

    beside = {
        name: (TEMPLATE / name).read_bytes() for name in ("icon-192.png", "icon-512.png", "manifest.json")
    }
    beside["licences.txt"] = _licences()
    extras = {name: catalogue.listing(paths[name])["title"] for name in assets.own_lessons(list(paths))}
    site: dict[str, Any] = {"downloads": downloads, "notes": with_notes, "games": [*games.GAMES]}
    modules = {view: first_screens.modules(scripts, "hosts/site.js", entry) for view, entry in VIEWS.items()}

    def page(name: str) -> bytes:
        values = {"site": json.dumps(site), "extras": json.dumps(extras), "modules": modules}
        template = _templates.get_template("site.html")
        return template.render(name=name, root=root, first_screen=screens.get(name), **values).encode()

    site["version"] = tools.digest([*beside.values(), *map(page, names)])
    html = {f"{name}.html": page(name) for name in names}
    kept = {"version": site["version"], "lasting": lasting, "changing": [*beside, *html]}
    offline = b"const SITE = %s;\n%s" % (json.dumps(kept).encode(), (TEMPLATE / "offline.js").read_bytes())
    return files | beside | html | {"offline.js": offline}
