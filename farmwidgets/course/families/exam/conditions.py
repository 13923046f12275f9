"""Exam questions on named events: weighted trees, the rules run backwards, and independence."""

from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from farmwidgets.course import misconceptions as ideas
from farmwidgets.course.families.exam.shared import (
    ADD_PATHS,
    ADD_UP_TO_1,
    MULTIPLY_ALONG,
    NAMES,
    ask_share,
    dec,
    equals,
    over,
    percent,
    simplest,
    step_of,
    until,
    words,
)
from farmwidgets.course.families.stories import Pair, joined
from farmwidgets.lessons.parts.quantity import Quantity
from farmwidgets.lessons.pictures.diagrams import Table, Tree
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem


class _Story(NamedTuple):
    """Two events, A and then B. Each text has a place for one percentage."""

    first: Pair
    after: Pair  # the share of B when A happens
    otherwise: Pair
    overall: Pair  # the share of B in all
    events: Pair
    ranges: tuple[tuple[int, int], tuple[int, int], tuple[int, int]]  # the plausible percentages


_STORIES = [
    _Story(
        (
            "On a farm, {}% of the apples come from the old orchard.",
            "Dans une ferme, {} % des pommes viennent du vieux verger.",
        ),
        (
            "Of the apples from the old orchard, {}% have a mark.",
            "Parmi les pommes du vieux verger, {} % sont tachées.",
        ),
        ("Of the other apples, {}% have a mark.", "Parmi les autres pommes, {} % sont tachées."),
        (
            "Of all the apples, {}% have a mark.",
            "Sur l’ensemble de la récolte, {} % des pommes sont tachées.",
        ),
        (
            "An apple is chosen at random. $A$ is the event “the apple comes from the old orchard”, and"
            " $B$ is the event “the apple has a mark”.",
            "On choisit une pomme au hasard. On note $A$ l’événement « la pomme vient du vieux verger »"
            " et $B$ l’événement « la pomme est tachée ».",
        ),
        ((20, 70), (30, 50), (5, 20)),
    ),
    _Story(
        (
            "At a cinema, {}% of the customers have a season ticket.",
            "Dans un cinéma, {} % des clients sont abonnés.",
        ),
        (
            "Of the customers with a season ticket, {}% buy a drink.",
            "Parmi les abonnés, {} % achètent une boisson.",
        ),
        ("Of the other customers, {}% buy a drink.", "Parmi les autres clients, {} % achètent une boisson."),
        ("Of all the customers, {}% buy a drink.", "Sur l’ensemble des clients, {} % achètent une boisson."),
        (
            "A customer is chosen at random. $A$ is the event “the customer has a season ticket”, and"
            " $B$ is the event “the customer buys a drink”.",
            "On choisit un client au hasard. On note $A$ l’événement « le client est abonné » et $B$"
            " l’événement « le client achète une boisson ».",
        ),
        ((10, 40), (10, 30), (40, 70)),
    ),
    _Story(
        (
            "In a flock, {}% of the sheep have a disease. Every sheep is tested.",
            "Dans un troupeau, {} % des moutons sont malades. On fait passer un test à tous les moutons.",
        ),
        (
            "The test is positive for {}% of the sheep that have the disease.",
            "Le test est positif pour {} % des moutons malades.",
        ),
        (
            "It is also positive for {}% of the healthy sheep.",
            "Il est aussi positif pour {} % des moutons sains.",
        ),
        (
            "The test is positive for {}% of all the sheep.",
            "Sur l’ensemble du troupeau, {} % des tests sont positifs.",
        ),
        (
            "A sheep is chosen at random. $A$ is the event “the sheep has the disease”, and $B$ is the"
            " event “the test is positive”.",
            "On choisit un mouton au hasard. On note $A$ l’événement « le mouton est malade » et $B$"
            " l’événement « le test est positif ».",
        ),
        ((4, 20), (80, 98), (2, 10)),
    ),
]
_NOT_A, _NOT_B = ("not A", r"$\overline{A}$"), ("not B", r"$\overline{B}$")


def _with(text: Pair, share: Fraction) -> Pair:
    return words(*(one.format(dec(100 * share)) for one in text))


def _drawn(rng: Random, level: int) -> tuple[_Story, Fraction, Fraction, Fraction]:
    story = rng.choice(_STORIES)
    p, after = (percent(rng, *between, step_of(level)) for between in story.ranges[:2])
    return story, p, after, percent(rng, *story.ranges[2], min(step_of(level), 5))


