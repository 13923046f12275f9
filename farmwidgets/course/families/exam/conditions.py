"""Exam questions on named events: weighted trees, the rules run backwards, and independence."""

from fractions import Fraction
from random import Random
from typing import Any

from farmwidgets.course import misconceptions as ideas
from farmwidgets.course.families.exam.named_events import (
    ask_both,
    ask_reversed,
    drawn_story,
    judge_independence,
    weighted,
    with_share,
)
from farmwidgets.course.families.exam.shared import (
    ADD_PATHS,
    ADD_UP_TO_1,
    NAMES,
    ask_share,
    dec,
    judge_claim,
    over,
    percent,
    simplest,
    until,
    words,
)
from farmwidgets.course.families.stories import joined
from farmwidgets.lessons.pictures.diagrams import Table
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem


@family(
    "exam-weighted-tree",
    (
        "Draw a tree diagram, and find conditional probabilities",
        "Construire un arbre pondéré et inverser le conditionnement",
    ),
)
def weighted_tree(rng: Random, level: int) -> Problem:
    story, p, after, otherwise = drawn_story(rng, level)
    problem = Problem(
        joined(
            with_share(story.first, p),
            with_share(story.after, after),
            with_share(story.otherwise, otherwise),
            story.events,
        )
    )
    cells = problem.build_tree(
        ("Draw a tree diagram for this situation.", "Représenter la situation par un arbre pondéré."),
        weighted(p, after, otherwise),
        steps=[
            (
                "Start with two branches, for $A$ and for not $A$. From each of them, draw a branch for"
                " $B$ and a branch for not $B$.",
                r"Trace d’abord deux branches, vers $A$ et $\overline{A}$. De chacune partent deux"
                r" branches, vers $B$ et $\overline{B}$.",
            ),
            words(
                f"The question gives {dec(p)}, {dec(after)} and {dec(otherwise)}. {ADD_UP_TO_1[0]}",
                f"L’énoncé donne {dec(p)} ; {dec(after)} et {dec(otherwise)}. {ADD_UP_TO_1[1]}",
            ),
            *(words(f"$1 - {dec(one)} = {dec(1 - one)}$") for one in dict.fromkeys([p, after, otherwise])),
        ],
        wrong={ideas.NO_NEWS: {4: after}},
    )
    both = ask_both(problem, cells[0], cells[1])
    total = p * after + (1 - p) * otherwise
    products = rf"{dec(p)} \times {dec(after)} + {dec(1 - p)} \times {dec(otherwise)}"
    problem.show_that(
        words(f"Show that $P(B) = {dec(total)}$.", f"Montrer que $P(B) = {dec(total)}$."),
        [
            products.replace(r"\times", "*"),
            f"1 - ({dec(p)} * {dec(1 - after)} + {dec(1 - p)} * {dec(1 - otherwise)})",
        ],
        steps=[
            (
                ADD_PATHS[0],
                "Utilise la formule des probabilités totales : additionne les probabilités des deux chemins"
                " qui mènent à $B$.",
            ),
            words(f"$P(B) = {products} = {dec(total)}$"),
        ],
        wrong={ideas.ONE_WAY: p * after, ideas.UNWEIGHTED: after + otherwise},
    )
    reverse = ask_reversed(problem, both, total, after)
    event = "of $A$, given that $B$ happens,", "de $A$ sachant $B$"
    judge_claim(problem, rng, event, reverse)
    return problem


