"""Reads the names of a class from a pasted list, or from the CSV or XLSX file that a school's system exports."""

import csv
import io
import re
import zipfile
from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from farmwidgets.classes import names
from farmwidgets.core import files
from farmwidgets.core.errors import FarmError, excerpt
from farmwidgets.core.plain_text import bare, visible

MOST_BYTES = 2_000_000
MOST_UNPACKED = 20_000_000  # bytes of a workbook
MOST_ROWS, MOST_COLUMNS = 5000, 200
HEADER_WITHIN = 30  # rows
SEPARATORS = "\t;,|"
Row = list[str]

_PUPIL = (
    "pupil pupils student students learner learners eleve eleves etudiant etudiants apprenant participant"
)
_FILLERS = {
    *_PUPIL.split(),
    "de",
    "du",
    "des",
    "d",
    "l",
    "s",
    "of",
    "the",
    "et",
    "and",
    "1",
    "e",
    "legal",
    "full",
    "complet",
}
_USUAL = {"preferred", "usage", "usuel", "chosen"}
# The words of a heading, without the fillers, and what its column holds.
_HEADINGS = {
    frozenset(words.split()): kind
    for kind, headings in {
        "first": "prenom, prenoms, first name, firstname, forename, forenames, given name, givenname, first",
        "last": "nom famille, surname, last name, lastname, family name, familyname, last, nom naissance, patronyme",
        "whole": "name, names, nom, noms, fullname, identite, nom prenom, noms prenoms, surname forename, "
        "first last name, surname first name, surname firstname",
    }.items()
    for words in headings.split(",")
}
_GROUPS = {
    "class",
    "classe",
    "division",
    "form",
    "group",
    "groupe",
    "reg",
    "reg group",
    "tutor group",
    "registration group",
}
_NOTE = re.compile(  # a title, a total or a footnote
    r"^[#(]|^\* |[:=@]|^\d+ \w|^(total|totals|effectif|nombre|count|page \d|printed|generated|exported"
    r"|(imprime|edite|genere)e? (le|par)|list of|liste|class|classe|register|registre|end of)\b"
)
_ADDRESS = re.compile(r"[<(]?[^\s<>()@]+@[^\s<>()]+[>)]?")  # of an e-mail
_BULLET = re.compile(r"^(\d{1,3}\s*[.)\-–]?|[-–•*·])\s+(?=\D)")


class ClassList(NamedTuple):
    """What was read, for the teacher to check."""

    names: list[str]
    left_out: list[str]  # the lines among the pupils that hold no pupil's name
    columns: list[str]  # each one's heading, or else its first cell
    chosen: list[int]  # the columns that the names were read from
    groups: list[str]  # the classes that the file holds, if it has several
    is_sure: bool  # False if the file has no heading, and more than two columns could be names


def _words(cell: str) -> list[str]:
    return re.findall(r"[^\W_]+", bare(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell)))


def _kind(heading: str) -> str | None:
    if re.sub(r"\((e|s)\)|\s*:$", "", bare(heading)) in _PUPIL.split():
        return "whole"
    return _HEADINGS.get(frozenset(set(_words(heading)) - _FILLERS - _USUAL))


def _name_columns(row: Row) -> list[int]:
    """Return the columns that this row heads as names, the first name first. It is empty for any other row."""
    found: dict[str | None, int] = {}
    # The name in daily use comes before the legal one, and "Name" before "Student", which may be a number.
    for column in sorted(
        range(len(row)), key=lambda at: (_USUAL.isdisjoint(_words(row[at])), set(_words(row[at])) <= _FILLERS)
    ):
        found.setdefault(_kind(row[column]), column)
    if "first" in found and (surname := found.get("last", found.get("whole"))) is not None:
        return [found["first"], surname]
    if "last" in found and "whole" in found and {"name", "names"} & set(_words(row[found["whole"]])):
        return [found["whole"], found["last"]]  # "Name" beside "Surname" is the first name
    alone = [found[kind] for kind in ("whole", "first", "last") if kind in found][:1]
    return [at for at in alone if _words(row[at]) not in (["first"], ["last"])]  # those are surnames too


