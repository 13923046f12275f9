"""Reading numbers, events and diagrams from a question's English, and counting outcomes."""

import operator
import re
from fractions import Fraction

NUMBER = r"\d+(?:[./]\d+)?%?"
PROPERTIES = {
    r"greater than|more than": operator.gt,
    r"less than|fewer than": operator.lt,
    r"at least": operator.ge,
    r"at most": operator.le,
    r"multiple of": lambda value, given: value % given == 0,
    r"factor of": lambda value, given: given % value == 0,
    r"\bprime\b": lambda value, _: value > 1 and all(value % one for one in range(2, value)),
    r"\beven\b": lambda value, _: value % 2 == 0,
    r"\bodd\b": lambda value, _: value % 2 == 1,
}


def number(text):
    return Fraction(text[:-1]) / 100 if text.endswith("%") else Fraction(text)


def numbers(text):
    return [number(one) for one in re.findall(NUMBER, text)]


def wholes(text):
    return [int(one) for one in re.findall(r"\d+", text)]


def find(pattern, text):
    """The pattern's only group, or all its groups."""
    groups = re.search(pattern, text).groups()
    return groups[0] if len(groups) == 1 else groups


def listed(drawing):
    """The numbers on a spinner, a die, some cards or some counters."""
    return wholes(drawing.rpartition(":")[2])


def items(text):
    """One word for each thing in “2 green, 3 red”."""
    return [kind for count, kind in re.findall(r"(\d+) ([a-z]+)", text) for _ in range(int(count))]


def cells(drawing):
    """What a table holds, by row and column."""
    found = re.findall(r"(?<=\. )([^.:]+), ([^.:,]+):\s(.+?)\.(?= |$)", drawing)
    return {(row, column): value for row, column, value in found}


def row(drawing, name):
    return {column: value for (one, column), value in cells(drawing).items() if one == name}


def event(text):
    """The test of a number that a text describes. A bare number stands for being equal to it."""
    given = next(reversed(numbers(text)), None)
    test = next((test for words, test in PROPERTIES.items() if re.search(words, text)), operator.eq)
    return lambda value: test(value, given)


def chance(outcomes, happens, out_of=None):
    """`out_of` is the pupil's own count of the outcomes."""
    outcomes = list(outcomes)
    return Fraction(sum(map(happens, outcomes)), out_of or len(outcomes))


def share(outcomes, *kinds):
    return chance(outcomes, lambda one: one in kinds)


def larger(first, second):
    """The option to choose from: the first, the second, neither."""
    return 0 if first > second else 1 if second > first else 2


def possibility(part, outcomes):
    words = {0: "It is impossible.", 1: "It is certain."}
    found = chance(outcomes, event(find("“(.+)”", part.text)))
    return part.options.index(words.get(found, "It is possible, but not certain."))


def verdict(part, probability):
    holds = event(find(r"is ((?:more|less) than \d+%)", part.text))(probability)
    return part.options.index("The claim is true" if holds else "The claim is false")
