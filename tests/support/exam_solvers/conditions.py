"""Two events A and B: conditional probability and independence."""

import re
from fractions import Fraction

from tests.support.exam_solvers import solves
from tests.support.exam_solvers.formulas import (
    branches,
    chance,
    fill,
    numbers,
    only,
    option_like,
    option_worth,
    two_stages,
    verdict,
)


def tree_of(a, b_if_a, b_otherwise):
    return two_stages(("A", "not A"), ("B", "not B"), a, b_if_a, b_otherwise)


def chance_of_b(tree):
    return chance(tree, lambda _, second: second == "B")


def independence(part, holds):
    return part.options.index("Yes, they are independent" if holds else "No, they are not independent")


@solves("exam-weighted-tree")
def weighted_tree(paper):
    right = tree_of(*numbers(paper.story))
    tree = yield right
    both = yield tree["A",] * tree["A", "B"]
    b = only(numbers(paper.parts[2].text))
    assert b == chance_of_b(right)
    yield b
    a_if_b = yield both / b
    yield verdict(paper.parts[4], a_if_b)


@solves("exam-missing-branch")
def missing_branch(paper):
    a, b_if_a, b = numbers(paper.story)
    b_if_a = yield b_if_a
    both = yield a * b_if_a
    yield (b - both) / (1 - a)
    yield a + b - both


@solves("exam-independence")
def sports_club(paper):
    found = re.findall(r"(Adults|Children), (Swims|Does not swim): (\d+)", paper.drawings[0])
    members = [(age, sport) for age, sport, number in found for _ in range(int(number))]

    def swimmers(group):
        return Fraction(sum(sport == "Swims" for _, sport in group), len(group))

    a = yield swimmers(members)
    a_if_b = yield swimmers([member for member in members if member[0] == "Adults"])
    yield independence(paper.parts[2], a == a_if_b)


@solves("exam-partial-tree")
def partial_tree(paper):
    a, b_if_a, b = numbers(paper.story)
    tree = yield from fill(branches(paper.parts[0].drawing), tree_of(a, b_if_a, 0))
    yield None
    yield tree["A",] * tree["A", "B"]
    b_alone = only(numbers(paper.parts[3].text))
    assert b_alone == b - a * b_if_a
    yield b_alone
    yield b_alone / tree["not A",]
    yield None


@solves("exam-read-tree")
def read_tree(paper):
    tree = branches(paper.drawings[0])
    for path in [path for path in tree if tree[path] == "?"]:
        tree[path] = 1 - sum(tree[other] for other in tree if other != path and other[:-1] == path[:-1])
    listed = option_worth(paper.parts[1], tree["A",] * tree["A", "B"])
    tree["A", "B"] = yield tree["A", "B"]
    yield listed
    b = yield chance_of_b(tree)
    yield tree["A",] + b - tree["A",] * tree["A", "B"]
    yield independence(paper.parts[4], tree["A", "B"] == b)


@solves("exam-tree-unknown")
def tree_unknown(paper):
    b_if_a, b_otherwise = numbers(paper.story)

    def b_for(x):
        return chance_of_b(tree_of(x, b_if_a, b_otherwise))

    tree = yield from fill(branches(paper.parts[0].drawing), tree_of(0, b_if_a, b_otherwise))
    yield option_like(paper.parts[1], "x", b_for)
    b = only(numbers(paper.parts[2].text))
    x = yield only(Fraction(percent, 100) for percent in range(101) if b_for(Fraction(percent, 100)) == b)
    yield x * tree["A", "B"] / b
