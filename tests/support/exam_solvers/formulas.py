"""Numbers, formulas, options, claims and tree diagrams, read from English text."""

import re
from fractions import Fraction
from math import comb


def numbers(text):
    """The numbers of a text, in order. 35% is read as 0.35, and the 1 of p_1 is no number."""
    found = re.findall(r"(?<![\w.])(−?\d+(?:[./]\d+)?)(%?)", text)
    return [Fraction(digits.replace("−", "-")) / (100 if percent else 1) for digits, percent in found]


def evaluate(formula, **letters):
    """The exact value of a formula such as "0.1+0.7x" or "(9 C 2)×0.2^2"."""
    code = " ".join(formula.split()).replace("−", "-").replace("×", "*").replace("^", "**")
    code = re.sub(r"\((\d+) C (\d+)\)", lambda found: str(comb(*map(int, found.groups()))), code)
    code = re.sub(r"(\d)([a-z])", r"\1*\2", code)
    code = re.sub(r"\d+(?:\.\d+)?", r"Fraction('\g<0>')", code)
    return eval(code, {"Fraction": Fraction}, letters)


def only(candidates):
    (one,) = candidates
    return one


def option_worth(part, value):
    return only(at for at, option in enumerate(part.options) if evaluate(option) == value)


def option_like(part, letter, function):
    """The option that is this function of a letter."""
    return only(
        at
        for at, option in enumerate(part.options)
        if all(evaluate(option, **{letter: Fraction(x)}) == function(x) for x in (20, 21, 22))
    )


def verdict(part, value):
    """Whether a value is "more than" or "less than" a percentage, as someone claims."""
    side, bound = re.search(r"is (more|less) than (\S+%)", part.text).groups()
    holds = value > only(numbers(bound)) if side == "more" else value < only(numbers(bound))
    return part.options.index("The claim is true" if holds else "The claim is false")


def branches(description):
    """What is on each branch of a tree diagram: a number, or a text such as "empty" or "?"."""
    pairs = [re.split(r":\s", one) for one in description.removesuffix(".").split(". ")[1:]]
    return {
        tuple(path.split(", ")): Fraction(text) if re.fullmatch(r"[\d./]+", text) else text
        for path, text in pairs
    }


def fill(shown, right):
    """Answer with the right values of the empty cells, and return all the cells as the pupil has them."""
    empty = [key for key in shown if shown[key] == "empty"]
    written = yield [right[key] for key in empty]
    return shown | dict(zip(empty, written, strict=True))


def two_stages(first, second, p, after, otherwise):
    """A tree from two pairs of names, with the probabilities of the first name of each pair."""
    tree = {}
    for name, chance, then in zip(first, (p, 1 - p), (after, otherwise), strict=True):
        tree |= {(name,): chance, (name, second[0]): then, (name, second[1]): 1 - then}
    return tree


def chance(tree, event):
    """The sum over the two-step paths for which `event(first, second)` holds."""
    return sum(tree[path[:1]] * tree[path] for path in tree if len(path) == 2 and event(*path))
