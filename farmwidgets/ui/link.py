"""One browser's link to a page: it hands over messages, and sends back what changed."""

import base64
import logging
import math
import time
from collections import OrderedDict
from collections.abc import Callable, Iterator, Mapping
from typing import Any, Protocol, Unpack

from farmwidgets.core.errors import FarmError
from farmwidgets.i18n import ADDED, ENGLISH, LANGUAGES, say
from farmwidgets.ui import messages, sync
from farmwidgets.ui.scheduler import LOCK, Job, Pause, Scheduler, T
from farmwidgets.ui.states import Json, Reply

FRAME_SECONDS = 0.15  # between two showings of a job's progress
MOST_REMEMBERED = 20_000  # messages; far more than a school sends while one tablet reconnects
log = logging.getLogger("farmwidgets")
# The ids of the outbox messages that were handled. A message may be sent again over a new link.
_handled: OrderedDict[str, None] = OrderedDict()


class Served(Protocol):
    def state(self) -> Mapping[str, Any]: ...

    def handler(self, action: object) -> messages.Handler: ...

    def close(self) -> None: ...


class Link:
    """A host makes one, gives it to a page, and sets `page`. A page within a page shares it."""

    page: Served

    def __init__(self, scheduler: Scheduler, send: Callable[[Json], None] = lambda message: None) -> None:
        self.scheduler, self.send = scheduler, send
        self.lang = ENGLISH
        self.age = 0.0  # how many seconds the message in hand has waited in the browser's outbox
        self._sent: Json | None = None
        self._serial = 0
        self._reply: Json | None = None
        self._jobs: list[Job] = []

    def receive(self, message: Json) -> None:
        with LOCK:
            reply = self._reply = {"ack": message.get("id")}
            try:
                self._deliver(message)
            except Exception as cause:
                reply["notice"] = self._explain(cause)
                if "age" in message and isinstance(cause, FarmError) and cause.key == "store.unwritable":
                    reply["retry"] = True
            self._reply = None
            if message.get("do") == "ping":
                self.send(reply | {"serial": self._serial})
            else:
                self.push(reply)

    def _deliver(self, message: Json) -> None:
        """Hand a message to the page. One from the outbox has an `age`, and is handled once however often it comes."""
        id, age = str(message.get("id"))[:40], message.get("age")
        if age is not None and id in _handled:
            return
        if age is not None and not (isinstance(age, int | float) and 0 <= age < math.inf):
            raise FarmError("error.message", what="age")
        self.age = age or 0.0
        messages.deliver(self.page.handler(message.get("do")), message.get("args", {}))
        if age is not None:
            _handled[id] = None
            if len(_handled) > MOST_REMEMBERED:
                _handled.popitem(last=False)

    def greet(self, lang: str) -> None:
        """The browser gets the whole state again."""
        self.lang = lang if lang in LANGUAGES else ENGLISH
        self._sent = None

    def push(self, extra: Json | None = None) -> None:
        """Send what changed. While a message is being handled, its reply will carry it."""
        with LOCK:
            if self._reply is not None or (self._sent is None and extra is None):
                return
            try:
                state = sync.plain(self.page.state(), self.lang) | {"lang": self.lang}
            except Exception as cause:
                notice = self._explain(cause)
                if self._sent is not None:  # the browser keeps what it has, and gets its answer
                    self.send((extra or {}) | {"notice": notice, "serial": self._serial})
                return
            change: Json
            if self._sent is None:
                change = {"state": state, "texts": ADDED}
            else:
                change = {"patch": list(sync.patch(self._sent, state))}
            if extra or change.get("patch"):
                self._sent = state
                self._serial += 1
                self.send(change | (extra or {}) | {"serial": self._serial})

    def reply(self, **fields: Unpack[Reply]) -> None:
        """Add something to the answer to the message in hand."""
        if self._reply is not None:
            self._reply.update(fields)

    def download(self, name: str, content: str | bytes) -> None:
        if isinstance(content, str):
            self.reply(download={"name": name, "text": content})
        else:
            self.reply(download={"name": name, "base64": base64.b64encode(content).decode()})

    def start(self, work: Iterator[T | Pause], then: Callable[[], None] = lambda: None) -> Job[T]:
        """Slow work, whose progress is shown. `then` is called if it ends well, and was not stopped."""
        shown = 0.0

        def stepped(job: Job[T]) -> None:
            nonlocal shown
            if not job.running:
                self._finish(job, then)
            elif time.monotonic() - shown > FRAME_SECONDS:
                self.push()
                shown = time.monotonic()

        job = Job(work, stepped)
        self._jobs = [*(other for other in self._jobs if other.running), job]
        self.scheduler.start(job)
        return job

    def _finish(self, job: Job, then: Callable[[], None]) -> None:
        try:
            if job.failure:
                raise job.failure
            then()
        except Exception as cause:
            self.push({"notice": self._explain(cause)})
        else:
            self.push()

    def close(self) -> None:
        with LOCK:
            self.send, self._sent = lambda message: None, None
            for job in self._jobs:
                job.stop()
            self.page.close()

    def _explain(self, cause: Exception) -> str:
        if isinstance(cause, FarmError):
            return cause.text(self.lang)
        log.error("A page failed", exc_info=cause)
        return say("error.unexpected").text(self.lang)
