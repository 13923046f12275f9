"""Exam questions on two draws or two dice, for which no grid or tree is given."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from itertools import product
from random import Random
from typing import Any

from farmwidgets.course import misconceptions as ideas
from farmwidgets.course.families.exam.shared import (
    NAMES,
    ask_count,
    ask_share,
    choose_possibility,
    hides_its_counts,
    is_prime,
    judge_claim,
    listing,
    over,
    show_share,
    sign,
    until,
)
from farmwidgets.course.families.stories import Pair, joined
from farmwidgets.lessons import drawings
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem

_Event = tuple[Pair, Callable[[int], bool]]


def _number_events(rng: Random, numbers: list[int]) -> list[_Event]:
    step, limit = rng.choice([3, 4, 5, 9]), rng.choice(numbers[1:-2])
    return [
        (("an even number", "un nombre pair"), lambda number: number % 2 == 0),
        ((f"a multiple of {step}", f"un multiple de {step}"), lambda number: number % step == 0),
        (("a prime number", "un nombre premier"), is_prime),
        (
            (f"a number greater than {limit}", f"un nombre strictement supérieur à {limit}"),
            lambda number: number > limit,
        ),
    ]


def _these(numbers: list[int]) -> Pair:
    return (
        f"The numbers that fit are {listing(numbers)[0]}.",
        f"Les nombres qui conviennent sont {listing(numbers)[1]}.",
    )


@family("exam-digits", ("Make a number from two draws", "Former un nombre à partir de deux tirages"))
def digits(rng: Random, level: int) -> Problem:
    def draw() -> Any:
        tens = sorted(rng.sample(range(1, 4 + 2 * level), 2 if level == 1 else 3))
        units = sorted(
            rng.sample(
                range(1, 10), rng.randint(3, 4) if level == 2 else rng.randint(4, 6 if level == 1 else 5)
            )
        )
        numbers = [10 * ten + unit for ten in tens for unit in units]
        events = [
            (name, [*filter(fits, numbers)]) for name, fits in rng.sample(_number_events(rng, numbers), 2)
        ]
        return tens, units, numbers, events

    def suits(drawn: Any) -> bool:
        *_, numbers, [(_, shown), (_, asked)] = drawn
        return (
            all(1 < len(one) < len(numbers) for one in (shown, asked))
            and hides_its_counts(rng, len(shown), len(numbers))
            and 2 * len(asked) != len(numbers)
        )

    kind, (tens, units, numbers, [(first, shown), (second, asked)]) = rng.randrange(3), until(draw, suits)
    device = drawings.Spinner if level == 1 else drawings.Bag
    names = (
        [("Spinner A", "Roue A"), ("Spinner B", "Roue B")]
        if level == 1
        else [("Bag A", "Urne A"), ("Bag B", "Urne B")]
    )
    start = (
        (
            "These two fair spinners are each spun once.",
            "On fait tourner une fois chacune de ces deux roues équilibrées.",
        )
        if level == 1
        else (
            "One counter is taken at random from each bag.",
            "On tire au hasard une boule dans chacune de ces deux urnes.",
        )
    )
    kind_of, called = ("Spinner", "La roue") if level == 1 else ("Bag", "L’urne")
    rule = (
        f"The two results make a two-digit number. {kind_of} A gives the tens digit, and {kind_of.lower()} B"
        f" gives the units digit.",
        f"Les deux résultats forment un nombre à deux chiffres. {called} A donne le chiffre des dizaines, et"
        f" {called.lower()} B celui des unités.",
    )
    problem = Problem(joined(start, rule), diagram=[device(tens, names[0]), device(units, names[1])])
    total = problem.list_outcomes(
        ("List all the numbers that can be made.", "Écrire tous les nombres que l’on peut former."),
        numbers,
        steps=[
            (
                "Put each tens digit with each units digit.",
                "Associe chaque chiffre des dizaines à chaque chiffre des unités.",
            ),
            (f"The numbers are {listing(numbers)[0]}.", f"Les nombres sont {listing(numbers)[1]}."),
        ],
        wrong={ideas.ONE_WAY: numbers[: len(units)]},
    )
    show_share(
        problem, (f"of making {first[0]}", f"de former {first[1]}"), len(shown), len(numbers), _these(shown)
    )
    ask_share(
        problem,
        (f"Find the probability of making {second[0]}.", f"Calculer la probabilité de former {second[1]}."),
        len(asked),
        total,
        {ideas.OPPOSITE: 1 - len(asked) / total},
        counting=_these(asked),
        routes=[total.count(asked.__contains__) / total],
        marks=2,
    )
    bound = [10 * tens[0], 10 * tens[-1], 10 * tens[-1] + 10][kind]
    less = f"the number is less than {bound}", f"le nombre formé est strictement inférieur à {bound}"
    choose_possibility(problem, less, sum(number < bound for number in numbers), len(numbers))
    problem.write(
        (
            "Describe an event of your own whose probability is 0.",
            "Inventer un événement dont la probabilité est nulle.",
        ),
        model=(
            f"For example, “the number is greater than {numbers[-1]}”. No outcome fits this event.",
            f"Par exemple, « le nombre formé est strictement supérieur à {numbers[-1]} ». Aucune issue ne"
            f" réalise cet événement.",
        ),
    )
    return problem


def _pairs_step(total: int) -> Pair:
    return (
        f"Make a table with a row for each face of one die, and a column for each face of the other. Its"
        f" {total} boxes are equally likely.",
        f"Fais un tableau, avec une ligne par face du premier dé et une colonne par face du second. Ses"
        f" {total} cases ont la même probabilité.",
    )


@family(
    "exam-duel",
    ("Decide whether a game with two dice is fair", "Déterminer si un jeu avec deux dés est équitable"),
)
def duel(rng: Random, level: int) -> Problem:
    def draw() -> list[list[int]]:
        values = rng.sample(range(1, 10), 5 if level == 1 else 6)
        pools = (values[::2], values[1::2]) if level < 3 else (values[:4], values[2:])
        return [sorted([*pool, *rng.choices(pool, k=6 - len(pool))]) for pool in pools]

    def wins(own: list[int], other: list[int]) -> int:
        return sum(a > b for a, b in product(own, other))

    def suits(dice: list[list[int]]) -> bool:
        won, lost = wins(*dice), wins(*dice[::-1])
        return (
            sign(won - lost) == outcome
            and min(won, lost) > 5
            and hides_its_counts(rng, won, 36)
            and any(map(is_open, dice[0], [dice[1]] * 6))
        )

    def is_open(face: int, other: list[int]) -> bool:
        return sum(one > face for one in other) not in (0, 6, *avoided)

    outcome, (one, other) = rng.choice([-1, 0, 1]), rng.sample(NAMES, 2)
    avoided = rng.sample([2, 3, 4], 2)  # so that no answer to the first part is common
    first, second = until(draw, suits)
    won, lost, face = (
        wins(first, second),
        wins(second, first),
        rng.choice([one for one in first if is_open(one, second)]),
    )
    problem = Problem(
        (
            f"Here are the nets of two fair dice. {one} rolls die A once, and {other} rolls die B once. The"
            f" higher number wins. If the numbers are equal, nobody wins.",
            f"Voici les patrons de deux dés équilibrés. {one} lance une fois le dé A et {other} lance une"
            f" fois le dé B. Le plus grand nombre gagne. En cas d’égalité, personne ne gagne.",
        ),
        diagram=[
            drawings.Net(rng.sample(first, 6), ("Die A", "Dé A")),
            drawings.Net(rng.sample(second, 6), ("Die B", "Dé B")),
        ],
    )
    higher = sum(number > face for number in second)
    ask_share(
        problem,
        (
            f"In one game, {one} has rolled {face}. Find the probability that {other} wins that game.",
            f"Lors d’une partie, {one} a obtenu {face}. Calculer la probabilité que {other} gagne cette partie.",
        ),
        higher,
        6,
        {} if higher == 3 else {ideas.OPPOSITE: Fraction(6 - higher, 6)},
        first=(
            f"Count the faces of die B that are greater than {face}.",
            f"Compte les faces du dé B qui dépassent {face}.",
        ),
    )

    def by_face(own: list[int], rival: list[int], letter: str) -> Pair:
        added = f"${' + '.join(str(wins([one], rival)) for one in own)} = {wins(own, rival)}$"
        return (
            f"There are 36 equally likely pairs of faces. For each face of die {letter}, count the faces that"
            f" it beats: {added}.",
            f"Il y a 36 couples de faces, tous aussi probables. Pour chaque face du dé {letter}, on compte"
            f" les faces qu’elle bat : {added}.",
        )

    paths = " + ".join(
        f"{first.count(value)}/6 * {wins([value], second)}/6"
        for value in sorted(set(first))
        if wins([value], second)
    )
    show_share(
        problem,
        (f"that {one} wins a new game", f"que {one} gagne une nouvelle partie"),
        won,
        36,
        by_face(first, second, "A"),
        paths,
    )
    chance = ask_share(
        problem,
        (
            f"Find the probability that {other} wins a new game.",
            f"Calculer la probabilité que {other} gagne une nouvelle partie.",
        ),
        lost,
        36,
        {ideas.ADDED_CHOICES: Fraction(lost, 12)},
        first=_pairs_step(36),
        counting=by_face(second, first, "B"),
        marks=2,
    )
    verdicts = {
        1: (f"No, it favours {one}", f"Non, il avantage {one}"),
        -1: (f"No, it favours {other}", f"Non, il avantage {other}"),
        0: ("Yes, it is fair", "Oui, il est équitable"),
    }
    compared = f"${over(won, 36)} {'=><'[outcome]} {over(lost, 36)}$"
    problem.decide(
        ("Is the game fair? Give a reason for your answer.", "Ce jeu est-il équitable ? Justifier."),
        Fraction(won, 36) - chance,
        above=verdicts[1],
        below=verdicts[-1],
        equal=verdicts[0],
        reason=(
            f"{verdicts[outcome][0]}. Compare the probability that {one} wins with the probability that"
            f" {other} wins: {compared}.",
            f"{verdicts[outcome][1]}. On compare en effet la probabilité que {one} gagne à celle que {other}"
            f" gagne : {compared}.",
        ),
        hint=(
            "The game is fair if both players have the same probability of winning.",
            "Le jeu est équitable si les deux joueurs ont la même probabilité de gagner.",
        ),
    )
    return problem


def _faces(faces: list[int]) -> Pair:
    if faces == [*range(1, len(faces) + 1)]:
        return f"numbered from 1 to {len(faces)}", f"numérotées de 1 à {len(faces)}"
    return f"marked {listing(faces)[0]}", f"marquées {listing(faces)[1]}"


@family("exam-two-dice", ("Count the outcomes of two dice", "Dénombrer les issues de deux dés"))
def two_dice(rng: Random, level: int) -> Problem:
    def draw() -> Any:
        second = [*range(1, sizes[1] + 1)] if level == 1 else sorted(rng.choices(range(1, 7), k=sizes[1]))
        scores = [a * b if level == 3 else a + b for a, b in product(first, second)]
        return second, scores, rng.choice(scores), rng.choice(scores)

    def suits(drawn: Any) -> bool:
        _, scores, value, limit = drawn
        is_telling = len(scores) != scores.count(value) * len(set(scores)) and scores.count(value) > 1
        return is_telling and len(set(scores)) <= 16 and min(scores) + 1 < limit < max(scores)

    sizes = rng.choice(
        [(4, 4), (4, 6), (6, 6), (6, 8), (8, 8)] if level == 1 else [(4, 4), (4, 6), (6, 6), (8, 4)]
    )
    first = [*range(1, sizes[0] + 1)]
    second, scores, value, limit = until(draw, suits)
    rule, values = ("product", "le produit") if level == 3 else ("sum", "la somme"), sorted(set(scores))
    problem = Problem(
        (
            f"A fair red die has {sizes[0]} faces, {_faces(first)[0]}. A fair blue die has {sizes[1]} faces,"
            f" {_faces(second)[0]}. Both dice are rolled. The score is the {rule[0]} of the two numbers.",
            f"Un dé rouge équilibré a {sizes[0]} faces, {_faces(first)[1]}. Un dé bleu équilibré a {sizes[1]}"
            f" faces, {_faces(second)[1]}. On lance les deux dés. Le score est {rule[1]} des deux nombres obtenus.",
        )
    )
    total = ask_count(
        problem,
        (
            "An outcome is a face of the red die together with a face of the blue die. Faces that show the"
            " same number count separately. How many outcomes are there?",
            "Une issue est formée d’une face du dé rouge et d’une face du dé bleu. On distingue les faces,"
            " même si elles portent le même nombre. Combien y a-t-il d’issues ?",
        ),
        len(scores),
        [
            (
                "Each red face can go with each blue face.",
                "Chaque face rouge peut aller avec chaque face bleue.",
            ),
            rf"${sizes[0]} \times {sizes[1]} = {len(scores)}$",
        ],
        {ideas.ADDED_CHOICES: sum(sizes)},
        marks=1,
    )
    problem.list_outcomes(
        (
            "List all the different scores that are possible.",
            "Écrire tous les scores différents que l’on peut obtenir.",
        ),
        values,
        steps=[
            _pairs_step(len(scores)),
            (f"The scores are {listing(values)[0]}.", f"Les scores sont {listing(values)[1]}."),
        ],
    )
    pairs = zip(product(first, second), scores, strict=True)
    ways = Counter(f"${a} {'×' if level == 3 else '+'} {b}$" for (a, b), score in pairs if score == value)
    english, french = (
        listing([way + f" ({count} {times})" * (count > 1) for way, count in ways.items()])[at]
        for at, times in enumerate(("times", "fois"))
    )
    ask_share(
        problem,
        (
            f"Find the probability of a score of {value}.",
            f"Calculer la probabilité d’obtenir un score de {value}.",
        ),
        ways.total(),
        total,
        {ideas.EQUAL: Fraction(1, len(values))},
        counting=(
            f"With the red die first, the outcomes that fit are {english}.",
            f"En commençant par le dé rouge, les issues favorables sont {french}.",
        ),
        marks=2,
    )
    below = [scores.count(score) for score in values if score < limit]
    added = f"${' + '.join(map(str, below))} = {sum(below)}$" if len(below) > 1 else sum(below)
    event = f"that the score is less than {limit}", f"que le score soit strictement inférieur à {limit}"
    chance = ask_share(
        problem,
        (f"Find the probability {event[0]}.", f"Calculer la probabilité {event[1]}."),
        sum(below),
        total,
        {ideas.BOUNDARY: (sum(below) + scores.count(limit)) / total},
        counting=(
            f"Count the outcomes for each score below {limit}: {added}.",
            f"On compte les issues de chaque score inférieur à {limit} : {added}.",
        ),
        marks=2,
    )
    judge_claim(problem, rng, (f"of a score below {limit}", "de l’événement précédent"), chance)
    return problem
