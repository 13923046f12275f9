"""The lessons of the course, for tests that need one."""

import pytest

from farmwidgets import assets
from farmwidgets.lessons.loading import notebooks
from farmwidgets.ui import sync

NAMES = notebooks.names(assets.notebooks())
PROJECT = 16  # it takes two periods, and has a shape of its own
each_taught_lesson = pytest.mark.parametrize("number", range(1, PROJECT))
each_lesson = pytest.mark.parametrize("number", range(1, len(NAMES) + 1))


def lesson(number):
    return notebooks.load(assets.notebooks(), NAMES[number - 1])


def screens(number, kind):
    return [step.screen for step in lesson(number).steps if isinstance(step.screen, kind)]


def screen_of(number, name):
    """The number of the screen with this id, or of the first of this kind, counted from 1."""
    steps = enumerate(lesson(number).steps, 1)
    return next(screen for screen, step in steps if name in (step.identity.id, step.screen.kind))


def seen(picture, **data):
    return sync.plain(picture.view(picture.start() | data), "en")
