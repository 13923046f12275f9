"""The routes that `farmwidgets serve` and the Jupyter extension share."""

import asyncio
import json
import os
import shutil
from pathlib import Path
from typing import Any

import jinja2
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.utils import url_path_join
from tornado import web

from farmwidgets import assets
from farmwidgets.lessons.loading import catalogue
from farmwidgets.server.access import Everyone
from farmwidgets.server.files import OurFiles

TEMPLATE = Path(__file__).parent / "template"
TEMPLATE_PATHS = [str(TEMPLATE), str(assets.STATIC.parent)]  # a template includes one of the static files
WORKING_FOLDER = "farmwidgets-notebooks"
_pages = jinja2.Environment(loader=jinja2.FileSystemLoader(TEMPLATE_PATHS), autoescape=True)

Route = tuple[Any, ...]


def render(name: str, base_url: str, **values: Any) -> str:
    """A page that needs no kernel."""
    return _pages.get_template(name).render(base_url=base_url, assets=assets.versioned_url(), **values)


def copy_notebooks(folder: Path) -> None:
    """Add the notebooks that `folder` lacks. One that is already there is never touched."""
    folder.mkdir(parents=True, exist_ok=True)
    for notebook in assets.notebooks().rglob("*.ipynb"):
        place = notebook.relative_to(assets.notebooks())
        if ".ipynb_checkpoints" not in place.parts and not os.path.lexists(folder / place):
            (folder / place).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(notebook, folder / place)


def notebook_folder(root: Path) -> str:
    """Where the notebooks are below a server's root, as the start of a path. They are copied there if need be."""
    for folder in ("", "notebooks/"):
        if (root / folder / "ferme.ipynb").is_file():
            return folder
    copy_notebooks(root / WORKING_FOLDER)
    return f"{WORKING_FOLDER}/"


class Home(JupyterHandler):
    def initialize(self, access: Everyone) -> None:
        self.access = access

    @web.authenticated
    async def get(self) -> None:
        root = Path(self.contents_manager.root_dir)
        folder = notebook_folder(root)
        extras = await asyncio.to_thread(catalogue.own_titles, root / folder)
        role = "teacher" if self.access.is_teacher(self) else "pupil"
        self.finish(render("home.html", self.base_url, folder=folder, extras=json.dumps(extras), role=role))


def page_config(config: dict[str, Any], **context: Any) -> dict[str, Any]:
    """Tells our Voilà template that these routes are there."""
    return config | {"farmwidgetsAssets": assets.versioned_url()}


def routes(base_url: str, access: Everyone) -> list[Route]:
    os.environ[assets.ASSETS_VARIABLE] = assets.versioned_url()
    return [
        (
            url_path_join(base_url, "farmwidgets/static/[0-9a-f]+/(.*)"),
            OurFiles,
            {"roots": [assets.STATIC], "versioned": True},
        ),
        (url_path_join(base_url, "farmwidgets/?"), Home, {"access": access}),
    ]
