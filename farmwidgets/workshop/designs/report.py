"""A fairness test in words, in charts and as JSON."""

from collections.abc import Iterator
from typing import Any, TypedDict

from farmwidgets import games
from farmwidgets.analysis.estimates import Estimate
from farmwidgets.core.game import Layout
from farmwidgets.i18n import Message, say
from farmwidgets.ui import charts
from farmwidgets.ui.states import Figure, Json, Words
from farmwidgets.ui.words import Number
from farmwidgets.workshop.designs import findings
from farmwidgets.workshop.designs.findings import TOLERANCE, Changes, FairnessTest, Findings

MOST_NAMED = 20  # unused squares


class FairnessReport(TypedDict):
    games: int
    verdict: str
    headline: Words
    method: Words
    seats: list[Words]
    facts: list[Words]
    comparison: list[Words]
    share_chart: Figure
    score_chart: Figure | None


def _interval(found: Estimate, places: int = 1, **style: bool) -> Message:
    value, low, high = (Number(end, places, **style) for end in found)
    return say("report.estimate", value=value, low=low, high=high)


def headline(own: Findings) -> Message:
    name, seat = findings.verdict(own)
    return say(f"report.{name}", seat=seat + 1, unfinished=own["unfinished"], games=own["games"])


def method(own: Findings, layout: Layout) -> Message:
    equal = 1 / len(own["wins"])
    ends = {"low": Number(equal - TOLERANCE, 1, True), "high": Number(equal + TOLERANCE, 1, True)}
    return say(f"report.{layout.game}.method", games=own["games"], **ends)


def seat_lines(own: Findings) -> list[Words]:
    if own["unfinished"] == own["games"]:
        return []
    shares = enumerate(findings.shares(own), 1)
    return [say("report.seat", seat=seat, share=_interval(share, as_percent=True)) for seat, share in shares]


def _good_play(own: Findings, layout: Layout) -> Iterator[Message]:
    if found := findings.good_play(own, layout):
        is_race = games.of(layout).aim.is_chance
        yield say(
            f"report.{layout.game}.good_play", lead=_interval(found, as_percent=is_race, signed=not is_race)
        )
        if found.low <= (0.5 if is_race else 0) <= found.high:
            yield say("report.good_play_unsure")


def _unused(own: Findings, layout: Layout) -> Iterator[Message]:
    cards = [name for name in own["unused"] if name.isdigit()]
    places = [name for name in own["unused"] if not name.isdigit()]
    if places:
        names = [*places[:MOST_NAMED], *["…"] * (len(places) > MOST_NAMED)]
        yield say(f"report.{layout.game}.unused", count=len(places), names=names)
    if cards:
        yield say("report.unsold", count=len(cards), names=cards)
    if not own["unused"]:
        yield say(f"report.{layout.game}.all_used")


def facts(own: Findings, layout: Layout) -> list[Words]:
    lines: list[Words] = []
    for key, sums, ends in (
        ("length", own["rolls"], own["roll_range"]),
        ("scores", own["scores"], own["score_range"]),
    ):
        if mean := findings.mean_of(sums):
            lines.append(
                say(
                    f"report.{layout.game}.{key}",
                    mean=_interval(mean, 2 if mean.value < 10 else 1),
                    least=ends[0],
                    most=ends[1],
                )
            )
    return [*lines, *_good_play(own, layout), *_unused(own, layout)]


def _edges(own: Findings) -> list[Words]:
    """A board that is not called unfair may still be known to give a seat a small advantage."""
    if findings.verdict(own).name not in ("fair", "unsure"):
        return []
    shares = enumerate(findings.shares(own), 1)
    return [say("report.edge", seat=seat) for seat, share in shares if share.low > 1 / len(own["wins"])]


def _comparison(earlier: Findings, changes: Changes, layout: Layout) -> Iterator[Message]:
    yield say("report.earlier", verdict=headline(earlier), games=earlier["games"])
    yield from (say("report.before", line=line) for line in seat_lines(earlier))
    wins = [(say("report.share_of", seat=seat), sums, 100) for seat, sums in enumerate(changes["wins"], 1)]
    others = [
        (say("report.rolls"), changes["rolls"], 1),
        (say(f"report.{layout.game}.score"), changes["scores"], 1),
    ]
    for what, sums, per in [*wins, *others]:
        if found := findings.mean_of(sums):
            way = (
                "higher" if found.low > 0 else "lower" if found.high < 0 else "unclear" if sums[2] else "same"
            )
            change = _interval(Estimate(*(per * end for end in found)), 1 if per > 1 else 2, signed=True)
            yield say(f"report.{way}", what=what, change=change)


