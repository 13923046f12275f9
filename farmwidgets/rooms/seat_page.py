"""One pupil's seat at a room's table."""

import zlib
from collections.abc import Iterator, Sequence
from typing import Any

from farmwidgets import games
from farmwidgets.analysis.reviews import Review
from farmwidgets.classes.standings import is_left_to_robot, pupil_names
from farmwidgets.core.contract import Turns
from farmwidgets.core.errors import IllegalMove
from farmwidgets.core.game import move_of
from farmwidgets.i18n import Message, say, translate
from farmwidgets.playing.coached_page import CoachedPage
from farmwidgets.playing.states import Charts, Standings
from farmwidgets.playing.story import count_faces
from farmwidgets.rooms import pace
from farmwidgets.rooms.reviewer import Reviewer
from farmwidgets.rooms.room import Room
from farmwidgets.rooms.states import SeatState
from farmwidgets.rooms.table import RoomTable
from farmwidgets.ui import charts, sync
from farmwidgets.ui.link import Link
from farmwidgets.ui.scheduler import LOCK, Pause

POLL_SECONDS = 0.3


class SeatPage(CoachedPage):
    """A seat at a board that the whole table sees."""

    hints_allowed = False

    def __init__(self, link: Link, room: Room, table: RoomTable, seat: int, reviewer: Reviewer) -> None:
        self.room, self.table, self.own, self.reviewer = room, table, seat, reviewer
        super().__init__(link, table.match)

    def follow(self) -> None:
        """The room says when to look, which is less often than the match changes."""

    @property
    def mine(self) -> Sequence[int]:
        return [self.own]

    @property
    def at(self) -> str:
        """Others' moves do not change it, and neither does a restart of the server."""
        played = zlib.crc32(" ".join(self.table.round_moves(self.own)).encode())
        return f"{self.table.id}.{len(self.match.timeline.starts)}.{played}"

    @property
    def live(self) -> bool:
        return not self.room.settings.paused

    @property
    def own_name(self) -> str:
        return self.room.pupils[self.table.seats[self.own] or 0].name

    def names(self) -> list[str]:
        names = pupil_names(self.room, self.lang)
        shown = [
            self.own_name if seat == self.own else names[pupil] for seat, pupil in enumerate(self.table.seats)
        ]
        for winner in self.game.finishers(self.position)[:1]:
            if self.table.seats[winner] and is_left_to_robot(self.table, winner):
                shown[winner] = translate(self.lang, "room.robot_for", name=shown[winner])
        return shown

    def state(self) -> SeatState:
        left = pace.seconds_left(self.room, self.table) if self.own in self.table.waited_for else None
        return {
            **super().state(),
            "together": False,
            "rolled_for_you": self.table.shares_dice,
            "timer": None if left is None else (round(left, 1), self.room.settings.timer),
        }

    def prompt(self, names: list[str]) -> Message:
        return self.next_thing(names) if self.live or self.position.finished else say("room.paused")

    def next_thing(self, names: list[str]) -> Message:
        return super().prompt(names)

    def refusal(self) -> IllegalMove:
        return super().refusal() if self.live else IllegalMove("room.paused")

    def play(self, move: str) -> None:
        self.table.play([move])
        self.room.changed(self.table.watchers(self.own, turn_changed=not self.position.movers))

    def roll(self, faces: list[int]) -> None:
        """Typed faces are ignored: a room's dice are the server's."""
        self.table.roll()
        self.room.changed(self.table.seats)

    def undoer(self) -> int | None:
        allowed = self.live and not self.position.finished
        return self.own if allowed and self.table.round_moves(self.own) else None

    def undo(self, seat: int) -> None:
        was_over = not self.position.movers
        self.table.undo(seat)
        self.room.changed(self.table.watchers(self.own, turn_changed=was_over))

    def on_review(self, seat: int | None = None) -> None:
        if not (self.reviewing and self.reviewing.job.running):
            super().on_review(seat)

    def review(self, seat: int) -> Iterator[float | Review | Pause]:
        """The room's own review, so that it is the one on the dashboard. A robot's is worked out here."""
        while self.table.seats[seat]:
            with LOCK:
                share = self.reviewer.progress([self.table])
            if share is None:
                break
            yield share
            yield Pause(POLL_SECONDS)
        if seat in self.table.reviews:
            yield self.table.reviews[seat]
        else:
            yield from super().review(seat)


class SheetPage(SeatPage):
    """A seat with a sheet of its own, which it calls seat 0. It reads no other's moves, so a large class is quick."""

    def __init__(self, link: Link, room: Room, table: RoomTable, seat: int, reviewer: Reviewer) -> None:
        super().__init__(link, room, table, seat, reviewer)
        self._charts: tuple[Any, Charts] | None = None  # with what they were drawn for
        self._told: dict[str, list[list[tuple[int | None, str]]]] = {}  # each round's lines, by language

    @property
    def seat(self) -> int:
        return self.own

    @property
    def can_roll(self) -> bool:
        return False

    def names(self) -> list[str]:
        return [self.own_name]

    def standings(self, names: list[str]) -> Standings:
        score, rank = self.position.scores[self.own], self.table.rank(self.own)
        return {
            "seat": 0,
            "players": [{"name": self.own_name, "score": score, "mine": True}],
            "result": {"ranks": [rank], "scores": [score]} if rank else None,
        }

    def log(self) -> list[tuple[int | None, str]]:
        rounds = self._told.setdefault(self.lang, [])
        del rounds[-1:]  # the last may have gone on
        rounds += [self._round(begin, end) for begin, end in self.match.timeline.rounds()[len(rounds) :]]
        return [line for lines in rounds for line in lines]

    def _round(self, begin: int, end: int) -> list[tuple[int | None, str]]:
        moves, positions = self.match.timeline.moves, self.match.timeline.positions
        prefix = move_of(self.own, "")

        def told(index: int) -> str:
            return self.game.view.describe(positions[index], moves[index], positions[index + 1]).text(
                self.lang
            )

        own = [index for index in range(begin, end) if moves[index].startswith(prefix)]
        return [(None, told(begin)), *((0, told(index)) for index in own)]

    def charts(self, names: list[str]) -> Charts:
        history, timeline = self.table.history(), self.match.timeline
        moment = history, names, self.lang, timeline.rolls
        if self._charts is None or self._charts[0] != moment:
            scores = charts.class_chart(self.match.layout, history, {self.own: self.own_name})
            dice = charts.dice_chart(count_faces([timeline.moves[start] for start in timeline.starts]))
            self._charts = moment, sync.plain({"scores": scores, "dice": dice}, self.lang)
        return self._charts[1]

    def next_thing(self, names: list[str]) -> Message:
        position = self.position
        if rank := self.table.rank(self.own):
            key = "room.ranked_for_you" if is_left_to_robot(self.table, self.own) else "room.ranked"
            return say(key, score=position.scores[self.own], rank=rank, players=position.seats)
        return say("room.wait_roll") if position.chance else self.game.view.prompt(position, self.own)

    def on_review(self, seat: int | None = None) -> None:
        super().on_review(self.own)


_PAGES: dict[Turns, type[SeatPage]] = {"together": SheetPage, "in turn": SeatPage}


def seat_page(link: Link, room: Room, table: RoomTable, seat: int, reviewer: Reviewer) -> SeatPage:
    return _PAGES[games.of(table.match.layout).turns](link, room, table, seat, reviewer)
