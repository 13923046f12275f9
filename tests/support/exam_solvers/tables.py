"""Tables of frequencies and of probabilities, experiments and simulations."""

import operator
import re
from fractions import Fraction
from itertools import product

from tests.support.exam_solvers import solves
from tests.support.exam_solvers.reading import chance, event, find, number, row, wholes


def counts(drawing, name):
    return {column: int(value) for column, value in row(drawing, name).items()}


@solves("exam-frequencies")
def frequencies(paper):
    table = counts(paper.drawings[0], "Number of pupils")
    total = yield sum(table.values())
    for part in paper.parts[1:]:
        yield Fraction(sum(size for value, size in table.items() if event(part.text)(int(value)))) / total


@solves("exam-probability-table")
def probability_table(paper):
    fill, either, estimate, _ = paper.parts
    table = row(fill.drawing, "Probability")
    (missing,) = yield [1 - sum(number(value) for value in table.values() if value != "empty")]
    table = {colour: missing if value == "empty" else number(value) for colour, value in table.items()}
    yield sum(table[colour] for colour in find(r"on (\w+) or (\w+)", either.text))
    yield wholes(estimate.text)[0] * table[find(r"lands on (\w+)", estimate.text)]
    yield None


def evaluated(expression, x):
    terms = expression.split(" + ")
    return sum(number(term[:-1] or "1") * x if term.endswith("x") else number(term) for term in terms)


@solves("exam-table-unknown")
def table_unknown(paper):
    table = row(paper.drawings[0], "Probability")
    at_0, at_1 = (sum(evaluated(value, x) for value in table.values()) for x in (0, 1))
    x = yield (1 - at_0) / (at_1 - at_0)
    size, colour = find(r"are (\d+) (\w+) counters", paper.parts[1].text)
    total = yield int(size) / evaluated(table[colour], x)
    yield total * evaluated(table[find(r"number of (\w+)", paper.parts[2].text)], x)


@solves("exam-biased")
def biased(paper):
    rolls, sixes = (counts(paper.drawings[0], f"Number of {name}") for name in ("rolls", "sixes"))
    name = find(r"in (\w+)’s", paper.parts[0].text)
    yield Fraction(sixes[name], rolls[name])
    yield paper.parts[1].options.index(max(rolls, key=rolls.get))
    yield None
    estimate = yield Fraction(sum(sixes.values()), sum(rolls.values()))
    yield estimate * wholes(paper.parts[4].text)[0]


@solves("exam-long-run")
def long_run(paper):
    table = counts(paper.drawings[0], "Number of " + find(r"how many (\w+)", paper.story) + "s")
    relative = {int(draws): Fraction(times, int(draws)) for draws, times in table.items()}
    yield relative[wholes(paper.parts[0].text)[0]]
    estimate = yield relative[max(relative)]
    yield round(estimate * wholes(paper.story)[0])


def game(story):
    """The equally likely numbers of one game, and the test of a win."""
    if "bag" in story:
        size, winners = wholes(story)[:2]
        return range(1, size + 1), lambda value: value <= winners
    faces = range(1, int(find(r"from 1 to (\d+)", story)) + 1)
    return [*map(sum, product(faces, faces))], event(find(r"wins if the sum is ([^.]+)", story))


@solves("exam-simulation")
def simulation(paper):
    outcomes, wins = game(paper.story)
    program = paper.drawings[0]
    draws = [range(int(low), int(high) + 1) for low, high in re.findall(r"from (\d+) to (\d+)", program)]
    assert [*map(sum, product(*draws))] == [*outcomes]
    test = {"<": operator.lt, "=": operator.eq, ">": operator.gt}[find(r"(\S+) \[B\]", program)]
    games = yield int(find(r"simulate (\d+) games", paper.story))
    (bound,) = (bound for bound in range(100) if all(test(one, bound) == wins(one) for one in outcomes))
    yield bound
    yield Fraction(wholes(paper.parts[2].text)[0]) / games
    yield chance(outcomes, wins)
    yield None
