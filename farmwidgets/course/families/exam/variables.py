"""Exam questions on random variables: their laws, their means and their variances."""

from fractions import Fraction
from random import Random
from typing import Any

from farmwidgets.course import misconceptions as ideas
from farmwidgets.course.families.exam.shared import (
    WEIGH_VALUES,
    dec,
    equals,
    over,
    percent,
    ratio,
    signed,
    simplest,
    words,
)
from farmwidgets.course.families.stories import Pair, joined
from farmwidgets.lessons import drawings
from farmwidgets.lessons.pictures.diagrams import Table, blank
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_LAW = ("$P(X = x)$", "$P(X = x)$")


def _prize_game(rng: Random, level: int) -> tuple[Pair, Any, dict[int, Fraction], dict[int, str]]:
    """Return how a game is played, its drawing, the probability of each prize, and how it is worked out."""
    small, large = rng.randint(2, 5), rng.choice([8, 10, 12, 15, 20])
    if level < 3:
        total = rng.choice([8, 10] if level == 1 else [10, 12, 16])
        counts = {large: rng.randint(1, 2), small: rng.randint(2, 3)} | (
            {1: rng.randint(1, 3)} if level == 2 else {}
        )
        counts[0] = total - sum(counts.values())
        sections = rng.sample([prize for prize, count in counts.items() for _ in range(count)], total)
        story = (
            "The player spins this fair spinner once, and receives the number of pounds that it shows.",
            "Le joueur fait tourner une fois cette roue équilibrée et reçoit la somme indiquée, en euros.",
        )
        return (
            story,
            drawings.Spinner(sections),
            {prize: Fraction(count, total) for prize, count in counts.items()},
            {prize: ratio(count, total) for prize, count in counts.items()},
        )
    red, total = rng.choice([2, 3, 4, 6, 7]), 10
    p = Fraction(red, total)
    story = (
        f"A bag contains {red} red counters and {total - red} blue counters. The player takes two counters at random,"
        f" with replacement. The player receives £{large} for two red counters, £{small} for exactly one red counter,"
        f" and nothing otherwise.",
        f"Une urne contient {red} boules rouges et {total - red} boules bleues. Le joueur tire deux boules au hasard,"
        f" avec remise. Il reçoit {large} € pour deux boules rouges, {small} € pour une seule boule rouge, et"
        f" rien sinon.",
    )
    prizes = {large: p * p, small: 2 * p * (1 - p), 0: (1 - p) ** 2}
    products = {large: f"{dec(p)}^2", small: rf"2 \times {dec(p)} \times {dec(1 - p)}", 0: f"{dec(1 - p)}^2"}
    return story, None, prizes, {prize: f"{products[prize]} = {dec(prizes[prize])}" for prize in prizes}


