"""What every game shares: the state interface, dice, the match and its saved form."""
