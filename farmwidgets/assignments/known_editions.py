"""The editions of an assignment's lesson that a hand-in can be marked on."""

from pathlib import Path

from farmwidgets.assignments import lesson_work
from farmwidgets.assignments.assignment import Assignment
from farmwidgets.assignments.hand_in import HandIn
from farmwidgets.classes import activities, kept_work
from farmwidgets.classes.book import Book
from farmwidgets.core.errors import FarmError
from farmwidgets.lessons.lesson import Lesson
from farmwidgets.lessons.loading import opening
from farmwidgets.lessons.records import editions, outline


class Edition:
    """One edition of a lesson, with today's keys."""

    def __init__(self, book: Book, lesson: Lesson, name: str = "") -> None:
        """`name` is the edition's from before any key was corrected."""
        drawn, self.name = outline.of(lesson), name or lesson_work.edition(lesson)
        self.restoring, self.lesson = lesson_work.Restoring(lesson), outline.lesson(drawn)
        self.outline = activities.keep_outline(book, drawn)


class KnownEditions:
    """An assignment's lesson as the site has it today, and as the book remembers it."""

    def __init__(self, book: Book, assignment: Assignment, folder: Path) -> None:
        self.book, self.id = book, assignment.id
        self.current: Lesson | None = None
        self.fault: FarmError | None = None
        self._loading: opening.Loading | None = None
        self._made: dict[str, Edition] = {}
        try:
            self.current, self._loading = assignment.opened(folder)
        except FarmError as fault:
            self.fault = fault

    def close(self) -> None:
        if self._loading:
            self._loading.close()

    def stored(self, name: str) -> Lesson | None:
        found = activities.outline(self.book, name)
        return outline.lesson(found) if found else None

    def updated(self, name: str) -> Edition | None:
        """Return the edition that has this outline."""
        if name not in self._made and (earlier := self.stored(name)):
            lesson = editions.with_keys_of(earlier, self.current) if self.current else earlier
            self._made[name] = Edition(self.book, lesson, lesson_work.edition(earlier))
        return self._made.get(name)

    def done_in(self, one: HandIn) -> Edition | None:
        """Return the edition on which a hand-in was done. If the book never saw that one, it is today's."""
        if (key := f"edition {one.edition}") not in self._made and (found := self._named(one.edition)):
            self._made[key] = found
        return self._made.get(key)

    def _named(self, edition: str) -> Edition | None:
        if self.current and edition in ("", lesson_work.edition(self.current)):
            return Edition(self.book, self.current)
        as_set = activities.kept(self.book, self.id)["outline"]
        for name in {
            as_set,
            *(kept["outline"] for kept in kept_work.of_activity(self.book, self.id).values()),
        }:
            if (earlier := self.stored(name)) and lesson_work.edition(earlier) == edition:
                return self.updated(name)
        return Edition(self.book, self.current) if self.current else self.updated(as_set)
