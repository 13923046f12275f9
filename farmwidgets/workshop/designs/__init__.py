"""Boards that are painted, and the test of their fairness."""
