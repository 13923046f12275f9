"""Two games, two draws, two trains: questions on the paths of a tree."""

import re
from fractions import Fraction
from itertools import count, permutations, product

from tests.support.exam_solvers import solves
from tests.support.exam_solvers.formulas import branches, chance, fill, numbers, only, option_like, two_stages


def bag_of(text):
    """A list of counters, from "3 blue, 5 yellow" or "3 blue counters and 5 yellow counters"."""
    found = re.findall(r"(\d+) (red|green|blue|yellow)", text)
    return [colour for number, colour in found for _ in range(int(number))]


def tree_of(draws):
    """The tree of equally likely pairs."""
    draws, tree = list(draws), {}
    firsts = [first for first, _ in draws]
    for pair in set(draws):
        tree[pair[:1]] = Fraction(firsts.count(pair[0]), len(draws))
        tree[pair] = Fraction(draws.count(pair), firsts.count(pair[0]))
    return tree


def colour_event(text):
    if "same colour" in text:
        return lambda first, second: first == second
    if "different colours" in text:
        return lambda first, second: first != second
    how, colour = re.search(r"(both|at least one) [\w ]*?(?:is|are) (\w+)", text, re.IGNORECASE).groups()
    return lambda *pair: pair.count(colour) >= (2 if how == "both" else 1)


def wins_event(text):
    wanted = {"both": [2], "exactly one": [1], "at least one": [1, 2]}
    wins = only(wanted[words] for words in wanted if words in text)
    return lambda *games: sum(game.startswith("wins") for game in games) in wins


def fill_and_add(paper, right, event_of):
    tree = yield from fill(branches(paper.parts[0].drawing), right)
    for part in paper.parts[1:]:
        yield chance(tree, event_of(part.text))


@solves("exam-tree")
def independent_stages(paper):
    if paper.drawings:
        return fill_and_add(paper, tree_of(product(*map(bag_of, paper.drawings))), colour_event)
    chess, tennis = numbers(paper.story)
    names = [(f"wins at {game}", f"does not win at {game}") for game in ("chess", "tennis")]
    return fill_and_add(paper, two_stages(*names, chess, tennis, tennis), wins_event)


@solves("exam-no-replacement")
def no_replacement(paper):
    assert "not put back" in paper.story
    return fill_and_add(paper, tree_of(permutations(bag_of(paper.story), 2)), colour_event)


@solves("exam-dependent")
def late_bus(paper):
    right = two_stages(("rain", "no rain"), ("late", "not late"), *numbers(paper.story))
    tree = yield from fill(branches(paper.parts[0].drawing), right)
    late = yield chance(tree, lambda _, bus: bus == "late")
    if "estimate" in paper.parts[2].text:
        yield late * only(numbers(paper.parts[2].text))
    else:
        yield tree["rain",] * tree["rain", "late"] / late


@solves("exam-draws-equation")
def draws_equation(paper):
    known = int(only(numbers(paper.story)))
    colour, other = re.search(r"of them are (\w+), and the rest are (\w+)", paper.story).groups()

    def asked(part, n):
        bag = [colour] * known + [other] * (int(n) - known)
        return chance(tree_of(permutations(bag, 2)), colour_event(part.text))

    formula, equation, last = paper.parts
    yield option_like(formula, "n", lambda n: asked(formula, n))
    given = only(numbers(equation.text))
    n = next(n for n in count(known) if asked(equation, n) <= given)
    assert asked(equation, n) == given
    n = yield n
    yield asked(last, n)


@solves("exam-rules-backwards")
def two_trains(paper):
    if "independent" not in paper.story:
        first, second, either = numbers(paper.story)
        both = yield first + second - either
        yield either - both
    elif "both trains" in paper.story:
        first, both = numbers(paper.story)
        second = yield both / first
        yield (1 - first) * (1 - second)
    else:
        first, either = numbers(paper.story)
        second = yield 1 - (1 - either) / (1 - first)
        yield first * second


@solves("exam-sequence")
def bike_or_bus(paper):
    after_bike, after_bus, start = numbers(paper.story)

    def next_day(p):
        return p * after_bike + (1 - p) * after_bus

    names = [(f"bike on day {day}", f"bus on day {day}") for day in (1, 2)]
    tree = yield from fill(branches(paper.parts[0].drawing), two_stages(*names, start, after_bike, after_bus))
    assert numbers(paper.parts[1].text) == [next_day(start)]
    yield next_day(start)
    slope, constant = numbers(paper.parts[2].text.split("=")[1])
    assert (constant, slope + constant) == (next_day(0), next_day(1))
    yield None
    days_on = tree | {("bike on day 1",): next_day(start), ("bus on day 1",): 1 - next_day(start)}
    yield chance(days_on, lambda _, second: second == "bike on day 2")
    limit = start
    for _ in range(300):
        limit = next_day(float(limit))
    yield Fraction(limit).limit_denominator(1000)
    yield None
