"""Lesson 7: and, or, given."""

from fractions import Fraction
from itertools import product
from random import Random

from farmwidgets.course import misconceptions
from farmwidgets.course.families.stories import Pair, joined
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_SHRINK = (
    "Keep only the cases that fit what you know.",
    "Ne garde que les cas qui correspondent à ce que tu sais.",
)
_AMONG = r"$\frac{{{both}}}{{{known}}} {{result}}$"


def _from_probabilities(rng: Random) -> Problem | None:
    a, b, if_a = (Fraction(rng.randint(2, 8), 10) for _ in range(3))
    if not a + b - 1 < a * if_a < b:
        return None
    return Problem(
        (
            r"$P(A) = {{a, .}}$, $P(B) = {{b, .}}$ and $P(B \mid A) = {{if_a, .}}$. What is $P(A \mid B)$?",
            r"On a $P(A) = {{a, .}}$, $P(B) = {{b, .}}$ et $P_A(B) = {{if_a, .}}$. Que vaut $P_B(A)$ ?",
        ),
        a * if_a / b,
        steps=[
            r"$P(A \cap B) = {{a, .}} \times {{if_a, .}} = {{both, .}}$",
            (
                r"Divide by $P(B)$: $\frac{{{both, .}}}{{{b, .}}} {{result}}$.",
                r"Divise par $P(B)$ : $\frac{{{both, .}}}{{{b, .}}} {{result}}$.",
            ),
        ],
        hint=(r"Find $P(A \cap B)$ first.", r"Calcule d’abord $P(A \cap B)$."),
        wrong={misconceptions.REVERSED: if_a, misconceptions.JOINT: a * if_a, misconceptions.NO_NEWS: a},
        a=a,
        b=b,
        if_a=if_a,
        both=a * if_a,
    )


@family("given-that", ("Find a conditional probability", "Calculer une probabilité conditionnelle"))
def given_that(rng: Random, level: int) -> Problem | None:
    if level == 3:
        return _from_probabilities(rng)
    if level == 1:
        sides, number = rng.choice([8, 10, 12, 20]), rng.randint(2, 5)
        least = rng.randint(3, sides - 2)
        cases = [(face >= least, face % number == 0) for face in range(1, sides + 1)]
        text = (
            "A die has faces from 1 to {{sides}}. You are told that it shows {{least}} or more."
            " What is the probability that it shows a multiple of {{number}}?",
            "Un dé est numéroté de 1 à {{sides}}. On te dit qu’il a donné au moins {{least}}."
            " Quelle est la probabilité qu’il ait donné un multiple de {{number}} ?",
        )
    else:
        sides = rng.choice([4, 6, 6, 8])
        least, number = rng.randint(sides, 2 * sides - 2), rng.randint(1, sides)
        cases = [(sum(roll) >= least, number in roll) for roll in product(range(1, sides + 1), repeat=2)]
        text = (
            "Two dice have faces from 1 to {{sides}}. You are told that their sum is {{least}} or more."
            " What is the probability that at least one shows {{number}}?",
            "Deux dés sont numérotés de 1 à {{sides}}. On te dit que leur somme vaut au moins {{least}}."
            " Quelle est la probabilité qu’au moins un des deux ait donné {{number}} ?",
        )
    known, asked = (sum(column) for column in zip(*cases, strict=True))
    both = cases.count((True, True))
    return Problem(
        text,
        Fraction(both, known),
        steps=[
            (
                "{{known}} of the {{all}} results fit what you know.",
                "Sur les {{all}} issues, {{known}} correspondent à ce que tu sais.",
            ),
            (
                "Of those, {{both}} {{both, gives|give}} what is asked.",
                "Parmi elles, {{both}} {{both, convient|conviennent}}.",
            ),
            _AMONG,
        ],
        hint=_SHRINK,
        wrong={
            misconceptions.NO_NEWS: Fraction(asked, len(cases)),
            misconceptions.JOINT: Fraction(both, len(cases)),
            misconceptions.REVERSED: Fraction(both, asked),
        },
        sides=sides,
        least=least,
        number=number,
        known=known,
        both=both,
        all=len(cases),
    )


