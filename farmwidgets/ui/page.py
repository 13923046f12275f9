"""The base of every page: it answers the browser's messages and tells it what changed."""

import base64
import logging
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any

from farmwidgets.core.errors import FarmError
from farmwidgets.i18n import LANGUAGES, say
from farmwidgets.ui import sync

Json = dict[str, Any]
LOCK = threading.RLock()  # one for all pages, since they share matches
log = logging.getLogger("farmwidgets")


class Page:
    """A message `{"do": "move", "args": {...}}` calls `on_move(...)`. Its arguments are a stranger's input."""

    view: str  # the module in static/views that draws it

    def __init__(self) -> None:
        self.lang = "en"
        self.send: Callable[[Json], None] = lambda message: None
        self._sent: Json | None = None
        self._serial = 0
        self._reply: Json | None = None

    def state(self) -> Json:
        raise NotImplementedError

    def receive(self, message: Json) -> None:
        with LOCK:
            reply = self._reply = {"ack": message.get("id")}
            try:
                getattr(self, f"on_{message['do']}")(**message.get("args", {}))
            except Exception as cause:
                reply["notice"] = self._explain(cause)
            self._reply = None
            if message.get("do") == "ping":
                self.send(reply | {"serial": self._serial})
            else:
                self.push(reply)

    def push(self, extra: Json | None = None) -> None:
        """Send what changed. While a message is being handled, its reply will carry it."""
        with LOCK:
            if self._reply is not None or (self._sent is None and extra is None):
                return
            state = sync.plain(self.state(), self.lang) | {"lang": self.lang}
            change = (
                {"state": state} if self._sent is None else {"patch": list(sync.patch(self._sent, state))}
            )
            if extra or change.get("patch"):
                self._sent = state
                self._serial += 1
                self.send(change | (extra or {}) | {"serial": self._serial})

    def reply(self, **fields: Any) -> None:
        """Add something to the answer to the message in hand."""
        if self._reply is not None:
            self._reply.update(fields)

    def download(self, name: str, content: str | bytes) -> None:
        if isinstance(content, str):
            self.reply(download={"name": name, "text": content})
        else:
            self.reply(download={"name": name, "base64": base64.b64encode(content).decode()})

    def on_hello(self, lang: str) -> None:
        self.lang = lang if lang in LANGUAGES else "en"
        self._sent = None

    def on_ping(self) -> None:
        """Answering is all that it asks."""

    def _explain(self, cause: Exception) -> str:
        if isinstance(cause, FarmError):
            return cause.text(self.lang)
        log.error("A page failed", exc_info=cause)
        return say("error.unexpected").text(self.lang)


class Job:
    """Slow work in a thread, so that the page stays responsive. `value` is the last thing that it yielded."""

    def __init__(self, page: Page, work: Iterator[Any]) -> None:
        self.value: Any = None
        self.running = True
        self.thread = threading.Thread(target=self._run, args=(page, work), daemon=True)
        self.thread.start()

    def stop(self) -> None:
        self.running = False

    def _run(self, page: Page, work: Iterator[Any]) -> None:
        shown, failure = 0.0, None
        try:
            for value in work:
                if not self.running:
                    return
                self.value = value
                if time.monotonic() - shown > 0.15:
                    page.push()
                    shown = time.monotonic()
        except Exception as cause:
            failure = {"notice": page._explain(cause)}
        self.running = False
        page.push(failure)


def uploaded(data: str) -> bytes:
    """A file that the browser sent."""
    return base64.b64decode(data)
