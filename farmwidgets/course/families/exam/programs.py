"""Exam questions on a short program: a simulation in blocks, and a Python loop."""

from fractions import Fraction
from itertools import product
from math import sqrt
from random import Random

from farmwidgets.course import misconceptions as ideas
from farmwidgets.course.families.exam.shared import (
    COLOURS,
    COUNT_THEM,
    INTERPRET,
    NONE_IS_OPPOSITE,
    ask_count,
    choose_one,
    dec,
    over,
    percent,
    ratio,
    words,
)
from farmwidgets.course.families.exam.trials import TRIALS, least_trials, told
from farmwidgets.course.families.stories import Pair, joined
from farmwidgets.lessons import drawings
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem


def _simulation(rng: Random, level: int) -> tuple[Pair, list[Pair], int, Fraction, str]:
    """Return a game, the lines that simulate one try, the number in their gap B, the chance of a win and its working."""
    if level == 1:
        total = rng.choice([8, 10, 12, 15, 20, 25])
        good, colour = rng.randint(2, total - 2), rng.choice(COLOURS)
        game = (
            f"A bag contains {total} counters, and {good} of them are {colour.en}. A player takes a counter"
            f" at random, wins if it is {colour.en}, and puts it back.",
            f"Une urne contient {total} boules, dont {good} sont {colour.fem}s. Un joueur tire une boule au"
            f" hasard, gagne si elle est {colour.fem}, puis la remet.",
        )
        lines = [
            (
                f"set n to a random number from 1 to {total}",
                f"mettre n à un nombre aléatoire entre 1 et {total}",
            ),
            ("if n < [B] then", "si n < [B] alors"),
        ]
        return game, lines, good + 1, Fraction(good, total), ratio(good, total)
    faces = rng.choice([4, 6, 8])
    target = rng.randint(3, 2 * faces - 1) if level == 2 else rng.randint(faces, 2 * faces - 1)
    ways = sum(
        a + b == target or (level == 3 and a + b > target) for a, b in product(range(1, faces + 1), repeat=2)
    )
    bound = ("", "égale à") if level == 2 else ("at least ", "supérieure ou égale à")
    game = (
        f"A player rolls two fair dice, whose faces are numbered from 1 to {faces}. The player wins if the"
        f" sum is {bound[0]}{target}.",
        f"Un joueur lance deux dés équilibrés, dont les faces sont numérotées de 1 à {faces}. Il gagne si la"
        f" somme est {bound[1]} {target}.",
    )
    test = f"x + y {'=' if level == 2 else '>'} [B]"
    lines = [
        (
            f"set {die} to a random number from 1 to {faces}",
            f"mettre {die} à un nombre aléatoire entre 1 et {faces}",
        )
        for die in "xy"
    ]
    return (
        game,
        [*lines, (f"if {test} then", f"si {test} alors")],
        target - (level == 3),
        Fraction(ways, faces**2),
        ratio(ways, faces**2),
    )


@family(
    "exam-simulation", ("Complete and use a simulation", "Compléter et exploiter un programme de simulation")
)
def simulation(rng: Random, level: int) -> Problem | None:
    (game, lines, gap, chance, working), games = _simulation(rng, level), rng.choice([100, 200, 400, 500])
    wins = round(games * chance) + rng.choice([-1, 1]) * rng.randint(
        3, 1 + round(1.5 * sqrt(games * chance * (1 - chance)))
    )
    if wins < 2:
        return None
    frequency = Fraction(wins, games)
    program = [
        ("set wins to 0", "mettre victoires à 0"),
        ("repeat [A] times", "répéter [A] fois"),
        *((f"    {english}", f"    {french}") for english, french in lines),
        ("        add 1 to wins", "        ajouter 1 à victoires"),
        ("say wins", "dire victoires"),
    ]
    aim = (
        f"This program must simulate {games} games. It picks whole numbers at random. Two whole numbers, A"
        f" and B, are missing from it.",
        f"Ce programme doit simuler {games} parties. Ses nombres aléatoires sont entiers. Il y manque deux"
        f" nombres entiers, A et B.",
    )
    problem = Problem(joined(game, aim), diagram=drawings.Program(program, blocks=True))
    played = ask_count(
        problem,
        ("Which number must replace A?", "Par quel nombre faut-il remplacer A ?"),
        games,
        [
            ("The loop runs once for each game.", "La boucle est parcourue une fois par partie."),
            f"$A = {games}$",
        ],
        {},
        marks=1,
    )
    reason = {
        1: (
            f"The numbers from 1 to {gap - 1} stand for the winning counters. They are the numbers less than {gap}.",
            f"Les nombres de 1 à {gap - 1} représentent les boules gagnantes. Ce sont les nombres strictement"
            f" inférieurs à {gap}.",
        ),
        2: (f"The player wins when $x + y = {gap}$.", f"Le joueur gagne quand $x + y = {gap}$."),
        3: (
            f"A sum of at least {gap + 1} is a sum greater than {gap}.",
            f"Une somme supérieure ou égale à {gap + 1} est une somme strictement supérieure à {gap}.",
        ),
    }[level]
    ask_count(
        problem,
        ("Which number must replace B?", "Par quel nombre faut-il remplacer B ?"),
        gap,
        [
            (
                "The condition must be true exactly when the player wins.",
                "La condition doit être vraie quand le joueur gagne, et seulement dans ce cas.",
            ),
            reason,
        ],
        {} if level == 2 else {ideas.BOUNDARY: gap + level - 2},
        marks=1,
    )
    problem.ask(
        (
            f"The program is run, and displays the number {wins}. Work out the relative frequency of a win.",
            f"On exécute le programme, qui affiche {wins}. Calculer la fréquence des victoires.",
        ),
        wins / played,
        steps=[
            (
                "Divide the number of wins by the number of games.",
                "Divise le nombre de victoires par le nombre de parties.",
            ),
            words(f"${over(wins, games)} = {dec(frequency)}$"),
        ],
        wrong={ideas.THEORY: chance},
        places=3,
    )
    problem.ask(
        (
            "The program is changed to simulate a very large number of games. Which value should the"
            " relative frequency be close to?",
            "On modifie le programme pour simuler un très grand nombre de parties. De quelle valeur la"
            " fréquence devrait-elle être proche ?",
        ),
        chance,
        steps=[
            (
                "Over very many games, the relative frequency is close to the probability of winning.",
                "Sur un très grand nombre de parties, la fréquence est proche de la probabilité de gagner.",
            ),
            COUNT_THEM,
            (f"The probability of winning is ${working}$.", f"La probabilité de gagner est ${working}$."),
        ],
        wrong={ideas.OPPOSITE: 1 - chance},
        marks=2,
        places=3,
    )
    problem.write(
        (
            f"Explain why the relative frequency in {games} games is not equal to this value.",
            f"Expliquer pourquoi la fréquence obtenue en {games} parties n’est pas égale à cette valeur.",
        ),
        model=(
            "The results are random, so the relative frequency changes from one run to the next. It only"
            " tends to get closer to the probability when there are more games.",
            "Les résultats dépendent du hasard, donc la fréquence varie d’une simulation à l’autre. Elle"
            " tend seulement à se rapprocher de la probabilité quand les parties sont plus nombreuses.",
        ),
    )
    return problem


