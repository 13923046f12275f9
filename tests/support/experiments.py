"""Random experiments, and their exact answers by listing every face and counter, with no code of the workshop's."""

import math
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from itertools import permutations, product

from farmwidgets.core.errors import FarmError
from farmwidgets.workshop.experiments import editing, model, questions

LABELS = ["1", "2", "3", "6", "-2", "3/2", "0", "red", "hearts", "ace", "it's <b>"]
COURT = {1: "ace", 11: "jack", 12: "queen", 13: "king"}


def _device(rng):
    kind = rng.choice(["die", "coin", "spinner", "bag", "deck", "number"])
    changes = {
        "draws": rng.randint(1, 3),
        "replace": kind in ("die", "coin", "spinner") or rng.random() < 0.4,
    }
    if kind == "deck":
        suits = rng.choice([["hearts"], ["hearts", "spades"], ["hearts", "diamonds"]])
        return editing.new_device(kind, suits=suits, ranks=sorted(rng.sample([1, 2, 3, 13], 2)), **changes)
    if kind == "number":
        return editing.new_device(kind, low=rng.randint(-1, 1), high=rng.randint(2, 4), **changes)
    pool = LABELS[: rng.choice([7, len(LABELS)])]
    count = 2 if kind == "coin" else rng.randint(1, 4)
    pieces = [{"label": rng.choice(pool), "weight": rng.randint(1, 2)} for _ in range(count)]
    return editing.new_device(kind, pieces=pieces, **changes)


def _clause(rng, experiment, role):
    clause = {}
    for key, options in questions.menus(experiment, role, clause):
        clause[key] = rng.choice(options or ["1", "2", "3", "4", "-1", "3/2"])
    return clause


def random_experiment(rng, with_until=False):
    """It has few enough rolls for `listed_law`."""
    while True:
        with suppress(FarmError):
            experiment = editing.new_experiment(*(_device(rng) for _ in range(rng.randint(1, 3))))
            experiment["is_event"] = rng.random() < 0.6
            counts = [with_until * rng.randint(1, 2), rng.randint(1, 3), rng.choice([0, 0, 1, 2])]
            for role, count in zip(model.ROLES, counts, strict=True):
                experiment[role] = [_clause(rng, experiment, role) for _ in range(count)]
            if math.prod(len(_things(one)) ** one["draws"] for one in experiment["devices"]) <= (
                30 if with_until else 1500
            ):
                return editing.settled(experiment)


def _number(label):
    try:
        return Fraction(label)
    except ValueError:
        return None


def _things(device):
    """Each equally likely thing, as its label, its number and the names that it answers to."""
    if device["kind"] == "deck":
        colours = {"hearts": "red", "diamonds": "red", "clubs": "black", "spades": "black"}
        cards = product(device["suits"], device["ranks"])
        return [
            (f"{rank}\t{suit}", rank, {suit, colours[suit], COURT.get(rank, str(rank))})
            for suit, rank in cards
        ]
    if device["kind"] == "number":
        labels = [str(n) for n in range(device["low"], device["high"] + 1)]
    else:
        labels = [piece["label"] for piece in device["pieces"] for _ in range(piece["weight"])]
    return [(label, _number(label), {label}) for label in labels]


def _value(clause, roll, experiment):
    """`roll` pairs each thing with the index of its device."""
    what, label = clause["what"], clause.get("label")
    numeric = [all(number is not None for _, number, _ in _things(one)) for one in experiment["devices"]]
    if "draw" in clause:
        device, (text, number, names) = roll[clause["draw"] - 1]
        if what == "gap":
            return number - roll[clause["other"] - 1][1][1]
        if label is not None:
            return label in names
        is_card = experiment["devices"][device]["kind"] == "deck"
        return number if what == "value" or (numeric[device] and not is_card) else text
    seen = [(device, thing) for device, thing in roll if clause.get("of", 0) in (0, device + 1)]
    numbers = [number for device, (_, number, _) in seen if numeric[device]]
    matches = [label in names for _, (_, _, names) in seen]
    distinct = len({text if number is None else number for _, (text, number, _) in seen})
    return {
        "sum": lambda: sum(numbers),
        "product": lambda: math.prod(numbers),
        "largest": lambda: max(numbers),
        "smallest": lambda: min(numbers),
        "difference": lambda: max(numbers) - min(numbers),
        "count": lambda: sum(matches),
        "some": lambda: any(matches),
        "every": lambda: all(matches),
        "distinct": lambda: distinct,
        "alike": lambda: distinct == 1,
        "different": lambda: distinct == len(seen),
        "draws": lambda: len(seen),
    }[what]()


def _is_true(clause, roll, experiment):
    value, number = _value(clause, roll, experiment), Fraction(clause.get("number", 1))
    if "test" in clause:
        half = Fraction(value) / 2
        value = {
            "is": value == number,
            "more": value > number,
            "less": value < number,
            "at_least": not value < number,
            "at_most": not value > number,
            "even": half.denominator == 1,
            "odd": half.denominator == 2,
            "multiple": (value / number).denominator == 1,
        }[clause["test"]]
    return value != clause["is_not"]


def _holds(clauses, roll, experiment):
    earlier, present = False, True
    for place, clause in enumerate(clauses):
        if place and clause["join"] == "or":
            earlier, present = earlier or present, True
        present = present and _is_true(clause, roll, experiment)
    return earlier or present


def _rounds(experiment, left):
    """Yield each equally likely round of draws, with what it leaves in each device."""
    each = [
        product(range(len(things)), repeat=one["draws"])
        if one["replace"]
        else permutations(range(len(things)), one["draws"])
        for one, things in zip(experiment["devices"], left, strict=True)
    ]
    for picks in product(*each):
        drawn = [(device, left[device][place]) for device, places in enumerate(picks) for place in places]
        yield (
            drawn,
            [
                [thing for place, thing in enumerate(things) if one["replace"] or place not in places]
                for one, things, places in zip(experiment["devices"], left, picks, strict=True)
            ],
        )


def listed_law(experiment, rounds=1):
    """Return the probability of each value within so many rounds, before "given that" divides it, and of going on."""
    chances, going = Counter(), [([], [_things(one) for one in experiment["devices"]], Fraction(1))]
    for _ in range(rounds):
        earlier, going = going, []
        for start, left, chance in earlier:
            following = [*_rounds(experiment, left)]
            for drawn, rest in following:
                roll, share = start + drawn, chance / len(following)
                if not _holds(experiment["until"], roll, experiment):
                    going.append((roll, rest, share))
                elif _holds(experiment["given"], roll, experiment):
                    question, is_event = experiment["question"], experiment["is_event"]
                    chances[
                        _holds(question, roll, experiment)
                        if is_event
                        else _value(question[0], roll, experiment)
                    ] += share
    return chances, sum(chance for *_, chance in going)
