"""The texts and images that a lesson is written with, and the checks of an author's arguments."""
