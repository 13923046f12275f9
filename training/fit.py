"""Fits a net to batches of self-play, with Adam."""

import time
from pathlib import Path

import numpy as np

from farmwidgets.core.compiled import Array, Record, jit, records
from farmwidgets.core.net import FEATURES, NET, WEIGHTS

BATCH, MEMORY = 256, 120_000


@jit
def remember(net: Record, row: Array) -> None:
    """Write the features that the net has just been fed."""
    for feature in range(FEATURES):
        row[feature] = 0
    for k in range(net.active):
        row[net.index[k]] += net.amount[k]


def gradients(w: dict[str, Array], x: Array, target: Array, logistic: bool) -> tuple[dict[str, Array], float]:
    wide = np.maximum(x @ w["w1"], 0)
    narrow = np.maximum(wide @ w["w2"] + w["b2"], 0)
    out = narrow @ w["w3"]
    error = (1 / (1 + np.exp(-out)) if logistic else out) - target
    back = np.outer(error, w["w3"]) * (narrow > 0)
    slopes = {
        "w3": error @ narrow,
        "b2": back.sum(0),
        "w2": wide.T @ back,
        "w1": x.T @ (back @ w["w2"].T * (wide > 0)),
    }
    return slopes, float(np.sqrt(np.mean(error**2)))


def fit(
    self_play, rounds: int, path: Path, logistic: bool = False, rate: float = 1e-3, start: Path | None = None
) -> None:
    """`self_play(net, rng)` returns features, targets and a figure to watch."""
    rng, net = np.random.default_rng(0), records(NET)[0]
    w = {name: net[name] for name in WEIGHTS}
    for name, spread in {"w1": 0.05, "w2": 0.17, "b2": 0.0, "w3": 0.1}.items():
        w[name][...] = np.load(start)[name] if start else rng.normal(0, spread, WEIGHTS[name])
    mean, square = ({name: np.zeros_like(value) for name, value in w.items()} for _ in range(2))
    xs, ys = np.zeros((MEMORY, FEATURES), np.float32), np.zeros(MEMORY, np.float32)
    seen, steps, watched, began = 0, 0, [], time.time()
    for done in range(1, rounds + 1):
        x, y, figure = self_play(net, rng)
        slots = (seen + np.arange(len(y))) % MEMORY
        xs[slots], ys[slots], seen = x, y, seen + len(y)
        watched.append(figure)
        for _ in range(2 * len(y) // BATCH):
            batch = rng.integers(max(0, seen - min(MEMORY, 2000 + seen // 4)), seen, BATCH) % MEMORY
            slopes, loss = gradients(w, xs[batch], ys[batch], logistic)
            steps += 1
            pace = rate * min(steps / 200, 1) * (0.01 + 0.99 * (1 - done / rounds) ** 2)
            for name, slope in slopes.items():
                mean[name] += 0.1 * (slope - mean[name]) + 1e-12  # the constants keep clear of slow denormals
                square[name] += 0.002 * (slope**2 - square[name]) + 1e-12
                w[name] -= pace * mean[name] / (np.sqrt(square[name]) + 1e-2)
        if done % (rounds // 20) == 0:
            print(
                f"{path.name} round {done}: {np.nanmean(watched):.3f}, error {loss:.4f}, {time.time() - began:.0f} s",
                flush=True,
            )
            np.savez_compressed(path, **{name: value.astype(np.float16) for name, value in w.items()})
            watched.clear()