@family("either-or", ("Find the probability of “A or B”", "Calculer la probabilité de « A ou B »"))
def either_or(rng: Random, level: int) -> Problem | None:
    n = rng.choice([20, 25, 30]) if level == 1 else 20
    count_a, count_b = rng.randint(5, 14), rng.randint(5, 14)
    count_both = rng.randint(2, min(count_a, count_b) - 1)
    a, b = Fraction(count_a, n), Fraction(count_b, n)
    both = a * b if level == 3 else Fraction(count_both, n)
    if a + b - both >= 1:
        return None
    text = {
        1: (
            "In a class of {{n}}, {{count_a}} pupils have a cat, and {{count_b}} have a dog. We know that {{count_both}}"
            " have both. One pupil is picked at random. What is the probability that they have a cat or a dog?",
            "Dans une classe de {{n}} élèves, {{count_a}} ont un chat et {{count_b}} ont un chien."
            " On sait que {{count_both}} ont les deux. On choisit un élève au hasard. Quelle est la probabilité"
            " qu’il ait un chat ou un chien ?",
        ),
        2: (
            r"$P(A) = {{a, .}}$, $P(B) = {{b, .}}$ and $P(A \cap B) = {{both, .}}$. What is $P(A \cup B)$?",
            r"On a $P(A) = {{a, .}}$, $P(B) = {{b, .}}$ et $P(A \cap B) = {{both, .}}$. Que vaut $P(A \cup B)$ ?",
        ),
        3: (
            "Two hens lay independently. Today, one lays with probability {{a, .}}, and the other with probability"
            " {{b, .}}. What is the probability that at least one of them lays?",
            "Deux poules pondent indépendamment l’une de l’autre. Aujourd’hui, l’une pond avec une probabilité de"
            " {{a, .}}, et l’autre de {{b, .}}. Quelle est la probabilité qu’au moins une des deux ponde ?",
        ),
    }[level]
    overlap = (
        r"Both happen with probability ${{a, .}} \times {{b, .}} = {{both, .}}$.",
        r"Les deux pondent avec une probabilité de ${{a, .}} \times {{b, .}} = {{both, .}}$.",
    )
    counted = r"$\frac{{{count_a}} + {{count_b}} - {{count_both}}}{{{n}}} {{result}}$"
    wrong = {misconceptions.OVERLAP: a + b, misconceptions.NOT_BOTH: a + b - 2 * both}
    return Problem(
        text,
        a + b - both,
        steps=[
            *[overlap] * (level == 3),
            (
                "Adding counts the overlap twice, so take it off once.",
                "L’addition compte deux fois l’intersection : retire-la une fois.",
            ),
            counted if level == 1 else "${{a, .}} + {{b, .}} - {{both, .}} {{result}}$",
        ],
        hint=(
            "“Or” includes both. Count each case once.",
            "« Ou » comprend les deux à la fois. Compte chaque cas une seule fois.",
        ),
        wrong=wrong | ({misconceptions.INDEPENDENT: a + b - a * b} if level == 2 else {}),
        n=n,
        a=a,
        b=b,
        both=both,
        count_a=count_a,
        count_b=count_b,
        count_both=count_both,
    )


