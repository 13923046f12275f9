"""Adds to the wheel what does not live in the package folder: the notebooks, and two files for plain Voilà."""

import json
import tempfile
from importlib.resources import files
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Hook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        static = "share/jupyter/voila/templates/farmwidgets/static"
        build_data["shared_data"][str(files("plotly") / "package_data" / "plotly.min.js")] = (
            f"{static}/plotly.min.js"
        )
        self.scratch = tempfile.TemporaryDirectory()
        catalogues = Path(self.root).glob("farmwidgets/static/locales/*.json")
        index = Path(self.scratch.name, "index")
        index.write_text(json.dumps(sorted(path.stem for path in catalogues)))
        build_data["shared_data"][str(index)] = f"{static}/locales/index"
        if version != "editable":
            build_data["force_include"]["notebooks"] = "farmwidgets/notebooks"
