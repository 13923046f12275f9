"""La ferme de, by Quentin Lammerant."""

from functools import partial
from pathlib import Path

from farmwidgets.core import layout_files
from farmwidgets.core.contract import POINTS, Coach, Engine, Expert, Game, Survey
from farmwidgets.games.ferme import bots, calls, late, layout, odds, view


def _engine() -> Engine:
    from farmwidgets.games.ferme.compiled import fast

    return fast


def _expert() -> Expert:
    from farmwidgets.games.ferme.compiled import expert

    return expert


def _coach() -> Coach:
    from farmwidgets.games.ferme import coach

    return coach


def _survey() -> Survey:
    from farmwidgets.games.ferme.compiled import survey

    return survey


GAME = Game(
    name="ferme",
    aim=POINTS,
    turns="together",
    read_layout=layout.read,
    bundled=partial(layout_files.bundled, Path(__file__).parent / "layouts"),
    view=view,
    events=odds.events,
    greedy=bots.greedy,
    dials=bots.SETTINGS,
    catch_up=late.catch_up,
    call=calls.call,
    engine=_engine,
    expert=_expert,
    coach=_coach,
    survey=_survey,
)
