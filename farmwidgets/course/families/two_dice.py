"""Lesson 11: tables of outcomes for two dice."""

from fractions import Fraction
from itertools import product
from random import Random

from farmwidgets.course import misconceptions
from farmwidgets.course.families.stories import Pair, joined
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_DICE = [
    ("You roll two dice, and add them.", "Tu lances deux dés, et tu les additionnes."),
    (
        "Two bags get one die each. You add the two dice.",
        "Deux sacs reçoivent chacun un dé. Tu additionnes les deux dés.",
    ),
    (
        "Ana and Ben each roll a die, and add the two.",
        "Ana et Ben lancent chacun un dé, et additionnent les deux.",
    ),
    ("A counter moves by the sum of two dice.", "Un pion avance de la somme de deux dés."),
]
_WHEELS = (
    "One wheel has {{a}} equal parts, numbered from 1. Another has {{b}}. You spin both.",
    "Une roue a {{a}} secteurs identiques, numérotés à partir de 1. Une autre en a {{b}}. Tu fais tourner les deux.",
)
_ADDED = joined(_WHEELS, ("You add the two numbers.", "Tu additionnes les deux nombres."))
_TABLE = (
    r"A table of all the pairs has ${{a}} \times {{b}} = {{n}}$ cells.",
    r"Le tableau de tous les couples a ${{a}} \times {{b}} = {{n}}$ cases.",
)
_LISTED = (
    "{{k, This one fits|These fit}}: {{pairs}}.",
    "{{k, Celui-ci convient|Ceux-ci conviennent}} : {{pairs}}.",
)
_OUT_OF = (
    r"That is {{k}} out of {{n}}: $\frac{{{k}}}{{{n}}}$.",
    r"Cela fait {{k}} {{k, case|cases}} sur {{n}} : $\frac{{{k}}}{{{n}}}$.",
)
_DRAW_IT = (
    "Draw a table, with one number across and the other down.",
    "Trace un tableau : un nombre en ligne, l’autre en colonne.",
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


@family("dice-sums", ("Find the chance of a sum", "Trouver la probabilité d’une somme"))
def dice_sums(rng: Random, level: int) -> Problem:
    a, b = _sizes(rng, level)
    total = rng.randint(3, a + b - 1)
    good = [pair for pair in _pairs(a, b) if sum(pair) == total]
    asked = (
        "What is the chance that the sum is {{total}}?",
        "Quelle est la probabilité que la somme fasse {{total}} ?",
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


@family("sum-range", ("Find the chance of several sums", "Trouver la probabilité de plusieurs sommes"))
def sum_range(rng: Random, level: int) -> Problem:
    a, b = _sizes(rng, level)
    sums, is_high = rng.randint(2, 4 if level == 1 else 5), rng.random() < 0.5
    limit = a + b + 1 - sums if is_high else sums + 1
    good = [pair for pair in _pairs(a, b) if (sum(pair) >= limit if is_high else sum(pair) <= limit)]
    at_limit = sum(sum(pair) == limit for pair in good)
    asked = (
        "What is the chance that the sum is {{limit}} or {{way}}?",
        "Quelle est la probabilité que la somme fasse {{limit}} ou {{way}} ?",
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
            "What is the chance that one shows {{number}} and the other shows {{next}}?",
            "Quelle est la probabilité que l’une donne {{number}} et l’autre {{next}} ?",
        )
        good = [pair for pair in _pairs(a, b) if sorted(pair) == [number, number + 1]]
    elif level == 2:
        asked = (
            "What is the chance that the gap between the two numbers is {{number}}?",
            "Quelle est la probabilité que l’écart entre les deux nombres soit de {{number}} ?",
        )
        good = [pair for pair in _pairs(a, b) if max(pair) - min(pair) == number]
    else:
        asked = (
            "You multiply the two numbers. What is the chance of getting {{number}}?",
            "Tu multiplies les deux nombres. Quelle est la probabilité d’obtenir {{number}} ?",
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
            f"A spinner stops on red, blue or green. The chance of red is {of_red}, and of blue {of_blue}."
            " What is the chance of green?",
            f"Une roue s’arrête sur le rouge, le bleu ou le vert. La probabilité du rouge est {of_red}, celle du bleu"
            f" {of_blue}. Quelle est la probabilité du vert ?",
        ),
        1 - known,
        steps=[
            ("The three chances add up to 1.", "La somme des trois probabilités vaut 1."),
            (f"Red and blue make {of_both}.", f"Le rouge et le bleu font {of_both} à eux deux."),
            (f"Green has the rest: {of_green}.", f"Le reste est pour le vert : {of_green}."),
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
