"""The widget that carries a page."""

import os
from typing import Any
from urllib.parse import parse_qs

import anywidget
import traitlets

from farmwidgets import assets
from farmwidgets.ui.page import Page


class PageWidget(anywidget.AnyWidget):
    # Only a loader: anywidget sends this text again for every widget, and the browser caches the rest.
    _esm = (assets.STATIC / "hosts/loader.js").read_text(encoding="utf-8")
    _assets = traitlets.Unicode().tag(sync=True)
    _screen = traitlets.Unicode().tag(sync=True)

    def __init__(self, page: Page) -> None:
        super().__init__(_assets=assets.url(), _screen=page.view)
        self._page = page
        page.send = self.send
        self.on_msg(self._receive)

    def _receive(self, widget: Any, message: Any, buffers: Any) -> None:
        if isinstance(message, dict):
            self._page.receive(message)

    def __repr__(self) -> str:
        return f"<farmwidgets {type(self).__name__}>"


def query(name: str) -> str:
    """A parameter of the page's address under Voilà, or ""."""
    return parse_qs(os.environ.get("QUERY_STRING", "")).get(name, [""])[0]
