"""Random variables: their distributions, means and variances."""

import re
from collections import Counter
from fractions import Fraction
from itertools import permutations, product
from math import sqrt

from tests.support.exam_solvers import solves
from tests.support.exam_solvers.formulas import branches, chance, fill, numbers, only, option_like
from tests.support.exam_solvers.repeats import mean, successes
from tests.support.exam_solvers.trees import bag_of, colour_event, tree_of


def table_of(part):
    found = re.findall(r"P\(X=x\), (\S+): (empty|[\d./]*\d)", part.drawing)
    return {only(numbers(x)): p if p == "empty" else Fraction(p) for x, p in found}


def fill_law(part, law):
    assert set(table_of(part)) == set(law)
    return fill(table_of(part), law)


def draws_of(story):
    bag = bag_of(story)
    return permutations(bag, 2) if "without replacement" in story else product(bag, repeat=2)


def variance(law, centre):
    return sum(p * x**2 for x, p in law.items()) - centre**2


@solves("exam-law")
def profit(paper):
    cost = numbers(paper.story)[0]
    if paper.drawings:
        prizes = numbers(paper.drawings[0].split(":")[1])
    else:
        two, colour, one = re.search(
            r"£(\d+) for two (\w+) counters, £(\d+) for exactly one", paper.story
        ).groups()
        prizes = [(0, int(one), int(two))[pair.count(colour)] for pair in draws_of(paper.story)]
    right = {prize - cost: Fraction(prizes.count(prize), len(prizes)) for prize in prizes}
    law = yield from fill_law(paper.parts[0], right)
    expected = yield mean(law)
    yield None
    yield cost + expected


@solves("exam-sum")
def two_rounds(paper):
    rounds = [numbers(text) for text in re.findall(r"[XY] has (.*?)\.(?: |$)", paper.story)]
    if "binomial" in paper.story:
        laws = [successes(*one) for one in rounds]
        rounds = [(mean(law), variance(law, mean(law))) for law in laws]
    centre, spread = map(sum, zip(*rounds, strict=True))
    yield centre
    own_spread = yield spread
    low, high, bound = numbers(paper.parts[2].text)
    assert centre - low == high - centre and bound == 1 - spread / (high - centre) ** 2
    yield bound
    yield own_spread / only(numbers(paper.parts[3].text))


@solves("exam-given-law")
def given_law(paper):
    shown = table_of(paper.parts[0])
    rest = 1 - sum(p for p in shown.values() if p != "empty")
    law = yield from fill(shown, dict.fromkeys(shown, rest))
    least = only(numbers(paper.parts[1].text.split("≥")[1]))
    yield sum(p for x, p in law.items() if x >= least)
    expected = (yield mean(law)) or mean(law)  # a wrong answer of 0 is not followed through
    favoured = "player" if expected > 0 else "organiser"
    yield paper.parts[3].options.index(f"It favours the {favoured}" if expected else "It is fair")
    spread = yield variance(law, expected)
    yield sqrt(spread)


@solves("exam-price")
def pizzas(paper):
    prices = dict(zip(("large", "small", "pudding"), numbers(paper.story), strict=True)) | {"no pudding": 0}
    tree, right = branches(paper.drawings[0]), Counter()
    for pizza, extra in (path for path in tree if len(path) == 2):
        right[prices[pizza] + prices[extra]] += tree[pizza,] * tree[pizza, extra]
    yield set(map(str, right))
    law = yield from fill_law(paper.parts[1], right)
    expected = yield mean(law)
    yield None
    yield expected * only(numbers(paper.parts[4].text))


@solves("exam-stake")
def stake(paper):
    tree, prize = tree_of(draws_of(paper.story)), numbers(paper.story)[-1]
    yield tree
    wins = chance(tree, colour_event(re.search(r"If (.*?),", paper.story)[1]))
    assert numbers(paper.parts[1].text) == [wins]
    yield wins

    def expected(m):
        return mean({prize - m: wins, -m: 1 - wins})

    yield option_like(paper.parts[2], "m", expected)
    yield max(m for m in range(int(prize)) if expected(m) > 0)
