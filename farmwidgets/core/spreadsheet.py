"""CSV and XLSX in which users' text stays text."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from typing import Any

from farmwidgets.i18n import decimal_mark, show


def csv_text(rows: Iterable[Sequence[Any]], lang: str | None = None) -> str:
    """With `lang`, the CSV that Excel opens by a double click in that language; without, the one programs read."""

    def cell(value: Any) -> Any:
        if isinstance(value, str):
            return (
                "'" + value
                if value.lstrip().startswith(("=", "+", "-", "@", "＝", "＋", "－", "＠"))
                else value
            )
        return show(value, lang).replace("−", "-") if lang and isinstance(value, float) else value

    text = io.StringIO()
    csv.writer(text, delimiter=";" if lang and decimal_mark(lang) == "," else ",").writerows(
        [cell(value) for value in row] for row in rows
    )
    return f"\ufeff{text.getvalue()}" if lang else text.getvalue()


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
