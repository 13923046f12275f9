"""One pupil's seat at a room's table. It reads only its own moves, so a large class stays quick."""

import time
import zlib
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from farmwidgets.core.errors import FarmError, IllegalMove
from farmwidgets.core.game import move_of
from farmwidgets.games import part
from farmwidgets.i18n import Message, say
from farmwidgets.playing.coached_page import CoachedPage
from farmwidgets.playing.story import count_faces
from farmwidgets.reports.standings import pupil_names
from farmwidgets.rooms import pace
from farmwidgets.rooms.reviewer import Reviewer
from farmwidgets.rooms.room import Room
from farmwidgets.rooms.table import Table
from farmwidgets.ui import charts, sync
from farmwidgets.ui.page import LOCK, Json

POLL_SECONDS = 0.3


class SeatPage(CoachedPage):
    """Where all share the dice, the page knows only its own farm, and calls it seat 0."""

    hints_allowed = False

    def __init__(self, room: Room, table: Table, seat: int, reviewer: Reviewer) -> None:
        self.room, self.table, self.own, self.reviewer = room, table, seat, reviewer
        self.alone = table.match.layout.simultaneous
        self._charts: tuple[Any, Json] = (None, {})
        self._told: dict[str, list[list[tuple[int | None, str]]]] = {}
        super().__init__(table.match)

    def follow(self) -> None:
        """The room says when to look, which is less often than the match changes."""

    @property
    def mine(self) -> Sequence[int]:
        return [self.own]

    @property
    def seat(self) -> int:
        return self.own if self.alone else super().seat

    @property
    def at(self) -> str:
        """Others' moves do not change it, and neither does a restart of the server."""
        played = zlib.crc32(" ".join(self.table.round_moves(self.own)).encode())
        return f"{self.table.id}.{len(self.table.starts)}.{played}"

    @property
    def playable(self) -> bool:
        return super().playable and not self.room.settings.paused

    @property
    def can_roll(self) -> bool:
        return self.playable and bool(self.position.chance) and not self.alone

    def names(self) -> list[str]:
        own = self.room.pupils[self.table.seats[self.own] or 0].name
        if self.alone:
            return [own]
        names = pupil_names(self.room, self.lang)
        return [own if seat == self.own else names[pupil] for seat, pupil in enumerate(self.table.seats)]

    def standings(self, names: list[str]) -> Json:
        if not self.alone:
            return super().standings(names)
        score, rank = self.position.scores[self.own], self.table.rank(self.own)
        return {
            "seat": 0,
            "players": [{"name": names[0], "score": score, "mine": True}],
            "result": {"ranks": [rank], "scores": [score]} if rank else None,
        }

    def state(self) -> Json:
        left = pace.seconds_left(self.room, self.table) if self.own in pace.waited_for(self.table) else None
        return super().state() | {
            "simultaneous": False,
            "rolled_for_you": self.alone,
            "moves": None,
            "timer": None if left is None else [round(left, 1), self.room.settings.timer],
        }

    def rolls(self) -> int:
        return self.match._rolls

    def log(self) -> list[tuple[int | None, str]]:
        if not self.alone:
            return super().log()
        moves, states, prefix = self.match._moves, self.match._states, move_of(self.own, "")
        describe, rounds = part(self.match.game, "view").describe, self._told.setdefault(self.lang, [])
        del rounds[-1:]  # the last may have gone on
        for begin, end in list(pairwise([*self.table.starts, len(moves)]))[len(rounds) :]:
            told = [n for n in range(begin, end) if n == begin or moves[n].startswith(prefix)]
            rounds.append(
                [
                    (None if n == begin else 0, describe(states[n], moves[n], states[n + 1]).text(self.lang))
                    for n in told
                ]
            )
        return [line for lines in rounds for line in lines]

    def charts(self, names: list[str]) -> Json:
        if not self.alone:
            return super().charts(names)
        history = self.table.history()
        if self._charts[0] != (moment := (history, names, self.lang, self.rolls())):
            rolls = [self.match._moves[start] for start in self.table.starts]
            scores = charts.class_chart(self.match.layout, history, {self.own: names[0]})
            self._charts = (
                moment,
                sync.plain({"scores": scores, "dice": charts.dice_chart(count_faces(rolls))}, self.lang),
            )
        return dict(self._charts[1])

    def prompt(self, names: list[str]) -> Message:
        position = self.position
        if self.room.settings.paused and not position.finished:
            return say("room.paused")
        if not self.alone:
            return super().prompt(names)
        if position.finished:
            result = self.standings(names)["result"]
            return say(
                "room.ranked", score=result["scores"][0], rank=result["ranks"][0], players=position.seats
            )
        return (
            say("room.wait_roll")
            if position.chance
            else part(self.match.game, "view").prompt(position, self.own)
        )

    def _moved(self, finished_before: bool) -> None:
        """Where all share the dice, the others see nothing of a move until it ends the turn."""
        everyone = not self.alone or finished_before or not self.position.movers
        self.room.changed(self.table.seats if everyone else [self.table.seats[self.own]])

    def on_move(self, at: str, action: str) -> None:
        if self.room.settings.paused:
            raise IllegalMove("room.paused")
        super().on_move(at, action)

    def play(self, move: str) -> None:
        self.table.play([move])
        self._moved(False)

    def roll(self, faces: list[int]) -> None:
        """Typed faces are ignored: a room's dice are the server's."""
        self.table.roll()
        self._moved(False)

    def _undoer(self) -> int | None:
        allowed = not (self.room.settings.paused or self.position.finished)
        return self.own if allowed and self.table.round_moves(self.own) else None

    def undo(self, seat: int) -> None:
        finished = not self.position.movers
        self.table.undo(seat)
        self._moved(finished)

    def on_review(self, seat: int | None = None) -> None:
        if not (self.review and self.review[2].running):
            super().on_review(self.own if self.alone else seat)

    def reviewing(self, seat: int) -> Iterator[Any]:
        """The room's own review, so that it is the one on the dashboard. A robot's is worked out here."""
        while self.table.seats[seat]:
            with LOCK:
                share = self.reviewer.progress([self.table])
            if share is None:
                break
            yield share
            time.sleep(POLL_SECONDS)
        if seat in self.table.reviews:
            yield self.table.reviews[seat]
        else:
            yield from super().reviewing(seat)

    def _refuse(self, *values: Any, **named: Any) -> None:
        raise FarmError("room.not_allowed")

    on_look = on_replay = on_download = _refuse
