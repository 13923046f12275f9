"""Where a pupil stands on each skill, and what to ask them next. All of it follows from their attempts."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from farmwidgets.lessons.practice import attempts
from farmwidgets.lessons.practice.attempts import LEVELS, Attempt

RUN = 2  # right first time in a row to go up a level, or missed in a row to go down
REVIEW_AFTER = 4  # other questions. It doubles with each review that is passed
CLEARED_AFTER = 2  # right first time, where the misconception would have shown


@dataclass
class Standing:
    level: int = LEVELS[0]
    run: int = 0  # right in a row at this level, or missed in a row if negative
    has_it: bool = False
    had_it: bool = False  # at some time
    reviews: int = 0  # passed since
    latest: int = -1  # the place of its last attempt, among all the pupil's

    def add(self, level: int, is_clean: bool) -> None:
        if level != self.level:
            self.level, self.run = level, 0
        if is_clean:
            self._right()
        else:
            self._missed()

    def _right(self) -> None:
        self.run = max(self.run, 0) + 1
        if self.has_it:
            self.reviews += 1
        elif self.run == RUN and self.level == LEVELS[-1]:
            self.has_it = self.had_it = True
        elif self.run == RUN:
            self.level, self.run = self.level + 1, 0

    def _missed(self) -> None:
        self.run, self.has_it, self.reviews = min(self.run, 0) - 1, False, 0
        if self.run == -RUN and self.level > LEVELS[0]:
            self.level, self.run = self.level - 1, 0

    @property
    def earned(self) -> int:
        """The progress so far, out of RUN for each level."""
        return RUN * len(LEVELS) if self.has_it else RUN * (self.level - 1) + max(self.run, 0)


@dataclass
class Progress:
    """A pupil's standing on each skill, and the misconceptions that they hold, after some questions."""

    standings: dict[str, Standing] = field(default_factory=dict)
    showings: dict[str, int] = field(default_factory=dict)  # the questions in which a misconception has shown
    clean: dict[str, int] = field(default_factory=dict)  # the questions since, in which it could have shown
    names: dict[str, list[str]] = field(default_factory=dict)  # of the misconceptions

    def add(
        self, skill: str, level: int, is_clean: bool, offers: Iterable[str], shown: Iterable[str]
    ) -> None:
        """Add a question. `offers` are the misconceptions that could show in it, and `shown` those that did."""
        self.standings.setdefault(skill, Standing()).add(level, is_clean)
        for id in shown:
            self.showings[id], self.clean[id] = self.showings.get(id, 0) + 1, 0
        if self.showings and is_clean:
            for id in self.showings.keys() & offers:
                self.clean[id] += 1
                if self.clean[id] >= CLEARED_AFTER:
                    del self.showings[id]

    def after(self, made: Sequence[Attempt], start: int) -> "Progress":
        """Return this progress, followed by the attempts from `start` on."""
        later = Progress(dict(self.standings), dict(self.showings), dict(self.clean), dict(self.names))
        for family in {attempt["family"] for attempt in made[start:]} & self.standings.keys():
            later.standings[family] = replace(self.standings[family])
        for place, attempt in enumerate(made[start:], start):
            if attempts.is_decided(attempt):
                shown = attempts.shown(attempt)
                later.add(
                    attempt["family"], attempt["level"], attempts.is_clean(attempt), attempt["offers"], shown
                )
                later.standings[attempt["family"]].latest = place
                later.names |= shown
        return later


# One tap asks several times about nearly the same attempts, so the latest answers are kept.
_recent: deque[tuple[Sequence[Attempt], Progress]] = deque(maxlen=3)


def _progress(made: Sequence[Attempt]) -> Progress:
    """Return the progress after these attempts. Only the last of them may still change."""
    settled = made[:-1]
    starts = [(first, found) for first, found in [*_recent] if first == settled[: len(first)]]
    first, found = max(starts, key=lambda start: len(start[0]), default=((), Progress()))
    if len(first) < len(settled):
        found = found.after(settled, len(first))
        _recent.append((settled, found))
    return found.after(made, len(settled))


def standings(made: Sequence[Attempt]) -> dict[str, Standing]:
    """Return where the pupil stands on each family. An open question counts once it has been missed."""
    return _progress(made).standings


def held(made: Sequence[Attempt]) -> dict[str, list[str]]:
    """Return the names of the misconceptions that have shown, and that the pupil has not left behind since."""
    progress = _progress(made)
    return {id: progress.names[id] for id in progress.showings}


def next_skill(made: Sequence[Attempt], order: Sequence[str], chosen: str) -> str:
    """The chosen one until the pupil has it, then one that they have begun, or else the next in `order`."""
    known = standings(made)
    start = order.index(chosen) if chosen in order else 0
    left = [id for id in [*order[start:], *order[:start]] if not (id in known and known[id].has_it)]
    if not left:
        return min(order, key=lambda id: known[id].latest)
    return left[0] if left[0] == chosen else next((id for id in left if id in known), left[0])


def due_review(made: Sequence[Attempt], among: Sequence[str], chosen: str) -> str | None:
    """An old skill whose turn has come. Two reviews never follow each other."""
    if made and made[-1]["family"] != chosen:
        return None
    due = {
        id: standing.latest
        for id, standing in standings(made).items()
        if standing.had_it and id in among and id != chosen
        if len(made) - 1 - standing.latest >= REVIEW_AFTER * 2**standing.reviews
    }
    return min(due, key=due.__getitem__, default=None)
