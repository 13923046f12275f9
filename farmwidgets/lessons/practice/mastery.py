"""Where a pupil stands on each skill, and what to ask them next. All of it follows from their attempts."""

from collections.abc import Sequence
from dataclasses import dataclass

from farmwidgets.lessons.practice import attempts
from farmwidgets.lessons.practice.attempts import LEVELS, Attempt

RUN = 2  # right first time in a row to go up a level, or missed in a row to go down
REVIEW_AFTER = 4  # other questions. It doubles with each review that is passed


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


def standings(made: Sequence[Attempt]) -> dict[str, Standing]:
    """Return where the pupil stands on each family. An open question counts once it has been missed."""
    found: dict[str, Standing] = {}
    for place, attempt in enumerate(made):
        if attempts.is_begun(attempt):
            standing = found.setdefault(attempt["family"], Standing())
            standing.add(attempt["level"], attempts.is_clean(attempt))
            standing.latest = place
    return found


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
