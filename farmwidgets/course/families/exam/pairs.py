"""Exam questions that list the outcomes of two devices, or set them out in a grid."""

from collections.abc import Callable
from fractions import Fraction
from itertools import combinations
from math import comb
from random import Random
from typing import Any

from farmwidgets.course import misconceptions as ideas
from farmwidgets.course.families.exam.shared import (
    NAMES,
    ask_share,
    hides_its_counts,
    listing,
    ratio,
    simplest,
)
from farmwidgets.course.families.stories import Pair
from farmwidgets.lessons import drawings
from farmwidgets.lessons.parts.quantity import worked_out
from farmwidgets.lessons.pictures.diagrams import Table, blank
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_HEADS, _TAILS = ("H", "P"), ("T", "F")
_IN_ORDER = (
    "Work in order. Keep the first result the same, and go through every second result. Then change the"
    " first result.",
    "Procède avec méthode. Garde le même premier résultat et passe en revue tous les seconds. Change"
    " ensuite le premier.",
)
_LIST_ALL = ("List all the possible outcomes.", "Écrire toutes les issues possibles.")
_FROM_LIST = (
    "Count the outcomes in your list that fit, and divide by the number of outcomes in the list.",
    "Compte les issues de ta liste qui conviennent, puis divise par le nombre total d’issues.",
)


def _all_of(count: int) -> Pair:
    return f"There are {count} outcomes: {{{{outcomes}}}}.", f"Il y a {count} issues : {{{{outcomes}}}}."


def _two_devices(rng: Random, level: int) -> Problem:
    numbers = sorted(rng.sample(range(1, 10), rng.randint(3, 4)))
    firsts: list[Pair]
    if level == 1:
        firsts = [_HEADS, _TAILS]
        story = (
            "A fair coin is flipped, and lands on heads (H) or tails (T). Then this fair spinner is spun.",
            "On lance une pièce équilibrée, qui tombe sur pile (P) ou sur face (F). On fait ensuite"
            " tourner cette roue équilibrée.",
        )
        drawn: list[Any] = [drawings.Spinner(numbers)]
        wanted, lands = 0, ("heads", "pile")
    else:
        firsts = [(letter, letter) for letter in "ABC"]
        story = (
            "One card is taken at random from each of these two sets.",
            "On tire au hasard une carte dans chacun de ces deux paquets.",
        )
        drawn = [
            drawings.Cards(firsts, ("Letters", "Lettres")),
            drawings.Cards(numbers, ("Numbers", "Nombres")),
        ]
        wanted = rng.randrange(3)
        lands = f"the letter {firsts[wanted][0]}", f"la lettre {firsts[wanted][1]}"
    outcomes = [[first, number] for first in firsts for number in numbers]
    english, french = ([f"{first[at]}{number}" for first in firsts for number in numbers] for at in (0, 1))
    problem = Problem(story, diagram=drawn, outcomes=(", ".join(english), " ; ".join(french)))
    total = problem.list_outcomes(
        _LIST_ALL,
        outcomes,
        steps=[_IN_ORDER, _all_of(len(outcomes))],
        wrong={ideas.ONE_WAY: outcomes[: len(numbers)]},
        ordered=False,
    )
    limit = rng.choice(numbers[:-1])
    above = sum(number > limit for number in numbers)
    ask_share(
        problem,
        (
            f"Find the probability of getting {lands[0]} and a number greater than {limit}.",
            f"Calculer la probabilité d’obtenir {lands[1]} et un nombre strictement supérieur à {limit}.",
        ),
        above,
        total,
        {ideas.ONE_CONDITION: Fraction(above, len(numbers))},
        routes=[total.count(lambda one: one[0] == firsts[wanted] and one[1] > limit) / total],
        first=_FROM_LIST,
    )
    bound = rng.choice(numbers[1:])
    some = [number for number in numbers if number < bound]
    either = len(numbers) + len(some) * (len(firsts) - 1)
    ask_share(
        problem,
        (
            f"Find the probability of getting {lands[0]}, or a number less than {bound}, or both.",
            f"Calculer la probabilité d’obtenir {lands[1]}, ou un nombre strictement inférieur à {bound}, ou"
            f" les deux.",
        ),
        either,
        total,
        {ideas.OVERLAP: Fraction(either + len(some), len(outcomes))},
        routes=[total.count(lambda one: one[0] == firsts[wanted] or one[1] < bound) / total],
        first=_FROM_LIST,
        marks=2,
    )
    return problem


