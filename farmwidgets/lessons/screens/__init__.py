"""One module for each kind of screen. docs/contributor/screens.md says how to add a kind."""
