"""The parts that a lesson is written with. See docs/author/writing-a-lesson.md."""

from farmwidgets.answers.marking import mark
from farmwidgets.lessons import drawings, pictures
from farmwidgets.lessons.devices import coin, deck, die, spinner, urn
from farmwidgets.lessons.lesson import Lesson
from farmwidgets.lessons.practice.problem import Problem
from farmwidgets.lessons.screens.challenge import position
from farmwidgets.lessons.trials import Experiment, chance, distribution, mean, sample
from farmwidgets.lessons.writing.solutions import Misconception

__all__ = [
    "Experiment",
    "Lesson",
    "Misconception",
    "Problem",
    "chance",
    "coin",
    "deck",
    "die",
    "distribution",
    "drawings",
    "mark",
    "mean",
    "pictures",
    "position",
    "sample",
    "spinner",
    "urn",
]
