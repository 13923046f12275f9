"""Finds, runs and checks the notebooks that build lessons."""
