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
    factors = [f"({score})" if score < 0 else str(score) for score in scores]
    mean_sum, squares_sum = (
        " + ".join(rf"{factor}{power} \times {{{{p{index}, .}}}}" for index, factor in enumerate(factors))
        for power in ("", "^2")
    )
    return Problem(
        (
            f"A random variable $X$ has this distribution: {listed} and {chances[-1]}. Work out the variance"
            " of $X$.",
            f"La loi d’une variable aléatoire $X$ est donnée par {listed} et {chances[-1]}. Calcule la"
            " variance de $X$.",
        ),
        squares - mean**2,
        steps=[
            "$E(X) = " + mean_sum + " = {{mean, .}}$",
            "$E(X^2) = " + squares_sum + " = {{squares, .}}$",
            r"$V(X) = E(X^2) - E(X)^2 = {{squares, .}} - \left({{mean, .}}\right)^2 {{result}}$",
        ],
        hint=(
            "Work out $E(X)$ and $E(X^2)$. Then use $V(X) = E(X^2) - E(X)^2$.",
            "Calcule $E(X)$ et $E(X^2)$. Utilise ensuite $V(X) = E(X^2) - E(X)^2$.",
        ),
        wrong={misconceptions.NO_CENTRE: squares, misconceptions.NO_SQUARE: float(squares - mean**2) ** 0.5},
        probability=False,
        mean=mean,
        squares=squares,
        scores=" ".join(map(str, scores)),
        **cast(dict, {f"p{index}": p for index, (_, p) in enumerate(law)}),
    )


@family(
    "variance-of-sums",
    (
        "Find the variance of a multiple, a sum or a mean",
        "Calculer la variance d’un multiple, d’une somme ou d’une moyenne",
    ),
)
def variance_of_sums(rng: Random, level: int) -> Problem:
    spread = rng.randint(2, 12)
    root = rng.randint(2, 6)
    n = root**2 if level == 3 else root + 1
    steps: list[Pair | str]
    if level == 1:
        text = (
            "A random variable $X$ has a variance of {{spread}}. What is the variance of ${{n}}X$?",
            "Une variable aléatoire $X$ a pour variance {{spread}}. Quelle est la variance de ${{n}}X$ ?",
        )
        steps = ["$V(aX) = a^2 V(X)$", r"${{n}}^2 \times {{spread}} = {{answer}}$"]
        answer, wrong = Fraction(n**2 * spread), {misconceptions.SCALED: Fraction(n * spread)}
    elif level == 2:
        text = (
            "You play a game {{n}} times. Your scores are independent, and each score has a variance of"
            " {{spread}}. What is the variance of your total score?",
            "Tu joues {{n}} parties d’un jeu. Tes scores sont indépendants, et chacun a pour variance"
            " {{spread}}. Quelle est la variance de ton score total ?",
        )
        steps = [
            (
                "The variance of a sum of independent variables is the sum of their variances.",
                "La variance d’une somme de variables indépendantes est la somme de leurs variances.",
            ),
            r"${{n}} \times {{spread}} = {{answer}}$",
        ]
        answer, wrong = (
            Fraction(n * spread),
            {misconceptions.SCALED: Fraction(n**2 * spread), misconceptions.ONE_TRY: Fraction(spread)},
        )
    else:
        text = (
            "You play a game {{n}} times. Your scores are independent, and each score has a standard"
            " deviation of {{spread}}. What is the standard deviation of your mean score?",
            "Tu joues {{n}} parties d’un jeu. Tes scores sont indépendants, et chacun a pour écart type"
            " {{spread}}. Quel est l’écart type de ton score moyen ?",
        )
        steps = [
            (
                r"The mean of $n$ independent scores has a standard deviation of $\frac{\sigma}{\sqrt{n}}$,"
                r" where $\sigma$ is that of one score.",
                r"La moyenne de $n$ scores indépendants a pour écart type $\frac{\sigma}{\sqrt{n}}$, où $\sigma$"
                " est l’écart type d’un score.",
            ),
            r"$\frac{{{spread}}}{\sqrt{{{n}}}} {{result}}$",
        ]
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


@family("concentration", ("Use Chebyshev’s inequality", "Utiliser l’inégalité de Bienaymé-Tchebychev"))
def concentration(rng: Random, level: int) -> Problem | None:
    spread, n = rng.randint(2, 12), rng.choice([50, 100, 200, 500]) if level == 2 else 1
    gap = Fraction(rng.randint(4, 10)) if level == 1 else Fraction(rng.choice([2, 4, 5, 20]), 10)
    risk = Fraction(rng.choice([1, 5, 10]), 100)
    bound = spread / (n * gap**2)
    inequality = r"$P(|M_n - \mu| \geq a) \leq \frac{V}{n a^2}$"
    scores = (
        "You play a game many times. Your scores are independent and have the same distribution, with a"
        " variance of {{spread}}.",
        "Tu joues plusieurs parties d’un jeu. Tes scores sont indépendants et suivent la même loi, de"
        " variance {{spread}}.",
    )
    if level == 3:
        asked = (
            r"Let $M$ be your mean score, and $\mu$ its expected value. You want $P(|M - \mu| \geq {{gap,"
            r" .}}) \leq {{risk, .}}$. According to Chebyshev’s inequality, what is the smallest number of"
            " games that makes sure of this?",
            r"On note $M$ ton score moyen et $\mu$ son espérance. Tu veux avoir $P(|M - \mu| \geq {{gap,"
            r" .}}) \leq {{risk, .}}$. D’après l’inégalité de concentration, combien de parties faut-il au"
            " minimum pour le garantir ?",
        )
        return Problem(
            joined(scores, asked),
            ceil(bound / risk),
            steps=[
                inequality,
                r"$n \geq \frac{{{spread}}}{{{risk, .}} \times {{gap, .}}^2}$",
                (
                    "The smallest whole number that fits is $n = {{answer}}$.",
                    "Le plus petit entier qui convient est $n = {{answer}}$.",
                ),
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
        "A random variable $X$ has a variance of {{spread}}. Use Chebyshev’s inequality to give an"
        " upper bound for the probability that $X$ differs from its mean by {{gap, .}} or more.",
        "Une variable aléatoire $X$ a pour variance {{spread}}. À l’aide de l’inégalité de"
        " Bienaymé-Tchebychev, majore la probabilité que $X$ s’écarte de son espérance d’au moins"
        " {{gap, .}}.",
    )
    several = (
        "Use Chebyshev’s inequality to give an upper bound for the probability that your mean score"
        " over {{n}} games differs from its expected value by {{gap, .}} or more.",
        "À l’aide de l’inégalité de concentration, majore la probabilité que ton score moyen sur {{n}}"
        " parties s’écarte de son espérance d’au moins {{gap, .}}.",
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
