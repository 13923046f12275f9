"""Lesson 7: independence as a product."""

from fractions import Fraction
from random import Random

from farmwidgets.course import misconceptions
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_PRODUCT = (
    r"$A$ and $B$ are independent if and only if $P(A \cap B) = P(A) \times P(B)$.",
    r"$A$ et $B$ sont indépendants si et seulement si $P(A \cap B) = P(A) \times P(B)$.",
)


def _from_counts(rng: Random, a: Fraction, b: Fraction) -> Problem:
    hens = 100 * rng.randint(1, 3)
    return Problem(
        (
            "A farm has {{hens}} hens. {{brown}} of the hens are brown, and {{laid}} of the hens laid an"
            " egg today. A hen is picked at random. The events $A$, “the hen is brown”, and $B$, “the hen"
            " laid an egg”, are independent. How many of the brown hens laid an egg?",
            "Une ferme compte {{hens}} poules. Parmi toutes ces poules, {{brown}} sont rousses et {{laid}}"
            " ont pondu aujourd’hui. On choisit une poule au hasard. Les événements $A$ : « la poule est"
            " rousse » et $B$ : « la poule a pondu » sont indépendants. Combien de poules rousses ont pondu"
            " ?",
        ),
        hens * a * b,
        steps=[
            _PRODUCT,
            (
                r"Here $P(A) = {{brown}} \div {{hens}} = {{a, .}}$ and $P(B) = {{laid}} \div {{hens}} = {{b,"
                " .}}$.",
                r"Ici, $P(A) = {{brown}} \div {{hens}} = {{a, .}}$ et $P(B) = {{laid}} \div {{hens}} = {{b,"
                " .}}$.",
            ),
            (
                r"So the number of brown hens that laid an egg is ${{a, .}} \times {{b, .}} \times {{hens}} ="
                " {{answer}}$.",
                r"Le nombre de poules rousses qui ont pondu est donc ${{a, .}} \times {{b, .}} \times {{hens}} ="
                " {{answer}}$.",
            ),
        ],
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


@family("independence", ("Calculate with independent events", "Calculer avec des événements indépendants"))
def independence(rng: Random, level: int) -> Problem:
    a, b = (Fraction(rng.randint(1, 9), 10) for _ in range(2))
    if level == 2:
        return _from_counts(rng, a, b)
    if level == 1:
        return Problem(
            (
                r"$A$ and $B$ are two events, with $P(A) = {{a, .}}$ and $P(B) = {{b, .}}$. What must $P(A \cap"
                " B)$ be for $A$ and $B$ to be independent?",
                "$A$ et $B$ sont deux événements tels que $P(A) = {{a, .}}$ et $P(B) = {{b, .}}$. Combien doit"
                r" valoir $P(A \cap B)$ pour que $A$ et $B$ soient indépendants ?",
            ),
            a * b,
            steps=[_PRODUCT, r"$P(A \cap B) = {{a, .}} \times {{b, .}} {{result}}$"],
            wrong={misconceptions.EXCLUSIVE: 0},
            a=a,
            b=b,
        )
    return Problem(
        (
            "$A$ and $B$ are independent events, with $P(A) = {{a, .}}$ and $P(B) = {{b, .}}$. Work out"
            r" $P(A \cup B)$.",
            "$A$ et $B$ sont deux événements indépendants tels que $P(A) = {{a, .}}$ et $P(B) = {{b, .}}$."
            r" Calcule $P(A \cup B)$.",
        ),
        a + b - a * b,
        steps=[
            _PRODUCT,
            r"$P(A \cup B) = P(A) + P(B) - P(A \cap B)$",
            r"$P(A \cup B) = {{a, .}} + {{b, .}} - {{a, .}} \times {{b, .}} {{result}}$",
        ],
        wrong={misconceptions.OVERLAP: a + b, misconceptions.NOT_BOTH: a + b - 2 * a * b},
        a=a,
        b=b,
    )
