"""Exam questions on repeated trials and on counting."""

from fractions import Fraction
from math import comb, perm
from random import Random
from typing import Any, NamedTuple

from farmwidgets.course import misconceptions as ideas
from farmwidgets.course.families.exam.shared import (
    ask_count,
    ask_share,
    dec,
    equals,
    percent,
    words,
)
from farmwidgets.course.families.stories import Pair, joined
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem
from farmwidgets.lessons.writing.solutions import Misconception


class _Trials(NamedTuple):
    """Repeated trials. `chance` has a place for a percentage, and `sample` for the number of trials."""

    chance: Pair
    sample: Pair
    counted: Pair  # what X counts. Its French is feminine
    one: Pair
    percents: tuple[int, int]


_TRIALS = [
    _Trials(
        (
            "In a large batch of light bulbs, {}% are faulty.",
            "Dans un grand stock d’ampoules, {} % sont défectueuses.",
        ),
        (
            "{} bulbs are chosen at random, independently.",
            "On choisit {} ampoules au hasard. On assimile ce choix à un tirage avec remise.",
        ),
        ("faulty bulbs", "ampoules défectueuses"),
        ("bulb is faulty", "ampoule est défectueuse"),
        (5, 20),
    ),
    _Trials(
        (
            "In a large town, {}% of people cycle to work.",
            "Dans une grande ville, {} % des personnes vont travailler à vélo.",
        ),
        (
            "{} people are chosen at random, independently.",
            "On interroge {} personnes au hasard. On assimile ce choix à un tirage avec remise.",
        ),
        ("people who cycle to work", "personnes qui vont travailler à vélo"),
        ("person cycles to work", "personne va travailler à vélo"),
        (10, 40),
    ),
    _Trials(
        (
            "In a large sack of seeds, {}% give a white flower.",
            "Dans un grand sac de graines, {} % donnent une fleur blanche.",
        ),
        (
            "{} seeds are chosen at random, independently.",
            "On choisit {} graines au hasard. On assimile ce choix à un tirage avec remise.",
        ),
        ("seeds that give a white flower", "graines qui donnent une fleur blanche"),
        ("seed gives a white flower", "graine donne une fleur blanche"),
        (20, 45),
    ),
]


def _told(story: _Trials, p: Fraction, size: Any) -> Pair:
    of = "d’" if story.counted[1][0] in "aeiou" else "de "
    return joined(
        words(*(one.format(dec(100 * p)) for one in story.chance)),
        (story.sample[0].format(size), story.sample[1].format(size)),
        (
            f"$X$ is the number of {story.counted[0]} among them.",
            f"On note $X$ le nombre {of}{story.counted[1]} parmi elles.",
        ),
    )


def _exactly(n: int, k: int, p: Fraction) -> Fraction:
    return comb(n, k) * p**k * (1 - p) ** (n - k)


def _at_most(n: int, k: int, p: Fraction) -> Fraction:
    return sum((_exactly(n, one, p) for one in range(k + 1)), Fraction(0))


def _term(n: int, k: int, p: Fraction) -> str:
    return rf"{dec(p)}^{{{k}}} \times {dec(1 - p)}^{{{n - k}}}"


def _choose_one(
    problem: Problem, rng: Random, text: Pair, right: Pair, wrong: dict[Misconception, Pair], first: Pair
) -> None:
    steps = [first, (f"The answer is {right[0]}.", f"La réponse est {right[1]}.")]
    problem.choose(text, right, among=[right, *wrong.values()], shuffle=rng, steps=steps, wrong=wrong)


