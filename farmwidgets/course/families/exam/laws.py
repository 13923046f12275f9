"""Exam questions that use a distribution: one that is given, the cost of a purchase, and a stake to be set."""

import re
from fractions import Fraction
from random import Random

from farmwidgets.course import misconceptions as ideas
from farmwidgets.course.families.exam.shared import (
    ADD_PATHS,
    COLOURS,
    INTERPRET,
    MULTIPLY_ALONG,
    WEIGH_VALUES,
    ask_count,
    choose_one,
    dec,
    equals,
    listing,
    percent,
    shares,
    sign,
    signed,
    simplest,
    until,
    words,
)
from farmwidgets.course.families.stories import Pair
from farmwidgets.i18n import decimal
from farmwidgets.lessons.parts.quantity import Quantity
from farmwidgets.lessons.pictures.diagrams import Table, Tree, blank
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_LAW = "$P(X = x)$"
_COMPLETE_LAW = (
    "Complete the probability distribution of $X$.",
    "Compléter le tableau, qui donne la loi de probabilité de $X$.",
)


def _ask_mean(problem: Problem, law: dict[int, Quantity]) -> Quantity:
    first, *others = (chance * value for value, chance in law.items())
    mean = sum(others, first)
    terms = " + ".join(rf"{signed(value)} \times {dec(chance)}" for value, chance in law.items())
    return problem.ask(
        ("Work out the expected value $E(X)$.", "Calculer l’espérance $E(X)$."),
        mean,
        steps=[WEIGH_VALUES, words(f"$E(X) = {terms} {equals(mean, 2)}$")],
        wrong={ideas.EQUAL: Fraction(sum(law), len(law))},
        marks=2,
        probability=False,
    )


@family(
    "exam-given-law",
    (
        "Find the mean and the standard deviation from a table",
        "Calculer une espérance et un écart type à partir d’une loi",
    ),
)
def given_law(rng: Random, level: int) -> Problem:
    def draw() -> dict[int, Fraction]:
        units = 10 if level == 1 else 20
        values = sorted([-rng.randint(2, 6), *rng.sample(range(-1, 3 + 3 * level), 2 if level == 1 else 3)])
        return {
            value: Fraction(share, units)
            for value, share in zip(values, shares(rng, units, len(values)), strict=True)
        }

    outcome = rng.choice([-1, 0, 1])
    law = until(
        draw, lambda found: sum(found) != 0 and sign(sum(value * found[value] for value in found)) == outcome
    )
    values, chances, gap = [*law], [*law.values()], rng.randrange(len(law))
    problem = Problem(
        (
            "$X$ is a player’s profit, in pounds, in one game. A negative profit is a loss.",
            "On note $X$ le gain algébrique d’un joueur, en euros, lors d’une partie. Un gain négatif est une perte.",
        )
    )
    known = " + ".join(dec(chance) for at, chance in enumerate(chances) if at != gap)
    cells = problem.fill(
        _COMPLETE_LAW,
        Table(
            values,
            {_LAW: [blank(float(one)) if at == gap else float(one) for at, one in enumerate(chances)]},
            corner="$x$",
        ),
        steps=[
            ("The probabilities add up to 1.", "La somme des probabilités vaut 1."),
            words(f"$1 - ({known}) = {dec(chances[gap])}$"),
        ],
        wrong={ideas.OPPOSITE: {gap: 1 - chances[gap]}},
        marks=1,
    )
    start = rng.randrange(1, len(law) - 1)
    event, tail = rf"P(X \geq {values[start]})", sum(cells[start + 1 :], cells[start])
    problem.ask(
        (f"Work out ${event}$.", f"Calculer ${event}$."),
        tail,
        steps=[
            (
                "Add the probabilities of the values that fit.",
                "Additionne les probabilités des valeurs qui conviennent.",
            ),
            words(f"${event} = {' + '.join(map(dec, chances[start:]))} = {dec(tail)}$"),
        ],
        wrong={ideas.BOUNDARY: tail - chances[start]},
    )
    mean = _ask_mean(problem, dict(zip(values, cells, strict=True)))
    verdicts = {
        1: ("It favours the player", "Il est favorable au joueur"),
        -1: ("It favours the organiser", "Il est défavorable au joueur"),
        0: ("It is fair", "Il est équitable"),
    }
    problem.decide(
        (
            "Does the game favour anyone? Give a reason for your answer.",
            "Ce jeu est-il favorable au joueur, défavorable ou équitable ? Justifier.",
        ),
        mean,
        above=verdicts[1],
        below=verdicts[-1],
        equal=verdicts[0],
        reason=(
            f"{verdicts[outcome][0]}, because $E(X) {'=><'[outcome]} 0$.",
            f"{verdicts[outcome][1]}, car $E(X) {'=><'[outcome]} 0$.",
        ),
        hint=("Look at the sign of $E(X)$.", "Regarde le signe de $E(X)$."),
    )
    first, *others = (cell * value**2 for value, cell in zip(values, cells, strict=True))
    squares = sum(others, first)
    terms = " + ".join(rf"{signed(value)}^2 \times {dec(chance)}" for value, chance in law.items())
    variance = problem.ask(
        ("Work out the variance $V(X)$.", "Calculer la variance $V(X)$."),
        squares - mean**2,
        routes=[sum(cell * (value - mean) ** 2 for value, cell in zip(values, cells, strict=True))],
        steps=[
            "$V(X) = E(X^2) - E(X)^2$",
            words(f"$E(X^2) = {terms} = {dec(squares)}$"),
            words(f"$V(X) = {dec(squares)} - {signed(mean)}^2 {equals(squares - mean**2, 2)}$"),
        ],
        wrong={ideas.NO_CENTRE: squares} if outcome else {},
        marks=2,
        probability=False,
    )
    problem.ask(
        (r"Work out the standard deviation $\sigma(X)$.", r"En déduire l’écart type $\sigma(X)$."),
        variance.root(),
        steps=[
            (
                "The standard deviation is the square root of the variance.",
                "L’écart type est la racine carrée de la variance.",
            ),
            words(rf"$\sigma(X) = \sqrt{{{dec(variance)}}} {equals(variance.root(), 2)}$"),
        ],
        wrong={} if variance.value == 1 else {ideas.NO_SQUARE: variance},
        probability=False,
    )
    return problem


