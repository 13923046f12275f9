"""One activity's work from the teacher's book, in the form that reports are made from."""

import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from farmwidgets import games
from farmwidgets.analysis import reviews
from farmwidgets.analysis.reviews import Review
from farmwidgets.assignments import hand_in, marking
from farmwidgets.assignments.states import HandInRow
from farmwidgets.classes import activities, kept_work, names, register
from farmwidgets.classes.book import WORK, Book
from farmwidgets.classes.class_work import ClassWork
from farmwidgets.classes.counting import Counted
from farmwidgets.classes.exports import Results
from farmwidgets.classes.kept_work import KeptWork
from farmwidgets.classes.standings import Names
from farmwidgets.core.errors import FarmError
from farmwidgets.core.match import Match
from farmwidgets.i18n import Message, say
from farmwidgets.lessons.lesson import Step
from farmwidgets.lessons.records import editions, outline
from farmwidgets.lessons.records.results import Result, counts_marks, score
from farmwidgets.lessons.screens.identity import digest
from farmwidgets.lessons.screens.settings import TeacherSettings
from farmwidgets.lessons.screens.tries import RIGHT
from farmwidgets.playing.handed_game import PUPIL
from farmwidgets.ui.states import Json

VERDICTS = ("mark", "picked")  # on a written answer


@dataclass
class HandedInPupil:
    counted: Counted
    work: KeptWork
    name: str  # the register's, or else as it was typed. It is numbered if another has the same
    farm_number: int
    connections: int = 0  # nobody is connected to an assignment


def _id_of(kept: KeptWork) -> int:
    return zlib.crc32(f"{kept['sitting']} {kept['name']}".encode()) + 1


def names_of(book: Book, counted: Sequence[Counted]) -> list[str]:
    known = register.pupils(book)
    return names.numbered(
        known[one.pupil].name if one.pupil in known else one.work["name"] for one in counted
    )


class HandIns:
    """The work that counts in one activity. This base class has only the marks, which is all that a room's game keeps."""

    def __init__(self, book: Book, activity: str, counted: Sequence[Counted]) -> None:
        self.book, self.activity = book, activity
        self.label, self.hides_names = "", False
        self.released = activity in book.folder("released") or bool(activities.kept(book, activity)["room"])
        listed = enumerate(zip(counted, names_of(book, counted), strict=True), 1)
        self.pupils = {
            _id_of(one.work): HandedInPupil(one, one.work, name, number) for number, (one, name) in listed
        }

    def results(self) -> Results:
        raise FarmError("hand_in.none_yet")

    def headline(self) -> Message | None:
        return None

    def _row(self, id: int, names: Names, result: Message) -> HandInRow:
        counted = self.pupils[id].counted
        return {
            "id": id,
            "name": names[id],
            "is_whole": counted.work["is_whole"],
            "is_late": counted.is_late,
            "result": result,
            "rank": None,
            "later": None,
        }

    def rows(self, names: Names) -> list[HandInRow]:
        return [
            self._row(id, names, say("hand_in.score", count=one.work["score"]))
            for id, one in self.pupils.items()
        ]

    def cautions(self, names: Names) -> list[Message]:
        """Return what only the teacher can judge, such as hand-ins that may be one pupil's."""
        groups: defaultdict[tuple[str, Any], list[str]] = defaultdict(list)
        late = {pupil.work["sitting"] for pupil in self.pupils.values() if pupil.counted.is_after_release}
        for id, pupil in self.pupils.items():
            own, sitting = pupil.counted, pupil.work["sitting"]
            groups["renamed_late" if sitting in late else "same_sitting", sitting].append(names[id])
            facts = {
                "outdated": own.work["is_outdated"],
                "late_mark": own.is_after_release,
                "not_counted": own.later,
                "started_again": own.sittings > 1 and not own.later,
            }
            for kind in (kind for kind, is_so in facts.items() if is_so):
                groups[kind, None].append(names[id])
        found = [
            *self._namesakes(names),
            *((kind, own) for (kind, key), own in groups.items() if len(own) > bool(key)),
        ]
        unread = len(self.book.folder(f"unread/{self.activity}"))
        return [say(f"hand_in.{kind}", names=own) for kind, own in found] + [
            say("hand_in.unread", count=unread)
        ] * bool(unread)

    def _namesakes(self, shown: Names) -> Iterator[tuple[str, list[str]]]:
        """Namesakes whom the teacher has told apart need no caution."""
        alike: defaultdict[tuple[str, ...], list[int]] = defaultdict(list)
        for id, pupil in self.pupils.items():
            alike[names.words_of(pupil.work["name"])].append(id)
        for ids in alike.values():
            if len(ids) > 1 and not all(self.pupils[id].counted.pupil for id in ids):
                yield "same_name", [shown[id] for id in ids]