@family(
    "exam-law",
    (
        "Give a distribution and interpret its mean",
        "Donner une loi de probabilité et interpréter son espérance",
    ),
)
def law(rng: Random, level: int) -> Problem | None:
    story, drawn, prizes, working = _prize_game(rng, level)
    stake = rng.randint(2, 5)
    gains = {prize - stake: prizes[prize] for prize in sorted(prizes)}
    mean = sum(gain * chance for gain, chance in gains.items())
    if not mean or (100 * mean).denominator > 1:
        return None
    problem = Problem(
        joined(
            (f"A game costs £{stake} to play.", f"Pour participer à un jeu, on mise {stake} €."),
            story,
            (
                "$X$ is the player’s profit in pounds, which is the amount received minus the cost.",
                "On note $X$ le gain algébrique du joueur en euros, c’est-à-dire la somme reçue moins la mise.",
            ),
        ),
        diagram=drawn,
    )
    listed = [words(f"$P(X = {prize - stake}) = {working[prize]}$") for prize in sorted(prizes)]
    cells = problem.fill(
        (
            "Complete the probability distribution of $X$.",
            "Compléter le tableau, qui donne la loi de probabilité de $X$.",
        ),
        Table([*gains], {_LAW: [*map(blank, gains.values())]}, corner="$x$"),
        steps=[
            (
                f"Add {stake} to each profit to find the amount received. Then find the probability of that amount.",
                f"Ajoute {stake} à chaque gain pour retrouver la somme reçue. Calcule ensuite la"
                f" probabilité de cette somme.",
            ),
            *listed,
        ],
        wrong={ideas.EQUAL: dict.fromkeys(range(len(gains)), Fraction(1, len(gains)))},
    )
    first, *others = (cell * gain for cell, gain in zip(cells, gains, strict=True))
    terms = " + ".join(rf"{signed(gain)} \times {simplest(chance)}" for gain, chance in gains.items())
    expected = problem.ask(
        ("Work out the expected value $E(X)$.", "Calculer l’espérance $E(X)$."),
        sum(others, first),
        steps=[
            WEIGH_VALUES,
            words(f"$E(X) = {terms} = {dec(mean)}$"),
        ],
        wrong={ideas.NO_COST: mean + stake, ideas.EQUAL: Fraction(sum(gains), len(gains))},
        marks=2,
        probability=False,
    )
    verb, amount = ("gains", "gagne") if mean > 0 else ("loses", "perd"), f"{float(abs(mean)):.2f}"
    problem.write(
        (
            "Explain what this value means for a player.",
            "Interpréter ce résultat dans le contexte de l’exercice.",
        ),
        model=words(
            f"Over a large number of games, a player {verb[0]} £{amount} per game on average.",
            f"Sur un grand nombre de parties, un joueur {verb[1]} en moyenne {amount} € par partie.",
        ),
    )
    problem.ask(
        (
            "The prizes stay the same. What cost, in pounds, would make the game fair?",
            "On garde les mêmes lots. Quelle mise, en euros, rendrait le jeu équitable ?",
        ),
        expected + stake,
        steps=[
            (
                "A game is fair when the expected profit is 0. So the cost must equal the expected amount received.",
                "Un jeu est équitable quand l’espérance du gain est nulle. La mise doit donc être égale"
                " à la somme reçue en moyenne.",
            ),
            words(f"${dec(mean)} + {stake} = {dec(mean + stake)}$"),
        ],
        wrong={ideas.BEST_CASE: max(prizes)},
        probability=False,
    )
    return problem


def _two_variables(rng: Random, level: int) -> tuple[Pair, list[Fraction], list[Fraction], list[str]]:
    """Return the laws of X and Y in words, their means, their variances, and how each of the four is worked out."""
    if level == 1:
        means, variances = ([Fraction(rng.randint(*span)) for _ in "XY"] for span in ((12, 30), (2, 9)))
        story = (
            f"$X$ has mean {means[0]} and variance {variances[0]}. $Y$ has mean {means[1]} and variance"
            f" {variances[1]}.",
            f"$X$ a pour espérance {means[0]} et pour variance {variances[0]}. $Y$ a pour espérance"
            f" {means[1]} et pour variance {variances[1]}.",
        )
        return story, means, variances, [*map(dec, means + variances)]
    (n, p), (m, q) = laws = [
        (rng.choice([10, 20, 30]), percent(rng, 30, 80, 10 if level == 2 else 5)) for _ in "XY"
    ]
    story = words(
        f"$X$ has the binomial distribution with $n = {n}$ and $p = {dec(p)}$. $Y$ has the binomial"
        f" distribution with $n = {m}$ and $p = {dec(q)}$.",
        f"$X$ suit la loi binomiale de paramètres {n} et {dec(p)}. $Y$ suit la loi binomiale de"
        f" paramètres {m} et {dec(q)}.",
    )
    working = [rf"{size} \times {dec(one)}" for size, one in laws]
    working += [rf"{size} \times {dec(one)} \times {dec(1 - one)}" for size, one in laws]
    return story, [n * p, m * q], [n * p * (1 - p), m * q * (1 - q)], working


