"""The words, and the kinds of part, that several exam questions share."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from farmwidgets.course.families.stories import Pair
from farmwidgets.i18n import decimal, rounded
from farmwidgets.lessons.parts.quantity import Quantity, quantity
from farmwidgets.lessons.practice.problem import Problem
from farmwidgets.lessons.writing.solutions import Wrong
from farmwidgets.lessons.writing.text import words_and_formulas

NAMES = ["Maya", "Sam", "Nina", "Tom", "Lina", "Noah", "Jade", "Karim"]  # none needs an elision in French
AT_RANDOM = ("A counter is taken from the bag at random.", "On tire une boule au hasard dans l’urne.")
COUNT_THEM = (
    "Count the outcomes that you want, and divide by the total number of outcomes.",
    "Compte les issues favorables, puis divise par le nombre total d’issues.",
)
ADD_UP_TO_1 = (
    "The probabilities on the branches that start from one point add up to 1.",
    "La somme des probabilités des branches qui partent d’un même nœud vaut 1.",
)
COMPLETE_TREE = ("Complete the tree diagram.", "Compléter l’arbre pondéré.")
MULTIPLY_ALONG = (
    "Multiply the probabilities along the branches.",
    "Multiplie les probabilités rencontrées le long du chemin.",
)
ADD_PATHS = (
    "Find each path that fits. Multiply along each path, and then add the results.",
    "Repère les chemins qui conviennent. Calcule la probabilité de chacun, puis additionne.",
)


class Colour(NamedTuple):
    en: str
    fr: str  # masculine, for a section of a spinner
    fem: str  # feminine, for a ball

    @property
    def section(self) -> Pair:
        return self.en, self.fr

    @property
    def ball(self) -> Pair:
        return self.en, self.fem


COLOURS = RED, BLUE, GREEN, YELLOW = [
    Colour("red", "rouge", "rouge"),
    Colour("blue", "bleu", "bleue"),
    Colour("green", "vert", "verte"),
    Colour("yellow", "jaune", "jaune"),
]


def dec(value: Any) -> str:
    """Return a decimal as English writes it. `words` gives it a comma in French."""
    return decimal(quantity(value).value, 8, "en", trim=True).replace("−", "-")


def words(english: str, french: str = "") -> Pair:
    """Return a text that has decimals in it. A formula alone needs no French."""
    runs = words_and_formulas(french or english)
    commas = (
        re.sub(r"(\d+)\.(\d+)", r"\\text{\1,\2}" if index % 2 else r"\1,\2", run)
        for index, run in enumerate(runs)
    )
    return english, "$".join(commas)


def over(top: Any, bottom: Any) -> str:
    return rf"\frac{{{dec(top)}}}{{{dec(bottom)}}}"


def simplest(value: Any) -> str:
    exact = quantity(value).value
    return over(*exact.as_integer_ratio()) if exact.denominator > 1 else str(exact)


def ratio(top: Any, bottom: Any) -> str:
    """Return a fraction, followed by its simplest form if that differs."""
    return " = ".join(dict.fromkeys([over(top, bottom), simplest(quantity(top) / bottom)]))


def equals(value: Any, places: int) -> str:
    """Return = or ≈, and the rounded value."""
    exact = quantity(value).value
    return (
        f"= {dec(exact)}" if rounded(exact, places) == exact else rf"\approx {decimal(exact, places, 'en')}"
    )


def percent(rng: Random, least: int, most: int, step: int) -> Fraction:
    """Return a probability between two percentages, which is a multiple of `step` percent."""
    return Fraction(rng.choice([one for one in range(least, most + 1) if one % step == 0]), 100)


def step_of(level: int) -> int:
    """Return the step between the percentages of a level."""
    return {1: 10, 2: 5, 3: 1}[level]


def shares(rng: Random, total: int, count: int) -> list[int]:
    """Return `count` positive whole numbers that add up to `total`."""
    cuts = [0, *sorted(rng.sample(range(1, total), count - 1)), total]
    return [cuts[index + 1] - cuts[index] for index in range(count)]


def until(draw: Callable[[], Any], suits: Callable[[Any], bool]) -> Any:
    """Draw again until the numbers suit, so that a choice which was made before keeps its share of the questions."""
    while not suits(found := draw()):
        pass
    return found


def sign(value: Fraction | int) -> int:
    return (value > 0) - (value < 0)


def listing(items: Sequence[Any]) -> Pair:
    """Return "1, 2 and 3" in both languages."""
    *others, last = map(str, items)
    return (f"{', '.join(others)} and {last}", f"{', '.join(others)} et {last}") if others else (last, last)


def ask_share(
    problem: Problem,
    text: Pair,
    wanted: Any,
    total: Any,
    wrong: Wrong,
    *,
    first: Pair = COUNT_THEM,
    counting: Pair | None = None,
    **options: Any,
) -> Quantity:
    """Add a part whose answer is `wanted` outcomes out of `total`. `counting` says how they are counted."""
    counted = (
        f"That is {dec(wanted)} out of {dec(total)}, so the probability is ${ratio(wanted, total)}$.",
        f"Cela fait {dec(wanted)} sur {dec(total)}. La probabilité est donc ${ratio(wanted, total)}$.",
    )
    steps = [first, *([counting] if counting else []), counted]
    return problem.ask(text, quantity(wanted) / total, steps=steps, wrong=wrong, **options)


def ask_count(
    problem: Problem, text: Pair, answer: Any, steps: list[Any], wrong: Wrong, marks: int = 2
) -> Quantity:
    return problem.ask(text, answer, steps=steps, wrong=wrong, marks=marks, places=0, probability=False)


def ask_expected(
    problem: Problem, text: Pair, chance: Quantity, written: str, trials: int, wrong: Wrong
) -> None:
    """Add a part that asks how many times an event is expected. `written` is its probability in a formula."""
    steps = [
        (
            "Multiply the probability by the number of trials.",
            "Multiplie la probabilité par le nombre d’essais.",
        ),
        words(rf"${written} \times {trials} = {dec(chance * trials)}$"),
    ]
    ask_count(problem, text, chance * trials, steps, wrong)
