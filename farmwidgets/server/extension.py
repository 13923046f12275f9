"""The Jupyter Server extension, for JupyterLab, Binder and JupyterHub."""

from pathlib import Path
from typing import Any

from farmwidgets.rooms.hub import Hub
from farmwidgets.server import routes, sockets
from farmwidgets.server.access import Everyone
from farmwidgets.server.kernel_client import KernelClient
from farmwidgets.server.validity import refuse_invalid
from farmwidgets.ui.scheduler import Threads


def _link_jupyter_server_extension(server: Any) -> None:
    server.config.VoilaConfiguration.setdefault("page_config_hook", routes.page_config)
    server.config.VoilaConfiguration.setdefault("prelaunch_hook", refuse_invalid)
    server.config.AsyncKernelManager.setdefault("client_factory", KernelClient)


def _load_jupyter_server_extension(server: Any) -> None:
    root, base, access = Path(server.root_dir), server.base_url, Everyone()
    hub = Hub(Threads(), lambda: root / routes.notebook_folder(root), demo=True)
    server.web_app.add_handlers(".*$", [*routes.routes(base, access), *sockets.routes(base, hub, access)])
