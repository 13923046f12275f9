"""Reads the number that a pupil has typed, and marks it."""
