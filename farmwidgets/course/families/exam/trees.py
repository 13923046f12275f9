"""Exam questions with a tree diagram to complete."""

from fractions import Fraction
from math import prod
from random import Random
from typing import Any, NamedTuple

from farmwidgets.course import misconceptions as ideas
from farmwidgets.course.families.exam.shared import (
    ADD_PATHS,
    ADD_UP_TO_1,
    COLOURS,
    COMPLETE_TREE,
    MULTIPLY_ALONG,
    NAMES,
    Colour,
    ask_count,
    ask_expected,
    dec,
    equals,
    over,
    percent,
    ratio,
    simplest,
    step_of,
    words,
)
from farmwidgets.course.families.stories import Pair
from farmwidgets.lessons import drawings
from farmwidgets.lessons.parts.quantity import Quantity, quantity
from farmwidgets.lessons.pictures.diagrams import Tree, blank
from farmwidgets.lessons.practice.family import family
from farmwidgets.lessons.practice.problem import Problem
from farmwidgets.lessons.writing.solutions import Misconception


class _Stage(NamedTuple):
    """The two branches that start from one point."""

    labels: tuple[Pair, Pair]
    written: tuple[Any, Any]  # their probabilities, as the tree shows them


def _decimals(labels: tuple[Pair, Pair], chance: Fraction) -> _Stage:
    return _Stage(labels, (float(chance), float(1 - chance)))


def _counters(one: Colour, other: Colour, count: int, rest: int) -> _Stage:
    return _Stage((one.ball, other.ball), (f"{count}/{count + rest}", f"{rest}/{count + rest}"))


def _tree(first: _Stage, after_one: _Stage, after_other: _Stage) -> Tree:
    """Return a tree in which only the top branch is given. Its cells are 0, 1, 2 above and 3, 4, 5 below."""

    def later(stage: _Stage) -> dict[Pair, Any]:
        return dict(zip(stage.labels, map(blank, stage.written), strict=True))

    (one, other), (top, bottom) = first
    return Tree({one: (top, later(after_one)), other: (blank(bottom), later(after_other))})


# The cells along each path.
_PATHS = _BOTH, _FIRST_ONLY, _SECOND_ONLY, _NEITHER = (0, 1), (0, 2), (3, 4), (3, 5)


def _ask_paths(
    problem: Problem,
    text: Pair,
    cells: list[Quantity],
    paths: list[tuple[int, int]],
    totals: tuple[int, int] | None,
    wrong: dict[Misconception, Any],
    both: Quantity | None = None,
) -> Quantity:
    """Add a part whose answer is the probability of these paths. `totals` are the denominators of a tree of fractions.

    A pupil may also subtract the other paths from 1, and may use `both`, which is their answer for the top path.
    """

    def written(cell: Quantity, stage: int) -> str:
        return over(cell * totals[stage], totals[stage]) if totals else dec(cell)

    def added(chosen: list[tuple[int, int]], top: Quantity | None) -> Quantity:
        return sum((top if top and (a, b) == _BOTH else cells[a] * cells[b] for a, b in chosen), quantity(0))

    answer, rest = added(paths, None), [path for path in _PATHS if path not in paths]
    routes = [added(paths, both), 1 - added(rest, None), 1 - added(rest, both)] if len(paths) > 1 else []
    products = " + ".join(
        rf"{written(cells[start], 0)} \times {written(cells[end], 1)}" for start, end in paths
    )
    result = ratio(answer * prod(totals), prod(totals)) if totals else dec(answer)
    steps = [ADD_PATHS if routes else MULTIPLY_ALONG, words(f"${products} = {result}$")]
    return problem.ask(text, answer, steps=steps, wrong=wrong, marks=2, places=3, routes=routes)


