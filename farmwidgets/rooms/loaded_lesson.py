"""A lesson as one room has it."""

from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.loading.opening import Loading
from farmwidgets.rooms.room import Room
from farmwidgets.rooms.room_work import RoomWork, stand_in_lesson


class LoadedLesson:
    """A room's lesson and the class's work on it.

    Its notebook is run once, so an edit does not change it under the class. A past lesson needs no notebook.
    """

    def __init__(self, room: Room, name: str, loading: Loading | None) -> None:
        self.room, self.name, self.loading = room, name, loading
        self._work: RoomWork | None = None

    @property
    def fault(self) -> FarmError | None:
        return self.loading.fault if self.loading else None

    @property
    def playable(self) -> bool:
        return bool(self.loading and self.loading.lesson)

    @property
    def work(self) -> RoomWork | None:
        """The class's work, or None while the notebook is running."""
        if self._work is None and not (self.loading and self.loading.pending):
            lesson = self.loading.lesson if self.loading else None
            self._work = RoomWork(self.room, self.name, lesson or stand_in_lesson(self.room, self.name))
            self._work.closed = lesson is None
            if lesson:
                self._work.keep_outline()
        return self._work

    def close(self) -> None:
        """End the notebook's process. The class's work can still be read."""
        if self._work:
            self._work.closed = True
        if self.loading:
            self.loading.close()