@family(
    "exam-price",
    ("Find a distribution from a tree diagram", "Déterminer une loi de probabilité à partir d’un arbre"),
)
def price(rng: Random, level: int) -> Problem:
    p, after, otherwise = (
        percent(rng, 20, 70, 10),
        percent(rng, 10, 40, 10),
        percent(rng, 50, 80, 10 if level < 3 else 5),
    )
    small, extra = rng.randint(6, 10), rng.randint(2, 4)
    large = small + (extra if level == 3 else extra + rng.randint(1, 4))
    paths = [
        (large + extra, p, after),
        (large, p, 1 - after),
        (small + extra, 1 - p, otherwise),
        (small, 1 - p, 1 - otherwise),
    ]
    values = sorted({value for value, _, _ in paths})
    law = {value: sum((a * b for paid, a, b in paths if paid == value), Fraction(0)) for value in values}
    pudding, none = ("pudding", "dessert"), ("no pudding", "pas de dessert")
    tree = Tree(
        {
            ("large", "grande"): (float(p), {pudding: float(after), none: float(1 - after)}),
            ("small", "petite"): (float(1 - p), {pudding: float(otherwise), none: float(1 - otherwise)}),
        }
    )
    problem = Problem(
        (
            f"Each customer of a café buys a large pizza for £{large} or a small pizza for £{small}. Some"
            f" also buy a pudding for £{extra}. The tree diagram gives the probabilities for a customer"
            f" chosen at random. $X$ is the amount that this customer pays, in pounds.",
            f"Chaque client d’un restaurant prend une grande pizza à {large} € ou une petite pizza à {small}"
            f" €. Certains prennent aussi un dessert à {extra} €. L’arbre donne les probabilités pour un"
            f" client choisi au hasard. On note $X$ la somme payée par ce client, en euros.",
        ),
        diagram=tree,
    )
    problem.list_outcomes(
        ("List the values that $X$ can take.", "Donner les valeurs prises par $X$."),
        values,
        steps=[
            (
                "Work out the amount paid at the end of each path.",
                "Calcule la somme payée au bout de chaque chemin.",
            ),
            (f"The values are {listing(values)[0]}.", f"Les valeurs sont {listing(values)[1]}."),
        ],
        marks=1,
    )

    def working(value: int) -> Pair:
        products = " + ".join(rf"{dec(a)} \times {dec(b)}" for paid, a, b in paths if paid == value)
        return words(f"$P(X = {value}) = {products} = {dec(law[value])}$")

    cells = problem.fill(
        _COMPLETE_LAW,
        Table(values, {_LAW: [blank(float(chance)) for chance in law.values()]}, corner="$x$"),
        steps=[MULTIPLY_ALONG, *map(working, values)],
        wrong={ideas.UNWEIGHTED: {0: 1 - otherwise}},
    )
    mean = _ask_mean(problem, dict(zip(values, cells, strict=True)))
    amount = decimal(mean.value, 2, "en")
    problem.write(
        INTERPRET,
        model=words(
            f"Over many customers, a customer pays about £{amount} on average.",
            f"Sur un grand nombre de clients, un client paie en moyenne environ {amount} €.",
        ),
    )
    customers = rng.choice([200, 400, 600, 800])
    problem.ask(
        (
            f"Estimate the total amount, in pounds, that {customers} customers pay.",
            f"Estimer la recette du restaurant, en euros, pour {customers} clients.",
        ),
        mean * customers,
        steps=[
            (
                "Multiply the expected value by the number of customers.",
                "Multiplie l’espérance par le nombre de clients.",
            ),
            words(rf"${dec(mean)} \times {customers} = {dec(mean * customers)}$"),
        ],
        wrong={ideas.BEST_CASE: values[-1] * customers},
        probability=False,
    )
    return problem