def _two_friends(rng: Random) -> Problem:
    names = rng.sample([*{name[0]: name for name in NAMES}.values()], rng.randint(4, 7))
    letters = [name[0] for name in names]
    pairs, group = [[*pair] for pair in combinations(letters, 2)], rng.randint(2, len(names) - 1)
    who, some, written = (
        listing([f"{name} ({name[0]})" for name in names]),
        listing(names[-group:]),
        ["".join(pair) for pair in pairs],
    )
    problem = Problem(
        (
            f"Two pupils are chosen at random from {who[0]}. The order in which they are chosen does not matter.",
            f"On choisit au hasard deux élèves parmi {who[1]}. L’ordre du choix ne compte pas.",
        ),
        outcomes=(", ".join(written), " ; ".join(written)),
    )
    total = problem.list_outcomes(
        ("List all the possible pairs.", "Écrire toutes les paires possibles."),
        pairs,
        steps=[
            (
                "Pair the first pupil with each of the others. Then pair the second with each later pupil,"
                " and so on.",
                "Associe le premier élève à chacun des autres, puis le deuxième à chacun des suivants, et"
                " ainsi de suite.",
            ),
            _all_of(len(pairs)),
        ],
        wrong={ideas.ONE_WAY: pairs[: len(names) - 1]},
        ordered=False,
    )
    ask_share(
        problem,
        (
            f"Find the probability that {names[0]} is chosen.",
            f"Calculer la probabilité que {names[0]} fasse partie de la paire.",
        ),
        len(names) - 1,
        total,
        {ideas.ONE_TRY: Fraction(1, len(names))},
        routes=[total.count(lambda pair: letters[0] in pair) / total],
        first=_FROM_LIST,
    )
    ask_share(
        problem,
        (
            f"{some[0]} wear glasses, and the others do not. Find the probability that both chosen pupils"
            f" wear glasses.",
            f"{some[1]} portent des lunettes, et les autres n’en portent pas. Calculer la probabilité que les deux"
            " élèves choisis portent des lunettes.",
        ),
        comb(group, 2),
        total,
        {ideas.PUT_BACK: Fraction(group, len(names)) ** 2},
        routes=[total.count(lambda pair: {*pair} <= {*letters[-group:]}) / total],
        first=_FROM_LIST,
        marks=2,
    )
    return problem


@family("exam-list", ("List all the outcomes, and use the list", "Dresser la liste des issues et l’utiliser"))
def list_outcomes(rng: Random, level: int) -> Problem:
    return _two_friends(rng) if level == 3 else _two_devices(rng, level)


_SCORES: dict[int, tuple[Pair, str, Callable[[int, int], int]]] = {
    1: (("the sum of the two numbers", "la somme des deux nombres"), "+", lambda a, b: a + b),
    2: (("the product of the two numbers", "le produit des deux nombres"), "×", lambda a, b: a * b),
    3: (
        (
            "the larger number minus the smaller number, or 0 if they are equal",
            "la différence entre le plus grand et le plus petit des deux nombres, ou 0 s’ils sont égaux",
        ),
        "",
        lambda a, b: abs(a - b),
    ),
}


