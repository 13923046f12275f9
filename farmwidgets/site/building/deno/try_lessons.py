"""Runs in Pyodide. Opens each lesson, and gives back the first that fails: its name, its cell and the cause."""

import json
import sysconfig
import traceback
from pathlib import Path
from zipfile import ZipFile


def first_fault() -> list[object] | None:
    from farmwidgets import assets
    from farmwidgets.lessons.loading import notebooks

    for name in notebooks.names(assets.notebooks()):
        try:
            notebooks.load(assets.notebooks(), name)
        except BaseException as cause:
            places = [frame.filename for frame in traceback.extract_tb(cause.__traceback__)]
            cells = [
                int(place.removeprefix(notebooks.CELL))
                for place in places
                if place.startswith(notebooks.CELL)
            ]
            return [name, next(iter(cells), 1), f"{type(cause).__name__}: {cause}"]
    return None


ZipFile("/input.zip").extractall(sysconfig.get_path("purelib"))
Path("/output").write_text(json.dumps(first_fault()))