def _ask_both(problem: Problem, p: Any, after: Any) -> Quantity:
    return problem.ask(
        (
            r"Work out $P(A \cap B)$, the probability that $A$ and $B$ both happen.",
            r"Calculer $P(A \cap B)$.",
        ),
        p * after,
        steps=[MULTIPLY_ALONG, words(rf"$P(A \cap B) = {dec(p)} \times {dec(after)} = {dec(p * after)}$")],
        wrong={ideas.UNWEIGHTED: after, ideas.ALONG: p + after},
        places=4,
    )


@family(
    "exam-weighted-tree",
    ("Build a tree, and reverse a condition", "Construire un arbre pondéré et inverser une condition"),
)
def weighted_tree(rng: Random, level: int) -> Problem:
    story, p, after, otherwise = _drawn(rng, level)
    problem = Problem(
        joined(
            _with(story.first, p), _with(story.after, after), _with(story.otherwise, otherwise), story.events
        )
    )
    tree = Tree(
        {
            "A": (float(p), {"B": float(after), _NOT_B: float(1 - after)}),
            _NOT_A: (float(1 - p), {"B": float(otherwise), _NOT_B: float(1 - otherwise)}),
        }
    )
    cells = problem.build_tree(
        ("Draw a tree diagram for this situation.", "Représenter la situation par un arbre pondéré."),
        tree,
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
        ],
        wrong={ideas.NO_NEWS: {4: after}},
    )
    both = _ask_both(problem, cells[0], cells[1])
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
                "Utilise la formule des probabilités totales : additionne les deux chemins qui mènent à $B$.",
            ),
            words(f"$P(B) = {products} = {dec(total)}$"),
        ],
        wrong={ideas.ONE_WAY: p * after, ideas.UNWEIGHTED: after + otherwise},
    )
    problem.ask(
        (
            "Given that $B$ happens, work out the probability of $A$.",
            "Sachant que $B$ est réalisé, calculer la probabilité de $A$.",
        ),
        both / total,
        steps=[
            (r"Divide $P(A \cap B)$ by $P(B)$.", r"Divise $P(A \cap B)$ par $P(B)$."),
            words(
                *(
                    f"${name} = {over(both, total)} {equals(both / total, 3)}$"
                    for name in (r"P(A \mid B)", "P_B(A)")
                )
            ),
        ],
        wrong={ideas.REVERSED: after, ideas.JOINT: both},
        marks=2,
        places=3,
    )
    return problem


@family(
    "exam-missing-branch",
    (
        "Find a missing branch from an overall probability",
        "Retrouver une branche à partir d’une probabilité totale",
    ),
)
def missing_branch(rng: Random, level: int) -> Problem:
    story, p, after, otherwise = _drawn(rng, level)
    total = p * after + (1 - p) * otherwise
    problem = Problem(
        joined(_with(story.first, p), _with(story.after, after), _with(story.overall, total), story.events)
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
    both = _ask_both(problem, p, given)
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
        "The two trains are late independently of each other.",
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
                "Pars de « au moins un retard », et retire « deux retards ».",
            ),
            words(f"${dec(either)} - {dec(both)} = {dec(either - both)}$"),
        ]
        problem.ask(text, either - found, steps=steps, wrong={ideas.EXACTLY: either}, **options)
    else:
        problem = Problem(joined(start, at_least, independent))
        steps = [
            (
                "First find the probability that neither train is late.",
                "Calcule d’abord la probabilité qu’aucun train ne soit en retard.",
            ),
            words(
                rf"It is {dec(1 - either)}, so the second train is on time with probability"
                rf" ${dec(1 - either)} \div {dec(1 - p)} = {dec(1 - q)}$.",
                rf"Elle vaut {dec(1 - either)}. Le second train est donc à l’heure avec la probabilité"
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
    ("Decide whether two events are independent", "Décider si deux événements sont indépendants"),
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
    relation = "=" if is_independent else r"\neq"
    no = "No, they are not independent", "Non, ils ne sont pas indépendants"
    problem.decide(
        (
            "Are the events $A$ and $B$ independent? Give a reason for your answer.",
            "Les événements $A$ et $B$ sont-ils indépendants ? Justifier.",
        ),
        plain - given,
        equal=("Yes, they are independent", "Oui, ils sont indépendants"),
        above=no,
        below=no,
        reason=(
            rf"They are independent only if $P(A \mid B) = P(A)$. Here ${simplest(given)} {relation}"
            rf" {simplest(plain)}$.",
            rf"Ils sont indépendants si et seulement si $P_B(A) = P(A)$. Ici, ${simplest(given)}"
            rf" {relation} {simplest(plain)}$.",
        ),
        hint=(
            "Does knowing $B$ change the probability of $A$?",
            "Savoir que $B$ est réalisé change-t-il la probabilité de $A$ ?",
        ),
    )
    return problem