def _two_games(rng: Random, level: int) -> Problem:
    name, p, q = rng.choice(NAMES), percent(rng, 20, 80, step_of(level)), percent(rng, 20, 80, 10)
    problem = Problem(
        words(
            f"{name} plays one game of chess and then one game of tennis. The probability that {name} wins at chess"
            f" is {dec(p)}. The probability that {name} wins at tennis is {dec(q)}. The two results are independent.",
            f"{name} joue une partie d’échecs, puis un match de tennis. Sa probabilité de gagner est {dec(p)} aux"
            f" échecs et {dec(q)} au tennis. Les deux résultats sont indépendants.",
        )
    )
    chess = _decimals(
        (("wins at chess", "gagne aux échecs"), ("does not win at chess", "ne gagne pas aux échecs")), p
    )
    tennis = _decimals(
        (("wins at tennis", "gagne au tennis"), ("does not win at tennis", "ne gagne pas au tennis")), q
    )
    working = f"$1 - {dec(p)} = {dec(1 - p)}$", f"$1 - {dec(q)} = {dec(1 - q)}$"
    cells = problem.fill(
        COMPLETE_TREE,
        _tree(chess, tennis, tennis),
        steps=[
            ADD_UP_TO_1,
            words(
                f"For chess, {working[0]}. For tennis, {working[1]}, whatever happened at chess.",
                f"Aux échecs, {working[0]}. Au tennis, {working[1]}, quel que soit le résultat aux échecs.",
            ),
        ],
    )
    both = (
        f"Work out the probability that {name} wins both games.",
        f"Calculer la probabilité que {name} gagne les deux fois.",
    )
    top = _ask_paths(problem, both, cells, [_BOTH], None, {ideas.ALONG: p + q})
    if level == 1:
        text = (
            f"Work out the probability that {name} wins exactly one of the games.",
            f"Calculer la probabilité que {name} gagne exactement une fois.",
        )
        _ask_paths(
            problem, text, cells, [_FIRST_ONLY, _SECOND_ONLY], None, {ideas.ONE_ORDER: p * (1 - q)}, top
        )
    else:
        text = (
            f"Work out the probability that {name} wins at least one of the games.",
            f"Calculer la probabilité que {name} gagne au moins une fois.",
        )
        wrong = {ideas.EXACTLY: p + q - 2 * p * q, ideas.ADDING: p + q}
        _ask_paths(problem, text, cells, [_BOTH, _FIRST_ONLY, _SECOND_ONLY], None, wrong, top)
    return problem


def _two_bags(rng: Random) -> Problem:
    (one, other), (a, rest_a, b, rest_b) = rng.sample(COLOURS, 2), (rng.randint(2, 7) for _ in range(4))
    problem = Problem(
        (
            "A counter is taken at random from bag A. Then a counter is taken at random from bag B.",
            "On tire au hasard une boule dans l’urne A, puis une boule dans l’urne B.",
        ),
        diagram=[
            drawings.Bag({one.ball: a, other.ball: rest_a}, ("Bag A", "Urne A")),
            drawings.Bag({one.ball: b, other.ball: rest_b}, ("Bag B", "Urne B")),
        ],
    )
    second = _counters(one, other, b, rest_b)
    fractions = f"${over(b, b + rest_b)}$", f"${over(rest_b, b + rest_b)}$"
    cells = problem.fill(
        COMPLETE_TREE,
        _tree(_counters(one, other, a, rest_a), second, second),
        steps=[
            (
                "The first branches are for bag A, and the second branches are for bag B.",
                "Les premières branches correspondent à l’urne A, et les suivantes à l’urne B.",
            ),
            (
                f"Bag B gives {one.en} with probability {fractions[0]} and {other.en} with probability"
                f" {fractions[1]}, whatever came from bag A.",
                f"Dans l’urne B, les probabilités sont {fractions[0]} et {fractions[1]}, quelle que soit"
                f" la première boule.",
            ),
        ],
    )
    p, q, totals = cells[0].value, cells[1].value, (a + rest_a, b + rest_b)
    top = _ask_paths(problem, _both_are(one), cells, [_BOTH], totals, {ideas.ALONG: p + q})
    _ask_paths(problem, _SAME_COLOUR, cells, [_BOTH, _NEITHER], totals, {ideas.ONE_WAY: p * q}, top)
    return problem


def _both_are(colour: Colour) -> Pair:
    return (
        f"Work out the probability that both counters are {colour.en}.",
        f"Calculer la probabilité que les deux boules soient {colour.fem}s.",
    )


_SAME_COLOUR = (
    "Work out the probability that the two counters are the same colour.",
    "Calculer la probabilité que les deux boules soient de la même couleur.",
)


@family(
    "exam-tree",
    ("Use a tree diagram for independent events", "Utiliser un arbre pour deux épreuves indépendantes"),
)
def independent_tree(rng: Random, level: int) -> Problem:
    return _two_bags(rng) if level == 3 else _two_games(rng, level)


