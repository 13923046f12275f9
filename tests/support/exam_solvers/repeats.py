"""Repeated trials, and counting."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, count, permutations, product

from tests.support.exam_solvers import solves
from tests.support.exam_solvers.formulas import evaluate, numbers, only, option_worth, verdict


@cache
def successes(n, p):
    """The distribution of the number of successes, built one trial at a time."""
    if n == 0:
        return {0: Fraction(1)}
    law = Counter()
    for k, before in successes(n - 1, p).items():
        law[k] += before * (1 - p)
        law[k + 1] += before * p
    return law


def between(law, low, high):
    return sum(p for k, p in law.items() if low <= k <= high)


def mean(law):
    return sum(x * p for x, p in law.items())


def trials_needed(p, target):
    return next(n for n in count() if 1 - (1 - p) ** n >= target)


@solves("exam-binomial")
def binomial(paper):
    p, n = numbers(paper.story)
    yield None
    n = int((yield n))
    p = yield p
    law = successes(n, p)
    yield law[only(numbers(paper.parts[3].text))]
    side, k = re.search(r"at (most|least) (\d+)", paper.parts[4].text).groups()
    yield between(law, 0, int(k)) if side == "most" else between(law, int(k), n)
    yield mean(law)
    yield None


@solves("exam-binomial-range")
def binomial_range(paper):
    p, n, *stated = numbers(paper.story)
    assert stated == [n, p]
    law, top = successes(n, p), only(numbers(paper.parts[0].text))
    at_most = yield between(law, 0, top)
    yield None
    low, high = numbers(paper.parts[2].text)
    assert high == top and numbers(paper.parts[3].text)[:2] == [low, high]
    inside = yield float(at_most - between(law, 0, low - 1))
    yield verdict(paper.parts[3], inside)
    yield next(k for k in count() if between(law, 0, k) >= only(numbers(paper.parts[4].text)))


@solves("exam-threshold")
def threshold(paper):
    p, n = only(numbers(paper.story)), numbers(paper.parts[0].text)[0]
    none = yield successes(n, p)[0]
    yield 1 - none
    assert evaluate(paper.parts[2].text.split(" is ")[-1].removesuffix("."), n=n) == 1 - successes(n, p)[0]
    yield None
    yield trials_needed(p, numbers(paper.parts[3].text)[-1])


@solves("exam-multiple-choice")
def multiple_choice(paper):
    p, n = numbers(paper.story)
    exactly, some, groups = paper.parts
    yield option_worth(exactly, successes(n, p)[only(numbers(exactly.text))])
    yield option_worth(some, between(successes(n, p), 1, n))
    size, among = map(int, numbers(groups.text))
    yield option_worth(groups, len([*combinations(range(among), size)]))


def run(description, condition, s):
    """What the program returns with this condition, or None if it goes on and on."""
    lines = re.findall(r"“(.*?)”", description)
    loop = lines.index("while [A]:")
    assert description.count(f"inside line {loop + 1}") == len(lines[loop + 1 : -1])
    names = {"s": s}

    def assign(statements):
        for name, formula in (statement.split(" = ") for statement in statements):
            names[name] = evaluate(formula, **names)

    assign(lines[1:loop])
    while evaluate(condition, **names):
        assign(lines[loop + 1 : -1])
        if names["n"] > 150:
            return None
    return names[lines[-1].removeprefix("return ")]


@solves("exam-loop")
def loop(paper):
    p, program, s = numbers(paper.story)[0], paper.drawings[0], only(numbers(paper.parts[2].text))
    assert evaluate(paper.parts[0].text.split("=")[1].removesuffix("."), n=3) == 1 - successes(3, p)[0]
    yield None
    conditions = paper.parts[1].options
    chosen = yield only(
        at for at, one in enumerate(conditions) if run(program, one, s) == trials_needed(p, s)
    )
    yield run(program, conditions[chosen], s)
    yield None


@solves("exam-selections")
def teams(paper):
    girls, boys, size = map(int, numbers(paper.story))
    boys_in = [sum(team) for team in combinations([0] * girls + [1] * boys, size)]
    wanted = {"only girls": [0], "exactly one boy": [1], "at least one boy": range(1, size + 1)}
    allowed = only(wanted[words] for words in wanted if all(words in part.text for part in paper.parts[1:]))
    total = yield len(boys_in)
    if 0 not in allowed and size in allowed:
        good = yield total - boys_in.count(0)
    else:
        good = yield sum(number in allowed for number in boys_in)
    yield Fraction(good) / total


@cache
def codes_from(letters, length):
    return sum(1 for _ in product(range(letters), repeat=length))


@solves("exam-codes")
def codes(paper):
    letters, length = map(int, numbers(paper.story))
    first, last = re.search(r"from (\w) to (\w)", paper.story).groups()
    assert ord(last) - ord(first) + 1 == letters
    total = yield codes_from(letters, length)
    unwanted = sum(1 for _ in permutations(range(letters), length))
    assert numbers(paper.parts[1].text) == [unwanted]
    yield unwanted
    if named := re.search(r"the letter (\w) at least once", paper.parts[2].text):
        assert first <= named[1] <= last
        unwanted = codes_from(letters - 1, length)
    yield 1 - Fraction(unwanted) / total
