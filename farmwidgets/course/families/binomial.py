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
        "{{n}} dice stand in a row. In how many ways can exactly {{k}} of them be the crows?",
        "{{n}} dés sont alignés. De combien de façons peut-on choisir les {{k}} dés qui sont des corbeaux ?",
    ),
    (
        "A coin is tossed {{n}} times. How many paths of the tree have exactly {{k}} heads?",
        "On lance {{n}} fois une pièce. Combien de chemins de l’arbre comptent exactement {{k}} fois « face » ?",
    ),
    (
        "A quiz has {{n}} questions. In how many ways can exactly {{k}} of them be the ones that you get right?",
        "Un QCM a {{n}} questions. De combien de façons peut-on choisir les {{k}} questions réussies ?",
    ),
    (
        "A farmer has {{n}} goats. In how many ways can she choose {{k}} of them for the fair?",
        "Une fermière a {{n}} chèvres. De combien de façons peut-elle en choisir {{k}} pour la foire ?",
    ),
]


@family("count-paths", ("Count the paths of a tree", "Compter les chemins d’un arbre"))
def count_paths(rng: Random, level: int) -> Problem:
    n = rng.randint(*[(4, 12), (5, 13), (8, 13)][level - 1])
    k = level + 1 if level < 3 else rng.randint(4, 5)
    return Problem(
        rng.choice(_LISTS),
        comb(n, k),
        steps=[
            (
                "Chosen in order, there are ${{falling}}$ ways.",
                "En tenant compte de l’ordre, il y a ${{falling}}$ façons.",
            ),
            (
                "That counts each choice in its ${{orders}}$ orders.",
                "Chaque choix est alors compté dans ses ${{orders}}$ ordres.",
            ),
            r"$\binom{{{n}}}{{{k}}} = \frac{{{falling}}}{{{orders}}} = {{answer}}$",
        ],
        hint=(
            "Choose {{k}} out of {{n}}. Their order does not matter.",
            "Choisis-en {{k}} parmi {{n}}. L’ordre ne compte pas.",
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
        "What is the probability of exactly {{k}} {{counted}}?",
        "Quelle est la probabilité qu’il y ait exactement {{k}} {{counted}} ?",
    )
    path = r"\left({{p}}\right)^{{{k}}} \times \left({{q}}\right)^{{{rest}}}"
    paths = r"$\binom{{{n}}}{{{k}}} = {{paths}}$"
    return Problem(
        joined(story, asked),
        exactly(k, n, p),
        steps=[
            (f"One such path has the probability ${path}$.", f"Un tel chemin a pour probabilité ${path}$."),
            (f"There are {paths} of them.", f"Il y en a {paths}."),
            r"${{paths}} \times " + path + " {{result}}$",
        ],
        hint=("Number of paths × probability of one path.", "Nombre de chemins × probabilité d’un chemin."),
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


@family("binomial-mean", ("Find a mean number of successes", "Calculer l’espérance d’un nombre de succès"))
def binomial_mean(rng: Random, level: int) -> Problem:
    n = rng.choice([6, 12, 30] if level == 1 else range(7, 26))
    story, p, q, values = stories.tries(rng, level)
    known = rng.randint(2, 4) * (level == 3)
    news = (
        "The first {{known}} tries all give {{several}}.",
        "Les {{known}} premiers essais donnent tous des {{several}}.",
    )
    asked = (
        "What is the mean number of {{several}} in all?",
        "Quelle est l’espérance du nombre total de {{several}} ?",
    )
    total = r"${{known}} + {{left}} \times {{p}} {{result}}$" if known else r"${{n}} \times {{p}} {{result}}$"
    return Problem(
        joined(story, *[news] * bool(known), asked),
        known + (n - known) * p,
        steps=[
            (
                "Each try that is left to chance adds ${{p}}$ on average.",
                "Chaque essai à venir ajoute ${{p}}$ en moyenne.",
            ),
            (f"Means add up: {total}.", f"Les espérances s’additionnent : {total}."),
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


@family("binomial-tail", ("Add binomial probabilities", "Additionner des probabilités binomiales"))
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
            "What is the probability of at most one {{one}}?",
            "Quelle est la probabilité qu’il y ait au plus un {{one}} ?",
        )
        answer, short, last = few, exactly(0, n, p), "$" + added + " {{result}}$"
    else:
        asked = (
            "What is the probability of at least {{k}} {{several}}?",
            "Quelle est la probabilité qu’il y ait au moins {{k}} {{several}} ?",
        )
        answer, short, last = 1 - few, between(k + 1, n, n, p), "$1 - (" + added + ") {{result}}$"
    return Problem(
        joined(story, asked),
        answer,
        steps=[
            ("Let $X$ be the number of {{several}}.", "On note $X$ le nombre de {{several}}."),
            *settings,
            last,
        ],
        hint=(
            "Which numbers count? Their opposite may be quicker.",
            "Quelles valeurs conviennent ? Passer par l’événement contraire peut être plus rapide.",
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
