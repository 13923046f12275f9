"""Lesson 11: tables of outcomes for two dice."""

from fractions import Fraction
from itertools import product
from random import Random

from farmwidgets.course import misconceptions
from farmwidgets.course.families.stories import Pair, joined
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_DICE = [
    (
        "You roll two fair dice, and add the two numbers.",
        "Tu lances deux dés équilibrés, et tu additionnes les deux nombres.",
    ),
    (
        "You roll a red die and a blue die. Both dice are fair. You add the two numbers.",
        "Tu lances un dé rouge et un dé bleu, tous deux équilibrés. Tu additionnes les deux nombres.",
    ),
    (
        "Ana and Ben each roll a fair die. They add their two numbers.",
        "Ana et Ben lancent chacun un dé équilibré. Ils additionnent leurs deux nombres.",
    ),
    (
        "In a board game, you roll two fair dice, and move your counter by the sum of the two numbers.",
        "Dans un jeu de plateau, tu lances deux dés équilibrés, et ton pion avance de la somme des deux"
        " nombres.",
    ),
]
_WHEELS = (
    "You have two fair spinners with equal sections. The first is numbered from 1 to {{a}}, and the"
    " second is numbered from 1 to {{b}}. You spin each spinner once.",
    "Tu as deux roues, chacune partagée en secteurs identiques. Les secteurs de la première sont"
    " numérotés de 1 à {{a}}, et ceux de la seconde de 1 à {{b}}. Tu fais tourner chaque roue une"
    " fois.",
)
_ADDED = joined(_WHEELS, ("You add the two numbers.", "Tu additionnes les deux nombres obtenus."))
_TABLE = (
    r"A table of all the possible pairs has ${{a}} \times {{b}} = {{n}}$ cells, and they are all"
    " equally likely.",
    r"Le tableau de tous les couples possibles a ${{a}} \times {{b}} = {{n}}$ cases, qui ont toutes"
    " la même probabilité.",
)
_LISTED = (
    "{{k, Only this pair fits|These pairs fit}} the question: {{pairs}}.",
    "{{k, Un seul couple convient|Voici les couples qui conviennent}} : {{pairs}}.",
)
_OUT_OF = (
    r"That is {{k}} {{k, cell|cells}} out of {{n}}, so the chance is $\frac{{{k}}}{{{n}}}$.",
    r"Cela fait {{k}} {{k, case|cases}} sur {{n}}, donc la probabilité est $\frac{{{k}}}{{{n}}}$.",
)
_DRAW_IT = (
    "Draw a table, with a row for each possible first number and a column for each possible second number.",
    "Fais un tableau à double entrée, avec le premier nombre en ligne et le second en colonne.",
)


def _pairs(a: int, b: int) -> list[tuple[int, ...]]:
    return list(product(range(1, a + 1), range(1, b + 1)))


def _written(pairs: list[tuple[int, ...]]) -> Pair:
    english = ", ".join(f"({first}, {second})" for first, second in pairs)
    return english, ", ".join(f"({first} ; {second})" for first, second in pairs)


def _unordered(pairs: list[tuple[int, ...]]) -> int:
    return len({tuple(sorted(pair)) for pair in pairs})


def _sizes(rng: Random, level: int) -> tuple[int, int]:
    return (
        (6, 6)
        if level == 2
        else (rng.randint(3, 5), rng.randint(3, 5))
        if level == 1
        else (rng.randint(4, 6), rng.randint(7, 10))
    )


@family(
    "dice-sums",
    (
        "Find the chance of a total with two dice or spinners",
        "Calculer la probabilité d’une somme avec deux dés ou deux roues",
    ),
)
def dice_sums(rng: Random, level: int) -> Problem:
    a, b = _sizes(rng, level)
    total = rng.randint(3, a + b - 1)
    good = [pair for pair in _pairs(a, b) if sum(pair) == total]
    asked = (
        "What is the chance that the sum is {{total}}?",
        "Quelle est la probabilité que la somme soit égale à {{total}} ?",
    )
    wrong = {
        misconceptions.EQUAL: Fraction(1, a + b - 1),
        misconceptions.ONE_ORDER: Fraction(_unordered(good), a * b),
    }
    return Problem(
        joined(rng.choice(_DICE) if level == 2 else _ADDED, asked),
        Fraction(len(good), a * b),
        steps=[_TABLE, _LISTED, _OUT_OF],
        hint=_DRAW_IT,
        wrong=wrong if _unordered(good) < len(good) else {misconceptions.EQUAL: wrong[misconceptions.EQUAL]},
        places=3 if level > 1 else 2,
        a=a,
        b=b,
        n=a * b,
        k=len(good),
        total=total,
        pairs=_written(good),
    )


