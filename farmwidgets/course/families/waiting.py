"""Lesson 5: waiting for a first success."""

from fractions import Fraction
from random import Random

from farmwidgets.course import misconceptions
from farmwidgets.course.families import stories
from farmwidgets.course.families.stories import Pair, joined
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_FAILED = (
    "The first {{failed}} {{several}} have all been unsuccessful.",
    "Les {{failed}} premiers {{several}} ont tous été des échecs.",
)
_AFRESH = (
    "The earlier failures do not change what happens next, so you can ignore them.",
    "Les échecs précédents ne changent pas la suite : on peut donc les ignorer.",
)


@family(
    "first-success",
    (
        "Find the probability that the first success comes on a given try",
        "Calculer la probabilité que le premier succès arrive à un essai donné",
    ),
)
def first_success(rng: Random, level: int) -> Problem:
    n, (story, p, q, values) = 2 if level == 1 else rng.randint(3, 5), stories.wait(rng, level)
    failed = rng.randint(2, 5) * (level == 3)
    in_all = (
        "What is the probability that it takes exactly {{n}} {{several}}?",
        "Quelle est la probabilité qu’il faille exactement {{n}} {{several}} ?",
    )
    more = (
        "What is the probability that it takes exactly {{n}} more {{several}}?",
        "Quelle est la probabilité qu’il faille encore exactement {{n}} {{several}} ?",
    )
    wrong = {misconceptions.NO_MISSES: p, misconceptions.EXACTLY: 1 - q**n}
    wrong |= (
        {misconceptions.WHOLE_RUN: q ** (failed + n - 1) * p}
        if failed
        else {misconceptions.LAST_TRY: q**n * p}
    )
    return Problem(
        joined(story, _FAILED, more) if failed else joined(story, in_all),
        q ** (n - 1) * p,
        steps=[
            *[_AFRESH] * bool(failed),
            (
                "There must be {{misses}} {{misses, failure|failures}}, and then a success. The probability of"
                " a failure is $1 - {{p}} = {{q}}$.",
                "Il faut {{misses}} {{misses, échec|échecs}}, puis un succès. La probabilité d’un échec est $1"
                " - {{p}} = {{q}}$.",
            ),
            r"${{q}} \times {{p}} {{result}}$"
            if n == 2
            else r"$\left({{q}}\right)^{{{misses}}} \times {{p}} {{result}}$",
        ],
        wrong=wrong,
        places=2 if level == 1 else 3,
        n=n,
        misses=n - 1,
        failed=failed,
        **values,
    )


