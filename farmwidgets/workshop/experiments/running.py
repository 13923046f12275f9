"""Random trials of an experiment."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from farmwidgets.core.errors import FarmError
from farmwidgets.workshop.experiments import model
from farmwidgets.workshop.experiments.judging import Judge, Totals
from farmwidgets.workshop.experiments.model import BuiltExperiment
from farmwidgets.workshop.experiments.outcomes import Outcomes

BATCH_DRAWS = 30_000  # between two chances for a page to answer a tap
MOST_DRAWS_A_RUN = 3_000_000
MOST_LISTED = 5000  # orders of drawing without replacement, which are then picked whole
REMEMBERED = 4096  # rolls whose value is not worked out again
Roll = Sequence[int]  # indexes of outcomes


class Runner:
    def __init__(self, experiment: BuiltExperiment, rng: random.Random) -> None:
        self.experiment, self.rng, self.outcomes = experiment, rng, Outcomes(experiment)
        self.was_stopped = False  # a trial has reached MOST_DRAWS_UNTIL
        self._round = model.one_round(experiment)
        self._contents = [
            [one for one in indexes for _ in range(self.outcomes.all[one].weight)]
            for indexes in self.outcomes.of_device
        ]
        judge = Judge(experiment, self.outcomes)
        answer = judge.answer()
        self.value: Callable[[Roll], Any] = lambda roll: answer(judge.totals(roll))
        self._stopper = Judge(experiment, self.outcomes)
        self._is_over = lru_cache(REMEMBERED)(self._stopper.condition(experiment["until"]))
        self._after = lru_cache(REMEMBERED)(self._stopper.after)

    def _columns(self, index: int, trials: int) -> list[Sequence[int]]:
        """Return, for each draw from one device, its outcome in each trial."""
        device, contents = self.experiment["devices"][index], self._contents[index]
        draws = device["draws"]
        if device["replace"] or draws == 1:
            return [self.rng.choices(contents, k=trials) for _ in range(draws)]
        if len(self.outcomes.of_device[index]) ** draws > MOST_LISTED:
            return [*zip(*(self.rng.sample(contents, draws) for _ in range(trials)), strict=True)]
        orders: dict[tuple[int, ...], int] = {(): 1}
        for _ in range(draws):
            orders = {
                (*order, one): ways * left
                for order, ways in orders.items()
                for one in self.outcomes.of_device[index]
                if (left := self.outcomes.all[one].weight - order.count(one))
            }
        return [*zip(*self.rng.choices([*orders], [*orders.values()], k=trials), strict=True)]

    def _until_over(self) -> Roll:
        devices, chance, after = self.experiment["devices"], self.rng.random, self._after
        left = [
            held if device["replace"] else [*held]
            for device, held in zip(devices, self._contents, strict=True)
        ]
        roll: list[int] = []
        totals: Totals = self._stopper.start
        beyond = len(self._round) + 1  # a clause cannot name a later draw, so they all count as this one
        while len(roll) + len(self._round) <= model.MOST_DRAWS_UNTIL:
            for device in self._round:
                if not (held := left[device]):
                    raise FarmError("sampler.runs_out")
                place = int(chance() * len(held))
                roll.append(held[place] if devices[device]["replace"] else held.pop(place))
                totals = after(totals, roll[-1], min(len(roll), beyond))
            if self._is_over(totals):
                return tuple(roll)
        self.was_stopped = True
        return ()

    def _rolls(self, most: int) -> list[Roll]:
        """Return at least one roll and at most `most`, with about BATCH_DRAWS draws in all."""
        if not self.experiment["until"]:
            trials = min(most, BATCH_DRAWS // len(self._round))
            columns = [
                column for index in range(len(self._contents)) for column in self._columns(index, trials)
            ]
            return [*zip(*columns, strict=True)]
        rolls: list[Roll] = []
        draws = 0
        while len(rolls) < most and draws < BATCH_DRAWS and not self.was_stopped:
            rolls.append(self._until_over())
            draws += len(rolls[-1])
        return rolls

    def batches(self, trials: int) -> Iterator[tuple[list[Any], Roll]]:
        """Yield the values of some trials, with the last one's roll. It stops early after MOST_DRAWS_A_RUN draws."""
        value, draws = lru_cache(REMEMBERED)(self.value), 0
        while trials and draws < MOST_DRAWS_A_RUN:
            rolls = self._rolls(trials)
            if self.was_stopped:
                return
            trials, draws = trials - len(rolls), draws + sum(map(len, rolls))
            yield [*map(value, rolls)], rolls[-1]
