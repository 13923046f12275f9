"""An author's own images and plotly figures, as a page carries them."""

import base64
import json
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from farmwidgets import assets
from farmwidgets.core.errors import FarmError, excerpt
from farmwidgets.ui.states import Figure

IMAGE_TYPES = {
    ".png": "png",
    ".jpg": "jpeg",
    ".jpeg": "jpeg",
    ".gif": "gif",
    ".webp": "webp",
    ".svg": "svg+xml",
}
SUFFIXES = (*IMAGE_TYPES, ".json")
MAX_BYTES = 2_000_000  # each pupil's device is sent it


def _read(file: str | PathLike[str]) -> bytes:
    """Read a file from the notebook's folder. On the static site, that is the package's folder."""
    for path in (Path(file), assets.notebooks() / file):
        if path.is_file():
            if path.stat().st_size > MAX_BYTES:
                raise FarmError("file.too_big", limit=MAX_BYTES // 1000)
            return path.read_bytes()
    raise FarmError("file.missing", path=excerpt(file))


def _address(kind: str, data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise FarmError("file.too_big", limit=MAX_BYTES // 1000)
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def image_address(file: str | PathLike[str]) -> str:
    if (kind := IMAGE_TYPES.get(Path(file).suffix.lower())) is None or "://" in str(file):
        raise FarmError("author.image", name=excerpt(file), kinds=list(IMAGE_TYPES))
    return _address(kind, _read(file))


def image_of(given: Any) -> str | None:
    """A file's name, or anything that shows itself in a notebook as an image, as Pillow's and IPython's do."""
    if isinstance(given, str | PathLike):
        return image_address(given)
    for method, kind in (("_repr_png_", "png"), ("_repr_jpeg_", "jpeg"), ("_repr_svg_", "svg+xml")):
        if drawn := getattr(given, method, lambda: None)():
            data = drawn[0] if isinstance(drawn, tuple) else drawn
            if isinstance(data, str):
                data = data.encode() if kind == "svg+xml" else base64.b64decode(data)
            return _address(kind, data)
    return None


def figure_of(given: Any) -> Figure | None:
    """A plotly figure, its dictionary, or the file that its `write_json` wrote."""
    if hasattr(given, "to_plotly_json"):
        given = json.loads(given.to_json())
    elif isinstance(given, str | PathLike) and Path(given).suffix == ".json":
        given = json.loads(_read(given))
    if not (isinstance(given, Mapping) and "data" in given):
        return None
    if len(json.dumps(given)) > MAX_BYTES:
        raise FarmError("file.too_big", limit=MAX_BYTES // 1000)
    layout = {key: value for key, value in given.get("layout", {}).items() if key not in ("width", "height")}
    margin = {"l": 50, "r": 20, "t": 50, "b": 50}  # our own charts leave no room for a title
    return {"data": list(given["data"]), "layout": {"margin": margin, "legend": {}, **layout}}