@family(
    "exam-sum",
    (
        "Find the mean and variance of a sum, and bound a probability",
        "Étudier une somme de variables et minorer une probabilité",
    ),
)
def sum_of_two(rng: Random, level: int) -> Problem | None:
    story, means, variances, working = _two_variables(rng, level)
    mean, variance, gap = means[0] + means[1], variances[0] + variances[1], rng.choice([5, 10])
    highest = sum(
        one**2 / (one - spread) for one, spread in zip(means, variances, strict=True)
    )  # n, for a binomial
    if variances[0] == variances[1] or gap > mean or (level > 1 and mean + gap > highest):
        return None
    problem = Problem(
        joined(
            (
                "A quiz has two rounds. A player scores $X$ points in the first round and $Y$ points in the second."
                " $X$ and $Y$ are independent, and the total score is $S = X + Y$.",
                "Un jeu comporte deux manches. Un joueur marque $X$ points à la première et $Y$ points à la seconde."
                " Les variables $X$ et $Y$ sont indépendantes, et on pose $S = X + Y$.",
            ),
            story,
        )
    )
    problem.ask(
        ("Work out $E(S)$.", "Calculer $E(S)$."),
        mean,
        steps=["$E(S) = E(X) + E(Y)$", words(f"$E(S) = {working[0]} + {working[1]} = {dec(mean)}$")],
        wrong={ideas.ONE_TRY: means[0]},
        probability=False,
    )
    spread = problem.ask(
        ("Work out the variance $V(S)$.", "Calculer $V(S)$."),
        variance,
        steps=[
            (
                "The variances of independent variables add up.",
                "Les variances de deux variables indépendantes s’additionnent.",
            ),
            words(f"$V(S) = {working[2]} + {working[3]} = {dec(variance)}$"),
        ],
        wrong={ideas.ONE_TRY: variances[0]},
        places=3,
        probability=False,
    )
    bound, claim = 1 - variance / gap**2, f"P({dec(mean - gap)} < S < {dec(mean + gap)})"
    problem.show_that(
        words(
            rf"Use Chebyshev’s inequality to show that ${claim} \geq {dec(bound)}$. Write the calculation"
            rf" that gives this bound.",
            rf"À l’aide de l’inégalité de Bienaymé-Tchebychev, montrer que ${claim} \geq {dec(bound)}$."
            rf" Écrire le calcul qui donne ce minorant.",
        ),
        [f"1 - {dec(variance)}/{gap}^2"],
        steps=[
            (
                r"The inequality says that $P(|S - E(S)| \geq d) \leq \frac{V(S)}{d^2}$. Use the opposite event.",
                r"L’inégalité s’écrit $P(|S - E(S)| \geq d) \leq \frac{V(S)}{d^2}$. Passe à l’événement contraire.",
            ),
            words(
                f"The two limits are ${dec(mean)} - {gap}$ and ${dec(mean)} + {gap}$, so the event is $|S -"
                f" E(S)| < {gap}$.",
                f"Les deux bornes sont ${dec(mean)} - {gap}$ et ${dec(mean)} + {gap}$. L’événement s’écrit"
                f" donc $|S - E(S)| < {gap}$.",
            ),
            words(
                rf"Here $d = {gap}$, so the bound is $1 - \frac{{{dec(variance)}}}{{{gap}^2}} = {dec(bound)}$.",
                rf"Ici $d = {gap}$. Le minorant est donc $1 - \frac{{{dec(variance)}}}{{{gap}^2}} = {dec(bound)}$.",
            ),
        ],
        wrong={ideas.OPPOSITE: 1 - bound, ideas.UNSQUARED: 1 - variance / gap},
    )
    players = rng.choice([4, 5, 10, 20])
    problem.ask(
        (
            f"{players} players take the quiz independently. $M$ is the mean of their total scores. Work out $V(M)$.",
            f"{players} joueurs participent, de façon indépendante. On note $M$ la moyenne de leurs"
            f" scores totaux. Calculer $V(M)$.",
        ),
        spread / players,
        steps=[
            (
                "Divide $V(S)$ by the number of players.",
                "Divise $V(S)$ par le nombre de joueurs.",
            ),
            words(f"$V(M) = {over(variance, players)} {equals(variance / players, 3)}$"),
        ],
        wrong={ideas.SCALED: variance / players**2},
        places=3,
        probability=False,
    )
    return problem
