"""Stories about repeated trials, and the binomial probabilities that they need."""

from fractions import Fraction
from itertools import count
from math import comb
from typing import Any, NamedTuple

from farmwidgets.course.families.exam.shared import (
    dec,
    equals,
    words,
)
from farmwidgets.course.families.stories import Pair, joined


class Trials(NamedTuple):
    """Repeated trials. `chance` has a place for a percentage, and `sample` for the number of trials."""

    chance: Pair
    sample: Pair
    counted: Pair  # what X counts. Its French is feminine
    one: Pair
    things: Pair  # what is chosen
    percents: tuple[int, int]

    @property
    def of_counted(self) -> str:
        """What follows "le nombre" in French."""
        return ("d’" if self.counted[1][0] in "aeiou" else "de ") + self.counted[1]


TRIALS = [
    Trials(
        (
            "In a large batch of light bulbs, {}% are faulty.",
            "Dans un grand stock d’ampoules, {} % sont défectueuses.",
        ),
        (
            "A sample of {} bulbs is chosen at random. The choices are independent.",
            "On choisit {} ampoules au hasard. On assimile ce choix à un tirage avec remise.",
        ),
        ("faulty bulbs", "ampoules défectueuses"),
        ("bulb is faulty", "ampoule est défectueuse"),
        ("bulbs", "ampoules"),
        (5, 20),
    ),
    Trials(
        (
            "In a large town, {}% of people cycle to work.",
            "Dans une grande ville, {} % des personnes vont travailler à vélo.",
        ),
        (
            "A sample of {} people is chosen at random. The choices are independent.",
            "On interroge {} personnes au hasard. On assimile ce choix à un tirage avec remise.",
        ),
        ("people who cycle to work", "personnes qui vont travailler à vélo"),
        ("person cycles to work", "personne va travailler à vélo"),
        ("people", "personnes"),
        (10, 40),
    ),
    Trials(
        (
            "In a large sack of seeds, {}% give a white flower.",
            "Dans un grand sac de graines, {} % donnent une fleur blanche.",
        ),
        (
            "A sample of {} seeds is chosen at random. The choices are independent.",
            "On choisit {} graines au hasard. On assimile ce choix à un tirage avec remise.",
        ),
        ("seeds that give a white flower", "graines qui donnent une fleur blanche"),
        ("seed gives a white flower", "graine donne une fleur blanche"),
        ("seeds", "graines"),
        (20, 45),
    ),
]


def told(story: Trials, p: Fraction, size: Any) -> Pair:
    return joined(
        words(*(one.format(dec(100 * p)) for one in story.chance)),
        (story.sample[0].format(size), story.sample[1].format(size)),
        (
            f"In this sample, $X$ is the number of {story.counted[0]}.",
            f"On note $X$ le nombre {story.of_counted} dans cet échantillon.",
        ),
    )


def chance_of(n: int, k: int, p: Fraction) -> Fraction:
    return comb(n, k) * p**k * (1 - p) ** (n - k)


def at_most(n: int, k: int, p: Fraction) -> Fraction:
    return sum((chance_of(n, one, p) for one in range(k + 1)), Fraction(0))


def term(n: int, k: int, p: Fraction) -> str:
    return rf"{dec(p)}^{{{k}}} \times {dec(1 - p)}^{{{n - k}}}"


def least_trials(p: Fraction, target: Fraction) -> tuple[int, Pair]:
    """Return the fewest trials that give a success with probability `target` or more, and the step that proves it."""
    q = 1 - p
    least = next(n for n in count(1) if 1 - q**n >= target)
    before, after = (f"$1 - {dec(q)}^{{{n}}} {equals(1 - q**n, 4)}$" for n in (least - 1, least))
    return least, words(
        f"{before} is too small, and {after} is enough. So $n = {least}$.",
        f"{before} ne suffit pas, mais {after} convient. Donc $n = {least}$.",
    )
