"""Marks hand-ins into the teacher's book, and marks them again when the site corrects a key."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from farmwidgets import games
from farmwidgets.assignments import hand_in
from farmwidgets.assignments.assignment import Assignment
from farmwidgets.assignments.hand_in import HandIn
from farmwidgets.assignments.known_editions import KnownEditions
from farmwidgets.classes import activities, counting, kept_work
from farmwidgets.classes.book import GUESS, LOCAL, Book, until_changed
from farmwidgets.classes.kept_work import KeptMark, KeptWork, Signature, UnreadWork
from farmwidgets.core.errors import FarmError
from farmwidgets.core.match import Match
from farmwidgets.i18n import LANGUAGES
from farmwidgets.lessons.practice import attempts, drawing
from farmwidgets.lessons.practice.family import course_families
from farmwidgets.lessons.records import outline, results
from farmwidgets.lessons.records.work import Work
from farmwidgets.lessons.screens.identity import digest
from farmwidgets.lessons.screens.settings import version_of
from farmwidgets.playing import handed_game
from farmwidgets.playing.handed_game import PUPIL
from farmwidgets.ui.states import Json

MOST_PUPILS = 400  # in one assignment
MOST_HAND_INS = 5 * MOST_PUPILS


def assignment_of(book: Book, id: str) -> Assignment:
    return replace(Assignment.from_link(activities.kept(book, id)["address"]), due=activities.due(book, id))


def _signature(one: HandIn) -> Signature:
    return Signature(one.pupil or one.sitting, one.name, one.sitting, one.progress, one.time)


def replayed(assignment: Assignment, one: HandIn) -> Match:
    return handed_game.replay(assignment.new_match(one.name), one.work)


@until_changed
def _marked_elsewhere(book: Book, site: str) -> list[str]:
    return [
        id
        for id, about in reversed(activities.in_order(book).items())
        if about["address"] and not about["is_game"]
        if book.folder(f"unread/{id}")
        or any(kept["site"] != site for kept in kept_work.of_activity(book, id).values())
    ]


class Marker:
    """`site` names the version of the site, so that work which another version marked can be found."""

    def __init__(self, book: Book, folder: Path, site: str = "") -> None:
        self.book, self.folder, self.site = book, folder, site
        self._latest: KnownEditions | None = None

    def close(self) -> None:
        if self._latest:
            self._latest.close()
        self._latest = None

    def _editions(self, assignment: Assignment) -> KnownEditions:
        if self._latest is None or self._latest.id != assignment.id:
            self.close()
            self._latest = KnownEditions(self.book, assignment, self.folder)
        return self._latest

    def learn(
        self, assignment: Assignment, made: float, is_copy: bool = False, may_be_gone: bool = False
    ) -> None:
        """Add an assignment to the book. Raises FarmError if the site lacks its lesson, unless that `may_be_gone`."""
        kept_outline, out_of = "", None
        if assignment.is_game:
            _ = assignment.layout
        elif lesson := (found := self._editions(assignment)).current:
            kept_outline = activities.keep_outline(self.book, outline.of(lesson))
            out_of = results.usual_out_of(lesson)
        elif found.fault and not may_be_gone:
            raise found.fault
        about: activities.KeptActivity = {
            "name": assignment.activity,
            "title": {lang: assignment.title(self.folder, lang) for lang in LANGUAGES},
            "is_game": assignment.is_game,
            "made": made,
            "is_copy": is_copy,
            "address": replace(assignment, released=False, due="", level="").address,
            "room": "",
            "room_name": "",
            "outline": kept_outline,
            "out_of": out_of,
        }
        activities.add(self.book, assignment.id, about)
        self.book.set("due", assignment.id, assignment.due or None, GUESS if is_copy else None)

    def add(self, one: HandIn) -> str:
        """Mark a hand-in and keep it. Returns what became of it, or raises FarmError if it is not kept as a mark.

        It is "new", or "later" if it replaces the pupil's earlier one, or "known" if it changes nothing. Once a test's
        marks are released the earlier one stays as the mark, and a later one is kept beside it as "after_release".
        """
        book, activity, id = self.book, one.assignment, digest(list(one))
        if not book.get("activity", activity, {}).get("address"):
            raise FarmError("hand_in.foreign")
        if id in (pieces := kept_work.of_activity(book, activity)):
            return "known"
        signature = _signature(one)
        signers = {kept["signer"] for kept in pieces.values()}
        if len(signers | {signature.signer}) > MOST_PUPILS or len(pieces) >= MOST_HAND_INS:
            raise FarmError("hand_in.too_many", most=MOST_PUPILS)
        kept_work.add(book, activity, id, signature, *self._marked(one), self.site)
        if signature.signer not in signers:
            return "new"
        counted = counting.of_signer(book, activity, signature.signer)
        if counted.later and id in (counted.id, counted.later[0]):
            return "after_release"
        return "later" if id == counted.id else "known"

    def _marked(self, one: HandIn) -> tuple[KeptMark, Json]:
        assignment = assignment_of(self.book, one.assignment)
        try:
            one.text.encode()  # JSON can spell what is not text
            found = self._game(assignment, one) if assignment.is_game else self._lesson(assignment, one)
        except Exception:  # anything may be in a stranger's input
            raise FarmError("hand_in.impossible") from None
        if found is None:
            self.keep_unread(one)
            raise FarmError("hand_in.lesson_gone")
        return found

    def keep_unread(self, one: HandIn) -> None:
        """Keep a hand-in that cannot be marked today. It is tried again with each new version of the site."""
        unread: UnreadWork = {"signer": _signature(one).signer, "name": one.name, "text": one.text}
        self.book.set(f"unread/{one.assignment}", digest(one.text), unread)

    def _game(self, assignment: Assignment, one: HandIn) -> tuple[KeptMark, Json]:
        match = replayed(assignment, one)
        is_over = match.finished or bool(games.of(match.layout).finishers(match.position))
        return kept_work.game_mark(match.scores[PUPIL], is_over), {"text": one.text}

    def _lesson(self, assignment: Assignment, one: HandIn) -> tuple[KeptMark, Json] | None:
        known = self._editions(assignment)
        if (edition := known.done_in(one)) is None:
            return None
        record, gone, unmarked = edition.restoring.restored(one.work, version_of(one.sitting))
        if gone and known.current is None:
            return None
        if (own := Work(edition.lesson, record)).damaged:
            raise ValueError("not a lesson's work")
        mark = kept_work.lesson_mark(
            self.book, own, edition.outline, unmarked, bool(gone) or one.edition not in ("", edition.name)
        )
        return mark, {"text": one.text, "screens": kept_work.screens_of(own), "unmarked": unmarked}

    def unchecked(self) -> list[str]:
        """Return the assignments whose keys this version of the site may have corrected, the newest first."""
        found = _marked_elsewhere(self.book, self.site)
        return [id for id in found if self.book.get(LOCAL, f"checked.{id}") != self.site]

    def checking(self, activity: str) -> Iterator[None]:
        """Apply today's keys to an assignment's work, one piece at a step. Its large folder must be loaded."""
        book, assignment = self.book, assignment_of(self.book, activity)
        for id in [*kept_work.of_activity(book, activity)]:
            if (kept := kept_work.of_activity(book, activity).get(id)) and kept["site"] != self.site:
                self._check(assignment, id, kept)
                yield
        for name, unread in [*book.folder(f"unread/{activity}").items()]:
            for one in hand_in.sound_in(unread["text"]):
                with suppress(FarmError):
                    self.add(one)
                    book.erase(f"unread/{activity}", name)
            yield

    def _check(self, assignment: Assignment, id: str, kept: KeptWork) -> None:
        known, details = self._editions(assignment), kept_work.details_of(self.book, assignment.id, kept)
        if not (details and known.current and (edition := known.updated(kept["outline"]))):
            return
        families, screens = course_families() | known.current.families, []
        for screen in details["screens"]:
            if made := attempts.in_data(screen and screen[0]):
                made = [drawing.corrected(attempt, families.get(attempt["family"])) for attempt in made]
                screen = [screen[0] | {"attempts": made}, screen[1]]
            screens.append(screen)
        if screens == details["screens"] and edition.outline == kept["outline"]:
            return
        if not (own := Work(edition.lesson, kept_work.record_of(screens, edition.lesson))).damaged:
            mark = kept_work.lesson_mark(
                self.book, own, edition.outline, details["unmarked"], kept["is_outdated"]
            )
            kept_work.mark_again(
                self.book, assignment.id, id, mark, details | {"screens": screens}, self.site
            )
