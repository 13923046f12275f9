"""Standalone Voilà, which runs our notebooks and never a visitor's code."""

import asyncio
import errno
import signal
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from jupyter_client import KernelManager
from jupyter_server.utils import url_path_join
from tornado import web
from traitlets.config import Config
from voila.app import Voila

from farmwidgets import assets
from farmwidgets.core.errors import FarmError
from farmwidgets.rooms.hub import Hub
from farmwidgets.server import limits, routes, sockets
from farmwidgets.server.access import Access, Capacity, is_loopback
from farmwidgets.server.files import Files
from farmwidgets.server.images import IMAGE_PATH, Images
from farmwidgets.server.kernel_client import KernelClient
from farmwidgets.server.network import local_hosts
from farmwidgets.server.validity import refuse_invalid
from farmwidgets.ui.scheduler import LOCK, Threads

DEFAULT_PORT = 8866
# A page that is on screen pings its kernel. One that comes back to a culled kernel reopens its game.
IDLE_SECONDS = 300
CELL_SECONDS = 60  # an endless loop would otherwise take a core from the class for good
_CLOSED = ("/voila/files/", "/voila/tree", "/voila/api/contents")


class Missing(web.RequestHandler):
    def prepare(self) -> None:
        self.set_status(404)
        self.finish(routes.render("error.html", self.settings["base_url"], status_code=404))

    def check_xsrf_cookie(self) -> None:
        """Nothing is changed here."""


class TeacherLink(web.RequestHandler):
    """Trades the key for a cookie, so that it is not in the address bar on the projector."""

    def initialize(self, access: Access) -> None:
        self.access = access

    def get(self) -> None:
        key, base = self.get_argument("key", ""), self.settings["base_url"]
        if self.access.accepts(key):
            with LOCK, suppress(FarmError):  # a full disk must not shut the teacher out
                self.access.hub.store.renew_teacher_key(key)
            self.access.admit(self, key)
        self.redirect(base if self.get_argument("to", "") == "home" else f"{base}voila/render/class.ipynb")


class Server(Voila):
    hub: Hub
    access: Access
    capacity: Capacity
    announce: Callable[["Server"], str]  # prints the addresses, and returns the one to open

    template_paths: list[str]

    def load_config_file(self, *args: Any, **options: Any) -> None:
        """A stray voila.json must not loosen this server."""

    def init_settings(self) -> dict[str, Any]:
        self.template_paths = [*routes.TEMPLATE_PATHS, *self.template_paths]
        # Pages ping their kernels themselves. Jupyter's own pings make Tornado print a warning at the teacher.
        settings = super().init_settings() | {"default_handler_class": Missing, "ws_ping_interval": 0}
        # Jupyter's error pages need it. An open page gets one when it asks a restarted server for its kernel.
        settings["static_path"] = str(assets.STATIC)
        settings["voila_jinja2_env"].globals["assets"] = assets.versioned_url()  # for Voilà's error pages
        start_kernel = self.kernel_manager.start_kernel

        async def counted(*args: Any, **options: Any) -> Any:
            try:
                return await start_kernel(*args, **options)
            finally:
                self.capacity.started()

        self.kernel_manager.start_kernel = counted
        return settings

    def admit(self, handler: web.RequestHandler, notebook: Any, cwd: str) -> None:
        """Voilà calls it before it starts a kernel. The notebook says whom it is for, so no spelling of its path helps."""
        refuse_invalid(handler, notebook, cwd)
        if notebook.metadata.get("farmwidgets", {}).get("teacher_only"):
            if not self.access.is_teacher(handler):
                raise web.HTTPError(403)
        elif not self.capacity.admits(len(self.kernel_manager.list_kernel_ids())):
            raise web.HTTPError(503)

    def init_handlers(self) -> list[routes.Route]:
        base = self.base_url
        voila = [route for route in super().init_handlers() if not any(path in route[0] for path in _CLOSED)]
        images = {"root": Path(self.root_dir), "access": self.access}
        return [
            (url_path_join(base, "/?"), routes.Home, {"access": self.access}),
            (url_path_join(base, "(?i:join)/?"), sockets.Join, {"hub": self.hub, "access": self.access}),
            (url_path_join(base, "teacher"), TeacherLink, {"access": self.access}),
            *routes.routes(base, self.access),
            *sockets.routes(base, self.hub, self.access),
            (url_path_join(base, "voila/static/(.*)"), Files, {"roots": self.static_paths}),
            (url_path_join(base, "voila/labextensions/(.*)"), Files, {"roots": self.labextensions_path}),
            (url_path_join(base, f"voila/render/({IMAGE_PATH})"), Images, images),
            *voila,
        ]

    def listen(self) -> None:
        limits.open_files()  # raises the limit, before anything runs into it
        self.app.add_transform(limits.CloseWhenScarce)
        self._bind()
        self.hub.addresses = [self.origin(host) for host in local_hosts(self.ip)]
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
        """Windows refuses the ports that it has reserved, and it reserves them a hundred at a time."""
        steps: dict[int | None, int] = {errno.EADDRINUSE: 1, errno.EACCES: 100}
        for retries_left in range(self.port_retries, -1, -1):
            try:
                self.app.listen(
                    self.port,
                    self.ip,
                    max_buffer_size=12_000_000,
                    idle_connection_timeout=limits.IDLE_SECONDS,
                )
                return
            except OSError as cause:
                if cause.errno not in steps or not retries_left:
                    self.stop()
                    raise FarmError(
                        "cli.listen", host=self.ip, port=self.port, cause=cause.strerror
                    ) from None
                self.port += steps[cause.errno]

    def origin(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}"

    @property
    def local_url(self) -> str:
        return self.origin("127.0.0.1" if self.ip in ("0.0.0.0", "") else self.ip) + self.base_url


def make_server(
    host: str,
    port: int | None,
    browser: bool,
    base_url: str,
    folder: Path,
    *,
    pages: int,
    for_class: bool,
    revoke: bool,
) -> Server:
    """Without a `port`, the first free one from the default."""
    config = Config()
    config.Voila.update(
        ip=host,
        port=port or DEFAULT_PORT,
        port_retries=0 if port else 20,
        open_browser=browser,
        base_url=url_path_join("/", base_url, "/"),
        root_dir=str(folder),
        log_level="ERROR",
    )
    config.VoilaConfiguration.update(
        template="farmwidgets",
        allow_template_override="NO",
        allow_theme_override="NO",
        file_allowlist=[],
        show_tracebacks=True,  # our template shows only an error's name and message
        page_config_hook=routes.page_config,
    )
    if hasattr(KernelManager, "transport_encryption"):
        config.KernelManager.transport_encryption = config.MappingKernelManager.transport_encryption = "auto"
    config.AsyncKernelManager.client_factory = KernelClient
    config.VoilaExecutor.update(timeout=CELL_SECONDS, interrupt_on_timeout=True)
    config.MappingKernelManager.update(cull_idle_timeout=IDLE_SECONDS, cull_interval=30, cull_connected=True)
    server = Server(config=config)
    server.initialize([])
    server.hub, server.capacity = Hub(Threads(), lambda: folder), Capacity(pages)
    if for_class:
        _ = server.hub.school  # fails now, and not in front of the class
        server.hub.reviewer.prepare()
    server.access = Access(server.hub, for_class or not is_loopback(host), revoke)
    server.voila_configuration.prelaunch_hook = server.admit
    return server