@family("two-way-table", ("Read “given” from counts", "Lire « sachant que » dans des effectifs"))
def two_way_table(rng: Random, level: int) -> Problem | None:
    brown, white = 10 * rng.randint(2, 6), 10 * rng.randint(2, 8)
    brown_laid, white_laid = (count * rng.randint(2, 9) // 10 for count in (brown, white))
    counts = (
        "A farm has {{brown}} brown hens and {{white}} white ones. Today, {{brown_laid}} of the brown hens laid an egg,"
        " and so did {{white_laid}} of the white ones.",
        "Une ferme a {{brown}} poules rousses et {{white}} poules blanches. Aujourd’hui, {{brown_laid}} rousses"
        " et {{white_laid}} blanches ont pondu.",
    )
    shares = (
        "A farm has {{brown}} brown hens and {{white}} white ones. Today, {{brown_share, %}} of the brown hens laid an egg,"
        " and so did {{white_share, %}} of the white ones.",
        "Une ferme a {{brown}} poules rousses et {{white}} poules blanches. Aujourd’hui, {{brown_share, %}} des rousses"
        " et {{white_share, %}} des blanches ont pondu.",
    )
    laid, hens = brown_laid + white_laid, brown + white
    if level == 1:
        asked = (
            "A hen is picked at random, and is brown. What is the probability that it laid?",
            "On choisit une poule au hasard : elle est rousse. Quelle est la probabilité qu’elle ait pondu ?",
        )
        known, other = brown, laid
        kept = "Keep only the {{brown}} brown hens.", "Ne garde que les {{brown}} poules rousses."
    else:
        asked = (
            "A hen is picked at random, and has laid. What is the probability that it is brown?",
            "On choisit une poule au hasard : elle a pondu. Quelle est la probabilité qu’elle soit rousse ?",
        )
        known, other = laid, brown
        kept = (
            "Keep only the hens that laid: ${{brown_laid}} + {{white_laid}} = {{known}}$.",
            "Ne garde que les poules qui ont pondu : ${{brown_laid}} + {{white_laid}} = {{known}}$.",
        )
    return Problem(
        joined(shares if level == 3 else counts, asked),
        Fraction(brown_laid, known),
        steps=[
            ("{{both}} hens are brown and laid.", "{{both}} poules sont rousses et ont pondu."),
            kept,
            _AMONG,
        ],
        hint=_SHRINK,
        wrong={
            misconceptions.REVERSED: Fraction(brown_laid, other),
            misconceptions.JOINT: Fraction(brown_laid, hens),
            misconceptions.NO_NEWS: Fraction(other, hens),
        },
        art="hen hen",
        brown=brown,
        white=white,
        brown_laid=brown_laid,
        white_laid=white_laid,
        known=known,
        both=brown_laid,
        brown_share=Fraction(brown_laid, brown),
        white_share=Fraction(white_laid, white),
    )


@family("total-probability", ("Use a weighted tree", "Utiliser un arbre pondéré"))
def total_probability(rng: Random, level: int) -> Problem:
    a, if_a, if_not = (Fraction(rng.randint(1, 9), 10) for _ in range(3))
    both, total = a * if_a, a * if_a + (1 - a) * if_not
    tree = (
        "It rains with probability {{a, .}}. The bus is late with probability {{if_a, .}} if it rains, and"
        " {{if_not, .}} if not.",
        "Il pleut avec une probabilité de {{a, .}}. Le bus est en retard avec une probabilité de {{if_a, .}} s’il pleut,"
        " et de {{if_not, .}} sinon.",
    )
    path = (
        r"Rain and late: ${{a, .}} \times {{if_a, .}} = {{both, .}}$.",
        r"Pluie et retard : ${{a, .}} \times {{if_a, .}} = {{both, .}}$.",
    )
    added = (
        r"Late in all: ${{both, .}} + {{dry, .}} \times {{if_not, .}} = {{total, .}}$.",
        r"Retard, au total : ${{both, .}} + {{dry, .}} \times {{if_not, .}} = {{total, .}}$.",
    )
    steps: list[Pair | str] = [
        ("Multiply along a path of the tree.", "Multiplie le long d’un chemin de l’arbre."),
        path,
        added,
    ]
    if level == 1:
        asked = (
            "What is the probability that it rains and the bus is late?",
            "Quelle est la probabilité qu’il pleuve et que le bus soit en retard ?",
        )
        answer, wrong = both, {misconceptions.ONE_TRY: if_a, misconceptions.INDEPENDENT: a * total}
        steps.pop()
    elif level == 2:
        asked = (
            "What is the probability that the bus is late?",
            "Quelle est la probabilité que le bus soit en retard ?",
        )
        answer, wrong = total, {misconceptions.ONE_WAY: both, misconceptions.EQUAL: (if_a + if_not) / 2}
    else:
        asked = (
            "The bus is late. What is the probability that it is raining?",
            "Le bus est en retard. Quelle est la probabilité qu’il pleuve ?",
        )
        answer, wrong = (
            both / total,
            {misconceptions.REVERSED: if_a, misconceptions.JOINT: both, misconceptions.NO_NEWS: a},
        )
        steps.append(r"$\frac{{{both, .}}}{{{total, .}}} {{result}}$")
    return Problem(
        joined(tree, asked),
        answer,
        steps=steps,
        wrong=wrong,
        art="rain sun",
        a=a,
        dry=1 - a,
        if_a=if_a,
        if_not=if_not,
        both=both,
        total=total,
    )