@family(
    "exam-missing-branch",
    (
        "Find a missing branch from an overall probability",
        "Retrouver une branche à partir d’une probabilité totale",
    ),
)
def missing_branch(rng: Random, level: int) -> Problem:
    story, p, after, otherwise = drawn_story(rng, level)
    total = p * after + (1 - p) * otherwise
    problem = Problem(
        joined(
            with_share(story.first, p),
            with_share(story.after, after),
            with_share(story.overall, total),
            story.events,
        )
    )
    given = problem.ask(
        (
            "Write down the probability of $B$, given that $A$ happens.",
            "Donner $P_A(B)$ à l’aide de l’énoncé.",
        ),
        after,
        steps=[
            (
                "Find the sentence that is only about the cases in which $A$ happens.",
                "Cherche la phrase qui ne porte que sur les cas où $A$ est réalisé.",
            ),
            words(*(f"${name} = {dec(after)}$" for name in (r"P(B \mid A)", "P_A(B)"))),
        ],
        wrong={ideas.NO_NEWS: total},
    )
    both = ask_both(problem, p, given)
    rest = total - both
    problem.ask(
        (
            "Work out the probability of $B$, given that $A$ does not happen.",
            r"En déduire $P_{\overline{A}}(B)$.",
        ),
        rest / (1 - p),
        steps=[
            (
                "Two paths lead to $B$. Find the probability of the second path, and then divide by its"
                " first branch.",
                r"Deux chemins mènent à $B$. Calcule $P(\overline{A} \cap B)$, puis divise par $P(\overline{A})$.",
            ),
            words(f"${dec(total)} - {dec(both)} = {dec(rest)}$"),
            words(f"${over(rest, 1 - p)} = {dec(otherwise)}$"),
        ],
        wrong={ideas.JOINT: rest},
        marks=2,
        places=3,
    )
    either = p + total - both
    problem.ask(
        (
            r"Work out $P(A \cup B)$, the probability that at least one of $A$ and $B$ happens.",
            r"Calculer $P(A \cup B)$.",
        ),
        either,
        steps=[
            r"$P(A \cup B) = P(A) + P(B) - P(A \cap B)$",
            words(f"${dec(p)} + {dec(total)} - {dec(both)} = {dec(either)}$"),
        ],
        wrong={ideas.OVERLAP: p + total},
        places=4,
    )
    return problem


_ASK_SECOND = (
    "Work out the probability that the second train is late.",
    "Calculer la probabilité que le second train soit en retard.",
)
_ASK_BOTH = (
    "Work out the probability that both trains are late.",
    "Calculer la probabilité que les deux trains soient en retard.",
)
_PRODUCT_RULE = (
    "For independent events, the probability that both happen is the product of their probabilities.",
    "Pour deux événements indépendants, la probabilité de l’intersection est le produit des probabilités.",
)


@family(
    "exam-rules-backwards",
    (
        "Use the “and” and “or” rules backwards",
        "Retrouver une probabilité à partir d’une intersection ou d’une réunion",
    ),
)
def rules_backwards(rng: Random, level: int) -> Problem:
    p, q, name = percent(rng, 10, 40, 5), percent(rng, 10, 45, 5), rng.choice(NAMES)
    both = p * q if level != 2 else percent(rng, 2, int(100 * min(p, q)) - 2, 1)
    either = p + q - both
    start = words(
        f"{name} takes two trains each day. The probability that the first train is late is {dec(p)}.",
        f"Chaque jour, {name} prend deux trains. La probabilité que le premier soit en retard est {dec(p)}.",
    )
    independent = (
        "Whether one train is late is independent of the other train.",
        "Les retards des deux trains sont indépendants.",
    )
    at_least = words(
        f"The probability that at least one of the trains is late is {dec(either)}.",
        f"La probabilité qu’au moins un des deux trains soit en retard est {dec(either)}.",
    )
    options: dict[str, Any] = {"marks": 2, "places": 4}
    if level == 1:
        known = words(
            f"The probability that both trains are late is {dec(both)}.",
            f"La probabilité que les deux soient en retard est {dec(both)}.",
        )
        problem = Problem(joined(start, known, independent))
        steps = [_PRODUCT_RULE, words(rf"${dec(both)} \div {dec(p)} = {dec(q)}$")]
        second = problem.ask(_ASK_SECOND, q, steps=steps, wrong={ideas.WRONG_RULE: p - both}, **options)
        text = (
            "Work out the probability that neither train is late.",
            "Calculer la probabilité qu’aucun des deux trains ne soit en retard.",
        )
        steps = [
            (
                "Find the probability that each train is on time, and multiply.",
                "Calcule la probabilité que chaque train soit à l’heure, puis multiplie.",
            ),
            words(rf"${dec(1 - p)} \times {dec(1 - q)} = {dec(1 - either)}$"),
        ]
        problem.ask(text, (1 - p) * (1 - second), steps=steps, wrong={ideas.OPPOSITE: either}, **options)
    elif level == 2:
        known = words(f"For the second train, it is {dec(q)}.", f"Pour le second, elle est de {dec(q)}.")
        problem = Problem(joined(start, known, at_least))
        steps = [
            (
                "Adding the two probabilities counts the days when both trains are late twice.",
                r"Utilise la formule $P(A \cup B) = P(A) + P(B) - P(A \cap B)$.",
            ),
            words(f"${dec(p)} + {dec(q)} - {dec(either)} = {dec(both)}$"),
        ]
        found = problem.ask(_ASK_BOTH, both, steps=steps, wrong={ideas.INDEPENDENT: p * q}, **options)
        text = (
            "Work out the probability that exactly one of the trains is late.",
            "Calculer la probabilité qu’un seul des deux trains soit en retard.",
        )
        steps = [
            (
                "Start from “at least one”, and take away “both”.",
                "De la probabilité d’au moins un retard, retire celle de deux retards.",
            ),
            words(f"${dec(either)} - {dec(both)} = {dec(either - both)}$"),
        ]
        problem.ask(
            text,
            either - found,
            routes=[p + q - 2 * found],
            steps=steps,
            wrong={ideas.EXACTLY: either},
            **options,
        )
    else:
        problem = Problem(joined(start, at_least, independent))
        steps = [
            (
                "First find the probability that neither train is late.",
                "Calcule d’abord la probabilité qu’aucun train ne soit en retard.",
            ),
            words(
                rf"It is $1 - {dec(either)} = {dec(1 - either)}$. The first train is on time with probability"
                rf" {dec(1 - p)}, so the second train is on time with probability"
                rf" ${dec(1 - either)} \div {dec(1 - p)} = {dec(1 - q)}$.",
                rf"Elle vaut $1 - {dec(either)} = {dec(1 - either)}$. Le premier train est à l’heure avec la"
                rf" probabilité {dec(1 - p)}. Le second l’est donc avec la probabilité"
                rf" ${dec(1 - either)} \div {dec(1 - p)} = {dec(1 - q)}$.",
            ),
            words(f"$1 - {dec(1 - q)} = {dec(q)}$"),
        ]
        second = problem.ask(_ASK_SECOND, q, steps=steps, wrong={ideas.EXCLUSIVE: either - p}, **options)
        steps = [_PRODUCT_RULE, words(rf"${dec(p)} \times {dec(q)} = {dec(both)}$")]
        problem.ask(_ASK_BOTH, p * second, steps=steps, wrong={ideas.ADDING: p + q}, **options)
    return problem


