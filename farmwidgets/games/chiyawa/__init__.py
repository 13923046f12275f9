"""Chiyawa, by Kenechukwu Ogbuagu."""

from functools import partial
from pathlib import Path

from farmwidgets.core import layout_files
from farmwidgets.core.contract import RACE, Coach, Engine, Expert, Game, Survey
from farmwidgets.games.chiyawa import bots, calls, layout, odds, rules, view


def _engine() -> Engine:
    from farmwidgets.games.chiyawa.compiled import fast

    return fast


def _expert() -> Expert:
    from farmwidgets.games.chiyawa.compiled import expert

    return expert


def _coach() -> Coach:
    from farmwidgets.games.chiyawa import coach

    return coach


def _survey() -> Survey:
    from farmwidgets.games.chiyawa.compiled import survey

    return survey


GAME = Game(
    name="chiyawa",
    aim=RACE,
    turns="in turn",
    read_layout=layout.read,
    bundled=partial(layout_files.bundled, Path(__file__).parent / "layouts"),
    view=view,
    events=odds.events,
    greedy=bots.greedy,
    dials=bots.SETTINGS,
    finishers=lambda position: position.finishers,
    is_stuck=rules.is_stuck,
    call=calls.call,
    engine=_engine,
    expert=_expert,
    coach=_coach,
    survey=_survey,
)
