"""A pupil's work on a lesson: its stored form, its results and its migrations."""
