"""A built experiment as JSON, and its limits. docs/contributor/formats.md describes it."""

from typing import Literal, NotRequired, TypedDict

VERSION = 1
MOST_DEVICES = 8
MOST_PIECES = 24  # faces, sectors or colours of one device
MOST_WEIGHT = 100  # of one of them
MOST_NUMBERS = 1000  # that a random number can take
MOST_DRAWS = 100  # in one round, from all the devices together
MOST_DRAWS_UNTIL = 20_000  # in a trial that goes on until something happens
MOST_CLAUSES = 6  # in one condition
MOST_FACTORS = 10  # of a product
MOST_LABEL, MOST_NAME = 20, 60  # letters
LARGEST = 10**6  # of a number on a device
LARGEST_COMPARED = 10**12

DeviceKind = Literal["die", "coin", "spinner", "bag", "deck", "number"]
Role = Literal["question", "given", "until"]
ROLES: tuple[Role, ...] = ("until", "question", "given")


class Piece(TypedDict):
    """A face, a sector, or all the counters of one colour."""

    label: str
    weight: int


class BuiltDevice(TypedDict):
    kind: DeviceKind
    draws: int
    replace: bool
    hidden: bool
    pieces: NotRequired[list[Piece]]
    suits: NotRequired[list[str]]  # of a deck
    ranks: NotRequired[list[int]]
    low: NotRequired[int]  # of a random number
    high: NotRequired[int]


class Clause(TypedDict):
    """One statement about a trial, or the number that is measured. `questions.menus` says which keys it needs."""

    what: str
    join: NotRequired[str]  # "and" or "or", between it and the clause before
    is_not: NotRequired[bool]
    of: NotRequired[int]  # a device's number, or 0 for all of them
    draw: NotRequired[int]  # a draw's number, or 0 for the last
    other: NotRequired[int]  # the draw that is subtracted
    label: NotRequired[str]
    test: NotRequired[str]
    number: NotRequired[str]


class BuiltExperiment(TypedDict):
    version: int
    name: str
    devices: list[BuiltDevice]
    until: list[Clause]  # with none, a trial is one round of draws
    is_event: bool
    question: list[Clause]  # an event, or else one measure
    given: list[Clause]


def one_round(experiment: BuiltExperiment) -> list[int]:
    """Return the index of the device of each draw."""
    return [index for index, device in enumerate(experiment["devices"]) for _ in range(device["draws"])]


def has_hidden(experiment: BuiltExperiment) -> bool:
    return any(device["hidden"] for device in experiment["devices"])


def alternatives(clauses: list[Clause]) -> list[list[Clause]]:
    """Split a condition at each "or", since "and" binds more tightly."""
    groups: list[list[Clause]] = []
    for clause in clauses:
        if not groups or clause["join"] == "or":
            groups.append([])
        groups[-1].append(clause)
    return groups
