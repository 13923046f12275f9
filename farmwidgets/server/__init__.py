"""The web server: standalone Voilà with our routes, and the same routes in a Jupyter Server."""
