"""A second way to answer every exam question, from nothing but the English that a pupil reads.

A solver is a generator. It yields its answer to each part in turn, and is sent back what the pupil wrote, which may
hold a slip. It works its later answers from those, as a pupil does. By the kind of part, an answer is:

- number, fraction, scale, show: a Fraction or a whole number. A `float` stands for a number that has no exact fraction.
- choice, decision: the index of the option.
- list: a set of texts, such as {"H3", "T3"} or {"12", "15"}.
- fill: the values of the empty cells, in the order of the description.
- tree: a dictionary from each path, such as ("A",) or ("A", "not B"), to the probability of its last branch.
- sentence: None.
"""

import pkgutil
from importlib import import_module
from typing import NamedTuple

SOLVERS = {}


class ReadPart(NamedTuple):
    kind: str
    text: str
    options: list[str]  # or the labels for the branches of a tree
    drawing: str  # the description of the diagram to fill in


class Paper(NamedTuple):
    story: str
    drawings: list[str]  # their descriptions
    parts: list[ReadPart]


def paper_of(problem):
    def read(part):
        options = part.labels if part.kind == "tree" else part.form().get("options", [])
        described = part.drawing.description.plain("en") if part.drawing else ""
        return ReadPart(part.kind, part.text.plain("en"), [one.plain("en") for one in options], described)

    described = [one.description.plain("en") for one in problem.drawings]
    return Paper(problem.text.plain("en"), described, [*map(read, problem.parts)])


def solves(id):
    def register(solver):
        SOLVERS[id] = solver
        return solver

    return register


for _module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