@family(
    "exam-no-replacement",
    ("Use a tree diagram for draws without replacement", "Utiliser un arbre pour deux tirages sans remise"),
)
def no_replacement(rng: Random, level: int) -> Problem:
    (one, other), a, b = rng.sample(COLOURS, 2), rng.randint(3, 4 + 2 * level), rng.randint(2, 4 + 2 * level)
    total = a + b
    problem = Problem(
        (
            f"A bag contains {a} {one.en} counters and {b} {other.en} counters. Two counters are taken at random, one"
            " after the other. The first counter is not put back.",
            f"Une urne contient {a} boules {one.fem}s et {b} boules {other.fem}s, indiscernables au toucher. On tire"
            " au hasard deux boules, l’une après l’autre et sans remise.",
        )
    )
    p, q, totals = Fraction(a, total), Fraction(b, total), (total, total - 1)
    cells = problem.fill(
        COMPLETE_TREE,
        _tree(_counters(one, other, a, b), _counters(one, other, a - 1, b), _counters(one, other, a, b - 1)),
        steps=[
            (
                "After the first draw, the bag has one counter fewer of the colour that was taken.",
                "Après le premier tirage, l’urne contient une boule de moins, de la couleur qui a été tirée.",
            ),
            (
                f"So {total - 1} counters are left. After {one.en}, {a - 1} of them are {one.en}. After"
                f" {other.en}, {a} of them are {one.en}.",
                f"Il reste donc {total - 1} boules. Parmi elles, {a - 1} sont {one.fem}s si la première"
                f" était {one.fem}, et {a} sinon.",
            ),
        ],
        wrong={ideas.PUT_BACK: {1: p, 4: p}, ideas.OLD_TOTAL: {1: Fraction(a - 1, total)}},
    )
    top = _ask_paths(problem, _both_are(one), cells, [_BOTH], totals, {ideas.PUT_BACK: p * p})
    mixed = p * Fraction(b, total - 1)
    if level == 1:
        _ask_paths(
            problem, _SAME_COLOUR, cells, [_BOTH, _NEITHER], totals, {ideas.PUT_BACK: p * p + q * q}, top
        )
    elif level == 2:
        text = (
            "Work out the probability that the two counters are different colours.",
            "Calculer la probabilité que les deux boules soient de couleurs différentes.",
        )
        _ask_paths(
            problem,
            text,
            cells,
            [_FIRST_ONLY, _SECOND_ONLY],
            totals,
            {ideas.ONE_ORDER: mixed, ideas.PUT_BACK: 2 * p * q},
            top,
        )
    else:
        text = (
            f"Work out the probability that at least one of the counters is {other.en}.",
            f"Calculer la probabilité de tirer au moins une boule {other.fem}.",
        )
        _ask_paths(
            problem,
            text,
            cells,
            [_FIRST_ONLY, _SECOND_ONLY, _NEITHER],
            totals,
            {ideas.EXACTLY: 2 * mixed},
            top,
        )
    return problem


@family(
    "exam-dependent",
    (
        "Use a tree diagram when one event affects another",
        "Compléter un arbre de probabilités conditionnelles",
    ),
)
def dependent(rng: Random, level: int) -> Problem:
    step, name = max(step_of(level), 5), rng.choice(NAMES)
    rain, wet, dry = (
        percent(rng, 20, 40, step),
        percent(rng, 30, 60, step),
        percent(rng, 5, 20, step_of(level)),
    )
    problem = Problem(
        words(
            f"The probability that it rains on a school day is {dec(rain)}. If it rains, the probability"
            f" that {name}’s"
            f" bus is late is {dec(wet)}. If it does not rain, the probability that the bus is late is {dec(dry)}.",
            f"Chaque jour de classe, la probabilité qu’il pleuve est {dec(rain)}. S’il pleut, la probabilité"
            f" que le bus de"
            f" {name} soit en retard est {dec(wet)}. S’il ne pleut pas, cette probabilité est {dec(dry)}.",
        )
    )
    bus = ("late", "en retard"), ("not late", "à l’heure")
    others = [words(f"$1 - {dec(one)} = {dec(1 - one)}$") for one in dict.fromkeys([rain, wet, dry])]
    cells = problem.fill(
        COMPLETE_TREE,
        _tree(
            _decimals((("rain", "pluie"), ("no rain", "pas de pluie")), rain),
            _decimals(bus, wet),
            _decimals(bus, dry),
        ),
        steps=[ADD_UP_TO_1, *others],
        wrong={ideas.NO_NEWS: {4: wet}},
    )
    text = (
        "Work out the probability that the bus is late.",
        "Calculer la probabilité que le bus soit en retard.",
    )
    late = _ask_paths(
        problem,
        text,
        cells,
        [_BOTH, _SECOND_ONLY],
        None,
        {ideas.ONE_WAY: rain * wet, ideas.UNWEIGHTED: wet + dry},
    )
    if level == 1:
        days = rng.choice([100, 200])
        text = (
            f"Work out an estimate for the number of times that the bus is late in {days} school days.",
            f"Sur {days} jours de classe, environ combien de retards peut-on prévoir ?",
        )
        ask_expected(problem, text, late, dec(late), days, {ideas.OPPOSITE: (1 - late) * days})
        return problem
    answer = cells[0] * cells[1] / late
    problem.ask(
        (
            "Given that the bus is late, work out the probability that it is raining.",
            "Sachant que le bus est en retard, calculer la probabilité qu’il pleuve.",
        ),
        answer,
        steps=[
            (
                "Divide the probability of “rain and late” by the probability of “late”.",
                "Divise la probabilité de « pluie et retard » par la probabilité d’un retard.",
            ),
            words(rf"$\frac{{{dec(rain)} \times {dec(wet)}}}{{{dec(late)}}} {equals(answer, 2)}$"),
        ],
        wrong={ideas.REVERSED: wet, ideas.JOINT: rain * wet},
        marks=2,
    )
    return problem


