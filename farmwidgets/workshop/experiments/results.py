"""What the trials of an experiment have given so far, as JSON whose size does not grow with their number."""

import math
import operator
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from typing import Any, TypedDict

from farmwidgets.analysis import estimates
from farmwidgets.analysis.estimates import Estimate
from farmwidgets.core.errors import whole
from farmwidgets.workshop.experiments import judging, labels
from farmwidgets.workshop.experiments.model import MOST_LABEL, BuiltExperiment

MOST_TRIALS = 1_000_000
MOST_VALUES = 400  # that are counted one by one. With more, only their mean is kept
LARGEST = 1e100  # of a value or a total, so that squares can be added up
_MARKS = sorted({round(10 ** (step / 10)) for step in range(61)})  # evenly spaced on a log scale


class TrialResults(TypedDict):
    trials: int  # those that met "given that"
    set_aside: int  # the others
    total: float
    squares: float
    counts: dict[str, int] | None  # by value, written as a label
    trail: list[list[float]]  # the first three, as they stood at some numbers of trials


def blank() -> TrialResults:
    return {"trials": 0, "set_aside": 0, "total": 0, "squares": 0, "counts": {}, "trail": []}


def check(results: TrialResults, experiment: BuiltExperiment) -> None:
    """Raise, in any way, if stored results are impossible. A dashboard pools them with the rest of the class's."""
    trials = whole(results["trials"], "trials", 0, MOST_TRIALS)
    whole(results["set_aside"], "set_aside", 0, MOST_TRIALS - trials)
    marks = [row[0] for row in results["trail"]]
    is_sound = marks == [mark for mark in _MARKS if mark in marks and mark <= trials]
    for count, total, squares in [[trials, results["total"], results["squares"]], *results["trail"]]:
        is_share = 0 <= total <= count or not experiment["is_event"]
        is_sound &= is_share and abs(total) < LARGEST and 0 <= squares < LARGEST**2
    if (counts := results["counts"]) is not None:
        whole(len(counts), "counts", 0, MOST_VALUES)
        is_sound &= sum(whole(count, "count", 1, trials) for count in counts.values()) == trials
        for key in counts:
            whole(len(key), "value", 1, 20 * MOST_LABEL)
            if judging.is_numerical(experiment):
                number = labels.number_in(key)
                is_sound &= number is not None and -LARGEST < number < LARGEST
    if not is_sound:
        raise ValueError("not an experiment's results")


def _add_counts(results: TrialResults, more: dict[str, int] | None) -> None:
    if results["counts"] is None or more is None:
        results["counts"] = None
    else:
        counts = Counter(results["counts"]) + Counter(more)
        results["counts"] = dict(counts) if len(counts) <= MOST_VALUES else None


def add(results: TrialResults, values: list[Any], is_numerical: bool) -> None:
    """Count more trials. A value of None is a trial that is set aside."""
    kept, before = [value for value in values if value is not None], results["trials"]
    results["set_aside"] += len(values) - len(kept)
    results["trials"] += len(kept)
    _add_counts(results, {str(value): count for value, count in Counter(kept).items()})
    if is_numerical:
        numbers = [*map(float, kept)]
        totals = [*accumulate(numbers, initial=results["total"])]
        squares = [*accumulate(map(operator.mul, numbers, numbers), initial=results["squares"])]
        passed = (mark for mark in _MARKS if before < mark <= results["trials"])
        results["trail"] += [[mark, totals[mark - before], squares[mark - before]] for mark in passed]
        results["total"], results["squares"] = totals[-1], squares[-1]


def pooled(of_class: Sequence[TrialResults]) -> TrialResults:
    """Return the trials of several pupils, as if one had run them after another."""
    whole_class = blank()
    for own in (own for own in of_class if own["trials"]):
        before = [whole_class["trials"], whole_class["total"], whole_class["squares"]]
        for row in [*own["trail"], [own["trials"], own["total"], own["squares"]]]:
            count, *sums = map(operator.add, before, row)
            if not whole_class["trail"] or math.log10(count / whole_class["trail"][-1][0]) >= 0.05:
                whole_class["trail"].append([count, *sums])
        whole_class["trials"] += own["trials"]
        whole_class["total"] += own["total"]
        whole_class["squares"] += own["squares"]
        _add_counts(whole_class, own["counts"])
    return whole_class


def estimate_at(row: Sequence[float], is_event: bool) -> Estimate:
    """Return the relative frequency or the mean for one row of a trail, with its 95% interval."""
    trials, total, squares = int(row[0]), row[1], row[2]
    return estimates.share(total, trials) if is_event else estimates.of_sums(trials, total, squares)


def estimate(results: TrialResults, experiment: BuiltExperiment) -> Estimate | None:
    """Return None if the question has no number for an answer, or too few trials give it an interval."""
    if results["trials"] < (1 if experiment["is_event"] else 2) or not judging.is_numerical(experiment):
        return None
    return estimate_at([results["trials"], results["total"], results["squares"]], experiment["is_event"])