@family(
    "exam-binomial",
    ("Recognise and use a binomial distribution", "Reconnaître et utiliser une loi binomiale"),
)
def binomial(rng: Random, level: int) -> Problem:
    story = rng.choice(_TRIALS)
    n, p = (
        rng.randint(*{1: (5, 10), 2: (10, 20), 3: (20, 40)}[level]),
        percent(rng, *story.percents, 5 if level < 3 else 1),
    )
    k = max(2, round(n * p) + rng.randint(-1, 1))
    problem = Problem(_told(story, p, n))
    problem.write(
        ("Explain why $X$ has a binomial distribution.", "Justifier que $X$ suit une loi binomiale."),
        model=(
            f"The same trial, which has two outcomes, is repeated {n} times independently, and $X$ counts"
            f" the successes.",
            f"On répète {n} fois, de façon identique et indépendante, une épreuve à deux issues, et $X$"
            f" compte les succès.",
        ),
    )

    def parameters(size: int, chance: Fraction) -> Pair:
        return words(f"$n = {size}$ and $p = {dec(chance)}$", f"$n = {size}$ et $p = {dec(chance)}$")

    _choose_one(
        problem,
        rng,
        ("What are the parameters of this distribution?", "Quels sont les paramètres de cette loi ?"),
        parameters(n, p),
        {
            ideas.OPPOSITE: parameters(n, 1 - p),
            ideas.EQUAL: parameters(n, Fraction(1, 2)),
            ideas.ONE_TRY: parameters(1, p),
        },
        (
            "$n$ is the number of trials, and $p$ is the probability of a success in one trial.",
            "$n$ est le nombre d’épreuves, et $p$ est la probabilité du succès à chaque épreuve.",
        ),
    )
    exactly = _exactly(n, k, p)
    problem.ask(
        (f"Work out $P(X = {k})$.", f"Calculer $P(X = {k})$."),
        exactly,
        steps=[
            r"$P(X = k) = \binom{n}{k} p^k (1 - p)^{n - k}$",
            words(rf"$\binom{{{n}}}{{{k}}} \times {_term(n, k, p)} {equals(exactly, 3)}$"),
        ],
        wrong={ideas.EXACTLY: _at_most(n, k, p)},
        places=3,
    )
    if level == 1:
        bound, answer, slip = ("at most", "au plus"), _at_most(n, k, p), _at_most(n, k - 1, p)
        working = rf"P(X \leq {k})"
    else:
        bound, answer, slip = ("at least", "au moins"), 1 - _at_most(n, k - 1, p), 1 - _at_most(n, k, p)
        working = rf"P(X \geq {k}) = 1 - P(X \leq {k - 1})"
    problem.ask(
        (
            f"Work out the probability that there are {bound[0]} {k} {story.counted[0]}.",
            f"Calculer la probabilité qu’il y ait {bound[1]} {k} {story.counted[1]}.",
        ),
        answer,
        steps=[
            (
                r"Write the event with $X$. A calculator gives probabilities of the form $P(X \leq k)$.",
                r"Écris l’événement à l’aide de $X$. La calculatrice donne les probabilités de la forme"
                r" $P(X \leq k)$.",
            ),
            words(f"${working} {equals(answer, 3)}$"),
        ],
        wrong={ideas.BOUNDARY: slip, ideas.EXACTLY: exactly},
        marks=2,
        places=3,
    )
    problem.ask(
        ("Work out the expected value $E(X)$.", "Calculer l’espérance $E(X)$."),
        n * p,
        steps=[r"$E(X) = n \times p$", words(rf"${n} \times {dec(p)} = {dec(n * p)}$")],
        wrong={ideas.OPPOSITE: n * (1 - p)},
        probability=False,
    )
    return problem