def _without_sparse(heading: Row, body: Sequence[Row]) -> Row:
    """Return the heading without a column such as "Preferred name", if that is filled in for only some pupils."""
    filled = [sum(bool(_cell(row, at)) for row in body) for at in range(len(heading))]
    named = [at for at, cell in enumerate(heading) if _kind(cell)]
    legal = [filled[at] for at in named if _USUAL.isdisjoint(_words(heading[at]))]
    is_sparse = [
        at in named and not _USUAL.isdisjoint(_words(cell)) and filled[at] < min(legal, default=0)
        for at, cell in enumerate(heading)
    ]
    return ["" if sparse else cell for cell, sparse in zip(heading, is_sparse, strict=True)]


def _header(rows: Sequence[Row]) -> int | None:
    """Return the place of the heading row. A title such as "Pupils" may come above it."""
    ranks = {
        place: (len(columns), sum(map(bool, row)), -place)
        for place, row in enumerate(rows[:HEADER_WITHIN])
        if (columns := _name_columns(row)) and not any(cell.endswith(":") for cell in row[:1])
    }
    return max(ranks, key=ranks.__getitem__, default=None)


def _text_of(cell: object) -> str:
    text = "" if cell is None else str(cell)[:500]
    return visible(_ADDRESS.sub("", text) if "@" in text else text)


def _tidy(rows: Sequence[Sequence[object]]) -> list[Row]:
    if len(rows) > MOST_ROWS:
        raise FarmError("register.many_rows", most=MOST_ROWS)
    tidied = ([_text_of(cell) for cell in row[:MOST_COLUMNS]] for row in rows)
    return [row for row in tidied if any(row)]


def _split(lines: list[str], separator: str) -> list[Row]:
    try:
        return _tidy(list(csv.reader(lines, delimiter=separator, skipinitialspace=True)))
    except csv.Error:
        raise FarmError("register.unreadable") from None


def text_rows(text: str) -> list[Row]:
    lines = [line for line in text.splitlines(keepends=True) if not re.fullmatch(r'"?sep=.?"?\s*', line)]
    if len(lines) > MOST_ROWS:
        raise FarmError("register.many_rows", most=MOST_ROWS)

    def fit(separator: str) -> tuple[int, int]:
        """A separator fits if it splits a heading, or else most of the lines."""
        rows = _split(lines[:HEADER_WITHIN], separator)
        if (place := _header(rows)) is not None and len(rows[place]) > 1:
            return 2, len(rows[place])
        return 2 * sum(len(row) > 1 for row in rows) > len(rows), 0

    fits = {separator: fit(separator) for separator in SEPARATORS}
    best = max(fits, key=fits.__getitem__)
    (quality, _), whole_lines, rows = fits[best], _split(lines, "\0"), _split(lines, best)
    if len(rows) == 1 and quality < 2 and (len(rows[0]) > 2 or text.count("@") > 1):
        return [[name] for name in rows[0] if name]
    has_one_column = quality == 0 or (quality == 1 and _header(whole_lines) is not None)
    is_surname_first = (
        quality == 1
        and best == ","
        and all(row[0].count(",") == row[0].count(", ") < 2 for row in whole_lines)
    )
    return whole_lines if has_one_column or is_surname_first else rows