@family("exam-grid", ("Complete and use a grid of outcomes", "Compléter et utiliser le tableau des issues"))
def grid(rng: Random, level: int) -> Problem | None:
    rule, symbol, score = _SCORES[level]
    down, across = (
        sorted(rng.sample(range(1, 7 + level), size)) for size in (rng.randint(3, 4), rng.randint(4, 5))
    )
    scores = [score(a, b) for a in down for b in across]
    total, values = len(scores), sorted(set(scores))
    repeated = [value for value in values if hides_its_counts(rng, scores.count(value), total)]
    if not repeated or len(values) < 4:
        return None
    gaps = sorted(rng.sample(range(1, total), 4 + level))
    cells = [blank(value) if index in gaps else value for index, value in enumerate(scores)]
    problem = Problem(
        (
            f"These two fair spinners are each spun once. The score is {rule[0]}.",
            f"On fait tourner une fois chacune de ces deux roues équilibrées. Le score est {rule[1]}.",
        ),
        diagram=[
            drawings.Spinner(down, ("Spinner A", "Roue A")),
            drawings.Spinner(across, ("Spinner B", "Roue B")),
        ],
    )
    rows = {a: cells[at * len(across) : (at + 1) * len(across)] for at, a in enumerate(down)}
    a, b = down[gaps[0] // len(across)], across[gaps[0] % len(across)]
    filled = problem.fill(
        (
            "Complete the table of scores. Its rows are for spinner A, and its columns are for spinner B.",
            "Compléter le tableau des scores. Les lignes correspondent à la roue A et les colonnes à la roue B.",
        ),
        Table(across, rows, corner=symbol),
        steps=[
            (
                "For each empty box, use the number of its row and the number of its column.",
                "Pour chaque case vide, utilise le nombre de sa ligne et celui de sa colonne.",
            ),
            (
                f"For example, {a} and {b} give {score(a, b)}.",
                f"Par exemple, {a} et {b} donnent {score(a, b)}.",
            ),
        ],
    )
    problem.list_outcomes(
        (
            "List all the different scores that are possible.",
            "Écrire tous les scores différents que l’on peut obtenir.",
        ),
        values,
        steps=[
            (
                "Go through the table, and write each score only once.",
                "Parcours le tableau et n’écris chaque score qu’une fois.",
            ),
            (f"The scores are {listing(values)[0]}.", f"Les scores sont {listing(values)[1]}."),
        ],
        marks=1,
    )
    value = rng.choice(repeated)
    ways = scores.count(value)
    result = simplest(Fraction(ways, total))
    problem.show_that(
        (
            f"Show that the probability of a score of {value} is ${result}$.",
            f"Montrer que la probabilité d’obtenir un score de {value} est égale à ${result}$.",
        ),
        [
            f"{ways}/{total}",
            " + ".join([f"1/{total}"] * ways),
            f"{ways} * 1/{total}",
            f"{ways} * 1/{len(down)} * 1/{len(across)}",
        ],
        steps=[
            (
                "Each box of the table is equally likely.",
                "Toutes les cases du tableau ont la même probabilité.",
            ),
            (
                f"{ways} of the {total} boxes hold {value}, and ${ratio(ways, total)}$.",
                f"Le score {value} apparaît dans {ways} cases sur {total}, et ${ratio(ways, total)}$.",
            ),
        ],
        marks=1,
    )
    limit = rng.choice(values[1:-1])
    ask_share(
        problem,
        (
            f"Find the probability that the score is at least {limit}.",
            f"Calculer la probabilité que le score soit supérieur ou égal à {limit}.",
        ),
        sum(one >= limit for one in scores),
        total,
        {
            ideas.BOUNDARY: Fraction(sum(one > limit for one in scores), total),
            ideas.EQUAL: Fraction(sum(one >= limit for one in values), len(values)),
        },
        routes=[
            sum(worked_out(lambda cell, least: Fraction(cell >= least), cell, limit) for cell in filled)
            / total
        ],
        marks=2,
    )
    return problem
