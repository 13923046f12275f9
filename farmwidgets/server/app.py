"""Standalone Voilà, which runs our notebooks and never a visitor's code."""

import asyncio
import errno
import signal
import sys
import threading
import webbrowser
from collections.abc import Callable
from typing import Any

from jupyter_client import KernelManager
from jupyter_server.utils import url_path_join
from tornado import web
from traitlets.config import Config
from voila.app import Voila

from farmwidgets import assets
from farmwidgets.core.errors import FarmError
from farmwidgets.server import routes
from farmwidgets.server.files import Files

DEFAULT_PORT = 8866
# A page that is on screen pings its kernel. One that comes back to a culled kernel reopens its game.
IDLE_SECONDS = 300
_CLOSED = ("/voila/files/", "/voila/tree", "/voila/api/contents")


class Missing(web.RequestHandler):
    def prepare(self) -> None:
        self.set_status(404)
        self.finish(routes.render("error.html", self.settings["base_url"], status_code=404))

    def check_xsrf_cookie(self) -> None:
        """Nothing is changed here."""


class Server(Voila):
    announce: Callable[["Server"], str]  # prints the addresses, and returns the one to open

    template_paths: list[str]

    def load_config_file(self, *args: Any, **options: Any) -> None:
        """A stray voila.json must not loosen this server."""

    def init_settings(self) -> dict[str, Any]:
        self.template_paths = [str(routes.TEMPLATE), *self.template_paths]
        return super().init_settings() | {
            "default_handler_class": Missing,
            "ws_ping_timeout": 30_000,
        }

    def init_handlers(self) -> list[routes.Route]:
        base = self.base_url
        voila = [route for route in super().init_handlers() if not any(path in route[0] for path in _CLOSED)]
        return [
            (url_path_join(base, "/?"), routes.Home),
            *routes.routes(base),
            (url_path_join(base, "voila/static/(.*)"), Files, {"roots": self.static_paths}),
            (url_path_join(base, "voila/labextensions/(.*)"), Files, {"roots": self.labextensions_path}),
            *voila,
        ]

    def listen(self) -> None:
        self._bind()
        loop = asyncio.get_event_loop()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(loop.stop))
        try:
            address = self.announce(self)
            sys.stdout.flush()
            if self.open_browser:
                threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
            loop.run_forever()
        finally:
            self.stop()

    def _bind(self) -> None:
        last = self.port + self.port_retries
        while True:
            try:
                self.app.listen(self.port, self.ip, max_buffer_size=12_000_000)
                return
            except OSError as cause:
                if cause.errno != errno.EADDRINUSE or self.port == last:
                    self.stop()
                    raise FarmError(
                        "cli.listen", host=self.ip, port=self.port, cause=cause.strerror
                    ) from None
                self.port += 1

    @property
    def local_url(self) -> str:
        host = "127.0.0.1" if self.ip in ("0.0.0.0", "") else self.ip
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}{self.base_url}"


def make_server(host: str, port: int | None, browser: bool, base_url: str = "/") -> Server:
    """Without a `port`, the first free one from the default."""
    config = Config()
    config.Voila.update(
        ip=host,
        port=port or DEFAULT_PORT,
        port_retries=0 if port else 20,
        open_browser=browser,
        base_url=url_path_join("/", base_url, "/"),
        root_dir=str(assets.notebooks()),
        log_level="ERROR",
    )
    config.VoilaConfiguration.update(
        template="farmwidgets",
        allow_template_override="NO",
        allow_theme_override="NO",
        file_allowlist=[],
        page_config_hook=routes.page_config,
    )
    if hasattr(KernelManager, "transport_encryption"):
        config.KernelManager.transport_encryption = config.MappingKernelManager.transport_encryption = "auto"
    config.MappingKernelManager.update(cull_idle_timeout=IDLE_SECONDS, cull_interval=30, cull_connected=True)
    server = Server(config=config)
    server.initialize([])
    return server
