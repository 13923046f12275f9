"""The odds layer and a hint, as the browser draws them."""

from functools import reduce

from farmwidgets import games
from farmwidgets.analysis import odds
from farmwidgets.analysis.hints import Option
from farmwidgets.core import counting
from farmwidgets.core.game import Layout, Move, State
from farmwidgets.i18n import say
from farmwidgets.playing.states import Hint, HintOption, Odds, Why
from farmwidgets.ui.states import Words
from farmwidgets.ui.words import Number, equality


def odds_layer(
    position: State, seat: int, why: str | None
) -> tuple[list[Odds], dict[str, Words], Why | None]:
    """The list of odds, their badges on the board, and the rolls that were counted for the event `why`."""
    dice, chances = position.layout.dice, odds.odds(position, seat)
    coming = {} if position.finished else odds.events(position, seat)
    events = {name: event for name, event in coming.items() if event.is_shown}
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


def amount(layout: Layout, value: float, places: int = 1) -> Number:
    """In the game's unit: points, or a chance of winning."""
    return Number(value, places, games.of(layout).aim.is_chance)


def _told(moves: list[Move]) -> list[Move]:
    """Ending the turn goes without saying, unless it is all there is."""
    return [move for move in moves if move.verb != "done"] or moves


def instructions(position: State, moves: list[Move]) -> list[Words]:
    view = games.of(position.layout).view
    return [view.instruct(position, move) for move in _told(moves)]


def moves_left(position: State, option: Option, played: list[Move]) -> list[Move] | None:
    """Return what is left of an option that was given at `position`, or None if the played moves have left it."""
    left = [*option.moves]
    try:
        for move in played:
            left.remove(move)
        reduce(State.play, [*played, *left], position)
    except ValueError:  # a move is not in the option, or the rest of the option is no longer legal
        return None
    return left


def hint(position: State, options: list[Option], played: list[Move]) -> Hint:
    """Return the hint that was given at `position`, with the moves that have been played since ticked off."""
    layout = position.layout
    aim, coach = games.of(layout).aim, games.coach_of(layout)

    def shown(option: Option) -> HintOption:
        margin = min(max(option.margin, aim.least_margin), aim.most) if option.margin > 1e-9 else 0
        left, told = moves_left(position, option, played), _told(option.moves)
        return {
            "moves": instructions(position, option.moves),
            "played": [told[:at].count(move) < played.count(move) for at, move in enumerate(told)],
            "is_open": left is not None,
            "value": amount(layout, option.value),
            "margin": amount(layout, margin),
            "close": option.close,
            "reasons": option.reasons,
            "marks": coach.marks(position, left or []),
        }

    player = "greedy" if coach.is_large(position) else "expert"
    return {"about": say(f"{layout.game}.hint.about", player=player), "options": [*map(shown, options)]}