def _workbook_rows(data: bytes) -> list[Row]:
    """Return the rows of the first visible sheet that has a heading of names, or else of the first that has any."""
    from openpyxl import load_workbook

    try:
        if sum(entry.file_size for entry in zipfile.ZipFile(io.BytesIO(data)).infolist()) > MOST_UNPACKED:
            raise FarmError("file.too_big", limit=MOST_UNPACKED // 1000)
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        sheets = []
        for sheet in (sheet for sheet in book if sheet.sheet_state == "visible"):
            sheet.reset_dimensions()  # some programs state a wrong size
            rows = (row for row in islice(sheet.values, 20 * MOST_ROWS) if any(row))
            sheets.append(_tidy(list(islice(rows, MOST_ROWS + 1))))
    except FarmError:
        raise
    except Exception:  # openpyxl fails on a damaged workbook in many ways
        raise FarmError("register.unreadable") from None
    return max(sheets, key=lambda rows: (_header(rows) is not None, bool(rows)), default=[])


def rows_in(data: bytes) -> list[Row]:
    if len(data) > MOST_BYTES:
        raise FarmError("file.too_big", limit=MOST_BYTES // 1000)
    if data.startswith(b"PK\x03\x04"):
        return _workbook_rows(data)
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF")):
        raise FarmError("register.unreadable")
    return text_rows(files.decode(data, MOST_BYTES, FarmError))


def _cell(row: Row, column: int) -> str:
    return row[column] if column < len(row) else ""


def _likely_columns(rows: Sequence[Row]) -> list[int]:
    """Return the columns that could be names, in a list that has no heading."""
    found = []
    for column in range(max(map(len, rows), default=0)):
        cells = [_BULLET.sub("", _cell(row, column)) for row in rows]
        named = [cell for cell in cells if len(cell) > 1 and not re.search(r"[\d@]", cell)]
        is_varied = len(named) < 6 or len(set(named)) > 3  # unlike a class or a gender
        if 2 * len(named) > len(cells) and is_varied:
            found.append(column)
    return found or [0]


def _name(row: Row, columns: Sequence[int], has_heading: bool) -> str:
    """Return the name in a row, or "" if the row is a title, a total or a note."""
    cells = [_cell(row, column) for column in columns]
    cells = cells if has_heading else [_BULLET.sub("", cell) for cell in cells]
    if any(_NOTE.search(bare(cell)) for cell in cells) or sum(map(str.isalpha, "".join(cells))) < 2:
        return ""
    cells = [cell.strip("*") for cell in cells]
    return names.pupil_name(names.first_name_first(cells[0]) if len(cells) == 1 else " ".join(cells))


def _check_width(row: Row, heading: Row) -> None:
    """A comma in a name that has no quotes around it moves the cells after it."""
    if any(row[len(heading) :]) and len(heading) > 1:
        raise FarmError("register.ragged", line=excerpt(", ".join(row)))


def read(rows: list[Row], columns: Sequence[int] | None = None, group: str = "") -> ClassList:
    """Return the names in some rows. The teacher may choose the `columns` to read, and one `group` of several."""
    place = _header(rows)
    heading, body = ([], rows) if place is None else (rows[place], rows[place + 1 :])
    body = [row for row in body if row != heading]
    likely = _name_columns(_without_sparse(heading, body)) or _likely_columns(body)
    chosen = list(columns or likely[:2])
    grouping = next((at for at, cell in enumerate(heading) if " ".join(_words(cell)) in _GROUPS), None)
    width = Counter(sum(map(bool, row)) for row in body).most_common(1)[0][0] if body else 0
    found, left_out, groups = [], [], {}
    for row in body:
        is_aside = (
            width > 2 and sum(map(bool, row)) == 1 and len(chosen) > 1
        )  # a line of its own across a table
        try:
            name = "" if is_aside else _name(row, chosen, bool(heading))
        except FarmError:
            name = ""
        if not name:
            left_out.append(excerpt(" ".join(filter(None, row))))
            continue
        _check_width(row, heading)
        groups[own := "" if grouping is None else _cell(row, grouping)] = True
        if group in ("", own):
            found.append(name)
    if not groups and not columns:
        raise FarmError("register.no_names")
    listed = sorted(filter(None, groups))
    return ClassList(
        found,
        left_out,
        [excerpt(cell) for cell in heading or max(body, key=len, default=[])],
        chosen,
        listed if len(listed) > 1 else [],
        bool(columns) or len(likely) <= 2,
    )
