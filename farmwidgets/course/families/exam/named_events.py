"""Stories about two events, A and then B, which several exam questions tell."""

from collections.abc import Callable
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from farmwidgets.course import misconceptions as ideas
from farmwidgets.course.families.exam.shared import (
    MULTIPLY_ALONG,
    dec,
    equals,
    over,
    percent,
    step_of,
    words,
)
from farmwidgets.course.families.stories import Pair
from farmwidgets.lessons.parts.quantity import Quantity
from farmwidgets.lessons.pictures.diagrams import Tree
from farmwidgets.lessons.practice.problem import Problem


class Story(NamedTuple):
    """Two events, A and then B. Each text has a place for one percentage."""

    setting: Pair  # for a question that does not give `first`
    first: Pair
    after: Pair  # the share of B when A happens
    otherwise: Pair
    overall: Pair  # the share of B in all
    events: Pair
    chosen: Pair  # the subject of the two events
    a: Pair
    not_a: Pair
    b: Pair
    ranges: tuple[tuple[int, int], tuple[int, int], tuple[int, int]]  # the plausible percentages


_STORIES = [
    Story(
        (
            "A farm sells apples from an old orchard and from a new one.",
            "Une ferme vend des pommes d’un vieux verger et d’un verger récent.",
        ),
        (
            "On a farm, {}% of the apples come from the old orchard.",
            "Dans une ferme, {} % des pommes viennent du vieux verger.",
        ),
        (
            "Of the apples from the old orchard, {}% are bruised.",
            "Parmi les pommes du vieux verger, {} % sont tachées.",
        ),
        ("Of the other apples, {}% are bruised.", "Parmi les autres pommes, {} % sont tachées."),
        (
            "Of all the apples, {}% are bruised.",
            "Sur l’ensemble de la récolte, {} % des pommes sont tachées.",
        ),
        (
            "An apple is chosen at random. $A$ is the event “the apple comes from the old orchard”, and"
            " $B$ is the event “the apple is bruised”.",
            "On choisit une pomme au hasard. On note $A$ l’événement « la pomme vient du vieux verger »"
            " et $B$ l’événement « la pomme est tachée ».",
        ),
        ("the apple", "la pomme"),
        ("comes from the old orchard", "vient du vieux verger"),
        ("does not come from the old orchard", "ne vient pas du vieux verger"),
        ("is bruised", "est tachée"),
        ((20, 70), (30, 50), (5, 20)),
    ),
    Story(
        (
            "Some of the customers of a cinema have a season ticket.",
            "Certains clients d’un cinéma sont abonnés.",
        ),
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
        ("the customer", "le client"),
        ("has a season ticket", "est abonné"),
        ("has no season ticket", "n’est pas abonné"),
        ("buys a drink", "achète une boisson"),
        ((10, 40), (10, 30), (40, 70)),
    ),
    Story(
        (
            "Some of the sheep in a flock have a disease. Every sheep is tested.",
            "Dans un troupeau, certains moutons sont malades. On fait passer un test à tous les moutons.",
        ),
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
        ("the sheep", "le mouton"),
        ("has the disease", "est malade"),
        ("is healthy", "est sain"),
        ("has a positive test", "a un test positif"),
        ((4, 20), (80, 98), (2, 10)),
    ),
]
NOT_A, NOT_B = ("not A", r"$\overline{A}$"), ("not B", r"$\overline{B}$")


def with_share(text: Pair, share: Fraction) -> Pair:
    return words(*(one.format(dec(100 * share)) for one in text))


def drawn_story(rng: Random, level: int) -> tuple[Story, Fraction, Fraction, Fraction]:
    story = rng.choice(_STORIES)
    p, after = (percent(rng, *between, step_of(level)) for between in story.ranges[:2])
    return story, p, after, percent(rng, *story.ranges[2], min(step_of(level), 5))


def weighted(p: Fraction, after: Fraction, otherwise: Fraction) -> Tree:
    """Return the whole tree of A and then B. Its cells are 0, 1, 2 above and 3, 4, 5 below."""
    return Tree(
        {
            "A": (float(p), {"B": float(after), NOT_B: float(1 - after)}),
            NOT_A: (float(1 - p), {"B": float(otherwise), NOT_B: float(1 - otherwise)}),
        }
    )


def ask_reversed(problem: Problem, both: Quantity, total: Any, after: Fraction) -> Quantity:
    """Add a part that asks for the probability of A given B. `total` is the probability of B."""
    working = f"{over(both, total)} {equals(both / total, 3)}"
    return problem.ask(
        (
            "Given that $B$ happens, work out the probability of $A$.",
            "Sachant que $B$ est réalisé, calculer la probabilité de $A$.",
        ),
        both / total,
        steps=[
            (r"Divide $P(A \cap B)$ by $P(B)$.", r"Divise $P(A \cap B)$ par $P(B)$."),
            words(rf"$P(A \mid B) = {working}$", f"$P_B(A) = {working}$"),
        ],
        wrong={ideas.REVERSED: after, ideas.JOINT: both},
        marks=2,
        places=3,
    )


def ask_both(problem: Problem, p: Any, after: Any) -> Quantity:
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


def judge_independence(
    problem: Problem,
    given: Quantity,
    plain: Quantity,
    events: tuple[str, str],
    write: Callable[[Any], str] = dec,
) -> None:
    """Add a decision. `plain` is the probability of the first of the `events`, and `given` is that given the second."""
    (event, known), are_equal = events, given.value == plain.value
    compared = f"${write(given)} {'=' if are_equal else '≠'} {write(plain)}$"
    so = ("are", "sont donc") if are_equal else ("are not", "ne sont donc pas")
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
        reason=words(
            rf"They are independent only if $P({event} \mid {known}) = P({event})$. Here {compared}, so they"
            rf" {so[0]} independent.",
            f"Ils sont indépendants si et seulement si $P_{known}({event}) = P({event})$. Ici, {compared}."
            f" Ils {so[1]} indépendants.",
        ),
        hint=(
            f"Does knowing ${known}$ change the probability of ${event}$?",
            f"Savoir que ${known}$ est réalisé change-t-il la probabilité de ${event}$ ?",
        ),
    )
