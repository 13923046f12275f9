"""Lesson 5: waiting for a first success."""

from fractions import Fraction
from random import Random

from farmwidgets.course import misconceptions
from farmwidgets.course.families import stories
from farmwidgets.course.families.stories import joined
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_FAILED = (
    "The first {{failed}} {{several}} have failed.",
    "Les {{failed}} premiers {{several}} n’ont rien donné.",
)
_AFRESH = ("The wait starts afresh after each failure.", "L’attente repart de zéro après chaque échec.")


@family("first-success", ("Find the probability of one wait", "Calculer la probabilité d’une attente donnée"))
def first_success(rng: Random, level: int) -> Problem:
    n, (story, p, q, values) = 2 if level == 1 else rng.randint(3, 5), stories.wait(rng, level)
    failed = rng.randint(2, 5) * (level == 3)
    in_all = (
        "What is the probability that it takes exactly {{n}} {{several}}?",
        "Quelle est la probabilité qu’il faille exactement {{n}} {{several}} ?",
    )
    more = (
        "What is the probability that it takes exactly {{n}} more?",
        "Quelle est la probabilité qu’il en faille encore exactement {{n}} ?",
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
                "It takes {{misses}} {{misses, failure|failures}}, and then a success.",
                "Il faut {{misses}} {{misses, échec|échecs}}, puis un succès.",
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
        r"It takes more than {{n}} if the first {{n}} all fail: $\left({{q}}\right)^{{{n}}}$.",
        r"Il en faut plus de {{n}} si les {{n}} premiers échouent tous : $\left({{q}}\right)^{{{n}}}$.",
    )
    if level == 1:
        span, answer = ("at most {{n}}", "au plus {{n}}"), 1 - q**n
        last = [r"$1 - \left({{q}}\right)^{{{n}}} {{result}}$"]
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
        "Take away the waits of more than {{most}}.",
        "Retire les attentes de plus de {{most}} {{several}}.",
    )
    opening = "What is the probability that it takes", "Quelle est la probabilité qu’il faille"
    return Problem(
        joined(story, opening, span, ("{{several}}?", "{{several}} ?")),
        answer,
        steps=[longer, *[too_long] * (level == 3), *last],
        hint=("Start with {{n}} failures in a row.", "Commence par {{n}} échecs de suite."),
        wrong=wrong,
        places=3 if level > 1 else 2,
        n=n,
        most=most,
        **values,
    )


@family("mean-wait", ("Find a mean wait", "Calculer une attente moyenne"))
def mean_wait(rng: Random, level: int) -> Problem:
    story, p, q, values = stories.wait(rng, level)
    failed, times = rng.randint(2, 6) * (level == 2), rng.randint(2, 10) if level == 3 else 1
    steps = [
        (
            r"Waiting for an event of probability $p$ takes $\frac{1}{p}$ tries on average.",
            r"Attendre un événement de probabilité $p$ demande en moyenne $\frac{1}{p}$ essais.",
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
            _FAILED, ("On average, how many more does it take?", "En moyenne, combien en faut-il encore ?")
        )
        wrong = {
            misconceptions.WHOLE_RUN: failed + 1 / p,
            misconceptions.DUE: max(1 / p - failed, Fraction(1)),
        }
        steps.insert(0, _AFRESH)
    else:
        asked = (
            "The whole wait is done {{times}} times. On average, how many {{several}} is that in all?",
            "On fait {{times}} fois cette expérience. En moyenne, combien de {{several}} faut-il en tout ?",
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
