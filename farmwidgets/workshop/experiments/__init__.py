"""Experiments that are built from menus, with no code."""
