"""The numba code: the engine again for speed, and the expert's value and search."""
