"""One spin, one roll or one card."""

import re
from fractions import Fraction

from tests.support.exam_solvers import solves
from tests.support.exam_solvers.reading import (
    chance,
    event,
    find,
    items,
    larger,
    listed,
    possibility,
    share,
    wholes,
)


def in_words(probability):
    words = {0: "impossible", Fraction(1, 2): "an even chance", 1: "certain"}
    return words.get(probability, "likely" if probability > Fraction(1, 2) else "unlikely")


@solves("exam-spinner")
def spinner(paper):
    sections = items(paper.drawings[0].partition(":")[2])
    words, single, combined, estimate = paper.parts
    known = {}

    def lands(part):
        colours = find(r"lands? on (.+)\.", part.text).split(" or ")
        total = sum(known.get(colour, share(sections, colour)) for colour in colours)
        return 1 - total if "does not" in part.text else total

    yield words.options.index(in_words(lands(words)))
    known[find(r"lands on (\w+)", single.text)] = yield lands(single)
    yield lands(combined)
    yield wholes(estimate.text)[0] * lands(estimate)


@solves("exam-scale")
def scale(paper):
    outcomes = listed(paper.drawings[0])
    for part in paper.parts[:2]:
        yield chance(outcomes, event(part.text))
    yield possibility(paper.parts[2], outcomes)
    yield chance(outcomes, event("at most " + find(r"(\d+) or less", paper.parts[3].text)))


@solves("exam-cards")
def cards(paper):
    outcomes = listed(paper.drawings[0])
    a, b = map(event, re.findall("“(.+?)”", paper.story))
    mine = yield {str(one) for one in outcomes if a(one)}
    first = yield Fraction(len(mine), len(outcomes))
    second = yield chance(outcomes, b)
    yield larger(first, second)


@solves("exam-numbers")
def numbered(paper):
    low, high = map(int, find(r"from (\d+) to (\d+)", paper.story))
    outcomes = range(low, high + 1)
    mine = yield set(map(str, outcomes))
    for part in paper.parts[1:4]:
        yield chance(map(int, mine), event(part.text))
    yield None
