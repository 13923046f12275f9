"""Lesson 7: and, or, given."""

from fractions import Fraction
from itertools import product
from random import Random

from farmwidgets.course import misconceptions
from farmwidgets.course.families.stories import Pair, joined
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_SHRINK = (
    "Keep only the outcomes that fit what you are told. How many of those outcomes fit the question?",
    "Ne garde que les issues compatibles avec l’information donnée. Parmi elles, combien sont favorables ?",
)
_WET, _DRY = ("wet", "pluvieux"), ("dry", "sec")
_AMONG = (
    r"So the probability is $\frac{{{both}}}{{{known}}} {{result}}$.",
    r"La probabilité cherchée est donc $\frac{{{both}}}{{{known}}} {{result}}$.",
)


def _from_probabilities(rng: Random) -> Problem | None:
    a, b, if_a = (Fraction(rng.randint(2, 8), 10) for _ in range(3))
    if not a + b - 1 < a * if_a < b:
        return None
    return Problem(
        (
            r"$A$ and $B$ are two events, with $P(A) = {{a, .}}$, $P(B) = {{b, .}}$ and $P(B \mid A) ="
            r" {{if_a, .}}$. Work out $P(A \mid B)$.",
            "$A$ et $B$ sont deux événements tels que $P(A) = {{a, .}}$, $P(B) = {{b, .}}$ et $P_A(B) ="
            " {{if_a, .}}$. Calcule $P_B(A)$.",
        ),
        a * if_a / b,
        steps=[
            r"$P(A \cap B) = {{a, .}} \times {{if_a, .}} = {{both, .}}$",
            (
                r"Divide by $P(B)$, which gives $P(A \mid B) = \frac{{{both, .}}}{{{b, .}}} {{result}}$.",
                r"On divise par $P(B)$, ce qui donne $P_B(A) = \frac{{{both, .}}}{{{b, .}}} {{result}}$.",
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
            "You roll a fair die with faces numbered from 1 to {{sides}}. Given that the result is"
            " {{least}} or more, what is the probability that it is a multiple of {{number}}?",
            "On lance un dé équilibré dont les faces sont numérotées de 1 à {{sides}}. Sachant que le"
            " résultat est supérieur ou égal à {{least}}, quelle est la probabilité que ce soit un multiple"
            " de {{number}} ?",
        )
    else:
        sides = rng.choice([4, 6, 6, 8])
        least, number = rng.randint(sides, 2 * sides - 2), rng.randint(1, sides)
        cases = [(sum(roll) >= least, number in roll) for roll in product(range(1, sides + 1), repeat=2)]
        text = (
            "You roll two fair dice, each with faces numbered from 1 to {{sides}}. Given that the total is"
            " {{least}} or more, what is the probability that at least one of the dice lands on {{number}}?",
            "On lance deux dés équilibrés dont les faces sont numérotées de 1 à {{sides}}. Sachant que la"
            " somme est supérieure ou égale à {{least}}, quelle est la probabilité qu’au moins un des deux"
            " dés soit tombé sur {{number}} ?",
        )
    known, asked = (sum(column) for column in zip(*cases, strict=True))
    both = cases.count((True, True))
    return Problem(
        text,
        Fraction(both, known),
        steps=[
            (
                "There are {{all}} equally likely outcomes, and {{known}} of them give {{least}} or more.",
                "Il y a {{all}} issues équiprobables, dont {{known}} donnent au moins {{least}}.",
            ),
            (
                "Of these {{known}} outcomes, {{both}} {{both, fits|fit}} the question.",
                "Parmi ces {{known}} issues, {{both}} {{both, est favorable|sont favorables}}.",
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
            "There are {{n}} pupils in a class. {{count_a}} pupils have a cat and {{count_b}} have a dog."
            " These numbers include {{count_both}} pupils who have both. A pupil is picked at random. What"
            " is the probability that this pupil has a cat or a dog, or both?",
            "Dans une classe de {{n}} élèves, {{count_a}} ont un chat et {{count_b}} ont un chien. On sait"
            " que {{count_both}} élèves ont à la fois un chat et un chien. On choisit un élève de la classe"
            " au hasard. Quelle est la probabilité qu’il ait au moins un de ces deux animaux ?",
        ),
        2: (
            r"$A$ and $B$ are two events, with $P(A) = {{a, .}}$, $P(B) = {{b, .}}$ and $P(A \cap B) ="
            r" {{both, .}}$. Work out $P(A \cup B)$.",
            r"$A$ et $B$ sont deux événements tels que $P(A) = {{a, .}}$, $P(B) = {{b, .}}$ et $P(A \cap B)"
            r" = {{both, .}}$. Calcule $P(A \cup B)$.",
        ),
        3: (
            "Two hens lay eggs independently of each other. Today, the first hen lays an egg with"
            " probability {{a, .}}, and the second hen with probability {{b, .}}. What is the probability"
            " that at least one of the hens lays an egg?",
            "Deux poules pondent indépendamment l’une de l’autre. Aujourd’hui, la première pond avec une"
            " probabilité de {{a, .}}, et la seconde avec une probabilité de {{b, .}}. Quelle est la"
            " probabilité qu’au moins une des deux poules ponde ?",
        ),
    }[level]
    overlap = (
        r"The probability that both hens lay an egg is ${{a, .}} \times {{b, .}} = {{both, .}}$.",
        r"La probabilité que les deux poules pondent est ${{a, .}} \times {{b, .}} = {{both, .}}$.",
    )
    counted = r"$\frac{{{count_a}} + {{count_b}} - {{count_both}}}{{{n}}} {{result}}$"
    wrong = {misconceptions.OVERLAP: a + b, misconceptions.NOT_BOTH: a + b - 2 * both}
    return Problem(
        text,
        a + b - both,
        steps=[
            *[overlap] * (level == 3),
            (
                "Add the two probabilities. This counts the case where both events happen twice, so subtract"
                " that case once.",
                "On additionne les deux probabilités. Le cas où les deux événements se réalisent est alors"
                " compté deux fois, donc on le retire une fois.",
            ),
            counted if level == 1 else "${{a, .}} + {{b, .}} - {{both, .}} {{result}}$",
        ],
        hint=(
            "“Or” includes the case where both events happen. Take care to count that case only once.",
            "« Ou » comprend le cas où les deux événements se réalisent. Attention à ne compter ce cas"
            " qu’une fois.",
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


@family(
    "two-way-table",
    (
        "Find a conditional probability from frequencies",
        "Calculer une probabilité conditionnelle à partir d’effectifs",
    ),
)
def two_way_table(rng: Random, level: int) -> Problem | None:
    brown, white = 10 * rng.randint(2, 6), 10 * rng.randint(2, 8)
    brown_laid, white_laid = (count * rng.randint(2, 9) // 10 for count in (brown, white))
    counts = (
        "A farm has {{brown}} brown hens and {{white}} white hens. Today, {{brown_laid}} of the brown"
        " hens and {{white_laid}} of the white hens laid an egg.",
        "Une ferme compte {{brown}} poules rousses et {{white}} poules blanches. Aujourd’hui,"
        " {{brown_laid}} poules rousses et {{white_laid}} poules blanches ont pondu.",
    )
    shares = (
        "A farm has {{brown}} brown hens and {{white}} white hens. Today, {{brown_share, %}} of the"
        " brown hens and {{white_share, %}} of the white hens laid an egg.",
        "Une ferme compte {{brown}} poules rousses et {{white}} poules blanches. Aujourd’hui,"
        " {{brown_share, %}} des poules rousses et {{white_share, %}} des poules blanches ont pondu.",
    )
    laid, hens = brown_laid + white_laid, brown + white
    if level == 1:
        asked = (
            "One of the brown hens is picked at random. What is the probability that it laid an egg?",
            "On choisit au hasard une des poules rousses. Quelle est la probabilité qu’elle ait pondu ?",
        )
        known, other = brown, laid
        kept = (
            "The hen is picked from the {{brown}} brown hens.",
            "La poule est choisie parmi les {{brown}} poules rousses.",
        )
    else:
        asked = (
            "One of the hens that laid an egg is picked at random. What is the probability that it is brown?",
            "On choisit au hasard une des poules qui ont pondu. Quelle est la probabilité qu’elle soit"
            " rousse ?",
        )
        known, other = laid, brown
        kept = (
            "The hen is picked from the ${{brown_laid}} + {{white_laid}} = {{known}}$ hens that laid an egg.",
            "La poule est choisie parmi les ${{brown_laid}} + {{white_laid}} = {{known}}$ poules qui ont"
            " pondu.",
        )
    return Problem(
        joined(shares if level == 3 else counts, asked),
        Fraction(brown_laid, known),
        steps=[
            (
                "{{both}} brown hens and {{white_laid}} white hens laid an egg.",
                "{{both}} poules rousses et {{white_laid}} poules blanches ont pondu.",
            ),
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


# The ranges of the first weather's probability, and of the bus being late in it and in the other: wet first, or dry first.
_PLAUSIBLE_TENTHS = [[(1, 5), (3, 6), (1, 2)], [(5, 9), (1, 2), (3, 6)]]


@family("total-probability", ("Use a tree diagram", "Utiliser un arbre pondéré"), revised=True)
def total_probability(rng: Random, level: int, is_revised: bool) -> Problem:
    tenths = rng.choice(_PLAUSIBLE_TENTHS) if is_revised else [(1, 9)] * 3
    a, if_a, if_not = (Fraction(rng.randint(*between), 10) for between in tenths)
    both, total = a * if_a, a * if_a + (1 - a) * if_not
    # The bus is late more often when it is wet.
    first, second = (_WET, _DRY) if if_a > if_not else (_DRY, _WET)
    tree = (
        "Each morning is either wet or dry. The probability that it is {{first}} is {{a, .}}. If it is"
        " {{first}}, the probability that the bus is late is {{if_a, .}}. If it is {{second}}, the"
        " probability that the bus is late is {{if_not, .}}.",
        "Chaque matin, le temps est pluvieux ou sec. La probabilité qu’il soit {{first}} est {{a, .}}."
        " Par temps {{first}}, la probabilité que le bus soit en retard est {{if_a, .}}. Par temps"
        " {{second}}, elle est de {{if_not, .}}.",
    )
    path = (
        r"The probability that it is {{first}} and the bus is late is ${{a, .}} \times {{if_a, .}} ="
        " {{both, .}}$.",
        r"La probabilité que le temps soit {{first}} et que le bus soit en retard est ${{a, .}} \times"
        " {{if_a, .}} = {{both, .}}$.",
    )
    added = (
        "Add the path where it is {{second}}. The probability that the bus is late is ${{both, .}} +"
        r" {{not_a, .}} \times {{if_not, .}} = {{total, .}}$.",
        "On ajoute le chemin où le temps est {{second}}. La probabilité que le bus soit en retard est"
        r" ${{both, .}} + {{not_a, .}} \times {{if_not, .}} = {{total, .}}$.",
    )
    steps: list[Pair | str] = [
        (
            "Draw a tree diagram, and multiply the probabilities along each path.",
            "Construis un arbre pondéré, et multiplie les probabilités le long de chaque chemin.",
        ),
        path,
        added,
    ]
    if level == 1:
        asked = (
            "What is the probability that it is {{first}} and the bus is late?",
            "Quelle est la probabilité que le temps soit {{first}} et que le bus soit en retard ?",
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
            "Given that the bus is late, what is the probability that it is {{first}}?",
            "Sachant que le bus est en retard, quelle est la probabilité que le temps soit {{first}} ?",
        )
        answer, wrong = (
            both / total,
            {misconceptions.REVERSED: if_a, misconceptions.JOINT: both, misconceptions.NO_NEWS: a},
        )
        steps.append(
            (
                r"Divide the first result by the second: $\frac{{{both, .}}}{{{total, .}}} {{result}}$.",
                r"On divise le premier résultat par le second : $\frac{{{both, .}}}{{{total, .}}} {{result}}$.",
            )
        )
    return Problem(
        joined(tree, asked),
        answer,
        steps=steps,
        wrong=wrong,
        art="rain sun",
        a=a,
        not_a=1 - a,
        first=first,
        second=second,
        if_a=if_a,
        if_not=if_not,
        both=both,
        total=total,
    )
