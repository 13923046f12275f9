"""The game screen, the coach's panel, the lab and the projector. It is not `play`, which is a function."""
