"""Exam questions on one spin, roll or draw, from a device that is drawn."""

from collections.abc import Callable
from fractions import Fraction
from random import Random
from typing import Any

from farmwidgets.course import misconceptions as ideas
from farmwidgets.course.families.exam.shared import (
    COLOURS,
    COUNT_THEM,
    NAMES,
    Colour,
    ask_expected,
    ask_share,
    choose_possibility,
    compare_events,
    is_prime,
    listing,
    over,
    ratio,
    shares,
    sign,
    until,
)
from farmwidgets.course.families.stories import Pair
from farmwidgets.lessons import drawings
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem
from farmwidgets.lessons.writing.solutions import Misconception

_LIKELIHOODS = [
    ("impossible", "impossible"),
    ("unlikely", "moins d’une chance sur deux"),
    ("an even chance", "une chance sur deux"),
    ("likely", "plus d’une chance sur deux"),
    ("certain", "certain"),
]


def _likelihood(wanted: int, total: int) -> int:
    """Return the index of the word for a probability."""
    return 0 if not wanted else 4 if wanted == total else 2 + sign(2 * wanted - total)


def _choose_likelihood(problem: Problem, rng: Random, counts: dict[Colour, int], total: int) -> None:
    by_word: dict[int, list[tuple[Pair, int]]] = {}
    for colour in COLOURS:
        on = f"lands on {colour.en}", f"s’arrête sur le {colour.fr}"
        off = f"does not land on {colour.en}", f"ne s’arrête pas sur le {colour.fr}"
        for event, wanted in [(on, counts.get(colour, 0)), (off, total - counts.get(colour, 0))]:
            by_word.setdefault(_likelihood(wanted, total), []).append((event, wanted))
    word = rng.choice(sorted(by_word))
    (english, french), wanted = rng.choice(by_word[word])
    problem.choose(
        (
            f"Choose the words that best describe the chance that the spinner {english}.",
            f"Choisir les mots qui décrivent le mieux l’événement « la roue {french} ».",
        ),
        _LIKELIHOODS[word],
        among=_LIKELIHOODS,
        steps=[
            (
                "Count the sections that fit. Is that none of them, less than half, half, more than half, or all?",
                "Compte les secteurs qui conviennent : aucun, moins de la moitié, la moitié, plus de la"
                " moitié, ou tous ?",
            ),
            (
                f"The count is {wanted} out of {total}, so the answer is “{_LIKELIHOODS[word][0]}”.",
                f"On en compte {wanted} sur {total}. La réponse est donc « {_LIKELIHOODS[word][1]} ».",
            ),
        ],
        wrong={} if word == 2 else {ideas.OPPOSITE: _LIKELIHOODS[4 - word]},
    )


