"""A game page with its coach: odds, hints and a review."""

import copy
from collections.abc import Iterator

from farmwidgets.analysis import coach
from farmwidgets.core.errors import FarmError, whole
from farmwidgets.core.game import State
from farmwidgets.core.match import Match
from farmwidgets.playing import advice
from farmwidgets.playing.match_page import GamePage
from farmwidgets.ui.page import Job, Json


def _hinting(position: State, seat: int) -> Iterator[list[Json]]:
    yield advice.hint(position, coach.hint(position, seat))


class CoachedPage(GamePage):
    odds_on = False
    hints_allowed = True

    def show(self, match: Match) -> None:
        super().show(match)
        self.why: str | None = None
        self.hint: tuple[str, Job] | None = None
        self.review: tuple[int, int, Job] | None = None  # the match's revision, the seat, and the work
        self.choice: int | None = None

    def state(self) -> Json:
        state = super().state()
        state.update(odds=None, badges={}, why=None, hint=None, review=None, choice=None)
        state["can_hint"] = bool(state["legal"]) if self.hints_allowed else None
        if self.odds_on:
            state |= advice.odds_layer(self.position, self.seat, self.why)
        if (
            self.hint
            and self.hint[0] == self.at
            and self.replay is None
            and (self.hint[1].running or self.hint[1].value)
        ):
            state["hint"] = {"options": self.hint[1].value}
        if self.review and self.review[0] == self.match._revision:
            _, seat, job = self.review
            if isinstance(done := job.value, coach.Review):
                state["review"] = advice.review(self.match, done) | {"seat": seat}
                state["charts"]["scores"] = advice.with_forecast(
                    state["charts"]["scores"], self.match.layout, done
                )
                if self.choice is not None and self.choice < len(done.costliest):
                    state["choice"] = advice.choice(self.match, done.costliest[self.choice])
            elif job.running:
                state["review"] = {"progress": done or 0, "seat": seat}
        return state

    def on_odds(self, on: bool) -> None:
        self.odds_on = bool(on)

    def on_why(self, event: str | None) -> None:
        self.why = event and str(event)

    def on_hint(self) -> None:
        if not self.hints_allowed:
            raise FarmError("coach.off")
        if self.playable and not (self.hint and self.hint[0] == self.at):
            self.hint = self.at, Job(self, _hinting(self.position, self.seat))

    def on_review(self, seat: int | None = None) -> None:
        if not (self.hints_allowed or self.match.finished):
            raise FarmError("coach.off")
        seat = whole(
            next(iter(self.mine), 0) if seat is None else seat, "seat", 0, len(self.match.players) - 1
        )
        if self.review:
            self.review[2].stop()
        self.review, self.choice = (
            (self.match._revision, seat, Job(self, self.reviewing(seat))),
            None,
        )

    def reviewing(self, seat: int) -> Iterator[float | coach.Review]:
        return coach.reviewing(copy.copy(self.match), seat)

    def on_choice(self, index: int | None) -> None:
        self.choice = None if index is None else whole(index, "index", 0, 2)
