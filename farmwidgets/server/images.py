"""The only files of the host that a visitor may fetch: images that a notebook names, inside its folder."""

import asyncio
import html
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote

import nbformat
from tornado import web

from farmwidgets.server.access import Access

_TYPES = {
    "avif": "image/avif",
    "gif": "image/gif",
    "jpeg": "image/jpeg",
    "jpg": "image/jpeg",
    "png": "image/png",
    "svg": "image/svg+xml",
    "webp": "image/webp",
}
IMAGE_PATH = rf".+\.(?i:{'|'.join(_TYPES)})"
_REFERENCES = [
    re.compile(r"!\[[^\]]*\]\(\s*<([^>\n]+)>"),  # ![](<my pic.png>)
    re.compile(r"!\[[^\]]*\]\(\s*((?:[^\s()]|\([^\s()]*\))+)"),  # ![](pic.png "Title"), ![](pic(1).png)
    re.compile(r"^ {0,3}\[[^\]]+\]:\s*(\S+)", re.MULTILINE),  # [label]: pic.png
    re.compile(r"""\b(?:src|url)\s*=\s*\\?(?:"([^"\\\n]+)|'([^'\\\n]+)|([^\s"'>]+))""", re.IGNORECASE),
]


def names_in(notebook: nbformat.NotebookNode) -> Iterator[str]:
    """The paths that a notebook's page refers to: in Markdown, in HTML, or as `Image(url=...)`."""
    for cell in notebook.cells:
        if cell.cell_type == "raw" or "lab-only" in cell.metadata.get("tags", []):
            continue
        for pattern in _REFERENCES:
            for match in pattern.finditer(cell.source):
                address = html.unescape("".join(match.groups(default="")))
                yield unquote(re.split("[?#]", address)[0]).removeprefix("./")


def _shows(file: Path, name: str, teacher: bool) -> bool:
    """Whether this visitor's page of the notebook in `file` has an image called `name`."""
    try:
        notebook = nbformat.reads(file.read_text(encoding="utf-8"), as_version=4)
        allowed = teacher or not notebook.metadata.get("farmwidgets", {}).get("teacher_only")
        return allowed and name in names_in(notebook)
    except Exception:  # nbformat raises many kinds, and a damaged notebook has no page
        return False


def read_image(root: Path, path: str, teacher: bool) -> bytes | None:
    """The image at `path` below `root`, if a notebook in its folder, or in one above it, names it."""
    parts = path.split("/")
    if any(not part or part.startswith(".") for part in parts):
        return None
    for depth in range(len(parts)):
        folder, name = root.joinpath(*parts[:depth]), "/".join(parts[depth:])
        try:
            image = (folder / name).resolve(strict=True)
            inside = image.is_relative_to(folder.resolve()) and image.is_relative_to(root.resolve())
            if inside and any(_shows(file, name, teacher) for file in folder.glob("[!.]*.ipynb")):
                return image.read_bytes()
        except (OSError, RuntimeError, ValueError):  # no such file, a loop of links, or an impossible name
            return None
    return None


class Images(web.RequestHandler):
    def initialize(self, root: Path, access: Access) -> None:
        self.root = root
        self.access = access

    async def get(self, path: str) -> None:
        image = await asyncio.to_thread(read_image, self.root, path, self.access.is_teacher(self))
        if image is None:
            raise web.HTTPError(404)
        self.set_header("Content-Type", _TYPES[path.rpartition(".")[2].lower()])
        self.set_header("Cache-Control", "private, no-cache")
        self.set_header("Content-Security-Policy", "sandbox")  # an SVG file may hold a script
        self.set_header("X-Content-Type-Options", "nosniff")
        self.write(image)