@family("exam-spinner", ("Find probabilities from a spinner", "Calculer des probabilités avec une roue"))
def spinner(rng: Random, level: int) -> Problem:
    total = rng.choice({1: [4, 5, 6, 8], 2: [8, 10], 3: [10, 12]}[level])
    first, second, _ = colours = rng.sample(COLOURS, 3)
    counts = dict(zip(colours, shares(rng, total, 3), strict=True))
    sections = rng.sample([colour.section for colour in colours for _ in range(counts[colour])], total)
    name, a, b = rng.choice(NAMES), counts[first], counts[second]
    problem = Problem(
        (
            f"{name} spins this fair spinner once. All its sections are the same size.",
            f"{name} fait tourner une fois cette roue équilibrée. Tous ses secteurs sont identiques.",
        ),
        diagram=drawings.Spinner(sections),
    )
    _choose_likelihood(problem, rng, counts, total)
    p = ask_share(
        problem,
        (
            f"Write down the probability that the spinner lands on {first.en}.",
            f"Donner la probabilité que la roue s’arrête sur le {first.fr}.",
        ),
        a,
        total,
        {ideas.RATIO: Fraction(a, total - a), ideas.EQUAL: Fraction(1, 3)},
    )
    if level == 1:
        problem.ask(
            (
                f"Work out the probability that the spinner does not land on {first.en}.",
                f"Calculer la probabilité que la roue ne s’arrête pas sur le {first.fr}.",
            ),
            1 - p,
            steps=[
                (
                    f"Subtract the probability of {first.en} from 1.",
                    f"Calcule 1 moins la probabilité d’obtenir le {first.fr}.",
                ),
                f"$1 - {over(a, total)} = {ratio(total - a, total)}$",
            ],
            wrong={ideas.OPPOSITE: p},
        )
    else:
        problem.ask(
            (
                f"Work out the probability that the spinner lands on {first.en} or {second.en}.",
                f"Calculer la probabilité que la roue s’arrête sur le {first.fr} ou sur le {second.fr}.",
            ),
            p + Fraction(b, total),
            steps=[
                (
                    "Add the probabilities of the two colours.",
                    "Additionne les probabilités des deux couleurs.",
                ),
                f"${over(a, total)} + {over(b, total)} = {ratio(a + b, total)}$",
            ],
            wrong={ideas.OR_AS_AND: p * Fraction(b, total)},
        )
    spins = total * rng.choice([5, 10] if level == 1 else [15, 20, 25, 30])
    ask_expected(
        problem,
        (
            f"{name} now spins the spinner {spins} times. Estimate the number of times that it lands on {first.en}.",
            f"{name} fait maintenant tourner la roue {spins} fois. Environ combien de fois peut-on s’attendre à"
            f" obtenir le {first.fr} ?",
        ),
        p,
        over(a, total),
        spins,
        {ideas.OPPOSITE: (1 - p) * spins},
    )
    return problem


def _numbered_device(rng: Random, level: int) -> tuple[list[int], Problem]:
    size = {1: 6, 2: 8, 3: 10}[level]
    numbers = until(lambda: [rng.randint(1, 9) for _ in range(size)], lambda found: len(set(found)) > 2)
    story, drawing = {
        1: (
            (
                "Here is the net of a fair die. The die is rolled once, and gives a number.",
                "Voici le patron d’un dé équilibré. On lance ce dé une fois et on note le nombre obtenu.",
            ),
            drawings.Net,
        ),
        2: (
            (
                "This fair spinner is spun once, and gives a number.",
                "On fait tourner une fois cette roue équilibrée et on note le nombre obtenu.",
            ),
            drawings.Spinner,
        ),
        3: (
            (
                "These cards are shuffled. One card is taken at random, and its number is read.",
                "On mélange ces cartes. On en tire une au hasard et on note le nombre obtenu.",
            ),
            drawings.Cards,
        ),
    }[level]
    return numbers, Problem(story, diagram=drawing(numbers))


def _mark(problem: Problem, event: Pair, wanted: int, total: int, wrong: dict[Misconception, int]) -> None:
    problem.mark_on_scale(
        (
            f"On the probability scale, mark the probability that the number is {event[0]}.",
            f"Placer sur l’échelle la probabilité que le nombre obtenu soit {event[1]}.",
        ),
        Fraction(wanted, total),
        divisions=total,
        steps=[
            COUNT_THEM,
            (
                f"The probability is ${over(wanted, total)}$. Each step of the scale is ${over(1, total)}$, so count"
                f" {wanted} from 0.",
                f"La probabilité est ${over(wanted, total)}$. Chaque intervalle vaut ${over(1, total)}$ :"
                f" on en compte"
                f" donc {wanted} à partir de 0.",
            ),
        ],
        wrong={idea: Fraction(count, total) for idea, count in wrong.items() if count != wanted},
    )


