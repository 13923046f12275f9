"""Exam questions on repeated trials."""

from fractions import Fraction
from random import Random

from farmwidgets.course import misconceptions as ideas
from farmwidgets.course.families.exam.shared import (
    INTERPRET,
    NONE_IS_OPPOSITE,
    about,
    ask_count,
    choose_one,
    dec,
    equals,
    judge_claim,
    percent,
    words,
)
from farmwidgets.course.families.exam.trials import TRIALS, at_most, chance_of, least_trials, term, told
from farmwidgets.course.families.stories import joined
from farmwidgets.lessons.parts.quantity import Quantity, worked_out
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

MOST_TRIALS = 100  # for which a wrong n is followed through


def _followed(least: int, most: int, size: Quantity, chance: Quantity) -> Quantity:
    """Return the probability of so many successes, in a form that follows the pupil's own n and p."""

    def between(n: Fraction, p: Fraction) -> Fraction:
        if n not in range(1, MOST_TRIALS):
            raise ArithmeticError("No binomial distribution is worked out for this n.")
        return sum((chance_of(int(n), k, p) for k in range(least, min(most, int(n)) + 1)), Fraction(0))

    return worked_out(between, size, chance)


@family(
    "exam-binomial",
    ("Recognise and use a binomial distribution", "Reconnaître et utiliser une loi binomiale"),
)
def binomial(rng: Random, level: int) -> Problem:
    story = rng.choice(TRIALS)
    n, p = (
        rng.randint(*{1: (5, 10), 2: (10, 20), 3: (20, 40)}[level]),
        percent(rng, *story.percents, 5 if level < 3 else 1),
    )
    k = max(2, round(n * p) + rng.randint(-1, 1))
    problem = Problem(told(story, p, n))
    problem.write(
        (
            "Name the distribution of $X$, and explain why it applies.",
            "Quelle est la loi de probabilité suivie par $X$ ? Justifier.",
        ),
        model=(
            f"It is a binomial distribution. The same trial is repeated {n} times independently, and has two"
            f" outcomes. $X$ counts the successes, and a success is “the {story.one[0]}”.",
            f"C’est une loi binomiale. On répète {n} fois, de façon identique et indépendante, une épreuve à"
            f" deux issues. $X$ compte les succès, et le succès est «"
            f" {'l’' if story.one[1][0] == 'a' else 'la '}{story.one[1]} ».",
        ),
    )
    size = ask_count(
        problem,
        ("Write down the parameter $n$ of this distribution.", "Donner le paramètre $n$ de cette loi."),
        n,
        [("$n$ is the number of trials.", "$n$ est le nombre d’épreuves."), f"$n = {n}$"],
        {},
        marks=1,
    )
    chance = problem.ask(
        ("Write down its parameter $p$.", "Donner son paramètre $p$."),
        p,
        steps=[
            (
                "$p$ is the probability of a success in one trial.",
                "$p$ est la probabilité du succès à chaque épreuve.",
            ),
            words(f"$p = {dec(p)}$"),
        ],
        wrong={ideas.OPPOSITE: 1 - p},
    )
    exactly = chance_of(n, k, p)
    found = problem.ask(
        (f"Work out $P(X = {k})$.", f"Calculer $P(X = {k})$."),
        _followed(k, k, size, chance),
        steps=[
            r"$P(X = k) = \binom{n}{k} p^k (1 - p)^{n - k}$",
            words(rf"$\binom{{{n}}}{{{k}}} \times {term(n, k, p)} {equals(exactly, 3)}$"),
        ],
        wrong={ideas.EXACTLY: at_most(n, k, p)},
        places=3,
    )
    least, most = (0, k) if level == 1 else (k, MOST_TRIALS)
    if level == 1:
        bound, answer, slip = ("at most", "au plus"), at_most(n, k, p), at_most(n, k - 1, p)
        working = rf"P(X \leq {k})"
    else:
        bound, answer, slip = ("at least", "au moins"), 1 - at_most(n, k - 1, p), 1 - at_most(n, k, p)
        working = rf"P(X \geq {k}) = 1 - P(X \leq {k - 1})"
    problem.ask(
        (
            f"Work out the probability that there are {bound[0]} {k} {story.counted[0]}.",
            f"Calculer la probabilité qu’il y ait {bound[1]} {k} {story.counted[1]}.",
        ),
        _followed(least, most, size, chance),
        routes=[found + _followed(least + (level > 1), most - (level == 1), size, chance)],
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
        size * chance,
        steps=[r"$E(X) = n \times p$", words(rf"${n} \times {dec(p)} = {dec(n * p)}$")],
        wrong={ideas.OPPOSITE: n * (1 - p)},
        probability=False,
    )
    problem.write(
        INTERPRET,
        model=words(
            f"Over many samples of {n} {story.things[0]}, there are on average {dec(n * p)}"
            f" {story.counted[0]} in a sample.",
            f"Sur un grand nombre d’échantillons de {n} {story.things[1]}, le nombre moyen {story.of_counted}"
            f" par échantillon est {dec(n * p)}.",
        ),
    )
    return problem


