"""Lesson 4: the binomial distribution."""

from fractions import Fraction
from math import comb, perm
from random import Random

from farmwidgets.course import misconceptions
from farmwidgets.course.families import stories
from farmwidgets.course.families.stories import joined
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem


def exactly(k: int, n: int, p: Fraction) -> Fraction:
    return comb(n, k) * p**k * (1 - p) ** (n - k)


def between(least: int, most: int, n: int, p: Fraction) -> Fraction:
    return sum((exactly(k, n, p) for k in range(least, most + 1)), Fraction(0))


_LISTS = [
    (
        "{{n}} dice are lined up, and exactly {{k}} of them show a six. In how many ways can you choose"
        " the positions of the sixes?",
        "On aligne {{n}} dés, et exactement {{k}} d’entre eux affichent un six. De combien de façons"
        " peut-on choisir les places de ces {{k}} dés ?",
    ),
    (
        "A coin is tossed {{n}} times. In the tree diagram of the tosses, how many paths have exactly"
        " {{k}} heads?",
        "On lance {{n}} fois une pièce. Dans l’arbre qui représente ces lancers, combien de chemins"
        " comportent exactement {{k}} fois « face » ?",
    ),
    (
        "A quiz has {{n}} questions, and a pupil gets exactly {{k}} of them right. How many different"
        " sets of {{k}} questions could the pupil have got right?",
        "Un QCM comporte {{n}} questions, et un élève en réussit exactement {{k}}. De combien de façons"
        " peut-on choisir les questions réussies ?",
    ),
    (
        "A farmer has {{n}} goats. In how many ways can she choose {{k}} of them to take to a show?",
        "Une fermière a {{n}} chèvres. De combien de façons peut-elle en choisir {{k}} pour la foire ?",
    ),
]


@family(
    "count-paths", ("Count choices with a binomial coefficient", "Dénombrer avec un coefficient binomial")
)
def count_paths(rng: Random, level: int) -> Problem:
    n = rng.randint(*[(4, 12), (5, 13), (8, 13)][level - 1])
    k = level + 1 if level < 3 else rng.randint(4, 5)
    return Problem(
        rng.choice(_LISTS),
        comb(n, k),
        steps=[
            (
                "If the order mattered, there would be ${{falling}}$ ways to choose {{k}} out of {{n}}.",
                "Si l’ordre comptait, il y aurait ${{falling}}$ façons d’en choisir {{k}} parmi {{n}}.",
            ),
            (
                "The order does not matter, and each choice can be put in ${{orders}}$ orders, so divide by"
                " that number.",
                "L’ordre ne compte pas, et chaque choix peut être rangé de ${{orders}}$ façons. On divise donc"
                " par ce nombre.",
            ),
            r"$\binom{{{n}}}{{{k}}} = \frac{{{falling}}}{{{orders}}} = {{answer}}$",
        ],
        hint=(
            "You are choosing {{k}} things out of {{n}}, and their order does not matter.",
            "Il s’agit de choisir {{k}} éléments parmi {{n}}, sans tenir compte de l’ordre.",
        ),
        wrong={misconceptions.ORDERED: perm(n, k), misconceptions.ONE_WAY: 1},
        places=0,
        probability=False,
        n=n,
        k=k,
        falling=r" \times ".join(map(str, range(n, n - k, -1))),
        orders=r" \times ".join(map(str, range(k, 0, -1))),
    )


@family("exactly-k", ("Use the binomial formula", "Utiliser la formule de la loi binomiale"))
def exactly_k(rng: Random, level: int) -> Problem:
    n, (story, p, q, values) = rng.randint(*[(3, 3), (4, 5), (6, 10)][level - 1]), stories.tries(rng, level)
    k = rng.randint(1 if level == 1 else 2, n - 1)
    asked = (
        "What is the probability that there {{k, is|are}} exactly {{k}} {{counted}}?",
        "Quelle est la probabilité qu’il y ait exactement {{k}} {{counted}} ?",
    )
    path = r"\left({{p}}\right)^{{{k}}} \times \left({{q}}\right)^{{{rest}}}"
    paths = r"$\binom{{{n}}}{{{k}}} = {{paths}}$"
    return Problem(
        joined(story, asked),
        exactly(k, n, p),
        steps=[
            (
                f"In a tree diagram, each path with the right number of successes has probability ${path}$.",
                f"Dans un arbre, chaque chemin qui a le bon nombre de succès a pour probabilité ${path}$.",
            ),
            (f"There are {paths} of these paths.", f"Il y a {paths} chemins de ce type."),
            r"${{paths}} \times " + path + " {{result}}$",
        ],
        hint=(
            "Multiply the probability of one path of the tree by the number of paths that fit.",
            "Multiplie la probabilité d’un chemin de l’arbre par le nombre de chemins qui conviennent.",
        ),
        wrong={
            misconceptions.ONE_WAY: p**k * q ** (n - k),
            misconceptions.EQUAL: Fraction(1, n + 1),
            misconceptions.NO_MISSES: comb(n, k) * p**k,
        },
        places=3,
        n=n,
        k=k,
        rest=n - k,
        paths=comb(n, k),
        counted=values["one" if k == 1 else "several"],
        **values,
    )