@family(
    "exam-loop", ("Find a number of trials with a Python loop", "Chercher un seuil avec une boucle Python")
)
def loop(rng: Random, level: int) -> Problem:
    story = rng.choice(TRIALS)
    p = percent(rng, *story.percents, 5 if level == 1 else 1)
    q, target = 1 - p, Fraction(rng.choice([70, 80, 90, 95, 99]), 100)
    counts_none = level == 3 or (level == 2 and rng.random() < 0.5)
    name = "trials", "seuil"
    body = ["    n = 0", f"    {'q = 1' if counts_none else 'p = 0'}", "    while [A]:", "        n = n + 1"]
    body += [f"        q = q * {dec(q)}" if counts_none else f"        p = 1 - {dec(q)}**n", "    return n"]
    aim = (
        r"The Python function must return the smallest $n$ for which $P(X \geq 1) \geq s$. The condition"
        r" marked [A] is"
        r" missing.",
        r"La fonction Python doit renvoyer le plus petit entier $n$ tel que $P(X \geq 1) \geq s$. Il y manque"
        r" la condition notée [A].",
    )
    program = drawings.Program([(f"def {name[0]}(s):", f"def {name[1]}(s):"), *body])
    problem = Problem(joined(told(story, p, "$n$"), aim), diagram=program)
    formula = rf"P(X \geq 1) = 1 - {dec(q)}^n"
    problem.write(
        words(f"Explain why ${formula}$.", f"Démontrer que ${formula}$."),
        model=words(
            f"{NONE_IS_OPPOSITE[0]} The $n$ trials are independent, and each fails with probability {dec(q)}."
            f" So $P(X = 0) = {dec(q)}^n$, and ${formula}$.",
            f"{NONE_IS_OPPOSITE[1]} Les $n$ épreuves sont indépendantes, et chacune est un échec avec la"
            f" probabilité {dec(q)}. Donc $P(X = 0) = {dec(q)}^n$, puis ${formula}$.",
        ),
    )
    chance, opposite = ("1 - q", "q") if counts_none else ("p", "1 - p")
    choose_one(
        problem,
        rng,
        ("Which condition must replace [A]?", "Par quelle condition faut-il remplacer [A] ?"),
        words(f"{chance} < s"),
        {
            ideas.UNTIL: words(f"{chance} >= s"),
            ideas.OPPOSITE: words(f"{opposite} < s"),
            ideas.EXACTLY: words(f"{chance} == s"),
        },
        (
            rf"In the loop, {chance} is $P(X \geq 1)$. The loop must go on as long as this is too small.",
            rf"Dans la boucle, {chance} est égal à $P(X \geq 1)$. La boucle doit continuer tant que cette"
            rf" probabilité est trop petite.",
        ),
    )
    least, proof = least_trials(p, target)
    ask_count(
        problem,
        words(
            f"Which number does the function return for $s = {dec(target)}$?",
            f"Quel nombre la fonction renvoie-t-elle pour $s = {dec(target)}$ ?",
        ),
        least,
        [
            words(
                rf"Find the first $n$ for which $1 - {dec(q)}^n \geq {dec(target)}$.",
                rf"Cherche le premier entier $n$ tel que $1 - {dec(q)}^n \geq {dec(target)}$.",
            ),
            proof,
        ],
        {ideas.BOUNDARY: least - 1},
    )
    problem.write(
        INTERPRET,
        model=(
            f"The sample needs at least {least} {story.things[0]} for there to be a chance of {target * 100}%"
            f" or more that at least one {story.one[0]}.",
            f"Il faut choisir au moins {least} {story.things[1]} pour que l’événement « au moins une"
            f" {story.one[1]} » ait une probabilité d’au moins {target * 100} %.",
        ),
    )
    return problem
