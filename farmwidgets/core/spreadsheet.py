"""CSV and XLSX in which users' text stays text."""

import io
import re
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any

from farmwidgets.core.plain_text import bare
from farmwidgets.i18n import decimal_mark, show

_FORMULA_SIGNS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_TRUTH_VALUES = ("true", "false", "vrai", "faux")
# The words with which an English or a French spreadsheet lets a date or a price begin, even when they are cut short.
_OPENING_WORDS = """
    january february march april may june july august september october november december
    janvier fevrier mars avril mai juin juillet aout septembre octobre novembre decembre
    monday tuesday wednesday thursday friday saturday sunday lundi mardi mercredi jeudi vendredi samedi dimanche
    eur gbp usd cad chf
"""
_NEEDS_QUOTES = re.compile(
    r'[,;\t"\r\n]'
)  # by default, LibreOffice splits at a comma, a semicolon and a tab alike


def _looks_like_a_value(text: str) -> bool:
    """Return whether a spreadsheet might read this text as a number, a date, a truth value or an error."""
    text = bare(text).strip()
    if text in _TRUTH_VALUES or text.startswith(("#", "'")):
        return True
    word = re.split(r"[\W\d_]", text)[0]
    may_open_a_value = not word or (len(word) >= 3 and f" {word}" in _OPENING_WORDS)
    return may_open_a_value and any(map(str.isdigit, text))


def _cell(value: Any, lang: str | None, is_heading: bool) -> str:
    if not isinstance(value, str):
        if lang and isinstance(value, float):
            return show(value, lang).replace("−", "-")
        return "" if value is None else str(value)
    if value.lstrip().startswith(_FORMULA_SIGNS):
        return f"'{value}"
    return f"\t{value}" if lang and not is_heading and _looks_like_a_value(value) else value


def _quoted(cell: str) -> str:
    """Python's csv module quotes for only one separator, so it would leave a French `1,5` to be split."""
    return '"' + cell.replace('"', '""') + '"' if _NEEDS_QUOTES.search(cell) else cell


def csv_text(rows: Iterable[Sequence[Any]], lang: str | None = None) -> str:
    """Return a CSV whose first row is its heading: for programs, or with `lang` for a spreadsheet in that language.

    Text that starts like a formula gets an apostrophe before it. For a spreadsheet, text that looks like a value gets
    a tab before it. Quotes do not keep such text as it is, and LibreOffice would show `="11/36"` with its signs.
    """
    separator = ";" if lang and decimal_mark(lang) == "," else ","
    lines = (
        separator.join(_quoted(_cell(value, lang, number == 0)) for value in row) + "\r\n"
        for number, row in enumerate(rows)
    )
    return ("\ufeff" if lang else "") + "".join(lines)


def workbook(sheets: Mapping[str, Sequence[Sequence[Any]]]) -> bytes:
    """Each sheet's first row is its heading. A cell has a type, so `11/36` is no date and `007` no number."""
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        heading = book.add_format({"bold": True, "text_wrap": True, "valign": "top", "bottom": 1})
        text, decimal = book.add_format({"num_format": "@"}), book.add_format({"num_format": "0.0#"})
        day = book.add_format({"num_format": "yyyy-mm-dd"})
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            sheet.freeze_panes(1, 1)
            for row, values in enumerate(rows):
                for column, value in enumerate(values):
                    if isinstance(value, str):
                        sheet.write_string(row, column, value, text if row else heading)
                    elif isinstance(value, date):
                        sheet.write_datetime(row, column, value, day)
                    elif value is not None:
                        sheet.write_number(row, column, value, decimal if isinstance(value, float) else None)
            for column, values in enumerate(zip(*rows, strict=False)):
                widest = max(len(value) if isinstance(value, str) else 0 for value in values)
                sheet.set_column(column, column, min(max(widest + 2, 12), 40))
    return file.getvalue()
