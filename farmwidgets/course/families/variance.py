"""Lesson 14: variance, sums and concentration."""

from fractions import Fraction
from math import ceil
from random import Random
from typing import cast

from farmwidgets.course import misconceptions
from farmwidgets.course.families.stories import Pair, joined
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem


@family("variance", ("Work out a variance", "Calculer une variance"))
def variance(rng: Random, level: int) -> Problem:
    scores = (
        [0, rng.randint(2, 10)] if level == 1 else sorted(rng.sample(range(-3 if level == 3 else 0, 8), 3))
    )
    first = rng.randint(1, 7)
    second = rng.randint(1, 9 - first)
    tenths = [first, 10 - first] if level == 1 else [first, second, 10 - first - second]
    law = [(score, Fraction(share, 10)) for score, share in zip(scores, tenths, strict=True)]
    mean, squares = (sum((score**power * p for score, p in law), Fraction(0)) for power in (1, 2))
    chances = [f"$P(X = {score}) = {{{{p{index}, .}}}}$" for index, score in enumerate(scores)]
    listed = ", ".join(chances[:-1])
    return Problem(
        (
            f"A random variable has {listed} and {chances[-1]}. What is its variance?",
            f"Une variable aléatoire vérifie {listed} et {chances[-1]}. Quelle est sa variance ?",
        ),
        squares - mean**2,
        steps=[
            "$E(X) = {{mean, .}}$",
            "$E(X^2) = {{squares, .}}$",
            r"$V(X) = {{squares, .}} - \left({{mean, .}}\right)^2 {{result}}$",
        ],
        hint="$V(X) = E(X^2) - E(X)^2$",
        wrong={misconceptions.NO_CENTRE: squares, misconceptions.NO_SQUARE: float(squares - mean**2) ** 0.5},
        probability=False,
        mean=mean,
        squares=squares,
        scores=" ".join(map(str, scores)),
        **cast(dict, {f"p{index}": p for index, (_, p) in enumerate(law)}),
    )


@family(
    "variance-of-sums",
    ("Find the spread of a multiple or a sum", "Calculer la dispersion d’un multiple ou d’une somme"),
)
def variance_of_sums(rng: Random, level: int) -> Problem:
    spread = rng.randint(2, 12)
    root = rng.randint(2, 6)
    n = root**2 if level == 3 else root + 1
    steps: list[Pair | str]
    if level == 1:
        text = (
            "$X$ has a variance of {{spread}}. What is the variance of ${{n}}X$?",
            "$X$ a pour variance {{spread}}. Quelle est la variance de ${{n}}X$ ?",
        )
        steps = ["$V(aX) = a^2 V(X)$", r"${{n}}^2 \times {{spread}} = {{answer}}$"]
        answer, wrong = Fraction(n**2 * spread), {misconceptions.SCALED: Fraction(n * spread)}
    elif level == 2:
        text = (
            "You add {{n}} independent scores, each with a variance of {{spread}}. What is the variance of their sum?",
            "Tu additionnes {{n}} scores indépendants, chacun de variance {{spread}}. Quelle est la variance"
            " de leur somme ?",
        )
        steps = [
            (
                "The variances of independent variables add.",
                "Les variances de variables indépendantes s’additionnent.",
            ),
            r"${{n}} \times {{spread}} = {{answer}}$",
        ]
        answer, wrong = (
            Fraction(n * spread),
            {misconceptions.SCALED: Fraction(n**2 * spread), misconceptions.ONE_TRY: Fraction(spread)},
        )
    else:
        text = (
            "You take the mean of {{n}} independent scores, each with a standard deviation of {{spread}}."
            " What is the standard deviation of that mean?",
            "Tu fais la moyenne de {{n}} scores indépendants, chacun d’écart type {{spread}}."
            " Quel est l’écart type de cette moyenne ?",
        )
        steps = [r"$\sigma(M_n) = \frac{\sigma}{\sqrt{n}}$", r"$\frac{{{spread}}}{\sqrt{{{n}}}} {{result}}$"]
        answer, wrong = (
            Fraction(spread, root),
            {misconceptions.NO_SQUARE: Fraction(spread**2, n), misconceptions.ONE_TRY: Fraction(spread)},
        )
    return Problem(
        text,
        answer,
        steps=steps,
        wrong=wrong,
        places=2 if level == 3 else 0,
        probability=False,
        n=n,
        spread=spread,
    )


@family("concentration", ("Bound a gap from the mean", "Majorer un écart à l’espérance"))
def concentration(rng: Random, level: int) -> Problem | None:
    spread, n = rng.randint(2, 12), rng.choice([50, 100, 200, 500]) if level == 2 else 1
    gap = Fraction(rng.randint(4, 10)) if level == 1 else Fraction(rng.choice([2, 4, 5, 20]), 10)
    risk = Fraction(rng.choice([1, 5, 10]), 100)
    bound = spread / (n * gap**2)
    inequality = r"$P(|M_n - \mu| \geq a) \leq \frac{V}{n a^2}$"
    scores = (
        "Independent scores each have a variance of {{spread}}.",
        "Des scores indépendants ont chacun pour variance {{spread}}.",
    )
    if level == 3:
        asked = (
            "By the concentration inequality, how many ensure that their mean is {{gap, .}} or more from its expected"
            " value with probability at most {{risk, .}}?",
            "D’après l’inégalité de concentration, combien en faut-il pour que leur moyenne s’écarte de son espérance"
            " d’au moins {{gap, .}} avec une probabilité d’au plus {{risk, .}} ?",
        )
        return Problem(
            joined(scores, asked),
            ceil(bound / risk),
            steps=[
                inequality,
                r"$n \geq \frac{{{spread}}}{{{risk, .}} \times {{gap, .}}^2}$",
                "$n = {{answer}}$",
            ],
            wrong={misconceptions.UNSQUARED: ceil(bound * gap / risk)},
            places=0,
            probability=False,
            spread=spread,
            gap=gap,
            risk=risk,
        )
    if bound >= 1:
        return None
    one = (
        "$X$ has a variance of {{spread}}. What bound does the Bienaymé–Chebyshev inequality give for the probability"
        " that it is {{gap, .}} or more from its mean?",
        "$X$ a pour variance {{spread}}. Quel majorant l’inégalité de Bienaymé-Tchebychev donne-t-elle pour la"
        " probabilité qu’elle s’écarte de son espérance d’au moins {{gap, .}} ?",
    )
    several = (
        "What bound does the concentration inequality give for the probability that the mean of {{n}} is {{gap, .}}"
        " or more from its expected value?",
        "Quel majorant l’inégalité de concentration donne-t-elle pour la probabilité que la moyenne de {{n}} scores"
        " s’écarte de son espérance d’au moins {{gap, .}} ?",
    )
    alone = [r"$P(|X - \mu| \geq a) \leq \frac{V}{a^2}$", r"$\frac{{{spread}}}{{{gap, .}}^2} {{result}}$"]
    return Problem(
        one if level == 1 else joined(scores, several),
        bound,
        steps=alone
        if level == 1
        else [inequality, r"$\frac{{{spread}}}{{{n}} \times {{gap, .}}^2} {{result}}$"],
        wrong={misconceptions.UNSQUARED: bound * gap, misconceptions.OPPOSITE: 1 - bound},
        places=3,
        spread=spread,
        gap=gap,
        n=n,
    )
