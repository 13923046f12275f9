"""The command that writes the app as static files."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from farmwidgets import assets, games
from farmwidgets.cli.files import read, warn_of
from farmwidgets.core.errors import FarmError


def add_commands(commands: Any) -> None:
    site = commands.add_parser("site", help="write the whole app as static files, for any web space")
    site.add_argument("folder", metavar="FOLDER", help="a new or empty folder, or an earlier site")
    site.add_argument(
        "--notebooks", metavar="FOLDER", help="add your own copies and lessons from this folder"
    )
    site.add_argument(
        "--layout", action="append", default=[], metavar="FILE", help="play on this layout; one for each game"
    )
    keys = site.add_mutually_exclusive_group()
    keys.add_argument(
        "--public-keys", action="store_true", help="show the answer keys without the teacher's link"
    )
    keys.add_argument("--no-keys", action="store_true", help="leave out the teacher's notes and the quizzes")
    site.set_defaults(run=_site)


def _site(arguments: Namespace) -> None:
    from farmwidgets.site import keys
    from farmwidgets.site.building import contents, folder, secret, tools

    target, notebooks = Path(arguments.folder), Path(arguments.notebooks or assets.notebooks())
    if not notebooks.is_dir():
        raise FarmError("file.missing", path=str(notebooks))
    for path in arguments.layout:
        warn_of(read(games.load_layout, path))
    folder.earlier_files(target)
    tools.check_installed()
    is_locked = not (arguments.public_keys or arguments.no_keys)
    key = secret.chosen() if is_locked else None
    lock = (keys.digest(key) if key else keys.NOBODY) if is_locked else None
    print("Building the site. The first time takes a few minutes.", flush=True)
    files = contents.contents(notebooks, [*map(Path, arguments.layout)], not arguments.no_keys, lock)
    folder.write(target, files)
    print(
        f"{target}: {len(files)} files, {sum(map(len, files.values())) / 1e6:.0f} MB. Put them on any web space."
    )
    print(f'To try it here: python3 -m http.server --bind 127.0.0.1 --directory "{target}"')
    if key:
        print(
            f"The teacher's link opens the answer keys. It is the site's address, then: teacher.html?key={key}"
        )
    elif is_locked:
        print(f"No link opens the answer keys, since the repository has no secret named {secret.VARIABLE}.")
