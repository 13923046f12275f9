"""Exam questions on one counter that is taken from a bag."""

from fractions import Fraction
from math import gcd
from random import Random
from typing import Any

from farmwidgets.course import misconceptions as ideas
from farmwidgets.course.families.exam.shared import (
    AT_RANDOM,
    COLOURS,
    COUNT_THEM,
    NAMES,
    Colour,
    ask_count,
    ask_share,
    dec,
    equals,
    listing,
    over,
    sign,
    simplest,
    until,
    words,
)
from farmwidgets.course.families.stories import Pair, joined
from farmwidgets.lessons import drawings
from farmwidgets.lessons.parts.quantity import Quantity
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem


def _bag_story(counts: dict[Colour, int]) -> Pair:
    english = listing([f"{count} {colour.en} counters" for colour, count in counts.items()])[0]
    french = listing([f"{count} boules {colour.fem}s" for colour, count in counts.items()])[1]
    return f"A bag contains {english}.", f"Une urne contient {french}, indiscernables au toucher."


def _ask_after_a_change(
    problem: Problem, rng: Random, level: int, colour: Colour, count: int, total: int
) -> None:
    if level == 3:
        added = total - 2 * count
        ask_count(
            problem,
            (
                f"The counter is put back. More {colour.en} counters are then added, until the probability of taking"
                f" a {colour.en} counter is ${over(1, 2)}$. How many {colour.en} counters are added?",
                f"On remet la boule dans l’urne. On ajoute ensuite des boules {colour.fem}s, pour que la probabilité"
                f" de tirer une boule {colour.fem} soit égale à ${over(1, 2)}$. Combien faut-il en ajouter ?",
            ),
            added,
            [
                (
                    f"There must be as many {colour.en} counters as counters of all the other colours together.",
                    f"Il faut autant de boules {colour.fem}s que de boules de toutes les autres couleurs réunies.",
                ),
                (
                    f"There are {total - count} other counters, so add ${total - count} - {count} = {added}$.",
                    f"Il y a {total - count} autres boules. Il faut donc en ajouter ${total - count} -"
                    f" {count} = {added}$.",
                ),
            ],
            {ideas.OLD_TOTAL: Fraction(total, 2) - count},
        )
        return
    added = rng.randint(2, 5)
    ask_share(
        problem,
        (
            f"The counter is put back, and {added} more {colour.en} counters are added to the bag. Work out the"
            f" probability of taking a {colour.en} counter now.",
            f"On remet la boule dans l’urne, puis on ajoute {added} boules {colour.fem}s. Quelle est maintenant la"
            f" probabilité de tirer une boule {colour.fem} ?",
        ),
        count + added,
        total + added,
        {ideas.OLD_TOTAL: Fraction(count + added, total)},
        first=(
            f"Both the number of {colour.en} counters and the total have changed.",
            f"Le nombre de boules {colour.fem}s et le nombre total de boules ont changé tous les deux.",
        ),
        marks=2,
    )