@family(
    "exam-independence",
    ("Decide whether two events are independent", "Déterminer si deux événements sont indépendants"),
)
def independence(rng: Random, level: int) -> Problem:
    def draw() -> list[int]:
        yes, no, upper, lower = (rng.randint(1, 3 + 2 * level) for _ in range(4))
        shift = 0 if is_independent else rng.choice([-3, -2, 2, 3])
        return [
            2 * upper * yes + shift,
            2 * upper * no - shift,
            2 * lower * yes - shift,
            2 * lower * no + shift,
        ]

    is_independent = rng.random() < 0.5
    both, only_b, only_a, neither = counts = until(
        draw, lambda found: min(found) > 2 and found[0] not in found[1:3]
    )
    total, a, b = sum(counts), both + only_a, both + only_b
    problem = Problem(
        (
            "The table shows the members of a sports club. A member is chosen at random. $A$ is the event “the member"
            " swims”, and $B$ is the event “the member is an adult”.",
            "Le tableau décrit les membres d’un club de sport. On choisit un membre au hasard. On note"
            " $A$ l’événement"
            " « le membre fait de la natation » et $B$ l’événement « le membre est un adulte ».",
        ),
        diagram=Table(
            [("Swims", "Natation"), ("Does not swim", "Pas de natation")],
            {("Adults", "Adultes"): [both, only_b], ("Children", "Enfants"): [only_a, neither]},
        ),
    )
    plain = ask_share(
        problem,
        ("Find $P(A)$.", "Calculer $P(A)$."),
        a,
        total,
        {ideas.ONE_WAY: Fraction(both, total)},
        places=3,
    )
    given = ask_share(
        problem,
        ("Find the probability of $A$, given that $B$ happens.", "Calculer $P_B(A)$."),
        both,
        b,
        {ideas.JOINT: Fraction(both, total), ideas.REVERSED: Fraction(both, a)},
        first=("Look only at the row of the adults.", "Ne regarde que la ligne des adultes."),
        marks=2,
        places=3,
    )
    judge_independence(problem, given, plain, ("A", "B"), simplest)
    return problem
