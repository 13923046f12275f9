"""Commands that start a server."""

import atexit
import os
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from farmwidgets import assets, games
from farmwidgets.analysis.warming import warm_in_background
from farmwidgets.cli.files import read, warn_of
from farmwidgets.core.errors import FarmError, whole


def add_commands(commands: Any) -> None:
    serve = commands.add_parser("serve", help="open the games and lessons in a browser")
    _server_options(serve, "127.0.0.1")
    serve.set_defaults(run=_serve, for_class=False)

    room = commands.add_parser("class", help="serve a class on the local network, and open its dashboard")
    _server_options(room, "0.0.0.0")
    room.set_defaults(run=_serve, for_class=True)

    lab = commands.add_parser("lab", help="copy the notebooks to a working folder and open JupyterLab")
    lab.add_argument(
        "folder", nargs="?", default="farmwidgets-notebooks", metavar="FOLDER", help="default: %(default)s"
    )
    _options(lab)
    lab.set_defaults(run=_lab)


def _options(parser: ArgumentParser) -> None:
    parser.add_argument("--port", type=int, metavar="N", help="default: the first free one")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument(
        "--layout", action="append", default=[], metavar="FILE", help="play on this layout; one for each game"
    )


def _server_options(parser: ArgumentParser, host: str) -> None:
    _options(parser)
    parser.add_argument(
        "--host", default=host, metavar="ADDRESS", help="where to listen (default: %(default)s)"
    )
    parser.add_argument("--base-url", default="/", metavar="PATH", help="the URL prefix, behind a proxy")
    parser.add_argument(
        "--notebooks", metavar="FOLDER", help="serve your own copies and lessons from this folder"
    )
    parser.add_argument(
        "--pages",
        type=int,
        default=50,
        metavar="N",
        help="the most Voilà pages at once (default: %(default)s)",
    )
    parser.add_argument(
        "--new-link", action="store_true", help="make every earlier teacher's link stop working"
    )


def _prepare(arguments: Namespace) -> None:
    if arguments.port is not None:
        whole(arguments.port, "--port", 1, 65535)
    for path in arguments.layout:
        warn_of(read(games.load_layout, path))
    os.environ[assets.LAYOUTS_VARIABLE] = os.pathsep.join(map(os.path.abspath, arguments.layout))
    # Kernels must run this Python, whether or not its environment was activated.
    os.environ["PATH"] = os.pathsep.join([os.path.dirname(sys.executable), os.environ.get("PATH", "")])
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    if warming := warm_in_background():
        atexit.register(warming.terminate)


def _working_folder(name: str) -> Path:
    from farmwidgets.server.routes import copy_notebooks

    folder = Path(name).absolute()
    try:
        copy_notebooks(folder)
    except OSError as cause:
        raise FarmError("file.unwritable", path=str(folder), cause=cause.strerror) from None
    return folder


def _serve(arguments: Namespace) -> None:
    from farmwidgets.server.app import Server, make_server

    def announce(server: Server) -> str:
        private = f"{server.local_url}teacher?key={server.access.key}"
        addresses = [origin + server.base_url for origin in server.hub.addresses] or [server.local_url]
        print(f"farmwidgets is at {server.local_url}")
        if arguments.for_class or server.hub.addresses:
            print(*(f"Pupils / Élèves: {address}join" for address in addresses), sep="\n")
        print(f"Teacher, keep it private / Enseignant, lien privé: {private}\nPress Ctrl+C to stop.")
        return private if arguments.for_class else f"{private}&to=home"

    _prepare(arguments)
    server = make_server(
        arguments.host,
        arguments.port,
        not arguments.no_browser,
        arguments.base_url,
        _working_folder(arguments.notebooks) if arguments.notebooks else assets.notebooks(),
        pages=whole(arguments.pages, "--pages", 0, 10_000),
        for_class=arguments.for_class,
        revoke=arguments.new_link,
    )
    server.announce = announce
    server.start()


def _lab(arguments: Namespace) -> None:
    from jupyterlab.labapp import main

    _prepare(arguments)
    folder = _working_folder(arguments.folder)
    options = [
        f"--ServerApp.root_dir={folder}",
        "--LabApp.news_url=None",
        "--LabApp.extension_manager=readonly",
    ]
    options += [
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--ServerApp.allow_root=True",
    ]
    if arguments.no_browser:
        options.append("--no-browser")
    if arguments.port:
        options.append(f"--port={arguments.port}")
    main(options)