def _share_chart(test: FairnessTest) -> Figure:
    seats = [*range(1, len(test["own"]["wins"]) + 1)]
    equal, span = 100 / len(seats), [0.5, len(seats) + 0.5]
    edge = {"type": "scatter", "mode": "lines", "x": span, "line": {"width": 0}, "hoverinfo": "skip"}
    data: list[Json] = [
        edge | {"y": [equal - 100 * TOLERANCE] * 2, "showlegend": False},
        edge
        | {
            "y": [equal + 100 * TOLERANCE] * 2,
            "fill": "tonexty",
            "fillcolor": "#cfe5b5",
            "name": say("report.band"),
        },
    ]
    versions = [
        ("earlier", test["earlier"], charts.COLOURS[6], "circle-open", -0.12),
        ("own", test["own"], charts.COLOURS[1], "circle", 0.12),
    ]
    for name, found, colour, symbol, shift in versions:
        if found:
            places = [seat + shift * bool(test["earlier"]) for seat in seats]
            bars = charts.frequency_bars(places, findings.shares(found))
            marks = {"type": "scatter", "mode": "markers", "name": say(f"report.version.{name}")}
            marks["marker"] = {"color": colour, "symbol": symbol, "size": 11}
            data.append(bars | marks | {"error_y": bars["error_y"] | {"color": colour, "width": 8}})
    axis = {"tickvals": seats, "range": span}
    return charts.figure(
        data, say("report.seats"), say("report.wins"), axis, {"rangemode": "normal"}, showlegend=True
    )


def _score_chart(own: Findings, layout: Layout) -> Figure | None:
    if not (total := sum(own["bars"].values())):
        return None
    middles = [int(start) + (own["bar_width"] - 1) / 2 for start in own["bars"]]
    shares = [round(100 * count / total, 2) for count in own["bars"].values()]
    bars = {"type": "bar", "x": middles, "y": shares, "marker": {"color": charts.GREEN}}
    axis = {"zeroline": False, "dtick": 1 if max(middles) < 12 else None}
    return charts.figure(
        [bars], say(f"report.{layout.game}.score"), say("lesson.frequency"), axis, bargap=0.06
    )


def report(test: FairnessTest, layout: Layout, earlier: Findings | None) -> FairnessReport:
    """`earlier` is what the earlier version's own test found, which may have had more games than this one."""
    own, changes = test["own"], test["changes"]
    return {
        "games": own["games"],
        "verdict": findings.verdict(own).name,
        "headline": headline(own),
        "method": method(own, layout),
        "seats": [*seat_lines(own), *_edges(own)],
        "facts": facts(own, layout),
        "comparison": [*_comparison(earlier, changes, layout)] if earlier and changes else [],
        "share_chart": _share_chart(test),
        "score_chart": _score_chart(own, layout),
    }


def lines(own: Findings, layout: Layout) -> list[Words]:
    """Return the whole report as sentences."""
    return [headline(own), method(own, layout), *seat_lines(own), *_edges(own), *facts(own, layout)]


def as_json(own: Findings, layout: Layout) -> Json:
    """Return the report's numbers. docs/teacher/designer.md lists them."""

    def ends(found: Estimate | None, name: str = "mean", extremes: list[int] | None = None) -> Any:
        keys = {name: found.value, "low": found.low, "high": found.high} if found else None
        return keys and keys | dict(zip(("least", "most"), extremes or [], strict=False))

    verdict, has_finished = findings.verdict(own).name, own["unfinished"] < own["games"]
    return {
        "game": layout.game,
        "name": layout.name,
        "games": own["games"],
        "unfinished": own["unfinished"],
        "verdict": {
            "favoured": "unfair",
            "hindered": "unfair",
            "unsure": "cannot tell yet",
            "symmetric": "fair",
        }.get(verdict, verdict),
        "seats": [
            {
                "seat": seat,
                **dict(zip(("win_rate", "low", "high"), share if has_finished else [None] * 3, strict=True)),
            }
            for seat, share in enumerate(findings.shares(own))
        ],
        "rolls": ends(findings.mean_of(own["rolls"]), extremes=own["roll_range"]),
        "scores": ends(findings.mean_of(own["scores"]), extremes=own["score_range"]),
        "good_play": ends(findings.good_play(own, layout), games.of(layout).aim.measure),
        "unused": own["unused"],
    }
