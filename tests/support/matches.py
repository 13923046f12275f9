"""Whole games that robots have played."""

import farmwidgets as fw
from farmwidgets.analysis.simulation import lineup

RIVALS = {"ferme": [], "chiyawa": ["expert"]}


def replayed(players, number):
    """One of a lineup's compiled games, as a match."""
    match = fw.new(players.layout.game, len(players.strategies), seed=0, layout=players.layout)
    for move in players.compiled_moves(number):
        match.play(move)
    return match


def played(game, strategy, count, layout=None):
    players = lineup(game, [strategy, *RIVALS[game]], 1, layout)
    return [replayed(players, number) for number in range(count)]
