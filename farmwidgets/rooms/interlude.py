"""An interlude is a short activity that takes over a room's tablets. The game or lesson waits, and the history omits it."""

from farmwidgets.rooms.room import Room
from farmwidgets.rooms.roster import Pupil
from farmwidgets.rooms.states import GuideReport
from farmwidgets.ui.link import Link
from farmwidgets.ui.page import Page


class Interlude:
    """The base class of every interlude. It is made from `room.settings.interlude`, whose "kind" names its class."""

    def __init__(self, room: Room) -> None:
        self.room, self.settings = room, room.settings.interlude

    def page(self, link: Link, pupil: Pupil) -> Page:
        """Return a new page for one of this pupil's tabs."""
        raise NotImplementedError

    def report(self) -> GuideReport:
        """Return what the dashboard shows."""
        raise NotImplementedError
