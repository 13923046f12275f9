"""The commands for a teacher's classes: the markbook, and the package for a learning platform."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from farmwidgets import assets
from farmwidgets.core import files
from farmwidgets.core.errors import FarmError
from farmwidgets.i18n import ENGLISH, LANGUAGES


def add_commands(commands: Any) -> None:
    markbook = commands.add_parser(
        "markbook", help="make a markbook from hand-ins, rooms' exports and backups"
    )
    markbook.add_argument(
        "files", nargs="+", metavar="FILE", help="anything that the inbox takes, or a folder of it"
    )
    markbook.add_argument(
        "--register", metavar="FILE", help="the list of the one class that all the work is from"
    )
    markbook.add_argument("--xlsx", metavar="FILE", help="write the markbook as a workbook")
    markbook.add_argument("--json", action="store_true", help="print the markbook as JSON")
    markbook.add_argument(
        "--lang", choices=LANGUAGES, default=ENGLISH, help="the language of the titles and headings"
    )
    markbook.description = (
        "Mark hand-ins, and print each pupil's marks. One of the files must hold each assignment's link."
    )
    markbook.set_defaults(run=_markbook)
    scorm = commands.add_parser("scorm", help="write an assignment as a SCORM 1.2 package")
    scorm.add_argument("link", metavar="LINK", help="the assignment's whole link, in quotes")
    scorm.add_argument("file", metavar="FILE.zip")
    scorm.set_defaults(run=_scorm)
    for command in (markbook, scorm):
        command.add_argument(
            "--notebooks", metavar="FOLDER", help="the site's lessons, if it has some of your own"
        )


def _folder(arguments: Namespace) -> Path:
    return Path(arguments.notebooks) if arguments.notebooks else assets.notebooks()


def _scorm(arguments: Namespace) -> None:
    from farmwidgets.assignments import scorm
    from farmwidgets.classes.exports import as_bytes

    files.write_bytes(arguments.file, as_bytes(scorm.package(arguments.link, _folder(arguments))))
    print(arguments.file)


def _paths(given: list[str]) -> Iterator[Path]:
    for path in map(Path, given):
        if not path.exists():
            raise FarmError("file.missing", path=str(path))
        inside = (one for one in sorted(path.rglob("*")) if one.is_file() and not one.name.startswith("."))
        yield from inside if path.is_dir() else [path]


def _register(path: str) -> list[str]:
    from farmwidgets.classes import register_files

    data = files.read_bytes(path, register_files.MOST_BYTES, FarmError)
    found = register_files.read(register_files.rows_in(data))
    if not found.is_sure:
        raise FarmError("register.no_heading")
    for line in found.left_out:
        print(f"farmwidgets: {FarmError('register.line_left_out', line=line)}", file=sys.stderr)
    return found.names


def _markbook(arguments: Namespace) -> None:
    from farmwidgets.assignments import dropped
    from farmwidgets.assignments.inbox import Inbox
    from farmwidgets.assignments.marking import Marker
    from farmwidgets.classes import grouping, markbook_export, register
    from farmwidgets.classes.book import Book

    book, lang, paths = Book(), arguments.lang, list(_paths(arguments.files))
    listed = _register(arguments.register) if arguments.register else None
    with closing(Marker(book, _folder(arguments))) as marker:
        inbox = Inbox(marker)
        for _ in inbox.taking(piece for path in paths for piece in dropped.pieces_of(str(path), str(path))):
            pass
    for line in inbox.receipt.skipped(hides_names=False):
        print(f"farmwidgets: {line.text(lang)}", file=sys.stderr)
    if not book.folder("activity") and listed is None:
        raise FarmError("markbook.nothing_found")
    if listed is None:
        grouping.give_every_activity_a_class(book, lang)
    else:
        grouping.make_one_class(book, Path(arguments.register).stem, listed)
    if arguments.xlsx:
        files.write_bytes(arguments.xlsx, markbook_export.workbook(book, register.classes(book), lang))
    found = markbook_export.as_json(book, lang)
    print(json.dumps(found, indent=1) if arguments.json else "\n".join(markbook_export.as_lines(found, lang)))
