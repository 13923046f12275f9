"""Odds, simulation, comparison, hints and reviews, for any game."""
