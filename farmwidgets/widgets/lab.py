"""The Strategy lab, as a widget."""

from farmwidgets.playing.lab import LabPage
from farmwidgets.widgets.base import PageWidget


class StrategyLab(PageWidget):
    """Sets a strategy with sliders and switches, and measures it over thousands of games."""

    def __init__(self, game: str = "ferme") -> None:
        super().__init__(LabPage(game))
