"""A class's hand-ins for one assignment, played or marked again, in the form that reports are made from."""

import time
import zlib
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from farmwidgets import games
from farmwidgets.analysis import reviews
from farmwidgets.analysis.reviews import Review
from farmwidgets.assignments import lesson_work
from farmwidgets.assignments.assignment import Assignment
from farmwidgets.assignments.hand_in import HandIn, Unreadable
from farmwidgets.assignments.states import HandInRow
from farmwidgets.classes.class_work import ClassWork
from farmwidgets.classes.exports import Results
from farmwidgets.classes.standings import Names
from farmwidgets.core.errors import FarmError
from farmwidgets.core.match import Match
from farmwidgets.core.plain_text import bare
from farmwidgets.i18n import Message, say
from farmwidgets.lessons.lesson import Lesson, Step
from farmwidgets.lessons.records.results import Result
from farmwidgets.lessons.screens.identity import digest
from farmwidgets.lessons.screens.settings import TeacherSettings, Version
from farmwidgets.lessons.screens.tries import RIGHT
from farmwidgets.playing import handed_game
from farmwidgets.playing.handed_game import PUPIL
from farmwidgets.ui.states import Json

MOST_PUPILS = 200


@dataclass
class HandedInPupil:
    hand_in: HandIn
    read: Any  # their table, or their record
    name: str = ""  # numbered if another has the same
    farm_number: int = 0
    connections: int = 0  # nobody is connected to an assignment


def _id_of(hand_in: HandIn) -> int:
    """The name counts, so that handing in a neighbour's work under one's own does not replace theirs."""
    return zlib.crc32(f"{hand_in.sitting} {hand_in.name}".encode()) + 1


