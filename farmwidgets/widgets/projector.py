"""The projector view, as a widget."""

from farmwidgets.playing.layouts import LayoutChoice
from farmwidgets.playing.projector import ProjectorPage
from farmwidgets.widgets.base import PageWidget


class Projector(PageWidget):
    """Big dice and the market, for a class that plays on paper."""

    def __init__(self) -> None:
        super().__init__(ProjectorPage(LayoutChoice.served()))
