"""Fits a net to batches of self-play, with Adam."""

import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from farmwidgets.core.compiled import Array, Record, jit, records
from farmwidgets.core.net import FEATURES, NET, WEIGHTS

BATCH = 256  # positions in one step
MEMORY = 120_000  # positions kept
REPLAYS = 2  # how often a position is drawn, on average
WARM_UP = 200  # steps before the full rate
REPORTS = 20  # how often in a run the net is saved
SPREADS = {"w1": 0.05, "w2": 0.17, "b2": 0.0, "w3": 0.1}  # of the random weights that a new net starts with

Weights = dict[str, Array]
# Plays some games by a net. Returns their positions' features, their targets, and a figure to watch.
SelfPlay = Callable[[Record, np.random.Generator], tuple[Array, Array, float]]


@jit
def remember(net: Record, row: Array) -> None:
    """Write the features that the net has just been fed."""
    for feature in range(FEATURES):
        row[feature] = 0
    for fed in range(net.active):
        row[net.index[fed]] += net.amount[fed]


def gradients(weights: Weights, features: Array, targets: Array, logistic: bool) -> tuple[Weights, float]:
    """The slope of the loss for each weight, and the root mean square error.

    The loss is half the squared error, or if `logistic` the cross-entropy, summed over the positions.
    """
    wide = np.maximum(features @ weights["w1"], 0)
    narrow = np.maximum(wide @ weights["w2"] + weights["b2"], 0)
    output = narrow @ weights["w3"]
    forecast = 1 / (1 + np.exp(-output)) if logistic else output
    error = forecast - targets
    narrow_error = np.where(narrow > 0, np.outer(error, weights["w3"]), 0)
    wide_error = np.where(wide > 0, narrow_error @ weights["w2"].T, 0)
    slopes = {
        "w3": error @ narrow,
        "b2": narrow_error.sum(axis=0),
        "w2": wide.T @ narrow_error,
        "w1": features.T @ wide_error,
    }
    return slopes, float(np.sqrt(np.mean(error**2)))


def fit(
    self_play: SelfPlay,
    rounds: int,
    path: Path,
    logistic: bool = False,
    rate: float = 1e-3,
    start: Path | None = None,
) -> None:
    """Train a new net, or the one in `start`, for some rounds of self-play. It is saved to `path`."""
    rng, net = np.random.default_rng(0), records(NET)[0]
    weights = {name: net[name] for name in WEIGHTS}  # views, so that self-play uses the latest weights
    for name, spread in SPREADS.items():
        weights[name][...] = np.load(start)[name] if start else rng.normal(0, spread, WEIGHTS[name])
    mean = {name: np.zeros_like(value) for name, value in weights.items()}
    square = {name: np.zeros_like(value) for name, value in weights.items()}
    kept_features = np.zeros((MEMORY, FEATURES), np.float32)
    kept_targets = np.zeros(MEMORY, np.float32)
    seen = steps = 0
    watched, began = [], time.time()
    loss = np.nan  # until the first step
    for done in range(1, rounds + 1):
        features, targets, figure = self_play(net, rng)
        slots = (seen + np.arange(len(targets))) % MEMORY
        kept_features[slots] = features
        kept_targets[slots] = targets
        seen += len(targets)
        watched.append(figure)
        recent = min(MEMORY, 2000 + seen // 4)  # older positions come from weaker play
        decay = 0.01 + 0.99 * (1 - done / rounds) ** 2
        for _ in range(REPLAYS * len(targets) // BATCH):
            batch = rng.integers(max(0, seen - recent), seen, BATCH) % MEMORY
            slopes, loss = gradients(weights, kept_features[batch], kept_targets[batch], logistic)
            steps += 1
            pace = rate * min(steps / WARM_UP, 1) * decay
            for name, slope in slopes.items():
                mean[name] += 0.1 * (slope - mean[name]) + 1e-12  # the constants keep clear of slow denormals
                square[name] += 0.002 * (slope**2 - square[name]) + 1e-12
                weights[name] -= pace * mean[name] / (np.sqrt(square[name]) + 1e-2)
        if done % max(rounds // REPORTS, 1) == 0 or done == rounds:
            seconds = time.time() - began
            print(
                f"{path.name} round {done}: {np.nanmean(watched):.3f}, error {loss:.4f}, {seconds:.0f} s",
                flush=True,
            )
            np.savez_compressed(path, **{name: value.astype(np.float16) for name, value in weights.items()})
            watched.clear()
