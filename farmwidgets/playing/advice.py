"""The odds layer, a hint and a review, as the browser draws them."""

from functools import reduce

from farmwidgets import games
from farmwidgets.analysis import odds
from farmwidgets.analysis.coach import Option, Review
from farmwidgets.core import counting
from farmwidgets.core.coaching import Choice
from farmwidgets.core.game import Layout, Move, State
from farmwidgets.core.match import Match
from farmwidgets.i18n import Message, rounded, say
from farmwidgets.playing.board import scene
from farmwidgets.playing.states import CostlyChoice, HintOption, Odds, ReviewState, Side, Why
from farmwidgets.ui import charts
from farmwidgets.ui.states import Figure, Words
from farmwidgets.ui.words import Number, equality


def odds_layer(
    position: State, seat: int, why: str | None
) -> tuple[list[Odds], dict[str, Words], Why | None]:
    """The list of odds, their badges on the board, and the rolls that were counted for the event `why`."""
    dice, events, chances = position.layout.dice, odds.events(position, seat), odds.odds(position, seat)
    rows: list[Odds] = [
        {
            "id": name,
            "label": event.label,
            "chance": float(chances[name]),
            "forms": equality(chances[name], True),
            "faces": counting.grid(1, event.happens) if dice == 1 else None,
        }
        for name, event in events.items()
    ]
    badges: dict[str, Words] = {
        event.place: Number(chances[name], 0 if 0.01 <= chances[name] <= 0.99 else 1, as_percent=True)
        for name, event in events.items()
        if event.place
    }
    if why not in events:
        return rows, badges, None
    counted = equality(chances[why], True, total=6**dice)
    return rows, badges, {"id": why, "cells": counting.grid(dice, events[why].happens), "forms": counted}


def amount(layout: Layout, value: float, places: int = 1, signed: bool = False) -> Number:
    """In the game's unit: points, or a chance of winning."""
    return Number(value, places, games.of(layout).aim.is_chance, signed)


def _told(position: State, moves: list[Move]) -> list[Words]:
    """Moves as instructions. Ending the turn goes without saying, unless it is all there is."""
    view = games.of(position.layout).view
    return [
        view.instruct(position, move) for move in [move for move in moves if move.verb != "done"] or moves
    ]


def hint(position: State, options: list[Option]) -> list[HintOption]:
    layout = position.layout
    least = games.of(layout).aim.least_margin
    return [
        {
            "moves": _told(position, option.moves),
            "value": amount(layout, option.value),
            "margin": amount(layout, max(option.margin, least) if option.margin > 1e-9 else 0),
            "close": option.close,
            "reasons": option.reasons,
            "marks": games.coach_of(layout).marks(position, option.moves),
        }
        for option in options
    ]


def choice(match: Match, made: Choice) -> CostlyChoice:
    """A costly choice: the board after it, beside the board after the better one."""
    position = match.timeline.positions[made.after]

    def side(moves: list[Move]) -> Side:
        after = scene(reduce(State.play, moves, position), moves[0].seat or 0, moves[0])
        after["marked"] = games.coach_of(match.layout).marks(position, moves)
        return {"moves": _told(position, moves), "scene": after}

    return {
        "title": choice_title(match.layout, made),
        "played": side(made.played),
        "better": side(made.better),
    }


def choice_title(layout: Layout, made: Choice) -> Message:
    return say(
        f"{layout.game}.review.choice" if made.turn else "review.opening_choice",
        turn=made.turn,
        cost=amount(layout, made.cost),
    )


def review(match: Match, done: Review, seat: int) -> ReviewState:
    layout, per = match.layout, games.of(match.layout).aim.per
    # Whole numbers that add up on screen: each bar ends on a rounded running total.
    totals = [done.start, done.start + done.dice, done.start + done.luck, done.final]
    start, with_dice, with_luck, final = (int(rounded(total * per, 0)) for total in totals)
    bars = {
        "start": start,
        "dice": with_dice - start,
        "others": with_luck - with_dice,
        "choices": final - with_luck,
        "final": final,
    }
    if len(match.players) == 1:
        del bars["others"]
    labels = [amount(layout, value / per, 0, key not in ("start", "final")) for key, value in bars.items()]
    waterfall = {
        "type": "waterfall",
        "x": [say(f"review.{key}") for key in bars],
        "y": list(bars.values()),
        "measure": ["absolute", *["relative"] * (len(bars) - 2), "total"],
        "text": labels,
        "textposition": "outside",
        "textfont": {"size": 15, "weight": 700},
        "cliponaxis": False,
        "hoverinfo": "skip",
        **{
            kind: {"marker": {"color": colour}}
            for kind, colour in (
                ("increasing", charts.GREEN),
                ("decreasing", charts.COLOURS[0]),
                ("totals", charts.COLOURS[1]),
            )
        },
    }
    reach = [min(0, with_dice, with_luck), max(start, with_dice, with_luck, final, 1) * 1.17]
    luck = "good_luck" if with_luck >= start else "bad_luck"
    return {
        "seat": seat,
        "chart": charts.figure(
            [waterfall], "", say(f"{layout.game}.review.unit"), {"tickangle": 0}, {"range": reach}
        ),
        "verdict": [
            say(f"{layout.game}.review.start", start=labels[0]),
            say(f"review.{luck}", amount=amount(layout, abs(with_luck - start) / per, 0)),
            say(
                "review.cost" if final < with_luck else "review.no_cost",
                amount=amount(layout, (with_luck - final) / per, 0),
            ),
        ],
        "choices": [choice_title(layout, made) for made in done.costliest],
    }


def with_forecast(figure: Figure, layout: Layout, done: Review) -> Figure:
    """The score chart, with the result that was expected after each turn. A chance has an axis of its own."""
    aim = games.of(layout).aim
    forecast = {step.turn: round(step.expected * aim.per, 1) for step in done.steps}
    line = {
        "type": "scatter",
        "mode": "lines",
        "name": say(f"{layout.game}.review.line"),
        "x": list(forecast),
        "y": list(forecast.values()),
    }
    line["line"] = {"color": charts.INK, "dash": "dash"}
    if not aim.is_chance:
        axes = {
            "yaxis": figure["layout"]["yaxis"]
            | charts.whole_axis(max(figure["layout"]["yaxis"]["range"][1], *forecast.values()))
        }
    else:
        line["yaxis"] = "y2"
        axes = {
            "yaxis2": {
                "overlaying": "y",
                "side": "right",
                "range": [-3, 106],
                "ticksuffix": "%",
                "showgrid": False,
                "automargin": True,
                "fixedrange": True,
                "tickvals": [0, 50, 100],
            }
        }
    return {"data": [*figure["data"], line], "layout": figure["layout"] | axes}
