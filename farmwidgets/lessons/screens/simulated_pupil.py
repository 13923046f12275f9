"""A simulated pupil, who works on a screen by sending it the messages that a browser would."""

import json
import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

from farmwidgets.core.errors import FarmError
from farmwidgets.i18n import ENGLISH
from farmwidgets.lessons.screens.screen import Screen
from farmwidgets.lessons.screens.settings import TeacherSettings, Version
from farmwidgets.lessons.screens.tries import HINT, SOLUTION
from farmwidgets.ui.states import Json

Messages = Iterator[tuple[str, Json]]  # each one's verb and arguments
LONGEST_FRACTION = 9  # characters. A longer one is typed as a decimal
FAITHFUL = 0.85  # how often a pupil follows a misconception that they hold
CARELESS = 0.25  # how often the weakest pupil makes some other mistake


class SimulatedPupil(NamedTuple):
    key: str  # decides which misconceptions they hold
    ability: float  # from 0 to 1
    written: str  # their answer to a question in words

    def holds(self, misconception: str) -> bool:
        """The answer is the same on every question, until the pupil's ability has grown past that misconception."""
        return random.Random(f"{self.key} {misconception}").random() > self.ability

    def work_on(self, screen: Screen, data: Json, version: Version, rng: random.Random) -> Json:
        """Return a screen's data once the pupil has worked on it."""
        data = json.loads(json.dumps(screen.with_own_question(data, version)))
        shown = screen.current(TeacherSettings(), data)
        for verb, args in _WAYS[screen.kind](self, shown, data, rng):
            with suppress(FarmError):  # a refused answer, such as a probability above 1, is no try
                for _ in shown.act(data, verb, args, ENGLISH) or ():
                    pass
            if shown.done(data):
                break
        return data


def can_be_simulated(screen: Screen) -> bool:
    return screen.kind in _WAYS


def _tries(pupil: SimulatedPupil, right: Json, wrong: Mapping[str, Json], rng: random.Random) -> Messages:
    """Yield a pupil's tries at a question. `wrong` has the answer to which each misconception leads."""
    tempting = [given for idea, given in wrong.items() if pupil.holds(idea) and rng.random() < FAITHFUL]
    if not tempting and rng.random() < CARELESS * (1 - pupil.ability):
        tempting = [*wrong.values()]
    if tempting:
        yield "answer", rng.choice(tempting)
        if rng.random() > pupil.ability**2:
            yield "help", {"level": HINT}
            if rng.random() > pupil.ability**2:
                yield "help", {"level": SOLUTION}
    yield "answer", right


def _typed(value: Fraction) -> Json:
    return {"text": str(value) if len(str(value)) <= LONGEST_FRACTION else f"{float(value):.4f}"}


def _numeric(pupil: SimulatedPupil, screen: Any, data: Json, rng: random.Random) -> Messages:
    wrong = {why.filled(ENGLISH): _typed(value) for value, why in screen.mistakes}
    return _tries(pupil, _typed(screen.answer), wrong, rng)


def _choice(pupil: SimulatedPupil, screen: Any, data: Json, rng: random.Random) -> Messages:
    wrong = {why.filled(ENGLISH): {"option": screen.options.index(option)} for option, why in screen.mistakes}
    return _tries(pupil, {"option": screen.options.index(screen.right)}, wrong, rng)


def _generated(pupil: SimulatedPupil, screen: Any, data: Json, rng: random.Random) -> Messages:
    if (problem := screen.posed(data)).parts:
        return iter(())
    wrong = {idea.id: _typed(value) for idea, value in problem.wrong.items()}
    return _tries(pupil, _typed(problem.question.answer), wrong, rng)


def _predict(pupil: SimulatedPupil, screen: Any, data: Json, rng: random.Random) -> Messages:
    exact = 100 * float(screen.experiment.exact) * screen.per / screen.top
    guess = rng.gauss(exact, 4) if rng.random() < pupil.ability else rng.uniform(exact, 80)
    yield "lock", {"hundredths": min(max(round(guess), 0), 100)}


def _streaks(pupil: SimulatedPupil, screen: Any, data: Json, rng: random.Random) -> Messages:
    """People who invent rolls seldom repeat a face."""
    face = 0
    while True:
        face = rng.choice([other for other in range(1, 7) if other != face or rng.random() < 0.3])
        yield "invent", {"face": face}


def _sending(
    messages: Callable[[SimulatedPupil, Any], Sequence[tuple[str, Json]]],
) -> Callable[..., Messages]:
    return lambda pupil, screen, data, rng: iter(messages(pupil, screen))


_WAYS: dict[str, Callable[[SimulatedPupil, Any, Json, random.Random], Messages]] = {
    "numeric": _numeric,
    "choice": _choice,
    "generated": _generated,
    "sealed": _generated,
    "predict": _predict,
    "streaks": _streaks,
    "play": _sending(lambda pupil, screen: [("roll", {})] * screen.trials),
    "simulate": _sending(lambda pupil, screen: [("run", {"trials": 1000})]),
    "funnel": _sending(lambda pupil, screen: [("run", {"runs": 10})]),
    "example": _sending(lambda pupil, screen: [("uncover", {"steps": len(screen.steps)})]),
    "written": _sending(lambda pupil, screen: [("send", {"text": pupil.written})]),
}
