"""A match with its coach: odds, hints and a review."""

import copy
from collections.abc import Iterator
from typing import Any, NamedTuple

from farmwidgets.analysis import hints, reviews
from farmwidgets.analysis.hints import Option
from farmwidgets.analysis.reviews import Review
from farmwidgets.core.errors import FarmError, whole
from farmwidgets.core.game import Move, State
from farmwidgets.core.match import Match
from farmwidgets.playing import advice, review
from farmwidgets.playing.match_page import MatchPage
from farmwidgets.playing.states import CoachedState, Hint
from farmwidgets.ui.scheduler import Job, Pause


class _Hinting(NamedTuple):
    at: str
    position: State
    seat: int
    rolls: int
    moves: list[Move]  # the seat's moves in this turn before it asked
    job: Job[list[Option]]


class _Reviewing(NamedTuple):
    revision: int  # the match's
    seat: int
    job: Job[float | Review]


def _hint(position: State, seat: int) -> Iterator[list[Option] | Pause]:
    for options in hints.hinting(position, seat):
        yield options or Pause(0)


class CoachedPage(MatchPage):
    odds_on = False
    hints_allowed = True
    hinting: _Hinting | None = None
    reviewing: _Reviewing | None = None

    def show(self, match: Match) -> None:
        super().show(match)
        self._stop_coaching()
        self.why: str | None = None
        self.choice: int | None = None

    def close(self) -> None:
        self._stop_coaching()
        super().close()

    def needs_engines(self, action: object, args: Any) -> bool:
        return action in ("hint", "review")

    def _stop_coaching(self) -> None:
        for work in (self.hinting, self.reviewing):
            if work:
                work.job.stop()
        self.hinting = self.reviewing = None

    def state(self) -> CoachedState:
        plain = super().state()
        state: CoachedState = {
            **plain,
            "can_hint": bool(plain["legal"]) if self.hints_allowed and self.game.coach else None,
            "odds": None,
            "badges": {},
            "why": None,
            "hint": self._hint(),
            "review": None,
            "choice": None,
        }
        if self.odds_on:
            state["odds"], state["badges"], state["why"] = advice.odds_layer(
                self.position, self.seat, self.why
            )
        if self.reviewing and self.reviewing.revision == self.match.revision:
            self._add_review(state, self.reviewing.seat, self.reviewing.job)
        return state

    def _hint(self) -> Hint | None:
        """A hint stays for the rest of its turn, for as long as one of its options is being played."""
        asked = self.hinting
        if not (asked and self.live and asked.seat == self.seat and self.seat in self.position.movers):
            return None
        moves = self._moves_this_turn()
        is_same_roll = (asked.rolls, asked.position.dice) == (self.match.timeline.rolls, self.position.dice)
        if not is_same_roll or moves[: len(asked.moves)] != asked.moves:
            return None
        played, options = moves[len(asked.moves) :], asked.job.value
        if not options:
            return {"options": None} if asked.job.running and not played else None
        is_followed = any(advice.moves_left(asked.position, option, played) for option in options)
        return advice.hint(asked.position, options, played) if is_followed else None

    def _moves_this_turn(self) -> list[Move]:
        timeline = self.match.timeline
        return [
            move for move in timeline.moves[max(timeline.starts[-1:], default=0) :] if move.seat == self.seat
        ]

    def _add_review(self, state: CoachedState, seat: int, job: Job[float | Review]) -> None:
        if isinstance(done := job.value, Review):
            state["review"] = review.review(self.match, done, seat)
            scores = review.with_forecast(state["charts"]["scores"], self.match.layout, done)
            state["charts"] = {"scores": scores, "dice": state["charts"]["dice"]}
            if self.choice is not None and self.choice < len(done.costliest):
                state["choice"] = review.choice(self.match, done, done.costliest[self.choice])
        elif job.running:
            state["review"] = {"progress": done or 0, "seat": seat}

    def on_odds(self, on: bool) -> None:
        self.odds_on = on

    def on_why(self, event: str | None) -> None:
        self.why = event

    def on_hint(self) -> None:
        if not self.hints_allowed:
            raise FarmError("coach.off")
        if self.playable and not (self.hinting and self.hinting.at == self.at):
            if self.hinting:
                self.hinting.job.stop()
            job, rolls = self.link.start(_hint(self.position, self.seat)), self.match.timeline.rolls
            self.hinting = _Hinting(self.at, self.position, self.seat, rolls, self._moves_this_turn(), job)

    def on_review(self, seat: int | None = None) -> None:
        if not (self.hints_allowed or self.ranks()):
            raise FarmError("coach.off")
        if seat is None:
            seat = next(iter(self.mine), 0)
        whole(seat, "seat", 0, len(self.match.players) - 1)
        if self.reviewing:
            self.reviewing.job.stop()
        self.reviewing = _Reviewing(self.match.revision, seat, self.link.start(self.review(seat)))
        self.choice = None

    def on_stop_review(self) -> None:
        if self.reviewing and self.reviewing.job.running:
            self.reviewing.job.stop()
            self.reviewing = None

    def review(self, seat: int) -> Iterator[float | Review | Pause]:
        return reviews.reviewing(copy.copy(self.match), seat)

    def on_choice(self, index: int | None) -> None:
        self.choice = None if index is None else whole(index, "index", 0, 2)
