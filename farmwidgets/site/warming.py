"""Does the work that every page would repeat, before the browser takes its snapshot of Python's memory."""

from contextlib import suppress
from importlib import import_module

from farmwidgets.i18n import LANGUAGES, catalogue, decimal_mark

# The lessons' files are not downloaded for a game.
MODULES = (
    "farmwidgets.site.host",
    "farmwidgets.lessons.loading.notebooks",
    "farmwidgets.lessons.pages.lesson_page",
    "icepool",
)


def warm_up() -> None:
    for name in MODULES:
        with suppress(ImportError):
            import_module(name)
    for lang in LANGUAGES:
        catalogue(lang)
        decimal_mark(lang)