@family("exam-threshold", ("Find how many trials are needed", "Déterminer le nombre d’essais nécessaires"))
def threshold(rng: Random, level: int) -> Problem:
    story, size = rng.choice(_TRIALS), rng.randint(3, 4 + 2 * level)
    p = percent(rng, *story.percents, 5 if level < 3 else 1)
    q, target = 1 - p, Fraction(rng.choice({1: [80, 90], 2: [90, 95], 3: [95, 99]}[level]), 100)
    problem = Problem(_told(story, p, "$n$"))
    none = problem.ask(
        (
            f"In this part, $n = {size}$. Work out $P(X = 0)$.",
            f"Dans cette question, $n = {size}$. Calculer $P(X = 0)$.",
        ),
        q**size,
        steps=[
            ("Every trial must be a failure.", "Chaque épreuve doit être un échec."),
            words(f"${dec(q)}^{{{size}}} {equals(q**size, 3)}$"),
        ],
        wrong={ideas.ONE_TRY: q},
        places=3,
    )
    problem.ask(
        (
            rf"Still with $n = {size}$, work out $P(X \geq 1)$.",
            rf"Toujours pour $n = {size}$, en déduire $P(X \geq 1)$.",
        ),
        1 - none,
        steps=[
            (
                "“At least one” is the opposite of “none”.",
                "« Au moins un » est l’événement contraire de « aucun ».",
            ),
            words(f"$1 - {dec(q)}^{{{size}}} {equals(1 - none, 3)}$"),
        ],
        wrong={ideas.ADDING: size * p},
        places=3,
    )
    problem.write(
        words(
            f"Now $n$ is any whole number. Describe in words an event whose probability is $1 - {dec(q)}^n$.",
            f"L’entier $n$ est maintenant quelconque. Décrire par une phrase un événement de probabilité"
            f" $1 - {dec(q)}^n$.",
        ),
        model=(
            f"Among the $n$ that are chosen, at least one {story.one[0]}.",
            f"Parmi les $n$ choisies, au moins une {story.one[1]}.",
        ),
    )
    least = next(n for n in range(1, 1000) if 1 - q**n >= target)
    before, after = (f"$1 - {dec(q)}^{{{n}}} {equals(1 - q**n, 4)}$" for n in (least - 1, least))
    ask_count(
        problem,
        words(
            rf"Find the smallest value of $n$ for which $P(X \geq 1) \geq {dec(target)}$.",
            rf"Déterminer la plus petite valeur de $n$ telle que $P(X \geq 1) \geq {dec(target)}$.",
        ),
        least,
        [
            words(
                rf"Solve ${dec(q)}^n \leq {dec(1 - target)}$, with logarithms or by trying values of $n$.",
                rf"Résous ${dec(q)}^n \leq {dec(1 - target)}$, avec le logarithme ou avec un tableau de valeurs.",
            ),
            words(
                f"{before} is too small, and {after} is enough. So $n = {least}$.",
                f"{before} ne suffit pas, mais {after} convient. Donc $n = {least}$.",
            ),
        ],
        {ideas.BOUNDARY: least - 1},
    )
    return problem


@family("exam-multiple-choice", ("Choose the right formula", "Choisir la bonne formule dans un QCM"))
def multiple_choice(rng: Random, level: int) -> Problem:
    story, n = rng.choice(_TRIALS), rng.randint(3 + 3 * level, 6 + 6 * level)
    p, k = percent(rng, *story.percents, 5 if level < 3 else 1), rng.randint(2, 4)
    note = (
        "In each part, exactly one answer is correct.",
        "Pour chaque question, une seule réponse est exacte.",
    )
    problem, ways, q = Problem(joined(_told(story, p, n), note)), rf"\binom{{{n}}}{{{k}}}", 1 - p
    _choose_one(
        problem,
        rng,
        (f"Which of these is $P(X = {k})$?", f"La probabilité $P(X = {k})$ est égale à :"),
        words(rf"${ways} \times {_term(n, k, p)}$"),
        {
            ideas.ONE_ORDER: words(f"${_term(n, k, p)}$"),
            ideas.NO_MISSES: words(rf"${ways} \times {dec(p)}^{{{k}}}$"),
            ideas.OPPOSITE: words(rf"${ways} \times {_term(n, k, q)}$"),
        },
        (
            "Multiply the number of possible orders by the probability of one order.",
            "Multiplie le nombre de chemins qui conviennent par la probabilité d’un de ces chemins.",
        ),
    )
    _choose_one(
        problem,
        rng,
        (
            f"Which of these is the probability that at least one {story.one[0]}?",
            r"La probabilité $P(X \geq 1)$ est égale à :",
        ),
        words(f"$1 - {dec(q)}^{{{n}}}$"),
        {
            ideas.OPPOSITE: words(f"${dec(q)}^{{{n}}}$"),
            ideas.ADDING: words(rf"${n} \times {dec(p)}$"),
            ideas.EXACTLY: words(rf"${n} \times {dec(p)} \times {dec(q)}^{{{n - 1}}}$"),
        },
        (
            "“At least one” is the opposite of “none”.",
            "« Au moins un » est l’événement contraire de « aucun ».",
        ),
    )
    _choose_one(
        problem,
        rng,
        (
            f"In how many ways can a group of {k} be picked from the {n} that were chosen? The order does"
            f" not matter.",
            f"Le nombre de façons de former un groupe de {k} parmi les {n} choisies, sans tenir compte de"
            f" l’ordre, est :",
        ),
        words(f"${ways}$"),
        {
            ideas.ORDERED: words("$" + r" \times ".join(str(n - taken) for taken in range(k)) + "$"),
            ideas.REPEATS: words(f"${n}^{{{k}}}$"),
            ideas.ONE_TRY: words(f"${n}$"),
        },
        (
            "A selection with no order and no repeats is a combination.",
            "Un choix sans ordre et sans répétition est une combinaison.",
        ),
    )
    return problem


