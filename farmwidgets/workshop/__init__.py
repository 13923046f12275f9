"""The mathematics of the two workshop tools. Their screens are in `lessons/pictures/`."""