@family("exam-bag", ("Find probabilities from a bag of counters", "Calculer des probabilités avec une urne"))
def bag(rng: Random, level: int) -> Problem | None:
    first, second, _ = colours = rng.sample(COLOURS, 3)
    counts = {colour: rng.randint(2, 6 if level == 1 else 15) for colour in sorted(colours)}
    total, a, b = sum(counts.values()), counts[first], counts[second]
    if 2 * a >= total or (level > 1 and gcd(b, total) == 1) or 3 * a == total:
        return None
    if level == 1:
        story = (
            "The diagram shows the counters in a bag.",
            "Une urne contient ces boules, indiscernables au toucher.",
        )
        drawn = drawings.Bag({colour.ball: count for colour, count in counts.items()})
        problem = Problem(joined(story, AT_RANDOM), diagram=drawn)
    else:
        problem = Problem(joined(_bag_story(counts), AT_RANDOM))
    right = f"${over(a, total)}$"
    wrong = {
        ideas.RATIO: f"${over(a, total - a)}$",
        ideas.EQUAL: f"${over(1, 3)}$",
        ideas.OPPOSITE: f"${over(total - a, total)}$",
    }
    problem.choose(
        (
            f"What is the probability that the counter is {first.en}? Choose one answer.",
            f"Quelle est la probabilité que la boule soit {first.fem} ? Une seule réponse est exacte.",
        ),
        right,
        among=[right, *wrong.values()],
        shuffle=rng,
        steps=[
            COUNT_THEM,
            (
                f"{a} of the {total} counters are {first.en}, so the probability is {right}.",
                f"Il y a {a} boules {first.fem}s sur {total}. La probabilité est donc {right}.",
            ),
        ],
        wrong=wrong,
    )
    ask_share(
        problem,
        (
            f"Work out the probability that the counter is not {second.en}. Give your answer as a fraction in its"
            " simplest form.",
            f"Calculer la probabilité que la boule ne soit pas {second.fem}. Donner le résultat sous forme de"
            " fraction irréductible.",
        ),
        total - b,
        total,
        {ideas.OPPOSITE: Fraction(b, total)},
        counting=(
            f"${total} - {b} = {total - b}$ counters are not {second.en}.",
            f"${total} - {b} = {total - b}$ boules ne sont pas {second.fem}s.",
        ),
        marks=2,
        simplest=True,
    )
    _ask_after_a_change(problem, rng, level, first, a, total)
    return problem


@family(
    "exam-two-bags",
    ("Decide which bag gives the better chance", "Choisir l’urne qui donne le plus de chances"),
)
def two_bags(rng: Random, level: int) -> Problem:
    def suits(counts: list[int]) -> bool:
        a, other_a, b, other_b = counts
        return a != other_a and b != other_b and a != b and sign(a * other_b - b * other_a) == outcome

    outcome, (wins, loses) = rng.choice([-1, 0, 1]), rng.sample(COLOURS, 2)
    a, other_a, b, other_b = until(lambda: [rng.randint(level, 2 + 4 * level) for _ in range(4)], suits)
    name, bags = rng.choice(NAMES), {"A": (a, other_a), "B": (b, other_b)}
    problem = Problem(
        (
            f"{name} may pick either of these two bags, and then takes a counter from it at random. {name}"
            f" wins if the counter"
            f" is {wins.en}.",
            f"{name} choisit une de ces deux urnes, puis y tire une boule au hasard. Pour gagner, il faut tirer une"
            f" boule {wins.fem}.",
        ),
        diagram=[
            drawings.Bag({wins.ball: good, loses.ball: bad}, (f"Bag {letter}", f"Urne {letter}"))
            for letter, (good, bad) in bags.items()
        ],
    )
    from_a, from_b = (
        ask_share(
            problem,
            (
                f"Write down the probability of winning with bag {letter}.",
                f"Donner la probabilité de gagner avec l’urne {letter}.",
            ),
            good,
            good + bad,
            {ideas.OPPOSITE: Fraction(bad, good + bad)},
        )
        for letter, (good, bad) in bags.items()
    )
    in_a, in_b = f"${simplest(from_a)} {equals(from_a, 3)}$", f"${simplest(from_b)} {equals(from_b, 3)}$"
    so = {
        1: ("So bag A is better.", "L’urne A est donc préférable."),
        -1: ("So bag B is better.", "L’urne B est donc préférable."),
        0: ("So the chances are the same.", "Les chances sont donc les mêmes."),
    }[outcome]
    problem.decide(
        (
            "Which bag gives the better chance of winning? Give a reason for your answer.",
            "Quelle urne donne le plus de chances de gagner ? Justifier.",
        ),
        from_a - from_b,
        above=("Bag A", "L’urne A"),
        below=("Bag B", "L’urne B"),
        equal=("The chances are the same", "Les chances sont les mêmes"),
        reason=words(
            f"The probability of winning is {in_a} with bag A, and {in_b} with bag B. {so[0]}",
            f"La probabilité de gagner est {in_a} avec l’urne A, et {in_b} avec l’urne B. {so[1]}",
        ),
        hint=(
            "Compare the two probabilities as decimals. The number of winning counters alone is not enough.",
            "Compare les deux probabilités en écriture décimale. Le nombre de boules gagnantes ne suffit pas.",
        ),
    )
    ask_share(
        problem,
        (
            "All the counters are now put into one bag. Work out the probability of winning with this bag.",
            "On réunit maintenant toutes les boules dans une seule urne. Calculer la probabilité de"
            " gagner avec cette urne.",
        ),
        a + b,
        a + b + other_a + other_b,
        {ideas.OPPOSITE: Fraction(other_a + other_b, a + b + other_a + other_b)},
    )
    return problem


