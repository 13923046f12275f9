"""Carries one page in a browser's Web Worker. `static/site/worker.js` is the other end."""

import json
import os
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from farmwidgets import assets
from farmwidgets.core.errors import FarmError
from farmwidgets.i18n import LANGUAGES
from farmwidgets.playing.address import QUERY_VARIABLE
from farmwidgets.site import later_stdlib, pages
from farmwidgets.ui.link import Link
from farmwidgets.ui.scheduler import Stepper

LAYOUTS = Path(__file__).with_name("layouts")  # those given to `--layout`
READING_A_FILE = ("layout", "open")  # the library that decodes a file comes with the engines

later_stdlib.install()


def has_engines() -> bool:
    """NumPy and the compiled code are a later download, since a game can begin without them."""
    return "numpy" in sys.modules or find_spec("numpy") is not None


def set_environment(query: str) -> None:
    """Give pages the address's query and the site's layouts, in the variables that Voilà's pages read."""
    os.environ[QUERY_VARIABLE] = query
    os.environ[assets.LAYOUTS_VARIABLE] = os.pathsep.join(map(str, sorted(LAYOUTS.glob("*"))))


class Host:
    def __init__(self, send: Callable[[str], Any]) -> None:
        self._stepper = Stepper()
        self._link = Link(self._stepper, lambda message: send(json.dumps(message)))
        self._held: list[dict[str, Any]] = []  # until the engines have come

    def open(self, name: str, query: str, pupil: str = "", match_id: str = "") -> str:
        """Returns, as JSON, the page's `view` or its `fault` by language."""
        set_environment(query)
        try:
            self._link.page = self._page = pages.make(self._link, name, pupil, match_id)
        except FarmError as fault:
            return json.dumps({"fault": {lang: fault.text(lang) for lang in LANGUAGES}})
        return json.dumps({"view": self._page.view})

    def _lacks_engines(self, action: object, args: object) -> bool:
        return (action in READING_A_FILE or self._page.needs_engines(action, args)) and not has_engines()

    def receive(self, text: str) -> None:
        message = json.loads(text)
        if self._lacks_engines(message.get("do"), message.get("args")):
            self._held.append(message)
        else:
            self._link.receive(message)

    def step(self) -> str:
        """A little of what is to be done. Returns what is left: "work", "engines" to wait for, or "nothing"."""
        if self._held and not has_engines():
            return "engines"
        while self._held:
            self._link.receive(self._held.pop(0))
        return "work" if self._stepper.step() else "nothing"
