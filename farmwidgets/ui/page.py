"""The base of every page: a state to draw, and an `on_…` method for each message."""

import base64
from collections.abc import Mapping
from typing import Any

from farmwidgets.core.errors import FarmError
from farmwidgets.ui import messages
from farmwidgets.ui.link import Link


class Part:
    """A part of a page, with `on_…` methods of its own. The page passes it their messages."""


class Page:
    """The base class of every page. A page handles messages and returns its state, and its host carries both."""

    view: str  # what draws it; see static/hosts/views.js

    def __init__(self, link: Link) -> None:
        self.link = link

    @property
    def lang(self) -> str:
        return self.link.lang

    def state(self) -> Mapping[str, Any]:
        raise NotImplementedError

    def handler(self, action: object) -> messages.Handler:
        if (found := messages.handler_of(self, action)) is None:
            raise FarmError("room.not_allowed")
        return found

    def needs_engines(self, action: object, args: Any) -> bool:
        """Whether this message runs compiled code. The static site fetches that only then."""
        return False

    def close(self) -> None:
        """Lets go of what it holds."""

    def on_hello(self, lang: str) -> None:
        self.link.greet(lang)

    def on_ping(self) -> None:
        """Answering is all that it asks."""


def uploaded(data: str) -> bytes:
    """A file that the browser sent."""
    try:
        return base64.b64decode(data)
    except ValueError:
        raise FarmError("error.message", what="file") from None