@family("exam-scale", ("Mark a probability on the scale", "Placer une probabilité sur l’échelle de 0 à 1"))
def scale(rng: Random, level: int) -> Problem:
    kind, (numbers, problem) = rng.randrange(3), _numbered_device(rng, level)
    total, rest, limit = len(numbers), rng.randrange(2), rng.choice(numbers)
    fitting = sum(number % 2 == rest for number in numbers)
    _mark(
        problem,
        [("even", "pair"), ("odd", "impair")][rest],
        fitting,
        total,
        {ideas.OPPOSITE: total - fitting},
    )
    above = sum(number > limit for number in numbers)
    greater = f"greater than {limit}", f"strictement supérieur à {limit}"
    _mark(problem, greater, above, total, {ideas.BOUNDARY: above + numbers.count(limit)})
    bound = [min(numbers), rng.randint(min(numbers), max(numbers) - 1) + 1, max(numbers) + 1][kind]
    below = sum(number < bound for number in numbers)
    less = f"the number is less than {bound}", f"le nombre obtenu est strictement inférieur à {bound}"
    choose_possibility(problem, less, below, total)
    least = rng.choice(numbers)
    ask_share(
        problem,
        (
            f"Write down the probability that the number is {least} or less.",
            f"Donner la probabilité que le nombre obtenu soit inférieur ou égal à {least}.",
        ),
        sum(number <= least for number in numbers),
        total,
        {ideas.BOUNDARY: Fraction(sum(number < least for number in numbers), total)},
    )
    return problem


def _number_events(rng: Random) -> list[tuple[Pair, Callable[[int], bool]]]:
    factor, multiple, limit = rng.randint(3, 6), rng.choice([12, 18, 20, 24, 30, 36]), rng.randint(7, 16)
    return [
        ((f"a multiple of {factor}", f"un multiple de {factor}"), lambda number: number % factor == 0),
        ((f"a factor of {multiple}", f"un diviseur de {multiple}"), lambda number: multiple % number == 0),
        (
            ("a prime number", "un nombre premier"),
            is_prime,
        ),
        ((f"greater than {limit}", f"strictement supérieur à {limit}"), lambda number: number > limit),
    ]


@family(
    "exam-cards",
    ("Compare two events with numbered cards", "Comparer deux événements avec des cartes numérotées"),
)
def cards(rng: Random, level: int) -> Problem:
    def draw() -> Any:
        size = rng.randint(9, 12) if level == 1 else rng.randint(14, 20)
        numbers = sorted(rng.sample(range(1, 31), 12)) if level == 3 else [*range(1, size + 1)]
        return numbers, [
            (name, [*filter(fits, numbers)]) for name, fits in rng.sample(_number_events(rng), 2)
        ]

    def suits(drawn: Any) -> bool:
        numbers, [(_, one), (_, other)] = drawn
        is_varied = (
            1 < len(one) < len(numbers) / 2
            and 0 < len(other) < len(numbers)
            and 2 * len(other) != len(numbers)
        )
        return is_varied and sign(len(one) - len(other)) == outcome

    outcome = rng.choice([-1, 0, 1])
    numbers, [(first, in_a), (second, in_b)] = until(draw, suits)
    total = len(numbers)
    problem = Problem(
        (
            f"One of these cards is taken at random. A is the event “the number is {first[0]}”, and B is the event"
            f" “the number is {second[0]}”.",
            f"On tire au hasard une de ces cartes. On note A l’événement « le nombre est {first[1]} » et B"
            f" l’événement « le nombre est {second[1]} ».",
        ),
        diagram=drawings.Cards(numbers),
    )
    count = problem.list_outcomes(
        (
            "List all the numbers for which A happens.",
            "Écrire toutes les issues qui réalisent l’événement A.",
        ),
        in_a,
        steps=[
            ("Go through the cards one by one.", "Examine les cartes une par une."),
            (f"The numbers are {listing(in_a)[0]}.", f"Les issues sont {listing(in_a)[1]}."),
        ],
        wrong={ideas.OPPOSITE: [number for number in numbers if number not in in_a]},
    )
    a = ask_share(
        problem,
        (
            "Find the probability of A. Give your answer as a fraction in its simplest form.",
            "En déduire la probabilité de A, sous forme de fraction irréductible.",
        ),
        count,
        total,
        {ideas.RATIO: count / (total - count)},
        marks=2,
        simplest=True,
    )
    b = ask_share(
        problem,
        ("Find the probability of B.", "Calculer la probabilité de B."),
        len(in_b),
        total,
        {ideas.OPPOSITE: 1 - Fraction(len(in_b), total)},
        counting=(f"B happens for {listing(in_b)[0]}.", f"B est réalisé par {listing(in_b)[1]}."),
    )
    compare_events(problem, a, b, total)
    return problem