class HandedTable:
    """One pupil's game against the robot."""

    def __init__(self, pupil: int, match: Match) -> None:
        self.match = match
        self.seats: list[int | None] = [pupil, None]
        self.reviews: dict[int, Review] = {}
        self.place: int | None = None

    def rank(self, seat: int) -> int | None:
        return self.place if seat == PUPIL else None

    def history(self) -> dict[int, list[int]]:
        return {position.turn: position.scores for position in self.match.timeline.positions}

    def robot_moves(self) -> list[int]:
        return [0, 0]  # no robot stands in for a pupil


class GameHandIns(HandIns):
    def __init__(
        self, book: Book, activity: str, counted: Sequence[Counted], played: dict[str, HandedTable]
    ) -> None:
        """`played` has the games that were replayed before, with their reviews. It gains the others."""
        super().__init__(book, activity, counted)
        assignment = marking.assignment_of(book, activity)
        self.game, self.tables = games.of(assignment.layout), dict[int, HandedTable]()
        for id, pupil in self.pupils.items():
            if pupil.counted.id not in played:
                [one] = hand_in.sound_in(_details(self, pupil.work)["text"])
                played[pupil.counted.id] = HandedTable(id, marking.replayed(assignment, one))
            self.tables[id] = played[pupil.counted.id]
        self._rank()

    def results(self) -> list[HandedTable]:
        return list(self.tables.values())

    def _rank(self) -> None:
        """A race is ranked against its robot. Scores are ranked across the class, which had the same dice."""
        finals = [table.match.scores[PUPIL] for table in self.results() if table.match.finished]
        for table in self.results():
            match = table.match
            if finishers := self.game.finishers(match.position):
                table.place = 1 if finishers[0] == PUPIL else 2
            elif match.finished:
                table.place = 1 + sum(score > match.scores[PUPIL] for score in finals)

    def headline(self) -> Message | None:
        places = [table.place for table in self.results() if table.place]
        is_race = self.game.aim.is_chance
        return say("hand_in.winners", won=places.count(1), count=len(places)) if is_race and places else None

    def _unreviewed(self) -> list[HandedTable]:
        """Return the games still to review. An unfinished one is left out, since its figures would be forecasts."""
        return [table for table in self.results() if self.game.coach and table.place and not table.reviews]

    @property
    def share_reviewed(self) -> float:
        return 1 - len(self._unreviewed()) / max(sum(bool(table.place) for table in self.results()), 1)

    def reviewing(self) -> Iterator[None]:
        while waiting := self._unreviewed():
            for found in reviews.reviewing(waiting[0].match, PUPIL):
                if isinstance(found, Review):
                    waiting[0].reviews[PUPIL] = found
                yield

    def rows(self, names: Names) -> list[HandInRow]:
        is_race = self.game.aim.is_chance
        return [
            {**self._row(id, names, self._result(table)), "rank": None if is_race else table.place}
            for id, table in self.tables.items()
        ]

    def _result(self, table: HandedTable) -> Message:
        if table.place is None:
            return say("hand_in.unfinished", score=table.match.scores[PUPIL])
        if self.game.aim.is_chance:
            return say("hand_in.won" if table.place == 1 else "hand_in.lost")
        return say("hand_in.score", count=table.match.scores[PUPIL])


def _details(hand_ins: HandIns, kept: KeptWork) -> Json:
    details = kept_work.details_of(hand_ins.book, hand_ins.activity, kept)
    assert details is not None  # `hand_ins_of` has checked
    return details


def _marks(found: list[Result], asked: int, is_released: bool) -> Message:
    """Return the words that sum up a hand-in, whose lesson had `asked` marked questions."""
    for result in found:
        has_all_the_marks = result.step.screen.score(result)[1] == asked
        if has_all_the_marks and (headline := result.step.screen.headline(result)):
            return headline
    if not is_released and any(result.step.screen.hides_marks for result in found):
        questions = len(found) if counts_marks(found) else asked
        return say("hand_in.answered", count=sum(bool(result.tries) for result in found), asked=questions)
    if counts_marks(found):
        return say("parts.score", count=score(found)[0], out_of=asked)
    outcomes = [result.outcome for result in found if result.step.screen.is_marked]
    right, first = sum(outcome in RIGHT for outcome in outcomes), outcomes.count("first")
    return say(
        "hand_in.right" if first == right else "hand_in.right_later", count=right, asked=asked, first=first
    )


