"""Who is a teacher, and how many pages may be open."""

import ipaddress
import time
from collections import deque
from typing import Any

import psutil
from tornado import web

from farmwidgets.core.errors import FarmError
from farmwidgets.rooms.hub import Hub
from farmwidgets.rooms.store import KEY_DAYS, hashed
from farmwidgets.ui.scheduler import LOCK

COOKIE = "farmwidgets-teacher"
PAGE_BYTES, SPARE_BYTES = 80e6, 400e6
STARTING_SECONDS = 60


def is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return False


def address_of(request: Any) -> str:
    """The visitor's, as told by a proxy only if that runs on this machine."""
    forwarded = request.headers.get("X-Forwarded-For", "").split(",")[-1].strip()
    return forwarded if forwarded and is_loopback(request.remote_ip) else request.remote_ip


class Everyone:
    """On a Jupyter Server, whoever is let in can run code, so nothing is kept from them."""

    def is_teacher(self, handler: web.RequestHandler) -> bool:
        return True


class Access(Everyone):
    """A teacher holds a key. So does the user of a server that only they can reach, until it has a room."""

    def __init__(self, hub: Hub, shared: bool, revoke: bool = False) -> None:
        self.hub, self.shared = hub, shared
        try:
            self.key = hub.store.new_teacher_key(revoke)
        except FarmError:
            if shared:
                raise
            self.key = ""  # games and lessons need no database; the dashboard says what is wrong with it

    def accepts(self, key: str | None) -> bool:
        """This run's key, however long the run, or an earlier one that is still in use."""
        with LOCK:
            return bool(self.key) and (hashed(key) == hashed(self.key) or self.hub.store.is_teacher_key(key))

    def _has_rooms(self) -> bool:
        with LOCK:
            return bool(self.key) and self.hub.store.has_rooms()

    def is_teacher(self, handler: web.RequestHandler) -> bool:
        if self.accepts(handler.get_cookie(COOKIE)):
            return True
        request = handler.request
        proxied = "X-Forwarded-For" in request.headers or "Forwarded" in request.headers
        if self.shared or proxied or not is_loopback(request.host_name) or self._has_rooms():
            return False
        self.admit(handler, self.key)
        return True

    def admit(self, handler: web.RequestHandler, key: str) -> None:
        path = handler.settings["base_url"]
        handler.set_cookie(COOKIE, key, expires_days=KEY_DAYS, path=path, httponly=True, samesite="Lax")


class Capacity:
    """Each Voilà page has a kernel. Past `most` of them, or short of memory, no more are started."""

    def __init__(self, most: int) -> None:
        self.most = most
        self._starting: deque[float] = deque()

    def admits(self, running: int) -> bool:
        while self._starting and time.monotonic() - self._starting[0] > STARTING_SECONDS:
            self._starting.popleft()
        needed = SPARE_BYTES + PAGE_BYTES * (len(self._starting) + 1)
        if running + len(self._starting) >= self.most or psutil.virtual_memory().available < needed:
            return False
        self._starting.append(time.monotonic())
        return True

    def started(self) -> None:
        if self._starting:
            self._starting.popleft()