@family(
    "sum-range",
    (
        "Find the chance of a high total or a low total",
        "Calculer la probabilité d’une grande ou d’une petite somme",
    ),
)
def sum_range(rng: Random, level: int) -> Problem:
    a, b = _sizes(rng, level)
    sums, is_high = rng.randint(2, 4 if level == 1 else 5), rng.random() < 0.5
    limit = a + b + 1 - sums if is_high else sums + 1
    good = [pair for pair in _pairs(a, b) if (sum(pair) >= limit if is_high else sum(pair) <= limit)]
    at_limit = sum(sum(pair) == limit for pair in good)
    asked = (
        "What is the chance that the sum is {{limit}} or {{way}}?",
        "Quelle est la probabilité d’obtenir une somme de {{limit}} ou {{way}} ?",
    )
    return Problem(
        joined(rng.choice(_DICE) if level == 2 else _ADDED, asked),
        Fraction(len(good), a * b),
        steps=[_TABLE, _LISTED, _OUT_OF],
        hint=_DRAW_IT,
        wrong={
            misconceptions.EQUAL: Fraction(sums, a + b - 1),
            misconceptions.BOUNDARY: Fraction(len(good) - at_limit, a * b),
        },
        a=a,
        b=b,
        n=a * b,
        k=len(good),
        limit=limit,
        pairs=_written(good),
        way=("more", "plus") if is_high else ("less", "moins"),
    )


@family("outcome-table", ("Use a table of outcomes", "Utiliser un tableau à double entrée"))
def outcome_table(rng: Random, level: int) -> Problem:
    a, b = rng.randint(3, 6), rng.randint(3, 8)
    number = rng.randint(*[(1, 3), (1, 3), (4, 12)][level - 1])
    if level == 1:
        asked = (
            "What is the chance of getting a {{number}} and a {{next}}, in either order?",
            "Quelle est la probabilité d’obtenir un {{number}} et un {{next}}, dans n’importe quel ordre ?",
        )
        good = [pair for pair in _pairs(a, b) if sorted(pair) == [number, number + 1]]
    elif level == 2:
        asked = (
            "You subtract the smaller number from the larger number. What is the chance that this"
            " difference is {{number}}?",
            "Quelle est la probabilité que l’écart entre les deux nombres soit de {{number}} ?",
        )
        good = [pair for pair in _pairs(a, b) if max(pair) - min(pair) == number]
    else:
        asked = (
            "You multiply the two numbers. What is the chance that the result is {{number}}?",
            "Tu multiplies les deux nombres obtenus. Quelle est la probabilité que le produit soit égal à"
            " {{number}} ?",
        )
        good = [pair for pair in _pairs(a, b) if pair[0] * pair[1] == number]
    return Problem(
        joined(_WHEELS, asked),
        Fraction(len(good), a * b),
        steps=[_TABLE, _LISTED, _OUT_OF],
        hint=_DRAW_IT,
        wrong={misconceptions.ONE_ORDER: Fraction(_unordered(good), a * b)},
        a=a,
        b=b,
        n=a * b,
        k=len(good),
        number=number,
        next=number + 1,
        pairs=_written(good),
    )


@family("missing-chance", ("Find the missing probability", "Trouver la probabilité manquante"))
def missing_chance(rng: Random, level: int) -> Problem | None:
    whole = (rng.choice((8, 10, 12)), 20, 100)[level - 1]
    red, blue = (Fraction(rng.randint(1, whole - 2), whole) for _ in range(2))
    if (known := red + blue) >= 1:
        return None
    if level == 1:
        chances = "{{r}}/{{whole}}", "{{b}}/{{whole}}", "{{k}}/{{whole}}", "{{g}}/{{whole}}"
    else:
        chances = "{{red, .}}", "{{blue, .}}", "{{known, .}}", "{{answer, .}}"
    of_red, of_blue, of_both, of_green = chances
    return Problem(
        (
            f"A spinner can land only on red, blue or green. The chance of red is {of_red}, and the chance"
            f" of blue is {of_blue}. What is the chance that it lands on green?",
            "Une roue ne peut s’arrêter que sur le rouge, le bleu ou le vert. La probabilité d’obtenir le"
            f" rouge est {of_red}, et celle d’obtenir le bleu est {of_blue}. Quelle est la probabilité"
            " d’obtenir le vert ?",
        ),
        1 - known,
        steps=[
            ("The three chances add up to 1.", "La somme des trois probabilités vaut 1."),
            (
                f"The chance of red or blue is {of_red} + {of_blue} = {of_both}.",
                f"La probabilité d’obtenir le rouge ou le bleu est {of_red} + {of_blue} = {of_both}.",
            ),
            (
                f"So the chance of green is 1 − {of_both} = {of_green}.",
                f"La probabilité d’obtenir le vert est donc 1 − {of_both} = {of_green}.",
            ),
        ],
        wrong={misconceptions.OPPOSITE: known, misconceptions.FORGOTTEN: 1 - red},
        red=red,
        blue=blue,
        known=known,
        whole=whole,
        r=red * whole,
        b=blue * whole,
        k=known * whole,
        g=(1 - known) * whole,
    )