class HandIns(ABC):
    """All the hand-ins for one assignment."""

    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.label, self.hides_names = "", False
        self.pupils: dict[int, HandedInPupil] = {}
        self.released = False  # whether it is a test whose marks have been released
        # The hand-ins that came after that, from pupils who had a mark.
        self.later: dict[int, HandedInPupil] = {}
        self.late_marks: list[int] = []  # the pupils whose first hand-in came after that
        self.earliest = 0.0  # no work on it can be older
        self.received: dict[str, float] = {}  # by the pupil's id

    @abstractmethod
    def _read(self, id: int, hand_in: HandIn) -> Any:
        """Raises, in any way, if the work cannot have been done."""

    @abstractmethod
    def results(self) -> Results: ...

    @abstractmethod
    def rows(self, names: Names) -> list[HandInRow]: ...

    def headline(self) -> Message | None:
        return None

    def add(self, hand_in: HandIn) -> str:
        """Take a hand-in, and return what became of it.

        It is "new", or "later" if it replaces the pupil's earlier one, or "known" if it adds nothing. Once a test's
        marks are released the earlier one stays as the mark, and a later one is kept beside it as "after_release".
        """
        if hand_in.assignment != self.assignment.id:
            raise FarmError("hand_in.foreign")
        known = self.later.get(id := _id_of(hand_in)) or self.pupils.get(id)
        if known and (known.hand_in == hand_in or known.hand_in.progress > hand_in.progress):
            return "known"
        if known and self.released and known.hand_in.work == hand_in.work:
            return "known"
        if not known and len(self.pupils) >= MOST_PUPILS:
            raise FarmError("hand_in.too_many", most=MOST_PUPILS)
        pupil = self._pupil(id, hand_in)
        is_too_late = known is not None and self.released
        (self.later if is_too_late else self.pupils)[id] = pupil
        self._changed()
        return "after_release" if is_too_late else "later" if known else "new"

    def receive(self, hand_in: HandIn) -> str:
        """Add a hand-in that has only just reached the teacher, and note when it came."""
        id = _id_of(hand_in)
        is_late = id in self.late_marks and id in self.pupils and hand_in.assignment == self.assignment.id
        if is_late and hand_in.progress < self.pupils[id].hand_in.progress:
            return self._put_first(id, hand_in)
        outcome = self.add(hand_in)
        if outcome == "new" and self.released:
            self.late_marks.append(id)
        if outcome in ("new", "later"):
            self.received[str(id)] = time.time()
        return outcome

    def _put_first(self, id: int, hand_in: HandIn) -> str:
        """Make an earlier hand-in the mark, so that the order in which late ones are pasted does not matter."""
        earlier = self._pupil(id, hand_in)
        self.later.setdefault(id, self.pupils[id])
        self.pupils[id] = earlier
        self._changed()
        return "after_release"

    def _pupil(self, id: int, hand_in: HandIn) -> HandedInPupil:
        try:
            hand_in.text.encode()  # JSON can spell what is not text
            return HandedInPupil(hand_in, self._read(id, hand_in))
        except Exception:  # anything may be in a stranger's input
            raise FarmError("hand_in.impossible") from None

    def count_later(self, id: int) -> None:
        """Make a pupil's later hand-in their mark, in place of the earlier one."""
        if id in self.later:
            self.pupils[id] = self.later.pop(id)
            self._forget_lateness(id)
            self._changed()

    def texts(self) -> list[str]:
        """Return every hand-in. Those that count come first, so adding them in this order gives the same marks."""
        return [pupil.hand_in.text for pupil in [*self.pupils.values(), *self.later.values()]]

    def add_sound(self, found: Iterable[HandIn | Unreadable]) -> None:
        """Add the hand-ins that can be read, and skip the others without a word."""
        for one in found:
            with suppress(FarmError):
                if isinstance(one, HandIn):
                    self.add(one)

    def remove(self, id: int) -> None:
        self.pupils.pop(id, None)
        self.later.pop(id, None)
        self.received.pop(str(id), None)
        self._forget_lateness(id)
        self._changed()

    def _forget_lateness(self, id: int) -> None:
        self.late_marks[:] = [other for other in self.late_marks if other != id]

    def _changed(self) -> None:
        seen: Counter[str] = Counter()
        for number, pupil in enumerate(self.pupils.values(), 1):
            name = pupil.hand_in.name
            seen[bare(name)] += 1
            count = seen[bare(name)]
            pupil.farm_number, pupil.name = number, name if count == 1 else f"{name} ({count})"
        for id, later in self.later.items():
            later.farm_number, later.name = self.pupils[id].farm_number, self.pupils[id].name

    def cautions(self, names: Names) -> list[Message]:
        """Hand-ins that may be one pupil's, or one pupil's work. Only the teacher can tell."""
        groups: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        late = {pupil.hand_in.sitting for id, pupil in self.pupils.items() if id in self.late_marks}
        for id, pupil in self.pupils.items():
            groups["same_name", bare(pupil.hand_in.name)].append(names[id])
            sitting = pupil.hand_in.sitting
            groups["renamed_late" if sitting in late else "same_sitting", sitting].append(names[id])
        return [say(f"hand_in.{kind}", names=alike) for (kind, _), alike in groups.items() if len(alike) > 1]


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
    def __init__(self, assignment: Assignment) -> None:
        super().__init__(assignment)
        self.game = games.of(assignment.layout)

    def _read(self, id: int, hand_in: HandIn) -> HandedTable:
        return HandedTable(id, handed_game.replay(self.assignment.new_match(hand_in.name), hand_in.work))

    def results(self) -> list[HandedTable]:
        return [pupil.read for pupil in self.pupils.values()]

    def _changed(self) -> None:
        """Rank the pupils again.

        A race is ranked against its robot. Scores are ranked across the class, which had the same dice.
        """
        super()._changed()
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
        return [self._row(id, names[id], pupil.read) for id, pupil in self.pupils.items()]

    def _row(self, id: int, name: str, table: HandedTable) -> HandInRow:
        is_race = self.game.aim.is_chance
        if table.place is None:
            result = say("hand_in.unfinished", score=table.match.scores[PUPIL])
        elif is_race:
            result = say("hand_in.won" if table.place == 1 else "hand_in.lost")
        else:
            result = say("hand_in.score", count=table.match.scores[PUPIL])
        rank = None if is_race else table.place
        return {
            "id": id,
            "name": name,
            "is_whole": table.place is not None,
            "result": result,
            "rank": rank,
            "later": None,
        }


def _marks(found: list[Result], is_released: bool) -> Message:
    """Return the words that sum up a hand-in."""
    for result in found:
        if headline := result.step.screen.headline(result):
            return headline
    if not is_released and any(result.step.screen.hides_marks for result in found):
        return say("hand_in.answered", count=sum(bool(result.tries) for result in found), asked=len(found))
    outcomes = [result.outcome for result in found if result.step.screen.is_marked]
    right, first = sum(outcome in RIGHT for outcome in outcomes), outcomes.count("first")
    key = "hand_in.right" if first == right else "hand_in.right_later"
    return say(key, count=right, asked=len(outcomes), first=first)


