"""The course's families of questions, a module for each lesson. docs/teacher/practice.md lists them.

A hand-in names its questions by family, level and seed. So a family that has been released must go on drawing the same
numbers, and tests/stored/questions.json holds it to that.
"""

import pkgutil
from functools import cache
from importlib import import_module

from farmwidgets.lessons.practice.family import Family


@cache
def course() -> dict[str, Family]:
    """By id."""
    modules = [import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__)]
    return {one.id: one for module in modules for one in vars(module).values() if isinstance(one, Family)}