@family(
    "within-rolls",
    ("Find the probability of a short or a long wait", "Calculer la probabilité d’attendre peu ou longtemps"),
)
def within_rolls(rng: Random, level: int) -> Problem | None:
    n, (story, p, q, values) = rng.randint(*[(2, 3), (3, 6), (2, 4)][level - 1]), stories.wait(rng, level)
    most = n + rng.randint(2, 4)
    if q**n < Fraction(1, 50):
        return None
    longer = (
        "It takes more than {{n}} {{several}} if the first {{n}} all fail. Each fails with probability"
        r" ${{q}}$, so this has probability $\left({{q}}\right)^{{{n}}}$.",
        "Il faut plus de {{n}} {{several}} si les {{n}} premiers sont tous des échecs. Chaque échec a"
        r" pour probabilité ${{q}}$, ce qui donne $\left({{q}}\right)^{{{n}}}$.",
    )
    last: list[Pair | str]
    if level == 1:
        span, answer = ("at most {{n}}", "au plus {{n}}"), 1 - q**n
        last = [
            (
                r"“At most {{n}}” is the opposite event, so its probability is $1 - \left({{q}}\right)^{{{n}}}"
                " {{result}}$.",
                "« Au plus {{n}} » est l’événement contraire. Sa probabilité est donc $1 -"
                r" \left({{q}}\right)^{{{n}}} {{result}}$.",
            )
        ]
        wrong = {
            misconceptions.ADDING: n * p,
            misconceptions.EXACTLY: q ** (n - 1) * p,
            misconceptions.OPPOSITE: q**n,
        }
    elif level == 2:
        span, answer = ("more than {{n}}", "plus de {{n}}"), q**n
        last = [r"$\left({{q}}\right)^{{{n}}} {{result}}$"]
        wrong = {misconceptions.BOUNDARY: q ** (n - 1), misconceptions.OPPOSITE: 1 - q**n}
    else:
        span, answer = (
            ("more than {{n}} but at most {{most}}", "plus de {{n}} mais au plus {{most}}"),
            q**n - q**most,
        )
        last = [r"$\left({{q}}\right)^{{{n}}} - \left({{q}}\right)^{{{most}}} {{result}}$"]
        wrong = {misconceptions.BOUNDARY: q ** (n - 1) - q**most, misconceptions.EXACTLY: q ** (most - 1) * p}
    too_long = (
        "Subtract the probability that it takes more than {{most}} {{several}}.",
        "On soustrait la probabilité qu’il faille plus de {{most}} {{several}}.",
    )
    opening = "What is the probability that it takes", "Quelle est la probabilité qu’il faille"
    return Problem(
        joined(story, opening, span, ("{{several}}?", "{{several}} ?")),
        answer,
        steps=[longer, *[too_long] * (level == 3), *last],
        hint=(
            "First find the probability of {{n}} failures in a row.",
            "Calcule d’abord la probabilité d’avoir {{n}} échecs de suite.",
        ),
        wrong=wrong,
        places=3 if level > 1 else 2,
        n=n,
        most=most,
        **values,
    )


@family(
    "mean-wait",
    (
        "Find the mean number of tries until a success",
        "Calculer le nombre moyen d’essais jusqu’au premier succès",
    ),
)
def mean_wait(rng: Random, level: int) -> Problem:
    story, p, q, values = stories.wait(rng, level)
    failed, times = rng.randint(2, 6) * (level == 2), rng.randint(2, 10) if level == 3 else 1
    steps = [
        (
            r"If each try succeeds with probability $p$, it takes $\frac{1}{p}$ tries on average to get a"
            " success.",
            r"Si chaque essai réussit avec une probabilité $p$, il faut en moyenne $\frac{1}{p}$ essais pour"
            " obtenir un succès.",
        ),
        (r"Here, $p = {{p}}$.", r"Ici, $p = {{p}}$."),
    ]
    if level == 1:
        asked = (
            "On average, how many {{several}} does it take?",
            "En moyenne, combien de {{several}} faut-il ?",
        )
        wrong = {misconceptions.LAST_TRY: q / p, misconceptions.LIKELIEST: Fraction(1)}
    elif level == 2:
        asked = joined(
            _FAILED,
            (
                "On average, how many more {{several}} does it take?",
                "En moyenne, combien de {{several}} faut-il encore ?",
            ),
        )
        wrong = {
            misconceptions.WHOLE_RUN: failed + 1 / p,
            misconceptions.DUE: max(1 / p - failed, Fraction(1)),
        }
        steps.insert(0, _AFRESH)
    else:
        asked = (
            "Suppose that this goes on until there have been {{times}} successes, instead of one. On"
            " average, how many {{several}} does that take in all?",
            "On suppose maintenant que l’on continue jusqu’à avoir {{times}} succès, au lieu d’un seul. En"
            " moyenne, combien de {{several}} faut-il en tout ?",
        )
        wrong = {misconceptions.ONE_TRY: 1 / p, misconceptions.LAST_TRY: times * q / p}
    return Problem(
        joined(story, asked),
        times / p,
        steps=[*steps, r"${{times}} \div {{p}} {{result}}$"],
        wrong=wrong,
        places=1,
        probability=False,
        failed=failed,
        times=times,
        **values,
    )
