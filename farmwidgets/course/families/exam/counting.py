"""Exam questions on counting."""

from math import comb, factorial, perm
from random import Random
from string import ascii_uppercase

from farmwidgets.course import misconceptions as ideas
from farmwidgets.course.families.exam.shared import (
    ask_count,
    ask_share,
)
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem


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


@family(
    "exam-codes", ("Count codes, with and without repeats", "Dénombrer des codes, avec ou sans répétition")
)
def codes(rng: Random, level: int) -> Problem:
    n, k = rng.randint(5, 9) if level < 3 else rng.randint(8, 14), rng.randint(3, 4 + (level > 1))
    letter, last = ascii_uppercase[start := rng.randrange(26 - n)], ascii_uppercase[start + n - 1]
    problem = Problem(
        (
            f"A keypad has {n} letters, from {letter} to {last}. A code is a list of {k} of these letters."
            f" The order matters, and a letter may be used more than once.",
            f"Un clavier porte {n} lettres, qui vont de la lettre {letter} à la lettre {last}. Un code est"
            f" une liste de {k} de ces lettres. L’ordre compte, et une lettre peut servir plusieurs fois.",
        )
    )
    total = ask_count(
        problem,
        ("How many different codes are there?", "Combien existe-t-il de codes différents ?"),
        n**k,
        [
            (f"There are {n} choices for each place.", f"Il y a {n} choix pour chaque position."),
            f"${n}^{k} = {n**k}$",
        ],
        {ideas.ADDED_CHOICES: n * k, ideas.NO_ORDER: comb(n, k)},
        marks=1,
    )
    factors, different = [str(n - used) for used in range(k)], perm(n, k)
    problem.show_that(
        (
            f"Show that {different} codes have no repeated letter.",
            f"Montrer que {different} codes ne contiennent aucune lettre répétée.",
        ),
        [" * ".join(factors), f"{factorial(n)}/{factorial(n - k)}", f"{comb(n, k)} * {factorial(k)}"],
        steps=[
            (
                "There is one choice fewer for each new place.",
                "Il y a un choix de moins à chaque nouvelle position.",
            ),
            "$" + r" \times ".join(factors) + f" = {different}$",
        ],
        wrong={ideas.REPEATS: n**k, ideas.NO_ORDER: comb(n, k)},
    )
    event, lacking, counting = (
        (
            ("has a repeated letter", "contienne une lettre répétée"),
            different,
            f"${n**k} - {different} = {n**k - different}$",
        )
        if level == 1
        else (
            (f"has the letter {letter} at least once", f"contienne au moins une fois la lettre {letter}"),
            (n - 1) ** k,
            f"${n**k} - {n - 1}^{k} = {n**k - (n - 1) ** k}$",
        )
    )
    ask_share(
        problem,
        (
            f"A code is chosen at random. Find the probability that it {event[0]}.",
            f"On choisit un code au hasard. Calculer la probabilité qu’il {event[1]}.",
        ),
        total - lacking,
        total,
        {ideas.OPPOSITE: lacking / total},
        first=(
            "Count the codes that do not fit, and subtract them from all the codes.",
            "Compte les codes qui ne conviennent pas, puis retire-les du nombre total de codes.",
        ),
        counting=counting,
        marks=2,
        places=3,
    )
    return problem
