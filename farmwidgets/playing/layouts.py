"""The layouts that a page offers."""

import os

from farmwidgets import assets, games
from farmwidgets.core.game import Layout
from farmwidgets.i18n import Message, say
from farmwidgets.playing.states import LayoutOption
from farmwidgets.ui.page import uploaded


def served_layouts() -> list[Layout]:
    paths = os.environ.get(assets.LAYOUTS_VARIABLE, "").split(os.pathsep)
    return [games.load_layout(path) for path in paths if path]


def warning_lines(layout: Layout) -> list[Message]:
    return [say("warning.line", what=warning) for warning in layout.warnings()]


class LayoutChoice:
    """The bundled layouts, and for each game the last custom one that was met."""

    def __init__(self, *known: Layout) -> None:
        self.custom: dict[str, Layout] = {}
        self._offered = dict.fromkeys(["classic", "short"])  # another is offered once it has been met
        self._warnings: dict[str, list[Message]] = {}  # of each custom layout
        for layout in known:
            self.name_of(layout)

    @staticmethod
    def served() -> "LayoutChoice":
        """With the layouts given to the server by `--layout`."""
        return LayoutChoice(*served_layouts())

    def name_of(self, layout: Layout) -> str:
        for name in games.LAYOUTS:
            if games.layout_for(layout.game, name) == layout:
                self._offered[name] = None
                return name
        if self.custom.get(layout.game) != layout:
            self._keep(layout)
        return "custom"

    def _keep(self, layout: Layout) -> None:
        self.custom[layout.game], self._warnings[layout.game] = layout, warning_lines(layout)

    def pick(self, game: str, name: str) -> Layout:
        """Never a path: the name comes from the browser."""
        if name == "custom" and game in self.custom:
            return self.custom[game]
        return games.layout_for(game, name if name in games.LAYOUTS else None)

    def upload(self, data: str, game: str | None = None) -> Layout:
        layout = games.layout_from(uploaded(data))
        self._keep(games.layout_for(game or layout.game, layout))
        return layout

    def options(self, game: str) -> list[LayoutOption]:
        names = [*self._offered, "custom"] if game in self.custom else self._offered
        offered = {name: self.pick(game, name) for name in names}
        return [
            {
                "id": key,
                "name": layout.name,
                "least": layout.players[0],
                "most": layout.players[-1],
                "warnings": [*self._warnings[game]] if key == "custom" else [],
            }
            for key, layout in offered.items()
        ]