@family("exam-stake", ("Set the stake of a game", "Choisir la mise d’un jeu"))
def stake(rng: Random, level: int) -> Problem | None:
    (one, other), a, b = rng.sample(COLOURS, 2), rng.randint(2, 3 + 2 * level), rng.randint(3, 3 + 2 * level)
    total, prize = a + b, rng.choice([10, 12, 15, 20, 25, 30])
    left = total - (level > 1)
    again, after_other = (a - 1, b - 1) if level > 1 else (a, b)
    products = [f"{a}/{total} * {again}/{left}", f"{b}/{total} * {after_other}/{left}"][: 1 + (level != 2)]
    win = Fraction(a * again + (level != 2) * b * after_other, total * left)
    if (win * prize).denominator == 1 or win * prize < 1:
        return None
    drawing = (
        ("one after the other, with replacement", "l’une après l’autre et avec remise")
        if level == 1
        else ("one after the other, without replacement", "l’une après l’autre et sans remise")
    )
    winning = (
        (f"both are {one.en}", f"elles sont toutes les deux {one.fem}s")
        if level == 2
        else ("they are the same colour", "elles sont de la même couleur")
    )
    problem = Problem(
        (
            f"A bag contains {a} {one.en} counters and {b} {other.en} counters. A player pays a stake of $m$"
            f" pounds, and"
            f" takes two counters at random, {drawing[0]}. If {winning[0]}, the player wins and receives"
            f" £{prize}. Otherwise the player receives nothing. $X$ is the amount received minus the amount paid.",
            f"Une urne contient {a} boules {one.fem}s et {b} boules {other.fem}s. Un joueur mise $m$ euros,"
            f" puis tire deux boules au hasard, {drawing[1]}. Si {winning[1]}, il gagne et reçoit {prize} €."
            f" Sinon, il ne reçoit rien. On note $X$ la somme reçue moins la mise.",
        )
    )
    branches = {
        one.ball: (f"{a}/{total}", {one.ball: f"{again}/{left}", other.ball: f"{left - again}/{left}"}),
        other.ball: (
            f"{b}/{total}",
            {one.ball: f"{left - after_other}/{left}", other.ball: f"{after_other}/{left}"},
        ),
    }
    problem.build_tree(
        ("Draw a tree diagram for the two draws.", "Représenter les deux tirages par un arbre pondéré."),
        Tree(branches),
        steps=[
            (
                "Draw a branch for each colour. From each of them, draw a branch for each colour again.",
                "Trace une branche par couleur. De chacune part de nouveau une branche par couleur.",
            ),
            (
                f"There are {total} counters for the first draw, and {left} for the second.",
                f"Il y a {total} boules au premier tirage, et {left} au second.",
            ),
        ],
        wrong={ideas.PUT_BACK: {1: Fraction(a, total)}} if level > 1 else {},
    )
    pairs = [a * again, b * after_other][: len(products)]
    mixed = f"{a}/{total} * {b}/{left}"
    opposite = [] if level == 2 else [f"1 - 2 * {mixed}", f"1 - ({mixed} + {b}/{total} * {a}/{left})"]
    shown = re.sub(r"(\d+)/(\d+)", r"\\frac{\1}{\2}", " + ".join(products)).replace("*", r"\times")
    problem.show_that(
        (
            f"Show that the probability of winning is ${simplest(win)}$.",
            f"Montrer que la probabilité de gagner est égale à ${simplest(win)}$.",
        ),
        [" + ".join(products), f"({' + '.join(map(str, pairs))})/{total * left}", *opposite],
        steps=[MULTIPLY_ALONG if level == 2 else ADD_PATHS, f"${shown} = {simplest(win)}$"],
    )
    received = win * prize
    choose_one(
        problem,
        rng,
        ("Which expression is equal to $E(X)$?", "Quelle est l’expression de $E(X)$ en fonction de $m$ ?"),
        words(f"${simplest(received)} - m$"),
        {
            ideas.NO_COST: words(f"${simplest(received)}$"),
            ideas.BEST_CASE: words(f"${prize} - m$"),
            ideas.OPPOSITE: words(f"${simplest(prize - received)} - m$"),
        },
        WEIGH_VALUES,
        rf"$E(X) = ({prize} - m) \times {simplest(win)} + (-m) \times {simplest(1 - win)}$",
    )
    ask_count(
        problem,
        (
            "The stake $m$ is a whole number. Find the largest stake for which the game favours the player.",
            "La mise $m$ est un nombre entier. Déterminer la plus grande mise pour laquelle le jeu est"
            " favorable au joueur.",
        ),
        int(received),
        [
            (
                "The game favours the player when $E(X) > 0$.",
                "Le jeu est favorable au joueur quand $E(X) > 0$.",
            ),
            words(
                f"This means $m < {simplest(received)} {equals(received, 2)}$, so the largest stake is"
                f" {int(received)}.",
                f"Cela donne $m < {simplest(received)} {equals(received, 2)}$. La plus grande mise est donc"
                f" {int(received)}.",
            ),
        ],
        {ideas.BOUNDARY: int(received) + 1},
    )
    return problem
