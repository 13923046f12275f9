"""The routes of the classroom: the pupils' page, and a WebSocket for each kind of page."""

import asyncio
import json
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from jupyter_server.auth.decorator import ws_authenticated
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.utils import url_path_join
from tornado import web, websocket
from tornado.ioloop import PeriodicCallback

from farmwidgets.rooms.dashboard import DashboardPage
from farmwidgets.rooms.hub import TICK_SECONDS, Hub, RoomPage
from farmwidgets.rooms.pupil_page import PupilPage
from farmwidgets.rooms.school import MOST_ROOMS
from farmwidgets.server import limits
from farmwidgets.server.access import Everyone, address_of, is_loopback
from farmwidgets.server.routes import Route, render
from farmwidgets.ui.link import Link, log
from farmwidgets.ui.scheduler import LOCK, turn

ADDRESS_CONNECTIONS = 300
BURST, EACH_SECOND = 120, 40  # messages from one connection


@contextmanager
def _logged() -> Iterator[None]:
    """Log a failure in a thread whose result nobody reads."""
    try:
        yield
    except Exception:
        log.exception("A room failed")


class Handler(JupyterHandler):
    def initialize(self, hub: Hub, access: Everyone) -> None:
        self.hub, self.access = hub, access

    @property
    def crowded(self) -> bool:
        address = address_of(self.request)
        with LOCK:
            pages = list(self.hub.pages)
        same = sum(isinstance(page, PupilPage) and page.address == address for page in pages)
        return len(pages) >= limits.most_connections() or same >= ADDRESS_CONNECTIONS


class Join(Handler):
    @web.authenticated
    def get(self) -> None:
        if self.crowded:
            self.set_status(503)
            self.finish(render("error.html", self.base_url, status_code=503))
        else:
            self.finish(render("join.html", self.base_url))


class Socket(Handler, websocket.WebSocketHandler):
    """Its messages are handled in a thread of its own, so that the server goes on while its room has to wait."""

    link: Link | None = None
    ping_interval = ping_timeout = 10  # a sleeping tablet leaves its socket open
    check_origin = websocket.WebSocketHandler.check_origin  # type: ignore[assignment]

    def refusal(self) -> int | None:
        raise NotImplementedError

    def make_page(self, link: Link) -> RoomPage:
        raise NotImplementedError

    @ws_authenticated
    async def get(self) -> None:
        if status := self.refusal():
            self.set_status(status)
            self.finish()
        else:
            await websocket.WebSocketHandler.get(self)

    def open(self, *args: str, **options: str) -> None:
        self.set_nodelay(True)
        self.allowance, self.counted = float(BURST), time.monotonic()
        loop = asyncio.get_running_loop()

        def send(message: dict[str, Any]) -> None:
            loop.call_soon_threadsafe(self._write, json.dumps(message, separators=(",", ":")))

        with LOCK:
            self.link = Link(self.hub.scheduler, send)
            self.link.page = self.page = self.make_page(self.link)
        self.thread = ThreadPoolExecutor(1)

    def _in_turn(self, work: Callable[[], None]) -> None:
        with _logged(), turn(lambda: self.page.room):
            work()

    def _write(self, text: str) -> None:
        with suppress(websocket.WebSocketClosedError):
            self.write_message(text).add_done_callback(lambda sent: sent.cancelled() or sent.exception())

    async def on_message(self, message: str | bytes) -> None:
        now = time.monotonic()
        self.allowance, self.counted = (
            min(self.allowance + (now - self.counted) * EACH_SECOND, BURST) - 1,
            now,
        )
        await asyncio.sleep(max(0, -self.allowance / EACH_SECOND))
        try:
            parsed = json.loads(message)
        except (ValueError, RecursionError):
            parsed = None
        if not isinstance(parsed, dict):
            self.close(1003)
        elif self.link:
            await asyncio.wrap_future(self.thread.submit(self._in_turn, partial(self.link.receive, parsed)))

    def on_close(self) -> None:
        if self.link:
            self.thread.submit(self._in_turn, self.link.close)
            self.thread.shutdown(wait=False)
        self.link = None


class PupilSocket(Socket):
    max_message_size = 4096

    def refusal(self) -> int | None:
        return 503 if self.crowded else None

    def make_page(self, link: Link) -> RoomPage:
        return PupilPage(link, self.hub, address_of(self.request))


class TeacherSocket(Socket):
    def refusal(self) -> int | None:
        return None if self.access.is_teacher(self) else 403

    def make_page(self, link: Link) -> RoomPage:
        """Pupils are sent to the address that the teacher uses, unless that is this machine's own."""
        origin = self.request.headers.get("Origin") or f"http://{self.request.host}"
        local = is_loopback(self.request.host_name)
        origins = self.hub.addresses if local and self.hub.addresses else [origin]
        path = url_path_join(self.base_url, "farmwidgets/join" if self.hub.demo else "join")
        token = self.identity_provider.token if self.hub.demo else ""
        reachable = not local or bool(self.hub.addresses)
        return DashboardPage(
            link, self.hub, [start + path for start in origins], {"token": token} if token else {}, reachable
        )


def routes(base_url: str, hub: Hub, access: Everyone) -> list[Route]:
    ticking = ThreadPoolExecutor(MOST_ROOMS + 1)  # a tick may wait in each room, and the next serves the rest

    def tick() -> None:
        ticking.submit(_logged()(hub.tick))

    PeriodicCallback(tick, 1000 * TICK_SECONDS).start()
    handlers = {"join/?": Join, "pupil": PupilSocket, "dashboard": TeacherSocket}
    return [
        (url_path_join(base_url, "farmwidgets", path), handler, {"hub": hub, "access": access})
        for path, handler in handlers.items()
    ]