class _LaterHandIns:
    """The class as its later hand-ins show it. Only the pupils who have one are in it."""

    def __init__(self, hand_ins: HandIns) -> None:
        self._hand_ins, self.label, self.pupils = hand_ins, hand_ins.label, hand_ins.later

    @property
    def hides_names(self) -> bool:
        return self._hand_ins.hides_names


class _HandedWork(ClassWork):
    """A class's handed-in work. A verdict on a written answer is kept by its words, so a rewritten one has none."""

    def __init__(self, hand_ins: "LessonHandIns", lesson: Lesson) -> None:
        super().__init__(hand_ins, lesson, lambda id: hand_ins.pupils[id].read)
        self.hand_ins, self.verdicts, self.settings = (
            hand_ins,
            hand_ins.verdicts,
            TeacherSettings(released=hand_ins.released),
        )
        for pupil, step in self._written():
            work = self.of(pupil)
            if verdict := self.verdicts.get(self._key(pupil, step)):
                work.record = work.with_data(step, work.data(step) | verdict)
        if hand_ins.later:
            self.later = ClassWork(_LaterHandIns(hand_ins), lesson, lambda id: hand_ins.later[id].read)

    def is_absent(self, pupil: int) -> bool:
        """A pupil who has handed in is not absent, even if they have answered nothing."""
        return False

    def time_span(self, pupil: int) -> tuple[float, float] | None:
        received = self.hand_ins.received.get(str(pupil))
        return (self.hand_ins.earliest, received) if received else None

    def _written(self) -> list[tuple[int, Step]]:
        steps = [step for step in self.lesson.steps if step.screen.is_marked_by_teacher]
        return [(pupil, step) for step in steps for pupil in self.room.pupils]

    def _key(self, pupil: int, step: Step) -> str:
        return digest([pupil, step.identity.id or step.identity.en, self.of(pupil).data(step)["text"]])

    def judge(self, pupil: int, screen: int, **verdict: Any) -> None:
        super().judge(pupil, screen, **verdict)
        key = self._key(pupil, self.lesson.steps[screen - 1])
        self.verdicts[key] = self.verdicts.get(key, {}) | verdict


class LessonHandIns(HandIns):
    def __init__(
        self, assignment: Assignment, folder: Path, verdicts: dict[str, Json], released: bool
    ) -> None:
        """Start with no hand-ins. The teacher's marks on written answers are added to `verdicts`."""
        super().__init__(assignment)
        self.verdicts, self.released = verdicts, released
        self._restoring = lesson_work.Restoring(assignment.lesson(folder))
        self._work: ClassWork | None = None
        self._outdated: set[int] = set()  # the pupils with work on screens that have gone

    def _read(self, id: int, hand_in: HandIn) -> Any:
        record, gone = self._restoring.record(hand_in.work, Version(key=hand_in.sitting))
        self._outdated.discard(id)
        if gone:
            self._outdated.add(id)
        return record

    def _changed(self) -> None:
        super()._changed()
        self._work = None

    def results(self) -> ClassWork:
        self._work = self._work or _HandedWork(self, self._restoring.outline)
        return self._work

    def cautions(self, names: Names) -> list[Message]:
        outdated = [names[id] for id in self.pupils if id in self._outdated]
        concerned = {
            "outdated": outdated,
            "late_mark": [names[id] for id in self.pupils if id in self.late_marks],
            "not_counted": [names[id] for id in self.later],
        }
        own = [say(f"hand_in.{kind}", names=pupils) for kind, pupils in concerned.items() if pupils]
        return super().cautions(names) + own

    def rows(self, names: Names) -> list[HandInRow]:
        work, rows = self.results(), list[HandInRow]()
        later = work.later.results() if work.later else {}
        for id, found in work.results().items():
            is_whole = all(work.of(id).done(result.step) for result in found)
            result = _marks(found, self.released)
            rows.append(
                {
                    "id": id,
                    "name": names[id],
                    "is_whole": is_whole,
                    "result": result,
                    "rank": None,
                    "later": _marks(later[id], True) if id in later else None,
                }
            )
        return rows
