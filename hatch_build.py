"""Adds to the wheel what does not live in the package folder: the notebooks, and plotly.js for plain Voilà."""

from importlib.resources import files
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Hook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        plotly_js = str(files("plotly") / "package_data" / "plotly.min.js")
        build_data["shared_data"][plotly_js] = (
            "share/jupyter/voila/templates/farmwidgets/static/plotly.min.js"
        )
        if version != "editable":
            build_data["force_include"]["notebooks"] = "farmwidgets/notebooks"
