"""Self-play and fitting, on a small scale. Nets are written only under `tmp_path`."""

import numpy as np
import pytest

from farmwidgets.core import net as nets
from training import chiyawa, ferme
from training.fit import fit, gradients


def forecasts(net, features, logistic=False):
    """The compiled net's answers, for each row of features."""
    answers = []
    for row in features:
        net["active"] = 0
        for feature in np.flatnonzero(row):
            nets.feed(net, feature, float(row[feature]))
        answers.append(nets.output(net))
    return 1 / (1 + np.exp(-np.array(answers))) if logistic else np.array(answers)


def unexplained(found, targets):
    """The share of the targets' variance that the forecasts miss."""
    return np.mean((found - targets) ** 2) / np.var(targets)


GAMES = {
    "ferme": (ferme.self_play(lambda rng: ferme.CLASSIC), ferme.FOLDER / "classic.npz", False),
    "chiyawa": (chiyawa.self_play, chiyawa.PATH, True),
}


@pytest.mark.parametrize("logistic", [False, True])
def test_gradients_are_the_slopes_of_the_loss(logistic):
    rng = np.random.default_rng(0)
    weights = {name: rng.normal(0, 0.1, shape) for name, shape in nets.WEIGHTS.items()}
    features, targets = rng.random((8, nets.FEATURES)), rng.random(8)

    def loss(weights):
        wide = np.maximum(features @ weights["w1"], 0)
        output = np.maximum(wide @ weights["w2"] + weights["b2"], 0) @ weights["w3"]
        return np.sum(np.logaddexp(0, output) - targets * output if logistic else (output - targets) ** 2 / 2)

    slopes, _ = gradients(weights, features, targets, logistic)
    for name, shape in nets.WEIGHTS.items():
        nudge = rng.normal(0, 1e-8, shape)
        change = loss(weights | {name: weights[name] + nudge}) - loss(weights)
        assert change == pytest.approx(np.sum(slopes[name] * nudge), rel=1e-3)


@pytest.mark.parametrize("game", GAMES)
def test_self_play_gives_the_targets_that_the_shipped_net_learned(game):
    self_play, path, logistic = GAMES[game]
    net = nets.load(path)
    features, targets, _ = self_play(net, np.random.default_rng(0))
    assert unexplained(forecasts(net, features, logistic), targets) < 0.1


def test_self_play_takes_random_sheets():
    net = nets.load(ferme.FOLDER / "general.npz")
    features, targets, _ = ferme.self_play(ferme.any_sheet)(net, np.random.default_rng(0))
    assert unexplained(forecasts(net, features), targets) < 0.1


@pytest.mark.parametrize("game", GAMES)
def test_fitting_learns_a_round_of_self_play_and_saves_it(game, tmp_path):
    self_play, path, logistic = GAMES[game]
    played = self_play(nets.load(path), np.random.default_rng(0))
    fit(lambda net, rng: played, 19, tmp_path / "net.npz", logistic, rate=3e-3)
    features, targets, _ = played
    assert unexplained(forecasts(nets.load(tmp_path / "net.npz"), features, logistic), targets) < 0.2


def test_a_new_net_plays_better_after_a_little_training(tmp_path):
    self_play, scores = ferme.self_play(lambda rng: ferme.CLASSIC), []

    def watched(net, rng):
        features, targets, score = self_play(net, rng)
        scores.append(score)
        return features, targets, score

    fit(watched, 15, tmp_path / "net.npz", rate=3e-3)
    assert np.mean(scores[-5:]) > scores[0] + 12
