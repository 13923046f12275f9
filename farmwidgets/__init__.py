"""Probability with two dice games. The names in `__all__` are the public surface; see docs/python/python.md."""

from importlib import import_module
from typing import Any

from farmwidgets.answers.numbers import read_number
from farmwidgets.api import new
from farmwidgets.core.errors import FarmError, IllegalMove, LayoutError, SaveError
from farmwidgets.core.match import Match
from farmwidgets.core.strategy import StrategyError
from farmwidgets.games import load, load_layout, strategy

__version__ = "0.1.0"

# Imported on first use, so that a script loads no widget and a game page no compiler.
_LAZY = {
    "Board": "widgets.components",
    "DiceChart": "widgets.components",
    "DiceTray": "widgets.components",
    "ScoreChart": "widgets.components",
    "Table": "widgets.components",
    "play": "widgets.components",
    "StrategyLab": "widgets.pages",
    "Dashboard": "widgets.pages",
    "Projector": "widgets.pages",
    "Practice": "widgets.pages",
    "Quiz": "widgets.pages",
    "Paper": "widgets.pages",
    "TeacherNotes": "widgets.pages",
    "Sampler": "widgets.workshop",
    "Designer": "widgets.workshop",
    "odds": "analysis.odds",
    "outcomes": "analysis.odds",
    "simulate": "analysis.simulation",
    "compare": "analysis.simulation",
    "tournament": "analysis.simulation",
    "hint": "analysis.hints",
    "review": "analysis.reviews",
}

__all__ = [
    "FarmError",
    "IllegalMove",
    "LayoutError",
    "Match",
    "SaveError",
    "StrategyError",
    "load",
    "load_layout",
    "new",
    "read_number",
    "strategy",
]
__all__ += list(_LAZY)


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)


def __dir__() -> list[str]:
    return sorted(__all__)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": "farmwidgets.server.extension"}]
