"""The Jupyter Server extension, for JupyterLab, Binder and JupyterHub."""

from typing import Any

from farmwidgets.server import routes


def _link_jupyter_server_extension(server: Any) -> None:
    server.config.VoilaConfiguration.setdefault("page_config_hook", routes.page_config)


def _load_jupyter_server_extension(server: Any) -> None:
    server.web_app.add_handlers(".*$", routes.routes(server.base_url))
