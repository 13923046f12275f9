"""Plotly figures as plain dictionaries, so that a page need not import plotly."""

import html
import math
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

from farmwidgets.core.game import FACES, Layout
from farmwidgets.i18n import say
from farmwidgets.ui.states import Figure, Json

COLOURS = ("#c8451b", "#1f66b0", "#7b3fa0", "#0d7560", "#a06a00", "#b8336a", "#4d5b6b", "#55751a")
INK, GREEN, GREY = "#3b2a1a", "#5d9b3c", "#b5ab98"
LINE_LENGTH = 22  # of a name, in letters. A longer name goes on several lines
_SYMBOLS = ("circle", "square", "diamond", "triangle-up", "cross", "star", "x", "triangle-down")


def literal(name: str) -> str:
    """A user's text as plotly must get it, since plotly reads tags and `%{…}` in labels."""
    lines = (html.escape(line, quote=False) for line in textwrap.wrap(name, LINE_LENGTH))
    return "<br>".join(lines).replace("%", "&#37;").replace("$", "&#36;")


def figure(
    data: list[Json], x: Any, y: Any, xaxis: Json | None = None, yaxis: Json | None = None, **layout: Any
) -> Figure:
    axes = {
        "xaxis": {"title": {"text": x}} | (xaxis or {}),
        "yaxis": {"title": {"text": y}, "rangemode": "tozero"} | (yaxis or {}),
    }
    return {"data": data, "layout": axes | layout}


def whole_axis(top: float, least: int = 4) -> Json:
    """An axis from 0 that never shows a fraction of a turn or of a point."""
    top = max(top, least)
    return {"range": [-0.03 * top, 1.06 * top], "dtick": 1 if top <= 6 else None}


def log_axis(least: float, most: float) -> Json:
    return {
        "type": "log",
        "range": [math.log10(least), math.log10(most) + 0.08],
        "dtick": 1,
        "tickformat": ",d",
    }


def interval_lines(history: Sequence[Sequence[float]], name: Any) -> list[Json]:
    """An estimate in its 95% band, from rows of trials, value, low and high."""
    counts, value, low, high = ([row[column] for row in history] for column in range(4))
    edge = {"type": "scatter", "mode": "lines", "x": counts, "line": {"width": 0}, "hoverinfo": "skip"}
    return [
        edge | {"y": low, "showlegend": False},
        edge | {"y": high, "fill": "tonexty", "fillcolor": "#1f66b033", "name": say("lab.interval")},
        edge | {"y": value, "line": {"color": COLOURS[1], "width": 3}, "name": name},
    ]


def level(name: Any, value: float, span: Sequence[float], colour: str, dash: str) -> Json:
    """Return a horizontal line."""
    line = {"color": colour, "dash": dash, "width": 3}
    return {"type": "scatter", "mode": "lines", "name": name, "x": [*span], "y": [value] * 2, "line": line}


def frequency_bars(places: Sequence[float], shares: Sequence[Sequence[float]]) -> Json:
    """Return bars of relative frequencies, in percent, from each one's value and the ends of its interval."""
    above, below = [100 * (high - p) for p, _, high in shares], [100 * (p - low) for p, low, _ in shares]
    return {
        "type": "bar",
        "name": say("distribution.found"),
        "x": [*places],
        "y": [100 * p for p, _, _ in shares],
        "marker": {"color": "#a9d178"},
        "error_y": {
            "array": above,
            "arrayminus": below,
            "color": GREEN,
            "visible": any(above + below),
            "width": 2,
        },
    }


def exact_marks(places: Sequence[float], chances: Sequence[float]) -> Json:
    """Return a mark for each probability, in percent."""
    marker = {"color": INK, "symbol": "diamond", "size": 10 if len(places) <= 30 else 6}
    marks = {"type": "scatter", "mode": "markers", "name": say("lesson.exact"), "marker": marker}
    return marks | {"x": [*places], "y": [100 * chance for chance in chances]}


def score_line(style: int, name: str, turns: Sequence[int], scores: Sequence[float]) -> Json:
    return {
        "type": "scatter",
        "mode": "lines+markers",
        "name": literal(name),
        "x": list(turns),
        "y": list(scores),
        "line": {"color": COLOURS[style], "width": 3},
        "marker": {"symbol": _SYMBOLS[style], "size": 8, "maxdisplayed": 12},
    }


def score_chart(
    layout: Layout, history: Mapping[int, list[int]], names: Sequence[str], focus: int | None = None
) -> Figure:
    """One line for each player; for a crowd, its range, middle half and median, with the leader and `focus`."""
    if len(names) <= len(COLOURS):
        return _scores(layout, history, [], dict(enumerate(names)))
    last = [*history.values()][-1]
    seats = [focus, last.index(max(last))]
    return class_chart(layout, history, {seat: names[seat] for seat in seats if seat is not None})


def class_chart(layout: Layout, history: Mapping[int, list[int]], named: Mapping[int, str]) -> Figure:
    """A crowd's range, middle half and median, with a line for each seat that is named."""
    return _scores(layout, history, _crowd(list(history), [sorted(row) for row in history.values()]), named)


def _scores(
    layout: Layout, history: Mapping[int, list[int]], behind: list[Json], named: Mapping[int, str]
) -> Figure:
    turns, rows = list(history), list(history.values())
    lines = [
        score_line(style, name, turns, [row[seat] for row in rows])
        for style, (seat, name) in enumerate(named.items())
    ]
    axes = whole_axis(turns[-1]), whole_axis(max(rows[-1]))
    return figure(
        behind + lines, say(f"{layout.game}.chart.x"), say(f"{layout.game}.chart.y"), *axes, showlegend=True
    )


def _crowd(turns: list[int], rows: list[list[int]]) -> list[Json]:
    def share(part: float, **style: Any) -> Json:
        at = part * (len(rows[0]) - 1)
        values = [(row[math.floor(at)] + row[math.ceil(at)]) / 2 for row in rows]
        return {"type": "scatter", "mode": "lines", "x": turns, "y": values, "line": {"width": 0}} | style

    return [
        share(0, showlegend=False, hoverinfo="skip"),
        share(1, fill="tonexty", fillcolor="#e4edd3", name=say("chart.everyone")),
        share(0.25, showlegend=False, hoverinfo="skip"),
        share(0.75, fill="tonexty", fillcolor="#b9d69b", name=say("chart.middle_half")),
        share(0.5, line={"color": INK, "dash": "dot"}, name=say("chart.median")),
    ]


def dice_chart(counts: Sequence[int]) -> Figure:
    expected = round(sum(counts) / len(FACES), 2)
    data = [
        {"type": "bar", "name": say("chart.seen"), "x": FACES, "y": list(counts), "marker": {"color": GREEN}},
        {
            "type": "scatter",
            "mode": "lines",
            "name": say("chart.expected"),
            "x": [0.5, 6.5],
            "y": [expected] * 2,
            "line": {"color": INK, "dash": "dash"},
        },
    ]
    return figure(
        data,
        say("chart.face"),
        say("chart.times"),
        {"dtick": 1, "range": [0.5, 6.5]},
        whole_axis(max(counts)),
        showlegend=True,
    )
