"""Lesson 7: independence as a product."""

from fractions import Fraction
from random import Random

from farmwidgets.course import misconceptions
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_PRODUCT = (
    r"They are independent exactly when $P(A \cap B) = P(A) \times P(B)$.",
    r"Ils sont indépendants si et seulement si $P(A \cap B) = P(A) \times P(B)$.",
)


def _from_counts(rng: Random, a: Fraction, b: Fraction) -> Problem:
    hens = 100 * rng.randint(1, 3)
    return Problem(
        (
            "Of {{hens}} hens, {{brown}} are brown ($A$) and {{laid}} laid today ($B$). For $A$ and $B$ to be"
            " independent, how many brown hens must have laid?",
            "Sur {{hens}} poules, {{brown}} sont rousses ($A$) et {{laid}} ont pondu ($B$). Combien de poules rousses"
            " doivent avoir pondu pour que $A$ et $B$ soient indépendants ?",
        ),
        hens * a * b,
        steps=[_PRODUCT, r"${{a, .}} \times {{b, .}} \times {{hens}} = {{answer}}$"],
        wrong={misconceptions.EXCLUSIVE: 0},
        places=0,
        probability=False,
        art="hen hen",
        hens=hens,
        brown=hens * a,
        laid=hens * b,
        a=a,
        b=b,
    )


@family("independence", ("Recognise independent events", "Reconnaître des événements indépendants"))
def independence(rng: Random, level: int) -> Problem:
    a, b = (Fraction(rng.randint(1, 9), 10) for _ in range(2))
    if level == 2:
        return _from_counts(rng, a, b)
    if level == 1:
        return Problem(
            (
                r"$P(A) = {{a, .}}$ and $P(B) = {{b, .}}$. Which value of $P(A \cap B)$ makes them independent?",
                r"$P(A) = {{a, .}}$ et $P(B) = {{b, .}}$. Pour quelle valeur de $P(A \cap B)$ ces événements sont-ils"
                " indépendants ?",
            ),
            a * b,
            steps=[_PRODUCT, r"${{a, .}} \times {{b, .}} {{result}}$"],
            wrong={misconceptions.EXCLUSIVE: 0},
            a=a,
            b=b,
        )
    return Problem(
        (
            r"$A$ and $B$ are independent, with $P(A) = {{a, .}}$ and $P(B) = {{b, .}}$. What is $P(A \cup B)$?",
            r"$A$ et $B$ sont indépendants, avec $P(A) = {{a, .}}$ et $P(B) = {{b, .}}$. Que vaut $P(A \cup B)$ ?",
        ),
        a + b - a * b,
        steps=[_PRODUCT, r"$P(A \cup B) = {{a, .}} + {{b, .}} - {{a, .}} \times {{b, .}} {{result}}$"],
        wrong={misconceptions.OVERLAP: a + b, misconceptions.NOT_BOTH: a + b - 2 * a * b},
        a=a,
        b=b,
    )