@family(
    "binomial-mean", ("Find the expected number of successes", "Calculer l’espérance d’un nombre de succès")
)
def binomial_mean(rng: Random, level: int) -> Problem:
    n = rng.choice([6, 12, 30] if level == 1 else range(7, 26))
    story, p, q, values = stories.tries(rng, level)
    known = rng.randint(2, 4) * (level == 3)
    news = (
        "You already know that the first {{known}} tries gave {{known}} {{several}}.",
        "On sait déjà que les {{known}} premiers essais ont donné {{known}} {{several}}.",
    )
    asked = (
        "What is the expected number of {{several}} out of all {{n}}?",
        "Quelle est l’espérance du nombre de {{several}} sur l’ensemble des {{n}} essais ?",
    )
    total = r"${{known}} + {{left}} \times {{p}} {{result}}$" if known else r"${{n}} \times {{p}} {{result}}$"
    return Problem(
        joined(story, *[news] * bool(known), asked),
        known + (n - known) * p,
        steps=[
            (
                "There are {{left}} tries whose results are not known, and each one is a success with"
                " probability ${{p}}$.",
                "Il y a {{left}} essais dont on ne connaît pas le résultat, et chacun est un succès avec une"
                " probabilité de ${{p}}$.",
            ),
            (
                f"So the expected number of successes is {total}.",
                f"L’espérance du nombre de succès est donc {total}.",
            ),
        ],
        wrong={misconceptions.DUE: n * p, misconceptions.STREAK: n}
        if known
        else {misconceptions.EQUAL: Fraction(n, 2), misconceptions.OPPOSITE: n * q},
        probability=False,
        n=n,
        known=known,
        left=n - known,
        **values,
    )


@family(
    "binomial-tail",
    ("Find a cumulative binomial probability", "Calculer une probabilité cumulée avec la loi binomiale"),
)
def binomial_tail(rng: Random, level: int) -> Problem | None:
    n, (story, p, _, values) = rng.randint(*[(3, 5), (4, 6), (6, 9)][level - 1]), stories.tries(rng, level)
    k = level
    low = range(2 if level < 3 else 3)
    few = between(0, low[-1], n, p)
    if not Fraction(1, 50) < few < Fraction(49, 50):
        return None
    settings = [
        rf"$P(X = {count}) = \binom{{{n}}}{{{count}}} \left({{{{p}}}}\right)^{{{count}}}"
        rf" \left({{{{q}}}}\right)^{{{n - count}}} \approx {{{{p{count}, 4}}}}$"
        for count in low
    ]
    values |= {f"p{count}": exactly(count, n, p) for count in low}
    added = " + ".join(f"P(X = {count})" for count in low)
    if level == 1:
        asked = (
            "What is the probability that there is at most one {{one}}?",
            "Quelle est la probabilité qu’il y ait au plus un {{one}} ?",
        )
        answer, short, last = few, exactly(0, n, p), "$" + added + " {{result}}$"
    else:
        asked = (
            "What is the probability that there are at least {{k}} {{several}}?",
            "Quelle est la probabilité qu’il y ait au moins {{k}} {{several}} ?",
        )
        answer, short, last = 1 - few, between(k + 1, n, n, p), "$1 - (" + added + ") {{result}}$"
    return Problem(
        joined(story, asked),
        answer,
        steps=[
            (
                "Let $X$ be the number of {{several}}. It has a binomial distribution with $n = {{n}}$ and $p ="
                " {{p}}$.",
                "On note $X$ le nombre de {{several}}. $X$ suit la loi binomiale de paramètres $n = {{n}}$ et"
                " $p = {{p}}$.",
            ),
            *settings,
            last,
        ],
        hint=(
            "List the numbers of successes that fit the question. If there are many, it is quicker to use"
            " the opposite event.",
            "Cherche les nombres de succès qui conviennent. S’il y en a beaucoup, il est plus rapide de"
            " passer par l’événement contraire.",
        ),
        wrong={
            misconceptions.EXACTLY: exactly(k, n, p),
            misconceptions.BOUNDARY: short,
            misconceptions.OPPOSITE: 1 - answer,
        },
        places=3,
        n=n,
        k=k,
        **values,
    )
