"""The parts that a lesson is written with. See docs/writing-a-lesson.md."""

from farmwidgets.lessons import pictures
from farmwidgets.lessons.challenge import position
from farmwidgets.lessons.experiment import Experiment, chance, mean
from farmwidgets.lessons.lesson import Lesson
from farmwidgets.lessons.marking import mark

__all__ = ["Experiment", "Lesson", "chance", "mark", "mean", "pictures", "position"]