class _LaterHandIns:
    """The class as its later hand-ins show it. Only the pupils who have one are in it."""

    def __init__(self, hand_ins: HandIns) -> None:
        self._hand_ins, self.label = hand_ins, hand_ins.label
        self.pupils = {
            id: HandedInPupil(pupil.counted, pupil.counted.later[1], pupil.name, pupil.farm_number)
            for id, pupil in hand_ins.pupils.items()
            if pupil.counted.later
        }

    @property
    def hides_names(self) -> bool:
        return self._hand_ins.hides_names


class _HandedWork(ClassWork):
    """A class's handed-in work. A verdict on a written answer is kept by its words, so a rewritten one has none."""

    def __init__(self, hand_ins: HandIns) -> None:
        later = _LaterHandIns(hand_ins)
        pieces = sorted(
            (one.work for one in [*hand_ins.pupils.values(), *later.pupils.values()]),
            key=lambda kept: -kept["received"],
        )
        stored = {kept["outline"]: None for kept in pieces}
        lessons = {name: outline.lesson(activities.outline(hand_ins.book, name) or {}) for name in stored}
        lesson = editions.joined(list(lessons.values()))

        def record(kept: KeptWork) -> Json:
            return kept_work.record_of(_details(hand_ins, kept)["screens"], lessons[kept["outline"]])

        super().__init__(hand_ins, lesson, lambda id: record(hand_ins.pupils[id].work))
        self.book, self.activity = hand_ins.book, hand_ins.activity
        self.settings = TeacherSettings(released=hand_ins.released)
        if later.pupils:
            self.later = ClassWork(later, lesson, lambda id: record(later.pupils[id].work))

    def is_absent(self, pupil: int) -> bool:
        """A pupil who has handed in is not absent, even if they have answered nothing."""
        return False

    def _key(self, pupil: int, step: Step) -> str:
        return digest([pupil, step.identity.id or step.identity.en, self.of(pupil).data(step)["text"]])

    def show_verdicts(self) -> None:
        """Bring the written answers up to date with the book, which another tab may have changed."""
        for step in (step for step in self.lesson.steps if step.screen.is_marked_by_teacher):
            for pupil, work in self.works().items():
                data, key = work.data(step), self._key(pupil, step)
                verdict = {
                    field: self.book.get(f"verdict.{field}/{self.activity}", key, data[field])
                    for field in VERDICTS
                }
                if data | verdict != data:
                    work.record = work.with_data(step, data | verdict)

    def judge(self, pupil: int, screen: int, **verdict: Any) -> None:
        super().judge(pupil, screen, **verdict)
        for field, value in verdict.items():
            self.book.set(
                f"verdict.{field}/{self.activity}", self._key(pupil, self.lesson.steps[screen - 1]), value
            )


class LessonHandIns(HandIns):
    def __init__(self, book: Book, activity: str, counted: Sequence[Counted]) -> None:
        super().__init__(book, activity, counted)
        self._work = _HandedWork(self)

    def results(self) -> ClassWork:
        self._work.show_verdicts()
        return self._work

    def rows(self, names: Names) -> list[HandInRow]:
        work, rows = self.results(), list[HandInRow]()
        later = work.later.results() if work.later else {}
        for id, found in work.results().items():
            own = self.pupils[id].counted
            rows.append(row := self._row(id, names, _marks(found, own.work["out_of"] or 0, self.released)))
            if own.later:
                row["later"] = _marks(later[id], own.later[1]["out_of"] or 0, True)
        return rows


def hand_ins_of(
    book: Book, activity: str, counted: Sequence[Counted], played: dict[str, HandedTable]
) -> HandIns:
    """Return the report's form of this work. The activity's large folder must be loaded."""
    about, loaded = activities.kept(book, activity), book.folder(f"{WORK}/{activity}")
    pieces = [piece for one in counted for piece in [one.work, *(one.later or ())[1:]]]
    if (
        not counted
        or any(piece["details"] not in loaded for piece in pieces)
        or (about["is_game"] and about["room"])
    ):
        return HandIns(book, activity, counted)
    return (
        GameHandIns(book, activity, counted, played)
        if about["is_game"]
        else LessonHandIns(book, activity, counted)
    )
