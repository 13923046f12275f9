"""How many sockets this machine lets the server hold. See docs/school-it/devices.md."""

import sys
from contextlib import suppress
from functools import cache

from tornado import web
from tornado.httputil import HTTPHeaders

WANTED_FILES = 10_240  # the most that macOS grants to any process that asks
WINDOWS_SOCKETS = 512  # what `select` can watch there, and Tornado waits with it
PLENTY = 2048  # for a large class whose browsers each keep six idle connections
IDLE_SECONDS = 10


@cache
def open_files() -> int:
    """The limit, once it has been raised as far as it needs and may go."""
    if sys.platform == "win32":
        return WINDOWS_SOCKETS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = WANTED_FILES if hard == resource.RLIM_INFINITY else min(WANTED_FILES, hard)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
        return wanted
    return soft


class CloseWhenScarce(web.OutputTransform):
    """Asks browsers to keep no idle connection. Tornado's own `no_keep_alive` would close WebSockets too."""

    def transform_first_chunk(
        self, status_code: int, headers: HTTPHeaders, chunk: bytes, finishing: bool
    ) -> tuple[int, HTTPHeaders, bytes]:
        if open_files() < PLENTY:
            headers.setdefault("Connection", "close")
        return status_code, headers, chunk


def most_connections() -> int:
    """Of rooms' WebSockets. The rest are left for kernels, for files and for pages that are loading."""
    return min(600, open_files() * 3 // 5)
