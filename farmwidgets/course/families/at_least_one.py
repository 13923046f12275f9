"""Lesson 3: none, and at least one."""

from fractions import Fraction
from random import Random

from farmwidgets.course import misconceptions
from farmwidgets.course.families import positions, stories
from farmwidgets.course.families.stories import either, joined
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_ONE_MISS = (
    "Each time, the probability of no {{one}} is $1 - {{p}} = {{q}}$.",
    "À chaque fois, la probabilité de ne pas avoir de {{one}} est $1 - {{p}} = {{q}}$.",
)
_FROM_ONE = (
    r"“At least one” is the opposite of “none”: $1 - \left({{q}}\right)^{{{n}}} {{result}}$.",
    r"« Au moins un » est le contraire de « aucun » : $1 - \left({{q}}\right)^{{{n}}} {{result}}$.",
)
_NONE_FIRST = (
    "Find the probability of none, and take it from 1.",
    "Calcule la probabilité qu’il n’y en ait aucun, puis retire-la de 1.",
)


def _number_of_tries(rng: Random, level: int) -> int:
    return rng.randint(*[(2, 2), (3, 4), (5, 8)][level - 1])


@family("none-of", ("Multiply along independent tries", "Multiplier les probabilités d’essais indépendants"))
def none_of(rng: Random, level: int) -> Problem:
    n, (story, p, q, values) = _number_of_tries(rng, level), stories.tries(rng, level)
    asked = (
        "What is the probability of no {{one}} at all?",
        "Quelle est la probabilité qu’il n’y ait aucun {{one}} ?",
    )
    return Problem(
        joined(story, asked),
        q**n,
        steps=[
            _ONE_MISS,
            (
                r"That must happen {{n}} times, so multiply: $\left({{q}}\right)^{{{n}}} {{result}}$.",
                r"Cela doit arriver {{n}} fois, donc on multiplie : $\left({{q}}\right)^{{{n}}} {{result}}$.",
            ),
        ],
        wrong={
            misconceptions.ONE_TRY: q,
            misconceptions.OPPOSITE: 1 - q**n,
            **({misconceptions.ADDING: 1 - n * p} if n * p <= 1 else {}),
        },
        places=3 if level == 3 else 2,
        n=n,
        **values,
    )


@family(
    "at-least-one", ("Find the probability of “at least one”", "Calculer la probabilité de « au moins un »")
)
def at_least_one(rng: Random, level: int) -> Problem | None:
    n, (story, p, q, values) = _number_of_tries(rng, level), stories.tries(rng, level)
    if q**n < Fraction(1, 100):
        return None
    asked = (
        "What is the probability of at least one {{one}}?",
        "Quelle est la probabilité qu’il y ait au moins un {{one}} ?",
    )
    all_miss = (
        r"The probability of none in {{n}} times is $\left({{q}}\right)^{{{n}}}$.",
        r"La probabilité de n’en avoir aucun en {{n}} fois est $\left({{q}}\right)^{{{n}}}$.",
    )
    return Problem(
        joined(story, asked),
        1 - q**n,
        steps=[_ONE_MISS, all_miss, _FROM_ONE],
        hint=_NONE_FIRST,
        wrong={misconceptions.ADDING: n * p, misconceptions.OPPOSITE: q**n, misconceptions.ONE_TRY: p},
        places=3 if level == 3 else 2,
        n=n,
        **values,
    )


@family("can-plant", ("Use the opposite event on a farm", "Utiliser l’événement contraire dans une ferme"))
def can_plant(rng: Random, level: int) -> Problem:
    # An enclosure with no crop would take any die.
    match, enclosures = positions.farm(rng, lambda found: found and all(one.crop for one in found))
    faces = sorted({enclosure.crop for enclosure in enclosures})
    n, p = 2 if level == 1 else 4, Fraction(len(faces), 6)
    told = ("This farm can plant only {{faces}}.", "Cette ferme ne peut planter qu’avec {{faces}}.")
    to_read = (
        "An enclosure that has room takes only the crop that it already holds.",
        "Un enclos où il reste de la place n’accepte que le légume qu’il contient déjà.",
    )
    two = (
        "Two of the dice are rolled. What is the probability that at least one of them can be planted?",
        "On lance deux des dés. Quelle est la probabilité de pouvoir en planter au moins un ?",
    )
    four = (
        "What is the probability that at least one of the four dice can be planted?",
        "Quelle est la probabilité de pouvoir planter au moins un des quatre dés ?",
    )
    return Problem(
        joined(to_read if level == 3 else told, two if level == 1 else four),
        1 - (1 - p) ** n,
        steps=[
            ("A die can be planted if it shows {{faces}}.", "On peut planter un dé s’il donne {{faces}}."),
            _ONE_MISS,
            _FROM_ONE,
        ],
        hint=_NONE_FIRST,
        wrong={
            misconceptions.ADDING: n * p,
            misconceptions.OPPOSITE: (1 - p) ** n,
            misconceptions.ONE_TRY: p,
        },
        board=match,
        one=("useful die", "dé utile"),
        n=n,
        p=p,
        q=1 - p,
        faces=either(faces),
    )