@family(
    "exam-binomial-range",
    ("Use cumulative binomial probabilities", "Utiliser les probabilités cumulées d’une loi binomiale"),
)
def binomial_range(rng: Random, level: int) -> Problem:
    story, n = rng.choice(TRIALS), rng.choice({1: [15, 20, 25], 2: [25, 30, 35], 3: [40, 45, 50]}[level])
    p = percent(rng, max(10, story.percents[0]), story.percents[1], 5 if level < 3 else 1)
    low = max(2, round(n * p) - rng.randint(0, 2))
    high, target = low + rng.randint(2, 4), Fraction(rng.choice([80, 90, 95, 99]), 100)
    law = words(
        f"It has the binomial distribution with $n = {n}$ and $p = {dec(p)}$.",
        f"On admet que $X$ suit la loi binomiale de paramètres $n = {n}$ et $p = {dec(p)}$.",
    )
    problem = Problem(joined(told(story, p, n), law))
    calculator = (
        r"A calculator gives probabilities of the form $P(X \leq k)$.",
        r"La calculatrice donne les probabilités de la forme $P(X \leq k)$.",
    )
    upto, below = at_most(n, high, p), at_most(n, low - 1, p)
    found = problem.ask(
        (rf"Work out $P(X \leq {high})$.", rf"Calculer $P(X \leq {high})$."),
        upto,
        steps=[calculator, words(rf"$P(X \leq {high}) {equals(upto, 3)}$")],
        wrong={ideas.EXACTLY: chance_of(n, high, p), ideas.BOUNDARY: at_most(n, high - 1, p)},
        places=3,
    )
    problem.write(
        INTERPRET,
        model=words(
            f"The probability that the sample has at most {high} {story.counted[0]} is {about(upto, 3)[0]}.",
            f"La probabilité que l’échantillon compte au plus {high} {story.counted[1]} vaut {about(upto, 3)[1]}.",
        ),
    )
    between = rf"P({low} \leq X \leq {high})"
    inside = problem.ask(
        (f"Work out ${between}$.", f"Calculer ${between}$."),
        found - below,
        steps=[
            rf"${between} = P(X \leq {high}) - P(X \leq {low - 1})$",
            words(rf"$P(X \leq {low - 1}) {equals(below, 4)}$"),
            words(f"${between} {equals(upto - below, 3)}$"),
        ],
        wrong={ideas.BOUNDARY: upto - at_most(n, low, p)},
        marks=2,
        places=3,
    )
    event = (
        f"that $X$ is between {low} and {high} inclusive",
        f"que $X$ soit compris entre {low} et {high} inclus",
    )
    judge_claim(problem, rng, event, inside)
    least = next(k for k in range(n + 1) if at_most(n, k, p) >= target)
    before, after = (rf"$P(X \leq {k}) {equals(at_most(n, k, p), 4)}$" for k in (least - 1, least))
    ask_count(
        problem,
        words(
            rf"Find the smallest whole number $k$ for which $P(X \leq k) \geq {dec(target)}$.",
            rf"Déterminer le plus petit entier $k$ tel que $P(X \leq k) \geq {dec(target)}$.",
        ),
        least,
        [
            calculator,
            words(
                f"{before} is too small, and {after} is enough. So $k = {least}$.",
                f"{before} ne suffit pas, mais {after} convient. Donc $k = {least}$.",
            ),
        ],
        {ideas.BOUNDARY: least - 1},
    )
    return problem


@family("exam-threshold", ("Find how many trials are needed", "Déterminer le nombre d’essais nécessaires"))
def threshold(rng: Random, level: int) -> Problem:
    story, size = rng.choice(TRIALS), rng.randint(3, 4 + 2 * level)
    p = percent(rng, *story.percents, 5 if level < 3 else 1)
    q, target = 1 - p, Fraction(rng.choice({1: [80, 90], 2: [90, 95], 3: [95, 99]}[level]), 100)
    problem = Problem(told(story, p, "$n$"))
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
            NONE_IS_OPPOSITE,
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
            f"Among the $n$ {story.things[0]}, at least one {story.one[0]}.",
            f"Parmi les $n$ {story.things[1]} choisies, au moins une {story.one[1]}.",
        ),
    )
    least, proof = least_trials(p, target)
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
            proof,
        ],
        {ideas.BOUNDARY: least - 1},
    )
    return problem


@family(
    "exam-multiple-choice",
    ("Choose the right formula for repeated trials", "Choisir la bonne formule dans un QCM"),
)
def multiple_choice(rng: Random, level: int) -> Problem | None:
    story, n = rng.choice(TRIALS), rng.randint(3 + 3 * level, 6 + 6 * level)
    p, k = percent(rng, *story.percents, 5 if level < 3 else 1), rng.randint(2, 4)
    if n == 2 * k or n * p == 1 - p:  # two of the formulas would be equal
        return None
    note = (
        "In each part, exactly one answer is correct.",
        "Pour chaque question, une seule réponse est exacte.",
    )
    problem, ways, q = Problem(joined(told(story, p, n), note)), rf"\binom{{{n}}}{{{k}}}", 1 - p
    choose_one(
        problem,
        rng,
        (f"Which of these is $P(X = {k})$?", f"La probabilité $P(X = {k})$ est égale à :"),
        words(rf"${ways} \times {term(n, k, p)}$"),
        {
            ideas.ONE_ORDER: words(f"${term(n, k, p)}$"),
            ideas.NO_MISSES: words(rf"${ways} \times {dec(p)}^{{{k}}}$"),
            ideas.OPPOSITE: words(rf"${ways} \times {term(n, k, q)}$"),
        },
        (
            "Multiply the number of possible orders by the probability of one order.",
            "Multiplie le nombre de chemins qui conviennent par la probabilité d’un de ces chemins.",
        ),
    )
    choose_one(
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
        NONE_IS_OPPOSITE,
    )
    choose_one(
        problem,
        rng,
        (
            f"In how many ways can a group of {k} {story.things[0]} be picked from the {n} in the sample? The"
            f" order does"
            f" not matter.",
            f"Le nombre de façons de former un groupe de {k} {story.things[1]} parmi les {n} de"
            f" l’échantillon, sans tenir compte de"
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
