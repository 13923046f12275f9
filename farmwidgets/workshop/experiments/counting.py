"""The exact answer of an experiment. Rolls that have the same tallies are counted together."""

import json
import operator
from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import count
from typing import Any, NamedTuple

from farmwidgets.core.errors import FarmError
from farmwidgets.workshop.experiments import model
from farmwidgets.workshop.experiments.judging import Judge, Totals
from farmwidgets.workshop.experiments.model import BuiltExperiment
from farmwidgets.workshop.experiments.outcomes import Outcomes

MOST_STEPS = 250_000  # enough for any experiment of 100,000 outcomes, even if no two of them merge
MOST_FOLLOWED = 2000  # draws of a trial that goes on
DRAWS_FOR_A_STEP = 10  # keeping track of this many draws that were not put back takes as long as a step
NEGLIGIBLE = Fraction(1, 10**12)  # the share of trials that may be left out for being too long
Drawn = tuple[int, ...]  # the outcomes that have not been put back, sorted
Ways = dict[tuple[Totals, Drawn], int]


class Law(NamedTuple):
    chances: dict[Any, Fraction]  # of each value, among the trials that meet "given that"
    kept: Fraction  # the probability of meeting it
    cut_at: int | None  # the number of draws past which trials were left out, if any were

    @property
    def mean(self) -> Fraction:
        return sum((value * chance for value, chance in self.chances.items()), Fraction(0))


class _Counter:
    def __init__(self, experiment: BuiltExperiment) -> None:
        self.devices, self.outcomes = experiment["devices"], Outcomes(experiment)
        self.judge = Judge(experiment, self.outcomes)
        self.answer, self.is_over = self.judge.answer(), self.judge.condition(experiment["until"])
        seen = [index for index, tally in enumerate(self.judge.tallies) if tally.combine is operator.or_]
        [first, *others] = self.devices
        is_symmetric = len(seen) == 1 and first["replace"] and first["kind"] != "deck" and not others
        self.seen = seen[0] if is_symmetric else None  # the tally of the results that have come up
        self.groups = [self._groups(device) for device in range(len(self.devices))]

    def _groups(self, device: int) -> list[tuple[list[int], int, int]]:
        """Return the groups of outcomes that no tally tells apart, each with its weight and its bits in `seen`."""
        groups = defaultdict(list)
        for one in self.outcomes.of_device[device]:
            adds = [tally.adds[one] for tally in self.judge.tallies]
            if self.seen is not None:
                adds[self.seen] = self.outcomes.all[one].weight
            groups[tuple(adds)].append(one)
        bits = None if self.seen is None else self.judge.tallies[self.seen].adds
        return [
            (
                group,
                sum(self.outcomes.all[one].weight for one in group),
                sum(bits[one] for one in group) if bits else 0,
            )
            for group in groups.values()
        ]

    def _branches(self, device: int, totals: Totals, drawn: Drawn) -> Iterator[tuple[int, int]]:
        """Yield an outcome that stands for each way to go on, with that way's weight.

        Where it matters only whether a result is new, as with birthdays, a group's next unseen outcome stands for all.
        """
        for group, weight, bits in self.groups[device]:
            if self.seen is None:
                yield group[0], weight - drawn.count(group[0])
                continue
            old = (totals[self.seen] & bits).bit_count()
            yield group[0], weight // len(group) * old
            if old < len(group):
                yield group[old], weight // len(group) * (len(group) - old)

    def steps(self, ways: Ways, device: int) -> int:
        _, drawn = next(iter(ways))
        branches = len(self.groups[device]) * (1 if self.seen is None else 2)
        return len(ways) * branches * (1 + len(drawn) // DRAWS_FOR_A_STEP)

    def after_draw(self, ways: Ways, device: int, draw: int, is_last: bool) -> Ways:
        """`is_last` says that this device will not be drawn from again."""
        following: Ways = defaultdict(int)
        after, keeps_out = self.judge.after, not (self.devices[device]["replace"] or is_last)
        for (totals, drawn), earlier in ways.items():
            rest = () if is_last else drawn
            for outcome, weight in self._branches(device, totals, drawn):
                if weight:
                    out = tuple(sorted((*drawn, outcome))) if keeps_out else rest
                    following[after(totals, outcome, draw), out] += earlier * weight
        return following


def _count(experiment: BuiltExperiment) -> Law | None:
    counter, draws = _Counter(experiment), model.one_round(experiment)
    left = [counter.outcomes.total(device) for device in range(len(counter.devices))]
    ways: Ways = {(counter.judge.start, ()): 1}
    chances: dict[Any, Fraction] = defaultdict(Fraction)
    all_ways, steps, kept = 1, 0, Fraction(0)
    for done in count(0, len(draws)):
        for place, device in enumerate(draws, 1):
            if not left[device]:
                raise FarmError("sampler.runs_out")
            if (steps := steps + counter.steps(ways, device)) > MOST_STEPS or done + place > MOST_FOLLOWED:
                return None
            is_last = not experiment["until"] and device not in draws[place:]
            ways = counter.after_draw(ways, device, done + place, is_last)
            all_ways *= left[device]
            left[device] -= not counter.devices[device]["replace"]
        ended: dict[Any, int] = defaultdict(int)
        for state in [state for state in ways if counter.is_over(state[0])]:
            ended[counter.answer(state[0])] += ways.pop(state)
        ended.pop(None, None)
        for value, weight in ended.items():
            chances[value] += Fraction(weight, all_ways)
        kept += Fraction(sum(ended.values()), all_ways)
        if sum(ways.values()) <= NEGLIGIBLE * kept * all_ways:
            break
    if not kept:
        raise FarmError("sampler.never_given")
    shares = chances if kept == 1 else {value: chance / kept for value, chance in chances.items()}
    return Law(dict(shares), kept, done + len(draws) if ways else None)


@lru_cache(256)
def _counted(text: str) -> Law | FarmError | None:
    try:
        return _count(json.loads(text))
    except FarmError as fault:
        return fault.with_traceback(None)


def law(experiment: BuiltExperiment) -> Law | None:
    """Return None if there are too many outcomes to count. Raises FarmError if the experiment has no answer."""
    if isinstance(found := _counted(json.dumps(experiment)), FarmError):
        raise FarmError(found.key, **found.values)
    return found