@family(
    "exam-selections",
    ("Count selections, and find a probability", "Dénombrer des choix et calculer une probabilité"),
)
def selections(rng: Random, level: int) -> Problem:
    girls, boys, k = (
        rng.randint(4, 6 + 3 * level),
        rng.randint(3, 6 + 3 * level),
        rng.randint(2, 3) if level == 1 else rng.randint(3, 4),
    )
    n = girls + boys
    problem = Problem(
        (
            f"A club has {girls} girls and {boys} boys. A team of {k} members is chosen at random. The"
            f" order of the choice does not matter.",
            f"Un club compte {girls} filles et {boys} garçons. On forme au hasard une équipe de {k}"
            f" membres. L’ordre du choix ne compte pas.",
        )
    )
    teams = ask_count(
        problem,
        ("How many different teams are possible?", "Combien d’équipes différentes peut-on former ?"),
        comb(n, k),
        [
            (
                "A selection with no order and no repeats is a combination.",
                "Un choix sans ordre et sans répétition est une combinaison.",
            ),
            rf"$\binom{{{n}}}{{{k}}} = {comb(n, k)}$",
        ],
        {ideas.ORDERED: perm(n, k), ideas.REPEATS: n**k},
        marks=1,
    )
    if level == 2:
        event, count = ("exactly one boy", "exactement un garçon"), boys * comb(girls, k - 1)
        first = "Choose the boy, and then choose the girls.", "Choisis le garçon, puis choisis les filles."
        working, wrong = rf"{boys} \times \binom{{{girls}}}{{{k - 1}}}", {ideas.ONE_TRY: comb(girls, k - 1)}
    elif level == 1:
        event, count = ("only girls", "uniquement des filles"), comb(girls, k)
        first = "Choose the whole team from the girls.", "Choisis toute l’équipe parmi les filles."
        working, wrong = rf"\binom{{{girls}}}{{{k}}}", {ideas.ORDERED: perm(girls, k)}
    else:
        event, count = ("at least one boy", "au moins un garçon"), comb(n, k) - comb(girls, k)
        first = (
            "Take away the teams that have only girls.",
            "Retire les équipes qui ne comptent que des filles.",
        )
        working, wrong = rf"{comb(n, k)} - \binom{{{girls}}}{{{k}}}", {ideas.OPPOSITE: comb(girls, k)}
    fitting = ask_count(
        problem,
        (f"How many of these teams have {event[0]}?", f"Combien de ces équipes comptent {event[1]} ?"),
        teams - comb(girls, k) if level == 3 else count,
        [first, f"${working} = {count}$"],
        wrong,
    )
    ask_share(
        problem,
        (
            f"Find the probability that the team has {event[0]}.",
            f"En déduire la probabilité que l’équipe compte {event[1]}.",
        ),
        fitting,
        teams,
        {ideas.OPPOSITE: 1 - fitting / teams},
        places=3,
    )
    return problem
