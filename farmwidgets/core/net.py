"""A small neural network over a few active features: the learned value of both experts."""

from functools import cache
from pathlib import Path

import numpy as np

from farmwidgets.core.compiled import Array, Record, jit, records, struct

FEATURES, WIDE, NARROW = 640, 64, 32
WEIGHTS = {"w1": (FEATURES, WIDE), "w2": (WIDE, NARROW), "b2": (NARROW,), "w3": (NARROW,)}
NET = struct(
    **{name: ("f4", shape) for name, shape in WEIGHTS.items()},
    wide=("f4", WIDE),
    narrow=("f4", NARROW),
    index=("i4", FEATURES),
    amount=("f4", FEATURES),
    active="i4",
)


@cache
def _stored(path: Path) -> Array:
    net = records(NET)
    with np.load(path) as weights:
        for name in WEIGHTS:
            net[name] = weights[name]
    return net


def load(path: Path) -> Record:
    """A copy for each caller, since a net holds its own working memory."""
    return _stored(path).copy()[0]


def blocks(*sizes: int) -> list[int]:
    """Where each block of features starts. Feature 0 is always on."""
    assert sum(sizes) < FEATURES
    return [1 + sum(sizes[:block]) for block in range(len(sizes))]


@jit
def feed(net: Record, feature: int, amount: float) -> None:
    net.index[net.active] = feature
    net.amount[net.active] = amount
    net.active += 1


@jit
def clear(net: Record) -> None:
    net.active = 0
    feed(net, 0, 1.0)


@jit
def output(net: Record) -> float:
    zero = np.float32(0)
    for j in range(WIDE):
        net.wide[j] = zero
    for k in range(net.active):
        row, amount = np.uint32(net.index[k]), net.amount[k]
        for j in range(WIDE):
            net.wide[j] += amount * net.w1[row, j]
    for j in range(NARROW):
        net.narrow[j] = net.b2[j]
    for i in range(WIDE):
        amount = max(net.wide[i], zero)
        for j in range(NARROW):
            net.narrow[j] += amount * net.w2[i, j]
    total = zero
    for j in range(NARROW):
        total += max(net.narrow[j], zero) * net.w3[j]
    return float(total)
