"""CSV in which users' text stays text."""

import csv
import io
from collections.abc import Iterable, Sequence
from typing import Any

from farmwidgets.i18n import show


def table(rows: Iterable[Sequence[Any]], lang: str | None = None) -> str:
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
    csv.writer(text, delimiter=";" if lang == "fr" else ",").writerows(
        [cell(value) for value in row] for row in rows
    )
    return "\ufeff" * bool(lang) + text.getvalue()
