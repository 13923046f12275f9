"""Chiyawa, by Kenechukwu Ogbuagu."""

from functools import partial
from pathlib import Path

from farmwidgets.core import layouts
from farmwidgets.core.contract import RACE, Coach, Engine, Expert, Game
from farmwidgets.games.chiyawa import bots, layout, odds, view


def _engine() -> Engine:
    from farmwidgets.games.chiyawa.compiled import fast

    return fast


def _expert() -> Expert:
    from farmwidgets.games.chiyawa.compiled import expert

    return expert


def _coach() -> Coach:
    from farmwidgets.games.chiyawa import coach

    return coach


GAME = Game(
    name="chiyawa",
    aim=RACE,
    turns="in turn",
    read_layout=layout.read,
    bundled=partial(layouts.bundled, Path(__file__).parent / "layouts"),
    view=view,
    events=odds.events,
    greedy=bots.greedy,
    dials=bots.SETTINGS,
    has_finished=lambda position, seat: seat in position.finishers,
    engine=_engine,
    expert=_expert,
    coach=_coach,
)