@family(
    "exam-bag-size",
    (
        "Find the number of counters from a probability",
        "Retrouver un nombre de boules à partir d’une probabilité",
    ),
)
def bag_size(rng: Random, level: int) -> Problem | None:
    parts, each = rng.choice([3, 4, 5, 7, 8, 9, 10]), rng.randint(2, 3 + 3 * level)
    share, (one, other) = rng.randrange(1, parts), rng.sample(COLOURS, 2)
    if gcd(share, parts) > 1:
        return None
    total, count, rest = parts * each, share * each, (parts - share) * each
    known = {
        1: (f"There are {total} counters in the bag.", f"L’urne contient {total} boules en tout."),
        2: (
            f"There are {count} {one.en} counters in the bag.",
            f"L’urne contient {count} boules {one.fem}s.",
        ),
        3: (
            f"There are {rest} {other.en} counters in the bag.",
            f"L’urne contient {rest} boules {other.fem}s.",
        ),
    }[level]
    problem = Problem(
        (
            f"A bag contains only {one.en} counters and {other.en} counters. {AT_RANDOM[0]} The probability that it"
            f" is {one.en} is ${over(share, parts)}$.",
            f"Une urne ne contient que des boules {one.fem}s et des boules {other.fem}s. {AT_RANDOM[1]} La"
            f" probabilité qu’elle soit {one.fem} est ${over(share, parts)}$.",
        )
    )
    p = Fraction(share, parts)
    q = problem.ask(
        (
            f"Write down the probability that the counter is {other.en}.",
            f"Donner la probabilité que la boule soit {other.fem}.",
        ),
        1 - p,
        steps=[
            ("The two probabilities add up to 1.", "La somme des deux probabilités vaut 1."),
            f"$1 - {over(share, parts)} = {over(parts - share, parts)}$",
        ],
        wrong={ideas.OPPOSITE: p},
    )
    asked = other if level < 3 else one
    in_all = {1: Quantity(Fraction(total)), 2: Quantity(count / p), 3: rest / q}[level]
    given, given_share = (count, share) if level == 2 else (rest, parts - share)
    answer = in_all * (q if level < 3 else p)
    steps: list[Any] = [
        (
            "The number of counters of a colour is its probability multiplied by the total number of counters.",
            "Le nombre de boules d’une couleur est égal à sa probabilité multipliée par le nombre total de boules.",
        ),
        rf"${simplest(q if level < 3 else p)} \times {total} = {dec(answer)}$",
    ]
    if level > 1:
        finding = rf"${given} \div {over(given_share, parts)} = {total}$"
        steps.insert(1, (f"So the total is {finding}.", f"Le nombre total de boules est donc {finding}."))
    text = f"Work out the number of {asked.en} counters.", f"Combien contient-elle de boules {asked.fem}s ?"
    ask_count(
        problem,
        joined(known, text),
        answer,
        steps,
        {ideas.OPPOSITE: count} if level == 1 else {ideas.TOTAL_ONLY: total},
    )
    return problem
