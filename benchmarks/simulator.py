"""Moves a second on one core, beside the readable engine and OpenSpiel: python benchmarks/simulator.py"""

import resource
import time

import pyspiel

import farmwidgets as fw
from farmwidgets.analysis.simulation import lineup


def readable(game, players):
    games, began = lineup(game, players, 0, None), time.perf_counter()
    return sum(len(games.read_out(n).moves) for n in range(200)) / (time.perf_counter() - began)


def open_spiel(name, games):
    """Random bots and chance wholly in C++. The games are counted apart, since counting them takes Python."""
    game = pyspiel.load_game(name)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    states, began = [game.new_initial_state() for _ in range(games)], time.perf_counter()
    for seed, state in enumerate(states):
        pyspiel.evaluate_bots(state, bots, seed)
    seconds = time.perf_counter() - began
    return sum(len(state.history()) for state in states) / seconds


def main():
    long_pig = "pig(winscore=100000,horizon=100000)"  # so long that the calls from Python are of no account
    for name, games in ("pig", 20_000), (long_pig, 20), ("backgammon", 200):
        print(f"OpenSpiel {name}: {open_spiel(name, games) / 1e6:.2f} million moves/s")
    for game, seats, games in ("ferme", 1, 500_000), ("chiyawa", 2, 30_000):
        for name in ("random", "greedy"):
            results, slow = (
                fw.simulate(game, [name] * seats, games, workers=1),
                readable(game, [name] * seats),
            )
            speed = results.moves / results.seconds
            print(
                f"{game} {name}: {speed / 1e6:.1f} million moves/s, {games / results.seconds:,.0f} games/s, "
                f"{speed / slow:.0f} × readable ({slow:,.0f})"
            )
    for games in 10**6, 10**7:
        seconds = fw.simulate("ferme", "random", games).seconds
        print(
            f"{games:,} games on all cores: {seconds:.2f} s, "
            f"peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1000} MB"
        )


if __name__ == "__main__":
    main()
