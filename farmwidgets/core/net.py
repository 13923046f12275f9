"""A small neural network over a few active features: the learned value of both experts."""

from functools import cache
from pathlib import Path

import numpy as np

from farmwidgets.core.compiled import Array, Record, jit, records, struct

FEATURES, WIDE, NARROW = 640, 64, 32  # the sizes of the input and of the two hidden layers
ALWAYS_ON = 0  # the feature whose weights are the first layer's bias
WEIGHTS = {"w1": (FEATURES, WIDE), "w2": (WIDE, NARROW), "b2": (NARROW,), "w3": (NARROW,)}
NET = struct(
    **{name: ("f4", shape) for name, shape in WEIGHTS.items()},
    wide=("f4", WIDE),
    narrow=("f4", NARROW),
    index=("i4", FEATURES),  # the features that were fed
    amount=("f4", FEATURES),  # how much of each
    active="i4",  # how many were fed
)


@cache
def _stored(path: Path) -> Array:
    net = records(NET)
    with np.load(path) as weights:
        for name in WEIGHTS:
            net[name] = weights[name]
    return net


def load(path: Path) -> Record:
    """The net in this file. Each caller gets a copy, since a net holds its own working memory."""
    return _stored(path).copy()[0]


def blocks(*sizes: int) -> list[int]:
    """Where each block of features starts, for blocks of these sizes that follow ALWAYS_ON."""
    assert sum(sizes) < FEATURES
    return [1 + sum(sizes[:block]) for block in range(len(sizes))]


@jit
def feed(net: Record, feature: int, amount: float) -> None:
    """Add an amount of one feature to the input."""
    net.index[net.active] = feature
    net.amount[net.active] = amount
    net.active += 1


@jit
def clear(net: Record) -> None:
    """Start a new input."""
    net.active = 0
    feed(net, ALWAYS_ON, 1.0)


@jit
def output(net: Record) -> float:
    """The net's answer to the features fed since `clear`."""
    zero = np.float32(0)
    for unit in range(WIDE):
        net.wide[unit] = zero
    for fed in range(net.active):
        feature = np.uint32(net.index[fed])  # unsigned, which spares numba's check for a negative index
        amount = net.amount[fed]
        for unit in range(WIDE):
            net.wide[unit] += amount * net.w1[feature, unit]
    for unit in range(NARROW):
        net.narrow[unit] = net.b2[unit]
    for source in range(WIDE):
        amount = max(net.wide[source], zero)
        for unit in range(NARROW):
            net.narrow[unit] += amount * net.w2[source, unit]
    total = zero
    for unit in range(NARROW):
        total += max(net.narrow[unit], zero) * net.w3[unit]
    return float(total)
