"""Lesson 3: none, and at least one."""

from fractions import Fraction
from random import Random

from farmwidgets.course import misconceptions
from farmwidgets.course.families import positions, stories
from farmwidgets.course.families.stories import either, joined
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_ONE_MISS = (
    "On each try, the probability of not getting a {{one}} is $1 - {{p}} = {{q}}$.",
    "À chaque essai, la probabilité de ne pas avoir de {{one}} est $1 - {{p}} = {{q}}$.",
)
_FROM_ONE = (
    "“At least one” is the opposite of “none”, so its probability is $1 -"
    r" \left({{q}}\right)^{{{n}}} {{result}}$.",
    "« Au moins un » est l’événement contraire de « aucun ». Sa probabilité est donc $1 -"
    r" \left({{q}}\right)^{{{n}}} {{result}}$.",
)
_NONE_FIRST = (
    "First find the probability that it never happens. Then subtract that probability from 1.",
    "Calcule d’abord la probabilité que cela n’arrive jamais. Soustrais ensuite ce résultat de 1.",
)


def _number_of_tries(rng: Random, level: int) -> int:
    return rng.randint(*[(2, 2), (3, 4), (5, 8)][level - 1])


@family(
    "none-of",
    ("Find the probability that something never happens", "Calculer la probabilité de n’avoir aucun succès"),
)
def none_of(rng: Random, level: int) -> Problem:
    n, (story, p, q, values) = _number_of_tries(rng, level), stories.tries(rng, level)
    asked = (
        "What is the probability that there are no {{several}} at all?",
        "Quelle est la probabilité qu’il n’y ait aucun {{one}} ?",
    )
    return Problem(
        joined(story, asked),
        q**n,
        steps=[
            _ONE_MISS,
            (
                "This must happen on all {{n}} tries, which are independent, so multiply:"
                r" $\left({{q}}\right)^{{{n}}} {{result}}$.",
                "Cela doit arriver à chacun des {{n}} essais, qui sont indépendants. On multiplie donc :"
                r" $\left({{q}}\right)^{{{n}}} {{result}}$.",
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
    "at-least-one",
    ("Find the probability of “at least one”", "Calculer la probabilité d’avoir au moins un succès"),
)
def at_least_one(rng: Random, level: int) -> Problem | None:
    n, (story, p, q, values) = _number_of_tries(rng, level), stories.tries(rng, level)
    if q**n < Fraction(1, 100):
        return None
    asked = (
        "What is the probability that there is at least one {{one}}?",
        "Quelle est la probabilité qu’il y ait au moins un {{one}} ?",
    )
    all_miss = (
        r"So the probability of no {{several}} in {{n}} tries is $\left({{q}}\right)^{{{n}}}$.",
        r"La probabilité de n’avoir aucun {{one}} en {{n}} essais est donc $\left({{q}}\right)^{{{n}}}$.",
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


@family(
    "can-plant",
    (
        "Find the probability of planting at least one seed",
        "Calculer la probabilité de planter au moins une graine",
    ),
    revised=True,
)
def can_plant(rng: Random, level: int, is_revised: bool) -> Problem:
    counts = [rng.randint(1, 4)] if is_revised else range(1, 7)  # of different crops, which decide the answer
    # An enclosure with no crop would take any die.
    match, enclosures = positions.farm(
        rng, lambda found: all(one.crop for one in found) and len({one.crop for one in found}) in counts
    )
    faces = sorted({enclosure.crop for enclosure in enclosures})
    n, p = 2 if level == 1 else 4, Fraction(len(faces), 6)
    told = (
        "In the farm game, each die lets you plant one seed. On this farm, you can plant only with a"
        " die that lands on {{faces}}.",
        "Dans le jeu de la ferme, chaque dé permet de planter une graine. Dans cette ferme, tu ne peux"
        " planter qu’avec un dé qui tombe sur {{faces}}.",
    )
    to_read = (
        "In the farm game, each die lets you plant one seed. Look at the enclosures that are not full."
        " You can plant only with a die whose number is already in one of these enclosures.",
        "Dans le jeu de la ferme, chaque dé permet de planter une graine. Regarde les enclos qui ne"
        " sont pas pleins. Tu ne peux planter qu’avec un dé dont le nombre est déjà dans l’un de ces"
        " enclos.",
    )
    two = (
        "You roll two fair dice. What is the probability that you can plant at least one seed?",
        "Tu lances deux dés équilibrés. Quelle est la probabilité de pouvoir planter au moins une graine ?",
    )
    four = (
        "You roll four fair dice. What is the probability that you can plant at least one seed?",
        "Tu lances quatre dés équilibrés. Quelle est la probabilité de pouvoir planter au moins une graine ?",
    )
    return Problem(
        joined(to_read if level == 3 else told, two if level == 1 else four),
        1 - (1 - p) ** n,
        steps=[
            (
                "You can plant with a die if it lands on {{faces}}, which has probability ${{p}}$.",
                "Un dé permet de planter s’il tombe sur {{faces}}, ce qui a pour probabilité ${{p}}$.",
            ),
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
