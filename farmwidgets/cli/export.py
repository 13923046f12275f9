"""The command that writes every room's results."""

import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from farmwidgets import assets
from farmwidgets.core.errors import FarmError


def add_commands(commands: Any) -> None:
    export = commands.add_parser("export", help="write all rooms' results as saved games, CSV and XLSX")
    export.add_argument("folder", metavar="FOLDER", help="where to write them")
    export.add_argument(
        "--notebooks",
        metavar="FOLDER",
        help="your own lessons, for a class database that has no copy of them",
    )
    export.set_defaults(run=_export)


def _export(arguments: Namespace) -> None:
    from farmwidgets.rooms import school
    from farmwidgets.rooms.folder import write_room
    from farmwidgets.rooms.store import Store, data_folder

    store = Store(data_folder(), snapshot=True)
    rooms, damaged = school.read_rooms(store)
    notebooks = Path(arguments.notebooks) if arguments.notebooks else assets.notebooks()
    faults: list[FarmError] = []
    for room in rooms.values():
        folder, count = write_room(room, Path(arguments.folder), notebooks, faults.append)
        hidden = ", with names hidden as in the room" if room.settings.hidden else ""
        print(
            f"{folder}: {count} files{hidden}" if count else f"{room.label}: nothing to export",
            flush=True,
        )
    if not rooms and not damaged:
        raise FarmError("store.none", path=str(store.path))
    for fault in [*school.faults(store, rooms, damaged), *faults]:
        print(f"farmwidgets: {fault}", file=sys.stderr)
