"""Runs in Pyodide. Opens each game and lesson as a browser would, and gives back their first screens.

If a lesson fails, it gives back that lesson's name, its cell and the cause instead.
"""

import json
import sysconfig
import traceback
from pathlib import Path
from typing import Any
from zipfile import ZipFile

MATCH_ID = "id-of-the-match"  # static/site/first_screen.js puts an id of its own here


def _opened(name: str) -> Any:
    """A game is shown before its cards are dealt, since each visit has its own deal."""
    from farmwidgets import games
    from farmwidgets.core.match import Match
    from farmwidgets.site import pages
    from farmwidgets.ui.link import Link
    from farmwidgets.ui.scheduler import Stepper

    if name not in games.GAMES:
        return pages.make(Link(Stepper()), name, "", "")
    page = pages.game_page(Link(Stepper()), name, MATCH_ID)
    undealt = Match(page.match.layout, page.match.players, 0, id=MATCH_ID)
    undealt.revision, undealt.is_seed_chosen = page.match.revision, False
    page.show(undealt)
    page.open_afresh()
    return page


def _first_screen(name: str) -> dict[str, Any]:
    from farmwidgets.i18n import LANGUAGES
    from farmwidgets.ui import sync

    page, states = _opened(name), {}
    for lang in LANGUAGES:
        page.link.greet(lang)
        states[lang] = sync.plain(page.state(), lang) | {"lang": lang}
    return {"view": page.view, "states": states}


def findings() -> dict[str, Any]:
    from farmwidgets import assets, games
    from farmwidgets.lessons.loading import notebooks
    from farmwidgets.site import host

    host.set_environment("")
    screens = {}
    for name in [*games.GAMES, *notebooks.names(assets.notebooks())]:
        try:
            screen = _first_screen(name)
            if screen == _first_screen(name):  # a screen that is drawn at random cannot be built ahead
                screens[name] = screen
        except BaseException as cause:
            places = [frame.filename for frame in traceback.extract_tb(cause.__traceback__)]
            cells = [
                int(place.removeprefix(notebooks.CELL))
                for place in places
                if place.startswith(notebooks.CELL)
            ]
            return {"fault": [name, next(iter(cells), 1), f"{type(cause).__name__}: {cause}"]}
    return {"screens": screens}


ZipFile("/input.zip").extractall(sysconfig.get_path("purelib"))
Path("/output").write_text(json.dumps(findings()))
