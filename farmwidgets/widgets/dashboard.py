"""The teacher's dashboard, as a widget."""

from farmwidgets.ui.page import Page
from farmwidgets.widgets.base import PageWidget


class _Elsewhere(Page):
    view = "dashboard"


class Dashboard(PageWidget):
    """A class's room. Rooms live in the server, so the browser talks to it and not to this kernel."""

    def __init__(self) -> None:
        super().__init__(_Elsewhere())