@family(
    "exam-draws-equation",
    ("Find the number of counters from two draws", "Retrouver le nombre de boules à partir de deux tirages"),
)
def draws_equation(rng: Random, level: int) -> Problem:
    (one, other), a = rng.sample(COLOURS, 2), rng.randint(3, 4 + 2 * level)
    total = a + rng.randint(2, 2 + 3 * level)
    both, rest = Fraction(a * (a - 1), total * (total - 1)), total - a
    problem = Problem(
        (
            f"A bag contains $n$ counters. {a} of them are {one.en}, and the rest are {other.en}. Two counters are"
            " taken at random, without replacement.",
            f"Une urne contient $n$ boules. Parmi elles, {a} sont {one.fem}s et les autres sont {other.fem}s. On tire"
            " au hasard deux boules, sans remise.",
        )
    )

    def times(top: int, bottom: str) -> str:
        return rf"$\frac{{{a}}}{{n}} \times \frac{{{top}}}{{{bottom}}}$"

    right = times(a - 1, "n - 1")
    wrong = {
        ideas.PUT_BACK: times(a, "n"),
        ideas.OLD_TOTAL: times(a - 1, "n"),
        ideas.ALONG: right.replace(r"\times", "+"),
    }
    problem.choose(
        (
            f"Which expression gives the probability that both counters are {one.en}?",
            f"Quelle expression donne la probabilité que les deux boules soient {one.fem}s ?",
        ),
        right,
        among=[right, *wrong.values()],
        shuffle=rng,
        steps=[
            MULTIPLY_ALONG,
            (
                f"For the second draw, {a - 1} of the $n - 1$ counters are {one.en}. This gives {right}.",
                f"Au second tirage, il reste {a - 1} boules {one.fem}s sur $n - 1$. On obtient {right}.",
            ),
        ],
        wrong=wrong,
    )
    pairs = total * (total - 1)
    n = ask_count(
        problem,
        (
            f"The probability that both counters are {one.en} is ${simplest(both)}$. Find the value of $n$.",
            f"La probabilité que les deux boules soient {one.fem}s est ${simplest(both)}$. Déterminer $n$.",
        ),
        total,
        [
            (
                "Write an equation, and clear its fractions.",
                "Écris une équation, puis fais disparaître les dénominateurs.",
            ),
            rf"$\frac{{{a * (a - 1)}}}{{n(n - 1)}} = {simplest(both)}$",
            (
                rf"So $n(n - 1) = {a * (a - 1)} \div {simplest(both)} = {pairs}$. Since ${pairs} = {total}"
                rf" \times {total - 1}$, $n = {total}$.",
                rf"Donc $n(n - 1) = {a * (a - 1)} \div {simplest(both)} = {pairs}$. Or ${pairs} = {total}"
                rf" \times {total - 1}$, d’où $n = {total}$.",
            ),
        ],
        {},
        marks=3,
    )
    answer = (n - a) * (n - a - 1) / (n * (n - 1))
    problem.ask(
        _both_are(other),
        answer,
        steps=[
            (
                f"First find the number of {other.en} counters.",
                f"Cherche d’abord le nombre de boules {other.fem}s.",
            ),
            rf"${over(rest, total)} \times {over(rest - 1, total - 1)} = {simplest(answer)}$",
        ],
        wrong={ideas.PUT_BACK: Fraction(rest, total) ** 2, ideas.OPPOSITE: 1 - both},
        marks=2,
        places=3,
    )
    return problem
